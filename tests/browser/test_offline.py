import gzip
import json
import re
import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from pysolver import load_game
from pysolver.words.catalogue import catalogue
from tests.browser.site import (
    DIST,
    OFFLINE_READY,
    chip,
    drop_script,
    give_picture,
    launch_firefox,
    press,
    suggestions,
    wait_for_python,
    wait_for_rows,
)
from tests.pictures.kinds import ROWS, wordle
from tests.waiting import until

GAME = "#/solve?game=original&row=crane:GGGG-"


def test_the_single_file_works_renamed_with_no_network(visit, tmp_path):
    moved = shutil.copy(DIST / "offline.html", tmp_path / "my wordle #1.html")
    page = visit(moved.as_uri() + GAME, offline=True)
    assert suggestions(page) == ["crank"]
    give_picture(page, wordle())
    wait_for_rows(page, ROWS)
    press(page, "Show the best guess")
    page.goto(moved.as_uri() + "#/cover?seed=1&jobs=2&seconds=600&start=1")
    expect(page.get_by_text("Jackpot").first).to_be_visible()
    chip(page).click()
    expect(page.get_by_role("option", name="Español (not in this file")).to_have_attribute(
        "disabled", ""
    )
    page.goto(moved.as_uri() + "#/solve?game=english&row=planet:GGGGG-")
    assert "planed" in suggestions(page)


def test_the_hosted_page_on_disk_leads_to_the_single_file(visit):
    page = visit((DIST / "index.html").as_uri() + GAME)
    assert suggestions(page) == ["crank"]
    assert "offline.html" in page.url


def test_one_visit_makes_it_work_with_the_server_stopped(visit, site):
    page = visit("licences.txt", service_workers="allow")
    page.evaluate("caches.open('a neighbour').then(cache => cache.put('/x', new Response('kept')))")
    site.overrides["index.html"] = with_hosts_addition(DIST)
    page.goto(site.url + "#/solve?game=es&row=mundos:GGG---")
    spanish = suggestions(page)
    press(page, "More")
    expect(page.get_by_test_id("offline-ready")).to_contain_text("usual word length")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    site.stop()
    page.reload()
    assert suggestions(page) == spanish
    for game, entry in catalogue().items():
        word = load_game(game).words("answers")[0]
        marks = ",".join(["G" * entry.length] * entry.boards)
        page.goto(site.url + "#/solve?" + urlencode({"game": game, "row": f"{word}:{marks}"}))
        expect(page.get_by_text("Solved in 1 guess")).to_be_visible()
    page.goto(site.url + "#/solve?game=sutom&row=maison:GG----")
    assert suggestions(page)[0].startswith("m")
    page.goto(site.url + "#/solve?game=de&row=garten:GGGGG-")
    expect(page.get_by_role("alert")).to_contain_text(
        "This word list is not on this device yet: 6-letter words (Deutsch)."
    )
    page.goto(site.url + "#/cover?jobs=1&start=1")
    page.get_by_test_id("cover-result").first.wait_for()
    assert page.evaluate("caches.match('/x').then(response => response.text())") == "kept"

    # Another app shares a picture by posting a form, as the manifest tells it to.
    target = json.loads((DIST / "manifest.webmanifest").read_bytes())["share_target"]
    page.goto("about:blank")
    page.set_content(
        f"""<form action="{site.url}{target["action"]}" method="{target["method"]}"
        enctype="{target["enctype"]}"><button>Share</button>
        <input type="file" name="{target["params"]["files"][0]["name"]}"></form>"""
    )
    page.locator("input").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": wordle()}
    )
    page.get_by_text("Share").click()
    wait_for_rows(page, ROWS)


def test_every_word_length_can_be_kept(visit, site):
    page = visit(service_workers="allow")
    press(page, "More")
    page.get_by_role("button", name="Download all lengths").click()
    expect(page.get_by_test_id("offline-ready")).to_have_text("Works offline")
    site.stop()
    page.goto(site.url + "#/solve?game=english&row=planet:GGGGG-")
    page.reload()
    assert "planed" in suggestions(page)


def with_hosts_addition(folder):
    return (folder / "index.html").read_bytes() + b"<!-- Served by a host that adds this. -->"


def next_release(folder):
    """A copy of the site as the build would make it after a change to the page's script."""
    shutil.copytree(DIST, folder, ignore=shutil.ignore_patterns("offline.html"))
    (old,) = folder.glob("assets/page.*.js")
    new = old.rename(old.with_name("page.0123456789ab.js"))
    size = new.stat().st_size
    new_size = new.write_bytes(new.read_bytes() + b"\nself.isNextRelease = true;")
    index, worker = folder / "index.html", folder / "service-worker.js"
    release = re.search(r'"id":"(\w+)"', index.read_text("utf-8"))[1]
    for file in (*folder.glob("*.html"), worker):
        text = file.read_text("utf-8").replace(f'{old.name}": {size}', f'{old.name}": {new_size}')
        file.write_text(text.replace(release, release[::-1]).replace(old.name, new.name), "utf-8")
    return old.name


def test_an_update_waits_for_the_player_and_keeps_the_game(visit, site, tmp_path):
    page = visit(GAME, service_workers="allow")
    page.wait_for_selector(OFFLINE_READY)
    page.keyboard.type("cra")
    old_script = next_release(tmp_path / "next")
    site.folder = tmp_path / "next"
    site.overrides["index.html"] = with_hosts_addition(site.folder)
    page.reload()
    update = page.get_by_role("button", name="Update")
    expect(update).to_be_visible()
    assert not page.evaluate("self.isNextRelease")
    assert suggestions(page) == ["crank"]
    update.click()
    page.wait_for_function("() => self.isNextRelease")
    expect(page.locator(".line:not(.unused)")).to_have_text(["CRANE", "CRA"])
    assert page.evaluate("name => caches.match(`assets/${name}`)", old_script) is None


@pytest.mark.parametrize("single", [False, True], ids=["hosted", "single file"])
@pytest.mark.slow
def test_firefox(playwright, site, single):
    firefox = launch_firefox(playwright)
    try:
        page = firefox.new_page()
        page.set_default_timeout(120_000)
        page.goto(((DIST / "offline.html").as_uri() if single else site.url) + GAME)
        assert suggestions(page) == ["crank"]
        if single:  # a page on disk has to decode pictures for its worker
            page.evaluate(drop_script(wordle()))
            wait_for_rows(page, ROWS)
        else:
            page.get_by_role("link", name="Cover").click()
            page.get_by_text("Five words, 25 letters").click()
            page.wait_for_selector("[data-testid=cover-result][data-letters='25']")
    finally:
        firefox.close()


def test_the_board_works_before_python_is_up(visit, site):
    site.overrides["assets/python."] = None
    page = visit("#/solve?game=original")
    expect(page.get_by_test_id("suggestion").first).to_have_attribute("data-word", "salet")
    page.keyboard.type("crane11223344\n")
    expect(page.get_by_role("alert")).to_contain_text(
        "python.wasm could not be loaded. The server answered 404"
    )
    site.overrides.clear()
    page.get_by_role("button", name="Try again").click()
    assert suggestions(page) == ["crank"]


@pytest.mark.parametrize(
    ("asset", "content", "message"),
    [
        ("packages.", b"\x1f\x8b\x08", "packages could not be loaded. The file is cut off"),
        ("lists-wordle", b"", "The file is cut off"),
        ("worker.", None, "worker could not be loaded"),
        ("page.", None, "Wordsieve could not start"),
    ],
)
def test_a_broken_asset_ends_in_a_message_and_a_retry(visit, site, asset, content, message):
    site.overrides[f"assets/{asset}"] = content
    page = visit(GAME)
    expect(page.get_by_role("alert")).to_contain_text(message)
    site.overrides.clear()
    page.get_by_role("button", name="Try again").click()
    assert suggestions(page) == ["crank"]


def test_solve_needs_few_bytes_and_none_of_the_other_views(visit, site):
    site.overrides = {"assets/page-later": None, ".bin": None, "assets/worker": None}
    page = visit()
    page.get_by_test_id("keyboard").wait_for()
    page.keyboard.type("crane\n")
    wait_for_rows(page, ["crane:-----"])
    fetched = {path.removeprefix(site.prefix) or "index.html" for path in site.requests}
    assert not any(re.search("lists-(?!wordle|offensive)", name) for name in fetched)
    served = [name for name in fetched if not any(part in name for part in site.overrides)]
    assert sum(len(gzip.compress((DIST / name).read_bytes())) for name in served) <= 85_000

    page.get_by_role("link", name="Cover").click()
    expect(page.get_by_text("Part of Wordsieve failed to load")).to_be_visible()
    page.goto(site.url + "#/cover")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not start")
    del site.overrides["assets/page-later"]
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_test_id("cover-start")).to_be_visible()


SNAPSHOT = """async ([name, damage]) => {
  const opening = indexedDB.open(name);
  await new Promise(done => opening.onsuccess = done);
  const change = opening.result.transaction("snapshot", "readwrite");
  const store = change.objectStore("snapshot"), reading = store.get("python");
  reading.onsuccess = () => damage && store.put(
    {...reading.result, memory: reading.result.memory.slice(0, 2 ** 22)}, "python");
  await new Promise(done => change.oncomplete = done);
  return !!reading.result;
}"""


def test_a_return_visit_starts_from_a_snapshot_unless_that_is_damaged(visit, site):
    page, name = visit(GAME), f"wordsieve:{site.prefix}:snapshot"

    def starts_from_snapshot():
        assert suggestions(page) == ["crank"]
        return page.workers[-1].evaluate("fromSnapshot")

    assert not starts_from_snapshot()
    until(lambda: page.evaluate(SNAPSHOT, [name, False]), pause=0.1)
    page.reload()
    assert starts_from_snapshot()
    page.evaluate(SNAPSHOT, [name, True])
    page.reload()
    assert not starts_from_snapshot()


def test_blocked_webassembly_and_an_old_browser(visit, site):
    for feature in ("window.DecompressionStream", "Array.prototype.toSorted"):
        old = visit(script=f"delete {feature}")
        expect(old.get_by_role("alert")).to_contain_text(
            "one of these: Safari 16.4, Chrome 112, Firefox 115"
        )
    site.headers["Content-Security-Policy"] = "script-src 'self' 'unsafe-inline'"
    expect(visit().get_by_role("alert")).to_contain_text("must allow 'wasm-unsafe-eval'")


@pytest.mark.warm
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
@pytest.mark.warm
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
@pytest.mark.warm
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
