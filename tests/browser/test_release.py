"""What visitors stored with each release, its links and its embed messages keep working."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.site import (
    board,
    chip,
    choose_game,
    downloaded,
    go_to,
    manage_lists,
    press,
    settings,
    suggestions,
    unfold,
    wait_for_python,
    wait_for_rows,
)
from tests.release import first, second, visitors
from tests.release.outline import recorded, without_additions

pytestmark = pytest.mark.warm
NOTE_REVIEWS = """const send = MessagePort.prototype.postMessage;
MessagePort.prototype.postMessage = function (message, ...rest) {
  if (/job\\W+review/.test(JSON.stringify(message))) self.lastReview = JSON.stringify(message);
  return send.call(this, message, ...rest);
}"""


def test_links(visit, site):
    page = visit(today=visitors.TODAY, script=NOTE_REVIEWS)
    rivals = []
    for link, released in (recorded(first, "links") | recorded(second, "links")).items():
        shown = visitors.shown_by(page, site, link)
        if link.startswith("#/review?game=nyt"):
            # The release's luck showed the link's past answers. Now it ignores them.
            shown, released = shown[:-1], released[:-1]
            rivals.append(re.findall("chuck|couch", page.evaluate("lastReview")))
        assert without_additions(shown, released) == released, link
    assert rivals == [[], ["chuck", "couch"], ["chuck"]]
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_embed_messages(host, site):
    page = host(f'<iframe src="{site.url}"></iframe>', today=visitors.TODAY)
    wait_for_python(page.frames[1])
    for release in (first, second):
        replies = recorded(release, "replies").values()
        for message, released in zip(release.MESSAGES, replies, strict=True):
            assert without_additions(visitors.replies_to(page, message), released) == released


def test_all_that_the_first_release_stored_opens_whole(visit, site):
    page = visit("licences.txt")
    page.evaluate(visitors.RESTORE, [f"wordsieve:{site.prefix}", recorded(first, "stored")])
    page.goto(site.url)
    assert sorted(suggestions(page)) == ["cat", "cit"]
    expect(page.locator(".line:not(.unused)")).to_have_text(["CUT", "CA"])
    expect(chip(page)).to_contain_text("Hard")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("html")).to_have_attribute("data-contrast", "true")
    with settings(page):
        page.get_by_text("Strategy: Entropy").click()
        expect(page.get_by_label("Green bonus")).to_have_value("0.5")
        expect(page.get_by_label("Allow COT again")).to_be_visible()
    for _ in range(2):
        expect(chip(page)).to_contain_text("1 struck out")
        press(page, "Undo")
    expect(chip(page)).not_to_contain_text("struck out")

    manage_lists(page)
    expect(page.get_by_role("list", name="Saved lists")).to_contain_text("Cats")
    assert downloaded(page, "Export") == (
        "word\tfrequency\ncat\t9\ncot\t5\ncut\t3\ncit\t2\nhorse\t1\n"
    )
    page.keyboard.press("Escape")
    page.get_by_role("combobox").first.select_option("nyt")
    page.get_by_text("Your past answers (2)").click()
    expect(page.get_by_label("Forget skort")).to_be_visible()
    press(page, "Done")

    go_to(page, "Review")
    expect(board(page)).to_have_text(["SALET", ""])
    expect(page.get_by_label("The answer")).to_have_value("cigar")
    expect(chip(page)).to_contain_text("Hard")

    forms = {
        "Cover": {"Words in a set": "3", "Words to include": "crane", "Seed": "7", "Workers": "1"},
        "Openers": {"Openers 1": "adieu", "Strategy 1": "minimax", "Seed of the sample": "2"},
    }
    for view, fields in forms.items():
        page.get_by_role("link", name=view, exact=True).click()
        if view == "Openers":
            press(page, "Compare")
        if view == "Cover":
            expect(chip(page)).to_contain_text("3 words")
            expect(chip(page)).not_to_contain_text("polite")
            chip(page).click()
        expect(page.get_by_label(next(iter(fields)))).to_be_visible()
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        for label, value in fields.items():
            expect(page.get_by_label(label)).to_have_value(value)
        page.keyboard.press("Escape")

    page.goto(site.url + "example.html")
    expect(page.frame_locator("#solver iframe").get_by_text("46 words fit")).to_be_visible()


def expect_any_order_to_win(page, wins):
    with settings(page):
        unfold(page, "Rules of this game")
        expect(page.get_by_label("another order")).to_be_checked(checked=wins)


def expect_the_second_releases_diary(page, site):
    """Each game, with the figures that it was kept with."""
    visitors.follow(page, site, "#/diary")
    expect(page.get_by_label("Whose games")).to_be_visible()
    games = recorded(second, "export")["documents"]["diary"]["value"]
    assert len(games) == 7
    for game in games:
        visitors.follow(page, site, f"#/diary?whose={game['source']}&game={game['choice']['game']}")
        figures = "skill {skill} · luck {luck}".format(**game["figures"])
        dated = f"[data-date='{game['date']}'][data-answer='{game['answer']}']"
        expect(page.locator(dated).filter(has_text=figures)).to_be_visible()
    for ending, marks, wins in (("Not finished", "YGGYGGGG", False), ("3 guesses", "G" * 8, True)):
        visitors.follow(page, site, "#/diary?whose=mine&game=nerdle")
        page.locator("[data-answer='10+20=30']").get_by_text(ending).click()
        expect(page.get_by_test_id("board-row").last).to_have_attribute(
            "data-row", f"20+10=30:{marks}"
        )
        expect_any_order_to_win(page, wins)


def expect_the_second_releases_games(page, site):
    """Practice, and Solve with its settings and the games that it had left."""
    visitors.follow(page, site, "#/practice")
    expect(board(page)).to_have_text(["12+35=47", "20+"])
    page.keyboard.type("10=30\n")
    wait_for_rows(page, ["12+35=47:GYGY-G--", "20+10=30:YGGYGGGG"])
    with settings(page):
        expect(page.get_by_label("A coach rates each guess")).not_to_be_checked()

    go_to(page, "Solve")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(board(page)).to_have_text(["TARSE", "CLING", "CH"])
    expect(chip(page)).to_contain_text("Hard")
    expect(page.get_by_role("button", name="Hints", pressed=True)).to_be_visible()
    press(page, "Answers")
    with settings(page):
        expect(page.get_by_label("Everyday words only")).to_be_checked()
        unfold(page, "Your past answers")
        expect(page.get_by_label("Forget skort")).to_be_visible()
        listed = page.get_by_role("list", name="Past answers").get_by_role("listitem")
        expect(listed).to_contain_text(["SKORT", "JOIST", "CHUMP"])  # JOIST is the diary's
    choose_game(page, "nerdle")
    wait_for_rows(page, ["20+10=30:YGGYGGGG"])
    expect_any_order_to_win(page, False)
    choose_game(page, "Cats")
    wait_for_rows(page, ["cut:G-G"])
    manage_lists(page)
    assert downloaded(page, "Export") == "word\tfrequency\ncat\t9\ncot\t5\ncut\t3\n"
    page.keyboard.press("Escape")
    press(page, "Done")


def expect_the_second_releases_forms(page, site):
    visitors.follow(page, site, "#/cover")
    expect(chip(page)).to_contain_text("2 words")
    expect(page.get_by_label("Score your own set")).to_have_value("soare clint")
    visitors.follow(page, site, "#/lab")
    expect(page.get_by_label("Strategy 1")).to_have_value("minimax")
    expect(page.get_by_label("Seed of the sample")).to_have_value("2")
    visitors.follow(page, site, "#/openers")
    expect(page.get_by_label("Your starting word")).to_have_value("vouch")


def test_all_that_the_second_release_stored_opens_whole(visit, site):
    page = visit("licences.txt", today=visitors.TODAY)
    page.evaluate(visitors.RESTORE, [f"wordsieve:{site.prefix}", recorded(second, "stored")])
    visitors.follow(page, site, "#/review")
    wait_for_rows(page, ["adieu:-----", "story:GYGG-"])
    visitors.follow(page, site, "#/cover")
    expect(page.get_by_test_id("cover-result")).to_have_count(3)
    visitors.follow(page, site, "#/lab")
    expect(page.locator("[data-testid=lab-outcome][data-ended=true]")).to_contain_text("VOUCH")
    expect_the_second_releases_forms(page, site)
    expect(page.locator("[data-testid=proof][data-proven=true]")).to_be_visible()
    expect_the_second_releases_diary(page, site)
    expect_the_second_releases_games(page, site)
    page.goto(site.url + "example.html")
    rows = page.frame_locator("#solver iframe").get_by_test_id("board-row")
    expect(rows).to_have_attribute("data-row", "crane:--Y-Y")


def test_the_second_releases_export_imports_whole(visit, site):
    page = visit("#/diary", today=visitors.TODAY)
    content = json.dumps(recorded(second, "export")).encode()
    file = {"name": "wordsieve.json", "mimeType": "application/json", "buffer": content}
    page.get_by_test_id("backup-input").set_input_files(file)
    # Three of the games were only on Solve's boards.
    expect(page.get_by_text("Added: 10 games and 1 word list")).to_be_visible()
    visitors.follow(page, site, "#/review")
    expect(page.get_by_label("The answer, if")).to_have_value("short")
    expect_the_second_releases_forms(page, site)
    expect_the_second_releases_diary(page, site)
    expect_the_second_releases_games(page, site)
