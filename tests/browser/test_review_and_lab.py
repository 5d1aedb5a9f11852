import csv

from playwright.sync_api import expect

from pysolver import load_game, review
from pysolver.cli import main
from tests.browser.site import downloaded

# A share link of version 1: SALET, then CIGAR.
SHARED = "#/review?game=original&v=1&spoiler=WyJzYWxldDotWS0tLVxuY2lnYXI6R0dHR0ciLCIiXQ"


def test_a_review_and_its_share_link(visit, site):
    page = visit("#/review?game=original")
    guesses = page.get_by_label("Your guesses")
    guesses.fill("Wordle 1 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩")
    page.get_by_role("button", name="Review", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("Add the word of rows 1, 2")
    guesses.fill(guesses.input_value() + "\nsalet cigar")
    page.get_by_role("button", name="Review", exact=True).click()
    page.wait_for_selector("[data-testid=review-summary][data-final=true]")
    page.get_by_role("button", name="Copy spoiler-free text").click()
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == review(load_game("original"), ["salet", "cigar"]).share_text
    )
    page.get_by_role("button", name="Copy link").click()
    assert page.evaluate("navigator.clipboard.readText()") == site.url + SHARED

    friend = visit(SHARED)
    expect(friend.get_by_text("Spoiler ahead")).to_be_visible()
    assert "cigar" not in friend.evaluate("document.body.outerHTML").lower()
    friend.get_by_role("button", name="Show the review").click()
    expect(friend.get_by_test_id("review-turn").last).to_contain_text("CIGAR")
    friend.goto(site.url + SHARED[:-6])
    expect(friend.get_by_text("cut off or damaged")).to_be_visible()


def test_the_lab_plays_the_same_games_as_the_command_line(visit, tmp_path):
    page = visit(
        "#/lab?game=wordlebot&hard=1&strategy=optimal&opener=&strategy=entropy&opener=adieu&sample=120&seed=5&start=1"
    )
    expect(page.locator("[data-testid=lab-outcome][data-ended=true]")).to_have_count(2)
    expect(page.get_by_text("Published optimum")).to_contain_text("11,627")
    figures = list(csv.DictReader(downloaded(page, "Export figures as CSV").splitlines()))
    for n, options in enumerate(["", "--strategy entropy --opener adieu"]):
        command = f"bench --game wordlebot --hard --sample 120 --seed 5 {options} --log"
        main([*command.split(), str(tmp_path / "log")])
        log = (tmp_path / "log").read_text()
        card = page.get_by_test_id("lab-outcome").nth(n)
        card.get_by_text("Decision tree").click()
        assert downloaded(page, "Export the games") == log
        assert int(figures[n]["guesses"]) == log.count(",") + 120
        card.get_by_text("Decision tree").click()
    hardest = max((line.split(",") for line in log.split()), key=len)
    card.get_by_role("button", name=hardest[-1].upper()).click()
    assert card.locator(".played .tiles").all_text_contents() == [word.upper() for word in hardest]
