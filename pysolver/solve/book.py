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
    has_fewer_words = bool(position.rejected) or position.familiar_only
    if game.gives_first or position.known_letters or (has_fewer_words and position.rows):
        return []
    stored = read_json(book_file(str(game.book))).get(key_of(position), [])
    ranked = [Ranked(game.wordlist.find(word) or 0, *figures) for word, *figures in stored]
    if has_fewer_words:  # the figures are then only nearly right
        return [Ranked(r.word, r.expected) for r in ranked if r.word in position.guesses]
    return ranked
