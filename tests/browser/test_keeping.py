"""The diary in real storage: odd games, two tabs, failed writes, and its full size."""

import json

import pytest
from playwright.sync_api import expect

from pysolver.limits import MAX_DIARY
from pysolver.words.days import date_of
from tests.browser.site import (
    another_tab,
    board,
    diary_of,
    downloaded,
    go_to,
    paste,
    press,
    settings,
    unfold,
    upload,
)

pytestmark = pytest.mark.warm
NO_ROOM = """() => {
  const refuse = () => { throw new DOMException("", "QuotaExceededError") };
  Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;
}"""
AS_IPHONE = "Object.defineProperty(navigator, 'userAgent', {value: 'Mozilla/5.0 (iPhone)'})"


def export_of(count, **more):
    rows = [{"guess": "", "marks": ["GGGGG"], "done": True}]
    common = {"kind": "played", "choice": {"game": "original"}, "rows": rows, "reject": []}
    records = (
        common | {"id": f"g{n}", "date": date_of(n % 1500), "answer": ""} | more
        for n in range(count)
    )
    games = [
        {"version": 1, "record": record | ({"player": f"P{n // 1500}"} if more else {})}
        for n, record in enumerate(records)
    ]
    whole = {"format": "wordsieve-backup", "version": 2, "documents": {}, "lists": []}
    return json.dumps(whole | {"games": games}).encode()


def test_a_game_with_impossible_rules_is_kept_and_can_be_mended(visit):
    page = visit("#/solve?game=original")
    paste(page, "salet:-Y---\ncigar:GGGGG")
    with settings(page):
        unfold(page, "Rules of this game")
        page.get_by_label("Guess limit").fill("0")
    page.reload()
    go_to(page, "Review")
    press(page, "Diary")
    page.get_by_test_id("diary-game").get_by_role("button").first.click()
    expect(page.get_by_role("alert")).to_contain_text("“Guess limit” must be from 1 to 99")
    with settings(page):
        unfold(page, "Rules of this game")
        page.get_by_label("Guess limit").fill("")
    press(page, "Diary")
    expect(page.get_by_test_id("diary-game")).to_contain_text(["2 guesses · skill"])


def test_two_tabs_that_write_at_the_same_moment_keep_both_games(visit, site):
    page = visit("#/solve?game=original")
    tabs = {"cigar": page, "mundo": another_tab(page, site.url + "#/solve?game=es")}
    moment = page.evaluate("Date.now()") + 1500
    enter = """moment => void setTimeout(() => {
      while (Date.now() < moment);
      document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
    })"""
    for word, tab in tabs.items():
        board(tab).wait_for()
        tab.keyboard.type(word)
    for tab in tabs.values():
        tab.evaluate(enter, moment)
    for tab in tabs.values():
        expect(tab.get_by_test_id("board-row")).to_have_count(1)
    later = another_tab(page, site.url)
    for game in ("original", "es"):
        later.goto(f"{site.url}#/diary?game={game}")
        expect(later.get_by_label("Game", exact=True)).to_have_value(game)
        expect(later.get_by_test_id("diary-game")).to_have_count(1)


def test_nothing_is_said_to_be_kept_when_the_write_fails(visit):
    page = visit("#/solve?game=original")
    board(page).wait_for()
    page.evaluate(NO_ROOM)
    paste(page, "salet:-Y---\ncigar:GGGGG")
    expect(page.get_by_text("Storage is full")).to_be_visible()
    expect(page.get_by_text("in your diary")).to_be_hidden()
    press(page, "Review this game")
    expect(page.get_by_test_id("filing")).to_contain_text("could not be saved")
    press(page, "Diary")
    upload(page, "screenshot-input", b"salet\nvicar")
    expect(page.get_by_test_id("screenshot-report")).to_contain_text("Added 0 of 1 file")
    upload(page, "backup-input", export_of(3))
    expect(page.get_by_text("Storage is full or blocked. Nothing was changed.")).to_be_visible()
    expect(page.get_by_test_id("diary-game")).to_contain_text(["not saved"])


def test_a_grown_diary_brings_a_reminder_unless_the_browser_has_promised(visit):
    script = "navigator.storage.persist = navigator.storage.persisted = async () => %s"
    for promised in ("true", "false"):
        page = visit("#/diary", script=f"{script % promised};{AS_IPHONE}")
        expect(page.get_by_text("export here first")).to_be_visible()
        upload(page, "backup-input", export_of(12))
        expect(page.get_by_test_id("diary-game")).to_have_count(12)
        expect(page.get_by_test_id("export-reminder")).to_have_count(int(promised == "false"))
    assert len(json.loads(downloaded(page, "Export now"))["games"]) == 12
    page.reload()
    assert len(diary_of(page)) == 12
    expect(page.get_by_test_id("export-reminder")).to_be_hidden()


@pytest.mark.slow
def test_a_full_diary_opens_and_refuses_one_more_game(visit):
    page = visit("#/diary")
    upload(page, "backup-input", export_of(MAX_DIARY, puzzle=1))
    expect(page.get_by_text(f"Added: {MAX_DIARY:,} games")).to_be_visible()
    page.reload()
    expect(page.get_by_text(f"{MAX_DIARY:,} games are only in this browser")).to_be_visible()
    expect(page.get_by_text("Show more (1,480 to go)")).to_be_visible()  # of one friend
    page.get_by_label("Whose games").select_option("mine")
    upload(page, "screenshot-input", b"salet\nvicar")
    report = page.get_by_test_id("screenshot-report")
    expect(report).to_contain_text("Added 0 of 1 file")
    expect(report).to_contain_text("The diary is full")
    go_to(page, "Solve")
    page.keyboard.type("crane\n")
    expect(page.get_by_text("This one is not kept")).to_be_visible()
