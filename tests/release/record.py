"""Records what a release did, from a build of its commit, into tests/release/recorded.

    .venv/bin/python -m tests.release.record second

A release's module lists its commands, calls, links and messages, and has the steps that fill its
storage. Those steps are of its own page, so they never run on this checkout.
"""

import json
import re
import sys
from contextlib import contextmanager
from importlib import import_module

from playwright.sync_api import sync_playwright

from tests.browser.site import Site, clock_script, launch_chromium, wait_for_python
from tests.release import visitors
from tests.release.checkout import built_release
from tests.release.outline import RECORDED


def save(release, kind, record):
    lines = (json.dumps(dict([item]), ensure_ascii=False)[1:-1] for item in record.items())
    file = RECORDED / release.COMMIT / f"{kind}.json"
    file.parent.mkdir(exist_ok=True)
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def documented(value, names):
    if isinstance(value, dict):
        return {key: documented(item, names) for key, item in value.items() if key in names}
    return [documented(item, names) for item in value] if isinstance(value, list) else value


def save_documented(release, kind, results):
    """Leaves out the fields that the user docs do not name, since those were not promised."""
    pages = sorted(built_release(release.COMMIT).glob("docs/*.md"))
    docs = "".join(page.read_text("utf-8") for page in pages if page.stem != "architecture")
    code = " ".join(re.findall(r"```.*?```|`.*?`", docs, re.DOTALL))
    # Outlines of events are keyed by their kinds, or by "".
    names = {*re.findall(r"\w+", code), *re.findall(r'"event": "(\w+)"', json.dumps(results)), ""}
    save(release, kind, {key: documented(result, names) for key, result in results.items()})


def record_programs(release):
    folder = str(built_release(release.COMMIT))
    sys.path.insert(0, folder)
    assert import_module("pysolver").__file__.startswith(folder)
    programs = import_module("tests.release.programs")
    lines, calls = release.COMMANDS + release.EXACT_COMMANDS, release.CALLS + release.EXACT_CALLS
    results = {line: programs.command_result(release, line) for line in lines}
    save_documented(release, "commands", results)
    save_documented(release, "calls", {call: programs.call_result(call) for call in calls})


@contextmanager
def fresh_page(release):
    site = Site(built_release(release.COMMIT) / "dist")
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(
            permissions=["clipboard-read", "clipboard-write"]
        )
        page.add_init_script(clock_script(visitors.TODAY))
        page.set_default_timeout(180_000)
        yield page, site
    site.stop()


def record_storage(release):
    with fresh_page(release) as (page, site):
        exported = release.store_everything(page, site)
        save(release, "stored", page.evaluate(visitors.DUMP, f"wordsieve:{site.prefix}"))
    if exported:
        save(release, "export", exported)


def record_links(release):
    with fresh_page(release) as (page, site):
        links = release.LINKS + release.copy_links(page, site)
    with fresh_page(release) as (page, site):
        save(release, "links", {link: visitors.shown_by(page, site, link) for link in links})


def record_messages(release):
    with fresh_page(release) as (page, site):
        page.goto(site.url + "licences.txt")
        page.set_content(f'<iframe src="{site.url}"></iframe>')
        wait_for_python(page.frames[1])
        replies = [visitors.replies_to(page, message) for message in release.MESSAGES]
    save_documented(release, "replies", {str(n): reply for n, reply in enumerate(replies)})


if __name__ == "__main__":
    for record in (record_programs, record_storage, record_links, record_messages):
        record(import_module(f"tests.release.{sys.argv[1]}"))
