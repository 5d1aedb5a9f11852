"""How soon the page gives a live suggestion, against stock Pyodide and against the release."""

import gzip
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.browser.site import DIST, OFFLINE_READY, Site, launch_profile
from tests.release.checkout import RELEASE, built_release
from web.build.runtime import PYODIDE
from web.build.toolchain import WHEELS

LIVE = "#/solve?game=original&row=crane:--Y-Y"
SUGGESTION = "[data-testid=suggestion]"
NO_SLOWER = 1.05  # times the release's time, which allows for noise
SLOW_LINK = 9e6 / 8  # bytes a second
STOCK_PAGE = """<script>
new Worker("worker.js", {type: "module"}).onmessage = () => document.body.innerHTML = "<p id=ok>ok";
</script><body>"""
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const here = new URL(".", location).href;
const pyodide = await loadPyodide({indexURL: here, packageBaseUrl: here});
await pyodide.loadPackage(here + "%s");
postMessage(pyodide.runPython("import numpy; int(numpy.arange(5).sum())"));
"""


def _seconds_to(page, address, selector):
    began = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector, polling=10)
    return time.perf_counter() - began


def _first_visit(browser, address, selector=SUGGESTION):
    page = browser.new_page(service_workers="block")
    seconds = _seconds_to(page, address, selector)
    page.close()
    return seconds


def _return_visit(playwright, profile, site):
    """A browser that has just started opens the site, and stays until all is kept for next time."""
    with launch_profile(playwright, profile) as context:
        page = context.new_page()
        page.wait_for_timeout(1000)
        seconds = _seconds_to(page, site.url + LIVE, SUGGESTION)
        page.wait_for_selector(f"{OFFLINE_READY}, [data-testid=offline-ready]")
        page.wait_for_timeout(3000)
    return seconds


def _gzipped(path):
    content = path.read_bytes()
    return len(content if path.suffix == ".bin" else gzip.compress(content))


def against_release(table, chromium):
    table.heading(f"Start-up against {RELEASE} (Chromium)")
    sites = [Site(DIST), Site(built_release() / "dist")]

    def compare(title, runs, must, aim):
        ours, theirs = (median(seconds) for seconds in zip(*runs, strict=True))
        table.bounded(
            f"{title} ({ours:.2f} s against {theirs:.2f} s)", ours / theirs, "x", must, aim
        )

    with tempfile.TemporaryDirectory() as folder:
        for site in sites:
            site.headers = {"Cache-Control": "max-age=600"}  # as on GitHub Pages
        profiles = {site: Path(folder, str(number)) for number, site in enumerate(sites)}
        visits = [
            [_return_visit(chromium.playwright, profiles[site], site) for site in sites]
            for _ in range(8)
        ]
        compare("Return visit, to a live suggestion", visits[1:], NO_SLOWER, 0.7)
    for site in sites:
        site.bytes_a_second, site.compresses = SLOW_LINK, True
    visits = [[_first_visit(chromium.browser, s.url + LIVE) for s in sites] for _ in range(5)]
    compare("First visit on a link of 9 Mbit/s", visits, NO_SLOWER, 0.7)
    for site in sites:
        site.stop()


def against_stock(table, chromium):
    table.heading("Start-up (Chromium)")
    site = chromium.site
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
        numpy = Path(shutil.copy(next(WHEELS.glob("numpy*")), folder))
        Path(folder, "index.html").write_text(STOCK_PAGE)
        Path(folder, "worker.js").write_text(STOCK_WORKER % numpy.name)
        stock, theirs, ours = Site(Path(folder)), [], []
        for _ in range(9):
            theirs.append(_first_visit(chromium.browser, stock.url, "#ok"))
            site.requests.clear()
            ours.append(_first_visit(chromium.browser, site.url + LIVE))
        stock.stop()
    title = (
        f"Cold start to a live result ({median(ours):.1f} s) against stock ({median(theirs):.1f} s)"
    )
    table.bounded(title, median(ours) / median(theirs), "x", 0.6, 0.35)
    scripts = ("assets/page.*", "assets/page-chunk.*", "assets/page-start.*")
    first = [DIST / "index.html", *(path for each in scripts for path in DIST.glob(each))]
    board = sum(map(_gzipped, first))
    table.bounded("Bytes before the board is usable, gzipped", board / 1e3, " KB", 85, 70)
    largest = max(map(_gzipped, DIST.glob("assets/page-in-*")))
    table.row("More in another language, at most", f"{largest / 1e3:.0f} KB")
    fetched = {path.removeprefix(site.prefix) or "index.html" for path in site.requests}
    total = sum(_gzipped(DIST / path) for path in fetched if (DIST / path).exists())
    table.bounded("Bytes to the first live result, gzipped", total / 1e6, " MB", 10.5, 7)
    table.bounded("`offline.html`", (DIST / "offline.html").stat().st_size / 1e6, " MB", 18, 12)
