"""On a small phone, an action's effect is on the screen."""

from functools import partial

import pytest
from playwright.sync_api import expect

from pysolver import score
from tests.browser.site import PHONE, board, go_to, open_own_set, press, wait_for_rows
from tests.waiting import until

pytestmark = pytest.mark.warm
OCTORDLE = ["crane", "moist", "humid", "vivid", "pluck", "fjord", "other", "bloke"]
# Whether it is all on the screen, unclipped, with nothing over its top or its bottom.
IN_SIGHT = """element => {
  const {left, right, top, bottom} = element.getBoundingClientRect();
  const isOnTop = y => element.contains(document.elementFromPoint((left + right) / 2, y));
  return left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
}"""


def expect_in_sight(*locators):
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.98)
        until(partial(locator.evaluate, IN_SIGHT))  # a board scrolls a frame after it is resized


def expect_all_three(page):
    page.locator(".advice[data-final=true]").wait_for()
    ids = ("open-row", "suggestion", "keyboard")
    expect_in_sight(*(page.get_by_test_id(name).first for name in ids))


def play_five_rows(page):
    """Leaves many words at first, and then a few, which stand above the best word."""
    expect_all_three(page)
    for word in ("jazzy", "vivid", "queue", "crock", "blown"):
        for letter in word.upper():
            press(page, letter)
        expect_all_three(page)
        for place, mark in enumerate(score(word, "might")):
            for _ in range("-YG".index(mark)):
                page.locator(".active .tile").nth(place).tap()
        press(page, "Enter")
        expect_all_three(page)
    expect(page.get_by_test_id("remaining")).to_have_text("6 words fit")


def test_unknown_days_are_said_only_under_why_with_a_way_to_add_them(visit):
    page = visit("#/solve?game=nyt&row=crane:--Y-G", today="2026-12-01", **PHONE)
    expect_all_three(page)
    expect(page.get_by_test_id("history-note")).to_have_count(0)
    press(page, "Why?")
    press(page, "Add past answers")
    expect(page.get_by_test_id("history-note")).to_contain_text("427 past answers are not known")
    expect(page.get_by_label("Paste past answers")).to_be_in_viewport()


def test_the_open_row_the_best_word_and_the_keys(visit):
    page = visit("#/solve?game=original", **PHONE)
    play_five_rows(page)
    page.set_viewport_size({"width": 640, "height": 360})
    expect_all_three(page)
    page.set_viewport_size(PHONE["viewport"])

    page.locator(".boards").evaluate("boards => boards.scrollTop = 0")
    press(page, "S")
    expect_all_three(page)
    for row in range(5, 0, -1):
        page.get_by_label(f"Delete row {row}").press("Enter")
    press(page, "See all")
    last = page.locator(".candidates b").nth(119)
    word = last.text_content()
    last.tap()
    expect(board(page)).to_have_text([word])
    expect_all_three(page)


@pytest.mark.parametrize("attributes", ["", "compact"])
def test_the_same_in_an_embed(host, site, attributes):
    page = host(
        f"""<meta name="viewport" content="width=device-width"><script src="{site.url}embed.js">
        </script><word-sieve game="original" {attributes}></word-sieve>""",
        **PHONE,
    )
    play_five_rows(page.frame_locator("iframe"))
    assert page.evaluate("scrollY") == 0


def test_eight_boards(visit):
    def row(word):
        return f"{word}:{','.join(score(word, answer) for answer in OCTORDLE)}"

    words = ("salet", "crony", "jumpy", "bloke")
    page = visit(f"#/solve?game=octordle&row={'&row='.join(map(row, words))}", **PHONE)
    expect_all_three(page)
    expect(page.get_by_test_id("open-row")).to_have_count(7)
    expect(page.get_by_role("button", name="Solved: board 8 BLOKE")).to_be_attached()
    expect(page.get_by_role("button", name="C", exact=True)).to_have_attribute(
        "title",
        "Board 1: green, Board 2: grey, Board 3: grey, Board 4: grey, Board 5: yellow, "
        "Board 6: grey, Board 7: grey",
    )
    expect(page.locator(".sentence")).to_contain_text(">99.9% to solve a board")

    page.locator(".caption", has_text="Board 1").get_by_role("button", name="CRANE").tap()
    expect(page.locator(".board").first.locator(".active .green")).to_have_count(5)
    for number, answer in enumerate(OCTORDLE[:7]):
        expect(page.get_by_text(f"Colour board {number + 1},")).to_be_visible()
        asked = page.locator(".asked").get_by_test_id("open-row")
        expect_in_sight(asked, page.get_by_test_id("keyboard"))
        expect(asked.locator(".grey")).to_have_count(0)
        for place, mark in enumerate(score("crane", answer)):
            tile = asked.locator(".tile").nth(place)
            if not {"green", "yellow"} & set(tile.get_attribute("class").split()):
                for _ in range("-YG".index(mark)):
                    tile.tap()
        press(page, "Enter")
    wait_for_rows(page, [*map(row, words), row("crane").rpartition(",")[0] + ","])


def test_the_board_has_room_on_a_short_phone(visit):
    rows = "&row=jazzy:-----&row=vivid:-G---&row=queue:-----&row=crock:-----"
    page = visit(f"#/solve?game=nyt{rows}", **PHONE)
    page.set_viewport_size({"width": 375, "height": 553})
    expect_all_three(page)
    assert page.locator(".boards").bounding_box()["height"] >= 128


def test_covers_errors_and_its_hand_over(visit):
    page = visit("#/cover?game=original&min-letters=26", **PHONE)
    press(page, "Start")
    expect_in_sight(page.get_by_role("alert"))
    open_own_set(page, "soare clint")
    press(page, "Use as my opening in Solve")
    expect(board(page)).to_have_text(["SOARE"])
    expect_all_three(page)
    go_to(page, "Openers")
    expect_in_sight(page.get_by_role("heading", name="Rank your opener"))
