"""What a page says before the app is up, and to search engines, in each language."""

from collections.abc import Iterable, Mapping
from html import escape

from pysolver.translation import speak, tr

OLDEST_BROWSERS = {"Safari": "16.4", "Chrome": "112", "Firefox": "115"}
BROWSERS = [f"{name} {version}" for name, version in OLDEST_BROWSERS.items()]


def page_of(tag: str) -> str:
    """The name of a language's page. All are in one folder, and so share the player's data."""
    return "index.html" if tag == "en" else f"{tag}.html"


def links_to(tags: Iterable[str], site: str) -> str:
    """The tags by which a search engine finds each language's page."""
    pages = {tag: page_of(tag) for tag in tags} | {"en": "", "x-default": ""}
    return "".join(
        f'<link rel="alternate" hreflang="{tag}" href="{escape(site + page or "./")}">'
        for tag, page in pages.items()
    )


def words_of(catalogue: bytes | None) -> dict[str, str]:
    """The values for static/index.html."""
    speak(catalogue)
    words = {
        "title": tr("Wordsieve: Wordle solver, hints and coach"),
        "description": tr(
            "Show it your Wordle, and get the best next guess. "
            "It reviews your games and tests openers too, all on your device."
        ),
        "loading": tr("Loading Wordsieve…"),
        "needs_script": tr(
            "Wordsieve computes everything in your browser, so it needs JavaScript."
        ),
    }
    speak(None)
    return {name: escape(text) for name, text in words.items()}


def guard_messages(catalogues: Mapping[str, bytes]) -> dict[str, dict[str, str]]:
    """Those of static/guard.js, in every language: it speaks when nothing more can be loaded."""
    messages = {}
    for tag in ("en", *catalogues):
        speak(catalogues.get(tag))
        messages[tag.partition("-")[0]] = {
            "loading": tr("Loading Wordsieve…"),
            "failed": tr("Wordsieve could not start, since part of it failed to load."),
            "retry": tr("Try again"),
            "tooOld": tr(
                "This browser is too old, or has WebAssembly switched off. "
                "Wordsieve needs at least one of these: {browsers}.",
                browsers=", ".join(BROWSERS),
            ),
        }
    speak(None)
    return messages
