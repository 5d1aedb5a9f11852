"""Getting a game in: pictures, share text and known letters."""

import pytest
from playwright.sync_api import expect

from pysolver.rules.notation import parse_row
from tests.browser.site import (
    PHONE,
    chip,
    choose_game,
    copied_link,
    drop_script,
    give_picture,
    go_to,
    paste,
    press,
    suggestions,
    wait_for_rows,
)
from tests.pictures.drawing import Look, draw
from tests.pictures.kinds import ROWS, case, wordle

pytestmark = pytest.mark.warm


@pytest.mark.cold
def test_pictures_in_solve(visit, site):
    page = visit("#/solve?game=nyt", **PHONE)
    page.get_by_test_id("keyboard").wait_for()
    page.keyboard.type("mound\n")
    suggestions(page)
    assert not [path for path in site.requests if "pictures" in path]
    give_picture(page, wordle(typed="br"))
    wait_for_rows(page, ROWS)
    expect(page.get_by_test_id("open-row")).to_have_text("BR")
    press(page, "Undo")
    wait_for_rows(page, ["mound:-----"])

    for content, message in (
        (wordle()[:40] + b"IEND", "cut off or damaged"),
        (b"\0\0\0\x18ftypheic" + bytes(50), "Take a screenshot of it"),
        (draw([], Look()), "no entered guesses"),
    ):
        page.evaluate(drop_script(content))
        expect(page.get_by_role("alert")).to_contain_text(message)
        wait_for_rows(page, ["mound:-----"])

    covered = draw([*map(parse_row, ["mould:-----", "crane:GGGG-"])], Look(toast=0.75))
    page.evaluate(drop_script(covered, "paste"))
    expect(page.get_by_text("Check row 1 against your game")).to_be_visible()
    expect(page.locator(".unsure")).to_have_count(1)
    press(page, "Looks right")
    expect(page.locator(".unsure")).to_have_count(0)

    quordle = case("quordle", 1)
    give_picture(page, quordle.content)
    page.get_by_role("button", name="Read it as Quordle").click()
    wait_for_rows(page, quordle.rows)
    expect(chip(page)).to_contain_text("Quordle")


def test_pictures_of_wordsieve_itself(visit, site):
    page = visit()
    page.emulate_media(color_scheme="dark")
    one = ["crane:-Y--Y", "tower:YY-GG"]
    four = ["crane:--Y-G,GGGGG,-----,YY---", "moist:-----,,-GGGG,--Y--"]
    for size, settings, game, rows in (
        ((1280, 800), {"theme": "dark"}, "original", one),
        ((390, 844), {"theme": "light"}, "original", one),
        ((390, 844), {"theme": "dark", "contrast": "true"}, "original", one),
        ((1280, 900), {"theme": "light", "contrast": "false"}, "quordle", four),
    ):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(f"{site.url}#/solve?game={game}&row={'&row='.join(rows)}")
        wait_for_rows(page, rows)
        suggestions(page)
        page.evaluate(
            "settings => Object.assign(document.documentElement.dataset, settings)", settings
        )
        page.keyboard.type("other")
        expect(page.locator(".waiting")).to_have_count(0)  # so that the picture is always the same
        picture = page.screenshot()
        press(page, "New game")
        wait_for_rows(page, [])
        give_picture(page, picture)
        wait_for_rows(page, rows)


def test_review_takes_a_picture_or_squares_and_then_words(visit):
    page = visit("#/review?game=original")
    paste(page, "Wordle 9 3/6*\n⬛⬛🟩⬛🟩\n🟩🟩⬛🟩⬛\n🟩🟩🟩🟩🟩")
    page.keyboard.type("slate\ncrony\ncrane\n")
    expect(page.get_by_test_id("review-turn")).to_have_count(3)
    wait_for_rows(page, ["slate:--G-G", "crony:GG-G-", "crane:GGGGG"])
    expect(chip(page)).to_contain_text("Hard")

    give_picture(page, wordle())
    wait_for_rows(page, ROWS)
    expect(page.get_by_test_id("review-turn")).to_have_count(2)
    expect(chip(page)).not_to_contain_text("Hard")

    press(page, "Review another")
    paste(page, "slate, crane")
    wait_for_rows(page, ["slate:--G-G", "crane:GGGGG"])

    go_to(page, "Solve")
    press(page, "Paste")
    page.get_by_label("Guesses, rows").fill("SLATE ⬜⬜🟦⬜🟦\nGRACE ⬜🟦🟦⬜🟦")
    page.get_by_label("Blue means the right place").check()
    wait_for_rows(page, [])
    press(page, "Use these rows")
    wait_for_rows(page, ROWS)


def test_known_letters_their_link_and_the_filter(visit):
    page = visit()
    choose_game(page, "original")
    press(page, "Known letters")
    page.get_by_label("Pattern").fill("___er")
    page.get_by_label("Lacks").fill("saie")
    expect(page.get_by_label("Pattern")).to_have_accessible_description(
        "These clues disagree. “Lacks” says the answer has no E. “Pattern” shows one E."
    )
    page.get_by_label("Lacks").fill("sai")
    page.get_by_label("Has, but not at").fill("t:1,3")
    expect(page.get_by_role("dialog")).to_contain_text("2 words fit")
    press(page, "Done")
    best, link = suggestions(page), copied_link(page)
    press(page, "See all")
    page.get_by_label("Filter the answers").fill("oth")
    expect(page.locator(".candidates b")).to_have_text(["OTHER"])
    press(page, "Close")

    press(page, "New game")
    expect(page.get_by_role("heading", name="A strong start")).to_be_visible()
    page.goto(link)
    expect(page.get_by_test_id("remaining")).to_have_text("2 words fit")
    assert suggestions(page) == best
