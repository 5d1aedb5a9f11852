"""Other languages, a game's own tiles, reordered wins, and reviews of several boards."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import (
    PHONE,
    chip,
    choose_game,
    copied_link,
    go_to,
    manage_lists,
    paste,
    press,
    settings,
    suggestions,
    unfold,
    wait_for_rows,
)

pytestmark = pytest.mark.warm
IN_AUSTRIA = "Object.defineProperty(navigator, 'language', {value: 'de-AT'})"
FINAL = "[data-testid=review-summary][data-final=true]"


def open_tiles(page):
    return page.get_by_test_id("open-row").locator(".tile")


def test_a_first_visit_is_offered_the_games_of_the_browsers_language(visit):
    page = visit(script=IN_AUSTRIA)
    press(page, "Deutsch mit Ä, Ö, Ü")
    expect(chip(page)).to_contain_text("Deutsch")
    for key in "GRÖßE":
        press(page, key)
    expect(open_tiles(page)).to_have_text(list("GRÖßE"))
    choose_game(page, "nyt")
    expect(page.get_by_test_id("invitation")).to_be_hidden()
    page = visit(script=IN_AUSTRIA)
    for view in ("Review", "Openers", "Cover"):
        go_to(page, view)
        expect(page.get_by_role("button", name="Deutsch mit AE, OE, UE")).to_be_visible()
    chip(page).click()
    page.get_by_label("Find a game").fill("wördle")
    expect(page.locator(".game-search button").first).to_have_text("Deutsch")


def test_a_game_is_found_by_its_name_or_its_language(visit):
    page = visit()
    chip(page).click()
    field, found = page.get_by_label("Find a game"), page.locator(".game-search button")
    for text, names in (("lemot", ["Le Mot"]), ("FRENCH", ["Français", "Le Mot", "Sutom"])):
        field.fill(text)
        expect(found).to_have_text(names)
    field.fill("zzz")
    expect(page.get_by_text("No game is called that.")).to_be_visible()
    field.fill("palabra del dia")
    field.press("Enter")
    expect(page.get_by_label("Game", exact=True)).to_have_value("palabra")


def test_an_answer_that_the_list_lacks_can_be_added(visit):
    page = visit("#/solve?game=original&row=jazzy:GGGG-")
    field = page.get_by_label("A word that the list lacks")
    for word, refusal in (("jazz", "has 4 letters"), ("jizzo", "The 2nd letter must be A.")):
        field.fill(word)
        field.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(refusal)
    field.fill("Jazzo")
    press(page, "Add it")
    assert suggestions(page) == ["jazzo"]
    page.reload()
    assert suggestions(page) == ["jazzo"]
    page.keyboard.type("jazzo\n")
    expect(page.get_by_text("Solved in 2 guesses!")).to_be_visible()
    paste(page, "crane --Y-G")
    wait_for_rows(page, ["crane:--Y-G"])
    expect(chip(page)).not_to_contain_text("added")


def test_german_offers_to_spell_its_umlauts_out(visit):
    page = visit("#/solve?game=de&length=6")
    page.keyboard.type("zuegel11223344\n")
    press(page, "Read it as Deutsch (ohne Umlaute)")
    expect(chip(page)).to_contain_text("ohne Umlaute) · 6 letters")
    wait_for_rows(page, ["zuegel:GGGG--"])
    assert suggestions(page)
    press(page, "Undo that")
    expect(chip(page)).to_contain_text("Deutsch · 6 letters")
    wait_for_rows(page, ["zuegel:GGGG--"])
    # Words still fit here, but the list lacks the one that was played.
    page = visit("#/solve?game=de")
    page.keyboard.type("kaese\n")
    press(page, "Read it as Deutsch (ohne Umlaute)")
    expect(page.get_by_text("This is now a game of")).to_be_visible()
    page.keyboard.type("licht\n")
    expect(page.get_by_text("This is now a game of")).to_be_hidden()


def test_the_diary_has_the_accents_that_were_not_typed(visit, site):
    page = visit("#/solve?game=termo")
    page.keyboard.type("praca1122334455\n")
    wait_for_rows(page, ["praca:GGGGG"])
    page.goto(site.url + "#/diary")
    expect(page.get_by_test_id("diary-game")).to_contain_text("PRAÇA")


def test_an_import_offers_tiles_and_the_board_follows_them(visit):
    page = visit(**PHONE)

    def save(words, choice):
        manage_lists(page)
        page.get_by_role("textbox", name="Possible answers").fill(words)
        press(page, "Read the list")
        offer = page.get_by_test_id("tile-choices").get_by_role("button", name=choice)
        expect(offer).to_be_in_viewport()
        offer.click()
        expect(page.get_by_test_id("tile-choices")).to_be_hidden()
        press(page, "Save and use")
        press(page, "Done")

    save("bijna ijzer vrije wijze kaas boom huis vuur", "IJ as one tile: 8 words of length 4")
    page.get_by_test_id("suggestion").first.wait_for()
    page.keyboard.type("vrij")
    expect(open_tiles(page)).to_have_text(["V", "R", "IJ", ""])
    page.keyboard.press("Backspace")
    press(page, "IJ")
    page.keyboard.type("e\n")
    wait_for_rows(page, ["vrije:----"])

    save("한글 사람 학생", "jamo as tiles of their own: 2 words of length 6")
    page.get_by_test_id("suggestion").first.wait_for()
    press(page, "Use the phone's keyboard")
    devtools = page.context.new_cdp_session(page)
    for steps in ("ㅎ하학", "ㅅ새생"):
        for text in steps:
            composing = {"text": text, "selectionStart": 1, "selectionEnd": 1}
            devtools.send("Input.imeSetComposition", composing)
        page.keyboard.insert_text(steps[-1])
    expect(open_tiles(page)).to_have_text(list("ㅎㅏㄱㅅㅐㅇ"))

    page.evaluate("document.activeElement.blur()")
    save("กิน บิน ดิน", "marks as tiles of their own: 3 words of length 3")
    expect(page.get_by_role("button", name="◌ิ", exact=True)).to_be_visible()


def test_a_reordered_answer_wins_unless_a_link_says_otherwise(visit, site):
    game = "row=20%2B10%3D30&answer=10%2B20%3D30"
    page = visit(f"#/review?game=nerdle&no-reorder=1&{game}")
    wait_for_rows(page, ["20+10=30:YGGYGGGG"])
    expect(chip(page)).to_contain_text("only its own order wins")
    page.goto(f"{site.url}#/review?game=nerdle&{game}")
    wait_for_rows(page, ["20+10=30:GGGGGGGG"])
    go_to(page, "Solve")
    choose_game(page, "nerdle")
    assert "&reorder=1" in copied_link(page)
    paste(page, "12+35=47:GYGY-G-- 20+10=30:GGGGGGGG")
    press(page, "Review this game")
    page.wait_for_selector(FINAL)
    page.goto(page.url.split("#")[0] + "#/diary")
    expect(page.get_by_test_id("diary-game")).to_contain_text("2 guesses · skill")


def test_several_boards_are_reviewed_from_words_and_from_solve(visit):
    page = visit("#/review?game=dordle", **PHONE)
    rows = ["crane:--G-G,-----", "slate:GGGGG,-Y-Y-", "moult:,GGGGG"]
    page.get_by_test_id("open-row").first.wait_for()
    press(page, "Use the phone's keyboard")
    for word in ("crane", "slate", "moult"):
        for letter in word:  # as Android's keyboards do, with no key presses
            page.keyboard.insert_text(letter)
        page.keyboard.press("Enter")
    press(page, "Review")
    expect(page.get_by_role("alert")).to_contain_text("Give the answers")
    page.get_by_label("The 2 answers").fill("slate moult")
    press(page, "Review")
    page.wait_for_selector(FINAL)
    wait_for_rows(page, rows)
    expect(page.get_by_test_id("review-turn").first).to_contain_text("on all boards")
    expect(page.get_by_test_id("filing")).to_contain_text("In the diary")
    press(page, "Edit")
    expect(page.get_by_label("The 2 answers")).to_have_value("slate moult")

    linked = "&".join(f"row={row}" for row in rows[1:])
    page.goto(page.url.split("#")[0] + f"#/solve?game=dordle&{linked}")
    press(page, "Review this game")
    page.wait_for_selector(FINAL)
    wait_for_rows(page, rows[1:])
    press(page, "Edit")
    press(page, "Review")
    wait_for_rows(page, rows[1:])


@pytest.mark.parametrize("view", ["openers", "sheet"])
def test_nerdle_has_one_rule_in_the_ranking_and_the_sheet(visit, view):
    page = visit(f"#/{view}?game=nerdle&first=9")
    with settings(page):
        unfold(page, "Rules of this game")
        expect(page.get_by_label("another order")).to_be_checked()
