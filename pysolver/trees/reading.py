"""From the text of anyone's tree to the games that it claims, each guess with its line."""

import json
import re
from bisect import bisect
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from pysolver.errors import InputError
from pysolver.limits import MAX_GAMES, MAX_ROWS, check_count
from pysolver.rules.feedback import GREY
from pysolver.translation import to_translate, tr, trn
from pysolver.trees.writing import VERSION

_CELL = re.compile(r'[^\s,;"]+')
_COLOURS_AND_TURN = re.compile(r"([BGY]+)(\d{1,3})", re.IGNORECASE)
_GUESS_KEY = re.compile(r'"guess"\s*:')


class Claim(NamedTuple):
    """A guess as it is written. `marks` is empty in a format that has none."""

    line: int
    word: str
    marks: str = ""


class Fault(NamedTuple):
    """What is wrong with a line."""

    line: int
    text: str

    def __str__(self) -> str:
        return tr("Line {line}: {fault}", line=str(self.line), fault=self.text)


def read_tree(text: str) -> Iterator[list[Claim] | Fault]:
    """Each game in turn, or why it cannot be read. The start of the text tells the format."""
    if re.match(r"\s*(strict\s+)?digraph\b.*{", text):
        raise InputError(
            tr("This is a drawing of a tree. Save it as Paths, Selby's format or JSON.")
        )
    if re.match(r"\s*[{\[]", text):
        return _from_json(text)
    too_many = to_translate("It has too many lines; the limit is {limit}.")
    check_count(text.count("\n"), 2 * MAX_GAMES, "", too_many)
    lines = (
        (number, cells)
        for number, line in enumerate(text.split("\n"), 1)
        if (cells := _CELL.findall(line.partition("#")[0]))
    )
    if (first := next(lines, None)) is None:
        raise InputError(tr("There is no tree in it."))
    is_selby = any(map(_COLOURS_AND_TURN.fullmatch, first[1][:2]))
    return _from_lines(chain([first], lines), is_selby)


def _from_lines(
    lines: Iterator[tuple[int, list[str]]], is_selby: bool
) -> Iterator[list[Claim] | Fault]:
    above: list[Claim] = []
    for number, cells in lines:
        if len(cells) > MAX_ROWS * (1 + is_selby):
            yield Fault(
                number,
                trn(
                    "It has over {count} guess. A line is one game.",
                    "It has over {count} guesses. A line is one game.",
                    MAX_ROWS,
                ),
            )
        elif not is_selby:
            yield [Claim(number, word) for word in cells]
        elif isinstance(game := _selby_line(number, cells, above), Fault):
            yield game
        else:
            yield (above := game)


def _selby_line(number: int, cells: list[str], above: list[Claim]) -> list[Claim] | Fault:
    """Blanks stand for the line above. The turns' numbers say how much, so spacing is free."""
    starts_with_colours = bool(_COLOURS_AND_TURN.fullmatch(cells[0]))
    words = [""] * starts_with_colours + cells[starts_with_colours::2]
    colours = [_COLOURS_AND_TURN.fullmatch(cell) for cell in cells[not starts_with_colours :: 2]]
    game: list[Claim] = []
    for place, word in enumerate(words):
        if not (found := colours[place] if place < len(colours) else None):
            return Fault(
                number,
                tr("“{word}” must be followed by colours and a turn, like BYGBB1.", word=word[:40]),
            )
        turn = int(found[2])
        game = game or above[: max(turn - 1, 0)]
        if turn != len(game) + 1 or (not word and turn > len(above)):
            return Fault(
                number,
                tr("“{text}” is out of turn: the guess before it is missing.", text=found[0]),
            )
        marks = found[1].upper().replace("B", GREY)
        game.append(Claim(number, word or above[turn - 1].word, marks))
    return game


def _from_json(text: str) -> Iterator[list[Claim] | Fault]:
    try:
        # As pairs, so that a reply that is given twice is seen twice.
        root = json.loads(text, object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        what = error.msg.lower().removesuffix(" at").removesuffix(" starting")
        yield Fault(error.lineno, tr("The JSON is broken: {error}.", error=what))
        return
    except (RecursionError, ValueError):
        raise InputError(tr("The JSON is too deep, or has too long a number.")) from None
    if isinstance(root, tuple) and dict(root).get("version", VERSION) != VERSION:
        raise InputError(
            tr("Only version {version} of a tree's JSON can be read.", version=VERSION)
        )
    ends = [found.start() for found in re.finditer("\n", text)]
    lines = (bisect(ends, found.start()) + 1 for found in _GUESS_KEY.finditer(text))

    def walk(node: Any, before: list[Claim]) -> Iterator[list[Claim] | Fault]:
        parts = dict(node) if isinstance(node, tuple) else {}
        last_line = before[-1].line if before else 1
        line = next(lines, last_line) if "guess" in parts else last_line
        guess, replies = parts.get("guess"), parts.get("replies")
        if not (isinstance(guess, str) and isinstance(replies, tuple)):
            yield Fault(line, tr("Each step needs a “guess”, and its “replies” by their colours."))
        elif len(before) == MAX_ROWS:
            yield Fault(
                line,
                trn("A game has over {count} guess.", "A game has over {count} guesses.", MAX_ROWS),
            )
        else:
            for marks, onward in replies:
                game = [*before, Claim(line, guess, marks.upper().replace("B", GREY) or "?")]
                yield from [game] if onward is None else walk(onward, game)

    yield from walk(root, [])
