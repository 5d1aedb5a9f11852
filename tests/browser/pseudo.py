"""A made-up language, in which no message has a plain letter. What has one is then no message."""

import gzip
import re
import string
from functools import cache

from pysolver import load_game
from tests.browser.site import DIST
from web.build import translations
from web.build.messages import FOLDER, read

SMALL = "áƀçďéƒĝĥíĵķĺḿñóƥɋŕšţúṽŵẋýž"
ACCENTED = str.maketrans(string.ascii_letters, SMALL + SMALL.upper())
# Not ours to translate: names, examples, what the tour enters, and French numbers, dates and lists.
NAMES = """Wordsieve Wordle Pyodide NumPy Preact Marton Trencseni Jason Chao Alex Selby Safari
Chrome Firefox WhatsApp Telegram English Español Français Português Brasil Nederlands Deutsch
Italiano Türkçe Suomi Svenska Polski Sutom Le Mot ohne Umlaute
Graphviz er sai ij ss ab Ann Ms Anastasia Featherstonehaugh
et ou mille million millions milliard milliards billion billions
oct nov déc sept juin octobre novembre décembre lun mar mer jeu ven sam dim"""
TEXTS = """() => {
  const texts = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest("script, style, pre, textarea, .credits .muted"))
      texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "title", "placeholder", "alt", "label"])
    for (const part of document.querySelectorAll(`[${name}]`)) texts.push(part.getAttribute(name));
  return [...new Set([document.title, ...texts])];
}"""


def accented(text):
    return "".join(
        part if part.startswith("{") else part.translate(ACCENTED)
        for part in re.split(r"({\w+})", text)
    )


def serve_pseudo_language(site):
    """Puts it in the place of French, and gives its messages."""
    messages = read(FOLDER / "fr.po")
    for message in filter(lambda message: message.id, messages):
        is_plural = message.pluralizable
        message.string = tuple(map(accented, message.id)) if is_plural else accented(message.id)
    (french,) = DIST.glob("assets/messages-fr.*")
    compiled = gzip.compress(translations.for_python(messages))
    listed = f'{french.name}",'
    index = (DIST / "index.html").read_text("utf-8")
    site.overrides |= {
        "assets/page-in-fr": translations.for_page(messages).encode(),
        "assets/messages-fr": compiled,
        "index.html": re.sub(rf"{listed}\d+", f"{listed}{len(compiled)}", index).encode(),
    }
    return messages


@cache
def known_words():
    games = load_game("original"), load_game("english", length=15)
    return {*NAMES.split(), *(word for game in games for word in game.words())}


def untranslated(page):
    """The texts on a page that have a word of plain letters, other than a game's or a name."""

    def is_english(word):
        is_plain = word.isascii() and len(word) > 1 and not word.isupper()
        return is_plain and word not in known_words()

    texts = page.evaluate(TEXTS)
    return {text for text in texts if any(map(is_english, re.findall(r"[^\W\d_]+", text)))}
