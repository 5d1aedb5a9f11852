"""When no word fits the rows: why not, and which one tile might be wrong."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from pysolver.errors import InputError
from pysolver.rules.facts import Facts, contradiction
from pysolver.rules.feedback import (
    GREEN,
    GREY,
    YELLOW,
    patterns_in,
    patterns_of,
    to_marks,
    to_pattern,
)
from pysolver.rules.modes import ordinal
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.rules.wins import clues_on
from pysolver.words.game import Game

_COLOURS = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}
_FIXES = 3
_STRUCK_NAMED = 5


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
    """No word fits the rows. `reason` says why, and `fixes` offers one-tile changes."""

    def __init__(self, reason: str, fixes: list[Fix]) -> None:
        offers = "".join(f"\nTo make it fit: {fix.text}." for fix in fixes)
        super().__init__(reason + offers, "rows")
        self.reason, self.fixes = reason, fixes


class StruckOutError(InputError):
    """Only words that the player struck out fit."""

    def __init__(self, game: Game, words: Sequence[int]) -> None:
        super().__init__(f"No word is left. {struck_out_note(game, words)}", "reject")


def struck_out_note(game: Game, words: Sequence[int]) -> str:
    """Names some words that would fit."""
    names = ", ".join(game.capital(game.wordlist.words[word]) for word in words[:_STRUCK_NAMED])
    return f"{names} would fit, but you struck {'them' if len(words) > 1 else 'it'} out."


def struck_out_fits(position: Position, board: int) -> list[int]:
    """The struck-out words that fit the rows on one board."""
    wordlist, words = position.game.wordlist, np.unique(np.array(position.rejected, np.intp))
    if position.first:
        words = words[wordlist.codes[words, 0] == wordlist.code(position.first)]
    for row in position.rows:
        if len(words):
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
        played = [row for row in position.rows if row.marks[board]]
        clues = clues_on(wordlist, played, board)
        reason = contradiction(clues, Facts(wordlist.length, wordlist.language))
        if words is not None and not len(words) and not rows:
            reason = "Every word of this list is struck out."
        elif words is not None and not len(words):
            if struck := struck_out_fits(position, board):
                raise StruckOutError(start.game, struck)
            reason = (
                reason or "No word in this list fits these rows. The game may use another list."
            )
        if reason:
            where = f"Board {board + 1}: " if start.game.boards > 1 else ""
            raise NoFitError(where + reason, _fixes(start, played, board))
    return positions


def _fixes(start: Position, rows: Sequence[Row], board: int) -> list[Fix]:
    """The one-tile changes that let the likeliest words fit."""
    game, words = start.game, start.fitting[board]
    if not rows or words is None:
        return []
    guesses = np.array([game.wordlist.encode(row.guess) for row in rows])
    patterns = patterns_in(game.wordlist, guesses, words)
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
        change = row, place, to_marks(int(patterns[row, word]), game.length)[place]
        weights[change] += int(game.weights[words[word]])
        counts[change] += 1
    fixes = []
    for (row, place, mark), _ in weights.most_common(_FIXES):
        tile = game.capital(game.wordlist.tiles(rows[row].guess)[place])
        text = f"make the {ordinal(place)} letter of row {row + 1}, {tile}, {_COLOURS[mark]}"
        fixes.append(Fix(row, board, place, mark, counts[row, place, mark], text))
    return fixes
