"""Reading the bundled word lists, which data/make_lists.py makes."""

import json
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Bools, Floats, Ints
from pysolver.errors import InputError
from pysolver.translation import tr, translated, trn
from pysolver.wording import sentences
from pysolver.words.catalogue import Entry
from pysolver.words.store import read_json, read_text
from pysolver.words.wordlist import WordList

OFFENSIVE_FILE = "lists/offensive.json.gz"
FREQUENCIES_LINE = "Frequencies: "


class TaggedWords(NamedTuple):
    """Sorted words, and for each the number of its set of tags in `sections`."""

    words: list[str]
    section: Ints
    sections: list[frozenset[str]]

    def find(self, word: str) -> int | None:
        """A word's number, if it is listed with just this spelling."""
        number = bisect_left(self.words, word)
        return number if self.words[number : number + 1] == [word] else None

    def tagged(self, tag: str) -> Bools:
        """Which words carry this tag. Every word carries "*"."""
        return np.array([tag == "*" or tag in tags for tags in self.sections])[self.section]

    def tagged_any(self, tags: str) -> Bools:
        """Which words carry any of some tags, which are parted by spaces."""
        return np.array([not own.isdisjoint(tags.split()) for own in self.sections])[self.section]

    def weights(self, rules: dict[str, float]) -> Floats:
        """Each word's weight: that of the first rule whose tag it carries, or else 0."""
        weights = np.zeros(len(self.words))
        for tag, weight in reversed(rules.items()):
            weights[self.tagged(tag)] = weight
        return weights


def read_bundled(entry: Entry, length: int, also: Iterable[int] = ()) -> TaggedWords:
    """The words of a bundled game at one length, and at any of some others that it has."""
    low, high = entry.shortest_and_longest
    if not low <= length <= high:
        raise InputError(_why_not_of_length(entry, length), "length")
    lengths = sorted({length, *(other for other in also if low <= other <= high)})
    return _read_lists(tuple(map(entry.list_file, lengths)), entry.without)


def _why_not_of_length(entry: Entry, length: int) -> str:
    (low, high), name = entry.shortest_and_longest, translated(entry.name)
    if low < high:
        reason = trn(
            "{game} has words of {shortest} to {count} letter, not {length}.",
            "{game} has words of {shortest} to {count} letters, not {length}.",
            high,
            game=name,
            shortest=low,
            length=str(length),
        )
    else:
        reason = trn(
            "{game} has words of {count} letter only, not {length}.",
            "{game} has words of {count} letters only, not {length}.",
            high,
            game=name,
            length=str(length),
        )
    hint = tr("The game “{game}” has other lengths.", game="english")
    return sentences(reason, hint if entry.list == "wordle" else "")


@lru_cache(maxsize=2)
def _read_lists(names: tuple[str, ...], without: str) -> TaggedWords:
    """Read list files: a notice, then sections that start with "# tag tag", one word a line."""
    sections: list[frozenset[str]] = []
    section_of: dict[str, int] = {}
    for name in names:
        notice, *blocks = read_text(name).split("\n#")
        more_tags, numbers = _frequency_tags(notice)
        for block in blocks:
            heading, _, body = block.partition("\n")
            numbered = {word: len(sections) + next(numbers) for word in body.split()}
            if without not in heading.split():
                section_of |= numbered
                sections += [frozenset(f"{heading} {more}".split()) for more in more_tags]
    words = sorted(section_of)
    return TaggedWords(words, np.array([section_of[word] for word in words], np.intp), sections)


def _frequency_tags(notice: str) -> tuple[list[str], Iterator[int]]:
    """Some sets of further tags, and for each word of a list file the number of its set.

    They have a licence of their own, and so are in another file, which the notice names.
    """
    if file := notice.partition(FREQUENCIES_LINE)[2]:
        frequencies = json.loads(read_text(file))
        return frequencies["tags"], iter(frequencies["words"])
    return [""], repeat(0)


def _offensive_code(wordlist: WordList) -> str:
    """A list that names no language is taken for English, and `de-ae` for German."""
    code = wordlist.language.code
    return "en" if code == "any" else code.partition("-")[0]


def offensive_words(wordlist: WordList, for_cover: bool = False) -> Bools | None:
    """Which words are offensive; None if that is not known for their language."""
    code, lists = _offensive_code(wordlist), read_json(OFFENSIVE_FILE)
    if code not in lists:
        return None
    listed = lists[code] if for_cover else f"{lists[code]} {lists.get(f'more {code}', '')}"
    spelled = wordlist.language.spell("\n".join(listed.split()))
    words = zip(spelled.split("\n"), wordlist.language.lengths(spelled), strict=True)
    return wordlist.among(word for word, length in words if length == wordlist.length)


def maybe_offensive(wordlist: WordList) -> Bools:
    """A wider net, for strays: what is offensive in English, or starts with an offensive word."""
    lists, words = read_json(OFFENSIVE_FILE), wordlist.words
    caught = wordlist.among(word for word in lists["en"].split() if len(word) == wordlist.length)
    for start in wordlist.language.spell(lists.get(_offensive_code(wordlist), "")).split():
        caught[bisect_left(words, start) : bisect_left(words, f"{start}\uffff")] = True
    return caught
