"""Remakes data/books: the best openers of the bundled games, and second moves after the best.

    .venv/bin/python -m data.make_books [BOOK ...]

A book is named like `original-hard`. Each takes from a few minutes to an hour.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from data.fit_daily import daily_book
from pysolver import Game, load_game
from pysolver.openers.judging import Depth, Judgement, figure_of, judge_openers, replies_to
from pysolver.openers.leaders import LEADERS, Among, Leaders, Standings, first_standings
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.search.branch_and_bound import VERSION
from pysolver.settings import Settings
from pysolver.strategies.book import key_of
from pysolver.strategies.optimal import search_live
from pysolver.strategies.strategy import Ranked
from pysolver.streams import events, finish, last
from pysolver.words.catalogue import catalogue

BOOKS = Path(__file__).parent / "books"
STORED = 8  # guesses in each ranking
HARD_GAMES = ("nyt", "original", "nyt-2309", "wordlebot", "english")
SECOND_MOVE_EFFORT = 6.0
SECOND_MOVE_CANDIDATES = 25  # smaller positions are instant without a book
# For the most wins within so many guesses. The formula foretells those poorly, so more are tried.
LIMITED_BOOKS = ("original-within3", "original-within4", "original-within5")
LIMITED_CONTENDERS: dict[Depth, int] = {"light": 500, "usual": 30}
# These have the best ten openers of every kind. The others would take hours, and have a few.
COMPLETE_BOOKS = (
    "original-normal",
    "original-hard",
    "nyt-2309-normal",
    "nyt-2309-hard",
    "wordlebot-normal",
    "english-normal",
    *LIMITED_BOOKS,
)
PROVEN_BOOKS = ("original-normal", "nyt-2309-normal")  # their leaders take seconds to prove
# Well-known first words, whose figures Review would otherwise have to search for.
POPULAR = (
    "adieu audio stare raise crane slate arise irate house least train about heart great aisle "
    "saute tears dream steam roate soare crate trace salet"
)
ALSO_SEARCHED = {
    "original-normal": POPULAR,
    "wordlebot-hard": "tarse",  # the published best, which a narrow search can miss in hard mode
}


def game_of(name: str) -> Game:
    """The game that a book is for."""
    game, rules = name.rsplit("-", 1)
    limit = int(rules.removeprefix("within")) if name in LIMITED_BOOKS else None
    mode = "hard" if rules == "hard" else "normal"
    return load_game(game, mode=mode, max_guesses=limit, reorder=False)


def start_of(name: str, familiar: bool = False) -> Position:
    """A book's starting position, with no book in use."""
    return Position.start(replace(game_of(name), book=None), settings=Settings(familiar=familiar))


def first_moves(start: Position) -> list[Ranked]:
    """The ranking to store where openers are not ranked: on several boards, and in Absurdle."""
    thorough = replace(start, settings=replace(start.settings, effort=20))
    return last(start.game.variant.search(thorough, STORED))


def second_moves(position: Position) -> list[Ranked]:
    """The ranking to store for a position."""
    return last(
        search_live(
            replace(position, settings=replace(position.settings, effort=SECOND_MOVE_EFFORT)),
            STORED,
        )
    )


def ranked_openers(name: str, start: Position) -> Standings:
    """The standings, once the leaders are searched."""
    standings = finish(first_standings(start))
    leaders = Leaders(standings, None)
    for depth, count in LIMITED_CONTENDERS.items() if name in LIMITED_BOOKS else ():
        list(leaders.search(standings.best_of("accepted", count), depth))
    if name in COMPLETE_BOOKS:
        for among in get_args(Among):
            list(leaders.find(among))
    else:
        finish(leaders.find_a_few("familiar" if start.keeps_familiar else "accepted"))
        # The very best may all be words that a game could refuse, and Solve does not suggest those.
        ranked = standings.best_of("accepted", len(standings.words))
        list(leaders.search([word for word in ranked[:1000] if word in start.guesses][:2]))
    also = ALSO_SEARCHED.get(name, "").split()
    list(leaders.search([start.game.wordlist.find(word) or 0 for word in also]))
    if name in PROVEN_BOOKS:
        usual = dict(standings.searched)
        list(leaders.search(standings.best_of("accepted", LEADERS), "proof"))
        # A benchmark would not reach a better figure that only the proof found.
        for word, figure in usual.items():
            if standings.searched[word].expected != figure.expected:
                standings.searched[word] = figure
    return standings


def after_the_best(standings: Standings) -> dict[str, list[Ranked]]:
    """Second moves after the best opener. Its figure becomes that of playing them."""
    start, words = standings.start, standings.start.game.wordlist.words
    best = min(standings.searched.values(), key=standings.cost).word
    moves = {}
    for reply in replies_to(start, words[best]):
        if reply.remaining >= SECOND_MOVE_CANDIDATES:
            position = start.after(Row(words[best], (reply.marks,)))
            moves[key_of(position)] = second_moves(position)
    *_, judgement = events(judge_openers(start, [words[best]]))
    replies = []
    for reply in judgement.replies:
        for move in moves.get(f"{words[best]}:{reply.marks}", [])[:1]:
            reply = replace(
                reply,
                expected_guesses=move.expected,
                losing=move.losing,
                proven=move.proven,
                within=move.within,
            )
        replies.append(reply)
    figure = figure_of(start, Judgement(words[best], replies, len(replies)))
    if not standings.searched[best].proven:
        standings.searched[best] = figure
    return moves


def make_book(name: str) -> dict[str, Any]:
    """All that a book holds."""
    game = start_of(name).game
    made_for = {"list": game.list_hash, "search": VERSION}
    familiar = {"familiar": make_part(name, familiar=True)} if game.keeps_familiar else {}
    return made_for | make_part(name, familiar=False) | familiar


def make_part(name: str, familiar: bool) -> dict[str, Any]:
    """The moves and figures of playing with all words, or with familiar ones."""
    start = start_of(name, familiar)
    game, openers, rough, offset = start.game, [], [], 0.0
    if game.history:
        return daily_book(game.mode, familiar)
    if not game.variant.is_opening(start):
        moves = {"": first_moves(start)}
    else:
        standings = ranked_openers(name, start)
        later = {} if game.weighted or name in LIMITED_BOOKS else after_the_best(standings)
        ranked = standings.best_of("accepted", len(standings.words))
        openers = [standings.searched[word] for word in ranked if word in standings.searched]
        rough = [
            figure for word, figure in standings.rough.items() if word not in standings.searched
        ]
        offset = standings.offset
        # A suggestion is proven only if no other guess beats it, which is not shown here.
        usable = [Ranked(*figure[:3]) for figure in openers if figure.word in start.guesses]
        # Estimates fill the list, and claim no more than the searched words before them.
        usable += [
            Ranked(figure.word, max(figure.expected, usable[-1].expected))
            for figure in sorted(rough, key=standings.cost)
            if figure.word in start.guesses
        ]
        moves = {"": usable[:STORED], **later}

    def entries(figures: list[Ranked]) -> list[list[Any]]:
        return [[game.wordlist.words[figure.word], *figure[1:]] for figure in figures]

    return {
        "complete": name in COMPLETE_BOOKS,
        "offset": offset,
        "openers": entries(openers),
        "rough": [[word, round(e, 6), round(p or 0, 8)] for word, e, p, *_ in entries(rough)],
        "moves": {key: entries(ranking) for key, ranking in moves.items()},
    }


def book_names() -> list[str]:
    """Normal mode for every game with a fixed start, hard mode for the English ones, and limits."""
    games = [
        name for name, entry in catalogue().items() if not (entry.gives_first or entry.books_of)
    ]
    normal, hard = [f"{name}-normal" for name in games], [f"{name}-hard" for name in HARD_GAMES]
    return [*normal, *hard, *LIMITED_BOOKS]


def main() -> None:
    """Write the named books, or all."""
    for name in sys.argv[1:] or book_names():
        book = make_book(name)
        text = json.dumps(book, ensure_ascii=False).replace(']], "', ']],\n"')
        (BOOKS / f"{name}.json").write_text(text + "\n", encoding="utf-8")
        made = [book for book in book_names() if (BOOKS / f"{book}.json").exists()]
        (BOOKS / "index.json").write_text(json.dumps(made) + "\n")
        print(name, flush=True)


if __name__ == "__main__":
    main()
