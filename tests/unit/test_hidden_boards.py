"""A board whose colours are not known, as in the Sequence games."""

import pytest

from pysolver import InputError, load_game, read, review, suggest

DORDLE = load_game("dordle")


def left(*rows):
    return [board.remaining for board in suggest(DORDLE, rows, effort=0.1).boards]


def test_it_says_nothing_until_it_is_filled_in():
    assert left("crane:--Y-G,*****") == [left("crane:--Y-G,-----")[0], 2315]
    assert left("crane:GGGGG,*****", "moist:,-----")[1] > 100


def test_a_slip_is_named_by_its_own_row():
    with pytest.raises(InputError, match=r"Board 2: .* Row 3 .* Row 2") as refusal:
        left("bulky:-----,*****", "crane:-----,GGGG-", "crank:-----,GGG-G")
    assert {fix.row for fix in refusal.value.fixes} <= {1, 2}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("crane:*****,*****", "at least one board"),
        ("crane:-----,**-**", "is not a colour"),
        ("crane:-----,****", "has 4 colours"),
    ],
)
def test_bad_rows_are_refused(row, message):
    with pytest.raises(InputError, match=message):
        left(row)


def test_it_is_read_from_text_and_stays_hidden_in_a_review():
    rows = ["slate:GGGGG,*****", "moult:,GGGGG"]
    assert list(map(str, read(DORDLE, "\n".join(rows)).rows)) == rows
    reviewed = review(DORDLE, rows)
    assert (reviewed.outcome, reviewed.turns[1].before) == ("won", 2315)
    assert reviewed.turns[0].marks == "GGGGG,*****"
