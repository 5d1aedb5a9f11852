"""Every screen, in every look, with large text, and in a made-up language."""

import pytest

from tests.browser.pseudo import serve_pseudo_language, untranslated
from tests.browser.site import PHONE
from tests.browser.tour import DIARY, TODAY, misfits, tour
from web.build.toolchain import WEB

pytestmark = [pytest.mark.warm, pytest.mark.slow]
AXE = (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
LOOK = "settings => Object.assign(document.documentElement.dataset, settings)"
VIOLATIONS = """async rules => {
  const {violations} = await axe.run({...rules, reporter: "no-passes"});
  return violations.map(({id, nodes}) => [id, nodes[0].html]);
}"""


def findings(page, looks):
    found = misfits(page)
    for number, (theme, contrast) in enumerate(looks):
        page.evaluate(LOOK, {"theme": theme, "contrast": contrast})
        # A look changes only colours, so the other rules are tried on the first alone.
        rules = {"runOnly": ["color-contrast", "link-in-text-block"]} if number else {}
        found += [(page.url, theme, contrast, *each) for each in page.evaluate(VIOLATIONS, rules)]
    return found


# Colours do not depend on the device, so each takes two of the four looks.
def test_axe_finds_nothing_on_a_desktop(visit):
    page = visit(script=f"{AXE};{DIARY}", today=TODAY)
    looks = [("light", True), ("dark", True)]
    # A sheet is the same as on a phone, but wider.
    assert [each for _ in tour(page, sheets=False) for each in findings(page, looks)] == []


def test_on_a_phone_axe_finds_nothing_and_every_text_is_a_message(visit, site):
    messages = serve_pseudo_language(site)
    page = visit("?lang=fr", script=f"{AXE};{DIARY}", today=TODAY, **PHONE)
    looks, found, english = [("dark", False), ("light", False)], [], set()
    for is_sheet in tour(page, messages):
        found += findings(page, looks[:1] if is_sheet else looks)
        english |= untranslated(page)
    assert (found, english) == ([], set())
