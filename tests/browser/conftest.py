from contextlib import ExitStack, closing, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.site import Site, clock_script, launch_chromium
from tests.browser.warm import WarmProfiles

PATIENCE = 180_000  # milliseconds; no test asserts a speed
# The day that the live game's books are for. With the real date, its advice would change daily.
TODAY = "2025-09-30"
# A Python that serves one test would not make up for the time that optimising it takes.
NO_OPTIMISER = "--js-flags=--liftoff-only"
NO_GPU = "--disable-gpu"  # or else one is emulated, which is slower than drawing without
# Filling a cache and waiting for animations would each cost a test seconds.
USUAL_OPTIONS = {
    "service_workers": "block",
    "reduced_motion": "reduce",
    "permissions": ["clipboard-read", "clipboard-write"],
}
# The app is drawn a little after its page has loaded, and only then takes keys.
DRAWN = """() => !document.documentElement.dataset.begun
  || document.querySelector("#app > header, #app [role=alert]")"""
CORES = "Object.defineProperty(navigator, 'hardwareConcurrency', {value: %d})"
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_chromium(playwright, NO_GPU, NO_OPTIMISER)


@pytest.fixture(scope="session")
def warm_profiles(playwright):
    profiles = WarmProfiles(launch_chromium(playwright, NO_GPU))
    yield profiles
    profiles.site.stop()


@pytest.fixture
def site():
    served = Site()
    yield served
    served.stop()


@contextmanager
def cold_page(browser, options):
    with closing(browser.new_context(**options)) as context:
        yield context.new_page()


@pytest.fixture
def visit(request, browser, site):
    """Opens an address with empty storage. The test fails on a script error or a stray request.

    Python starts as on a first visit, unless the test is marked `warm`: see warm.py.
    """
    markers = {marker.name for marker in request.node.iter_markers()}
    faults, cleanup = [], ExitStack()

    def listen(context, event, listener):
        context.on(event, listener)
        cleanup.callback(context.remove_listener, event, listener)

    def open_page(address="", script=None, origins=(), today=TODAY, cores=1, **options):
        options = USUAL_OPTIONS | options
        own = (site.url, "blob:", "data:", "file:", *origins)
        if "warm" in markers and "cold" not in markers:
            profiles = request.getfixturevalue("warm_profiles")
            page = cleanup.enter_context(profiles.blank_page(site.origin, options))
            own += (profiles.site.url,)
        else:
            page = cleanup.enter_context(cold_page(browser, options))
        context = page.context
        context.set_default_timeout(PATIENCE)
        listen(context, "request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        listen(context, "weberror", lambda error: faults.append(str(error.error)))
        for text in filter(None, (CORES % cores, clock_script(today), script)):
            cleanup.enter_context(context.add_init_script(text))
        page.goto(address if "://" in address else site.url + address)
        page.wait_for_function(DRAWN)
        return page

    with cleanup:
        yield open_page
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
