"""Every screen, in every look, and with large text."""

import pytest

from tests.browser.site import PHONE, chip, manage_lists, press
from web.build.toolchain import WEB

pytestmark = [pytest.mark.warm, pytest.mark.slow]
AXE = (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
ADVISED = "[data-final=true] [data-testid=suggestion]"
REVIEWED = "[data-testid=review-summary][data-final=true]"
LONG = "game=english&length=15"
# Each address, what it ends with, and the buttons that open more of it.
STATES = [
    ("#/solve?game=original", ADVISED, ["More", "More > About", "More > Embed", "Paste"]),
    (
        "#/solve?game=original&row=crane:--Y-G&row=salve:YY--G",
        ADVISED,
        ["Why?", "Hints", "Answers"],
    ),
    (f"#/solve?{LONG}&row=characteristics:---------------", "[role=alert]", []),
    (f"#/solve?{LONG}", ADVISED, ["Why?", "See all"]),
    ("#/solve?game=original&pattern=___er&lacks=e", "[role=alert]", ["Known letters"]),
    ("#/solve?game=quordle&row=crane:--Y-G,G----,GGGGG,YY---", ADVISED, []),
    ("#/review?game=original", ".screen", []),
    (
        f"#/review?{LONG}&row=congratulations&row=internationally",
        REVIEWED,
        ["The figures of turn 1", "Share"],
    ),
    ("#/diary", "[data-testid=diary-summary]", ["Edit SHORT of Oct 2, 2025"]),
    ("#/friends?period=all", "[data-testid=standing]", ["Add results", "Names", "Share the table"]),
    ("#/review?game=original&row=:-Y---&row=:GGGGG&answer=moist", "[data-final=true]", []),
    ("#/practice?game=nyt", ".alone", []),
    (
        f"#/practice?{LONG}&v=1&challenge=WyIiLCJjb25ncmF0dWxhdGlvbnMiXQ",
        ".screen",
        ["Give up", "Give up > Show the answer"],
    ),
    ("#/cover", ".ready", []),
    (
        f"#/cover?{LONG}&size=2&method=random&trials=3000&min-letters=18&seed=1&jobs=1&start=1",
        "[data-ended=true]",
        ["Details", "How it searched", "Share"],
    ),
    (f"#/openers?{LONG}&first=w&opener=wholesomenesses", "[data-stage=done]", []),
    (f"#/sheet?{LONG}&first=w&opener=withdrawingness", "[data-final=true]", []),
    (f"#/tree?{LONG}&first=w&opener=withdrawingness", "[data-testid=tree]", []),
    ("#/card?game=original&opener=crane,solid,thumb", "[data-testid=card][data-final=true]", []),
    (
        f"#/lab?{LONG}&strategy=positional&sample=9&start=1",
        "[data-testid=lab-outcome][data-ended=true]",
        [],
    ),
]
DIARY = """if (location.host) {
  const figures = {outcome: "won", skill: 80, luck: 40, solver: 3, habits: {opener: 0.1}};
  const value = ["moist", "short"].map((answer, n) => ({
    id: answer, date: `2025-10-0${n + 1}`, source: "mine", choice: {game: "nyt"},
    rows: [`${answer}:GGGGG`], answer, figures,
  }));
  const rows = ["-----", "GGGGG"].map(marks => ({guess: "", marks: [marks], done: true}));
  const posted = {
    id: "posted", kind: "played", player: "A friend with a long name", date: "2025-10-02",
    choice: {game: "nyt"}, rows, reject: [], answer: "", posted: true,
  };
  const stored = JSON.stringify({version: 1, value: posted});
  localStorage.setItem(`wordsieve:${location.pathname}:record/posted`, stored);
  localStorage.setItem(`wordsieve:${location.pathname}:diary`, JSON.stringify({version: 1, value}));
}"""
LOOK = "settings => Object.assign(document.documentElement.dataset, settings)"
VIOLATIONS = """async rules => {
  const {violations} = await axe.run({...rules, reporter: "no-passes"});
  return violations.map(({id, nodes}) => [id, nodes[0].html]);
}"""
# How far the page, and any open dialog, can be scrolled sideways.
SIDEWAYS = """size => {
  const root = document.documentElement;
  root.style.fontSize = size;
  const parts = [root, ...document.querySelectorAll("dialog")];
  const most = Math.max(...parts.map(part => part.scrollWidth - part.clientWidth));
  const top = document.querySelector(".top").getBoundingClientRect();
  const tabs = [...document.querySelectorAll(".top a, .top button")];
  const beyond = Math.max(...tabs.map(tab => tab.getBoundingClientRect().right - top.right));
  root.style.fontSize = "";
  return Math.max(most, Math.floor(beyond));
}"""


def findings(page, looks):
    found = [
        (page.url, size, "sideways") for size in ("100%", "200%") if page.evaluate(SIDEWAYS, size)
    ]
    for number, (theme, contrast) in enumerate(looks):
        page.evaluate(LOOK, {"theme": theme, "contrast": contrast})
        # A look changes only colours, so the other rules are tried on the first alone.
        rules = {"runOnly": ["color-contrast", "link-in-text-block"]} if number else {}
        found += [(page.url, theme, contrast, *each) for each in page.evaluate(VIOLATIONS, rules)]
    return found


# Colours do not depend on the device, so each takes two of the four looks.
@pytest.mark.parametrize(
    ("device", "looks"),
    [({}, [("light", True), ("dark", True)]), (PHONE, [("dark", False), ("light", False)])],
    ids=["desktop", "phone"],
)
def test_axe_finds_nothing_and_nothing_overflows(visit, site, device, looks):
    page = visit(script=f"{AXE};{DIARY}", today="2025-12-01", **device)
    found = []
    for address, ready, paths in STATES:
        page.goto(site.url + address)
        page.wait_for_selector(ready)
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        found += findings(page, looks)
        for path in paths if device else ():  # a sheet is the same on a desktop, but wider
            for name in path.split(" > "):
                press(page, name)
            page.wait_for_selector("dialog .waiting", state="detached")
            found += findings(page, looks[:1])
            page.keyboard.press("Escape")
    page.goto(site.url + "#/solve?game=nyt")
    chip(page).click()
    page.wait_for_selector("dialog details")
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    found += findings(page, looks)
    manage_lists(page)
    page.get_by_role("dialog", name="Your word lists").wait_for()
    assert found + findings(page, looks) == []
