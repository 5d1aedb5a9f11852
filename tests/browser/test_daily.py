"""Dates and past answers, the diary, and practice."""

import json
import re

import pytest
from playwright.sync_api import expect

from pysolver import load_game, review, suggest
from pysolver.loading import chosen_game
from pysolver.words.game import GameChoice
from tests.browser.site import (
    PHONE,
    chip,
    diary_of,
    downloaded,
    go_to,
    manage_lists,
    paste,
    press,
    settings,
    suggestions,
    unfold,
    upload,
    wait_for_rows,
)
from tests.pictures.kinds import wordle

pytestmark = pytest.mark.warm
FINAL = "[data-testid=review-summary][data-final=true]"
CHUMP = "#/solve?game=nyt&row=tarse:-----&row=cling:G----"


def expect_best(page, **choice):
    best = suggest(chosen_game(GameChoice(**choice)), CHUMP.split("&row=")[1:]).suggestions[0]
    expect(page.get_by_test_id("suggestion").first).to_have_attribute("data-word", best.word)
    expect(page.locator(".sentence")).to_contain_text(f"{best.probability:.0%}")
    return best.word


def expect_unknown(page, days):
    press(page, "Why?")
    expect(page.get_by_test_id("history-note")).to_contain_text(
        f"{days} past answers are not known"
    )
    page.keyboard.press("Escape")


def test_the_sites_days_and_an_imported_list(visit, site):
    page = visit(CHUMP, today="2025-10-09")
    expect_unknown(page, 9)

    site.overrides["past-answers"] = b"date,word\n2025-09-30,geese\n2025-10-09,chuck\n"
    page.reload()
    expect_unknown(page, 8)
    assert expect_best(page, date="2025-10-09", past="2025-09-30.geese") == "chuck"
    site.overrides["past-answers"] = b"date,word\n2025-09-30,gee"
    page.reload()
    expect_unknown(page, 8)

    with settings(page) as sheet:
        unfold(page, "Your past answers")
        upload(page, "past-input", b"1/10/2025 chuck\n2/10/2025 joist")
        expect(sheet).to_contain_text("day or the month first")
        upload(page, "past-input", b"1.10.2025 chuck\n3.10.2025 joist")
        expect(sheet).to_contain_text("Read 2 days, Oct 1, 2025 to Oct 3, 2025. It skips 1 day")
        expect(page.get_by_test_id("history-note")).to_contain_text("6 past answers")
    past = "2025-09-30.geese.chuck_2025-10-03.joist"
    assert expect_best(page, date="2025-10-09", past=past) != "chuck"
    with settings(page):
        page.get_by_label("The day of the game").fill("2999-01-01")
        expect(page.get_by_text("Choose a day from Jun 19, 2021 to today")).to_be_visible()
    wait_for_rows(page, CHUMP.split("&row=")[1:])

    go_to(page, "Review")
    paste(page, "hoist:-GGGG\njoist:GGGGG")
    press(page, "It is that day's game")
    expect(page.get_by_test_id("filing")).to_contain_text("Oct 3, 2025")
    expect(page.get_by_test_id("review-turn").last).to_contain_text("Great")
    press(page, "Review another")
    paste(page, "Wordle 1,566 1/6\n🟩🟩🟩🟩🟩 humid")
    expect(page.get_by_test_id("filing")).to_contain_text("Oct 2, 2025")


def test_the_diary_and_its_export(visit, site):
    page = visit("#/diary", **PHONE)
    upload(page, "screenshot-input", wordle(), wordle(), b"no picture", name="Shot 2025-09-0")
    report = page.locator("[data-testid=screenshot-report][data-ended=true]")
    expect(report).to_contain_text("Added 1 of 3 files")
    expect(report).to_contain_text("It is here already")
    upload(page, "screenshot-input", b"adieu\nstory\nshort", name="Shot 2025-09-2")
    expect(page.get_by_test_id("diary-summary")).to_have_attribute(
        "data-games", re.compile("[1-9]")
    )
    expect(page.get_by_text("Being reviewed")).to_have_count(0)
    reviewed = review(load_game(date="2025-09-20"), ["adieu", "story", "short"])
    short = page.locator("[data-testid=diary-game][data-answer=short]")
    expect(short).to_contain_text(f"3 guesses · skill {reviewed.skill} · luck {reviewed.luck}")

    page.get_by_label("Edit SHORT").click()
    page.get_by_label("Played on").fill("2021-06-18")
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled()
    page.get_by_label("Played on").fill("2025-09-21")
    press(page, "Save")
    page.get_by_label("Delete SHORT").click()
    expect(short).to_have_count(0)
    press(page, "Undo that")
    expect(short).to_have_attribute("data-date", "2025-09-21")
    games = diary_of(page)

    go_to(page, "Solve")
    manage_lists(page)
    page.get_by_label("Possible answers: choose a file").set_input_files(
        {"name": "Birds.txt", "mimeType": "text/plain", "buffer": b"crane\nheron\nrobin"}
    )
    press(page, "Read the list")
    press(page, "Save and use")
    press(page, "Done")
    press(page, "More")
    exported = downloaded(page, "Export everything").encode()

    page = visit("#/diary")
    newer = json.dumps(json.loads(exported) | {"version": 3}).encode()
    upload(page, "backup-input", newer)
    expect(page.get_by_role("alert")).to_contain_text("newer Wordsieve")
    upload(page, "backup-input", exported)
    expect(page.get_by_text("Added: 2 games and 1 word list")).to_be_visible()
    assert diary_of(page) == games
    go_to(page, "Solve")
    expect(chip(page)).to_contain_text("Birds")
    assert set(suggestions(page)) == {"crane", "heron", "robin"}


def hidden_words(page):
    stored = page.evaluate("Object.entries(localStorage)")
    records = [json.loads(text)["value"] for key, text in stored if ":record/" in key]
    return max(records, key=lambda record: record["touched"])["answer"].split(",")


def test_practice_with_a_coach_and_a_challenge(visit, site):
    page = visit("#/practice?game=original", **PHONE)
    press(page, "Start")
    page.get_by_test_id("open-row").wait_for()
    (word,) = hidden_words(page)
    page.keyboard.type("zzzzz\n")
    expect(page.get_by_role("alert")).to_contain_text("ZZZZZ is not in this game's list")
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type("salet\n")
    expect(page.locator("[data-testid=coach][data-final=true]")).to_contain_text("Skill100")
    press(page, "Challenge a friend")
    page.get_by_role("button", name="Link copied").wait_for()
    link = page.evaluate("navigator.clipboard.readText()")
    assert word not in link.partition("challenge=")[2]
    page.reload()
    page.get_by_test_id("board-row").wait_for()
    page.keyboard.type(f"{word}\n")
    reviewed = review(load_game("original"), ["salet", word])
    expect(page.get_by_test_id("practice-end")).to_contain_text(reviewed.verdict + reviewed.summary)
    press(page, "See the review")
    expect(page.locator(FINAL)).to_contain_text("In the diary: practice")
    press(page, "Diary")
    expect(page.get_by_test_id("diary-game")).to_contain_text(word.upper())
    page.get_by_label("Whose games").select_option("mine")
    expect(page.get_by_text("No games yet")).to_be_visible()

    friend = visit(link)
    expect(friend.get_by_text("A friend challenges you")).to_be_visible()
    friend.keyboard.type("salet\n")
    wait_for_rows(friend, [f"salet:{reviewed.turns[0].marks}"])
    press(friend, "Give up")
    press(friend, "Show the answer")
    expect(friend.get_by_text(f"It was {word.upper()}")).to_be_visible()
    press(friend, "Diary")
    expect(friend.get_by_test_id("diary-game")).to_contain_text("Gave up")

    friend.goto(site.url + "#/practice?game=dordle")
    press(friend, "Start")
    friend.get_by_test_id("open-row").first.wait_for()
    for number, hidden in enumerate(hidden_words(friend), 1):
        friend.keyboard.type(f"{hidden}\n")
        expect(friend.get_by_test_id("board-row")).to_have_count(number)
    press(friend, "See the review")
    expect(friend.locator(FINAL)).to_contain_text("Solved in 2")
    expect(friend.get_by_test_id("review-turn")).to_have_count(2)


def test_a_file_that_is_not_read_for_sure_waits_to_be_checked(visit):
    page = visit("#/diary")
    upload(page, "screenshot-input", "Wordle 1,500 2/6\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩".encode())
    expect(page.get_by_test_id("screenshot-report")).to_contain_text("Added 0 of 1 file")
    assert diary_of(page) == []
    press(page, "Check it")
    expect(chip(page)).to_contain_text("Jul 28, 2025")
    expect(page.get_by_text("Type the word that you played in row 1")).to_be_visible()
    page.keyboard.type("slate\nlodge\n")
    wait_for_rows(page, ["slate:-Y--G", "lodge:GGGGG"])
