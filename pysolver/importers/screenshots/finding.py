"""Finding a game's boards in a picture: first thinned out, which is quick, and then in detail."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from pysolver.importers.screenshots.boards import Board, find_boards
from pysolver.importers.screenshots.grids import (
    BETWEEN_LEVELS,
    LEVELS,
    Grid,
    find_grids,
    find_patches,
)
from pysolver.importers.screenshots.letters import Sight
from pysolver.importers.screenshots.pixels import Picture, brightness
from pysolver.importers.screenshots.survey import Survey
from pysolver.streams import Work

_FIRST_LOOK = 130_000  # pixels
_CLOSEST_LOOK = 3_700_000  # a screen of 2560x1440, whole
_CLEAR_TILE = 20  # pixels a side in the thinned picture, for its edges to be known well enough
_SAME_SIZE = 0.88


class Seen(NamedTuple):
    """A board with letters, and what they look like."""

    board: Board
    sight: Sight

    def is_sizeable(self) -> bool:
        """Whether it is plainly a board, whatever game it is of."""
        lines = len(self.board.rows) + self.board.blank_rows
        return lines > 1 and self.sight.clearness() > 0.6 * self.board.letters()


class Finds(NamedTuple):
    """The boards with the largest tiles, in reading order; and whether any board was blank."""

    boards: list[Seen]
    blank: bool


def find(picture: Picture, length: int, boards: int, suits: Callable[[Seen], bool]) -> Work[Finds]:
    """Look for some boards of one word length. Those that `suit` the game come before others."""
    pixels = picture.shape[0] * picture.shape[1]
    steps = [max(round((pixels / _FIRST_LOOK) ** 0.5), 1)]
    finest = int(np.ceil((pixels / _CLOSEST_LOOK) ** 0.5))
    while steps[-1] > finest:
        steps.append(max(steps[-1] // 2, finest))
    # A veil can leave tiles so like their page that no usual level parts them.
    looks = [(step, LEVELS) for step in steps] + [(steps[len(steps) // 2], BETWEEN_LEVELS)]
    best: list[Seen] = []
    blank = False
    for step, levels in looks:
        found = yield from _look(picture, step, levels, length, boards > 1)
        blank |= found.blank
        # A lone row of another length is more likely a line of buttons than another game.
        others = [seen for seen in found.boards if seen.is_sizeable()]
        chosen = _largest([seen for seen in found.boards if suits(seen)] or others)
        if chosen and _worth(chosen, boards, suits) >= _worth(best, boards, suits):
            best = chosen
        tile = min((seen.board.survey.grid.height for seen in chosen), default=0)
        is_clear = tile >= _CLEAR_TILE * step and len(chosen) >= boards and suits(chosen[0])
        if is_clear or (best and step == finest):
            break
    return Finds(best, blank)


def _worth(found: list[Seen], boards: int, suits: Callable[[Seen], bool]) -> tuple[bool, bool]:
    return any(map(suits, found)), len(found) == boards


def _look(
    picture: Picture, step: int, levels: Sequence[int], length: int, several: bool
) -> Work[Finds]:
    start = step // 2
    patches = yield from find_patches(brightness(picture[start::step, start::step]), levels)
    patches = patches * step + np.array([1, 1, 0, 0]) * (start + 0.5 - step / 2)
    surveys: list[Survey] = []
    boards: list[Seen] = []
    blank = False
    for grid in find_grids(patches):
        if any(other.grid.holds(grid) for other in surveys):
            continue
        if _are_keys(grid, boards, length):
            continue
        survey = Survey(picture, grid)
        if not survey.looks_like_tiles():
            continue
        survey.extend()
        surveys.append(survey)
        on_grid = []
        for board in find_boards(survey, length, several):
            blank |= not board.entered and board.blank_rows > 2
            even = [tile.is_even for row in board.entered for tile in row]
            if 3 * sum(even) > len(even):
                on_grid.append(Seen(board, Sight(board.rows)))
            yield
        not_keys = [seen for seen in on_grid if not seen.sight.is_keyboard()]
        # Keys may be cut in two, as boards side by side are. One half gives both away.
        if len(not_keys) == len(on_grid) or len(grid.rows) > 3:
            boards += [seen for seen in not_keys if seen.sight.clearness() > 0]
    return Finds(_apart(boards), blank)


def _are_keys(grid: Grid, boards: list[Seen], length: int) -> bool:
    """Whether a grid is of things much smaller than the tiles of a board that was found."""
    tiles = [seen.board.rows[0][0].box for seen in boards if len(seen.board.rows[0]) == length]
    return len(grid.columns) != length and any(grid.width < 0.8 * tile.width for tile in tiles)


def _apart(boards: list[Seen]) -> list[Seen]:
    """Of boards that overlap, as when two grids grew over the same tiles, the most legible."""
    kept: list[Seen] = []
    for seen in sorted(boards, key=lambda seen: -seen.sight.clearness()):
        if not any(seen.board.overlaps(other.board) for other in kept):
            kept.append(seen)
    return kept


def _largest(boards: list[Seen]) -> list[Seen]:
    """Those with tiles as large as the main board's, line by line from the top left."""
    if not boards:
        return []

    def area(seen: Seen) -> float:
        tile = seen.board.rows[0][0].box
        lines = len(seen.board.rows) + seen.board.blank_rows / 2
        return lines * len(seen.board.rows[0]) * tile.width * tile.height

    main = max(boards, key=area).board.rows[0]
    size = main[0].box.height
    lines: list[list[Seen]] = []
    for seen in sorted(boards, key=lambda seen: seen.board.rows[0][0].box.y):
        first = seen.board.rows[0]
        if len(first) == len(main) and _SAME_SIZE < first[0].box.height / size < 1 / _SAME_SIZE:
            if not lines or first[0].box.y - lines[-1][0].board.rows[0][0].box.y > size:
                lines.append([])
            lines[-1].append(seen)
    return [s for line in lines for s in sorted(line, key=lambda s: s.board.rows[0][0].box.x)]
