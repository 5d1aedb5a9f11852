"""The first line of share text: "Wordle 1,234 4/6*" has a game, a puzzle, a score and a mode."""

import re
from datetime import date, timedelta
from functools import cache

from pysolver.words.catalogue import catalogue

_STAR = r"\\?\*"  # some apps escape it
NUMBER = r"#?(?P<puzzle>\d\d?[.,'’\u202f ]\d{3}|\d{1,4})(?![\w/]|[.,]\d)"
_SCORE = (
    rf"(?:🎉 )?(?P<before>{_STAR} ?)?(?P<score>[\dXx-]\d?)/\d\d?"
    rf"(?P<after>{_STAR}| {_STAR}(?![\w*]))?"
)
# That of any game, with the name and the number if they are there.
ANY_HEADING = re.compile(
    rf"(?:(?<!\S)[^\s:]{{1,40}} #?\d[\d.,\u202f ]{{0,8}}\s)?(?<![^\s(:])(?<!\d:)(?!^\* ){_SCORE}"
    r"(?=[\s!.,)]|$|[^\x00-\xff])",
    re.MULTILINE,
)


@cache
def shared_games() -> dict[str, str]:
    """The ids of the games whose results are known, by each way to write their names."""
    names = {entry.shared_as: game for game, entry in catalogue().items() if entry.shared_as}
    return {
        written: game
        for name, game in names.items()
        for written in (name, name.lower(), name.upper(), name.title())
    }


@cache
def known_heading() -> re.Pattern[str]:
    """That of those games. Their names are spelled out, which makes a long search far quicker."""
    names = "|".join(map(re.escape, shared_games()))
    return re.compile(rf"(?P<name>{names}) {NUMBER}(?:[ :]{{1,3}}{_SCORE})?")


def puzzle_in(heading: re.Match[str]) -> int:
    """The puzzle's number that `NUMBER` has matched."""
    return int("".join(filter(str.isdigit, heading["puzzle"])))


def has_star(heading: re.Match[str]) -> bool:
    """Whether a known heading is of hard mode. In bold, it has as many stars before it as after."""
    if not heading["after"]:
        return bool(heading["before"])
    text, (start, end) = heading.string, heading.span()
    bold = sum(text.endswith(stars, 0, start) for stars in ("*", "**"))
    return text.startswith("*" * bold, end)


def date_of_puzzle(game: str, puzzle: int) -> str:
    """The day on which a game had a puzzle.

    >>> date_of_puzzle("nyt", 1564)
    '2025-09-30'
    """
    return (date.fromisoformat(catalogue()[game].day_zero) + timedelta(puzzle)).isoformat()
