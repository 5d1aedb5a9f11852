"""Where the site and its source code are, as the build's environment says."""

import os
import re
import sys
from html import escape


def _address(setting: str) -> str:
    """A web address that the build was given in its environment, or ""."""
    address = os.environ.get(setting, "")
    if address and not re.fullmatch(r"https?://[^\s<>\"']+", address):
        sys.exit(f"{setting} must be an address that starts with https://, not “{address}”.")
    return address


def places_given() -> dict[str, str]:
    """The addresses of the site and of its source. Either may be ""."""
    site = _address("WORDSIEVE_SITE")
    return {"site": site and site.rstrip("/") + "/", "source": _address("WORDSIEVE_SOURCE")}


def preview_tags(site: str, picture: str, page: str) -> str:
    """The tags for link previews that depend on the site's address."""
    image = f'<meta property="og:image" content="{escape(site + picture)}">'
    address = escape(site + page.removesuffix("index.html"))
    return f'{image}<meta property="og:url" content="{address}">' if site else image
