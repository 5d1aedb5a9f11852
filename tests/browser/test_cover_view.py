import csv
import json
from collections import Counter
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from pysolver import find_sets, load_game, quality, score
from tests.browser.site import (
    PHONE,
    chip,
    copied_link,
    exported_sets,
    next_frame,
    open_own_set,
    press,
    settings,
    shown_sets,
    unfold,
    wait_for_python,
)
from tests.waiting import until

pytestmark = pytest.mark.warm


def has_helper_at_work(page):
    asks = "self.pyodide?.runPython('import sys; \"numpy.random\" in sys.modules')"
    return page.workers[-1].evaluate(asks) and len(page.workers) > 1


def ended(page):
    return page.locator("[data-testid=cover-summary][data-ended=true]")


@pytest.mark.cold
def test_results_stream_in_and_the_link_reproduces_them(visit):
    page = visit("#/cover?game=original&seconds=600&jobs=2&limit=300")
    page.get_by_test_id("cover-start").click()
    expect(page.get_by_text("Jackpot").first).to_be_visible()
    expect(page.get_by_text("Show more (280 to go)")).to_be_visible()
    until(lambda: has_helper_at_work(page), pause=0.2)
    expect(page.get_by_test_id("cover-stop")).to_be_enabled()
    page.get_by_test_id("cover-stop").click()
    for told in ("25 of 26 letters", "Proven", "Stopped after", "Only the best 300 sets are kept"):
        expect(ended(page)).to_contain_text(told)
    shown = shown_sets(page)
    assert [letters for letters, _ in shown] == sorted(
        (len(set(words)) - 1 for _, words in shown), reverse=True
    )

    exported = json.loads(exported_sets(page, "JSON"))
    run = {name: exported["result"][name] for name in ("seed", "trials")}
    found = [e for e in find_sets(load_game("original"), limit=300, **run) if e.event == "found"]
    assert [s["words"] for s in exported["sets"]] == [
        w for _, w in sorted((-e.letters, e.words) for e in found)[:300]
    ]
    assert len(list(csv.reader(exported_sets(page, "CSV").splitlines()))) == 301

    again = visit(copied_link(page) + "&jobs=1")
    expect(ended(again)).to_contain_text("as asked")
    assert shown_sets(again) == shown


def test_from_a_random_run_to_a_proof_to_an_opening(visit):
    page = visit(
        "#/cover?game=original&pool=answers&method=random&trials=500000&min-letters=19&jobs=1&start=1"
    )
    expect(ended(page)).to_contain_text("is not proven")
    page.get_by_role("button", name="is the best").click()
    expect(ended(page)).to_contain_text("No. With these settings: 24 letters are proven the most")
    page.get_by_role("button", name="List the sets of 24").click()
    expect(ended(page)).to_contain_text("56 such sets, and no others")
    expect(ended(page)).to_contain_text("there are 58 sets")
    assert page.get_by_test_id("cover-result").first.locator(".repeat").count() == 1

    page.get_by_label("Sort by").select_option("groups")
    expect(page.get_by_text("Jackpot")).to_have_count(0)
    expect(page.get_by_test_id("cover-result").last).to_contain_text("Groups")
    expect(page.get_by_text("Scored")).to_be_hidden()
    groups = [s["quality"]["groups"] for s in json.loads(exported_sets(page, "JSON"))["sets"]]
    assert groups == sorted(groups, reverse=True)

    open_own_set(page, "soare, clint")
    page.get_by_text("cannot tell apart").click()
    game, pair = load_game("original"), ["soare", "clint"]
    alike = Counter(tuple(score(word, answer) for word in pair) for answer in game.words("answers"))
    groups = sum(size > 1 for size in alike.values())
    expect(page.get_by_text(f"{groups} groups of answers")).to_contain_text("that cost the most")
    expect(page.get_by_role("list", name="Groups").get_by_role("listitem")).to_have_count(100)
    press(page, "Play CLINT earlier")
    press(page, "Use as my opening in Solve")
    expect(page.locator(".line.active")).to_have_text("CLINT")
    page.keyboard.press("Enter")
    expect(page.locator(".line.active")).to_have_text("SOARE")
    page.go_back()
    bits = page.get_by_test_id("own-set").get_by_role("row", name="Bits").get_by_role("cell")
    expect(bits).to_have_count(2)
    expect(bits.first).to_have_text(f"{quality(game, pair).bits:.3f}")
    assert float(bits.last.text_content()) > float(bits.first.text_content())


def test_a_newcomer_gets_the_best_pair_and_can_change_its_order(visit):
    page = visit("#/cover", **PHONE)
    with settings(page):
        expect(page.get_by_label("Polite")).to_be_checked()
        page.get_by_label("Game", exact=True).select_option("original")
        unfold(page, "Time, seed")
        page.get_by_label("Seed").fill("7")
        page.get_by_label("Words in a set").fill("4")
    page.get_by_text("The best pair").click()
    best = page.get_by_test_id("cover-result").first
    expect(best).to_have_attribute("data-words", "parse clint")
    expect(best).to_be_in_viewport()
    page.get_by_test_id("cover-stop").click()
    expect(ended(page)).to_contain_text(f"{8290 / 2315:.3f} guesses")
    expect(
        page.get_by_text("Original Wordle · 2 words · fewest guesses · no offensive")
    ).to_be_visible()
    expect(best).not_to_contain_text("Jackpot")
    assert json.loads(exported_sets(page, "JSON"))["sets"][0]["expected_guesses"] == 8290 / 2315

    page.get_by_label("Sort by").select_option("largest")
    expect(best).not_to_have_attribute("data-words", "parse clint")
    first = json.loads(exported_sets(page, "JSON"))["sets"][0]["expected_guesses"]
    expect(ended(page).get_by_role("heading")).to_have_text(f"{first:.3f} guesses")

    page.get_by_label("Sort by").select_option("found")
    page.get_by_role("button", name="SPILT CRANE").click()
    press(page, "Play CRANE earlier")
    expect(page.get_by_role("dialog")).to_contain_text(f"{8308 / 2315:.3f} guesses")
    press(page, "Close")
    press(page, "Undo that")
    expect(chip(page)).to_contain_text("repeat of run 7")
    expect(page.get_by_text("These results are for earlier settings")).to_be_visible()
    page.get_by_label("Score your own set").fill("soare clinx")
    press(page, "Score")
    expect(page.get_by_test_id("own-set")).to_contain_text("may be refused: CLINX")


def test_a_search_that_is_cut_short_says_so(visit, site):
    page = visit("#/cover?game=original&method=exact&pool=answers&seconds=0.001&ban=boist&start=1")
    for told in ("time was up", "partial", "24 of 26", "not proven", "banned to no effect: BOIST"):
        expect(ended(page)).to_contain_text(told)
    page.goto(site.url + "#/cover?game=original&seed=1&trials=1000&jobs=1&start=1")
    expect(ended(page)).to_contain_text("as asked")
    expect(chip(page)).to_contain_text("even rude")


def test_charts_have_the_readers_units_and_can_be_saved(visit, site):
    page = visit(
        "#/cover?game=original&method=quality&goal=largest&size=2&trials=200&seed=1&start=1"
    )
    left = ended(page).get_by_role("heading").text_content().split()[0]
    expect(page.get_by_role("img", name=f"Answers left at worst: {left} after")).to_be_visible()

    page.goto(site.url + "#/cover?game=original&method=random&trials=1&seed=1&start=1")
    expect(ended(page)).to_contain_text("letters")
    chart = page.get_by_role("figure", name="Random draws")
    chart.get_by_test_id("exact-odds").wait_for()
    *_, done = find_sets(load_game("original"), method="random", trials=1, seed=1)
    saved = {}
    for kind in ("SVG", "PNG", "data"):
        with page.expect_download() as download:
            press(chart, f"Save {kind}")
        saved[kind] = download.value.path()
    texts = list(ElementTree.parse(saved["SVG"]).getroot().itertext())
    assert {f"{done.histogram[14]:,}", "Random draws, by their letters"} <= set(texts)
    rows = {
        int(row["letters"]): row for row in csv.DictReader(saved["data"].open(encoding="utf-8-sig"))
    }
    assert (int(rows[16]["draws"]), round(float(rows[16]["chance"]), 6)) == (
        done.histogram[16],
        0.125544,
    )
    colours = {colour for _, colour in Image.open(saved["PNG"]).convert("RGB").getcolors(10**6)}
    assert {(255, 255, 255), (0x85, 0x89, 0x7F)} <= colours  # the ground, and the bars


def test_a_race_is_watched_with_its_sets_beside_its_charts(visit):
    page = visit("#/cover?game=original&race=1&seconds=600&start=1")
    for method in ("exact", "guided"):
        runner = page.locator(f"[data-testid=runner][data-method={method}]")
        expect(runner).to_have_attribute("data-letters", "25")
    best, chart = page.get_by_test_id("cover-result").first, page.get_by_role("figure").last
    expect(chart).to_contain_text("Random draws, by their letters")
    sets, charts = best.bounding_box(), chart.bounding_box()
    assert sets["x"] + sets["width"] < charts["x"]
    expect(page.locator("[data-testid=runner][data-method=exact]")).to_contain_text("all")
    page.get_by_test_id("cover-stop").click()
    expect(ended(page)).to_contain_text("10 such sets")
    expect(page.get_by_test_id("cover-result").last).to_contain_text("loses")
    page.reload()
    expect(page.get_by_test_id("runner")).to_have_count(3)
    assert "race=1" in page.url


def test_from_solves_first_screen_to_four_words_that_never_lose_and_a_card(visit, site):
    page = visit(**PHONE)
    press(page, "Cover")
    page.get_by_text("Four words that never lose").click()
    best = page.get_by_test_id("cover-result").first
    expect(best).to_contain_text("you never lose on the answers of Original Wordle")
    page.get_by_test_id("cover-stop").click()
    ended(page).wait_for()
    assert quality(load_game("original"), best.get_attribute("data-words").split()).loses_on == ()
    press(page, "A card to print")
    expect(page.get_by_test_id("card")).to_contain_text("No group needs care")
    page.reload()
    press(page, "‹ Cover")
    expect(best).to_contain_text("you never lose")
    expect(chip(page)).to_contain_text("Original Wordle")
    page.get_by_text("Five words, 25 letters").click()
    expect(best).to_have_attribute("data-letters", "25")
    expect(chip(page)).not_to_contain_text("Original Wordle")
    page.goto(site.url + "#/card?game=original&opener=crane,solid,thumb")
    expect(page.get_by_test_id("care")).to_have_count(11)
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)


def test_bad_settings_and_links_are_explained(visit, site):
    page = visit("#/cover?size=five")
    expect(page.get_by_text("“size” must be a number, not “five”")).to_be_visible()
    chip(page).click()
    unfold(page, "Words and letters")
    page.get_by_label("Fewest letters").fill("26")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("No set can reach 26 letters")
    press(page, "Open the settings")
    expect(page.get_by_label("Fewest letters")).to_have_value("26")
    expect(page.get_by_label("Fewest letters")).to_have_attribute("aria-invalid", "true")
    press(page, "Done")
    page.goto(site.url + "#/cover?game=<b>x</b>")
    expect(page.get_by_text("There is no game “<b>x</b>”")).to_be_visible()


def test_equations_stay_text_in_a_spreadsheet_and_stay_apart(visit):
    page = visit("#/cover?game=nerdle&size=2&method=exact&start=1")
    ended(page).wait_for()
    rows = list(csv.reader(exported_sets(page, "CSV").splitlines()))[1:]
    assert {row[1][0] for row in rows} == {"'"}
    equations = [equation for row in rows for equation in row[2][1:].split("|")]
    assert len(equations) > len(rows)
    assert set(equations) <= set(load_game("nerdle").words())


@pytest.mark.cold
def test_a_dead_worker_is_reported_and_the_results_stay(visit):
    ticks = """const every = setInterval; self.ticks = [];
      self.setInterval = (tick, ms) => (ticks.push(tick), every(tick, ms))"""
    page = visit("#/cover?seconds=600&jobs=1&start=1", script=ticks)
    page.get_by_test_id("cover-result").first.wait_for()
    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate("self.close()")
    next_frame(page)  # for its last messages
    # The watchdog counts the seconds of silence in ticks, so most of them need not be waited for.
    page.evaluate("for (let second = 0; second < 24; second++) ticks.forEach(tick => tick())")
    expect(page.get_by_role("alert")).to_contain_text("stopped answering")
    assert shown_sets(page)
    page.get_by_role("button", name="Try again").click()
    wait_for_python(page)
    expect(page.get_by_test_id("cover-start")).to_be_enabled()


@pytest.mark.cold
def test_a_helper_that_fails_changes_no_result(visit):
    options = {"seed": 1, "limit": 50}
    page = visit("#/cover?game=original&seconds=600&jobs=2&seed=1&limit=50&start=1")
    page.get_by_test_id("cover-result").first.wait_for()
    until(lambda: has_helper_at_work(page), pause=0.2)
    page.workers[-1].evaluate("postMessage({type: 'failed', problem: 'No memory.'})")
    until(lambda: page.wait_for_timeout(50) or len(page.workers) == 1)
    page.wait_for_timeout(500)
    page.get_by_test_id("cover-stop").click()
    expect(ended(page)).to_contain_text("Stopped after")
    exported = json.loads(exported_sets(page, "JSON"))
    events = find_sets(load_game("original"), trials=exported["result"]["trials"], **options)
    best = sorted((-e.letters, e.words) for e in events if e.event == "found")[:50]
    assert [s["words"] for s in exported["sets"]] == [words for _, words in best]
