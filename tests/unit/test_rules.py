from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, load_game, score, suggest
from pysolver.rules.contradictions import Facts, NoFitError, contradiction
from pysolver.rules.feedback import Pieces, marks_for, patterns_of, to_marks, to_pattern
from pysolver.rules.groups import Groups
from pysolver.rules.modes import from_bits, ignored_clue
from pysolver.rules.notation import Row, parse_row
from pysolver.rules.position import Position
from pysolver.search.move_order import count_doubles
from pysolver.search.plain import groups_of, legal_after
from pysolver.words.language import language_for
from tests.unit import plain

ENGLISH = language_for("en")


def candidates(game, *rows):
    return [candidate.word for candidate in suggest(game, rows, strategy="positional").candidates]


@pytest.mark.parametrize(
    ("guess", "answer", "marks"),
    [("geese", "those", "---GG"), ("error", "elder", "G---G"), ("SPEED", "abide", "--Y-Y")],
)
def test_repeated_letters(guess, answer, marks):
    assert score(guess, answer) == marks


@given(plain.word_lists(lengths=(1, 3, 5, 8, 9, 16, 17, 32)))
def test_patterns_match_the_plain_scorer(words):
    codes = load_game(words=words).wordlist.codes
    for guess, row in zip(words, patterns_of(codes, codes).tolist(), strict=True):
        expected = [plain.score(guess, answer) for answer in words]
        assert [to_marks(pattern, len(guess)) for pattern in row] == expected
        assert [marks_for(guess, answer) for answer in words] == expected
        assert [to_pattern(marks) for marks in expected] == row


@given(plain.word_lists(lengths=(4, 9), fewest=2, most=48), st.data())
def test_groups_and_doubles_match_a_plain_partition(words, data):
    drawn = data.draw(
        st.lists(st.sampled_from([1, 7, 10**6]), min_size=len(words), max_size=len(words))
    )
    weight = dict(zip(words, sorted(drawn, reverse=True), strict=True))
    codes = load_game(words=words).wordlist.codes
    pieces = Pieces(codes)
    doubles, pairs = count_doubles(pieces.colour(codes), [*weight.values()], pieces.of)
    groups = Groups(patterns_of(codes, codes), np.array([*weight.values()], np.int64))
    for n, guess in enumerate(words):
        parts = groups_of(guess, words).values()
        shares = np.array([sum(map(weight.get, part)) / sum(drawn) for part in parts])
        assert doubles[n] == sum(weight[word] for part in parts for word in part[1:])
        assert pairs[n] == sum(k * weight[word] for part in parts for k, word in enumerate(part))
        assert (groups.count()[n], groups.largest()[n]) == (len(parts), max(map(len, parts)))
        assert groups.bits()[n] == pytest.approx(-(shares * np.log2(shares)).sum(), abs=1e-8)


@given(plain.word_lists(fewest=2, most=30), st.sampled_from(["hard", "ultra"]), st.data())
def test_legal_guesses_match_the_plain_rules(words, mode, data):
    guess, answer = data.draw(st.permutations(words))[:2]
    marks = plain.score(guess, answer)
    position = Position.start(load_game(words=words, mode=mode)).after(Row(guess, (marks,)))
    legal = list(legal_after(tuple(words), guess, marks, mode))
    assert [words[n] for n in from_bits(position.legal)] == legal
    assert [word for word in words if not ignored_clue(word, guess, marks, mode, ENGLISH)] == legal


def test_a_grey_second_copy_rules_out_its_own_place(original):
    left = candidates(original, "limit:-Y--G")
    assert "input" in left
    assert "unfit" not in left


def test_refusals_speak_as_a_player_would():
    assert ignored_clue("candy", "cecum", "G-Y--", "hard", ENGLISH) == "It must contain 2 Cs."
    assert ignored_clue("pagle", "tarse", "-G--Y", "hard", ENGLISH) is None
    assert (
        ignored_clue("pagle", "tarse", "-G--Y", "ultra", ENGLISH) == "The 5th letter cannot be E."
    )
    assert ignored_clue("pogle", "tarse", "-G--Y", "hard", ENGLISH) == "The 2nd letter must be A."


@given(
    st.lists(
        st.tuples(st.text("abc", min_size=3, max_size=3), st.text("GY-", min_size=3, max_size=3)),
        min_size=1,
        max_size=3,
    )
)
def test_a_contradiction_is_named_exactly_when_no_string_fits(rows):
    strings = map("".join, product("abcz", repeat=3))
    possible = any(all(plain.score(guess, s) == marks for guess, marks in rows) for s in strings)
    assert (contradiction(dict(enumerate(rows)), Facts(3, ENGLISH)) is None) == possible


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (["crane:GGGGY"], "The yellow E in row 1 has no place"),
        (["speed:---Y-"], "In row 1, a later E is yellow but an earlier one is not"),
        (["crane:G----", "sloth:G----"], "Row 1 says the 1st letter is C. Row 2 says the 1st .* S"),
        (["crane:Y----", "stock:-----"], "Row 2 says the answer has no C. Row 1 shows one C"),
        (
            ["crane:--G--", "stamp:--Y--"],
            "Row 1 says the 3rd letter is A. Row 2 says the 3rd letter is not A",
        ),
        (["fjord:GGG-G"], "No word in this list fits"),
    ],
)
def test_impossible_rows_name_the_cause_and_offer_fixes_that_work(original, rows, reason):
    with pytest.raises(NoFitError, match=reason) as refusal:
        suggest(original, rows)
    assert refusal.value.fixes
    for fix in refusal.value.fixes:
        mended = list(rows)
        at = len("crane:") + fix.place
        mended[fix.row] = mended[fix.row][:at] + fix.mark + mended[fix.row][at + 1 :]
        advice = suggest(original, mended, strategy="positional")
        assert (advice.remaining or advice.solved) == fix.remaining


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["cran:----"], "has 4 letters"),
        (["crane:---"], "has 3 colours"),
        (["cr4ne:-----"], "not a letter"),
        (["crane:GGGGG", "slate:-----"], "after the game was won"),
        (["crane:-----,-----"], "colours for 2 boards"),
    ],
)
def test_malformed_rows(original, rows, message):
    with pytest.raises(InputError, match=message):
        suggest(original, rows)


def test_a_solved_board_may_be_left_out_or_empty():
    start = Position.start(load_game("dordle")).after(parse_row("crane:GGGGG,--G-G"))
    rows = {
        start.after(parse_row(f"slate:{marks}")).rows[1]
        for marks in ("G-G-G", ",G-G-G", "-----,G-G-G")
    }
    assert rows == {Row("slate", ("", "G-G-G"))}
