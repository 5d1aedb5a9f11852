"""What the sources say is a word, in each language but English."""

import gzip
import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgpack
from spylls.hunspell import Dictionary

from data.sources import files, text
from pysolver.words.language import language_for

# A word that is this much commoner in a language than in English, in Zipf steps, is its own.
_NATIVE_BY = 1.75
_EVERYDAY = 3
_TWICE = 0.3  # as common, in Zipf steps
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Spellings(NamedTuple):
    """Two opinions on what is a word: a list, and a check that can be asked about any word."""

    listed: set[str]
    accepts: Callable[[str], bool]
    base: set[str]  # the forms that a dictionary would print
    kept: set[str]  # in the game, however rare
    # Of the words that neither opinion vouches for: which are known to be no answers,
    rules_out: Callable[[str], bool]
    spoken: Collection[str] = ()  # and which occur in subtitles, where those are the check


def playable(words: Iterable[str], code: str) -> list[str]:
    """The spelled words that need only the language's letters; no names or abbreviations."""
    language = language_for(code)
    spelled = language.spell("\n".join(word for word in words if word.islower()))
    pairs = zip(spelled.split("\n"), language.fold(spelled).split("\n"), strict=True)
    return [word for word, folded in pairs if word and language.letters.issuperset(folded)]


def folded(words: Iterable[str], code: str) -> list[str]:
    """Spelled words as the game compares them."""
    return language_for(code).fold("\n".join(words)).split("\n")


@cache
def zipf_table(code: str) -> dict[str, float]:
    """Each word's Zipf frequency: 3 is once in a million words, and 4 is ten times that."""
    packed = gzip.decompress(files("wordfreq")[f"wordfreq/data/large_{code}.msgpack.gz"])
    _, *steps = msgpack.unpackb(packed)
    return {word: 9 - step / 100 for step, words in enumerate(steps) for word in words}


def zipf(word: str, code: str) -> float:
    """A word's Zipf frequency, or 0. The table has SS for ß."""
    return zipf_table(code).get(word.casefold(), 0)


def _entries(name: str) -> list[tuple[str, str]]:
    """A Hunspell dictionary's stems, each with its flags."""
    lines = text(f"{name}-stems", "index.dic").splitlines()[1:]
    return [line.split("\t")[0].partition("/")[::2] for line in lines]


def _checker(name: str) -> Dictionary:
    with TemporaryDirectory() as folder:
        for file in ("index.aff", "index.dic"):
            content = text(f"{name}-stems", file).removeprefix("\ufeff")
            Path(folder, file).write_text(content, "utf-8")
        return Dictionary.from_files(f"{folder}/index")


def _checked(name: str, code: str, words: Iterable[str]) -> Spellings:
    """A word list, with a Hunspell dictionary as the second opinion."""
    listed, stems = set(playable(words, code)), [stem for stem, _ in _entries(name)]
    names = set(folded(playable((s.lower() for s in stems if not s.islower()), code), code))

    def is_name(word: str) -> bool:
        return language_for(code).fold(word) in names

    return Spellings(
        listed, cache(_checker(name).lookup), set(playable(stems, code)), listed, is_name
    )


def _dutch() -> Spellings:
    """Dutch games also take the best-known names, and plurals without their apostrophe."""
    words = text("nl-words", "dict/dutch").splitlines()
    spellings = _checked("nl", "nl", words)
    plain = (word.lower().replace("'s", "s") for word in words if not word.isupper())
    known = {word for word in playable(plain, "nl") if zipf(word, "nl") >= _EVERYDAY}
    return spellings._replace(kept=spellings.kept | known)


def _russian() -> Spellings:
    """Base forms only. Russian games hide nouns, which the dictionary's flags tell apart."""
    entries = _entries("ru")
    stems = set(playable((stem for stem, _ in entries), "ru"))
    nouns = (
        stem for stem, flags in entries if re.search("[EFGHIJKNO]", flags) and "A" not in flags
    )
    checker = _checker("ru")

    def is_form(word: str) -> bool:
        """ТЕЛОМ is listed as a term of botany, but owes its frequency to ТЕЛО."""
        forms = checker.lookuper.good_forms(word) if zipf(word, "ru") else ()
        return any(zipf(form.stem, "ru") >= zipf(word, "ru") + _TWICE for form in forms)

    base = {stem for stem in stems if not is_form(stem)}
    # What else is in use is mostly declined words and names, and obscenities.
    return Spellings(set(playable(nouns, "ru")), stems.__contains__, base, stems, lambda _: True)


def _forms(entry: Any) -> Iterator[str]:
    """Every word in a lexicon's entry, however deep."""
    if isinstance(entry, str):
        yield entry
    elif isinstance(entry, dict | list):
        for part in entry.values() if isinstance(entry, dict) else entry:
            yield from _forms(part)


def _from_lexicon(code: str) -> Spellings:
    """Nouns, verbs and adjectives in all their forms, with subtitles as the second opinion.

    Subtitles add the small words that the lexicon lacks. They also hold names and English.
    """
    base: set[str] = set()
    listed: set[str] = set()
    for part in ("words", "verbs", "adjectives"):
        lexicon = json.loads(text(f"{code}-{part}", f"dist/{part}.json"))
        base.update(playable(map(str.lower, lexicon), code))
        listed.update(playable(map(str.lower, set(_forms(lexicon))), code))
    listed |= base
    spoken = json.loads(
        gzip.decompress(files("subtitles")[f"spellchecker/resources/{code}.json.gz"])
    )

    def accepts(word: str) -> bool:
        is_native = zipf(word, code) - zipf(word, "en") >= _NATIVE_BY
        return word in spoken and (word in listed or is_native)

    # Some write KAESE for want of a key. GROSS is another matter: that is how the Swiss spell.
    makeshift = {word.translate(_WITHOUT_UMLAUTS) for word in listed if not word.isascii()} - listed
    return Spellings(listed, accepts, base, listed, makeshift.__contains__, spoken)


def spellings_of(name: str) -> Spellings:
    """The opinions behind one list."""
    if name in ("es", "fr"):
        return _checked(name, name, json.loads(text(f"{name}-words", "index.json")))
    if name in ("pt", "pt-br"):
        spellings = _checked(name, "pt", text("pt-words", "dict/portuguese").splitlines())
        # The word list is Portugal's, so for Brazil it only gives an opinion.
        return spellings if name == "pt" else spellings._replace(kept=spellings.base)
    if name in ("de", "it"):
        return _from_lexicon(name)
    return _dutch() if name == "nl" else _russian()
