"""Ways in which a player could lose what they entered."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import (
    add_past_answers,
    another_tab,
    board,
    chip,
    choose,
    choose_game,
    go_to,
    open_own_set,
    press,
    settings,
    shown_sets,
    strike_out_best,
    suggestions,
    unfold,
)

pytestmark = pytest.mark.warm
ENDED = "[data-testid=cover-summary][data-ended=true]"


@pytest.fixture
def page(visit):
    page = visit()
    board(page).wait_for()
    return page


def test_tabs_follow_each_other(page, site):
    other = another_tab(page, site.url)
    page.bring_to_front()
    add_past_answers(page, "chump skort")
    expect(chip(other)).to_contain_text("2 added past answers")
    press(other, "Hints")
    other.keyboard.type("crane\nmo")
    expect(board(page)).to_have_text(["CRANE", "MO"])
    with settings(page):
        unfold(page, "Your past answers")
        page.get_by_label("Forget chump").click()
        press(page.get_by_role("dialog"), "Undo that")
    page.keyboard.type("i")
    expect(board(other)).to_have_text(["CRANE", "MOI"])
    other.reload()
    expect(chip(other)).to_contain_text("2 added past answers")
    expect(other.get_by_role("button", name="Hints", pressed=True)).to_be_visible()


def test_old_addresses_show_the_game_as_it_is_now(page):
    first = page.url
    choose(page, "Mode", "hard")
    strike_out_best(page)
    page.keyboard.type("crane\n")
    page.goto(first)
    go_to(page, "Review")
    go_to(page, "Solve")
    page.keyboard.type("moist\n")
    page.go_back()
    page.go_back()
    for tab in (page, another_tab(page, first)):
        expect(board(tab)).to_have_text(["CRANE", "MOIST", ""])
        expect(chip(tab)).to_contain_text("Hard · 1 struck out")


def test_a_link_replaces_the_game_only_when_played_on(page, site):
    page.keyboard.type("crane\nmo")
    page.goto(site.url + "#/solve?game=nyt&row=salet:G----")
    page.reload()
    expect(board(page)).to_have_text(["SALET", ""])
    press(page, "Back to mine")
    expect(board(page)).to_have_text(["CRANE", "MO"])
    page.go_back()
    expect(board(page)).to_have_text(["SALET", ""])
    page.keyboard.type("sp")
    page.reload()
    expect(board(page)).to_have_text(["SALET", "SP"])
    press(page, "Undo")
    expect(board(page)).to_have_text(["CRANE", "MO"])


def test_changing_the_game_or_its_rules_and_back(page):
    strike_out_best(page)
    page.keyboard.type("crane1\n")
    with settings(page):
        unfold(page, "Rules of this game")
        page.get_by_label("Exceptions").fill("é=é")
        for boards in ("2", "33", ""):
            page.get_by_label("Boards").fill(boards)
    choose_game(page, "nerdle")
    expect(board(page)).to_have_text([""])
    choose_game(page, "nyt")
    expect(board(page)).to_have_text(["CRANE", ""])
    expect(page.get_by_label("Row 1, tile 1: C, yellow")).to_be_visible()
    expect(chip(page)).to_contain_text("é=é · 1 struck out")


def test_an_opening_keeps_the_game(page):
    choose_game(page, "wordlebot")
    choose(page, "Mode", "hard")
    page.keyboard.type("crane\n")
    go_to(page, "Cover")
    open_own_set(page, "soare clint")
    press(page, "Use as my opening in Solve")
    expect(page.get_by_text("Your opening: SOARE, CLINT")).to_be_visible()
    expect(board(page)).to_have_text(["CRANE", ""])
    expect(chip(page)).to_contain_text("WordleBot's list · Hard")
    press(page, "New game")
    expect(board(page)).to_have_text(["SOARE"])
    page.reload()
    go_to(page, "Cover")
    expect(page.get_by_label("Score your own set")).to_have_value("soare clint")


def test_reviewing_a_solved_game_keeps_what_was_typed_in_review(page):
    page.keyboard.type("crane1122334455\n")
    go_to(page, "Review")
    page.keyboard.type("adieu")
    go_to(page, "Solve")
    press(page, "Review this game")
    expect(page.get_by_test_id("review-turn")).to_have_count(1)
    press(page, "Review another")
    expect(board(page)).to_have_text(["ADIEU"])


def test_enter_is_for_the_row_unless_a_button_was_reached_by_tab(page):
    page.keyboard.type("crane\nmoist\n")
    press(page, "Undo")
    page.keyboard.press("Enter")
    expect(board(page)).to_have_text(["CRANE", "MOIST", ""])
    page.keyboard.press("Enter")
    expect(board(page)).to_have_text(["CRANE", "MOIST", ""])
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(board(page)).to_have_text(["CRANE", "MOIST"])


def test_enter_leaves_a_search_running_and_back_and_reload_bring_searches_back(visit):
    page = visit("#/cover?game=original&seconds=600&jobs=1")
    press(page, "Start")
    page.get_by_test_id("cover-result").first.wait_for()
    with settings(page):
        page.get_by_label("Words in a set").fill("2")
        page.keyboard.press("Enter")
    page.get_by_test_id("cover-stop").click()
    expect(page.locator(ENDED)).to_contain_text("25 of 26 letters")
    ending = page.locator(ENDED).text_content()
    first = shown_sets(page)

    choose(page, "Method", "exact")
    press(page, "Start")
    expect(page.locator(ENDED)).to_contain_text("10 of 26 letters")
    second = shown_sets(page)
    go_to(page, "Solve")
    page.reload()
    go_to(page, "Cover")
    page.wait_for_selector(ENDED)
    assert shown_sets(page) == second
    for _ in range(3):
        page.go_back()
    expect(page.locator(ENDED)).to_have_text(ending)
    assert shown_sets(page) == first


def test_a_reload_brings_back_a_review_and_the_labs_games(visit, site):
    page = visit("#/review")
    board(page).wait_for()
    page.keyboard.type("crane\ncrank")
    press(page, "Review")
    page.reload()
    expect(page.get_by_test_id("review-turn")).to_have_count(2)
    page.goto(site.url + "#/lab?game=original&opener=salet&sample=20")
    press(page, "Play")
    outcome = page.locator("[data-testid=lab-outcome][data-ended=true]")
    figures = outcome.text_content()
    page.get_by_label("Seed of the sample").fill("9")
    page.add_init_script("Worker.prototype.postMessage = () => {}")  # nothing is computed again
    page.reload()
    expect(outcome).to_have_text(figures)


def test_a_game_outlives_a_reload_that_comes_before_the_database_has_it(visit):
    page = visit("#/review?game=original")
    board(page).wait_for()
    page.evaluate("() => { IDBObjectStore.prototype.put = () => {} }")
    page.keyboard.type("crane\ncrank")
    press(page, "Review")
    expect(page.get_by_test_id("filing")).to_contain_text("In the diary")
    for _ in range(2):
        page.reload()
        expect(page.get_by_test_id("review-turn")).to_have_count(2)


def test_a_refusal_stands_beside_its_field(visit):
    page = visit("#/solve?game=original&max-guesses=500&row=crane:GGGG-")
    press(page, "Open the settings")
    limit = page.get_by_label("Guess limit")
    expect(limit).to_have_accessible_description("“Guess limit” must be from 1 to 99, not 500.")
    limit.fill("")
    assert suggestions(page) == ["crank"]
    expect(limit).not_to_have_attribute("aria-invalid", "true")


def test_the_browser_is_asked_to_keep_what_the_player_entered(page):
    page.evaluate("() => { navigator.storage.persist = async () => { self.asked = true } }")
    assert page.evaluate("self.asked") is None
    page.keyboard.type("c")
    assert page.evaluate("self.asked") is True
