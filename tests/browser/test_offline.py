import hashlib
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.site import DIST, launch_firefox, suggestions, wait_for_python

GAME = "#/solve?game=original&row=crane:GGGG-"


def test_the_single_file_works_renamed_with_no_network(visit, tmp_path):
    moved = shutil.copy(DIST / "offline.html", tmp_path / "my wordle #1.html")
    page = visit(moved.as_uri() + GAME, offline=True)
    assert suggestions(page) == ["crank"]
    page.goto(moved.as_uri() + "#/cover?seed=1&jobs=2&seconds=600&start=1")
    expect(page.get_by_text("Jackpot").first).to_be_visible()
    expect(page.get_by_role("option", name="Spanish (not in this file")).to_have_attribute(
        "disabled", ""
    )
    page.goto(moved.as_uri() + "#/solve?game=english&row=planet:GGGGG-")
    assert "planed" in suggestions(page)


def test_the_hosted_page_on_disk_leads_to_the_single_file(visit):
    page = visit((DIST / "index.html").as_uri() + GAME)
    assert suggestions(page) == ["crank"]
    assert "offline.html" in page.url


def test_one_visit_makes_it_work_with_the_server_stopped(visit, site):
    page = visit("licences.txt")
    page.evaluate("caches.open('a neighbour').then(cache => cache.put('/x', new Response('kept')))")
    page.goto(site.url + "#/solve?game=es&row=mundo:GGG--")
    spanish = suggestions(page)
    page.get_by_test_id("offline-ready").wait_for()
    page.wait_for_function("navigator.serviceWorker.controller")
    while not page.evaluate(
        f"caches.open('wordsieve:{site.prefix}').then(c => c.keys()).then(k => k.some(r => "
        "r.url.includes('es-5')))"
    ):
        page.wait_for_timeout(100)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    site.stop()
    page.reload()
    assert suggestions(page) == spanish
    page.goto(site.url + GAME)
    assert suggestions(page) == ["crank"]
    assert page.evaluate("caches.match('/x').then(response => response.text())") == "kept"


def next_release(folder):
    """A copy of the site as the build would make it after a change to the page's script."""
    shutil.copytree(DIST, folder, ignore=shutil.ignore_patterns("offline.html"))
    (old,) = folder.glob("assets/page.*.js")
    new = old.rename(old.with_name("page.0123456789ab.js"))
    new.write_bytes(new.read_bytes().replace(b"About and credits", b"About and CREDITS"))
    index, worker = folder / "index.html", folder / "service-worker.js"
    before = hashlib.sha256(index.read_bytes()).hexdigest()
    index.write_bytes(index.read_bytes().replace(old.name.encode(), new.name.encode()))
    after = hashlib.sha256(index.read_bytes()).hexdigest()
    worker.write_text(worker.read_text().replace(before, after).replace(old.name, new.name))
    return old.name


def test_an_update_waits_for_the_player_and_keeps_the_game(visit, site, tmp_path):
    page = visit(GAME)
    page.get_by_test_id("offline-ready").wait_for()
    page.keyboard.type("cra")
    old_script = next_release(tmp_path / "next")
    site.folder = tmp_path / "next"
    page.reload()
    update = page.get_by_role("button", name="Update")
    expect(update).to_be_visible()
    expect(page.get_by_text("About and credits", exact=True)).to_be_visible()
    assert suggestions(page) == ["crank"]
    update.click()
    expect(page.get_by_text("About and CREDITS", exact=True)).to_be_visible()
    expect(page.locator(".line:not(.unused)")).to_have_text(["CRANE", "CRA"])
    assert page.evaluate("name => caches.match(`assets/${name}`)", old_script) is None


@pytest.mark.parametrize("single", [False, True], ids=["hosted", "single file"])
def test_firefox(playwright, site, single):
    firefox = launch_firefox(playwright)
    try:
        page = firefox.new_page()
        page.set_default_timeout(120_000)
        page.goto(((DIST / "offline.html").as_uri() if single else site.url) + GAME)
        assert suggestions(page) == ["crank"]
        page.get_by_role("link", name="Cover").click()
        page.get_by_test_id("cover-start").click()
        page.wait_for_selector("[data-testid=cover-result][data-letters='25']")
    finally:
        firefox.close()


def test_the_board_works_before_python_is_up(visit, site):
    site.overrides["assets/python."] = None
    page = visit("#/solve?game=original")
    expect(page.get_by_test_id("suggestion").first).to_have_attribute("data-word", "salet")
    page.keyboard.type("crane11223344\n")
    expect(page.get_by_role("alert")).to_contain_text(
        "python.wasm could not be loaded: the server answered 404"
    )
    site.overrides.clear()
    page.get_by_role("button", name="Try again").click()
    assert suggestions(page) == ["crank"]


@pytest.mark.parametrize(
    ("asset", "content", "message"),
    [
        ("packages.", b"\x1f\x8b\x08", "packages could not be loaded: it is cut off"),
        ("lists-wordle", b"", "it is cut off"),
        ("worker.", None, "worker could not be loaded"),
        ("page.", None, "Wordsieve could not start"),
    ],
)
def test_a_broken_asset_ends_in_a_message_and_a_retry(visit, site, asset, content, message):
    site.overrides[f"assets/{asset}"] = content
    page = visit(GAME, service_workers="block")
    expect(page.get_by_role("alert")).to_contain_text(message)
    site.overrides.clear()
    page.get_by_role("button", name="Try again").click()
    assert suggestions(page) == ["crank"]


def test_blocked_webassembly_and_an_old_browser(visit, site):
    old = visit(script="delete window.DecompressionStream")
    expect(old.get_by_role("alert")).to_contain_text("too old")
    site.headers["Content-Security-Policy"] = "script-src 'self' 'unsafe-inline'"
    expect(visit().get_by_role("alert")).to_contain_text("must allow 'wasm-unsafe-eval'")


def test_both_pages_refuse_foreign_scripts(visit):
    for address in ("", "offline.html"):
        page = visit(address)
        inject = (
            "document.head.append(Object.assign(document.createElement('script'), {text: "
            "'self.ran = 1'}))"
        )
        page.evaluate(inject)
        assert page.evaluate("self.ran") is None


BLOCKED = (
    "for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(self, name, {get() "
    "{ throw new DOMException('', 'SecurityError') }})"
)
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


@pytest.mark.parametrize(
    ("script", "message"), [(BLOCKED, "Storage is blocked"), (FULL, "Storage is full")]
)
def test_a_game_outlives_failing_storage(visit, script, message):
    page = visit(script=script)
    page.wait_for_selector(".line")
    page.keyboard.type("crane11223344\n")
    expect(page.get_by_text(message)).to_be_visible()
    page.reload()
    assert suggestions(page)[0] == "crank"


@pytest.mark.parametrize(
    ("saved", "message", "kept_as"),
    [
        ("{oops", "is corrupt", "game:corrupt"),
        ('{"version":1,"value":{}}', "is corrupt", "game:corrupt"),
        ('{"version":99}', "newer", "game"),
    ],
)
def test_unreadable_storage_is_kept(visit, site, saved, message, kept_as):
    page = visit("licences.txt")
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [f"wordsieve:{site.prefix}:game", saved]
    )
    page.goto(site.url)
    expect(page.get_by_text(message)).to_be_visible()
    page.keyboard.type("a")
    wait_for_python(page)
    assert page.evaluate("key => localStorage[key]", f"wordsieve:{site.prefix}:{kept_as}") == saved
