import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, read
from pysolver.rules.notation import Row, parse_row, squares


@pytest.mark.parametrize(
    "text",
    [
        "opera:-YGY-",
        "opera:_?+?_",
        "OPERA bygyb",
        "opera=01210",
        "opera .yGy.",
        "opera xygyx",
        "opera: - Y G Y -",
        "opera ⬛🟨🟩🟨⬜",
        "⬛\ufe0f🟦🟧🟦⬛\ufe0f opera",
        "⬛🟨🟩🟨⬛ ||opera||",
        "⬛🟨🟩🟨⬛ >!OPERA!<",
        "opera:⬛ 🟨 🟩 🟨 ⬛",
        "opera 🟦🟡🟥🟡🟦",
        "opera :white_large_square::large_yellow_square::large_green_square:"
        ":yellow_square::black_large_square:",
    ],
)
def test_every_notation_reads_the_same(nyt, text):
    for row in parse_row(text), *read(nyt, text).rows:
        assert (row.guess.lower(), row.marks) == ("opera", ("-YGY-",))


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("crane:—Y-G", Row("crane", ("--Y-G",))),
        ("crane …yg", Row("crane", ("---YG",))),
        ("48-32=16:-Y--GG--", Row("48-32=16", ("-Y--GG--",))),
        ("48-32=16=01002200", Row("48-32=16", ("-Y--GG--",))),
        ("12347=01210", Row("12347", ("-YGY-",))),
        ("crane:--Y-G, G----", Row("crane", ("--Y-G", "G----"))),
    ],
)
def test_phone_punctuation_digits_and_boards(text, row):
    assert parse_row(text) == row


@given(st.text("abcñж", min_size=3, max_size=9), st.data())
def test_rows_round_trip(word, data):
    marks = st.text("GY-", min_size=len(word), max_size=len(word))
    row = Row(word, tuple(data.draw(st.lists(marks, min_size=1, max_size=3))))
    assert parse_row(str(row)) == row
    assert parse_row(f"{' '.join(map(squares, row.marks))} {word}") == row


@pytest.mark.parametrize(
    ("text", "message"),
    [("crane", "lacks its colours"), ("🟩🟩", "lacks its word"), ("crane:--Q-G", "“Q”")],
)
def test_bad_rows(text, message):
    with pytest.raises(InputError, match=message):
        parse_row(text)
