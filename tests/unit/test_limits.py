"""Every input has a limit, and a refusal that names it and its field."""

from itertools import repeat

import pytest

from pysolver import InputError, find_sets, load_game, play, quality, review, score, suggest
from pysolver.importers.files import decode
from pysolver.limits import MAX_BYTES, MAX_ROWS

ROW = "qajaq:-----"
TOO_MUCH = {
    "rows": (lambda game: suggest(game, [ROW] * 101), "rows", "100"),
    "endless rows": (lambda game: suggest(game, repeat(ROW)), "rows", "100"),
    "rows to review": (lambda game: review(game, [ROW] * 500), "rows", "100"),
    "text to review": (lambda game: review(game, "a" * 100_001), "text", "100,000"),
    "a row": (lambda game: suggest(game, "a" * 2001), "rows", "2,000"),
    "a word": (lambda game: score("a" * 2001, "b" * 2001), "guess", "2,000"),
    "struck out": (lambda game: suggest(game, reject=repeat("crane")), "reject", "100,000"),
    "openers": (lambda game: play(game, "cigar", openers=["crane"] * 101), "openers", "100"),
    "a set": (lambda game: quality(game, ["crane"] * 101), "sets", "100"),
    "banned": (lambda game: find_sets(game, ban=repeat("crane")), "ban", "100,000"),
    "seen": (lambda game: load_game(seen=repeat("crane")), "seen", "100,000"),
    "letter rules": (lambda game: load_game(letter_rules=" " * 2001), "letter_rules", "2,000"),
    "endless words": (lambda game: load_game(words=repeat("crane")), "", "2,000,000"),
    "a file": (lambda game: decode(bytes(MAX_BYTES + 1)), "", "50 MB"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused(original, name):
    call, field, limit = TOO_MUCH[name]
    with pytest.raises(InputError, match=f"the limit is {limit}\\.$") as refusal:
        call(original)
    assert refusal.value.field == field


def test_the_most_rows_are_taken(original):
    assert suggest(original, ["crane:GGGG-"] * MAX_ROWS).remaining == 1
