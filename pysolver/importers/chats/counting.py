"""Which of a chat's posts count: one result for each player and puzzle."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from pysolver.friends.chat import Posted
from pysolver.streams import Work

_PUZZLES_A_PAUSE = 50
_TELLING_ROWS = 4  # fewer often match by chance


class Post(NamedTuple):
    """A result where it was found. A copy was quoted or forwarded; its player is its author.

    Discord shows a reply's preview on one line, so there a result on one line `may_be_copy`.
    """

    result: Posted
    is_copy: bool
    may_be_copy: bool


class Counted:
    """The results that count, and those that a note must name."""

    def __init__(self) -> None:
        self.results: list[Posted] = []
        self.second_tries: list[Posted] = []  # a player's other results for a puzzle
        self.ownerless: list[Posted] = []  # copies of results that are not in the chat
        self.repeats: list[Posted] = []  # with no name, and the squares of an earlier one
        self.alike: list[Posted] = []  # kept, though another player had posted just these squares
        self.unnamed: list[str] = []  # the names that were made up


def count_once(posts: list[Post]) -> Work[Counted]:
    """The results by date, and in the order of the chat."""
    by_puzzle: defaultdict[tuple[str, str], list[Post]] = defaultdict(list)
    for post in posts:
        by_puzzle[post.result.date, post.result.game].append(post)
    counted = Counted()
    for number, puzzle in enumerate(sorted(by_puzzle)):
        _count_puzzle(by_puzzle[puzzle], counted)
        if number % _PUZZLES_A_PAUSE == 0:
            yield
    return counted


def _count_puzzle(posts: list[Post], counted: Counted) -> None:
    first_by: dict[tuple[str, ...], str] = {}  # who first posted some squares
    by_player: defaultdict[str, list[Posted]] = defaultdict(list)
    unnamed = 0
    originals_first = sorted(posts, key=lambda post: (post.is_copy, post.may_be_copy))
    for result, is_copy, may_be_copy in originals_first:
        rows = tuple(result.rows)
        if rows in first_by and (is_copy or may_be_copy):
            continue
        if rows in first_by and not result.player:
            counted.repeats.append(result)
            continue
        if is_copy and not result.player:
            counted.ownerless.append(result)
            continue
        if not result.player:
            unnamed += 1
            # The page stores this name, so it is the same in every language.
            result = replace(result, player=f"Player {unnamed}")
            if unnamed > len(counted.unnamed):
                counted.unnamed.append(result.player)
        first_by.setdefault(rows, result.player)
        by_player[result.player].append(result)
    for player, results in by_player.items():
        # WhatsApp does not mark what is forwarded. But who has a result of their own has just one.
        own = [result for result in results if first_by[tuple(result.rows)] == player]
        kept = (own or results)[0]
        counted.results.append(kept)
        counted.second_tries.extend([other for other in own if other.rows != kept.rows][:1])
        if not own and len(kept.rows) >= _TELLING_ROWS:
            counted.alike.append(kept)
