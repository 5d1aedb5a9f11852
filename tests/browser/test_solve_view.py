from playwright.sync_api import expect

from pysolver import load_game, play, score, suggest
from tests.browser.site import PHONE, board, downloaded, suggestions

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
        page.get_by_test_id("suggestion").first.locator(".play").tap()
    page.get_by_role("button", name="Remember GUANO as a past answer").tap()
    page.get_by_role("button", name="Play again").tap()
    page.get_by_role("button", name="Use the phone's keyboard").tap()
    page.keyboard.insert_text("Cra")
    expect(board(page)).to_have_text(["CRA"])
    page.reload()
    page.get_by_text("Answers you have seen since (1)").tap()
    page.get_by_label("Paste past answers").fill("1. SLATE, 2. xxxxx")
    page.get_by_role("button", name="Add", exact=True).tap()
    expect(page.get_by_text("seen since (2)")).to_be_visible()
    expect(page.get_by_label("Paste past answers")).to_have_value("xxxxx")


def test_editing_fixing_and_undoing(visit):
    page = visit("#/solve?game=original&row=crane:--Y-Y&row=petal%20%3Dbybyg")
    game = load_game("original")
    expect(page.locator(".line").nth(1)).to_have_text("PETAL")
    page.get_by_label("Row 2, tile 1").click()
    page.get_by_label("Row 1, tile 5").click()
    expect(page.get_by_role("alert")).to_contain_text(
        "Row 1 says the 5th letter is E, but row 2 says it is L"
    )
    expect(board(page)).to_have_text(["CRANE", "PETAL", ""])
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Delete row 2").click()
    assert suggestions(page) == [s.word for s in suggest(game, "crane:--Y-Y").suggestions]

    best = suggestions(page)[0]
    page.get_by_label(f"How {best.upper()} splits").click()
    expect(page.get_by_role("list", name="Groups").get_by_role("listitem").first).to_be_visible()
    page.get_by_label(f"Strike out {best.upper()}").click()
    assert suggestions(page) == [
        s.word for s in suggest(game, "crane:--Y-Y", reject=best).suggestions
    ]
    page.get_by_text("All 46 possible answers").click()
    expect(page.locator(".candidates li")).to_have_count(46)

    page.keyboard.type("zzzzz")
    expect(page.get_by_test_id("own-word")).to_contain_text("guesses")
    expect(page.get_by_text("ZZZZZ is not in this game's list")).to_be_visible()

    page.get_by_role("button", name="New game").click()
    page.keyboard.type("crane112233445")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Fix: make the 5th letter of row 1, E, grey").click()
    assert suggestions(page) == ["crank"]
    page.get_by_role("button", name="Edit row 1").click()
    page.keyboard.press("Backspace")
    expect(board(page)).to_have_text(["CRAN"])


def test_pasted_share_text_takes_its_words_next_and_hints_go_step_by_step(visit):
    page = visit("#/solve?game=original")
    page.get_by_label("Hints instead of spoilers").check()
    page.get_by_role("button", name="Paste rows").click()
    page.get_by_label("Rows, or a game's share text").fill("Wordle 1,234 X/6*\n\n⬛⬛🟨⬛🟨")
    page.get_by_role("button", name="Use these rows").click()
    expect(page.get_by_label("Mode")).to_have_value("hard")
    expect(page.get_by_text("Type the word that you played in row 1")).to_be_visible()
    page.get_by_label("Mode").focus()
    page.keyboard.type("urane")  # U must not choose "Ultra hard"
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type("crane\n")
    expect(page.get_by_test_id("suggestion")).to_have_count(0)
    page.get_by_role("button", name="how many words remain").click()
    expect(page.get_by_role("heading", name="46 words left")).to_be_visible()
    page.get_by_role("button", name="useful letter").click()
    expect(page.get_by_text("Try a word with")).to_be_visible()
    page.get_by_role("button", name="best word").click()
    assert (
        suggestions(page)[0]
        == suggest(load_game("original", mode="hard"), "crane:--Y-Y").suggestions[0].word
    )


def test_thinking_harder_searches_with_more_effort(visit):
    page = visit("#/solve?game=nyt&row=crane:--Y-Y")
    suggestions(page)
    page.get_by_role("button", name="Think harder").click()
    page.wait_for_selector("[data-final=false]")
    harder = suggest(load_game(), "crane:--Y-Y", effort=5)
    assert suggestions(page) == [s.word for s in harder.suggestions]


def test_other_games(visit, site):
    page = visit("#/solve?game=dordle&row=crane:--Y-Y,G----")
    assert (
        suggestions(page)[0]
        == suggest(load_game("dordle"), "crane:--Y-Y,G----").suggestions[0].word
    )
    expect(page.locator(".boards .board").first).to_contain_text("46 words")
    assert not any("lists-ru-6" in path for path in site.requests)
    page.get_by_label("Game", exact=False).first.select_option("ru")
    page.get_by_label("Letters").select_option("6")
    page.get_by_role("button", name="Ж", exact=True).click()
    expect(board(page)).to_have_text(["Ж"])
    assert len(suggestions(page)[0]) == 6
    page.get_by_label("Game", exact=False).first.select_option("nerdle")
    page.keyboard.type("48-32=16\n")
    expect(page.get_by_role("alert")).to_contain_text("No word in this list fits")
    page.goto(site.url + "#/solve?game=original&strategy=clustered")
    page.get_by_text("Strategy: Clustered").click()
    page.get_by_text("The computed openers").click()
    assert len(downloaded(page, "Export the openers").split()) == 100
