"""Letter rules: how text becomes tiles. A player writes them like "ñ=n, ß=ss, ij, jamo"."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache, lru_cache

from pysolver.errors import InputError, check_choice
from pysolver.translation import tr
from pysolver.words.store import read_json

APOSTROPHE = "'"
OTHER_APOSTROPHES = "’‘ʼʻ"
MARKS, JAMO = "marks", "jamo"
_LONGEST_TILE = 3  # letters, as in Hungarian's DZS

# Accents that have no precomposed form (Russian stress marks), and Hebrew vowel points.
_LOOSE_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7]")
_SYLLABLES = re.compile("[가-힣]+")

# The small letters of the Latin, Greek and Cyrillic alphabets that may carry an accent.
_ACCENTED = [c for c in map(chr, (*range(0xE0, 0x180), *range(0x390, 0x460))) if c.islower()]


@dataclass
class LetterRules:
    """`swaps` has what a letter counts as. `joined` has the runs of letters that take one tile."""

    swaps: dict[str, str] = field(default_factory=dict)
    joined: set[str] = field(default_factory=set)
    apostrophe: bool = False  # it is a letter
    marks: bool = False  # a combining mark takes a tile of its own
    jamo: bool = False  # a Korean syllable takes a tile for each of its parts


def parse_rules(text: str) -> LetterRules:
    """Read rules. Of two about the same letter, the later one counts."""
    rules = LetterRules()
    text = re.sub(f"[{OTHER_APOSTROPHES}]", APOSTROPHE, unicodedata.normalize("NFC", text))
    for rule in re.findall(r"[^\s,;]+", re.sub(r"\s*=\s*(?=[\w'])", "=", text)):
        letters, equals, meaning = rule.partition("=")
        is_named = not equals or meaning == letters
        is_spelled = letters.replace(APOSTROPHE, "").isalpha()
        if rule in (MARKS, JAMO):
            setattr(rules, rule, True)
        elif is_named and letters == APOSTROPHE:
            rules.apostrophe = True
        elif is_named and is_spelled and 2 <= len(letters) <= _LONGEST_TILE:
            rules.joined.add(letters)
            rules.apostrophe |= APOSTROPHE in letters
        elif len(letters) == 1 and meaning:
            rules.swaps[letters] = meaning
        else:
            raise InputError(
                tr(
                    "“{rule}” is not a letter rule. Write rules like ñ=n, ß=ss or é=é; ij or ' "
                    "for a tile of its own; or {marks} or {jamo}.",
                    rule=rule,
                    marks=MARKS,
                    jamo=JAMO,
                ),
                "letter_rules",
            )
    return rules


def is_mark(char: str) -> bool:
    """Whether this character is written onto the one before it."""
    return unicodedata.category(char)[0] == "M"


def has_marks(text: str) -> bool:
    """Whether a text has any combining mark."""
    return not text.isascii() and any(map(is_mark, set(text)))


def capital(text: str) -> str:
    """Capitals, still one a tile: ß does not become SS. For a message, see `Language.capital`."""
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in text)


@cache
def _jamo() -> dict[str, str]:
    """Each part of a decomposed Korean syllable, with the letter that stands for it on a tile."""
    parts = map(chr, (*range(0x1100, 0x1113), *range(0x1161, 0x1176), *range(0x11A8, 0x11C3)))
    names = {part: unicodedata.name(part).split(" ", 2)[2] for part in parts}
    return {part: unicodedata.lookup(f"HANGUL LETTER {name}") for part, name in names.items()}


@dataclass(frozen=True)
class Tiling:
    """Letter rules as plain data, so that the page can follow typing with no rule of its own.

    `spelled_out` has what a letter, or each part of one, is written as. `tile` is a JavaScript
    pattern for one tile of such text. `folds` has each letter that counts as another, and
    `own_tiles` those that the rules add to the keyboard's.
    """

    spelled_out: dict[str, str]
    tile: str
    folds: dict[str, str]
    own_tiles: list[str]


class Language:
    """A game's letter rules.

    The letters on the language's keyboard are letters of their own. Any other accented letter
    counts as the keyboard letter that it is built on. `rules` override both: "ñ=n" folds a
    letter, "é=é" keeps one apart, and "ß=ss" spells one out. They also say what a tile
    is, if not one letter with its marks.
    """

    def __init__(self, code: str, rules: str = "") -> None:
        languages = read_json("languages.json")
        check_choice("language", code, tuple(languages))
        entry = languages[code]
        self.code = code
        self.keyboard: list[str] = entry["keyboard"]
        self.letters = frozenset("".join(self.keyboard))
        self.vowels = frozenset(entry.get("vowels", ""))
        self.is_numeric = "1" in self.letters
        capitals = parse_rules(entry.get("capitals", "")).swaps
        self._to_small = str.maketrans(capitals)
        self._to_capital = str.maketrans({small: big for big, small in capitals.items()})
        self.written = rules
        self.rules = parse_rules(f"{entry.get('rules', '')}, {self.lower(rules)}")
        self._swaps = {old: new for old, new in self.rules.swaps.items() if len(new) == 1}
        spelled_out = {old: new for old, new in self.rules.swaps.items() if len(new) > 1}
        if self.rules.apostrophe:
            spelled_out |= dict.fromkeys(OTHER_APOSTROPHES, APOSTROPHE)
        if self.rules.jamo:
            spelled_out |= {part: spelled_out.get(jamo, jamo) for part, jamo in _jamo().items()}
        self._spelled_out = str.maketrans(spelled_out)
        self._joined = sorted(map(self.fold, self.rules.joined), key=lambda run: (-len(run), run))
        self._tile = re.compile("|".join([*map(re.escape, self._joined), "(?s:.)"]))

    def lower(self, text: str) -> str:
        """Small letters: in Turkish, I becomes ı."""
        text = unicodedata.normalize("NFC", text)
        return (text.translate(self._to_small) if self._to_small else text).lower()

    def capital(self, text: str) -> str:
        """Letters for a message: in Turkish, i becomes İ."""
        return capital(text.translate(self._to_capital))

    def spell(self, text: str) -> str:
        """The text as it is shown: lower case, accents kept, and spelled out as on its tiles."""
        text = self.lower(text)
        if self.letters and not self.rules.marks and not text.isascii():
            text = _LOOSE_ACCENTS.sub("", text)
        if self.rules.jamo:
            text = _SYLLABLES.sub(lambda run: unicodedata.normalize("NFD", run[0]), text)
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
        return list(_tiles(self, text))

    def has_long_tiles(self, folded: str) -> bool:
        """Whether any tile of a folded text may take more than one character."""
        return bool(self._joined) or (not self.rules.marks and has_marks(folded))

    def split(self, folded: str) -> list[str]:
        """A folded text's tiles. Letters join from the left, and the longest run comes first."""
        tiles: list[str] = []
        for part in self._tile.findall(folded) if self._joined else folded:
            if tiles and not self.rules.marks and is_mark(part[0]):
                tiles[-1] += part
            else:
                tiles.append(part)
        return tiles

    def listed_tiles(self, text: str) -> list[str]:
        """The tiles in a list of letters. A space or a comma keeps two from joining: "i j"."""
        return [tile for part in re.split(r"[\s,;]+", text) for tile in self.tiles(part)]

    def lengths(self, spelled: str) -> list[int]:
        """How many tiles each line of a spelled text has."""
        if not self.has_long_tiles(spelled):
            return list(map(len, spelled.split("\n")))
        return [len(self.split(word)) for word in self.fold(spelled).split("\n")]

    def tiling(self) -> Tiling:
        """These rules for the page."""
        folded = {
            letter: self._fold_letter(letter) for letter in sorted({*_ACCENTED, *self._swaps})
        }
        folds = {letter: other for letter, other in folded.items() if other != letter}

        def any_spelling(letter: str) -> str:
            same = [letter, *(other for other in folds if folds[other] == letter)]
            return "[" + "".join(f"\\u{{{ord(char):x}}}" for char in same) + "]"

        runs = "".join("".join(map(any_spelling, run)) + "|" for run in self._joined)
        return Tiling(
            spelled_out={chr(old): new for old, new in self._spelled_out.items()},
            tile=f"{runs}." if self.rules.marks else rf"(?:{runs}\P{{M}})\p{{M}}*",
            folds=folds,
            own_tiles=self._joined + [APOSTROPHE] * self.rules.apostrophe,
        )

    def is_letter(self, char: str) -> bool:
        """Whether a playable word may hold this character."""
        if char == APOSTROPHE or char in OTHER_APOSTROPHES:
            return self.rules.apostrophe or char.isalpha()
        return char.isalpha() or is_mark(char) or self._fold_letter(char) in self.letters


@lru_cache(maxsize=64)
def language_for(code: str, rules: str = "") -> Language:
    """The shared Language for a code and its overrides."""
    return Language(code, rules)


@lru_cache(maxsize=4096)  # a benchmark plays the same words again and again
def _tiles(language: Language, text: str) -> tuple[str, ...]:
    return tuple(language.split(language.fold(language.spell(text))))
