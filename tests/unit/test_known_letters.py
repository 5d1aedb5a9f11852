import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, load_game, suggest
from pysolver.jobs.solve import Answers, AnswersRequest

QUICK = {"strategy": "positional", "top": 1}
LETTERS = st.text("aerstlo", max_size=3)


def left(game, rows=(), **known):
    return {candidate.word for candidate in suggest(game, rows, **known, **QUICK).candidates}


@given(st.text("____er", min_size=5, max_size=5), LETTERS, LETTERS, LETTERS, st.integers(1, 5))
def test_known_letters_against_a_plain_filter(original, pattern, has, lacks, moved, place):
    def fits(word):
        return (
            all(wanted in ("_", letter) for wanted, letter in zip(pattern, word, strict=True))
            and all(word.count(letter) >= has.count(letter) for letter in has)
            and not set(lacks) & set(word)
            and all(letter in word and word[place - 1] != letter for letter in moved)
        )

    known = {"pattern": pattern, "has": has, "lacks": lacks}
    known["not_at"] = [f"{letter}:{place}" for letter in moved]
    expected = {*filter(fits, original.words("answers"))} or {*filter(fits, original.words())}
    if expected:
        assert left(original, **known) == expected
    else:
        with pytest.raises(InputError):
            left(original, **known)


def test_they_feed_the_same_ranking_as_a_row(original):
    known = {"pattern": "? . * - E", "lacks": "C,R,N", "not_at": "a:3"}
    by_row, by_letters = suggest(original, "crane:--Y-G"), suggest(original, **known)
    assert by_letters.candidates == by_row.candidates
    assert by_letters.suggestions[0] == by_row.suggestions[0]


def test_with_rows_modes_and_other_lengths(original):
    assert left(original, "crane:-Y--Y", pattern="___er", not_at="t:1,3 o:2") == {"other"}
    hard = suggest(load_game("original", mode="hard"), pattern="_ight", has="i")
    assert all(suggestion.word.endswith("ight") for suggestion in hard.suggestions)
    assert "planet" in left(load_game("english", length=6), pattern="pl_n_t")
    assert "terço" in left(load_game("pt"), pattern="ter__", has="Ç")


@pytest.mark.parametrize(
    ("rows", "known", "field", "message"),
    [
        (
            (),
            {"has": "t", "lacks": "t"},
            "has",
            "“Lacks” says the answer has no T. “Has” shows",
        ),
        ((), {"pattern": "___er", "lacks": "e"}, "pattern", "no E. “Pattern” shows one E"),
        (
            (),
            {"pattern": "t____", "not_at": "t:1"},
            "pattern",
            "1st letter is T. “Has, but not at”",
        ),
        ((), {"not_at": "t:1,2,3,4,5"}, "not_at", "The T in “Has, but not at” has no place left"),
        ((), {"pattern": "cran_", "has": "st"}, "has", "The T in “Has” has no place left"),
        ("crane:--Y-G", {"lacks": "a"}, "lacks", "no A. Row 1 shows one A"),
        ("crane:--Y-G", {"has": "r"}, "has", "Row 1 says the answer has no R"),
        ("crane:--Y-G", {"pattern": "____s"}, "pattern", "is S. Row 1 says the 5th letter is E"),
        ((), {"pattern": "cran_", "has": "q"}, "pattern", "Without what is said of Q"),
        ((), {"pattern": "__er"}, "pattern", "has 4 places"),
        ((), {"pattern": "__3er"}, "pattern", "“3”"),
        ((), {"not_at": "t"}, "not_at", "like t:1,3"),
        ((), {"not_at": "t:0"}, "not_at", "the places are 1 to 5"),
    ],
)
def test_contradictions_name_the_letter(original, rows, known, field, message):
    with pytest.raises(InputError, match=message) as refusal:
        left(original, rows, **known)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("letters", "words"), [("IZ", ["maize"]), ("b_d", ["abide", "abode", "badge"]), ("q", [])]
)
def test_the_possible_answers_can_be_filtered(original, letters, words):
    request = AnswersRequest(original.choice, ("crane:--Y-G",), letters=letters)
    (board,) = request.result(Answers).boards
    assert ([c.word for c in board.candidates], board.remaining) == (words, len(words))
