"""The replies that a guess can get, and what to play after each."""

from dataclasses import dataclass

import numpy as np

from pysolver.errors import InputError
from pysolver.rules.feedback import to_marks
from pysolver.rules.notation import Row
from pysolver.rules.position import Board, Position
from pysolver.strategies.named import suggested_word
from pysolver.streams import Work
from pysolver.translation import tr

_WORDS_A_GROUP = 12
_GROUPS_SHOWN = 300
UNCERTAIN = "?"


@dataclass(frozen=True)
class Bin:
    """The candidates that would show the same marks: how many, how likely, and the likeliest."""

    marks: str
    size: int
    probability: float
    words: list[str]


def split(position: Position, board: Board, word: str, keep: str = "") -> tuple[list[Bin], int]:
    """A guess's likeliest groups, always with the `keep` group; and how many it makes in all."""
    wordlist = position.game.wordlist
    groups = position.groups([word], board)
    members = groups.members()
    marks = [to_marks(label, wordlist.length) for label in groups.label.tolist()]
    order = np.argsort(-groups.mass, kind="stable").tolist()
    bins = [
        Bin(
            marks[n],
            len(members[n]),
            int(groups.mass[n]) / groups.total,
            [wordlist.words[w] for w in board.candidates[members[n][:_WORDS_A_GROUP]].tolist()],
        )
        for rank, n in enumerate(order)
        if rank < _GROUPS_SHOWN or marks[n] == keep
    ]
    return bins, len(order)


def next_guess(position: Position, row: Row) -> Work[str]:
    """What would be suggested after one more row; "" if that row wins."""
    after = position.after(row)
    if not after.boards:
        return ""
    if not len(after.board.candidates):
        raise InputError(
            tr("No word gives {word} these colours.", word=position.game.capital(row.guess))
        )
    return (yield from suggested_word(after))


def certain_marks(position: Position, word: str) -> list[str]:
    """For each board, the colours that a word is sure to get: "G?-??". A solved board has none."""
    wordlist = position.game.wordlist
    certain = [UNCERTAIN * wordlist.length] * position.game.boards
    for number, board in position.boards.items():
        patterns = position.groups([word], board).label.tolist()
        places = zip(*(to_marks(pattern, wordlist.length) for pattern in patterns), strict=True)
        certain[number] = "".join(m[0] if len(set(m)) == 1 else UNCERTAIN for m in places)
    return certain
