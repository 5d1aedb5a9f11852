"""The benchmark tables, and the two runtimes that timings run in."""

import base64
import json
import os
import shutil
from pathlib import Path

from pysolver.words.store import FOLDER
from tests.bench import timings
from tests.browser.site import launch_chromium, wait_for_python

# The smallest search. Any search makes the worker load numpy.random, which the timings need.
LOADS_RANDOM = "#/cover?game=primel&size=1&method=exact&limit=1&start=1"


class Table:
    """Prints rows as they are measured, and remembers the musts that were missed."""

    def __init__(self):
        self.missed = []

    def heading(self, title):
        print(f"\n## {title}\n\n| | Measured | Must | Aim |\n|---|---|---|---|", flush=True)

    def row(self, name, measured, must="", aim="", met=True):
        self.missed += [name] * (not met)
        print(f"| {name} | {measured} | {must}{'' if met else ' MISSED'} | {aim} |", flush=True)

    def bounded(self, name, values, unit, must, aim="", most=True):
        """A figure, or one for each runtime, that must be at `most` (or at least) the bound."""
        values = values if isinstance(values, list) else [values]
        met = all(value <= must if most else value >= must for value in values)
        shown = "; ".join(f"{v:,.0f}" if v >= 1000 else f"{v:.4g}" for v in values)
        self.row(name, shown + unit, f"{must:,}{unit}", aim and f"{aim:,}{unit}", met)


class Chromium:
    """The built site in a real browser."""

    def __init__(self, playwright, site):
        # Players have the whole browser, and not the headless shell that the tests prefer.
        os.environ.setdefault("WORDSIEVE_CHROMIUM", shutil.which("chromium") or "")
        self.playwright, self.browser, self.site = playwright, launch_chromium(playwright), site

    def open(self, address="", script=""):
        """A page in a fresh profile, with Python up."""
        page = self.browser.new_page(service_workers="block")
        page.set_default_timeout(600_000)
        page.add_init_script(script)
        page.goto(self.site.url + address)
        wait_for_python(page)
        return page

    def call(self, name, *arguments):
        """One of the timings in a fresh worker, and then the worker's heap in MB."""
        # The page would take a worker that is this long busy for dead.
        page = self.open(LOADS_RANDOM, "setInterval = () => 0")
        page.wait_for_selector("[data-ended=true]")
        worker = page.workers[0]
        for path in _files("lists/wordle-5.*", "lists/es-10.*", "books/*"):
            content = base64.b64encode((FOLDER / path).read_bytes()).decode()
            supply = """([name, text]) => pyodide.pyimport("pysolver.jobs.browser")
                .supply(name, Uint8Array.from(atob(text), c => c.charCodeAt(0)))"""
            worker.evaluate(supply, [path, content])
        result, heap = timing_in(worker, name, *arguments), heap_of(worker)
        page.close()
        return result, heap

    def both(self, name, *arguments):
        """One of the timings in Chromium, and in CPython."""
        return [self.call(name, *arguments)[0], getattr(timings, name)(*arguments)]


def timing_in(worker, name, *arguments):
    """One of the timings, in a worker that has the files for it."""
    code = f"{Path(timings.__file__).read_text()}\nimport json\njson.dumps({name}(*{arguments}))"
    return json.loads(worker.evaluate("code => pyodide.runPython(code)", code))


def _files(*patterns):
    return [path.relative_to(FOLDER).as_posix() for each in patterns for path in FOLDER.glob(each)]


def heap_of(worker):
    """WebAssembly memory never shrinks, so its size is the peak."""
    return worker.evaluate("pyodide._module.HEAP8.length") / 1e6


WATCH_TASKS = """
self.longest = 0;
new PerformanceObserver(list => {
  for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
}).observe({type: "longtask"});
"""


def press_and_time(button, *selectors):
    """Press a button, and give the seconds until each selector in turn matches."""
    script = """async (button, selectors) => {
      const began = performance.now(), times = [];
      button.click();
      for (const selector of selectors) {
        do await new Promise(resume => setTimeout(resume, 4));
        while (!document.querySelector(selector));
        times.push((performance.now() - began) / 1000);
      }
      return times;
    }"""
    return button.evaluate(script, selectors)


def longest_task(table, name, page, must):
    longest = page.evaluate("longest")  # browsers report only tasks over 50 ms
    shown = f"{longest:.0f} ms" if longest else "none over 50 ms"
    table.row(name, shown, f"{must} ms", met=longest <= must)


def longest_traced_task(browser, page, action):
    """The longest task of a page's main thread during an action, in milliseconds."""
    browser.start_tracing(page=page, categories=["toplevel"])
    action()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    mains = {
        (e["pid"], e["tid"]) for e in events if e.get("args", {}).get("name") == "CrRendererMain"
    }
    tasks = [e for e in events if (e["pid"], e["tid"]) in mains and e["name"].endswith("RunTask")]
    return max(task.get("dur", 0) for task in tasks) / 1000
