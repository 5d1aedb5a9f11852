import csv
from collections import Counter

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from pysolver import load_game, review
from pysolver.cli import main
from tests.browser.site import (
    PHONE,
    board,
    choose,
    copied_link,
    downloaded,
    paste,
    press,
    wait_for_rows,
)

pytestmark = pytest.mark.warm
FINAL = "[data-testid=review-summary][data-final=true]"
# SALET, then CIGAR.
SHARED = "#/review?game=original&v=2&spoiler=WyJzYWxldDotWS0tLVxuY2lnYXI6R0dHR0ciLCIiXQ"


def test_a_review_and_its_share_link(visit, site):
    page = visit("#/review?game=original")
    paste(page, "Wordle 1 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩")
    expect(page.get_by_role("button", name="Review", exact=True)).to_be_disabled()
    page.keyboard.type("sslet\n")
    page.get_by_label("Edit row 1").click()
    for _ in range(4):
        page.keyboard.press("Backspace")
    page.keyboard.type("alet\ncigar\n")  # a corrected word keeps its colours
    reviewed = review(load_game("original"), ["salet", "cigar"])
    expect(page.locator(FINAL)).to_contain_text(reviewed.verdict + reviewed.summary)
    expect(page.get_by_test_id("review-turn")).to_contain_text([t.comment for t in reviewed.turns])
    assert copied_link(page) == site.url + SHARED
    press(page, "Share")
    press(page, "Copy as text")
    assert page.evaluate("navigator.clipboard.readText()").startswith(reviewed.share_text)
    with page.expect_download() as download:
        press(page, "Save the picture")
    colours = Counter(np.asarray(Image.open(download.value.path()).convert("RGB"))[300, :, 0])
    assert colours[0xF2] > 50  # the first row's yellow

    friend = visit(SHARED)
    expect(friend.get_by_text("Spoiler ahead")).to_be_visible()
    assert "cigar" not in friend.evaluate("document.body.outerHTML").lower()
    friend.get_by_role("button", name="Show the review").click()
    expect(friend.get_by_test_id("review-turn").last).to_contain_text("CIGAR")
    friend.goto(site.url + SHARED[:-6])
    expect(friend.get_by_text("cut off or damaged")).to_be_visible()


def test_a_game_typed_on_the_board(visit, site):
    page = visit("#/review?game=original", **PHONE)
    board(page).wait_for()
    page.keyboard.type("salet\nzzzzz\nstory")
    page.get_by_label("The answer").fill("shorts")
    press(page, "Review")
    expect(page.get_by_role("alert")).to_contain_text("has 6 letters")
    expect(board(page)).to_have_text(["SALET", "ZZZZZ", "STORY", ""])
    page.get_by_label("The answer").fill("short")
    page.keyboard.press("Enter")
    expect(page.locator(FINAL)).to_contain_text("Still in play")
    wait_for_rows(page, ["salet:G---G", "zzzzz:-----", "story:GYGG-"])
    expect(page.get_by_text("ZZZZZ is not in this game's list")).to_be_visible()
    choose(page, "Mode", "hard")
    page.wait_for_selector(FINAL)
    assert "hard=1" in page.url

    press(page, "Edit")
    page.get_by_label("Delete row 2").click()
    page.keyboard.type("short\n")
    press(page, "Review")
    expect(page.get_by_test_id("review-turn")).to_have_count(3)
    press(page, "Review another")
    expect(board(page)).to_have_text([""])
    page.go_back()
    expect(page.get_by_test_id("review-turn")).to_have_count(3)

    page.goto(site.url + "#/review?game=original&first=s")
    board(page).wait_for()
    page.keyboard.type("salet\nshort1122334455\n")  # only the winning row is coloured
    expect(page.get_by_test_id("review-turn")).to_have_count(2)

    # The first figures are estimates, which cannot be shared.
    page.goto(site.url + "#/review?game=nyt&row=fuzzy&row=mamma&row=crane&row=sport")
    share = "[data-testid=review-summary][data-final=false] button:disabled"
    page.wait_for_function("share => document.querySelector(share)", arg=share)


def test_the_lab_plays_the_same_games_as_the_command_line(visit, tmp_path):
    page = visit(
        "#/lab?game=wordlebot&hard=1&strategy=optimal&opener=&strategy=entropy&opener=adieu&sample=40&seed=5&start=1"
    )
    expect(page.locator("[data-testid=lab-outcome][data-ended=true]")).to_have_count(2)
    expect(page.get_by_text("Published optimum")).to_contain_text("11,627")
    figures = list(csv.DictReader(downloaded(page, "Export figures as CSV").splitlines()))
    for n, options in enumerate(["", "--strategy entropy --opener adieu"]):
        command = f"bench --game wordlebot --hard --sample 40 --seed 5 {options} --log"
        main([*command.split(), str(tmp_path / "log")])
        log = (tmp_path / "log").read_text()
        card = page.get_by_test_id("lab-outcome").nth(n)
        card.get_by_text("Decision tree").click()
        assert downloaded(page, "Export the games") == log
        assert int(figures[n]["guesses"]) == log.count(",") + 40
        card.get_by_text("Decision tree").click()
    hardest = max((line.split(",") for line in log.split()), key=len)
    card.get_by_role("button", name=hardest[-1].upper()).click()
    assert card.locator(".played .tiles").all_text_contents() == [word.upper() for word in hardest]
