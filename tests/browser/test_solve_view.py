import pytest
from playwright.sync_api import expect

from pysolver import load_game, play, score, suggest
from tests.browser.site import (
    PHONE,
    board,
    chip,
    choose,
    choose_game,
    downloaded,
    paste,
    press,
    settings,
    strike_out_best,
    suggestions,
    unfold,
)

pytestmark = pytest.mark.warm
PRESSES = {"-": 0, "Y": 1, "G": 2}


def presses_needed(tile, mark):
    now = next(
        m
        for m, name in zip("GY-", ("green", "yellow", ""), strict=True)
        if name in tile.get_attribute("class")
    )
    return (PRESSES[mark] - PRESSES[now]) % 3


def test_a_whole_game_by_keyboard_with_a_reload(visit):
    page = visit("#/solve?game=original")
    rows = play(load_game("original"), "humid").rows
    for turn, row in enumerate(rows):
        assert suggestions(page)[0] == row.guess
        page.keyboard.type(row.guess[:2])
        if turn == 1:
            page.reload()
            expect(board(page)).to_have_text([rows[0].guess.upper(), row.guess[:2].upper()])
        page.keyboard.type(row.guess[2:])
        for place, mark in enumerate(row.marks[0]):
            page.keyboard.type(
                str(place + 1) * presses_needed(page.locator(".active .tile").nth(place), mark)
            )
        page.keyboard.press("Enter")
    expect(page.get_by_text(f"Solved in {len(rows)} guesses")).to_be_visible()
    page.get_by_role("button", name="Review this game").click()
    page.wait_for_selector("[data-testid=review-summary][data-final=true]")
    expect(page.get_by_test_id("review-turn")).to_have_count(len(rows))


def test_a_whole_game_by_touch(visit):
    page = visit(**PHONE)
    expect(page.get_by_test_id("suggestion").first).to_be_in_viewport(ratio=1)
    for letter in "FUZZY":
        page.get_by_role("button", name=letter, exact=True).tap()
    word = "fuzzy"
    for _ in range(6):
        for place, mark in enumerate(score(word, "guano")):
            tile = page.locator(".active .tile").nth(place)
            for _ in range(presses_needed(tile, mark)):
                tile.tap()
        page.get_by_role("button", name="Enter").tap()
        if word == "guano":
            break
        word = suggestions(page)[0]
        page.get_by_test_id("suggestion").first.tap()
    page.get_by_text("It is in your diary").wait_for()
    page.get_by_role("button", name="Play again").tap()
    page.get_by_role("button", name="Use the phone's keyboard").tap()
    page.keyboard.insert_text("Cra")
    expect(board(page)).to_have_text(["CRA"])
    page.reload()
    chip(page).tap()
    page.get_by_text("Your past answers (1)").tap()
    page.get_by_label("Paste past answers").fill("1. SLATE, 2. xxxxx")
    page.get_by_role("button", name="Add", exact=True).tap()
    expect(page.get_by_text("Your past answers (2)")).to_be_visible()
    expect(page.get_by_label("Paste past answers")).to_have_value("xxxxx")


def test_editing_fixing_and_undoing(visit):
    page = visit("#/solve?game=original&row=crane:--Y-Y&row=petal%20%3Dbybyg")
    game = load_game("original")
    expect(page.locator(".line").nth(1)).to_have_text("PETAL")
    page.get_by_label("Row 2, tile 1").click()
    page.get_by_label("Row 1, tile 5").click()
    expect(page.get_by_role("alert")).to_contain_text(
        "Row 1 says the 5th letter is E. Row 2 says the 5th letter is L"
    )
    expect(board(page)).to_have_text(["CRANE", "PETAL", ""])
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Delete row 2").click()
    assert suggestions(page) == [s.word for s in suggest(game, "crane:--Y-Y").suggestions]

    best = suggestions(page)[0]
    strike_out_best(page)
    assert suggestions(page) == [
        s.word for s in suggest(game, "crane:--Y-Y", reject=best).suggestions
    ]
    press(page, "See all")
    expect(page.locator(".candidates li")).to_have_count(45)
    press(page, "Close")

    page.keyboard.type("zzzzz")
    expect(page.get_by_test_id("own-word")).to_contain_text("guesses to go")
    expect(page.get_by_text("ZZZZZ is not in this game's list")).to_be_visible()

    page.get_by_role("button", name="New game").click()
    page.keyboard.type("crane112233445")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Fix: make the E in CRANE grey").click()
    assert suggestions(page) == ["crank"]
    strike_out_best(page)
    expect(page.get_by_text("CRANK would fit, but you struck it out")).to_be_visible()
    page.get_by_role("button", name="Edit row 1").click()
    page.keyboard.press("Backspace")
    expect(board(page)).to_have_text(["CRAN"])


def test_pasted_share_text_takes_its_words_next(visit):
    page = visit("#/solve?game=original")
    paste(page, "Wordle 1,234 X/6*\n\n⬛⬛🟨⬛🟨")
    expect(chip(page)).to_contain_text("Hard")
    expect(page.get_by_text("Type the word that you played in row 1")).to_be_visible()
    page.keyboard.type("crane\n")
    press(page, "Show the best guess")
    hard = suggest(load_game("original", mode="hard"), "crane:--Y-Y")
    assert suggestions(page)[0] == hard.suggestions[0].word


def test_why_familiar_words_and_the_end_of_a_game(visit, site):
    page = visit("#/solve?game=original&row=salet:-Y---")
    game, rows = load_game("original"), ["salet:-Y---"]
    best = suggest(game, rows).suggestions[0]
    assert suggestions(page)[0] == best.word
    press(page, "Why?")
    reply = page.get_by_role("list", name="Colours").get_by_role("listitem").first
    word = reply.locator(".muted").text_content().split()[0].lower()
    after = suggest(game, [*rows, f"{best.word}:{score(best.word, word)}"])
    expect(reply.get_by_test_id("next-guess")).to_have_text(after.suggestions[0].word.upper())
    expect(page.get_by_test_id("ranked")).to_have_count(8)
    expect(page.get_by_role("link", name="Look it up")).to_have_attribute(
        "href", f"https://en.wiktionary.org/w/index.php?search={best.word}"
    )

    familiar = suggest(game, rows, familiar=True).suggestions[0]
    cost = familiar.expected_guesses - best.expected_guesses
    expect(page.get_by_test_id("familiar-cost")).to_contain_text(f"{cost:.2f} of a guess")
    page.get_by_label("Everyday words only").check()
    press(page, "Close")
    assert suggestions(page)[0] == familiar.word != best.word
    expect(chip(page)).to_contain_text("everyday words")
    assert "familiar=1" in page.url

    tried = "".join(f"&row={letter}ight:-GGGG" for letter in "flmnr")
    page.goto(f"{site.url}#/solve?game=original{tried}")
    suggestions(page)
    page.keyboard.type("crane")
    expect(page.get_by_test_id("own-word")).to_contain_text("The risk of losing is 100%")
    page.keyboard.press("Enter")
    press(page, "Review this game")
    expect(page.get_by_test_id("review-summary")).to_contain_text("got away")


def test_thinking_harder_searches_with_more_effort(visit):
    page = visit("#/solve?game=original&row=crane:--Y--&effort=0.1")
    suggestions(page)
    press(page, "Why?")
    press(page, "Think harder")
    page.wait_for_selector("[data-final=false]")
    harder = suggest(load_game("original"), "crane:--Y--", effort=0.5)
    assert suggestions(page) == [s.word for s in harder.suggestions]


def test_other_games(visit, site):
    page = visit("#/solve?game=dordle&row=crane:--Y-Y,G----")
    assert (
        suggestions(page)[0]
        == suggest(load_game("dordle"), "crane:--Y-Y,G----").suggestions[0].word
    )
    expect(page.locator(".boards .board").first).to_contain_text("46 words")
    choose_game(page, "ru")
    choose(page, "Letters", "6")
    page.get_by_role("button", name="Ж", exact=True).click()
    expect(board(page)).to_have_text(["Ж"])
    assert len(suggestions(page)[0]) == 6
    choose_game(page, "nerdle")
    page.keyboard.type("48-32=16\n")
    expect(page.get_by_role("alert")).to_contain_text("No word in this list fits")
    page.goto(site.url + "#/solve?game=original&strategy=clustered")
    expect(chip(page)).to_contain_text("Clustered")
    with settings(page):
        unfold(page, "Strategy: Clustered")
        page.get_by_text("The computed openers").click()
        assert len(downloaded(page, "Export the openers").split()) == 100

    page.goto(site.url + "#/solve?game=original&boards=2&hard=1")
    press(page, "Open the settings")
    page.get_by_label("Mode").select_option("normal")
    press(page, "Done")
    assert suggestions(page)

    page.goto(site.url + "#/solve?game=sutom")
    expect(page.get_by_text("Type the letter that the game gives you")).to_be_visible()
    page.keyboard.type("mma")
    expect(board(page)).to_have_text(["MA"])
    expect(page.get_by_label("Row 1, tile 1: M, red")).to_be_visible()
    assert {word[0] for word in suggestions(page)} == {"m"}
