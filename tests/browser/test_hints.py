"""Hints give nothing away before it is asked for."""

import random
import re
from typing import get_args

import pytest
from playwright.sync_api import expect

from pysolver import load_game, play
from pysolver.advice.hints import Asked, Hint
from pysolver.jobs.solve import HintRequest
from tests.browser.site import (
    PHONE,
    another_tab,
    choose_game,
    copied_link,
    next_frame,
    press,
    wait_for_rows,
)

pytestmark = pytest.mark.warm
SETTLED = ".hints[data-final=true]"
STEPS = ("How many?", "A trap?", "Its shape", "A letter", "A place")
# The page's text and all its attributes, and all that Python has sent it.
SHOWN = """() => {
  const app = document.getElementById("app");
  return [app.textContent, app.outerHTML, document.title, location.href, ...heard].join();
}"""
LISTEN = """self.heard = [];
self.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({data}) => data.json && heard.push(data.json));
  }
}"""


def settle(page):
    next_frame(page)
    page.wait_for_selector(SETTLED)


def page_with(page, word):
    """The page with a word typed, less the word's own tiles."""
    page.keyboard.type(word)
    settle(page)
    html = page.locator("#app").inner_html()
    for _ in word:
        page.keyboard.press("Backspace")
    return re.sub(r'<div class="tiles[^>]*open-row.*?</div>', "", html)


def enter(page, row):
    page.keyboard.type(row.guess)
    for place, mark in enumerate(row.marks[0]):
        if "green" not in page.locator(".active .tile").nth(place).get_attribute("class"):
            page.keyboard.type(str(place + 1) * "-YG".index(mark))
    page.keyboard.press("Enter")


def test_the_answer_is_nowhere_before_the_last_hint(visit):
    page = visit(script=LISTEN, **PHONE)
    press(page, "Hints")
    answers = random.Random(12).sample(load_game("original").words("answers"), 2)
    for name, answer in zip(("original", "nyt"), answers, strict=True):
        game = load_game(name, **{"date": "2025-09-30"} if name == "nyt" else {})
        choose_game(page, name)
        page.evaluate("heard.length = 0")
        rows = play(game, answer).rows[:-1]
        for turn, row in enumerate(rows, 1):
            enter(page, row)
            wait_for_rows(page, rows[:turn])
            for step, kind in zip(("", *STEPS), get_args(Asked), strict=False):
                if step:
                    press(page, step)
                    hint = HintRequest(
                        game.choice, tuple(map(str, rows[:turn])), asked=kind
                    ).result(Hint)
                    expect(page.get_by_test_id("hint")).to_have_text(hint.sentence)
                settle(page)
                assert answer not in page.evaluate(SHOWN).lower()
            if turn == len(rows):
                assert page_with(page, answer) == page_with(page, "qajaq")
        page.keyboard.type(rows[0].guess)
        press(page, "Could my word be it?")
        expect(page.get_by_test_id("hint")).to_contain_text("does not fit the clues")
        press(page, "Best word")
        expect(page.get_by_test_id("suggestion")).to_have_attribute("data-word", answer)
        assert answer in page.evaluate("heard.join()")  # so it would have been noticed before
        press(page, "New game")


def test_a_hint_closes_with_its_game_and_several_boards_tell_nothing(visit, site):
    page = visit("#/solve?game=original", script=LISTEN, **PHONE)
    press(page, "Hints")
    for leave in ("crane\n", "cr"):
        for step in (*STEPS, "Best word"):
            press(page, step)
        expect(page.get_by_test_id("suggestion")).to_have_count(1)
        page.keyboard.type(leave)
        press(page, "New game")
        expect(page.get_by_text("Each hint tells a little more")).to_be_visible()
        expect(page.get_by_test_id("suggestion")).to_have_count(0)

    page.goto(site.url + "#/solve?game=dordle&row=crane:GGGG-,-----")
    press(page, STEPS[0])
    expect(page.locator(SETTLED)).to_contain_text("Board 1. Still possible: 1 word")
    assert "crank" not in page.evaluate(SHOWN).lower()
    page.keyboard.type("crank")
    assert copied_link(page).endswith("&hints=1")
    other = another_tab(page, site.url)
    press(other, "Answers")
    other.close()
    press(page, STEPS[1])  # Python answers in turn, so any colours would be here before the hint
    expect(page.get_by_test_id("hint")).to_contain_text("No trap")
    for step in STEPS[2:]:
        press(page, step)
    expect(page.get_by_label("Board 1, row 2, tile 5: K, no colour yet")).to_be_visible()
    press(page, "Best word")
    press(page, "Show all the advice")
    expect(page.get_by_role("button", name="Why?")).to_be_visible()
