"""Hints: of all that advice would tell, only as much as the player has asked for."""

from dataclasses import dataclass
from typing import Literal

from pysolver.advice.suggestions import board_notes, row_notes, useful_letter
from pysolver.rules.position import Position
from pysolver.strategies.named import final_ranking
from pysolver.streams import Event, Stream

Asked = Literal["nothing", "count", "letter", "word"]  # each includes those before it


@dataclass
class Hint(Event):
    """What was not asked for is None. `counts` has the words left on each board.

    `letter` is "" if the player has tried every letter that the answer could hold.
    """

    event = "hint"
    notes: list[str]
    counts: list[int] | None = None
    letter: str | None = None
    word: str | None = None


def give_hint(position: Position, asked: Asked) -> Stream[Hint]:
    """One hint, with those before it."""
    hint, boards = Hint(row_notes(position)), position.boards
    if boards and asked != "nothing":
        hint.notes += board_notes(position, names_words=asked == "word")
        numbers = range(position.game.boards)
        hint.counts = [len(boards[n].candidates) if n in boards else 0 for n in numbers]
    if boards and asked in ("letter", "word"):
        ranking = yield from final_ranking(position)
        best = position.game.wordlist.words[ranking[0].word]
        hint.letter = useful_letter(position, best)
        hint.word = best if asked == "word" else None
    yield hint
