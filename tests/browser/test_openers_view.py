import csv
import io
import re

import pytest
from playwright.sync_api import expect

from pysolver import load_game, rank, sheet
from tests.browser.site import ASK, PHONE, downloaded, press

pytestmark = pytest.mark.warm
SMALL = {"game": "original", "first": "v"}  # 43 answers, and nothing precomputed


def listed(page):
    page.wait_for_selector("[data-stage=done]")
    return page.get_by_test_id("ranked-opener").evaluate_all(
        "all => all.map(li => li.dataset.word)"
    )


def table(text):
    return list(csv.DictReader(io.StringIO(text.lstrip("\ufeff"))))


def test_a_typed_word_gets_its_rank_and_the_list_exports(visit):
    game, page = load_game("original"), visit("#/openers?game=original", **PHONE)
    assert listed(page) == [opener.word for opener in rank(game).openers]
    card, field = page.get_by_test_id("opener-rank"), page.get_by_label("Your starting word")
    expect(page.get_by_test_id("opener")).to_contain_text("7,920 over all answers")
    expect(page.get_by_test_id("opener")).not_to_contain_text("best of all")
    field.fill("Crane")
    field.press("Enter")
    crane = rank(game, top=1, openers=["crane"]).openers[-1]
    for told in (f"CRANE: {crane.rank}th", f"{len(game.words()):,}", f"{crane.behind:.3f}"):
        expect(card).to_contain_text(told)
    expect(card).to_be_in_viewport()
    expect(
        page.get_by_role("img", name=f"CRANE needs {crane.expected_guesses:.2f}")
    ).to_be_attached()

    field.fill("crzne")
    field.press("Enter")
    expect(page.get_by_text("CRZNE is not in this game's list.")).to_be_visible()
    expect(field).to_have_value("crzne")
    press(page, "Answers")
    expect(page.get_by_test_id("ranked-opener").first).to_have_attribute("data-word", "crate")
    page.wait_for_selector("[data-stage=done]")
    rows = table(downloaded(page, "Export as CSV"))
    expected = rank(game, top=0, among="answers").openers
    assert [(row["word"], int(row["rank"])) for row in rows[:50]] == [
        (opener.word, opener.rank) for opener in expected[:50]
    ]
    assert (len(rows), rows[0]["estimated"], rows[-1]["estimated"]) == (2315, "false", "true")


def test_the_live_games_opener_has_one_figure_and_a_searched_one_is_kept_beside_it(visit):
    page = visit("#/openers?game=nyt&among=answers&opener=adieu", today="2026-12-01")
    *best, adieu = rank(load_game(), openers="adieu", among="answers").openers
    card, searched = page.get_by_test_id("opener-rank"), page.get_by_test_id("searched-figure")

    def expect_the_days_figures():
        assert listed(page) == [opener.word for opener in best]
        expect(card).to_have_attribute("data-expected", str(adieu.expected_guesses))
        expect(card).to_have_attribute("data-rank", str(adieu.rank))
        expect(card).to_contain_text(f"ADIEU: in the {adieu.rounded_rank}")

    expect_the_days_figures()
    expect(page.get_by_text("any accepted word may be the answer")).to_be_visible()
    press(page, "Check it with a full search")
    figure = searched.get_attribute("data-expected")
    assert float(figure) == pytest.approx(adieu.expected_guesses, abs=0.02)
    page.reload()
    expect_the_days_figures()
    expect(searched).to_have_attribute("data-expected", figure)


def test_the_list_explains_its_order(visit):
    page, best = visit("#/openers?game=english"), rank(load_game("english")).openers
    listed(page)
    quicker = [
        opener.word
        for place, opener in enumerate(best)
        if any(ahead.expected_guesses > opener.expected_guesses for ahead in best[:place])
    ]
    marked = page.get_by_test_id("ranked-opener").filter(has_text="riskier")
    assert quicker
    assert marked.evaluate_all("all => all.map(li => li.dataset.word)") == quicker


@pytest.mark.parametrize(
    ("contenders", "verdict"),
    [
        ("first=s&opener=stare&opener=slate&sample=25", "Too close to call"),
        ("first=s&opener=susus&opener=slate&sample=120", "SLATE takes the fewest guesses."),
        ("first=v&opener=voice&opener=voice", "VOICE and VOICE are level."),
    ],
)
def test_a_comparison_names_a_winner_only_beyond_its_margins(visit, contenders, verdict):
    page = visit(f"#/lab?game=original&strategy=entropy&{contenders}&start=1")
    expect(page.get_by_test_id("lab-verdict")).to_contain_text(verdict)


def test_a_live_ranking_and_its_proof_outlive_a_reload(visit):
    page = visit("#/openers?game=original&first=v")
    expected = rank(load_game(**SMALL), prove=True).openers
    assert listed(page) == [opener.word for opener in expected]
    press(page, "Prove the best of all")
    proof = page.get_by_test_id("proof")
    expect(proof).to_contain_text(f"Proven: {expected[0].word.upper()} is the best of all")
    page.reload()
    expect(proof).to_have_attribute("data-proven", "true")
    expect(page.get_by_test_id("opener")).to_contain_text("The best of all")


def test_a_stopped_proof_claims_nothing(visit):
    page = visit("#/openers?game=original")
    listed(page)
    press(page, "Prove the best of all")
    proof = page.get_by_test_id("proof")
    expect(proof).to_contain_text(re.compile(r"About \d+ (minutes|hours) left"))
    press(page, "Stop the proof")
    expect(proof).to_contain_text("has not proven which opener is the best of all")
    expect(page.get_by_test_id("opener")).not_to_contain_text("best of all")


def test_the_cheat_sheet_opens_further_prints_and_saves(visit):
    game = load_game("original", first="s")
    page = visit("#/openers?game=original&first=s&opener=salet")
    expect(page.get_by_test_id("opener-rank")).to_have_attribute("data-word", "salet")
    press(page, "Cheat sheet")
    expect(page.get_by_test_id("sheet")).to_have_attribute("data-final", "true")
    expected = [[reply.marks, reply.guess] for reply in sheet(game, "salet").replies]
    replies = page.get_by_test_id("reply")
    shown = replies.evaluate_all(
        "all => all.map(li => [li.dataset.marks, li.dataset.guess ?? null])"
    )
    assert shown == expected
    rows = table(downloaded(page, "Save as CSV"))
    assert [[row["marks"].lstrip("'"), row["guess"] or None] for row in rows] == expected

    # With as many lines as any sheet can have, it still fits two pages.
    fill = """list => {
      while (list.children.length < 300) list.append(list.firstChild.cloneNode(true));
    }"""
    page.locator(".branches").evaluate(fill)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2

    replies.nth(2).locator("summary").click()
    further = replies.nth(2).get_by_test_id("reply").first
    expect(further.get_by_role("img")).to_have_attribute("aria-label", re.compile(expected[2][1]))
    page.go_back()
    expect(page.get_by_test_id("opener-rank")).to_have_attribute("data-word", "salet")


def test_a_second_proof_leaves_the_first(visit):
    page = visit("#/sheet?game=original&first=s&opener=sicky")
    game = load_game("original", first="s")
    for word in ("sicky", "spuds"):
        page.get_by_label("Your starting word").fill(word)
        press(page, "Show")
        press(page, "Prove it")
        proven = f"{word.upper()} takes {sheet(game, word, prove=True).expected_guesses:.4f}"
        expect(page.get_by_test_id("proof")).to_contain_text(f"Proven: {proven}")
    page.reload()
    page.get_by_label("Your starting word").fill("sicky")
    press(page, "Show")
    expect(page.get_by_test_id("sheet")).to_have_attribute("data-final", "true")
    expect(page.get_by_role("button", name="Prove it")).to_be_hidden()


def test_solve_hands_over_its_game(visit):
    page = visit("#/solve?game=wordlebot")
    press(page, "Rank mine")
    assert listed(page)[:3] == ["tarse", "salet", "caret"]


def test_a_stopped_comparison_counts_the_same_fair_games(visit):
    page = visit(
        "#/lab?game=original&opener=crane&opener=slate&opener=crzne&strategy=entropy&start=1"
    )
    cards = page.get_by_test_id("lab-outcome")
    expect(cards.nth(2)).to_contain_text("CRZNE is not in this game's list")
    expect(cards.first).to_contain_text("±")
    press(page, "Stop")
    expect(cards.first).to_contain_text("drawn fairly")
    texts = cards.all_text_contents()
    assert len({re.search(r"Games(\d+) of 2,315", text)[1] for text in texts}) == 1
    assert all(re.search(r"Mean\d\.\d\d?\xa0±\xa00\.\d\d?Guesses", text) for text in texts)


def test_the_comparison_finds_answers_without_accents_and_names_its_files(visit):
    page = visit("#/lab?game=fr&strategy=positional&opener=&opener=terre&sample=30&start=1")
    expect(page.locator("[data-testid=lab-outcome][data-ended=true]")).to_have_count(2)
    names = set()
    for card in page.get_by_test_id("lab-outcome").all():
        card.get_by_text("Decision tree").click()
        with page.expect_download() as saved:
            card.get_by_role("button", name="Export the games").click()
        names.add(saved.value.suggested_filename)
    assert len(names) == 2
    answers = [line.split(",")[-1] for line in saved.value.path().read_text().split()]
    accented = next(word for word in answers if not word.isascii())
    card.get_by_label("Replay the game").fill(load_game("fr").wordlist.language.fold(accented))
    expect(card.locator(".played").get_by_role("img").last).to_contain_text(accented.upper())


def test_a_host_can_ask_for_a_ranking_and_a_sheet(host, site):
    page = host(f'<iframe src="{site.url}#/openers?game=original&first=v"></iframe>')
    page.frames[1].wait_for_selector("[data-stage=done]")
    game = load_game(**SMALL)

    def last_event(kind, **request):
        message = {"type": kind, "id": kind, "request": {"choice": SMALL, **request}}
        *_, event, end = page.evaluate(ASK, [message, 0])
        assert end["type"] == "end"
        return event["event"]

    best = rank(game).openers[0]
    assert last_event("rank", top=1)["openers"][0]["word"] == best.word
    figure = last_event("sheet", opener=best.word, jobs=2)["expected_guesses"]
    assert figure == pytest.approx(best.expected_guesses)
    made = last_event("tree", opener=best.word)
    text = "\n".join(",".join(row["guess"] for row in path) for path in made["paths"])
    checked = last_event("check", text=text, compare=False)
    assert (checked["valid"], checked["total"]) == (True, made["total"])
