import io
import json
import sys

import pytest

pytestmark = pytest.mark.native


@pytest.fixture
def cli(capsys):
    from pysolver.cli import main  # not at the top: Pyodide has no multiprocessing

    def run(command, *more, status=0):
        assert main([*command.split(), *map(str, more)]) == status
        output = capsys.readouterr()
        if status:
            return output.err
        return [*map(json.loads, output.out.splitlines())] if "--json" in command else output.out

    return run


def test_words_and_score(cli):
    assert len(cli("words --game original --pool answers").split()) == 2315
    assert cli("score GEESE those") == "---GG\n"
    assert cli("score --language tr SINIR SİNİR") == "G-G-G\n"


def test_suggest(cli):
    (advice,) = cli("suggest salet:-Y--- --json --top 1 guans:GGGG-")
    assert advice["remaining"] == len(advice["candidates"]) == 2
    assert sum(candidate["probability"] for candidate in advice["candidates"]) == pytest.approx(1)
    (best,) = advice["suggestions"]
    assert (best["word"], best["proven"], round(best["expected_guesses"], 2)) == (
        "guano",
        True,
        1.01,
    )
    assert "secret" in cli("suggest --game english secrea:GGGGG-")


def test_solve_with_undo(cli, monkeypatch):
    monkeypatch.setattr(
        sys, "stdin", io.StringIO("crane:--Y-Y\nnonsense\nundo\nreject salet\nGGGGG\n")
    )
    steps = cli("solve --game original --json")
    assert [step["remaining"] for step in steps] == [2315, 46, 46, 2315, 2315, 0]
    assert steps[4]["suggestions"][0]["word"] != "salet"


def test_solve_rejects_by_the_games_letter_rules(cli, monkeypatch, tmp_path):
    (tmp_path / "words").write_text("sınır sinir", "utf-8")
    monkeypatch.setattr(sys, "stdin", io.StringIO("REJECT SINIR\n"))
    steps = cli("solve --json --language tr --words", tmp_path / "words")
    assert steps[-1]["candidates"] == [{"word": "sinir", "probability": 1}]


def test_bench_with_mixed_lengths_and_targets_off_the_list(cli, tmp_path):
    targets, log = tmp_path / "targets", tmp_path / "log"
    targets.write_bytes("\ufeffPlanet\r\ncat\r\n\r\nzzzzz\r\nab\r\nhouse\r\n".encode())
    (tally,) = cli(
        "bench --game english --json --strategy positional --targets", targets, "--log", log
    )
    games = [line.split(",") for line in log.read_text().splitlines()]
    assert [games[n][-1] for n in (0, 1, 4)] == ["planet", "cat", "house"]
    assert (tally["games"], tally["total"]) == (5, sum(len(games[n]) for n in (0, 1, 4)))
    assert (tally["mean"], tally["failed"]) == (tally["total"] / 3, 2 + (len(games[1]) > 6))


def test_jobs_do_not_change_results(cli, tmp_path):
    def sets(jobs):
        lines = cli(
            f"cover --game original --json --seed 1 --trials 4000000 --limit 50 --jobs {jobs}"
        )
        return [
            (line["event"], line.get("words"), line.get("trials"))
            for line in lines
            if line["event"] != "progress"
        ]

    assert sets(1) == sets(2)
    for jobs in (1, 2):
        cli(
            f"bench --game original --opener crane --sample 200 --jobs {jobs} --log",
            tmp_path / str(jobs),
        )
    assert (tmp_path / "1").read_text() == (tmp_path / "2").read_text()


def test_output_for_people(cli):
    assert "25  brick glent jumpy vozhd waqfs  (missing: x, loses" in cli(
        "cover --game original --method exact"
    )
    assert "9.633 bits, 1,104 groups" in cli("quality --game original soare clint")
    assert len(cli("openers --game original --clusters 7").split()) == 7
    assert "skill 100" in cli("review --game original salet cigar")


def test_review(cli):
    (result,) = cli("review --game original --json salet:-Y--- cigar:GGGGG")
    assert [(t["guess"], t["remaining"]) for t in result["turns"]] == [("salet", 102), ("cigar", 1)]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("score crane cat", "has 5 letters"),
        ("suggest crane:GGGGY", "To make it fit"),
        ("words --words absent.txt", "absent.txt: It cannot be read"),
        ("words --words absent.txt --game quordle", "not both"),
        ("suggest --reject toolong", "has 7 letters"),
        ("cover --jobs 0", "jobs” must be"),
        ("bench --opener cat", "has 3 letters"),
        ("bench --log absent/log", "cannot be written"),
    ],
)
def test_bad_input_exits_2_with_a_message(cli, command, message):
    assert message in cli(command, status=2)


def test_a_refused_bench_leaves_its_log_alone(cli, tmp_path):
    old, new = tmp_path / "old.log", tmp_path / "new.log"
    old.write_text("salet,cigar\n")
    for log in (old, new):
        cli("bench --opener cat --log", log, status=2)
    assert (old.read_text(), new.exists()) == ("salet,cigar\n", False)


def test_many_boards_as_json(cli):
    (advice,) = cli("suggest --json --boards 3 --strategy positional")
    assert [len(board["candidates"]) for board in advice["boards"]] == [14_855] * 3
    assert len(advice["candidates"]) == advice["remaining"] == 3 * 14_855


def test_known_letters(cli):
    known = "--pattern ___er --has t --lacks sai --not-at t:1,3 --not-at o:2"
    (advice,) = cli(f"suggest --json --game original {known}")
    assert "other" in [candidate["word"] for candidate in advice["candidates"]]
    assert advice["remaining"] < 6
    assert "no T" in cli("suggest --has t --lacks t", status=2)


def test_targets_and_seen_words_are_read_as_any_list_is(cli, tmp_path):
    targets, log = tmp_path / "targets.csv", tmp_path / "log"
    for game, text, last in (
        (
            "original",
            "# mine\nMy targets\n\ndate,word\n2026-03-01,MOIST\n2026-03-02,hoist",
            "moist",
        ),
        ("dordle", "Left,Right\nmoist,hoist\ncigar,humid", "oist"),
    ):
        targets.write_text(text)
        (tally,) = cli(
            f"bench --json --game {game} --strategy positional --log", log, "--targets", targets
        )
        assert (tally["games"], log.read_text().split()[0].endswith(last)) == (2, True)
    targets.write_text("MARCH 3 MOIST\nMARCH 4 HOIST")
    ways = ("--seen moist --seen hoist", "--seen moist,hoist", f"--seen {targets}", "")
    *same, other = (cli(f"suggest --json --pattern _oist {seen}")[0]["candidates"] for seen in ways)
    assert same[0] == same[1] == same[2] != other


def test_the_columns_that_were_read_are_said(tmp_path, capsys):
    from pysolver.cli import main

    (tmp_path / "words").write_text("Spanish,English,n\nperro,hound,3\ngatos,ab-cd,1")
    assert main(["words", "--words", str(tmp_path / "words"), "--column", "english"]) == 0
    printed = capsys.readouterr()
    assert printed.out == "hound\n"
    for said in ("column 2 (“English”)", "Column 3 (“n”) is read as freq", "Skipped 1 entry"):
        assert said in printed.err
