"""Remakes data/books: the best openers of the bundled games, and second moves after the best.

    .venv/bin/python -m data.make_books [BOOK ...]

A book is named like `original-hard`. All of them take about half an hour on one core.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from pysolver.lists.games import load_game
from pysolver.rules.feedback import patterns_of, to_marks
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.solve import lookahead
from pysolver.solve.book import key_of
from pysolver.solve.optimal import search_live
from pysolver.solve.strategy import Ranked, Settings
from pysolver.solve.variants import variant_of
from pysolver.streams import finish, last
from pysolver.words.catalogue import catalogue

BOOKS = Path(__file__).parent / "books"
STORED = 8  # guesses in each ranking
CONTENDERS = 24
SEARCHED_GAMES = ("nyt", "original", "nyt-2309", "wordlebot", "english", "primel", "nerdle")
SECOND_MOVE_EFFORT = 6.0
SECOND_MOVE_CANDIDATES = 25  # smaller positions are instant without a book


def replies(start: Position, opener: int) -> Iterator[Position]:
    """Every position that an opener can lead to, short of a win."""
    game, codes = start.game, start.game.wordlist.codes
    for pattern in np.unique(patterns_of(codes[[opener]], codes[game.answers])).tolist():
        position = start.after(Row(game.wordlist.words[opener], (to_marks(pattern, game.length),)))
        if position.boards:
            yield position


def second_moves(position: Position) -> list[Ranked]:
    """The ranking to store for a position."""
    return last(search_live(position, Settings(effort=SECOND_MOVE_EFFORT), STORED))


def judge(start: Position, opener: int, effort: float, book: dict[str, list[Ranked]]) -> Ranked:
    """An opener's figures, from the best move after each reply."""
    weights = start.game.weights
    expected, losing = 1.0, 0.0
    for position in replies(start, opener):
        best = (
            book.get(key_of(position)) or last(search_live(position, Settings(effort=effort), 1))
        )[0]
        chance = weights[position.board.candidates].sum() / weights.sum()
        expected += chance * best.expected
        losing += chance * (best.losing or 0)
    return Ranked(opener, round(expected, 9), round(losing, 9))


def make_book(name: str) -> dict[str, list[Ranked]]:
    """Shortlist openers by estimate, narrow them by a light search, and search the rest in full."""
    game_id, mode = name.rsplit("-", 1)
    game = load_game(game_id, mode="hard" if mode == "hard" else "normal")
    start = Position.start(game)
    if game_id not in SEARCHED_GAMES:
        return {"": last(variant_of(game).search(start, Settings(effort=20), STORED))}

    def cost(ranked: Ranked) -> float:
        return ranked.expected + (ranked.losing or 0) * (
            lookahead.LOSS_PENALTY if game.weighted else 1e6
        )

    contenders = CONTENDERS // 2 if game.weighted else CONTENDERS
    estimated = finish(lookahead.rank_by_estimate(start, 60_000_000, contenders))
    # A light search loses games that a full one wins, so only its guess counts are compared.
    light = sorted((judge(start, r.word, 0.04, {}) for r in estimated), key=lambda r: r.expected)
    openers = sorted((judge(start, r.word, 1.0, {}) for r in light[:STORED]), key=cost)
    book: dict[str, list[Ranked]] = {}
    if not game.weighted:
        for position in replies(start, openers[0].word):
            if len(position.board.candidates) >= SECOND_MOVE_CANDIDATES:
                book[key_of(position)] = second_moves(position)
        openers[0] = judge(start, openers[0].word, 1.0, book)
    return {"": openers, **book}


def book_names() -> list[str]:
    """Normal mode for every game with a fixed start, and hard mode for the English ones."""
    games = [name for name, entry in catalogue().items() if not entry.gives_first]
    return [f"{name}-normal" for name in games] + [f"{name}-hard" for name in SEARCHED_GAMES[:5]]


def main() -> None:
    """Write the named books, or all."""
    for name in sys.argv[1:] or book_names():
        words = load_game(name.rsplit("-", 1)[0]).wordlist.words
        lines = [
            json.dumps({key: [(words[r.word], round(r.expected, 9), *r[2:]) for r in ranking]})[
                1:-1
            ]
            for key, ranking in make_book(name).items()
        ]
        (BOOKS / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
        made = [book for book in book_names() if (BOOKS / f"{book}.json").exists()]
        (BOOKS / "index.json").write_text(json.dumps(made) + "\n")
        print(name, lines[0][:120], flush=True)


if __name__ == "__main__":
    main()
