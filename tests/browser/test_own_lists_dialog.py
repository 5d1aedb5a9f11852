import re

import pytest
from playwright.sync_api import expect

from tests.browser.site import another_tab, chip, downloaded, manage_lists, press, suggestions

pytestmark = pytest.mark.warm


def read_words(page, words):
    page.get_by_role("textbox", name="Possible answers").fill(words)
    press(page, "Read the list")


def save_words(page, name, words):
    manage_lists(page)
    read_words(page, words)
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_role("button", name="Save and use").dblclick()
    page.get_by_role("dialog", name="Your word lists").wait_for(state="detached")


def test_an_own_list_is_previewed_saved_exported_and_deleted(visit):
    page = visit()

    def read(name, content):
        page.get_by_label("Possible answers: choose a file").set_input_files(
            {"name": name, "mimeType": "text/plain", "buffer": content}
        )
        page.get_by_role("button", name="Read the list").click()

    manage_lists(page)
    page.get_by_role("dialog").get_by_label("Letter rules").select_option("he")
    read("<i>mine.csv", "word;count\nלבנים;2,5\nמוגדר;1\nאב-גד;3\n".encode("utf-16"))
    expect(page.get_by_test_id("import-preview")).to_contain_text("Skipped 1 entry")
    page.get_by_role("button", name="Save and use").click()
    expect(page.get_by_test_id("suggestion")).to_have_count(2)
    page.reload()
    assert suggestions(page) == ["לבנים", "מוגדר"]
    page.get_by_test_id("suggestion").first.click()
    tiles = page.locator(".active .tile")
    assert tiles.first.bounding_box()["x"] > tiles.last.bounding_box()["x"]

    manage_lists(page)
    read("image.png", bytes(range(256)))
    expect(page.get_by_role("alert")).to_contain_text("binary")
    expect(page.get_by_role("list", name="Saved lists")).to_contain_text("<i>mine")
    assert downloaded(page, "Export") == "word\tfrequency\nלבנים\t2.5\nמוגדר\t1\n"
    page.get_by_role("button", name="Delete", exact=True).click()
    page.get_by_role("button", name="Really delete").click()
    expect(page.get_by_role("list", name="Saved lists")).to_be_hidden()


def test_a_list_has_its_own_name_and_is_saved_once(visit):
    page = visit()
    save_words(page, "Cats", "cat cot cut")
    manage_lists(page)
    lists = page.get_by_role("list", name="Saved lists").get_by_role("listitem")
    expect(lists).to_have_count(1)
    read_words(page, "cat cot cut")
    expect(page.get_by_text("saved this list already, as “Cats”")).to_be_visible()

    page.keyboard.press("Escape")
    expect(page.locator("dialog[aria-label='Your word lists']")).to_have_count(0)
    manage_lists(page)
    expect(page.get_by_role("textbox", name="Possible answers")).to_have_value("cat cot cut")

    read_words(page, "dog dig")
    page.get_by_label("Name", exact=True).fill("cats")
    press(page, "Save and use")
    expect(page.get_by_role("alert")).to_have_text("There is already a list called “cats”.")
    press(page, "Rename")
    expect(page.get_by_label("New name")).to_be_focused()
    page.get_by_label("New name").fill("Felines")
    page.keyboard.press("Enter")
    expect(lists).to_contain_text("Felines")
    press(page, "Save and use")
    page.get_by_role("dialog", name="Your word lists").wait_for(state="detached")
    page.reload()
    chip(page).click()
    expect(page.locator("optgroup[label='Your lists'] option")).to_contain_text(["Felines", "cats"])


def test_deleting_a_list_takes_it_out_of_use_everywhere_and_can_be_undone(visit, site):
    page = visit()
    save_words(page, "Cats", "cat cot cut")
    own = re.search(r"own-\w+", page.url)[0]
    other = another_tab(page, f"{site.url}#/solve?game={own}&row=cat:G-G")  # with no length
    page.bring_to_front()
    assert sorted(suggestions(other)) == ["cot", "cut"]

    manage_lists(page)
    page.get_by_role("button", name="Delete", exact=True).dblclick()
    press(page, "Really delete")
    expect(other.get_by_role("alert")).to_contain_text("not saved on this device")
    expect(other.get_by_test_id("suggestion")).to_have_count(0)
    expect(page.get_by_label("Game", exact=True)).to_have_value("nyt")

    page.reload()
    manage_lists(page)
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    assert sorted(suggestions(other)) == ["cot", "cut"]


def test_the_preview_offers_other_columns_and_lists(visit):
    page = visit()
    manage_lists(page)
    source, preview = (
        page.get_by_role("textbox", name="Possible answers"),
        page.get_by_test_id("import-preview"),
    )
    source.fill("Spanish,English,count\nperro,hound,3\ngatos,kitty,9")
    press(page, "Read the list")
    expect(preview).to_contain_text("from column 1 (“Spanish”)")
    page.get_by_label("Column of words").select_option(index=1)
    expect(preview).to_contain_text("hound, kitty")
    page.get_by_label("Column of frequencies").select_option("none")
    expect(preview).to_contain_text("No column is read as frequencies")

    source.fill("const A = ['crane', 'slate'];\nconst B = ['aahed'];")
    press(page, "Read the list")
    expect(page.get_by_role("alert")).to_contain_text("several lists")
    page.get_by_label("List of possible answers").select_option(label="A: crane, slate")
    page.get_by_label("List of more accepted words").select_option(label="B: aahed")
    expect(preview).to_contain_text("2 answers, 3 accepted words in all")
