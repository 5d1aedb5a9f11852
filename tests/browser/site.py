"""A server and a browser for the built site, shared by the tests and the benchmarks."""

import base64
import gzip
import io
import re
import threading
import time
from contextlib import contextmanager
from datetime import datetime
from functools import cache, partial
from http.server import ThreadingHTTPServer

from web.build.server import Handler
from web.build.toolchain import ROOT, find_browser

DIST = ROOT / "dist"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Sends an embed message to a frame, and gives the replies to it.
ASK = """([message, frame]) => new Promise(resolve => {
  const replies = [];
  addEventListener("message", ({data}) => {
    if (data.id !== message.id) return;
    replies.push(data);
    if (data.type !== "event") resolve(replies);
  });
  frames[frame].postMessage({wordsieve: 1, ...message}, "*");
})"""
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@cache
def _gzipped(file):
    return gzip.compress(file.read_bytes())


class _Handler(Handler):
    def do_GET(self):
        site = self.server.site
        site.requests.append(self.path)
        if not self.path.startswith(site.prefix):
            return self.send_error(404)
        self.path = self.path[len(site.prefix) - 1 :]
        self.directory = str(site.folder)
        for part, content in site.overrides.items():
            if part in self._file():
                return self.send_error(404) if content is None else self._send(content)
        file = site.folder / self._file()
        if site.compresses and file.suffix in (".html", ".js"):
            return self._send(_gzipped(file), {"Content-Encoding": "gzip"})
        return super().do_GET()

    def _file(self):
        return self.path[1:].partition("?")[0] or "index.html"

    def _send(self, content, headers=None):
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(self._file()))
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.copyfile(io.BytesIO(content), self.wfile)

    def copyfile(self, source, target):
        while part := source.read(16_384):
            self.server.site.wait_for_link(len(part))
            target.write(part)

    def end_headers(self):
        for name, value in self.server.site.headers.items():
            self.send_header(name, value)
        super().end_headers()


class _Server(ThreadingHTTPServer):
    def handle_error(self, request, client_address):
        """A browser that closes mid-download is no fault."""


class Site:
    """Serves a folder under a sub-path. `overrides` replaces (or with None, hides) files.

    It can compress pages and scripts, as GitHub Pages does, and share a slow link among requests.
    """

    def __init__(self, folder=DIST, prefix="/games/wordsieve/"):
        self.folder, self.prefix = folder, prefix
        self.overrides, self.headers, self.requests = {}, {"Cache-Control": "no-store"}, []
        self.compresses, self.bytes_a_second = False, None
        self._link, self._link_free_at = threading.Lock(), 0
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self._server.site = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + prefix
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def wait_for_link(self, size):
        if self.bytes_a_second:
            with self._link:
                # A little slack, so that oversleeping does not slow the link down.
                start = max(self._link_free_at, time.perf_counter() - 0.01)
                arrival = self._link_free_at = start + size / self.bytes_a_second
            time.sleep(max(arrival - time.perf_counter(), 0))

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(
        executable_path=find_browser("chromium"), args=[*_QUIET, *flags]
    )


def clock_script(date):
    """A script that has the page's clock run on from noon of a date."""
    shift = round(1000 * (datetime.fromisoformat(f"{date}T12:00").timestamp() - time.time()))
    return f"""{{
      const Real = (self.RealDate ??= Date);
      self.Date = class extends Real {{
        constructor(...given) {{ super(...(given.length ? given : [Date.now()])); }}
        static now() {{ return Real.now() + {shift}; }}
      }};
      document.dispatchEvent(new Event("visibilitychange"));
    }}"""


def set_today(page, date):
    page.context.add_init_script(clock_script(date))
    page.evaluate(clock_script(date))


def launch_profile(playwright, folder):
    """Chromium with a profile on disk, which outlasts it."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find_browser("chromium"), args=_QUIET
    )


def launch_firefox(playwright):
    """A stock Firefox is driven over WebDriver BiDi; Playwright's own build needs no channel."""
    path = find_browser("firefox")
    stock = {"channel": "moz-firefox", "executable_path": path} if path else {}
    preferences = {
        # Automation would otherwise relax the rules for files, and so hide faults.
        "security.fileuri.strict_origin_policy": True,
        "javascript.options.wasm_optimizingjit": False,  # it costs a test more than it saves
    }
    return playwright.firefox.launch(firefox_user_prefs=preferences, **stock)


def wait_for_python(page):
    page.wait_for_selector("[data-engine=ready]", state="attached")


OFFLINE_READY = "html[data-offline=true]"


def next_frame(page):
    """Waits until the page has drawn what it was told, and run the effects of that."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def board(page):
    """The words on Solve's one board, with that of the open row."""
    return page.locator(".line:not(.unused)")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go_to(page, view):
    page.get_by_role("link", name=view, exact=True).click()
    page.wait_for_selector(f"nav [aria-current]:text-is('{view}')")


def chip(page, settings="Settings"):
    """The button that says what is chosen."""
    return page.get_by_role("button", name=re.compile(rf"^{settings}\s?:"))


@contextmanager
def settings(page):
    """Opens the settings, and closes them after."""
    chip(page).click()
    yield page.get_by_role("dialog", name="Settings")
    press(page, "Done")


def choose(page, label, option):
    with settings(page):
        page.get_by_label(label, exact=True).select_option(option)


def choose_game(page, game):
    choose(page, "Game", game)


def manage_lists(page):
    """Opens the dialog for own lists, over the settings."""
    if not page.get_by_role("dialog", name="Settings").count():
        chip(page).click()
    page.get_by_label("Game", exact=True).select_option("")


def paste(page, text):
    press(page, "Paste")
    page.get_by_label("Guesses, rows").fill(text)
    press(page, "Use these rows")


def strike_out_best(page):
    press(page, "Why?")
    press(page, "Strike it out")


def unfold(page, title):
    summary = page.locator("summary", has_text=title)
    if not summary.evaluate("summary => summary.parentNode.open"):
        summary.click()


def add_past_answers(page, words):
    with settings(page):
        unfold(page, "Your past answers")
        page.get_by_label("Paste past answers").fill(words)
        press(page, "Add")
        page.get_by_label(f"Forget {words.split()[-1]}").wait_for()


def upload(page, field, *contents, name="file"):
    files = [
        {"name": f"{name}{number}", "mimeType": "text/plain", "buffer": content}
        for number, content in enumerate(contents)
    ]
    page.get_by_test_id(field).last.set_input_files(files)


def diary_of(page):
    """The date and the answer of each listed game."""
    page.get_by_label("Whose games").wait_for()
    script = "games => games.map(({dataset}) => `${dataset.date} ${dataset.answer}`)"
    return page.get_by_test_id("diary-game").evaluate_all(script)


def copied_link(page):
    """Solve has its link in the menu; Review and Cover among the ways to share."""
    behind = {"Solve": "More", "Review": "Share", "Cover": "Share"}.get(page.title().split()[0])
    if behind:
        page.get_by_role("button", name=behind, exact=True).first.click()
    press(page, "Copy link")
    page.get_by_role("button", name="Copied").wait_for()
    if behind:
        press(page, "Close")
    return page.evaluate("navigator.clipboard.readText()")


def new_tab(opener):
    with opener.expect_popup() as popup:
        opener.evaluate("void open()")
    return popup.value


def another_tab(page, address):
    """It hides the first, which then draws once a second: bring that to the front to click it."""
    lender = page.opener()  # of a warm page
    tab = new_tab(lender) if lender else page.context.new_page()
    tab.goto(address)
    chip(tab).wait_for()
    return tab


def suggestions(page):
    """The suggested words, once they are final. A phone shows only the best."""
    wait_for_python(page)
    page.wait_for_selector("[data-final=true] [data-testid=suggestion]")
    return page.get_by_test_id("suggestion").evaluate_all(
        "items => items.map(item => item.dataset.word)"
    )


def shown_sets(page):
    script = "items => items.map(item => [Number(item.dataset.letters), item.dataset.words])"
    return page.get_by_test_id("cover-result").evaluate_all(script)


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).first.click()
    return download.value.path().read_text("utf-8-sig")


def exported_sets(page, kind):
    press(page, "Export")
    text = downloaded(page, kind)
    press(page, "Close")
    return text


def open_own_set(page, words):
    page.get_by_label("Score your own set").fill(words)
    press(page, "Score")
    press(page.get_by_test_id("own-set"), "Details")


def give_picture(page, content, name="board.png"):
    file = {"name": name, "mimeType": "image/png", "buffer": content}
    page.get_by_test_id("screenshot-input").set_input_files(file)


def wait_for_rows(page, rows):
    """Waits until the entered rows are these."""
    shown = """rows => [...document.querySelectorAll("[data-testid=board-row]")]
        .map(row => row.dataset.row).join(" ") === rows"""
    page.wait_for_function(shown, arg=" ".join(map(str, rows)))


def drop_script(content, kind="drop"):
    """A script that drops or pastes a picture on the page, as the browser would."""
    return f"""(() => {{
      const data = new DataTransfer();
      const text = atob("{base64.b64encode(content).decode()}");
      const bytes = Uint8Array.from(text, c => c.charCodeAt(0));
      data.items.add(new File([bytes], "board.png", {{type: "image/png"}}));
      const event = new Event("{kind}", {{bubbles: true, cancelable: true}});
      Object.assign(event, {{clipboardData: data, dataTransfer: data}});
      document.body.dispatchEvent(event);
    }})()"""
