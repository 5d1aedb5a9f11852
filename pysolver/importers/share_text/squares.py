"""Finding the rows of squares in share text, and the boards that they belong to."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from pysolver.errors import InputError
from pysolver.rules.feedback import is_win
from pysolver.rules.notation import SQUARES, Row, spread_rows
from pysolver.translation import tr, trn

_SHORTEST = 3  # fewer squares than this are decoration, or a score
_SQUARE = SQUARES.pattern.removesuffix("+")
_SPACED = re.compile(rf"(?<!{_SQUARE}){_SQUARE}(?: {_SQUARE}(?!{_SQUARE})){{2,}}")


class Line(NamedTuple):
    """A line with squares: its number in the text, from 0, and each unbroken run of them."""

    number: int
    runs: list[str]


def runs_in(line: str) -> list[str]:
    """The unbroken runs of squares in a line. Some apps put a space between all squares."""
    return SQUARES.findall(_SPACED.sub(lambda run: run[0].replace(" ", ""), line))


def find_squares(lines: list[str], length: int, is_strict: bool = True) -> list[Line]:
    """The lines with rows of squares. Their `length` is the game's, unless the text has another.

    If it `is_strict`, a row of another length among them is refused.
    """
    found = [Line(number, runs_in(line)) for number, line in enumerate(lines)]
    runs = [run for line in found for run in line.runs if len(run) >= min(_SHORTEST, length)]
    if not runs:
        return []
    sizes = Counter(map(len, runs))
    # Line breaks are sometimes lost altogether.
    is_glued = len(runs) == 1 and len(runs[0]) % length == 0 and len(runs[0]) > 11
    size = length if is_glued else max(sizes, key=lambda n: (n == length, sizes[n]))
    ours = {line.number for line in found if size in map(len, line.runs)}
    rows = []
    for line in found:
        long = [run for run in line.runs if len(run) >= min(_SHORTEST, length)]
        # Three hearts are a greeting, and three squares are a row that was cut off.
        long = [run for run in long if len(run) % size == 0 or set(run).isdisjoint("💚💛🖤🤍")]
        odd = next((run for run in long if len(run) % size), None)
        if odd and not (is_strict and ours & {line.number - 1, line.number, line.number + 1}):
            continue  # of another game in the same post
        if odd:
            raise InputError(
                trn(
                    "Line {line} has {count} square, but the other rows have {length}.",
                    "Line {line} has {count} squares, but the other rows have {length}.",
                    len(odd),
                    line=str(line.number + 1),
                    length=size,
                )
            )
        if long:
            rows.append(
                Line(line.number, [r[n : n + size] for r in long for n in range(0, len(r), size)])
            )
    return rows


def to_marks(run: str, palette: dict[str, str]) -> str:
    """A run of squares as marks."""
    return "".join(palette[square] for square in run)


def without_cheer(lines: list[Line], palette: dict[str, str]) -> list[Line]:
    """The lines, less one more row of green that stands apart after the win."""
    ends = [[to_marks(run, palette) for run in line.runs] for line in lines[-2:]]
    wins_twice = len(ends) == 2 and all(len(runs) == 1 and is_win(runs[0]) for runs in ends)
    return lines[:-1] if wins_twice and lines[-1].number - lines[-2].number > 1 else lines


def blocks_of(lines: list[Line], palette: dict[str, str]) -> list[list[Line]]:
    """The lines, parted wherever a blank line or a win on all their boards ends a block."""
    blocks: list[list[Line]] = []
    won: set[int] = set()
    is_double_spaced = all(b.number - a.number > 1 for a, b in pairwise(lines))
    for number, line in enumerate(lines):
        last = blocks[-1][-1] if blocks else None
        if last and len(won) == len(blocks[-1][0].runs) and _is_padding(lines, number):
            continue
        if (
            not last
            or len(won) == len(blocks[-1][0].runs)
            or (line.number - last.number > 1 and not is_double_spaced)
        ):
            blocks.append([])
            won = set()
        blocks[-1].append(line)
        won |= {n for n, run in enumerate(line.runs) if is_win(to_marks(run, palette))}
    return blocks


def _is_padding(lines: list[Line], number: int) -> bool:
    """Whether black rows run from the line above this one to the next blank line."""
    for above, line in pairwise(lines[number - 1 :]):
        if line.number > above.number + 1:
            return line is not lines[number]
        if set("".join(line.runs)) != {"⬛"}:
            return False
    return True


def count_boards(lines: list[Line], palette: dict[str, str], usual: int) -> int:
    """How many boards some lines show, where the game has the `usual` number."""
    across = len(lines[0].runs)
    if across == usual > 1 or (usual == 1 and (across == 1 or len(lines) == 1)):
        return usual
    if usual == 1 and any(len(line.runs) != across for line in lines):
        return 1  # one board's rows, wrapped
    return sum(len(block[0].runs) for block in blocks_of(lines, palette))


def rows_of(
    lines: list[Line], palette: dict[str, str], boards: int
) -> list[tuple[Row, int | None]]:
    """One wordless row a guess, each with the line that it has to itself, if it has one."""
    if boards == 1:
        return [
            (Row("", (to_marks(run, palette),)), line.number if len(line.runs) == 1 else None)
            for line in lines
            for run in line.runs
        ]
    blocks = blocks_of(lines, palette)
    if len(lines[0].runs) == boards and len(blocks) > 1:
        blocks = [lines]
    spread = [
        spread_rows(
            [Row("", tuple(to_marks(run, palette) for run in line.runs)) for line in block],
            len(block[0].runs),
        )
        for block in blocks
    ]
    longest = max(blocks, key=len)
    for rows in spread:
        is_won = all(
            any(map(is_win, board)) for board in zip(*(r.marks for r in rows), strict=True)
        )
        if len(rows) < len(longest) and not is_won:
            raise InputError(tr("Some boards have fewer rows than others, but are not solved."))
        rows += [Row("", ("",) * len(rows[0].marks))] * (len(longest) - len(rows))
    return [
        (Row("", tuple(marks for row in parts for marks in row.marks)), line.number)
        for line, *parts in zip(longest, *spread, strict=True)
    ]
