"""The page in each language: how one is chosen, and that it fits a small phone."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from pysolver import score
from tests.browser.site import (
    DIST,
    OFFLINE_READY,
    PHONE,
    chip,
    press,
    suggestions,
    wait_for_rows,
)
from tests.browser.tour import DIARY, REVIEWED, TODAY, misfits, pattern_for, tour
from web.build.messages import FOLDER, read

pytestmark = pytest.mark.warm
LANGUAGES = {path.stem: read(path) for path in sorted(FOLDER.glob("*.po"))}
CLASH = "#/solve?game=original&row=crane:G----&row=moist:GGG--"


def said(tag, english):
    """A message without values, in a language."""
    return next(message.string for message in LANGUAGES[tag] if message.id == english)


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator("nav a").first).to_have_text("Solve" if tag == "en" else said(tag, "Solve"))


def choose_language(page, now, wanted):
    page.locator(".top button").click()
    with page.expect_event("load"):
        label = "Language" if now == "en" else said(now, "Language")
        page.get_by_label(label, exact=True).select_option(wanted)


@pytest.mark.slow
@pytest.mark.parametrize("tag", LANGUAGES)
def test_nothing_is_cut_off_on_a_small_phone_or_with_large_text(visit, tag):
    page = visit(f"?lang={tag}", script=DIARY, today=TODAY, **PHONE)
    assert [each for _ in tour(page, LANGUAGES[tag]) for each in misfits(page)] == []


def test_it_follows_the_browser_and_then_the_players_choice(visit, site):
    page = visit(locale="pt-PT")
    expect_language(page, "pt-BR")
    page.keyboard.type("crane\n")
    assert {tag for tag in LANGUAGES if any(f"-{tag}." in path for path in site.requests)} == {
        "pt-BR"
    }
    choose_language(page, "pt-BR", "de")
    expect_language(page, "de")
    wait_for_rows(page, ["crane:-----"])
    expect(chip(page, said("de", "Settings"))).to_contain_text("Wordle 1.564")
    page.goto(site.url + "es.html")
    expect_language(page, "de")
    choose_language(page, "de", "")
    expect_language(page, "es")


def test_a_links_language_lasts_for_its_tab_and_is_not_saved(visit, site):
    page = visit(f"{CLASH}&lang=fr")
    expect(page.get_by_role("alert")).to_contain_text(said("fr", "These clues disagree."))
    page.locator("nav a").last.click()
    page.reload()
    expect_language(page, "fr")
    page.goto(site.url + "#/solve?lang=es-MX")
    expect_language(page, "es")
    choose_language(page, "es", "")
    expect_language(page, "en")
    page.goto(site.url + f"{CLASH}&lang=tlh")
    expect(page.get_by_role("alert")).to_contain_text("These clues disagree.")


def test_python_writes_numbers_as_the_players_region_does(visit):
    for locale, mark in (("es-ES", ","), ("es-MX", ".")):
        page = visit("#/review?game=original&row=crane&row=moist&row=blimp")
        page.add_init_script(
            f"Object.defineProperty(navigator, 'languages', {{value: ['{locale}']}})"
        )
        page.reload()
        expect(page.locator(REVIEWED)).to_contain_text(f"3{mark}7")


def test_each_language_has_a_page_that_can_be_found():
    pages = {tag: (DIST / f"{tag}.html").read_text("utf-8") for tag in LANGUAGES}
    pages["en"] = (DIST / "index.html").read_text("utf-8")
    for part in (r"<title>(.+)</title>", r'name="description" content="(.+?)"'):
        assert len({re.search(part, page)[1] for page in pages.values()}) == len(pages)
    for tag, page in pages.items():
        assert f'<html lang="{tag}">' in page
        assert set(re.findall(r'hreflang="(.+?)"', page)) == {*pages, "x-default"}


@pytest.mark.cold
def test_a_language_works_offline_and_in_the_single_file(visit, site, tmp_path):
    page = visit("fr.html", service_workers="allow")
    page.wait_for_selector(OFFLINE_READY)
    site.overrides[""] = None
    page.goto(f"{site.url}de.html{CLASH}")
    expect(page.get_by_role("alert")).to_contain_text(said("de", "These clues disagree."))
    moved = shutil.copy(DIST / "offline.html", tmp_path / "wordsieve.html")
    page = visit(moved.as_uri() + CLASH, offline=True, locale="es")
    expect(page.get_by_role("alert")).to_contain_text(said("es", "These clues disagree."))


def test_what_is_said_before_the_app_is_up_is_in_the_players_language(visit, site):
    chosen = visit(locale="de")
    choose_language(chosen, "de", "en")
    site.overrides["assets/page."] = None
    failed = "Wordsieve could not start, since part of it failed to load."
    chosen.reload()
    expect(chosen.get_by_role("alert")).to_contain_text(failed)
    for address, locale, tag in (("", "pt-PT", "pt-BR"), ("de.html#/?lang=es", "fr", "es")):
        alert = visit(address, locale=locale).get_by_role("alert")
        expect(alert).to_have_text(said(tag, failed) + said(tag, "Try again"))
    page = visit((DIST / "offline.html").as_uri(), script="delete self.Worker", locale="de")
    expect(page.get_by_role("alert")).to_contain_text("Browser ist zu alt")


def test_an_element_takes_a_language_and_keeps_its_game_in_each(host, site):
    page = host(f'<script src="{site.url}embed.js"></script><word-sieve lang="fr"></word-sieve>')
    frame = page.frame_locator("iframe")
    expect_language(frame, "fr")
    for key in "CRANE":
        press(frame, key)
    page.evaluate("document.querySelector('word-sieve').lang = 'de'")
    expect_language(frame, "de")
    expect(frame.get_by_test_id("open-row")).to_have_text("CRANE")
    asked = json.dumps({"rows": ["crane:G----", "moist:GGG--"]})
    refusal = page.evaluate(
        f"document.querySelector('word-sieve').suggest({asked}).catch(error => error.message)"
    )
    assert said("de", "These clues disagree.") in refusal


def test_a_missing_word_can_be_added_under_three_corrections(visit):
    words = ("maison", "marrer", "marmer", "marler", "marger")
    rows = "".join(f"&row={word}:{score(word, 'marzer')}" for word in words)
    page = visit(f"#/solve?lang=fr&game=sutom&length=6{rows}", **PHONE)
    expect(page.locator(".alert > button")).to_have_count(3)
    expect(page.get_by_role("alert").get_by_role("textbox")).to_be_in_viewport(ratio=0.98)


def test_a_first_visit_in_french_leads_to_sutom_as_it_looks(visit):
    page = visit("?lang=fr", **PHONE)
    offered = page.get_by_test_id("invitation").get_by_role("button")
    expect(offered).to_have_text(["Sutom", "Le Mot"])
    press(page, "Sutom")
    length, first = page.get_by_test_id("todays-word").get_by_role("combobox").all()
    length.select_option("6")
    first.select_option("m")
    assert re.fullmatch("m.{5}", suggestions(page)[0])
    page.evaluate("document.activeElement.blur()")
    page.keyboard.type("maison")
    tiles = page.get_by_test_id("open-row").locator(".tile")
    tiles.nth(1).click()
    expect(tiles.first).to_have_css("background-color", "rgb(214, 0, 42)")
    expect(tiles.first).to_have_attribute("aria-label", re.compile(said("fr", "red")))
    expect(tiles.nth(1)).to_have_css("background-image", re.compile("radial"))
    page.get_by_role("button", name=pattern_for("Why?", LANGUAGES["fr"])).click()
    expect(page.get_by_role("columnheader", name=said("fr", "Reds"))).to_be_visible()
    page.keyboard.press("Escape")
    chip(page, said("fr", "Settings")).click()
    menu = page.get_by_role("combobox", name=pattern_for("Game", LANGUAGES["fr"]))
    expect(menu.locator("optgroup").first.locator("option")).to_have_text(["Sutom", "Le Mot"])
