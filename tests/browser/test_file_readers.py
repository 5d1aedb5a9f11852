"""The libraries that read a user's files: loaded on first use, offline, and in the single file."""

import datetime
import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.site import (
    DIST,
    OFFLINE_READY,
    PHONE,
    give_picture,
    manage_lists,
    paste,
    press,
    settings,
    suggestions,
    unfold,
    wait_for_rows,
)
from tests.unit.spreadsheets import ods, xlsx

SHEET = xlsx(words=[["word", "count"], ["crane", 3], ["slate", "#DIV/0!"], ["house", 9]])
TURKISH = "şeker\nçiçek\ngüneş\nkadın\n".encode("cp1254")


def a_file(content):
    return {"name": "mine", "mimeType": "application/octet-stream", "buffer": content}


def read_list(page, content):
    page.get_by_label("Possible answers: choose a file").set_input_files(a_file(content))
    press(page, "Read the list")
    return page.get_by_test_id("import-preview")


def read_both_lists(page):
    manage_lists(page)
    expect(read_list(page, SHEET)).to_contain_text("crane, slate, house")
    press(page, "Remove")
    preview = read_list(page, TURKISH)
    expect(preview).to_contain_text("Read as Windows-1254, with words such as “şeker”.")
    return preview


def test_the_preview_corrects_an_encoding_in_the_single_file(visit):
    page = visit((DIST / "offline.html").as_uri(), **PHONE)
    preview = read_both_lists(page)
    page.get_by_label("Encoding", exact=True).select_option("Windows-1252")
    expect(preview).to_contain_text("þeker, çiçek")
    page.get_by_label("Encoding", exact=True).select_option("UTF-8")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(
        "Line 1 is not in UTF-8"
    )
    page.get_by_label("Encoding", exact=True).select_option("Windows-1254")
    expect(preview).to_contain_text("şeker, çiçek")


def test_a_first_visit_does_without_them_and_a_second_keeps_them(visit, site):
    def readers_fetched():
        return [path for path in site.requests if "text-files" in path or "spreadsheets" in path]

    page = visit(service_workers="allow")
    suggestions(page)
    paste(page, "Wordle 1,000 2/6\ncrane ⬛⬛🟨⬛🟩")
    wait_for_rows(page, ["crane:--Y-G"])
    page.wait_for_selector(OFFLINE_READY)
    assert readers_fetched() == []

    page.reload()
    kept = """async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).filter(({url}) => /text-files|spreadsheets/.test(url)).length;
    }"""
    while page.evaluate(kept) < 2:
        page.wait_for_timeout(200)
    site.stop()
    page.reload()
    read_both_lists(page)


def test_a_spreadsheet_of_past_answers_and_a_huge_picture(visit):
    page = visit()
    day = datetime.date(2022, 5, 10)
    with settings(page) as dialog:
        unfold(page, "Your past answers")
        days = ods(days=[["Date", "Answer"], [day, "GECKO"], [day, "BUTCH"]])
        page.get_by_test_id("past-input").set_input_files(a_file(days))
        expect(dialog).to_contain_text("has two answers, GECKO and BUTCH")
        expect(dialog).to_contain_text("Your past answers (2)")

    Image.new("1", (9000, 9000)).save(file := io.BytesIO(), "PNG")
    give_picture(page, file.getvalue())
    expect(page.get_by_text("9,000 by 9,000 pixels")).to_be_visible()


def test_the_sites_past_answers_as_a_spreadsheet_saves_them(visit, site):
    saved = '\ufeff"Date","Word"\r\n"2025-09-28","GOOEY"\r\n2025-09-29,civil'
    site.overrides["past-answers.csv"] = saved.encode()
    with settings(visit()) as dialog:
        unfold(dialog, "Your past answers")
        expect(dialog).to_contain_text("This site adds 2 days with dates")
