"""What visitors stored with the release, its links and its embed messages keep working."""

from playwright.sync_api import expect

from tests.browser.site import (
    board,
    chip,
    downloaded,
    go_to,
    manage_lists,
    press,
    settings,
    suggestions,
    wait_for_python,
)
from tests.release import visitors
from tests.release.outline import recorded, without_additions


def test_links(visit, site):
    page = visit()
    for link, released in recorded("links").items():
        page.goto(site.url + link)
        page.wait_for_function("new Promise(requestAnimationFrame)")
        assert without_additions(visitors.shown_by(page, link), released) == released
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_embed_messages(host, site):
    page = host(f'<iframe src="{site.url}"></iframe>')
    wait_for_python(page.frames[1])
    for message, released in zip(visitors.MESSAGES, recorded("replies").values(), strict=True):
        assert without_additions(visitors.replies_to(page, message), released) == released


def test_everything_stored_opens_whole(visit, site):
    page = visit("licences.txt")
    page.evaluate(visitors.RESTORE, [f"wordsieve:{site.prefix}", recorded("stored")])
    page.goto(site.url)
    assert sorted(suggestions(page)) == ["cat", "cit"]
    expect(page.locator(".line:not(.unused)")).to_have_text(["CUT", "CA"])
    expect(chip(page)).to_contain_text("Hard")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("html")).to_have_attribute("data-contrast", "true")
    with settings(page):
        page.get_by_text("Strategy: Entropy").click()
        expect(page.get_by_label("Bonus for a green")).to_have_value("0.5")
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
    page.get_by_text("seen since (2)").click()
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
