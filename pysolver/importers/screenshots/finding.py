"""Finding a game's boards in a picture: first thinned out, which is quick, and then in detail."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pysolver.importers.screenshots.boards import Board, find_boards, in_step
from pysolver.importers.screenshots.grids import (
    BETWEEN_LEVELS,
    LEVELS,
    Grid,
    find_grids,
    find_patches,
)
from pysolver.importers.screenshots.keys import above_keys
from pysolver.importers.screenshots.letterless import find_letterless
from pysolver.importers.screenshots.letters import Sight
from pysolver.importers.screenshots.pixels import Box, Picture, brightness
from pysolver.importers.screenshots.survey import Survey
from pysolver.streams import Work
from pysolver.words.game import Game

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
    letterless: list[Board]
    blank: bool


def find(picture: Picture, game: Game) -> Work[Finds]:
    """Look for some boards of one word length. Those of the game's come before others."""
    pixels = picture.shape[0] * picture.shape[1]
    steps = [max(round((pixels / _FIRST_LOOK) ** 0.5), 1)]
    finest = int(np.ceil((pixels / _CLOSEST_LOOK) ** 0.5))
    while steps[-1] > finest:
        steps.append(max(steps[-1] // 2, finest))
    # A veil can leave tiles so like their page that no usual level parts them.
    looks = [(step, LEVELS) for step in steps] + [(steps[len(steps) // 2], BETWEEN_LEVELS)]
    best: list[Seen] = []
    letterless: list[Board] = []
    blank = False
    for step, levels in looks:
        found = yield from _look(picture, step, levels, game)
        blank |= found.blank
        letterless = max(letterless, found.letterless, key=lambda some: _fullness(some, game))
        # A lone row of another length is more likely a line of buttons than another game.
        others = [seen for seen in found.boards if seen.is_sizeable()]
        likely = [seen for seen in found.boards if seen.board.length == game.length] or others
        seen_as = {seen.board: seen for seen in likely}
        chosen = [seen_as[board] for board in _largest([*seen_as])]
        if chosen and _worth(chosen, game) >= _worth(best, game):
            best = chosen
        tile = min((seen.board.survey.grid.height for seen in chosen), default=0)
        is_clear = tile >= _CLEAR_TILE * step and len(chosen) >= game.boards
        if (is_clear and chosen[0].board.length == game.length) or (best and step == finest):
            break
    return Finds(best, letterless, blank)


def _worth(found: list[Seen], game: Game) -> tuple[bool, bool]:
    return any(seen.board.length == game.length for seen in found), len(found) == game.boards


def _fullness(boards: list[Board], game: Game) -> tuple[bool, int, int]:
    """With no letters to extend it by, a grid may lack lines. So the look that saw most counts."""
    suits = any(board.length == game.length for board in boards)
    return suits, sum(board.letters() for board in boards), sum(b.blank_rows for b in boards)


def _look(picture: Picture, step: int, levels: Sequence[int], game: Game) -> Work[Finds]:
    start = step // 2
    patches = yield from find_patches(brightness(picture[start::step, start::step]), levels)
    patches = patches * step + np.array([1, 1, 0, 0]) * (start + 0.5 - step / 2)
    surveys: list[Survey] = []
    boards: list[Seen] = []
    turning: list[Board] = []  # in their first rows, so that they have no letters to show
    letterless: list[Board] = []
    blank = False
    for grid in find_grids(patches):
        if any(other.grid.holds(grid) for other in surveys):
            continue
        if _are_keys(grid, boards, game.length):
            continue
        for part in above_keys(picture, grid, patches):
            survey = Survey(*part)
            if not survey.looks_like_tiles():
                continue
            survey.extend()
            surveys.append(survey)
            if bare := list(find_letterless(survey, game)):
                letterless += bare
                continue
            on_grid = []
            for board in find_boards(survey, game):
                blank |= not board.entered and board.blank_rows > 2
                even = [tile.is_even for row in board.entered or board.rows for tile in row]
                if 3 * sum(even) > len(even):
                    on_grid.append(Seen(board, Sight(board.rows)))
                elif board.turning:
                    turning.append(board)
                yield
            boards += _legible(on_grid)
        yield
    if game.boards > 1:
        boards = _in_step(boards, turning)
    suiting = [board for board in letterless if board.length == game.length]
    others = [board for board in letterless if len(board.rows) + board.blank_rows > 1]
    entered = [seen for seen in boards if seen.board.entered]
    return Finds(_apart(entered), _largest(suiting or others), blank)


def _legible(on_grid: list[Seen]) -> list[Seen]:
    """Those of one grid's boards that have letters, and are no keys."""
    not_keys = [seen for seen in on_grid if not seen.sight.is_keyboard()]
    # Keys may be cut in two, as boards side by side are. One half gives both away.
    if len(not_keys) < len(on_grid) and len(on_grid[0].board.survey.grid.rows) <= 3:
        return []
    return [seen for seen in not_keys if seen.sight.clearness() > 0]


def _in_step(found: list[Seen], turning: list[Board]) -> list[Seen]:
    """The boards of a game with several, each set right by those of its size."""
    kept = []
    for seen in found:
        boards = [*turning, *(other.board for other in found)]
        board = in_step(seen.board, [other for other in boards if _match(seen.board, other)])
        if board.rows:
            kept.append(seen if board is seen.board else Seen(board, Sight(board.rows)))
    return kept


def _match(one: Board, other: Board) -> bool:
    """Whether two boards have as many columns, of tiles of one size."""
    ratio = one.survey.grid.height / other.survey.grid.height
    return one.length == other.length and _SAME_SIZE < ratio < 1 / _SAME_SIZE


def _are_keys(grid: Grid, boards: list[Seen], length: int) -> bool:
    """Whether a grid is of things much smaller than the tiles of a board that was found."""
    tiles = [s.board.rows[0][0].box for s in boards if s.board.entered and s.board.length == length]
    return len(grid.columns) != length and any(grid.width < 0.8 * tile.width for tile in tiles)


def _apart(boards: list[Seen]) -> list[Seen]:
    """Of boards that overlap, as when two grids grew over the same tiles, the most legible."""
    kept: list[Seen] = []
    for seen in sorted(boards, key=lambda seen: -seen.sight.clearness()):
        if not any(seen.board.overlaps(other.board) for other in kept):
            kept.append(seen)
    return kept


def _largest(boards: list[Board]) -> list[Board]:
    """Those with tiles as large as the main board's, line by line from the top left."""
    if not boards:
        return []

    def corner(board: Board) -> Box:
        return board.rows[0][0].box

    def area(board: Board) -> float:
        lines = len(board.rows) + board.blank_rows / 2
        return lines * board.length * corner(board).width * corner(board).height

    main = max(boards, key=area)
    lines: list[list[Board]] = []
    for board in sorted(boards, key=lambda board: corner(board).y):
        if _match(board, main):
            if not lines or corner(board).y - corner(lines[-1][0]).y > corner(main).height:
                lines.append([])
            lines[-1].append(board)
    return [board for line in lines for board in sorted(line, key=lambda board: corner(board).x)]
