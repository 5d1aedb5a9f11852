"""Hints give nothing away before it is asked for."""

import random
import re

import pytest
from playwright.sync_api import expect

from pysolver import load_game, play, suggest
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
STEPS = ("How many words fit?", "Give me a useful letter")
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
    return re.sub(r'<div class="tiles"[^>]*open-row.*?</div>', "", html)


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
        game = load_game(name)
        choose_game(page, name)
        page.evaluate("heard.length = 0")
        rows = play(game, answer).rows[:-1]
        for turn, row in enumerate(rows, 1):
            enter(page, row)
            wait_for_rows(page, rows[:turn])
            advice = suggest(game, rows[:turn])
            for step in ("", *STEPS):
                if step:
                    press(page, step)
                settle(page)
                assert answer not in page.evaluate(SHOWN).lower()
                if turn == len(rows):
                    assert page_with(page, answer) == page_with(page, "qajaq")
            expect(page.locator(SETTLED)).to_contain_text(f"{advice.remaining} word")
            letters = page.get_by_test_id("hint-letter").all_text_contents()
            assert letters == list(advice.hint_letter.upper())
        press(page, "Show the best word")
        expect(page.get_by_test_id("suggestion")).to_have_attribute("data-word", answer)
        assert answer in page.evaluate("heard.join()")  # so it would have been noticed before
        press(page, "New game")


def test_a_hint_closes_with_its_game_and_several_boards_tell_nothing(visit, site):
    page = visit("#/solve?game=original", script=LISTEN, **PHONE)
    press(page, "Hints")
    for leave in ("crane\n", "cr"):
        for step in (*STEPS, "Show the best word"):
            press(page, step)
        expect(page.get_by_test_id("suggestion")).to_have_count(1)
        page.keyboard.type(leave)
        press(page, "New game")
        expect(page.get_by_text("Nothing is shown until you ask")).to_be_visible()
        expect(page.get_by_test_id("suggestion")).to_have_count(0)

    page.goto(site.url + "#/solve?game=dordle&row=crane:GGGG-,-----")
    press(page, STEPS[0])
    expect(page.locator(SETTLED)).to_contain_text("1 on board 1")
    assert "crank" not in page.evaluate(SHOWN).lower()
    page.keyboard.type("crank")
    assert copied_link(page).endswith("&hints=1")
    other = another_tab(page, site.url)
    press(other, "Answers")
    other.close()
    press(page, STEPS[1])  # Python answers in turn, so any colours would be here before the letter
    page.get_by_test_id("hint-letter").wait_for()
    expect(page.get_by_label("Board 1, row 2, tile 5: K, no colour yet")).to_be_visible()
    press(page, "Show the best word")
    press(page, "Show all the advice")
    expect(page.get_by_role("button", name="Why?")).to_be_visible()
