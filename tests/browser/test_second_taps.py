"""A second tap in the same place never spoils, stops or deletes something else."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.site import PHONE, board, diary_of, next_frame, press

pytestmark = pytest.mark.warm
PAUSES = pytest.mark.parametrize("pause", [0, 600], ids=["at once", "after a moment"])


def tap_twice(page, button, pause):
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for wait in (pause, 0):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(wait)
    next_frame(page)


@PAUSES
def test_a_hint_a_search_and_giving_up(visit, site, pause):
    page = visit("#/solve?game=original&row=crane:--Y-G&hints=1", **PHONE)
    for name in ("How many?", "A trap?", "Its shape", "A letter", "A place"):
        page.wait_for_selector(".hints[data-final=true]")
        tap_twice(page, page.get_by_role("button", name=name), pause)
    expect(page.get_by_test_id("hint")).to_contain_text("letter is")
    expect(page.get_by_role("button", name="Best word")).to_be_enabled()

    page.goto(site.url + "#/practice?game=original&v=1&challenge=WyIiLCJjaWdhciJd")
    tap_twice(page, page.get_by_role("button", name="Give up"), pause)
    expect(page.get_by_text("CIGAR")).to_be_hidden()
    page.keyboard.press("Escape")
    press(page, "Give up")
    press(page, "Show the answer")
    expect(page.get_by_text("It was CIGAR")).to_be_visible()
    press(page, "Undo that")
    expect(page.get_by_role("button", name="Give up")).to_be_visible()

    page.goto(site.url + "#/cover?game=original&seconds=600&jobs=1")
    tap_twice(page, page.get_by_test_id("cover-start"), pause)
    page.get_by_test_id("cover-result").first.wait_for()
    expect(page.get_by_test_id("cover-stop")).to_be_enabled()


@PAUSES
def test_deleting_a_game(visit, pause):
    games = [
        {"id": word, "date": f"2025-09-0{day}", "source": "mine", "choice": {"game": "original"}}
        | {"rows": ["salet:-Y---", f"{word}:GGGGG"], "answer": word}
        for day, word in enumerate(("cigar", "vicar", "briar"), 1)
    ]
    stored = json.dumps(json.dumps({"version": 1, "value": games}))
    script = f"if (location.host) localStorage[`wordsieve:${{location.pathname}}:diary`] = {stored}"
    page = visit("#/diary", script=script, **PHONE)
    page.wait_for_selector("[data-testid=diary-summary][data-games='3']")
    tap_twice(page, page.get_by_label("Delete BRIAR"), pause)
    assert diary_of(page) == ["2025-09-02 vicar", "2025-09-01 cigar"]
    press(page, "Undo that")
    expect(page.get_by_test_id("diary-game")).to_have_count(3)


def test_deleting_a_row(visit):
    page = visit("#/solve?game=original&row=crane:-----&row=moist:-----")
    page.get_by_label("Delete row 1").dblclick()
    expect(board(page)).to_have_text(["MOIST", ""])


def test_the_colours_of_one_board_are_not_given_for_the_next_too(visit):
    page = visit("#/solve?game=quordle", **PHONE)
    page.get_by_test_id("keyboard").wait_for()
    page.keyboard.type("crane")
    for board_next, name in ((2, "That was it"), (3, "Enter")):
        page.get_by_role("button", name=name, exact=True).dblclick()
        expect(page.get_by_text(f"Colour board {board_next},")).to_be_visible()
