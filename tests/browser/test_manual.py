"""The manual, in the repository and as the site has it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.site import DIST, PHONE
from web.build.toolchain import ROOT

SOURCES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
LIGHT, DARK = "rgb(247, 246, 241)", "rgb(17, 24, 22)"


def built_pages():
    pages = sorted(DIST.glob("manual/*.html"))
    assert len(pages) == len(SOURCES), "the README's table must list every page"
    return pages


def test_no_link_or_anchor_is_dead_in_the_site():
    for page in built_pages():
        text = page.read_text("utf-8")
        for link in re.findall(r'<\w+ [^>]*(?:href|src)="(?!https:)([^"]*)"', text):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            assert target.is_file(), (page.name, link)
            assert not anchor or f'id="{anchor}"' in target.read_text("utf-8"), (page.name, link)


def test_no_link_is_dead_in_the_repository():
    """The site's pages share one folder, which would hide a wrong path."""
    for source in SOURCES:
        for link in re.findall(r"\]\((?!https:)([^)#]+)", source.read_text("utf-8")):
            assert (source.parent / link).is_file(), (source.name, link)


@pytest.mark.parametrize("width", [320, 640, 1280])
def test_no_page_scrolls_sideways(visit, site, width):
    page = visit("manual/index.html", viewport={"width": width, "height": 700})
    for built in built_pages():
        page.goto(f"{site.url}manual/{built.name}")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, built.name


def test_a_phone_finds_a_page_and_sees_which_column_a_cell_is_in(visit):
    page = visit("manual/index.html", **PHONE)
    page.locator("summary").click()
    page.get_by_role("navigation").get_by_role("link", name="Figures").click()
    cell = page.locator("td:nth-child(3)").first
    assert cell.evaluate("cell => getComputedStyle(cell, '::before').content") == '"Hard: "'


def test_it_has_the_device_s_theme_or_the_one_chosen_in_the_app(visit, site):
    page = visit("manual/guide.html", color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", DARK)
    page.get_by_role("link", name="Open Wordsieve").click()
    page.get_by_role("button", name="More").click()
    page.get_by_label("Theme").select_option("light")
    page.goto(f"{site.url}manual/guide.html")
    expect(page.locator("body")).to_have_css("background-color", LIGHT)
