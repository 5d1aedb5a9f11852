"""A game that the diary cannot hold costs it no other."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import go_to, press, settings, unfold

pytestmark = pytest.mark.warm

SOLVED = "#/solve?game=nyt&row=crane:-----&row=moist:GGGGG"


def test_a_game_with_impossible_rules_is_refused_and_the_diary_outlasts_a_reload(visit):
    page = visit(SOLVED)
    press(page, "Remember MOIST as a past answer")
    press(page, "Play again")
    page.keyboard.type("slate\n")
    for limit in ("0", "-1"):
        with settings(page):
            unfold(page, "Rules of this game")
            page.get_by_label("Guess limit").fill(limit)
        press(page, "Review this game")
        expect(page.get_by_text("This game is not kept in the diary")).to_be_visible()
        page.reload()
        press(page, "Diary")
        expect(page.get_by_test_id("diary-game")).to_contain_text(["MOIST"])
        expect(page.get_by_text("corrupt")).to_be_hidden()
        go_to(page, "Solve")
