"""WebKit, the engine of Safari: the system's WebKitGTK if there is one, or else Playwright's."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.common.utils import is_connectable

from tests.waiting import until
from web.build.toolchain import find_browser

# No optimising compiler for WebAssembly, and no emulated GPU: both cost more than they save.
_THRIFT = {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


class Tab:
    """The little that the tests need, which both kinds of WebKit can do."""

    def __init__(self, goto, reload, evaluate, type_keys):
        self.goto, self.reload, self.evaluate, self.type = goto, reload, evaluate, type_keys

    def text_of(self, selector):
        """Waits for an element with some text."""
        return until(
            lambda: self.evaluate(f"document.querySelector({selector!r})?.textContent"), pause=0.2
        )

    def click(self, selector):
        self.text_of(selector)
        self.evaluate(f"document.querySelector({selector!r}).click()")


@contextmanager
def _gtk(path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    server = subprocess.Popen(
        ["xvfb-run", "--auto-servernum", "dbus-run-session", path, f"--port={port}"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        env=os.environ | _THRIFT,
    )
    try:
        until(lambda: server.poll() is not None or is_connectable(port, "127.0.0.1"))
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
            yield Tab(
                driver.get,
                driver.refresh,
                lambda code: driver.execute_script(f"return {code}"),
                lambda keys: driver.switch_to.active_element.send_keys(
                    keys.replace("\n", Keys.RETURN)
                ),
            )
    finally:
        os.killpg(server.pid, signal.SIGTERM)
        server.wait()


@contextmanager
def open_webkit(playwright):
    if path := find_browser("webkit"):
        with _gtk(path) as tab:
            yield tab
    else:
        with playwright.webkit.launch() as browser:
            page = browser.new_page()
            yield Tab(page.goto, page.reload, page.evaluate, page.keyboard.type)
