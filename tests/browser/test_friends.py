"""Friends: from a chat to the table, and squares without words."""

import csv
import io

import pytest
from playwright.sync_api import expect

from pysolver import chat, load_game, review
from tests.browser.site import PHONE, diary_of, downloaded, go_to, press, upload
from tests.unit.chats import make_chat, share_text, zipped

pytestmark = pytest.mark.warm
CRANE = {"Ann": ["--G-G", "GG-G-", "GGGGG"], "<b>=Ben</b>": ["-----", "GGGGG"], "Cy": ["GGGG-"] * 6}
PASTED = "\n".join(f"{name}: A secret.\n{name}: {share_text(1564, r)}" for name, r in CRANE.items())


def standings(page):
    return page.get_by_test_id("standing").evaluate_all("rows => rows.map(r => r.dataset.player)")


def test_from_a_paste_in_review_to_who_was_lucky(visit):
    page = visit("#/review", **PHONE)
    press(page, "Paste")
    page.get_by_label("Guesses, rows").fill(PASTED)
    page.get_by_label("The text has 3 games").select_option("3")
    expect(page.get_by_test_id("paste-preview")).to_contain_text("6 rows")
    press(page, "Compare them all in Friends")
    expect(page.get_by_test_id("chat-preview")).to_contain_text("Sep 30, 2025: 3 results of Wordle")
    assert page.get_by_test_id("friend-grid").count() == 0
    page.get_by_label("Name for Cy").fill("Cyril")
    page.get_by_label("Which one is you?").select_option("Ann")
    press(page, "Keep the results")
    expect(page.get_by_test_id("standing")).to_have_count(3)
    assert standings(page) == ["<b>=Ben</b>", "Ann", "Cyril"]
    assert "secret" not in page.evaluate("JSON.stringify(localStorage) + location.href")

    day = page.get_by_test_id("friends-day")
    expect(day).not_to_contain_text("about")
    page.get_by_label("Today's answer").fill("cran")
    press(page, "Use it")
    expect(day).to_contain_text("has 4 letters")
    page.get_by_label("Today's answer").fill("CRANE")
    press(page, "Use it")
    due = review(load_game(), [f":{marks}" for marks in CRANE["<b>=Ben</b>"]], "crane")
    expect(day.locator("li[data-player^='<b>']")).to_contain_text(due.remark)
    expect(page.get_by_test_id("day-difficulty")).to_have_text(due.summary)

    page.get_by_role("button", name="Cyril").click()
    expect(page.get_by_test_id("head-to-head").get_by_role("row", name="Ann")).to_have_text(
        "Ann001"
    )
    press(page, "Close")
    press(page, "Share the table")
    rows = [*csv.DictReader(io.StringIO(downloaded(page, "CSV")))]
    assert [(row["player"], row["mean"]) for row in rows][1:] == [("Ann", "3"), ("Cyril", "7")]
    press(page, "Copy as text")
    assert "2. Ann +1.50" in (text := page.evaluate("navigator.clipboard.readText()"))
    assert "crane" not in text.lower()
    press(page, "Close")

    press(page, "Diary")
    assert diary_of(page) == ["2025-09-30 crane"]
    expect(page.get_by_test_id("diary-summary")).to_have_attribute("data-games", "1")
    page.get_by_test_id("diary-game").get_by_role("button").first.click()
    expect(page.get_by_test_id("squares-review")).to_contain_text("Well earned")
    press(page, "Add the words")
    page.keyboard.type("slate\ncrony\ncrane\n")
    page.get_by_test_id("review-summary").wait_for()
    press(page, "Diary")
    assert diary_of(page) == ["2025-09-30 crane"]


def test_an_export_and_a_longer_one_give_the_command_lines_table(visit):
    page, (messages, due) = visit("#/friends", today="2026-08-31"), make_chat(1)
    upload(page, "chat-input", zipped(messages[: len(messages) // 2]))
    press(page, "Keep the results")
    press(page, "Add results")
    upload(page, "chat-input", zipped(messages)[:-99])
    expect(page.get_by_role("alert")).to_contain_text("cut off")
    upload(page, "chat-input", zipped(messages))
    added = len(due) - len(chat(zipped(messages[: len(messages) // 2])).games)
    expect(page.get_by_test_id("chat-preview")).to_contain_text(f"New here: {added}.")
    press(page, "Keep the results")
    press(page, "Month")
    table = chat(zipped(messages)).players
    expect(page.get_by_test_id("standing").locator("td:nth-child(4)")).to_have_text(
        [f"{each.wins}/{each.games}" for each in table]
    )
    assert standings(page) == [each.player for each in table]
    press(page, "Names")
    press(page, "Delete this player")
    expect(page.get_by_test_id("standing")).to_have_count(len(table) - 1)
    page.get_by_role("button", name="Undo that").last.click()
    expect(page.get_by_test_id("standing")).to_have_count(len(table))


def test_one_friends_squares_are_reviewed_by_the_players_own_answer(visit):
    page = visit()
    page.get_by_test_id("keyboard").wait_for()
    page.keyboard.type("crane1122334455\n")
    go_to(page, "Review")
    press(page, "Paste")
    page.get_by_label("Guesses, rows").fill(share_text(1564, ["-Y---", "GGGGY", "GGGGG"]))
    press(page, "Use these rows")
    press(page, "A friend's squares")
    shown = page.get_by_test_id("squares-review")
    expect(shown).to_contain_text("Against CRANE, no accepted word gets the colours of row 2")
    expect(page.get_by_test_id("filing")).to_contain_text("a friend's game")
    page.reload()
    expect(shown).to_have_attribute("data-final", "true")
