"""Each option is declared once, reaches every front end, and says so if it has no effect."""

import inspect
import json
from dataclasses import dataclass

import pytest

from pysolver import InputError, benchmark, find_sets, load_game, play, quality, score, suggest
from pysolver.cli import main
from pysolver.cover.messages import CoverOptions
from pysolver.jobs.decode import decode_request
from pysolver.options import offered, option
from pysolver.rules.position import Position
from pysolver.settings import Settings
from pysolver.strategies.book import look_up
from pysolver.words.game import GameChoice

WORDS = ["bill", "fill", "hill", "chef"]
LIMITED = [
    (command, each)
    for command, kind in (("suggest", Settings), ("suggest", GameChoice), ("cover", CoverOptions))
    for each in offered(kind)
    if each.limits
]


def without_effect(notes):
    return [note.split("“")[1].split("”")[0] for note in notes if "has no effect" in note]


@pytest.mark.parametrize(("command", "each"), LIMITED, ids=[each.name for _, each in LIMITED])
def test_a_limit_is_the_same_in_every_front_end(command, each, capsys):
    too_high = {each.name: each.kind(each.limits[1] + 1)}
    group = next(k for k in (Settings, GameChoice, CoverOptions) if each in offered(k))
    part, call = {
        Settings: ("settings", lambda: suggest(load_game(words=WORDS), **too_high)),
        GameChoice: ("choice", lambda: load_game(words=WORDS, **too_high)),
        CoverOptions: ("options", lambda: find_sets(load_game(words=WORDS), **too_high)),
    }[group]
    with pytest.raises(InputError, match="must be from") as in_python:
        call()
    with pytest.raises(InputError) as in_the_page:
        decode_request({"job": command, part: too_high})
    assert main([command, f"--{each.name.replace('_', '-')}", str(too_high[each.name])]) == 2
    assert capsys.readouterr().err == f"pysolver: {in_python.value}\n"
    assert (str(in_the_page.value), in_the_page.value.field) == (str(in_python.value), each.name)


@pytest.mark.parametrize("function", [suggest, play, benchmark])
def test_python_lists_the_settings_and_refuses_a_typo(function):
    keywords = inspect.signature(function).parameters
    assert all(keywords[each.name].default == each.default for each in offered(Settings))
    with pytest.raises(TypeError, match="familar"):
        function(load_game(words=WORDS), familar=True)


def test_the_book_is_not_taken_for_exact_under_other_settings(original):
    def first_move(**settings):
        return look_up(Position.start(original, settings=Settings(**settings)))[0]

    assert first_move() == first_move(effort=5, green_bonus=1)
    assert first_move().losing is not None
    assert first_move(familiar=True).losing is None


def test_a_new_setting_counts_as_unusual_with_no_more_ado():
    @dataclass(frozen=True)
    class MoreSettings(Settings):
        bold: bool = option(False, "Bold", "no probes")

    assert MoreSettings().are_usual
    assert not MoreSettings(bold=True).are_usual


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("suggest crane:GGGG- --game original --seen cigar", ["seen"]),
        (
            "suggest crane:GGGG- --game original --date 2025-01-01 --no-history",
            ["no-history", "date"],
        ),
        ("suggest crane:GGGG- --no-history --seen cigar", ["seen"]),
        ("suggest crane:GGGG- --game original --plurals --reorder", ["plurals", "reorder"]),
        ("suggest crane:GGGG- --green-bonus 1 --clusters 5", ["green-bonus", "clusters"]),
        ("suggest crane:GGGG- --strategy minimax --effort 2", ["effort"]),
        ("suggest crane:GGGG- --column word", ["column"]),
        ("suggest crane:GGGG- --strategy entropy --green-bonus 1 --seen cigar --hard", []),
        ("suggest crane:GGGG- --game english --plurals --no-reorder", []),
        ("bench --words FILE --targets FILE --sample 2 --seed 1", ["sample", "seed"]),
        ("bench --words FILE --seed 1", ["seed"]),
        ("bench --words FILE --absurd --sample 2", ["sample"]),
        ("bench --words FILE --sample 2 --seed 1", []),
        ("cover --words FILE --size 2 --method exact --trials 9 --seed 1", ["seed", "trials"]),
        ("cover --words FILE --size 2 --trials 9 --goal guesses --hard", ["hard", "goal"]),
        ("cover --words FILE --size 2 --trials 9 --method quality --live", ["live"]),
        ("review bill --words FILE --plurals", ["plurals"]),
        ("rank --words FILE --plurals", ["plurals"]),
        ("sheet bill --words FILE --plurals", ["plurals"]),
        ("quality bill --words FILE --plurals --boards 2", ["plurals", "boards"]),
        ("words --words FILE --plurals --ultra", ["ultra", "plurals"]),
        ("score bill fill --reorder --max-guesses 3", ["max-guesses", "reorder"]),
        ("score bill fill --past FILE", ["past"]),
        ("words --game original --encoding koi8-r", ["encoding"]),
        ("bench --words FILE --absurd --targets FILE", ["targets"]),
    ],
)
def test_an_option_with_no_effect_gets_one_note(line, named, tmp_path, capsys):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    arguments = [str(tmp_path / "words.txt") if word == "FILE" else word for word in line.split()]
    assert main([*arguments, "--json"]) == 0
    output = capsys.readouterr()
    assert without_effect(output.err.splitlines()) == named
    assert json.loads(output.out.splitlines()[-1])


def test_such_an_option_changes_nothing_but_the_notes(original):
    noted = suggest(load_game("original", plurals=True, seen=["cigar"]), switch_turn=2)
    assert without_effect(noted.notes) == ["seen", "plurals", "switch-turn"]
    assert noted.suggestions == suggest(original).suggestions


def test_a_result_with_no_room_for_notes_warns():
    with pytest.warns(UserWarning, match="“reorder” has no effect") as warned:
        assert score("geese", "those", reorder=True) == "---GG"
    game = load_game(words=WORDS, plurals=True)
    with pytest.warns(UserWarning, match="“plurals”") as more:
        assert (play(game, "bill").won, quality(game, ["chef"]).groups) == (True, 4)
    assert [warning.filename for warning in [*warned, *more]] == [__file__] * 3


def test_options_cannot_be_shortened(capsys):
    with pytest.raises(SystemExit):
        main(["suggest", "--ha"])
    assert "--ha" in capsys.readouterr().err


@pytest.mark.parametrize("char", ["\x1b", "\u202e", "\x9b", "\r"])
def test_a_file_cannot_steer_the_terminal(char, tmp_path, capsys):
    (tmp_path / "words.txt").write_text(f"bill\nfill\nhill\n[2J{char}[31m!\n", "utf-8")
    main(["words", "--words", str(tmp_path / "words.txt")])
    main(["read", f"no{char}such.png", "--json"])
    output = capsys.readouterr()
    assert char not in output.out + output.err
    assert f"no\\u{ord(char):04x}such.png" in output.err
    assert json.loads(output.out.splitlines()[-1])["file"] == f"no{char}such.png"
