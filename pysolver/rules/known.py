"""Letters that a player knows of the answer, with no rows to show for them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Bools
from pysolver.errors import InputError
from pysolver.rules.contradictions import Facts, StruckOutError, contradiction, struck_out_fits
from pysolver.rules.modes import to_bits
from pysolver.rules.position import Position
from pysolver.translation import tr, trn
from pysolver.wording import sentences
from pysolver.words.language import Language
from pysolver.words.wordlist import WordList

_ANY_LETTER = set("_?.*-")
_NOT_AT = re.compile(r"\s*([^\s:,;]+?)\s*[:=]\s*(\d{1,3}(?:[\s,]+\d{1,3}(?!\s*[:=]))*)[\s,;]*")


class Known(NamedTuple):
    """As the player wrote them: "___er", "t", "sai" and ("t:1,3",)."""

    pattern: str = ""
    has: str = ""
    lacks: str = ""
    not_at: tuple[str, ...] = ()

    def is_empty(self) -> bool:
        """Whether nothing is known."""
        return not "".join((self.pattern, self.has, self.lacks, *self.not_at)).strip()

    def shape(self, language: Language) -> list[str]:
        """The pattern as a word, which tells the word length; nothing if there is none."""
        pattern = "".join(pattern_tiles(self.pattern, language))
        return [pattern] if pattern else []


def pattern_tiles(text: str, language: Language) -> list[str]:
    """A pattern's tiles, with "_" for any letter. Phones join dots and dashes into one sign."""
    text = text.replace("…", "...").replace("—", "--")
    tiles = [tile for part in text.split() for tile in language.tiles(part)]
    blanks = _ANY_LETTER - language.letters
    return ["_" if tile in blanks else tile for tile in tiles]


def containing(text: str, wordlist: WordList) -> Bools:
    """Which words hold a run of letters, where _ is any one: "ing", "a_e" or "cr___"."""
    run, holds = pattern_tiles(text, wordlist.language), np.zeros(len(wordlist), np.bool_)
    for start in range(wordlist.length - len(run) + 1):
        letters = ((start + n, tile) for n, tile in enumerate(run) if tile != "_")
        holds |= _all([wordlist.codes[:, n] == wordlist.code(t) for n, t in letters], len(wordlist))
    return holds


def _letters(text: str, language: Language, field: str) -> list[str]:
    tiles = language.listed_tiles(text)
    for tile in tiles:
        if not language.is_letter(tile[0]):
            raise InputError(
                tr("“{symbol}” in “{text}” is not a letter in this game.", symbol=tile, text=text),
                field,
            )
    return tiles


def _facts(known: Known, wordlist: WordList) -> Facts:
    language, facts = wordlist.language, Facts(wordlist.length, wordlist.language)
    pattern = pattern_tiles(known.pattern, language)
    letters = _letters(" ".join(tile for tile in pattern if tile != "_"), language, "pattern")
    if pattern and len(pattern) != facts.length:
        wrong = trn(
            "The pattern “{pattern}” has {count} place, but this game's words have {length}.",
            "The pattern “{pattern}” has {count} places, but this game's words have {length}.",
            len(pattern),
            pattern=known.pattern,
            length=facts.length,
        )
        advice = tr("Write _ for each letter that you do not know.")
        raise InputError(sentences(wrong, advice), "pattern")
    for tile, copies in Counter(_letters(known.has, language, "has")).items():
        facts.at_least(tile, copies, "has")
    for text in filter(str.strip, known.not_at):
        _add_not_at(facts, text, language)
    for place, tile in enumerate(pattern):
        if tile != "_":
            facts.place(place, tile, "pattern")
            facts.at_least(tile, letters.count(tile), "pattern")
    for tile in _letters(known.lacks, language, "lacks"):
        facts.at_most(tile, 0, "lacks")
    return facts


def _add_not_at(facts: Facts, text: str, language: Language) -> None:
    if _NOT_AT.sub("", text):
        raise InputError(
            tr("“{text}” is not a letter with its places. Write it like t:1,3.", text=text),
            "not_at",
        )
    for letters, numbers in _NOT_AT.findall(text):
        for tile in _letters(letters, language, "not_at"):
            facts.at_least(tile, 1, "not_at")
            for place in map(int, re.findall(r"\d+", numbers)):
                if not 1 <= place <= facts.length:
                    raise InputError(
                        tr(
                            "There is no place {place} for {letter}: the places are 1 to {length}.",
                            place=place,
                            letter=language.capital(tile),
                            length=facts.length,
                        ),
                        "not_at",
                    )
                facts.barred[place - 1, tile] = "not_at"


def _by_letter(facts: Facts, wordlist: WordList, all_facts: bool) -> dict[str, Bools]:
    """For each letter, the words that obey its facts; or only those that hard mode asks for."""
    obeys = {}
    for tile in {**facts.fewest, **facts.most}:
        holds = wordlist.codes == wordlist.code(tile)
        copies = holds.sum(axis=1, dtype=np.uint8)
        words = copies >= facts.fewest.get(tile, (0, ""))[0]
        words &= holds[:, [n for n, (t, _) in facts.placed.items() if t == tile]].all(axis=1)
        if all_facts:
            words &= copies <= facts.most.get(tile, (facts.length, ""))[0]
            words &= ~holds[:, [n for n, t in facts.barred if t == tile]].any(axis=1)
        obeys[tile] = words
    return obeys


def _all(flags: Sequence[Bools], count: int) -> Bools:
    every: Bools = np.logical_and.reduce([np.ones(count, np.bool_), *flags])
    return every


def narrowed(position: Position, known: Known) -> Position:
    """A position with known letters too. They bind guesses as the colours of a row would."""
    if known.is_empty():
        return position
    game, wordlist = position.game, position.game.wordlist
    if game.boards > 1:
        raise InputError(tr("Known letters are for a game with one board."), "pattern")
    facts = _facts(known, wordlist)
    obeys = _by_letter(facts, wordlist, all_facts=True)
    asked = obeys if game.mode == "ultra" else _by_letter(facts, wordlist, all_facts=False)
    if position.first:
        facts.place(0, position.first, "first")
    clues = dict(enumerate(game.variant.clues(position.rows)))
    if clash := facts.objection() or contradiction(clues, facts):
        fields = (field for field in Known._fields if field in clash.sources)
        raise InputError(clash.text, next(fields, "pattern"))
    (words,) = position.fitting
    if words is None:
        return position
    fits = _all([*obeys.values()], len(wordlist))
    fitting = words[fits[words]]
    if not len(fitting):
        if struck := [word for word in struck_out_fits(position, 0) if fits[word]]:
            raise StruckOutError(game, struck)
        left = {game.capital(tile): flags[words] for tile, flags in obeys.items()}
        raise InputError(_nothing_fits(left), "pattern")
    legal = position.legal
    if game.mode != "normal":
        legal &= to_bits(_all([*asked.values()], len(wordlist)))
    return replace(
        position,
        fitting=(fitting,),
        legal=legal,
        known_letters=frozenset(obeys),
        known_places=frozenset(facts.placed),
    )


def _nothing_fits(obeys: dict[str, Bools]) -> str:
    """Names the letter that rules out the most words that would otherwise fit."""
    count = len(next(iter(obeys.values())))
    without = {
        tile: int(_all([flags for other, flags in obeys.items() if other != tile], count).sum())
        for tile in obeys
    }
    tile = max(without, key=without.__getitem__)
    hint = trn(
        "Without what is said of {letter}, {count} word would fit.",
        "Without what is said of {letter}, {count} words would fit.",
        without[tile],
        letter=tile,
    )
    return sentences(
        tr("No word in this list fits the known letters."), hint if without[tile] else ""
    )
