import gzip
import random
import shutil
import string
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.bench.harness import WATCH_TASKS, longest_task, press_and_time
from tests.browser.site import DIST, Site
from web.build.runtime import PYODIDE
from web.build.toolchain import WHEELS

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


def _cold(browser, address, selector):
    page = browser.new_page(service_workers="block")
    began = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector, polling=10)
    seconds = time.perf_counter() - began
    page.close()
    return seconds


def _gzipped(path):
    content = path.read_bytes()
    return len(content if path.suffix == ".bin" else gzip.compress(content))


def start(table, chromium):
    table.heading("Start-up (Chromium)")
    site, live = chromium.site, "#/solve?game=original&row=crane:--Y-Y"
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
        numpy = Path(shutil.copy(next(WHEELS.glob("numpy*")), folder))
        Path(folder, "index.html").write_text(STOCK_PAGE)
        Path(folder, "worker.js").write_text(STOCK_WORKER % numpy.name)
        stock, theirs, ours = Site(Path(folder)), [], []
        for _ in range(9):
            theirs.append(_cold(chromium.browser, stock.url, "#ok"))
            site.requests.clear()
            ours.append(_cold(chromium.browser, site.url + live, "[data-testid=suggestion]"))
        stock.stop()
    title = (
        f"Cold start to a live result ({median(ours):.1f} s) against stock ({median(theirs):.1f} s)"
    )
    table.bounded(title, median(ours) / median(theirs), "x", 0.6, 0.35)
    board = _gzipped(DIST / "index.html") + _gzipped(next(DIST.glob("assets/page.*")))
    table.bounded("Bytes before the board is usable, gzipped", board / 1e3, " KB", 100, 50)
    fetched = {path.removeprefix(site.prefix) or "index.html" for path in site.requests}
    total = sum(_gzipped(DIST / path) for path in fetched if (DIST / path).exists())
    table.bounded("Bytes to the first live result, gzipped", total / 1e6, " MB", 10.5, 7)
    table.bounded("`offline.html`", (DIST / "offline.html").stat().st_size / 1e6, " MB", 18, 12)


def _import(chromium, count):
    rng = random.Random(0)
    words = (
        "".join(rng.choices(string.ascii_lowercase, k=rng.randint(4, 12))) for _ in range(count)
    )
    page = chromium.open("#/lab", WATCH_TASKS)
    page.get_by_role("combobox").first.select_option("")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "words.txt").write_text("\n".join(words))
        page.get_by_label("Possible answers: choose a file").set_input_files(
            Path(folder, "words.txt")
        )
        page.evaluate("longest = 0")
        (reading,) = press_and_time(
            page.get_by_text("Read the list"), "[data-testid=import-preview]"
        )
    (saving,) = press_and_time(page.get_by_text("Save and use"), "body:not(:has(dialog))")
    return page, reading + saving


def views(table, chromium):
    table.heading("Import, Review and Lab (Chromium)")
    unit, _ = chromium.call("ref")
    page, small = _import(chromium, 50_000)
    page.close()
    page, large = _import(chromium, 500_000)
    table.bounded("Import of 500,000 words", large / unit, " ref", 2, 0.5)
    table.bounded("The same against 50,000", large / small, "x", 12)
    longest_task(table, "Longest main-thread task while importing", page, 100)
    page.close()

    summary = "[data-testid=review-summary]"
    for game in ("original", "nyt"):
        page = chromium.open(f"#/review?game={game}")
        page.get_by_label("Your guesses").fill("adieu story crown brown frown grown")
        page.wait_for_timeout(1000)  # as if typed
        button = page.get_by_role("button", name="Review", exact=True)
        first, final = press_and_time(button, summary, f"{summary}[data-final=true]")
        table.bounded(f"Review of six rows, `{game}`: first figures", first / unit, " ref", 0.1)
        table.bounded(f"Review of six rows, `{game}`: all final", final / unit, " ref", 1, 0.3)
        page.close()

    page = chromium.open("#/lab?game=original&opener=salet")
    (seconds,) = press_and_time(page.get_by_role("button", name="Play"), "[data-ended=true]")
    assert page.get_by_test_id("lab-outcome").get_attribute("data-total") == "7920"
    table.bounded("Lab: all 2,315 from SALET, totalling 7,920", seconds / unit, " ref", 2, 0.2)
    page.close()
