"""Trees in the page, and the other meanings of "best" in Openers."""

import pytest
from playwright.sync_api import expect

from pysolver import benchmark, load_game, rank, tree
from tests.browser.site import downloaded, press

pytestmark = pytest.mark.warm
GAME = "game=original&first=w"


def test_a_tree_is_drawn_saved_and_checked(visit):
    game = load_game("original", first="w")
    made, page = tree(game, "whale"), visit(f"#/tree?{GAME}&opener=whale")
    expect(page.get_by_test_id("tree")).to_have_attribute("data-total", str(made.total))
    branch = page.get_by_test_id("reply").first
    branch.locator("summary").click()
    marks = branch.get_attribute("data-marks")
    onward = {path[1].marks[0] for path in made.paths if path[0].marks == (marks,)}
    expect(branch.get_by_test_id("reply")).to_have_count(len(onward))
    assert downloaded(page, "Selby's format") == made.text("selby")

    poor = tree(game, "wooer", strategy="positional", familiar=True)
    file = {"name": "<b>.json", "mimeType": "text/plain", "buffer": poor.text("json").encode()}
    page.get_by_test_id("tree-input").set_input_files(file)
    checked = page.get_by_test_id("checked")
    expect(checked).to_contain_text("<b>.json · Original Wordle")
    expect(page.get_by_test_id("shortfall").first).to_contain_text("WOOER loses")
    assert poor.total > benchmark(game).total

    press(page, "Paste a tree")
    page.get_by_role("dialog").get_by_role("textbox").fill("whale,wacky\nwheat,wafer")
    press(page, "Check it")
    expect(checked).to_contain_text("Line 2: WHEAT is played where line 1 plays WHALE first.")


def test_a_tree_that_plays_for_early_wins_is_checked_by_the_games_own_limit(visit):
    page = visit(f"#/tree?{GAME}&opener=whale&wins-within=2")
    page.get_by_test_id("tree").wait_for()
    saved = downloaded(page, "Paths")
    press(page, "Paste a tree")
    page.get_by_role("dialog").get_by_role("textbox").fill(saved)
    press(page, "Check it")
    expect(page.get_by_test_id("checked")).to_have_attribute("data-valid", "true")
    press(page, "Paste a tree")
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(saved)


def test_best_can_mean_most_wins_and_the_list_sorts(visit):
    game, page = load_game("original", first="w"), visit(f"#/openers?{GAME}")
    first = page.get_by_test_id("ranked-opener").first
    page.get_by_label("Best means").select_option("3")
    page.wait_for_selector("[data-stage=done] [data-testid=wins-within]")
    leader = rank(game, wins_within=3).openers[0]
    expect(first).to_have_attribute("data-word", leader.word)
    expect(page.get_by_test_id("wins-within")).to_contain_text(f"{int(100 * leader.wins)}.")
    press(page, "Sort by largest")
    tightest = rank(game, wins_within=3, sort="largest").openers[0]
    expect(first).to_have_attribute("data-word", tightest.word)
    assert "wins-within=3&sort=largest" in page.url
