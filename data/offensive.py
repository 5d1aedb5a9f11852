"""The words that are never suggested as probes, for each language that the sources know."""

import gzip
import json
import re

from data.sources import DATA, files, notice, text
from pysolver.words.bundled import OFFENSIVE_FILE
from pysolver.words.store import read_json

# Model-labelled corrections for English: everyday words that the sources list for a rare sense,
# and slurs and forms that they lack.
HARMLESS = """
barf bung butted butting chug chugs cocky dope dumb escort hobo idiot jape japes loser pansy pome
pomes puke skeet snatch sooty spiced spicing spit tang titer vomit whop yank yanks
"""
ALSO = "arsed arsey cunny dyke gippy kraut lezzy pervy pissy poofy porny spaz wanky"
# A shared link to a seeded search must find the same sets for good, so Cover's list cannot grow.
NOT_FOR_COVER = "bimbo fanny gypsy lynch slave wench"


def single_words(code: str) -> set[str]:
    """The entries of one language that are one word."""
    listed = json.loads(text("naughty-words", f"package/{code}.json"))
    return {word.lower() for word in listed if word.isalpha()}


def english() -> set[str]:
    """Both sources, with plurals; and verb endings for the first, whose words are surer."""
    surer = single_words("en") - set(HARMLESS.split())
    # This source rates each word from 0 to 2, where 2 means that it is likely meant as profanity.
    likely = re.findall(r"^  ([a-z]+): 2", text("cuss", "package/index.js"), re.MULTILINE)
    words = (surer | {*likely, *ALSO.split()}) - set(HARMLESS.split())
    plurals = {word + ("es" if re.search("([sxz]|[cs]h)$", word) else "s") for word in words}
    verbs = {word.removesuffix("e") + ending for word in surer for ending in ("ed", "ing")}
    return (words | plurals | verbs) - set(HARMLESS.split())


def write() -> None:
    """Write one file for all languages."""
    codes = [
        c for c in read_json("languages.json") if f"package/{c}.json" in files("naughty-words")
    ]
    words = {code: single_words(code) for code in codes} | {"en": english()}
    for code in ("es", "fr", "pt"):
        words[code] |= {f"{word}s" for word in words[code]}
    joined = {code: " ".join(sorted(listed)) for code, listed in words.items()}
    content = json.dumps(
        {"notice": notice("offensive"), **joined, "more en": NOT_FOR_COVER}, ensure_ascii=False
    )
    (DATA / OFFENSIVE_FILE).write_bytes(gzip.compress(content.encode(), mtime=0))
