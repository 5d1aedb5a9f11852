"""Writing decision trees, checking anyone's, and finding where one loses guesses."""

import json
import re

import pytest

from pysolver import InputError, benchmark, candidates, check, load_game, suggest, tree
from tests.unit import plain

WORDS = ["crane", "crave", "craze", "crony", "slate", "moist", "hoist", "joist"]
FORMATS = ["paths", "selby", "json"]
PATHS = """slate,crony,crane
slate,crony,crave
slate,crony,crave,craze
slate,crony
slate
slate,moist
slate,moist,hoist
slate,moist,hoist,joist
"""
SELBY = """slate BBGBG1 crony GGBGB2 crane GGGGG3
                   GGBBB2 crave GGGGG3
                                GGGBG3 craze GGGGG4
      BBBBB1 crony GGGGG2
      GGGGG1
      YBBYB1 moist GGGGG2
                   BGGGG2 hoist GGGGG3
                                BGGGG3 joist GGGGG4
"""


@pytest.fixture(scope="module")
def small():
    return load_game(words=WORDS, guesses=["mujik", "vozhd"])


@pytest.mark.native
def test_the_optimal_tree_passes_in_every_format(original, tmp_path):
    made = tree(original, "SALET")
    assert [path[-1].guess for path in made.paths] == original.words("answers")
    for name in FORMATS:
        (tmp_path / name).write_text(made.text(name))
        found = check(original, tmp_path / name)
        assert (found.valid, found.total, found.worst, found.costliest) == (True, 7920, 5, [])
        assert sorted(map(str, found.paths)) == sorted(map(str, made.paths))
    assert "“original”" in check(load_game(), made).problems[-1]


@pytest.mark.parametrize("seed", range(12))
def test_any_games_tree_is_its_benchmark_and_passes(seed):
    weights, mode, _ = plain.random_game(seed)
    game = plain.weighted_game(weights, mode=mode, max_guesses=20)
    opener = game.words()[seed]
    made, tally = tree(game, opener), benchmark(game, openers=[opener])
    for name in FORMATS:
        found = check(game, made.text(name), compare=False)
        assert (found.problems, found.total, found.histogram) == ([], tally.total, tally.histogram)
    nodes = {tuple(path[:turn]) for path in made.paths for turn in range(len(path))}
    assert made.text("dot").count(" -> ") == len(nodes) - 1


@pytest.mark.parametrize(
    "text",
    [
        PATHS,
        PATHS.upper().replace(",", " ").replace("\n", "\r\n\r\n"),
        "# mine\n" + re.sub(r"(\w+)", r'"\1"', PATHS).replace("\n", ",,\n"),
        SELBY,
        re.sub(" +", "\t", SELBY).lower(),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_tree_is_read_as_people_save_it(small, text, encoding):
    found = check(small, text.encode(encoding), compare=False)
    assert (found.problems, found.games, found.total, found.worst) == ([], 8, 22, 4)
    assert check(small, "\ufeff" + text.replace("\n", "\r"), compare=False).valid


@pytest.mark.parametrize(
    ("text", "old", "new", "problem"),
    [
        (PATHS, "moist,hoist\n", "moxst,hoist\n", "Line 7: MOXST is not in this game's list."),
        (PATHS, "crony,crave\n", "cron,crave\n", "Line 2: “cron” has 4 letters"),
        (PATHS, "moist,hoist\n", "hoist\n", "Line 7: HOIST is played where line 6 plays MOIST"),
        (PATHS, "slate,crony\n", "crony\n", "Line 4: CRONY is played where line 1 plays SLATE"),
        (PATHS, "slate\n", "slate,slate\n", "Line 5: SLATE comes after the game was won."),
        (PATHS, "slate\n", "slate,crony\n", "Line 5: CRONY is won already, on line 4."),
        (PATHS, "slate\n", "slate,mujik\n", "Line 5: The game ends at MUJIK, which is no answer"),
        (PATHS, "slate\n", "", "The tree never wins 1 answer: “slate”."),
        (PATHS, ",joist", ",mujik,vozhd,crane,joist", "Line 8: JOIST takes 7 guesses"),
        (SELBY, "GGBBB2", "GGBBY2", "Line 2: Against CRAVE, CRONY gets GG---, not GG--Y."),
        (SELBY, "joist GGGGG4", "joist BGGGG4", "Line 8: The game ends at JOIST, whose colours"),
        (SELBY, "GGGBG3", "GGGBG5", "Line 3: “GGGBG5” is out of turn"),
        (SELBY, " GGGGG4\n      BBB", "\n      BBB", "Line 3: “craze” must be followed by colours"),
    ],
)  # fmt: skip
def test_the_first_fault_is_named_with_its_line(small, text, old, new, problem):
    assert text.count(old) == 1
    found = check(small, text.replace(old, new))
    assert (found.valid, found.costliest) == (False, None)
    assert found.problems[0].startswith(problem)


def test_faults_in_json_have_their_lines_too(small):
    lines = tree(small, "slate").text("json").split("\n")
    place = max(n for n, line in enumerate(lines) if '"guess"' in line)
    for bad, problem in (
        ('"guess": "zzzzz",', "ZZZZZ is not"),
        ('"guess": ,', "The JSON is broken"),
    ):
        text = "\n".join([*lines[:place], bad, *lines[place + 1 :]])
        assert check(small, text).problems[0].startswith(f"Line {place + 1}: {problem}")
    for text in ("[]", "{}", '{"guess": "slate", "replies": {"-----": 3}}'):
        assert "needs a “guess”" in check(small, text).problems[0]


def test_hard_mode_is_checked():
    text = PATHS.replace("hoist,joist", "hoist,mujik,joist")
    normal, hard = (load_game(words=WORDS, guesses=["mujik"], mode=m) for m in ("normal", "hard"))
    assert check(normal, text).valid
    assert check(hard, text).problems[0].startswith("Line 1: CRONY is not allowed")


@pytest.mark.parametrize("text", ["", "# none", "digraph tree {}", "[" * 10**5, '{"version": 2}'])
def test_what_is_no_tree_is_refused(small, text):
    with pytest.raises(InputError):
        check(small, text)


@pytest.mark.parametrize(
    ("game", "opener"), [("dordle", "crane"), ("absurdle", "crane"), ("original", "xxxxx")]
)
def test_what_has_no_tree_is_refused(game, opener):
    with pytest.raises(InputError):
        tree(load_game(game), opener)


def test_the_shortfalls_add_up_to_the_whole_gap(small):
    found = check(small, PATHS)
    best = round(8 * suggest(small).suggestions[0].expected_guesses)
    assert sum(shortfall.total for shortfall in found.costliest) == found.total - best > 0
    for shortfall in found.costliest:
        assert shortfall.remaining == len(candidates(small, shortfall.rows))
        assert shortfall.better == suggest(small, shortfall.rows).suggestions[0].word


@pytest.mark.native
def test_the_commands(tmp_path, capsys):
    from pysolver.cli import main

    words, file, log = (tmp_path / name for name in ("words.txt", "tree.txt", "log.txt"))
    words.write_text("\n".join(WORDS))
    game = ["--words", str(words)]
    assert main(["bench", "--opener", "slate", "--log", str(log), *game]) == 0
    capsys.readouterr()
    assert main(["tree", "slate", *game]) == 0
    file.write_text(capsys.readouterr().out)
    assert file.read_text() == log.read_text()
    for limit, status in ((6, 0), (2, 2)):
        assert main(["check", str(file), "--json", f"--max-guesses={limit}", *game]) == status
        found = json.loads(capsys.readouterr().out)
        assert found.keys() >= {"valid", "games", "total", "worst", "histogram", "problems"}
        assert (found["valid"], found["games"]) == (not status, 8)


@pytest.mark.native
def test_a_large_trap_is_won_where_the_usual_search_loses_a_game(original):
    game = load_game(words=original.words())
    assert len([word for word in candidates(game, ["lants:Y---G"]) if word[1:] == "ills"]) > 14
    assert suggest(game, ["lants:Y---G"], top=1).suggestions[0].losing == 0
