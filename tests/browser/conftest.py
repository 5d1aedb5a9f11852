import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.site import Site, clock_script, launch_chromium

PATIENCE = 180_000  # milliseconds; no test asserts a speed
# The day that the live game's books are for. With the real date, its advice would change daily.
TODAY = "2025-09-30"
# Most tests end before Python, once optimised, would have made up for the time that this takes.
NO_OPTIMISER = "--js-flags=--liftoff-only"
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_chromium(playwright, NO_OPTIMISER)


@pytest.fixture
def site():
    served = Site()
    yield served
    served.stop()


@pytest.fixture
def visit(browser, site):
    """Opens an address in a fresh profile. The test fails on a script error or a stray request."""
    contexts, faults = [], []

    def open_page(address="", script=None, origins=(), today=TODAY, cores=1, **options):
        # Each of these costs a test seconds: filling a cache, animations, and a second Python.
        options = {"service_workers": "block", "reduced_motion": "reduce"} | options
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        context.add_init_script(
            f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {cores}}})"
        )
        context.add_init_script(clock_script(today))
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        own = (site.url, "blob:", "data:", "file:", *origins)
        context.on(
            "request", lambda request: request.url.startswith(own) or faults.append(request.url)
        )
        context.on("weberror", lambda error: faults.append(str(error.error)))
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(address if "://" in address else site.url + address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def host(visit, tmp_path):
    """Opens a page on a second origin."""
    other = Site(tmp_path, "/")

    def open_host(body, **options):
        (tmp_path / "index.html").write_text(
            f'<!doctype html><link rel="icon" href="data:,">{body}'
        )
        return visit(other.url, origins=[other.url], **options)

    yield open_host
    other.stop()
