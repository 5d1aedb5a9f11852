"""What a player is told, in the page: reasons, a review's lesson, the streak, and drills."""

import pytest
from playwright.sync_api import expect

from pysolver import load_game, review, score, suggest
from tests.browser.site import (
    PHONE,
    chip,
    copied_link,
    go_to,
    paste,
    press,
    set_today,
    settings,
    suggestions,
    wait_for_rows,
)

pytestmark = pytest.mark.warm
FINAL = "[data-testid=review-summary][data-final=true]"
TRAP = ["slate:---Y-", "round:-----", "night:-GGGG"]
TRAPPED = ["slate", "night", "fight", "might", "right", "wight"]


def test_a_first_pasted_game_asks_before_it_shows_a_word(visit):
    page = visit(**PHONE)
    paste(page, "\n".join(TRAP))
    page.get_by_test_id("hints-or-answer").wait_for()
    page.reload()
    page.get_by_test_id("hints-or-answer").wait_for()
    expect(page.get_by_test_id("suggestion")).to_have_count(0)
    press(page, "Show the best guess")
    advice = suggest(load_game(date="2025-09-30"), TRAP)
    assert suggestions(page)[0] == advice.suggestions[0].word
    expect(page.get_by_test_id("remaining")).to_have_text("4 likely words, and 4 rare ones")
    press(page, "Why?")
    expect(page.get_by_test_id("reasons").locator("li")).to_have_text(advice.reasons)
    page.keyboard.press("Escape")
    paste(page, TRAP[0])
    assert suggestions(page)


def test_one_switch_gives_all_words_everywhere(visit):
    page = visit()
    game = load_game(date="2025-09-30")
    everyday, rare = (suggest(game, familiar=f).suggestions[0].word for f in (True, False))
    assert suggestions(page)[0] == everyday != rare
    go_to(page, "Openers")
    first = page.get_by_test_id("ranked-opener").first
    expect(first).to_have_attribute("data-word", everyday)
    with settings(page):
        page.get_by_label("Everyday words only").uncheck()
    expect(first).to_have_attribute("data-word", rare)
    go_to(page, "Solve")
    expect(chip(page)).to_contain_text("all words")
    assert suggestions(page)[0] == rare
    assert "no-familiar=1" in copied_link(page)


def test_a_doubtful_tile_is_mended_with_one_tap(visit):
    page = visit("#/solve?game=nyt&row=crane:-Y---&row=south:GY--Y")
    expect(page.get_by_text("Only rare words fit.")).to_be_visible()
    expect(page.locator(".advice[data-final=true] h2").first).not_to_contain_text("proven")
    press(page, "Fix: make the T in SOUTH yellow")
    expect(page.get_by_role("button", name="Play SHORT")).to_be_visible()


def test_from_a_review_to_a_streak_and_a_drill(visit, site):
    page = visit("#/review", today="2025-10-01", permissions=["clipboard-read", "clipboard-write"])
    paste(page, "\n".join(TRAPPED))
    page.wait_for_selector(FINAL)
    found = review(load_game(date="2025-10-01"), TRAPPED)
    expect(page.get_by_test_id("review-lesson")).to_have_text(found.lesson)
    expect(page.locator(".turn.weak")).to_have_count(sum(t.grade == "weak" for t in found.turns))
    expect(page.get_by_test_id("turn-left").nth(1)).to_contain_text("FIGHT, MIGHT, RIGHT")
    press(page, "Share")
    press(page, "Copy as text")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared == f"{found.share_text}\nWordsieve {site.url}"
    page.keyboard.press("Escape")

    set_today(page, "2025-10-02")
    go_to(page, "Solve")
    paste(page, "crane:--Y-G\nabide:GGGGG")
    wait_for_rows(page, ["crane:--Y-G", "abide:GGGGG"])
    expect(page.get_by_text("That makes 2 wins in a row.")).to_be_visible()
    page.goto(site.url + "#/diary")
    expect(page.get_by_test_id("diary-days")).to_contain_text("you won 2 of 2 games, in 4.0")
    expect(page.get_by_label("Oct 1, 2025: won in 6")).to_be_visible()
    expect(page.get_by_test_id("diary-duel")).to_contain_text("A keen player")
    expect(page.get_by_test_id("diary-habit")).to_contain_text("getting out of traps")
    press(page, "Practise this")
    expect(page.get_by_text("To practise: getting out of traps")).to_be_visible()
    page.reload()
    expect(page.get_by_text("To practise: getting out of traps")).to_be_visible()
    press(page, "Start")
    expect(page.get_by_test_id("board-row").first).to_be_visible()
    page.reload()
    expect(page.locator(".note", has_text="When many words look alike")).to_be_visible()
    expect(page.get_by_test_id("coach")).to_have_count(0)
    # The rows that were given earn the player nothing.
    press(page, "Give up")
    press(page, "Show the answer")
    expect(page.get_by_test_id("practice-end")).to_contain_text("Play again")
    assert not page.get_by_role("button", name="See the review").count()


def test_a_lost_game_asks_for_its_answer_and_a_hint_shows_its_board(visit):
    page = visit("#/review", **PHONE)
    paste(page, "\n".join(["slate:--YY-", *(f"{c}atch:-GGGG" for c in "cmbph")]))
    press(page, "Edit, or give the answer")
    expect(page.get_by_label("The answer, if you did not get it")).to_be_focused()

    hidden = ("grape", "moist", "lunch", "tight")
    rows = "".join(
        f"&row={guess}:{','.join(score(guess, word) for word in hidden)}"
        for guess in ("slate", "round", "finch", "jiffy")
    )
    page = visit(f"#/solve?game=quordle&hints=1{rows}", **PHONE)
    press(page, "How many?")
    expect(page.get_by_test_id("hint")).to_contain_text("Board 3.")
    expect(page.locator(".board", has_text="Board 3").locator(".active")).to_be_in_viewport()
