"""Browser profiles whose Python outlives a test, since starting it takes longer than most tests.

Each profile has a tab that owns the site's real workers, and lends them to the pages that it opens.
A page is new and its storage is empty, but its Python has loaded files and done jobs before.
"""

from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from tests.browser.site import Site, new_tab

SCRIPT = Path(__file__).with_name("warm.js")


class WarmProfiles:
    def __init__(self, browser):
        self.browser, self.site = browser, Site()
        self.site.overrides["lender.html"] = b'<!doctype html><link rel="icon" href="data:,">'
        self._idle_lenders = defaultdict(list)

    def _new_lender(self, options):
        context = self.browser.new_context(**options)
        context.add_init_script(path=SCRIPT)
        lender = context.new_page()
        lender.goto(self.site.url + "lender.html")
        return lender

    @contextmanager
    def blank_page(self, origin, options):
        """A page in a profile that no other is using, and that holds nothing for this origin."""
        idle = self._idle_lenders[repr(options)]
        lender = idle.pop() if idle else self._new_lender(options)
        devtools = lender.context.new_cdp_session(lender)
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        devtools.detach()
        yield new_tab(lender)
        for page in lender.context.pages:
            if page is not lender:
                page.close()
        lender.evaluate("takeAllBack()")
        idle.append(lender)
