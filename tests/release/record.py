"""Records what the release did, into tests/release/recorded.

    .venv/bin/python -m tests.release.record

The steps in `store_everything` are those of the release's own page.
"""

import json
import os
import subprocess
import sys

from playwright.sync_api import sync_playwright

from tests.browser.site import Site, launch_chromium, suggestions, wait_for_python
from tests.release import visitors
from tests.release.checkout import built_release
from tests.release.outline import RECORDED
from web.build.toolchain import ROOT


def store_everything(page, site):
    page.goto(site.url)
    page.get_by_text("Answers you have seen since").click()
    page.get_by_label("Paste past answers").fill("chump skort")
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_text("seen since (2)").wait_for()
    page.get_by_text("Strategy: Optimal").click()
    page.get_by_role("combobox", name="Strategy").select_option("entropy")
    page.get_by_label("Bonus for a green").fill("0.5")
    page.get_by_role("button", name="Appearance").click()
    page.get_by_label("Theme").select_option("dark")
    page.get_by_label("High-contrast").check()
    page.keyboard.press("Escape")

    page.get_by_role("combobox").first.select_option("")
    page.get_by_role("textbox", name="Possible answers").fill(
        "word,count\ncat,9\ncot,5\ncut,3\ncit,2\nhorse,1"
    )
    page.get_by_role("button", name="Read the list").click()
    page.get_by_label("Name").fill("Cats")
    page.get_by_role("button", name="Save and use").click()
    page.get_by_role("dialog").wait_for(state="detached")
    page.get_by_label("Mode").select_option("hard")
    suggestions(page)
    page.get_by_label("Strike out COT").click()
    page.keyboard.type("cut1133\nca")

    for link in (
        "#/cover?game=original&size=3&include=crane&seed=7&trials=900000&jobs=1",
        "#/review?game=wordlebot&hard=1&row=salet&answer=cigar",
        "#/lab?game=wordlebot&strategy=minimax&opener=adieu&sample=9&seed=2",
    ):
        page.goto(site.url + link)
    page.goto(site.url + "example.html")
    widget = page.frame_locator("#solver iframe")
    widget.locator(".active .tile").first.focus()
    page.keyboard.type("crane35\n")
    widget.get_by_text("46 words left").first.wait_for()
    return page.evaluate(visitors.DUMP, f"wordsieve:{site.prefix}")


def record_page(site):
    with sync_playwright() as playwright:
        browser, links = launch_chromium(playwright), {}
        for link in visitors.LINKS:
            page = browser.new_page()
            page.goto(site.url + link)
            links[link] = visitors.shown_by(page, link)
            page.close()
        page = browser.new_page()
        page.goto(site.url + "licences.txt")
        page.set_content(f'<iframe src="{site.url}"></iframe>')
        wait_for_python(page.frames[1])
        replies = [visitors.replies_to(page, message) for message in visitors.MESSAGES]
        stored = store_everything(browser.new_page(), site)
    return {"links": links, "replies": replies, "stored": stored}


def main():
    release = built_release()
    programs = subprocess.check_output(
        [sys.executable, ROOT / "tests/release/programs.py"],
        env=os.environ | {"PYTHONPATH": f"{release}{os.pathsep}{ROOT}"},
    )
    for name, data in (json.loads(programs) | record_page(Site(release / "dist"))).items():
        rows = data.items() if isinstance(data, dict) else enumerate(data)
        lines = (json.dumps({key: value}, ensure_ascii=False)[1:-1] for key, value in rows)
        (RECORDED / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
