"""A player's days: the board turns, and each game is in the diary once, with its true figures."""

import pytest
from playwright.sync_api import expect

from pysolver import load_game, review
from tests.browser.site import (
    PHONE,
    add_past_answers,
    board,
    chip,
    choose,
    choose_game,
    copied_link,
    diary_of,
    go_to,
    paste,
    press,
    set_today,
    suggestions,
    wait_for_rows,
)

pytestmark = pytest.mark.warm
FINAL = "[data-testid=review-summary][data-final=true]"


def to_diary(page):
    go_to(page, "Review")
    press(page, "Diary")


def expect_figures(page, words, **choice):
    """The diary's line has the figures that anyone would get for this game."""
    fresh = review(load_game(**choice), words)
    line = page.locator(f"[data-testid=diary-game][data-answer={words[-1]}]")
    expect(line).to_contain_text(f"skill {fresh.skill} · luck {fresh.luck}")


def test_the_board_turns_in_a_tab_left_open_and_yesterday_is_in_the_diary(visit):
    page = visit(today="2025-10-01", **PHONE)
    expect(chip(page)).to_contain_text("Wordle 1,565")
    page.keyboard.type("tarse\ncling11\nchump")
    press(page, "That was it")
    expect(page.get_by_text("It is in your diary")).to_be_visible()

    set_today(page, "2025-10-02")
    expect(board(page)).to_have_text([""])
    expect(chip(page)).to_contain_text("Wordle 1,566")
    page.keyboard.type("tarse\ncling11\n")
    assert suggestions(page)[0] != "chump"
    assert "past" not in page.url + copied_link(page)

    set_today(page, "2025-10-03")
    page.reload()
    expect(board(page)).to_have_text([""])
    to_diary(page)
    expect(page.get_by_test_id("diary-game")).to_contain_text(["Not finished", "3 guesses"])
    assert diary_of(page) == ["2025-10-02 ", "2025-10-01 chump"]


def test_corrections_change_the_one_record_and_its_figures(visit, site):
    page = visit("#/review?game=nyt&date=2025-10-05&row=chuck&row=chump&seen=chuck,couch")
    page.wait_for_selector(FINAL)
    press(page, "Review another")
    go_to(page, "Solve")
    add_past_answers(page, "hoist foist")
    paste(page, "tarse:Y--G-\nmoist:GGGGG")
    press(page, "Review this game")
    expect(page.get_by_test_id("filing")).to_contain_text("my own game, Sep 30, 2025")

    go_to(page, "Solve")
    page.get_by_label("Edit row 2").click()
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type("joist")
    press(page, "That was it")
    set_today(page, "2025-10-01")
    to_diary(page)
    assert diary_of(page) == ["2025-09-30 joist"]

    page.get_by_test_id("diary-game").get_by_role("button").first.click()
    press(page, "Change")
    page.get_by_label("Played on").fill("2025-10-01")
    press(page, "Save")
    choose(page, "Mode", "hard")
    page.reload()
    expect(page.get_by_test_id("filing")).to_contain_text("Oct 1, 2025")
    press(page, "Diary")
    assert diary_of(page) == ["2025-10-01 joist"]
    expect_figures(page, ["tarse", "joist"], date="2025-10-01", mode="hard")


def test_the_last_guess_of_a_short_game_is_corrected_in_review(visit):
    page = visit("#/review?game=original")
    board(page).wait_for()
    page.keyboard.type("salet\ncigar")
    press(page, "Review")
    expect(page.get_by_test_id("filing")).to_contain_text("In the diary")
    press(page, "Edit")
    page.get_by_label("Delete row 2").click()
    page.keyboard.type("vicar")
    press(page, "Review")
    expect(page.get_by_text("The game in your diary is updated")).to_be_visible()
    press(page, "Diary")
    assert diary_of(page) == ["2025-09-30 vicar"]
    expect_figures(page, ["salet", "vicar"], game="original")


def test_the_last_word_wins_with_enter_or_with_one_tap(visit):
    page = visit("#/solve?game=original&row=crane:GGGG-", **PHONE)
    suggestions(page)
    page.get_by_test_id("suggestion").tap()
    press(page, "Enter")
    expect(page.get_by_text("Solved in 2 guesses")).to_be_visible()
    press(page, "Undo")
    press(page, "Undo")
    paste(page, "crane:GGGG-")
    press(page, "Show the best guess")
    press(page, "That was it")
    wait_for_rows(page, ["crane:GGGG-", "crank:GGGGG"])


def test_a_lost_game_claims_no_win(visit):
    tried = "".join(f"&row={letter}ight:-GGGG" for letter in "flmnrs")
    page = visit(f"#/solve?game=nyt{tried}")
    suggestions(page)
    expect(page.get_by_text("Out of guesses")).to_be_visible()
    expect(page.get_by_role("region", name="Advice")).not_to_contain_text("win")
    page.keyboard.type("tight")
    press(page, "That was it")
    expect(page.get_by_text("Found in the end")).to_be_visible()


def test_one_game_is_chosen_for_the_whole_page(visit, site):
    page = visit("#/openers?game=original&first=v")
    choose_game(page, "quordle")
    expect(page.get_by_text("The ranking is for one board")).to_be_visible()
    press(page, "Use Original Wordle here")
    expect(page.get_by_test_id("opener")).to_have_attribute("data-word", "salet")
    page.goto(site.url + "#/cover?game=primel&size=2&method=exact&limit=1&start=1")
    page.get_by_test_id("cover-result").wait_for()
    for view in ("Solve", "Review"):
        go_to(page, view)
        expect(chip(page)).to_contain_text("Quordle")
    page.goto(site.url + "#/cover")
    expect(page.get_by_text("Cover is for one board")).to_be_visible()
