"""When no word fits the clues, or only a rare one: why, and which one tile might be wrong."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Ints
from pysolver.errors import InputError
from pysolver.rules import wording
from pysolver.rules.feedback import (
    GREEN,
    GREY,
    YELLOW,
    Clue,
    is_shown,
    patterns_of,
    to_marks,
    to_pattern,
)
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.rules.reading import Suited
from pysolver.rules.wording import Source
from pysolver.translation import tr, translated, trn
from pysolver.wording import sentences
from pysolver.words.catalogue import catalogue
from pysolver.words.game import Game
from pysolver.words.language import Language

_FIXES = 3
_DOUBTS = 2
_STRUCK_NAMED = 5


class Clash(NamedTuple):
    """Why some facts cannot all be true, and the sources that `text` names."""

    text: str
    sources: tuple[Source, ...]


def _between(one: str, other: str, *sources: Source) -> Clash:
    return Clash(sentences(tr("These clues disagree."), one, other), sources)


class Facts:
    """Each fact is kept with its source, for messages."""

    def __init__(self, length: int, language: Language) -> None:
        self.length, self._capital = length, language.capital
        self.placed: dict[int, tuple[str, Source]] = {}  # by place: its letter
        self.barred: dict[tuple[int, str], Source] = {}  # a place and a letter that is not there
        self.fewest: dict[str, tuple[int, Source]] = {}  # by letter: its copies
        self.most: dict[str, tuple[int, Source]] = {}
        self._clash: Clash | None = None  # the first that was met while facts were added

    def place(self, place: int, tile: str, source: Source) -> None:
        """The answer has a letter in a place."""
        other, said = self.placed.setdefault(place, (tile, source))
        if other != tile and not self._clash:
            earlier = wording.says_at(said, place, self._capital(other))
            later = wording.says_at(source, place, self._capital(tile))
            self._clash = _between(earlier, later, said, source)

    def at_least(self, tile: str, copies: int, source: Source) -> None:
        """The answer has this many of a letter, or more."""
        if copies >= self.fewest.get(tile, (1, ""))[0]:
            self.fewest[tile] = copies, source

    def at_most(self, tile: str, copies: int, source: Source) -> None:
        """The answer has this many of a letter, or fewer."""
        if copies < self.most.get(tile, (self.length, ""))[0]:
            self.most[tile] = copies, source

    def add_row(self, tiles: Sequence[str], marks: str, row: int) -> None:
        """All that a row's colours say. Rows count from 1."""
        coloured = Counter(tile for tile, mark in zip(tiles, marks, strict=True) if mark != GREY)
        greyed = set()
        for place, (tile, mark) in enumerate(zip(tiles, marks, strict=True)):
            if mark == YELLOW and tile in greyed and not self._clash:
                text = tr(
                    "In row {row}, a later {letter} is yellow but an earlier one is not. "
                    "The game colours the earlier copy first.",
                    row=row,
                    letter=self._capital(tile),
                )
                self._clash = Clash(text, (row,))
            if mark == GREEN:
                self.place(place, tile, row)
            else:
                self.barred[place, tile] = row
            if mark == GREY:
                greyed.add(tile)
                self.at_most(tile, coloured[tile], row)
            self.at_least(tile, coloured[tile], row)

    def objection(self) -> Clash | None:
        """Why no string of letters has all these facts, if none has."""
        return self._clash or next(self._objections(), None)

    def _objections(self) -> Iterator[Clash]:
        for tile, (copies, source) in self.fewest.items():
            limit, said = self.most.get(tile, (copies, source))
            if copies > limit:
                letter = self._capital(tile)
                most = wording.says_at_most(said, letter, limit)
                yield _between(most, wording.says_at_least(source, letter, copies), said, source)
        for place, (tile, source) in self.placed.items():
            if (place, tile) in self.barred:
                letter, said = self._capital(tile), self.barred[place, tile]
                there = wording.says_at(source, place, letter)
                yield _between(there, wording.says_not_at(said, place, letter), source, said)
        placed = Counter(tile for tile, _ in self.placed.values())
        for tile, (limit, said) in self.most.items():
            if placed[tile] > limit:
                letter = self._capital(tile)
                known = trn(
                    "{letter} is known to be in {count} place.",
                    "{letter} is known to be in {count} places.",
                    placed[tile],
                    letter=letter,
                )
                yield _between(wording.says_at_most(said, letter, limit), known, said)
        seated: dict[int, str] = {}
        for tile, (copies, source) in self.fewest.items():
            if not all(self._seat(tile, seated, set()) for _ in range(copies - placed[tile])):
                yield Clash(wording.has_no_place(source, self._capital(tile)), (source,))

    def _seat(self, tile: str, seated: dict[int, str], tried: set[int]) -> bool:
        """Find a free place for a letter, moving others along if need be."""
        for place in range(self.length):
            if place not in self.placed and place not in tried and (place, tile) not in self.barred:
                tried.add(place)
                if place not in seated or self._seat(seated[place], seated, tried):
                    seated[place] = tile
                    return True
        return False


def contradiction(clues: dict[int, Clue], facts: Facts) -> Clash | None:
    """Why no string of letters could give these rows their colours, if so. Adds to `facts`."""
    for number, (tiles, marks) in clues.items():
        facts.add_row(tiles, marks, number + 1)
        if clash := facts.objection():
            return clash
    return None


@dataclass(frozen=True)
class Fix:
    """One tile to recolour, after which `remaining` words fit. Rows and places count from 0."""

    row: int
    board: int
    place: int
    mark: str
    remaining: int
    text: str


class NoFitError(InputError):
    """No word fits the rows. `reason` says why, and `fixes` offers one-tile changes.

    Where the rows agree with each other, the list `may_lack_answer`, or another game be `suited`.
    """

    def __init__(
        self,
        reason: str,
        fixes: list[Fix],
        may_lack_answer: bool = False,
        suited: Suited | None = None,
    ) -> None:
        offers = [tr("To make it fit: {correction}.", correction=fix.text) for fix in fixes]
        super().__init__("\n".join([reason, *offers]), "rows")
        self.reason, self.fixes = reason, fixes
        self.may_lack_answer, self.suited = may_lack_answer, suited


class StruckOutError(InputError):
    """Only words that the player struck out fit."""

    def __init__(self, game: Game, words: Sequence[int]) -> None:
        super().__init__(sentences(tr("No word is left."), struck_out_note(game, words)), "reject")


def struck_out_note(game: Game, words: Sequence[int]) -> str:
    """Names some words that would fit."""
    names = ", ".join(game.capital(game.wordlist.words[word]) for word in words[:_STRUCK_NAMED])
    return trn(
        "{words} would fit, but you struck it out.",
        "{words} would fit, but you struck them out.",
        len(words),
        words=names,
    )


def struck_out_fits(position: Position, board: int) -> list[int]:
    """The struck-out words that fit the rows on one board."""
    wordlist, words = position.game.wordlist, np.unique(np.array(position.rejected, np.intp))
    if position.first:
        words = words[wordlist.codes[words, 0] == wordlist.code(position.first)]
    for row in position.rows:
        if len(words) and is_shown(row.marks[board]):
            patterns = patterns_of(wordlist.encode(row.guess)[None], wordlist.codes[words])
            words = words[patterns[0] == to_pattern(row.marks[board])]
    fits: list[int] = words.tolist()
    return fits


def play_rows(start: Position, rows: Sequence[Row]) -> Position:
    """The position after some rows, which must leave a word on every unsolved board."""
    return replay(start, rows)[-1]


def replay(start: Position, rows: Sequence[Row]) -> list[Position]:
    """`play_rows`, with the position before each row too. The first row shows a given letter."""
    wordlist = start.game.wordlist
    if start.game.gives_first and not start.first and rows:
        start = start.starting_with(wordlist.tiles(rows[0].guess)[0])
    *_, position = positions = list(accumulate(rows, Position.after, initial=start))
    for board, words in enumerate(position.fitting):
        played = {n: row for n, row in enumerate(position.rows) if is_shown(row.marks[board])}
        clues = dict(zip(played, start.game.variant.clues(position.rows, board), strict=True))
        clash = contradiction(clues, Facts(wordlist.length, wordlist.language))
        reason = clash.text if clash else ""
        is_lacking = False
        if words is not None and not len(words) and not rows:
            reason = tr("Every word of this list is struck out.")
        elif words is not None and not len(words):
            if struck := struck_out_fits(position, board):
                raise StruckOutError(start.game, struck)
            is_lacking = not clash
            reason = reason or _none_fits(position)
        if reason:
            fixes = _fixes(start.game, start.fitting[board], played, board)[:_FIXES]
            reason = wording.on_board(start.game, board, reason)
            suited = _spelled_out(position) if is_lacking else None
            raise NoFitError(reason, fixes, is_lacking, suited)
    return positions


def _spelled_out(position: Position) -> Suited | None:
    """The game that has KAESE for KÄSE, unless the player has typed such a letter."""
    entry = catalogue().get(position.game.id)
    if not (entry and entry.spelled_out_in and all(row.guess.isascii() for row in position.rows)):
        return None
    name = translated(catalogue()[entry.spelled_out_in].name)
    return Suited(entry.spelled_out_in, name, position.game.length, position.game.choice.boards)


def suited_game(position: Position) -> Suited | None:
    """The game that spells umlauts out, if a word such as KAESE was played that this one lacks."""
    suited = _spelled_out(position)
    hinting = (row.guess for row in position.rows if re.search("ae|oe|ue|ss", row.guess))
    return suited if suited and any(map(position.game.variant.refusal, hinting)) else None


def offer_of(suited: Suited) -> str:
    """Names the game that spells its umlauts out."""
    return tr("If your game writes AE for Ä, it is {game}.", game=suited.name)


def _none_fits(position: Position) -> str:
    """For rows that some string of letters would fit."""
    game = position.game
    added = game.choice.extra_words[-1:] if game.boards == 1 else ()
    for word in added:
        if clue := position.broken_clue(word, mode="ultra"):
            return sentences(tr("{word} does not fit either.", word=game.capital(word)), clue)
    text = tr("No word in this list fits these rows. The list may lack the answer.")
    if suited := _spelled_out(position):
        return sentences(text, offer_of(suited))
    return text


def doubted_tiles(position: Position) -> list[Fix]:
    """Where only rare words fit a board, the one-tile changes that would let likely ones fit."""
    game = position.game

    def how_unlikely(fix: Fix) -> tuple[bool, int]:
        """The commonest slip is to leave a tile grey."""
        return position.rows[fix.row].marks[fix.board][fix.place] != GREY, -fix.remaining

    for number, board in position.boards.items():
        if position.known_letters or game.likely[board.candidates].any():
            continue
        start = Position.start(game).starting_with(position.first)
        fitting = start.board.candidates
        likely = fitting[game.likely[fitting] & ~np.isin(fitting, position.rejected)]
        played = {n: row for n, row in enumerate(position.rows) if is_shown(row.marks[number])}
        if len(likely) and (fixes := _fixes(game, likely, played, number)):
            return sorted(fixes, key=how_unlikely)[:_DOUBTS]
    return []


def questions_on(position: Position, doubts: list[Fix]) -> list[str]:
    """Asks whether the most doubtful tile, if there is one, has the right colour."""
    if not doubts:
        return []
    doubt = doubts[0]
    game, row = position.game, position.rows[doubt.row]
    question = wording.question(game, row.guess, doubt.place, row.marks[doubt.board][doubt.place])
    return [wording.on_board(game, doubt.board, sentences(tr("Only rare words fit."), question))]


def _fixes(game: Game, words: Ints | None, played: dict[int, Row], board: int) -> list[Fix]:
    """The one-tile changes that let some words fit, the likeliest first. Rows are by number."""
    numbers, rows = list(played), list(played.values())
    if not rows or words is None:
        return []
    guesses = np.array([game.wordlist.encode(row.guess) for row in rows])
    patterns = game.variant.patterns(guesses, words)
    wrong = (
        patterns ^ np.array([to_pattern(row.marks[board]) for row in rows], patterns.dtype)[:, None]
    )
    wrong = (wrong | wrong >> game.length) & (1 << game.length) - 1
    near = np.flatnonzero(np.bitwise_count(wrong).sum(axis=0) == 1)
    if game.weights[words[near]].any():
        near = near[game.weights[words[near]] > 0]
    weights: Counter[tuple[int, int, str]] = Counter()
    counts: Counter[tuple[int, int, str]] = Counter()
    for word in near.tolist():
        row = int(wrong[:, word].argmax())
        place = int(wrong[row, word]).bit_length() - 1
        change = numbers[row], place, to_marks(int(patterns[row, word]), game.length)[place]
        weights[change] += int(game.weights[words[word]])
        counts[change] += 1
    fixes = []
    for (row, place, mark), _ in weights.most_common():
        text = wording.correction(game, played[row].guess, place, mark)
        fixes.append(Fix(row, board, place, mark, counts[row, place, mark], text))
    return fixes
