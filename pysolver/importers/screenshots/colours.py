"""What a board's colours mean. Games differ, so each meaning has a cost, and logic decides."""

import colorsys
from collections.abc import Sequence
from itertools import combinations, product

import numpy as np

from pysolver.arrays import Floats
from pysolver.rules.feedback import GREEN, GREY, YELLOW

HIDDEN = "?"  # the mark of a tile whose colour cannot be seen
TOO_CLOSE = 1.2  # a meaning that costs no more than this beyond the best might be the right one
_MARKS = (GREEN, YELLOW, GREY)
_MOST_COLOURS = 6
# At some hues, in degrees: how much colour, from 0 to 255, tells it from a tinted grey; and what
# it costs to take it for each of _MARKS. Between these hues, the figures blend.
_HUES = np.array(
    [
        (0, 30, 0, 1.5, 5),  # Sutom's red
        (24, 30, 0, 1.5, 5),  # high contrast's orange
        (40, 30, 2.5, 0, 6),
        (62, 30, 2.5, 0, 6),  # yellow
        (85, 26, 0, 4, 6),
        (175, 26, 0, 4, 6),  # green and teal
        (203, 56, 1.5, 0, 2),
        (235, 56, 1.5, 0, 2),  # high contrast's blue; Sutom's blue and slate are greys
        (275, 40, 2.5, 0, 4),
        (330, 40, 2.5, 0, 4),  # Nerdle's purple
        (360, 30, 0, 1.5, 5),
    ]
)
_GREY_COSTS = np.array((7, 5, 0))
_BLUES = (185, 250)  # degrees
_GREY_BLUE_COSTS = np.array((4, 3, 0))  # in a game that is known to use blue as its grey


def _hue(colour: Floats) -> float:
    return float(360 * colorsys.rgb_to_hsv(*(colour + 1e-6).tolist())[0])


def _at_hue(colour: Floats, column: int) -> float:
    return float(np.interp(_hue(colour), _HUES[:, 0], _HUES[:, column]))


def _vividness(colour: Floats, dimmed: float) -> float:
    """Under 1 for a grey, and over 1 for a colour."""
    return float(colour.max() - colour.min()) / (dimmed * _at_hue(colour, 1))


def is_neutral(colour: Floats) -> bool:
    """Whether a colour is a grey, though perhaps a tinted one, in a picture that may be dimmed."""
    room = min(colour.max() / 140, (255 - colour.min()) / 130)  # for a hue, near black or white
    return _vividness(colour, min(max(room, 0.55), 1)) < 1


def is_blue(colour: Floats) -> bool:
    """Whether a colour is a blue, as high contrast has for yellow and Sutom for grey."""
    return _BLUES[0] < _hue(colour) < _BLUES[1] and not is_neutral(colour)


def is_extreme(colour: Floats) -> bool:
    """Whether a colour is nearly black or white, as toasts are."""
    return not 30 < colour.mean() < 225


def distance(one: Floats, other: Floats) -> float:
    """How far apart two colours are. JPEG smears hue, so that counts for less."""
    red, green, blue = (one - other).tolist()
    shade = 0.3 * red + 0.59 * green + 0.11 * blue
    return float(np.hypot(shade, 0.7 * np.hypot(red - shade, blue - shade)))


def alike(one: Floats, other: Floats) -> bool:
    """Whether two colours were meant to be the same."""
    return distance(one, other) < 15


class Palette:
    """The few colours that some tiles have. `kinds` has each tile's number among them.

    `dimmed` is the share of the usual contrast that the picture has.
    """

    def __init__(self, colours: Sequence[Floats], dimmed: float, blue_is_grey: bool) -> None:
        self._dimmed, self._blue_is_grey, apart = dimmed, blue_is_grey, 18 * dimmed
        while True:
            groups: list[list[Floats]] = []
            self.kinds: list[int] = []
            for colour in colours:
                gaps = [distance(colour, group[0]) for group in groups]
                if min(gaps, default=apart) >= apart:
                    groups.append([])
                    gaps.append(0)
                self.kinds.append(gaps.index(min(gaps)))
                groups[self.kinds[-1]].append(colour)
            if len(groups) <= _MOST_COLOURS:
                break
            apart *= 1.3
        self.colours: list[Floats] = [np.mean(group, axis=0) for group in groups]

    def meanings(self) -> list[tuple[float, str]]:
        """Each way to give the colours marks, with its cost, cheapest first."""
        costs = [dict(zip(_MARKS, self._costs(colour), strict=True)) for colour in self.colours]
        gaps = {
            (a, b): distance(self.colours[a], self.colours[b]) / self._dimmed
            for a, b in combinations(range(len(costs)), 2)
        }
        ways = []
        for marks in product(_MARKS, repeat=len(costs)):
            cost = sum(options[mark] for options, mark in zip(costs, marks, strict=True))
            # Unlike colours seldom mean the same, and nearly equal ones always do.
            for (a, b), gap in gaps.items():
                cost += (
                    min(max(gap - 25, 0) / 5, 6) if marks[a] == marks[b] else max(26 - gap, 0) / 3
                )
            ways.append((cost, "".join(marks)))
        return sorted(ways)

    def _costs(self, colour: Floats) -> list[float]:
        share = min(max((_vividness(colour, self._dimmed) - 0.6) / 0.8, 0), 1)
        vivid = np.array([_at_hue(colour, column) for column in (2, 3, 4)])
        if self._blue_is_grey and is_blue(colour):
            vivid = _GREY_BLUE_COSTS
        costs: list[float] = (share * vivid + (1 - share) * _GREY_COSTS).tolist()
        return costs
