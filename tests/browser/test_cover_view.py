import csv
import json

from playwright.sync_api import expect

from pysolver import find_sets, load_game
from tests.browser.site import downloaded, shown_sets, wait_for_python


def ended(page):
    return page.locator("[data-testid=cover-summary][data-ended=true]")


def test_results_stream_in_and_the_link_reproduces_them(visit):
    page = visit("#/cover?game=original&seconds=600&jobs=2&limit=300")
    page.get_by_test_id("cover-start").click()
    expect(page.get_by_text("Jackpot").first).to_be_visible()
    expect(page.get_by_text("Only the best 300 sets are kept")).to_be_visible()
    while (
        not page.workers[-1].evaluate(
            "self.pyodide?.runPython('import sys; \"numpy.random\" in sys.modules')"
        )
        or len(page.workers) < 2
    ):
        page.wait_for_timeout(200)  # until the helper has taken on work
    expect(page.get_by_test_id("cover-stop")).to_be_enabled()
    page.get_by_test_id("cover-stop").click()
    expect(ended(page)).to_contain_text("Stopped. 25 letters: proven")
    shown = shown_sets(page)
    assert [letters for letters, _ in shown] == sorted(
        (len(set(words)) - 1 for _, words in shown), reverse=True
    )

    exported = json.loads(downloaded(page, "JSON"))
    run = {name: exported["result"][name] for name in ("seed", "trials")}
    found = [e for e in find_sets(load_game("original"), limit=300, **run) if e.event == "found"]
    assert [s["words"] for s in exported["sets"]] == [
        w for _, w in sorted((-e.letters, e.words) for e in found)[:300]
    ]
    assert len(list(csv.reader(downloaded(page, "CSV").splitlines()))) == 301

    page.get_by_role("button", name="Copy link").click()
    again = visit(page.evaluate("navigator.clipboard.readText()") + "&jobs=1")
    ended(again).wait_for()
    assert shown_sets(again) == shown


def test_from_a_random_run_to_a_proof_to_an_opening(visit):
    page = visit(
        "#/cover?game=original&pool=answers&method=random&trials=500000&min-letters=19&jobs=1&start=1"
    )
    expect(ended(page)).to_contain_text("All trials by letters")
    page.get_by_role("button", name="is the best").click()
    page.get_by_role("button", name="List the sets of 24").click()
    expect(ended(page)).to_contain_text("all the sets: 56, or 58")
    assert page.get_by_test_id("cover-result").first.locator(".repeat").count() == 1

    page.get_by_label("Sort by").select_option("groups")
    expect(page.get_by_test_id("cover-result").last).to_contain_text("Groups")
    expect(page.get_by_text("Scored")).to_be_hidden()
    groups = [s["quality"]["groups"] for s in json.loads(downloaded(page, "JSON"))["sets"]]
    assert groups == sorted(groups, reverse=True)

    page.get_by_label("Score your own set").fill("soare, clint")
    page.get_by_role("button", name="Score", exact=True).click()
    own = page.get_by_test_id("own-set")
    expect(own.get_by_role("row", name="Bits")).to_contain_text("9.633")
    own.get_by_text("cannot tell apart").click()
    expect(own.get_by_role("listitem")).to_have_count(100)
    own.get_by_role("button", name="Use as my opening").click()
    expect(page.locator(".line.active")).to_have_text("SOARE")
    page.keyboard.press("Enter")
    expect(page.locator(".line.active")).to_have_text("CLINT")


def test_bad_settings_and_links_are_explained(visit, site):
    page = visit("#/cover?size=five")
    expect(page.get_by_text("“size” must be a number, not “five”")).to_be_visible()
    page.get_by_label("Fewest letters").fill("26")
    page.get_by_test_id("cover-start").click()
    expect(page.get_by_role("alert")).to_contain_text("No set can reach 26 letters")
    expect(page.get_by_label("Fewest letters")).to_have_value("26")
    page.goto(site.url + "#/cover?game=<b>x</b>")
    expect(page.get_by_text("there is no game “<b>x</b>”")).to_be_visible()


def test_equations_stay_text_in_a_spreadsheet(visit):
    page = visit("#/cover?game=nerdle&size=2&method=exact&limit=5&start=1")
    ended(page).wait_for()
    rows = list(csv.reader(downloaded(page, "CSV").splitlines()))[1:]
    assert [row[1][0] for row in rows] == ["'"] * 5


def test_a_dead_worker_is_reported_and_the_results_stay(visit):
    ticks = """const every = setInterval; self.ticks = [];
      self.setInterval = (tick, ms) => (ticks.push(tick), every(tick, ms))"""
    page = visit("#/cover?seconds=600&jobs=1&start=1", script=ticks)
    page.get_by_test_id("cover-result").first.wait_for()
    page.workers[0].evaluate("self.close()")
    page.wait_for_timeout(500)
    # The watchdog counts the seconds of silence in ticks, so most of them need not be waited for.
    page.evaluate("for (let second = 0; second < 24; second++) ticks.forEach(tick => tick())")
    expect(page.get_by_role("alert")).to_contain_text("stopped answering")
    assert shown_sets(page)
    page.get_by_role("button", name="Try again").click()
    wait_for_python(page)
    expect(page.get_by_test_id("cover-start")).to_be_enabled()
