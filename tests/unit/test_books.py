"""The precomputed moves are those of the live engine."""

import pytest

from data import make_books
from pysolver import load_game
from pysolver.rules.notation import parse_row
from pysolver.rules.position import Position
from pysolver.solve.book import look_up
from pysolver.words.store import read_json

pytestmark = pytest.mark.native


def start_of(book):
    game, mode = book.rsplit("-", 1)
    return Position.start(load_game(game, mode=mode))


def assert_same(stored, live):
    assert [(r.word, r.proven) for r in stored] == [(r.word, r.proven) for r in live]
    assert [r.expected for r in stored] == pytest.approx([r.expected for r in live])


def test_every_book_is_there():
    assert read_json("books/index.json") == make_books.book_names()


@pytest.mark.parametrize(
    "book", [b for b in make_books.book_names() if len(read_json(f"books/{b}.json")) > 1]
)
def test_second_moves(book):
    start = start_of(book)
    positions = [start.after(parse_row(row)) for row in read_json(f"books/{book}.json") if row]
    for position in sorted(positions, key=lambda position: len(position.board.candidates))[:3]:
        assert position.rows[0].guess == start.game.words()[look_up(start)[0].word]
        assert_same(look_up(position), make_books.second_moves(position))


def test_searched_openers():
    start = start_of("original-normal")
    second = look_up(start)[1]
    assert_same([second], [make_books.judge(start, second.word, 1.0, {})])


@pytest.mark.parametrize("book", ["ru-normal", "dordle-normal", "absurdle-normal"])
def test_estimated_openers(book):
    assert_same(look_up(start_of(book)), make_books.make_book(book)[""])


@pytest.mark.parametrize(
    "change",
    [{"max_guesses": 5}, {"first": "s"}, {"boards": 2}, {"mode": "ultra"}, {"history": False}],
)
def test_a_changed_game_is_searched_live(change):
    assert not look_up(Position.start(load_game("nyt", **change)))
