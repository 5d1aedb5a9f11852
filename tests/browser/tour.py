"""A walk through every view and dialog, in any language, and a check that nothing is cut off."""

import re

from tests.browser.site import next_frame

TODAY = "2025-12-01"
ADVISED = "[data-final=true] [data-testid=suggestion]"
REVIEWED = "[data-testid=review-summary][data-final=true]"
LONG = "game=english&length=15"
CHAT = "Ann: Wordle 1,564 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"
# Each address, what it ends with, and the ways to more of it. A step is the English message on a
# button; or that of a field, and what to put there.
STATES = [
    ("#/solve?game=original", ADVISED, ["More", "More > About", "More > Embed", "Paste"]),
    (
        "#/solve?game=original&row=crane:--Y-G&row=salve:YY--G",
        ADVISED,
        ["Why?", "Hints > How many? > A trap? > Its shape > A letter > A place", "Answers"],
    ),
    (f"#/solve?{LONG}&row=characteristics:---------------", "[role=alert]", []),
    (f"#/solve?{LONG}", ADVISED, ["Why?", "See all"]),
    ("#/solve?game=original&pattern=___er&lacks=e", "[role=alert]", ["Known letters"]),
    ("#/solve?game=quordle&row=crane:--Y-G,G----,GGGGG,YY---", ADVISED, []),
    ("#/solve?game=sutom", "[data-testid=todays-word]", []),
    ("#/solve?game=original&row=crane:--Y-G&row=lithe:GGGGG", ".cheer", []),
    ("#/review?game=original", ".screen:not(:has(.cheer))", []),
    (
        f"#/review?{LONG}&row=congratulations&row=internationally",
        REVIEWED,
        ["The figures of turn {number}", "Share", "Share > Copy as text"],
    ),
    ("#/diary", "[data-testid=diary-summary]", ["Edit {word} of {date}"]),
    (
        "#/friends?period=all",
        "[data-testid=standing]",
        [
            "Add results",
            f"Add results > Messages from your chat = {CHAT}",
            "Names",
            "Share the table",
            "{title} Anastasia {surname}",
        ],
    ),
    ("#/review?game=original&row=:-Y---&row=:GGGGG&answer=moist", "[data-final=true]", []),
    ("#/practice?game=nyt", ".alone", []),
    (
        f"#/practice?{LONG}&v=1&challenge=WyIiLCJjb25ncmF0dWxhdGlvbnMiXQ",
        ".screen",
        ["Give up", "Give up > Show the answer"],
    ),
    ("#/cover", ".ready", ["Settings"]),
    (
        f"#/cover?{LONG}&size=2&method=random&trials=3000&min-letters=18&seed=1&jobs=1&start=1",
        "body:has([data-testid=exact-odds]) [data-ended=true]",
        ["Details", "How it searched", "Share", "Export"],
    ),
    (f"#/openers?{LONG}&first=w&opener=wholesomenesses", "[data-stage=done]", ["Settings"]),
    (f"#/sheet?{LONG}&first=w&opener=withdrawingness", "[data-final=true]", []),
    (f"#/tree?{LONG}&first=w&opener=withdrawingness", "[data-testid=tree]", ["Paste a tree"]),
    ("#/card?game=original&opener=crane,solid,thumb", "[data-testid=card][data-final=true]", []),
    (
        f"#/lab?{LONG}&strategy=positional&sample=9&start=1",
        "[data-testid=lab-outcome][data-ended=true]",
        [],
    ),
    (
        "#/solve?game=nyt",
        ADVISED,
        ["Settings", "Settings > Game = > Possible answers = crane\nmoist\nab1 > Read the list"],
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
    id: "posted", kind: "played", player: "Ms. Anastasia Featherstonehaugh", date: "2025-10-02",
    choice: {game: "nyt"}, rows, reject: [], answer: "", posted: true,
  };
  const stored = JSON.stringify({version: 1, value: posted});
  localStorage.setItem(`wordsieve:${location.pathname}:record/posted`, stored);
  localStorage.setItem(`wordsieve:${location.pathname}:diary`, JSON.stringify({version: 1, value}));
}"""
UNFOLD = "document.querySelectorAll('details').forEach(fold => fold.open = true)"
# What runs over the side of the page or of a dialog, or is hidden by its own box.
MISFITS = """size => {
  const root = document.documentElement;
  root.style.fontSize = size;
  const found = [];
  for (const part of [root, ...document.querySelectorAll("dialog")])
    if (part.scrollWidth > part.clientWidth) found.push(`${part.tagName} scrolls sideways`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (const range = new Range(); texts.nextNode(); ) {
    const {data, parentElement: parent} = texts.currentNode;
    range.selectNode(texts.currentNode);
    const own = range.getBoundingClientRect();
    if (!data.trim() || !own.width || parent.closest(".unseen, h1, .tile, textarea, pre")) continue;
    for (let box = parent; box; box = box.parentElement) {
      const {overflowX} = getComputedStyle(box);
      if (overflowX === "visible" && !box.matches("button, .top, html")) continue;
      if (/auto|scroll/.test(overflowX) && !box.matches("dialog")) break; // a wide table's own
      const {left, right} = box.getBoundingClientRect();
      if (own.left < left - 1 || own.right > right + 1) found.push(data);
      if (box.matches("dialog")) break;
    }
  }
  // A field's text has no box of its own, so lay a copy out in the room that the field gives it.
  for (const field of document.querySelectorAll("select, input:placeholder-shown")) {
    const text = field.placeholder ?? field.selectedOptions[0]?.text;
    if (!text || !field.clientWidth) continue;
    const copy = document.body.appendChild(document.createElement("div"));
    const {padding, whiteSpace, overflowWrap} = getComputedStyle(field);
    const {font} = getComputedStyle(field, field.placeholder && "::placeholder");
    const wraps = field.matches("select") && whiteSpace === "normal";
    Object.assign(copy.style, {font, padding, overflowWrap, width: `${field.clientWidth + 1}px`});
    Object.assign(copy.style, {lineHeight: "normal", whiteSpace: wraps ? "normal" : "pre"});
    copy.textContent = text;
    const range = new Range();
    range.selectNodeContents(copy);
    const {paddingLeft, paddingRight} = getComputedStyle(field);
    const room = copy.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const isTall = wraps && copy.clientHeight > field.clientHeight + 2;
    if (isTall || range.getBoundingClientRect().width > room) found.push(text);
    copy.remove();
  }
  root.style.fontSize = "";
  return [...new Set(found)];
}"""


def misfits(page):
    route = page.url.partition("#")[2][:30]
    return [
        (route, size, text) for size in ("100%", "200%") for text in page.evaluate(MISFITS, size)
    ]


def pattern_for(english, messages):
    """Matches a message in a language, whatever its values."""
    texts = [message.string for message in messages if message.id == english] or [english]
    ways = (".+".join(map(re.escape, re.split(r"{\w+}|\xa0", text))) for text in texts)
    # The chip is named "Settings:", and then by what is chosen.
    return re.compile(f"^({'|'.join(ways)})" + (r"\s?:" if english == "Settings" else "$"))


def take_step(page, step, messages):
    english, is_field, text = step.partition(" =")
    name = pattern_for(english, messages)
    within = dialogs.last if (dialogs := page.locator("dialog[open]")).count() else page
    if not is_field:
        within.get_by_role("button", name=name).first.click()
    elif text:
        within.get_by_role("textbox", name=name).fill(text.strip())
        page.wait_for_timeout(300)  # a text is read once the typing has paused
    else:
        within.get_by_role("combobox", name=name).select_option("")
        page.locator("dialog dialog").wait_for()


def tour(page, messages=(), sheets=True):
    """Stops at each screen, and says whether it is one that a button has opened."""
    # Most sheets arrive with the other views. Once one of those is drawn, a tap opens any at once.
    page.evaluate("location.hash = '#/cover'")
    # A blocked clipboard has a sheet too.
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    page.wait_for_selector(".ready")
    for address, ready, paths in STATES:
        page.evaluate("address => location.hash = address", address)
        page.wait_for_selector(ready)
        page.evaluate(UNFOLD)
        yield False
        for path in paths if sheets else ():
            for step in path.split(" > "):
                take_step(page, step, messages)
                next_frame(page)
                page.wait_for_selector("dialog:not([open])", state="detached")
            page.wait_for_selector("dialog .waiting", state="detached")
            page.evaluate(UNFOLD)
            yield True
            while page.locator("dialog").count():
                page.keyboard.press("Escape")
                next_frame(page)
