"""What visitors and host pages did with a release. These steps run on it and on this checkout."""

import json
import re

from tests.browser.site import ASK, chip, downloaded, exported_sets, press, shown_sets, suggestions
from tests.release.outline import outline, outline_events

TODAY = "2025-10-09"


def entered_rows(page):
    """Each tile's label: its place, letter and colour."""
    script = "tiles => tiles.map(tile => tile.ariaLabel).filter(label => !/empty/.test(label))"
    return page.locator(".board button.tile").evaluate_all(script)


def played_rows(page):
    return page.get_by_test_id("board-row").evaluate_all("rows => rows.map(r => r.dataset.row)")


def _solve(page, link):
    if "hints=1" in link:
        press(page, "Answers")
    suggestions(page)
    told = page.locator(".advice [role=status]").first.text_content()
    # Releases gave all the words first; now the likely ones and the rare ones have a count each.
    counts = [int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", told.split(".")[0])]
    left = sum(counts) if told.startswith("Left") else counts[0]
    return {"tiles": entered_rows(page), "left": f"{left:,}"}


def _cover(page, link):
    page.wait_for_selector("[data-testid=cover-summary][data-ended=true]")
    has_sheet = page.get_by_role("button", name="Export", exact=True).count()
    exported = json.loads((exported_sets if has_sheet else downloaded)(page, "JSON"))
    # The first release sorted included words in among the others.
    sets = [[letters, " ".join(sorted(words.split()))] for letters, words in shown_sets(page)]
    return {"sets": sets, "export": outline(exported)}


def _review(page, link):
    if "spoiler" in link:
        press(page, "Show the review")
    page.get_by_test_id("review-summary").wait_for()
    tiles = page.locator("[data-testid=review-turn] > :first-child .tiles")
    turns = tiles.evaluate_all("words => words.map(word => word.ariaLabel)")
    if "game=nyt" not in link:
        return turns
    # The luck of the last turn shows whether the link's past answers were counted.
    page.get_by_label(f"The figures of turn {len(turns)}").click()
    return [*turns, page.locator(".turn .meters b").last.text_content()]


def _compare(page, link):
    page.wait_for_selector("[data-testid=lab-outcome][data-ended=true] >> nth=1")
    page.wait_for_selector("[data-testid=lab-outcome][data-ended=false]", state="detached")
    lines = downloaded(page, "Export figures as CSV").splitlines()
    return [line.split(",")[1:5] for line in lines]


def _practice(page, link):
    if "challenge" not in link:
        page.get_by_role("button", name="Start").wait_for()
        return chip(page).text_content().split()[1]
    page.get_by_text("A friend challenges you").wait_for()
    page.keyboard.type("20+10=30\n" if "nerdle" in link else "crane\n")
    page.get_by_test_id("board-row").wait_for()
    return played_rows(page)


def _openers(page, link):
    page.wait_for_selector("[data-stage=done]")
    best = page.get_by_test_id("ranked-opener").first.get_attribute("data-word")
    return [best[0], page.get_by_label("Your starting word").input_value()]


def _sheet(page, link):
    page.get_by_test_id("reply").first.wait_for()
    return sorted(page.get_by_test_id("reply").evaluate_all("all => all.map(r => r.dataset.marks)"))


def _diary(page, link):
    return page.get_by_label("Whose games").input_value()


READERS = {
    "solve": _solve, "cover": _cover, "review": _review, "lab": _compare,
    "practice": _practice, "openers": _openers, "sheet": _sheet, "diary": _diary,
}  # fmt: skip


def follow(page, site, link):
    page.goto(site.url + link)
    page.wait_for_function("new Promise(requestAnimationFrame)")


def shown_by(page, site, link):
    """The facts that a link shows."""
    follow(page, site, link)
    return READERS[link[2:].partition("?")[0]](page, link)


def replies_to(page, message):
    """What a page's first frame replies, in outline."""
    *events, ending = page.evaluate(ASK, [message, 0])
    return [outline_events(reply["event"] for reply in events), outline(ending)]


DUMP = """async site => {
  const stored = {documents: Object.fromEntries(Object.entries(localStorage).sort())};
  for (const name of ["lists", "results"]) {
    const opening = indexedDB.open(`${site}:${name}`);
    await new Promise(done => opening.onsuccess = done);
    if (!opening.result.objectStoreNames.length) continue;
    const store = opening.result.transaction(name).objectStore(name);
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await new Promise(done => values.onsuccess = done);
    stored[name] = keys.result.map((key, n) => [key, values.result[n]]);
  }
  return JSON.parse(JSON.stringify(stored));  // or Playwright would give null for undefined
}"""
RESTORE = """async ([site, {documents, ...databases}]) => {
  Object.assign(localStorage, documents);
  for (const [name, entries] of Object.entries(databases)) {
    const opening = indexedDB.open(`${site}:${name}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(name);
    await new Promise(done => opening.onsuccess = done);
    const change = opening.result.transaction(name, "readwrite");
    for (const [key, value] of entries) change.objectStore(name).put(value, key);
    await new Promise(done => change.oncomplete = done);
    opening.result.close();
  }
}"""
