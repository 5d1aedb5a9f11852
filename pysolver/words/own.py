"""A user's own word list."""

import math
import os
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeAlias

from pysolver.errors import InputError
from pysolver.limits import MAX_LENGTH, MAX_WORDS
from pysolver.streams import Work, finish
from pysolver.words.counting import check_entries, check_length
from pysolver.words.decoding import decode, read_file
from pysolver.words.frequencies import read_frequencies
from pysolver.words.language import Language, has_marks, split_tiles
from pysolver.words.layouts import Entries, find_entries

Source: TypeAlias = str | os.PathLike[str] | Iterable[str]  # a path, or the words themselves

USUAL_LENGTH = 5
_SLICE = 10_000
_TOTAL = re.compile(
    "(grand )?total[e:]?|sum(me)?|gesamt", re.IGNORECASE
)  # a spreadsheet's last row


@dataclass(eq=False)
class OwnList:
    """Words by length, each with its weight (0: accepted only), and what was left out."""

    lengths: defaultdict[int, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))
    skipped: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    duplicates: int = 0
    has_frequencies: bool = False

    @classmethod
    def from_text(cls, length: int, text: str) -> "OwnList":
        """Read what `to_text` wrote."""
        own = cls()
        cells = text.split()
        own.lengths[length] = dict(zip(cells[::2], map(float, cells[1::2]), strict=True))
        return own

    def to_text(self, length: int) -> str:
        """The words of one length in the saved format: a word, a tab and its weight a line."""
        return "".join([f"{word}\t{w:.9g}\n" for word, w in self.lengths[length].items()])

    def answer_counts(self) -> dict[int, int]:
        """How many answers there are of each length that has any."""
        counts = {n: sum(map(bool, self.lengths[n].values())) for n in sorted(self.lengths)}
        return {length: count for length, count in counts.items() if count}

    def main_length(self) -> int:
        """The length of most of the answers; in a general dictionary, five."""
        counts = self.answer_counts()
        commonest = max(counts, key=lambda length: (counts[length], length == USUAL_LENGTH))
        general = 2 * counts[commonest] <= sum(counts.values())
        return USUAL_LENGTH if general and USUAL_LENGTH in counts else commonest

    def of_length(self, length: int | None) -> dict[str, float]:
        """The words of one length, by default the main one."""
        counts = self.answer_counts()
        if length is not None and length not in counts:
            have = ", ".join(map(str, counts))
            raise InputError(
                f"The list has no word of {length} letters. Its lengths are: {have}.", "length"
            )
        return self.lengths[length or self.main_length()]

    def read(self, content: bytes, language: Language, answers: bool) -> Work[None]:
        """Add a file's words, as answers or as accepted guesses only."""
        text = decode(content, language.codepage)
        if not text.strip():
            raise InputError("The file is empty.")
        numeric_words = "1" in language.letters
        check_entries(text, numeric_words)
        entries = yield from find_entries(text, numeric_words)
        yield from self.add(entries, language, answers)

    def add(self, entries: Entries, language: Language, answers: bool) -> Work[None]:
        """Add entries; those that cannot be played go to `skipped`."""
        words = entries.words
        check_length(len(words))
        weights = [float(answers)] * len(words)
        if answers and entries.frequencies:
            weights = read_frequencies(words, entries.frequencies)
            self.has_frequencies = True
            if _TOTAL.fullmatch(words[-1]) and math.isclose(
                2 * weights[-1], sum(weights), rel_tol=1e-3
            ):
                self.headings.append(words[-1])
                words, weights = words[:-1], weights[:-1]
        self.headings += entries.headings
        skipped_before = len(self.skipped)
        for start in range(0, len(words), _SLICE):
            self._add_slice(
                words[start : start + _SLICE], weights[start : start + _SLICE], language
            )
            yield
        if len(self.skipped) - skipped_before == len(words):
            example = f", only entries such as “{words[0][:40]}”" if words else " in it"
            hint = " For numbers, choose the language “digits”." if "".join(words).isdigit() else ""
            raise InputError(f"The list has no playable word{example}.{hint}")

    def _add_slice(self, words: list[str], weights: list[float], language: Language) -> None:
        text = language.spell("\n".join(word.replace("\n", " ") for word in words))
        unplayable = {char for char in set(text) if not language.is_letter(char)}
        marks = has_marks(text)
        for written, word, weight in zip(words, text.split("\n"), weights, strict=True):
            length = len(split_tiles(word) if marks else word)
            if (
                not 0 < length <= MAX_LENGTH
                or not unplayable.isdisjoint(word)
                or (marks and not word[0].isalpha())
            ):
                self.skipped.append(written)
                continue
            listed = self.lengths[length]
            if word in listed:
                self.duplicates += weight > 0
                weight = max(weight, listed[word])
            listed[word] = weight


def read_own(words: Source | None, guesses: Source | None, language: Language) -> OwnList:
    """The list made of possible answers and more accepted words."""
    if words is None:
        raise InputError("More accepted words need a list of answers to go with them.")
    own = OwnList()
    for source, answers in ((words, True), (guesses, False)):
        if isinstance(source, str | os.PathLike):
            try:
                finish(own.read(read_file(source), language, answers))
            except InputError as error:
                raise InputError(f"{os.fspath(source)}: {error}") from None
        elif source is not None:
            finish(own.add(Entries(list(islice(source, MAX_WORDS + 1))), language, answers))
    return own
