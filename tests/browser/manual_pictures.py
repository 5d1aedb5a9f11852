"""Takes the pictures in docs/ from the built site: python -m tests.browser.manual_pictures"""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from pysolver import score
from tests.browser.site import PHONE, Site, clock_script, launch_chromium
from tests.browser.tour import ADVISED, REVIEWED, take_step
from web.build.messages import FOLDER, read
from web.build.toolchain import ROOT

SIZE, SCALE, MARGIN = {"width": 390, "height": 750}, 1.2, 24


def rows(answers, *guesses, **options):
    marks = (",".join(score(each, a, **options) for a in answers.split()) for each in guesses)
    return "".join(f"&row={guess}:{mark}" for guess, mark in zip(guesses, marks, strict=True))


TRAP = "#/solve?game=nyt" + rows("mound", "slate", "round")
REVIEW = "#/review?game=nyt" + rows("wound", "slate", "round", "found", "wound")
QUORDLE = "#/solve?game=quordle" + rows("crane mount limbo dusky", "slate", "crony")
# For each screen: its locale, its address, what it ends with, and the buttons to press.
PICTURES = {
    "screenshot": [
        ("en", "#/solve?game=nyt" + rows("gumbo", "adieu", "sport"), ADVISED),
        ("en", TRAP, ADVISED, "Why?"),
        ("en", f"{QUORDLE}&theme=dark", ADVISED),
        ("en", REVIEW, REVIEWED),
    ],
    "languages": [
        ("pt-BR", "#/solve", ADVISED),
        ("fr", "#/solve?game=sutom&theme=dark" + rows("musique", "manteau", game="sutom"), ADVISED),
        ("es", "#/review?game=palabra&row=corte&row=lindo&row=bueno&row=sueño", REVIEWED),
        (
            "de",
            "#/solve?game=de&hints=1" + rows("küche", "riten", game="de"),
            ".steps",
            "How many?",
        ),
    ],
    "views": [
        ("en", f"{REVIEW}&theme=dark", REVIEWED, "Keep it in my diary", "Diary"),
        ("en", "#/openers?game=nyt&opener=adieu", "[data-stage=done]"),
        ("en", "#/sheet?game=original&opener=salet", "[data-final=true]"),
        ("en", "#/cover?game=original&method=exact&polite=1&start=1", "[data-ended=true]"),
    ],
}


def screen(browser, site, locale, address, ready, *buttons):
    options = PHONE | {"viewport": SIZE, "device_scale_factor": SCALE, "locale": locale}
    page = browser.new_page(service_workers="block", reduced_motion="reduce", **options)
    page.add_init_script(clock_script("2025-09-30"))
    page.goto(site.url + address)
    page.wait_for_selector(ready)
    for button in buttons:
        take_step(page, button, () if locale == "en" else read(FOLDER / f"{locale}.po"))
    page.wait_for_timeout(4000)
    picture = Image.open(io.BytesIO(page.screenshot()))
    page.close()
    return picture


def side_by_side(screens):
    width, height = screens[0].size
    step = width + MARGIN
    sheet = Image.new("RGB", (len(screens) * step + MARGIN, height + 2 * MARGIN), "#858f87")
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), MARGIN, 255)
    for place, each in enumerate(screens):
        sheet.paste(each, (MARGIN + place * step, MARGIN), corners)
    return sheet.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser, site = launch_chromium(playwright), Site()
        for name, screens in PICTURES.items():
            sheet = side_by_side([screen(browser, site, *each) for each in screens])
            sheet.save(ROOT / "docs" / f"{name}.png", optimize=True)
