import pytest

from tests.browser.site import PHONE
from web.build.toolchain import WEB

AXE = (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
STATES = {
    "#/cover?game=original": "text=Cover the alphabet",
    "#/solve?game=original&row=crane:--Y-G&row=salve:YY--G": (
        "[data-final=true] [data-testid=suggestion]"
    ),
    "#/solve?game=original&pattern=___er&lacks=e": "[aria-invalid]",
    "#/solve?game=original&row=crane:GGGGY": "[role=alert]",
    "#/solve?game=quordle&row=crane:--Y-G,G----,GGGGG,YY---": (
        "[data-final=true] [data-testid=suggestion]"
    ),
    "#/cover?game=original&trials=300000&seed=1&jobs=1&start=1": "[data-ended=true]",
    "#/review?game=original&row=salet&row=crony&row=cigar": (
        "[data-testid=review-summary][data-final=true]"
    ),
    "#/lab?game=original&sample=30&start=1": "[data-ended=true]",
}


def findings(page, looks):
    found = []
    for theme, contrast in looks:
        page.evaluate(
            "settings => Object.assign(document.documentElement.dataset, settings)",
            {"theme": theme, "contrast": contrast},
        )
        for violation in page.evaluate("axe.run()")["violations"]:
            found.append(
                (page.url, theme, contrast, violation["id"], violation["nodes"][0]["html"])
            )
    return found


# Colours do not depend on the device, so each takes two of the four looks.
@pytest.mark.parametrize(
    ("device", "looks"),
    [({}, [("light", False), ("dark", True)]), (PHONE, [("dark", False), ("light", True)])],
    ids=["desktop", "phone"],
)
def test_axe_finds_nothing_and_nothing_overflows(visit, site, device, looks):
    page = visit(script=AXE, reduced_motion="reduce", **device)
    found = []
    for address, ready in STATES.items():
        page.goto(site.url + address)
        page.wait_for_selector(ready)
        page.evaluate(
            "document.querySelectorAll('.view > section > details, .options > "
            "details').forEach(d => d.open = true)"
        )
        found += findings(page, looks)
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    openers = [
        page.get_by_role("button", name=name).click
        for name in ("Appearance", "About and credits", "Embed")
    ]
    for open_dialog in (*openers, lambda: page.get_by_role("combobox").first.select_option("")):
        open_dialog()
        page.get_by_role("dialog").wait_for()
        found += findings(page, looks)
        page.keyboard.press("Escape")
    assert found == []
