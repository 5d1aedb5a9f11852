import pytest

from tests.browser.site import DIST, OFFLINE_READY, Site, drop_script
from tests.browser.webkit import open_webkit
from tests.pictures.kinds import ROWS, wordle
from tests.waiting import until

pytestmark = pytest.mark.slow
BEST = "[data-final=true] [data-testid=suggestion][data-word=crank]"


@pytest.fixture
def tab(playwright):
    with open_webkit(playwright) as tab:
        yield tab


def solve_and_cover(tab):
    tab.text_of(".keyboard")
    tab.type("crane11223344\n")
    assert "CRANK" in "".join(tab.text_of(BEST).split())
    tab.evaluate(drop_script(wordle()))
    tab.text_of(f"[data-row='{ROWS[1]}']")
    tab.click(".tools button")  # Undo
    tab.click("nav a[href='#/cover']")
    tab.click(".ready button")  # Five words, 25 letters
    assert "Jackpot" in tab.text_of("[data-testid=cover-result][data-letters='25']")


def test_solve_and_cover_and_then_offline(tab, site):
    tab.goto(site.url + "#/solve?game=original&theme=dark")
    solve_and_cover(tab)
    ground = tab.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert ground == "rgb(17, 24, 22)"
    tab.text_of(OFFLINE_READY)
    site.stop()
    tab.reload()
    tab.text_of("[data-testid=cover-result]")
    tab.click("nav a[href='#/solve']")
    assert "CRANK" in "".join(tab.text_of(BEST).split())


def test_the_single_file(tab):
    tab.goto((DIST / "offline.html").as_uri() + "#/solve?game=original")
    solve_and_cover(tab)


def test_the_embed(tab, site, tmp_path):
    (tmp_path / "index.html").write_text(
        f"""<!doctype html><script src="{site.url}embed.js"></script>
        <word-sieve id="sieve" game="original"></word-sieve><output></output>
        <script>sieve.suggest({{rows: ["crane:GGGG-"]}}).then(advice =>
          document.querySelector("output").value = advice.suggestions[0].word)</script>"""
    )
    host = Site(tmp_path, "/")
    tab.goto(host.url)
    assert tab.text_of("output") == "crank"
    until(lambda: tab.evaluate("sieve.shadowRoot.querySelector('iframe').style.height"))
    host.stop()
