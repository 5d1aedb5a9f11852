"""The precomputed moves are those of the live engine."""

from dataclasses import replace

import pytest

from data import make_books
from pysolver import load_game, rank, sheet
from pysolver.openers.judging import figure_of, judge_openers
from pysolver.rules.notation import parse_row
from pysolver.rules.position import Position
from pysolver.search.branch_and_bound import VERSION
from pysolver.settings import Settings
from pysolver.strategies import book
from pysolver.strategies.book import book_of, look_up
from pysolver.streams import last
from pysolver.words.catalogue import catalogue
from pysolver.words.store import read_json

pytestmark = pytest.mark.native
BOOKS = make_books.book_names()


PARTS = [
    (name, familiar)
    for name in BOOKS
    for familiar in (False, True)[: 1 + catalogue()[name.rsplit("-", 1)[0]].keeps_familiar]
    if name not in ("nyt-normal", "nyt-hard")
]


def start_of(name, familiar=False):
    return Position.start(make_books.game_of(name), settings=Settings(familiar=familiar))


def assert_same(stored, live):
    assert [(r.word, r.proven) for r in stored] == [(r.word, r.proven) for r in live]
    assert [r.expected for r in stored] == pytest.approx([r.expected for r in live], abs=1e-9)


def live_figure(start, word, depth):
    return figure_of(start, last(judge_openers(start, [word], depth)))


def test_every_book_is_there():
    assert read_json("books/index.json") == BOOKS


@pytest.mark.parametrize(("name", "familiar"), PARTS)
def test_a_book_is_of_this_list_and_this_search(name, familiar):
    start, stored = start_of(name, familiar), read_json(f"books/{name}.json")
    assert (stored["list"], stored["search"]) == (start.game.list_hash, VERSION)
    stored = stored["familiar"] if familiar else stored
    if not stored["openers"]:
        assert_same(look_up(start), make_books.first_moves(make_books.start_of(name, familiar)))
        return
    # A narrow search is checked, since a full one of every book would take minutes.
    word, expected, *_ = stored["rough"][-1]
    assert any(
        live_figure(start, word, depth).expected == pytest.approx(expected, abs=1e-6)
        for depth in ("glance", "light")
    )
    word = stored["openers"][0][0]
    positions = [start.after(parse_row(row)) for row in stored["moves"] if row]
    assert bool(positions) != (start.game.weighted or name in make_books.LIMITED_BOOKS)
    for position in sorted(positions, key=lambda position: len(position.board.candidates))[:3]:
        assert position.rows[0].guess == word
        assert_same(look_up(position), make_books.second_moves(position))


@pytest.mark.parametrize("name", ["original-normal", "original-hard"])
def test_the_best_opener_has_the_figure_of_its_cheat_sheet(name):
    word, expected, losing, *_ = read_json(f"books/{name}.json")["openers"][0]
    live = sheet(start_of(name).game, word)
    assert (live.expected_guesses, live.losing) == pytest.approx((expected, losing), abs=1e-9)


@pytest.mark.parametrize(
    ("mode", "word", "error"), [("normal", "blimp", 0.02), ("hard", "tribe", 0.04)]
)
@pytest.mark.parametrize("familiar", [False, True])
def test_the_live_games_formula_is_near_a_full_search(mode, word, error, familiar):
    game, stored = load_game(mode=mode), read_json(f"books/nyt-{mode}.json")
    assert (stored["list"], stored["search"]) == (game.list_hash, VERSION)
    assert word not in (stored["familiar"] if familiar else stored)["corrections"]
    made = sheet(game, word, familiar=familiar)
    assert made.estimate == pytest.approx(made.expected_guesses, abs=error)


@pytest.mark.parametrize(
    ("limit", "word", "lost"), [(3, "trace", 927), (4, "tenor", 17), (5, "salet", 0)]
)
def test_the_most_wins_within_a_limit(original, limit, word, lost):
    best = rank(original, wins_within=limit).openers[0]
    assert (best.word, round(2315 * (1 - best.wins))) == (word, lost)


def test_a_book_of_another_list_or_search_is_not_used(monkeypatch):
    game = load_game("original")
    assert book_of(game)
    assert not book_of(replace(game, weights=game.weights[::-1]))
    monkeypatch.setattr(book, "VERSION", VERSION + 1)
    assert not book_of(replace(game))


@pytest.mark.parametrize(
    "change",
    [{"max_guesses": 5}, {"first": "s"}, {"boards": 2}, {"mode": "ultra"}],
)
def test_a_changed_game_is_searched_live(change):
    assert not look_up(Position.start(load_game("nyt", **change)))
