"""Precomputed first and second moves of the bundled games, made by data/make_books.py."""

from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from pysolver.openers.estimates import estimate_openers
from pysolver.rules.position import Position
from pysolver.search.branch_and_bound import VERSION
from pysolver.strategies.strategy import Ranked
from pysolver.streams import finish
from pysolver.words.game import Game
from pysolver.words.store import read_json


class Book(NamedTuple):
    """`moves` has rankings by the rows before them. The rest is where `rank` had got to."""

    moves: dict[str, list[Ranked]]
    openers: list[Ranked]
    rough: list[Ranked]
    offset: float
    is_complete: bool  # it has the leaders of every kind, so that `rank` need not search
    is_shifted: bool = False  # it was made for other weights, so its figures are estimates


def book_file(name: str) -> str:
    """The name of a book's data file."""
    return f"books/{name}.json"


def key_of(position: Position) -> str:
    """A position's name in a book."""
    return " ".join(map(str, position.rows))


def list_hash(game: Game) -> str:
    """A hash of all that the search sees of a game's list."""
    columns = np.array([game.weights, game.doubtful, game.obscurity, game.familiar], "<i4")
    return f"{crc32(' '.join(game.wordlist.words).encode() + columns.tobytes()):08x}"


@lru_cache(maxsize=2)
def book_of(game: Game) -> Book | None:
    """A game's book, unless it was made from another list or by another search."""
    name = game.variant.book
    if name not in read_json("books/index.json"):
        return None
    stored = read_json(book_file(str(name)))
    is_same_list = stored.get("list") == list_hash(game)
    can_shift = game.has_drifted and "estimates" in stored
    if stored.get("search") != VERSION or not (is_same_list or can_shift):
        return None

    def figures(entries: list[list[Any]]) -> list[Ranked]:
        return [Ranked(game.wordlist.find(word) or 0, *rest) for word, *rest in entries]

    moves = {key: figures(ranking) for key, ranking in stored["moves"].items()}
    openers, rough = figures(stored["openers"]), figures(stored["rough"])
    book = Book(moves, openers, rough, stored["offset"], stored["complete"])
    return book if is_same_list else _shifted(book, game, stored["estimates"])


def estimates_of(game: Game, words: list[int]) -> list[float]:
    """What the formula gives some openers."""
    estimates, _ = finish(estimate_openers(Position.start(game), np.array(words, np.intp)))
    return list(map(float, estimates))


def _shifted(book: Book, game: Game, estimates: list[float]) -> Book:
    """A book for another day's weights: each figure moves as far as its estimate does."""
    figures = book.openers + book.rough
    today = estimates_of(game, [figure.word for figure in figures])
    shifted = [
        Ranked(figure.word, round(figure.expected + now - then, 6), figure.losing)
        for figure, then, now in zip(figures, estimates, today, strict=True)
    ]
    shifted.sort(key=lambda figure: figure.with_penalty)
    best = [Ranked(figure.word, figure.expected) for figure in shifted[: len(book.moves[""])]]
    return book._replace(moves={"": best}, openers=[], rough=shifted, is_shifted=True)


def shifted_figure(start: Position, word: int | None) -> Ranked | None:
    """Any listed opener's estimate, on the footing of a book that was made for another day."""
    book = book_of(start.game)
    if word is None or not (book and book.is_shifted and look_up(start)):
        return None
    stored = [figure.expected for figure in book.rough if figure.word == word]
    expected = stored[0] if stored else estimates_of(start.game, [word])[0] + book.offset
    return Ranked(word, round(max(expected, book.moves[""][0].expected), 6))


def _is_unusual(position: Position) -> bool:
    return bool(position.rejected) or not position.settings.are_usual


def look_up(position: Position) -> list[Ranked]:
    """The stored ranking for a position, if there is one."""
    if len(position.rows) > 1 or position.known_letters or position.first:
        return []
    book = book_of(position.game)
    ranked = book.moves.get(key_of(position), []) if book else []
    if not _is_unusual(position):
        return ranked
    # The figures are then only nearly right.
    usable = [Ranked(r.word, r.expected) for r in ranked if r.word in position.guesses]
    return [] if position.rows else usable


def stored_openers(start: Position) -> dict[str, Ranked]:
    """The openers of a starting position that have a stored figure."""
    book = None if _is_unusual(start) or start.first else book_of(start.game)
    return {start.game.wordlist.words[r.word]: r for r in book.openers} if book else {}
