"""A link gives its sender's figures to a reader with other settings, and the same past answers."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import (
    add_past_answers,
    board,
    chip,
    choose_game,
    copied_link,
    go_to,
    paste,
    press,
    settings,
    suggestions,
    unfold,
)

pytestmark = pytest.mark.warm
REVIEWED = "[data-testid=review-summary][data-final=true]"
PREFERENCES = """if (location.host)
  localStorage[`wordsieve:${location.pathname}:preferences`] ??= JSON.stringify({version: 1,
    value: {theme: "auto", contrast: false, hints: false, ...%s}})"""
OTHER = PREFERENCES % "{history: true, seen: ['crank'], settings: {strategy: 'minimax'}}"


def solve(page):
    with settings(page):
        unfold(page, "Strategy")
        page.get_by_label("Strategy").select_option("entropy")
        page.get_by_label("Green bonus").fill("0.7")
        page.get_by_label("Everyday words only").check()
    page.keyboard.type("crane335\n")


def cover(page):
    go_to(page, "Cover")
    chip(page).click()
    page.get_by_label("Words in a set").fill("1")
    page.get_by_label("Look for").select_option("bits")
    unfold(page, "Time, seed")
    page.get_by_label("Stop after seconds").fill("600")
    page.get_by_label("Workers").fill("1")
    press(page, "Search")
    with settings(page):
        page.get_by_label("Words in a set").fill("3")
    page.get_by_test_id("cover-result").first.wait_for()
    page.get_by_test_id("cover-stop").click()


def review(page):
    go_to(page, "Review")
    paste(page, "Wordle 1 2/6*\n⬛⬛🟩⬛🟨 crane\n🟩🟩🟩🟩🟩 heath")


def lab(page):
    go_to(page, "Openers")
    press(page, "Compare")
    page.get_by_label("Strategy 1").wait_for()
    choose_game(page, "nyt")
    page.get_by_label("Remove contender 2").click()
    page.get_by_label("Strategy 1").select_option("positional")
    page.get_by_label("Games").fill("40")
    press(page, "Play")
    page.get_by_label("Games").fill("41")


def figures(page, view):
    if view is solve:
        suggestions(page)
        return page.get_by_test_id("suggestion").all_text_contents()
    if view is review:
        page.wait_for_selector(REVIEWED)
        return page.locator(
            f"{REVIEWED} > :not(.row, .prompt), [data-testid=review-turn]"
        ).all_inner_texts()
    page.wait_for_selector("[data-ended=true]")
    shown = page.get_by_test_id("cover-result" if view is cover else "lab-outcome")
    return shown.all_text_contents()


@pytest.mark.parametrize("view", [solve, cover, review, lab])
def test_the_link_gives_the_senders_figures(visit, view):
    sender = visit()
    add_past_answers(sender, "crank")
    view(sender)
    sent = figures(sender, view)
    assert sent
    friend = visit(script=OTHER)
    for link in {copied_link(sender), sender.url}:
        friend.goto(link)
        if view is review:
            press(friend, "Show the review")
        assert figures(friend, view) == sent
        assert "crank" not in link


def test_the_usual_settings_travel_too_until_the_game_is_the_readers(visit):
    friend = visit("#/solve?game=nyt&row=crane:GGG--", script=OTHER)
    expect(chip(friend)).not_to_contain_text("Minimax")
    friend.keyboard.type("c")
    expect(chip(friend)).to_contain_text("Minimax")


def test_a_links_seed_and_trials_are_not_the_next_searchs(visit):
    page = visit("#/cover?game=original&trials=300000&seed=1&jobs=1&start=1")
    page.wait_for_selector("[data-ended=true]")
    chip(page).click()
    unfold(page, "Words and letters")
    page.get_by_label("Fewest letters").fill("20")
    page.get_by_label("Look for").select_option("bits")
    expect(page.get_by_label("Fewest letters")).to_have_value("20")
    expect(page.get_by_text("Time, seed and workers")).to_have_text(
        "Time, seed and workers: 1 worker"
    )
    assert "trials" not in page.evaluate("Object.values(localStorage).join()")


def test_a_link_to_a_stopped_exact_search_leaves_no_cap_behind(visit):
    page = visit("#/cover?game=original&size=2&method=exact&limit=3&jobs=1&start=1")
    expect(page.get_by_test_id("cover-result")).to_have_count(3)
    with settings(page):
        unfold(page, "Words and letters")
        page.get_by_label("Words to include").fill("fjord")
    expect(chip(page)).not_to_contain_text("keeps")
    page.get_by_text("Five words, 25 letters").click()
    expect(page.get_by_test_id("cover-result").first).to_contain_text("FJORD")
    expect(chip(page)).to_contain_text("FJORD", ignore_case=True)


def test_a_language_that_does_not_exist_blanks_no_view(visit, site):
    saved = """if (location.host) localStorage[`wordsieve:${location.pathname}:game`] =
      JSON.stringify({version: 1, value: {undo: [], play: {
        choice: {game: "nyt", language: "constructor"}, rows: [], reject: [], opening: []}}})"""
    page = visit("#/cover?language=constructor", script=saved)
    expect(page.get_by_text("This link is mangled. “language” must be")).to_be_visible()
    expect(page.get_by_test_id("cover-start")).to_be_visible()
    go_to(page, "Solve")
    expect(page.get_by_text("This link is mangled")).to_be_hidden()
    expect(board(page)).to_have_count(1)
    press(page, "Open the settings")
    expect(page.get_by_label("Letter rules")).to_have_attribute("aria-invalid", "true")
