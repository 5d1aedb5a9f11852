"""What visitors and host pages did with the release. These steps run on it and on this checkout."""

import json

from tests.browser.site import ASK, downloaded, exported_sets, shown_sets, suggestions
from tests.release.outline import outline, outline_events

# Links, each with the game that it must open.
LINKS = [
    "#/solve?game=original&hard=1&row=crane%3A--Y-Y&reject=petal&strategy=minimax&theme=dark",
    "#/solve?game=english&length=6&language=en&letter-rules=%C3%A9%3De&plurals=1&ultra=1"
    "&max-guesses=4&first=p&row=planet%3AGGGG--",
    "#/solve?game=original&boards=2&row=crane%3AGGGGG%2C--Y-Y&row=petal+bybyg",
    "#/cover?game=original&method=exact&pool=answers&size=2&min-letters=10&limit=5&include=crane"
    "&ban=boist&require=u&avoid=q&common=1&no-plurals=1&jobs=1&start=1",
    "#/review?game=original&row=adieu&row=story&answer=short",
    "#/review?game=original&hard=1&v=1&spoiler=WyJzYWxldDotWS0tLVxuY2lnYXI6R0dHR0ciLCIiXQ",
    "#/lab?game=original&strategy=optimal&opener=salet&strategy=minimax&opener=crane%2Cmoist"
    "&sample=12&seed=4&start=1",
]
MESSAGES = [
    {
        "type": "suggest",
        "id": "every field",
        "request": {
            "choice": {
                "game": "original", "length": 5, "language": "en", "letter_rules": "é=e",
                "plurals": False, "mode": "hard", "boards": 1, "max_guesses": 6, "first": "",
                "absurd": False, "history": True, "seen": [],
            },
            "rows": ["crane:--Y-Y"], "reject": ["petal"], "top": 2, "listed": 1,
            "settings": {
                "strategy": "optimal", "effort": 1, "green_bonus": 0, "switch_turn": 3,
                "clusters": 100,
            },
        },
    },
    {"type": "suggest", "id": "none listed", "request": {"rows": ["crane:GGGG-"], "listed": 0}},
    {
        "type": "cover",
        "id": "cover",
        "request": {
            "choice": {"game": "original"},
            "options": {
                "pool": "accepted", "size": 5, "method": "exact", "min_letters": 25,
                "seconds": None, "trials": None, "limit": 0, "seed": 1, "include": [], "ban": [],
                "require": "", "avoid": "", "common": False, "no_plurals": False, "goal": "bits",
                "green_worth": 2,
            },
        },
    },
    {"type": "suggest", "id": "refused", "request": {"rows": ["crane:GGGGY"]}},
    {"type": "hello", "theme": "dark"},
]  # fmt: skip


def entered_rows(page):
    """Each tile's label: its place, letter and colour."""
    script = "tiles => tiles.map(tile => tile.ariaLabel).filter(label => !/empty/.test(label))"
    return page.locator(".board button.tile").evaluate_all(script)


def shown_by(page, link):
    """The facts that a link shows, once it has been opened in this page."""
    if link.startswith("#/solve"):
        suggestions(page)
        told = page.locator(".advice [role=status]").first.text_content()
        return {"tiles": entered_rows(page), "left": told.split()[0]}
    if link.startswith("#/cover"):
        page.wait_for_selector("[data-testid=cover-summary][data-ended=true]")
        has_sheet = page.get_by_role("button", name="Export", exact=True).count()
        exported = json.loads((exported_sets if has_sheet else downloaded)(page, "JSON"))
        # The release sorted included words in among the others.
        sets = [[letters, " ".join(sorted(words.split()))] for letters, words in shown_sets(page)]
        return {"sets": sets, "export": outline(exported)}
    if link.startswith("#/review"):
        if "spoiler" in link:
            page.get_by_role("button", name="Show the review").click()
        page.wait_for_selector("[data-testid=review-summary][data-final=true]")
        tiles = page.locator("[data-testid=review-turn] > :first-child .tiles")
        return tiles.evaluate_all("words => words.map(word => word.ariaLabel)")
    page.wait_for_selector("[data-testid=lab-outcome][data-ended=true] >> nth=1")
    page.wait_for_selector("[data-testid=lab-outcome][data-ended=false]", state="detached")
    lines = downloaded(page, "Export figures as CSV").splitlines()
    return [line.split(",")[1:5] for line in lines]


def replies_to(page, message):
    """What a page's first frame replies, in outline."""
    *events, ending = page.evaluate(ASK, [message, 0])
    return [outline_events(reply["event"] for reply in events), outline(ending)]


DUMP = """async site => {
  const opening = indexedDB.open(`${site}:lists`);
  await new Promise(done => opening.onsuccess = done);
  const store = opening.result.transaction("lists").objectStore("lists");
  const [keys, values] = [store.getAllKeys(), store.getAll()];
  await new Promise(done => values.onsuccess = done);
  return {
    documents: Object.fromEntries(Object.entries(localStorage).sort()),
    lists: keys.result.map((key, n) => [key, values.result[n]]),
  };
}"""
RESTORE = """async ([site, {documents, lists}]) => {
  Object.assign(localStorage, documents);
  const opening = indexedDB.open(`${site}:lists`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
  await new Promise(done => opening.onsuccess = done);
  const change = opening.result.transaction("lists", "readwrite");
  for (const [key, value] of lists) change.objectStore("lists").put(value, key);
  await new Promise(done => change.oncomplete = done);
  opening.result.close();
}"""
