"""Precomputed first and second moves of the bundled games, made by data/make_books.py."""

from pysolver.rules.position import Position
from pysolver.solve.strategy import Ranked
from pysolver.words.store import read_json


def book_file(name: str) -> str:
    """The name of a book's data file."""
    return f"books/{name}.json"


def key_of(position: Position) -> str:
    """A position's name in a book."""
    return " ".join(map(str, position.rows))


def look_up(position: Position) -> list[Ranked]:
    """The stored ranking for a position, if there is one."""
    game = position.game
    if game.book not in read_json("books/index.json") or len(position.rows) > 1:
        return []
    if game.gives_first or position.narrowed or (position.rejected and position.rows):
        return []
    stored = read_json(book_file(str(game.book))).get(key_of(position), [])
    ranked = [Ranked(game.wordlist.find(word) or 0, *figures) for word, *figures in stored]
    if position.rejected:  # with a word struck out, the figures are only nearly right
        return [Ranked(r.word, r.expected) for r in ranked if position.legal >> r.word & 1]
    return ranked
