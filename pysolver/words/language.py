"""Letter rules: how text becomes tiles."""

import re
import unicodedata
from functools import cache

from pysolver.errors import InputError, check_choice
from pysolver.words.store import read_json

# Accents that have no precomposed form (Russian stress marks), and Hebrew vowel points.
_LOOSE_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7]")

# The small letters of the Latin, Greek and Cyrillic alphabets that may carry an accent.
_ACCENTED = [c for c in map(chr, (*range(0xE0, 0x180), *range(0x390, 0x460))) if c.islower()]


def is_mark(char: str) -> bool:
    """Whether this character joins the tile before it."""
    return unicodedata.category(char)[0] == "M"


def has_marks(text: str) -> bool:
    """Whether any tile of this text takes more than one character."""
    return not text.isascii() and any(map(is_mark, set(text)))


def split_tiles(text: str) -> list[str]:
    """One string a tile: a letter with the marks that follow it."""
    tiles: list[str] = []
    for char in text:
        if tiles and is_mark(char):
            tiles[-1] += char
        else:
            tiles.append(char)
    return tiles


def capital(text: str) -> str:
    """Capitals, still one a tile: ß does not become SS. For a message, see `Language.capital`."""
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in text)


def parse_rules(text: str) -> dict[str, str]:
    """Read letter rules: "ö=oe, ñ=n" gives {"ö": "oe", "ñ": "n"}."""
    rules = {}
    for rule in re.findall(r"[^\s,;]+", re.sub(r"\s*=\s*(?=\w)", "=", text)):
        letter, _, meaning = unicodedata.normalize("NFC", rule).partition("=")
        if len(letter) != 1 or not meaning:
            raise InputError(
                f"“{rule}” is not a letter rule. Write rules like ñ=n, ß=ss or é=é.", "letter_rules"
            )
        rules[letter] = meaning
    return rules


class Language:
    """A game's letter rules.

    The letters on the language's keyboard are letters of their own. Any other accented letter
    counts as the keyboard letter that it is built on. `rules` override both: "ñ=n" folds a
    letter, "é=é" keeps one apart, and "ß=ss" spells one out.
    """

    def __init__(self, code: str, rules: str = "") -> None:
        languages = read_json("languages.json")
        check_choice("language", code, tuple(languages))
        entry = languages[code]
        self.code = code
        self.keyboard: list[str] = entry["keyboard"]
        self.codepage: str = entry.get("codepage", "cp1252")
        self.letters = frozenset("".join(self.keyboard))
        self.is_numeric = "1" in self.letters
        capitals = parse_rules(entry.get("capitals", ""))
        self._to_small = str.maketrans(capitals)
        self._to_capital = str.maketrans({small: big for big, small in capitals.items()})
        swaps = parse_rules(entry.get("swaps", "")) | parse_rules(self._lower(rules))
        self._spelled_out = {ord(old): new for old, new in swaps.items() if len(new) > 1}
        self._swaps = {old: new for old, new in swaps.items() if len(new) == 1}

    def _lower(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text)
        return (text.translate(self._to_small) if self._to_small else text).lower()

    def capital(self, text: str) -> str:
        """Letters for a message: in Turkish, i becomes İ."""
        return capital(text.translate(self._to_capital))

    def spell(self, text: str) -> str:
        """The text as it is shown: lower case, accents kept, one letter a tile."""
        text = self._lower(text)
        if self.letters and not text.isascii():
            text = _LOOSE_ACCENTS.sub("", text)
        return text.translate(self._spelled_out) if self._spelled_out else text

    def fold(self, spelled: str) -> str:
        """Spelled text as it is compared: letters that count as one are made the same."""
        folded = {char: self._fold_letter(char) for char in set(spelled)}
        changes = {ord(old): new for old, new in folded.items() if old != new}
        return spelled.translate(changes) if changes else spelled

    def _fold_letter(self, char: str) -> str:
        if char in self._swaps or char in self.letters:
            return self._swaps.get(char, char)
        base = unicodedata.normalize("NFD", char)[0]
        return self._swaps.get(base, base) if base in self.letters else char

    def tiles(self, text: str) -> list[str]:
        """Any text as the tiles that the game compares: "Terço" gives t, e, r, c, o."""
        return split_tiles(self.fold(self.spell(text)))

    def folds(self) -> dict[str, str]:
        """Each letter that counts as another, with that other: é counts as e in French."""
        letters = sorted({*_ACCENTED, *self._swaps})
        folded = {letter: self._fold_letter(letter) for letter in letters}
        return {letter: other for letter, other in folded.items() if other != letter}

    def is_letter(self, char: str) -> bool:
        """Whether a playable word may hold this character."""
        return char.isalpha() or is_mark(char) or self._fold_letter(char) in self.letters


@cache
def language_for(code: str, rules: str = "") -> Language:
    """The shared Language for a code and its overrides."""
    return Language(code, rules)
