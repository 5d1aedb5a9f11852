import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError
from pysolver.rules.notation import Row, parse_paste, parse_row, squares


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
def test_every_notation_reads_the_same(text):
    for row in parse_row(text), *parse_paste(text).rows:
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


def test_high_contrast_and_clones_that_swap_it():
    def marks(text):
        return [row.marks[0] for row in parse_paste(text).rows]

    assert marks("🟧🟦⬛⬜🟧") == ["GY--G"]
    assert marks("🟧🟦⬛⬜🟧\n🟧🟧🟧🟧🟧") == ["GY--G", "GGGGG"]
    assert marks("🟧🟦⬛⬜🟧\n🟦🟦🟦🟦🟦") == ["YG--Y", "GGGGG"]


@pytest.mark.parametrize(
    ("header", "hard"), [("Wordle 1,234 4/6*", True), ("Wordle 1.234 X/6", False)]
)
def test_share_text(header, hard):
    pasted = parse_paste(
        f"Look at this\r\n{header}\r\n\r\n⬛🟨⬛⬛⬛\r\n🟩🟩🟩🟩🟩\r\nhttps://example.org/a"
    )
    assert (pasted.rows, pasted.hard) == ([Row("", ("-Y---",)), Row("", ("GGGGG",))], hard)


def test_words_beside_share_text_or_alone():
    rows = parse_paste("Wordle 9 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩\nsalet, cigar").rows
    assert [row.guess for row in rows] == ["salet", "cigar"]
    assert parse_paste("salet crane\n1+2+9=12").rows == [
        Row(w, ()) for w in ("salet", "crane", "1+2+9=12")
    ]
    assert len(parse_paste("salet:-Y--- crane:--Y-G").rows) == 2


@given(st.text("abcñж", min_size=3, max_size=9), st.data())
def test_rows_round_trip(word, data):
    marks = st.text("GY-", min_size=len(word), max_size=len(word))
    row = Row(word, tuple(data.draw(st.lists(marks, min_size=1, max_size=3))))
    assert parse_row(str(row)) == row
    assert parse_paste(f"{' '.join(map(squares, row.marks))} {word}").rows == [row]


@given(st.text("ab GY-:=,;|\n🟩⬛🟦/6*1", max_size=30))
def test_any_text_gives_valid_rows_or_a_message(text):
    with contextlib.suppress(InputError):
        for row in parse_paste(text).rows:
            assert set("".join(row.marks)) <= set("GY-")


@pytest.mark.parametrize(
    ("text", "message"),
    [("crane", "lacks its colours"), ("🟩🟩", "lacks its word"), ("crane:--Q-G", "“Q”")],
)
def test_bad_rows(text, message):
    with pytest.raises(InputError, match=message):
        parse_row(text)
