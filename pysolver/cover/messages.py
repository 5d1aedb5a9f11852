"""What a coverage search is asked, and what it reports."""

from dataclasses import dataclass, field
from typing import Literal

from pysolver.streams import Event
from pysolver.words.game import Pool

Method = Literal["guided", "random", "exact", "quality"]
Goal = Literal["guesses", "bits", "groups", "largest", "pinned", "colours"]
Ending = Literal["finished", "time", "trials", "limit", "stopped"]


@dataclass(frozen=True)
class CoverOptions:
    """The settings of one search. docs/cover.md explains each."""

    pool: Pool = "accepted"
    size: int = 5
    method: Method = "guided"
    min_letters: int | None = None
    seconds: float | None = None
    trials: int | None = None
    limit: int = 1000
    seed: int | None = None
    include: tuple[str, ...] = ()
    ban: tuple[str, ...] = ()
    require: str = ""
    avoid: str = ""
    common: bool = False
    no_plurals: bool = False
    goal: Goal = "bits"
    green_worth: float = 2.0
    polite: bool = False
    live: bool = False


@dataclass(frozen=True)
class Quality:
    """How well a set of openers sorts the answers. Shares and averages go by weight."""

    bits: float
    groups: int
    largest: int
    pinned: float
    greens: float
    yellows: float


@dataclass
class Found(Event):
    """A set, included words first. Each inner list holds the words with one set of letters."""

    event = "found"
    letters: int
    words: list[list[str]]
    missing: str
    seconds: float
    # For each place, the tiles of its first word that repeat an earlier letter, as bits.
    repeats: list[int]
    score: float  # what the search ranks by: the letters, or the merit for a quality goal
    quality: Quality | None = None
    # For the goal `guesses`, with the words played in this order: the mean, and the share lost.
    expected_guesses: float | None = None
    losing: float | None = None


@dataclass(frozen=True)
class Leader:
    """A set that waits to be played out, with an estimate of its mean guesses on one board."""

    words: list[str]
    estimate: float


@dataclass
class Progress(Event):
    """How a search is going. `histogram[n]` counts the trials with n letters (random only).

    `notes` say how the request was understood, where that is not plain.
    """

    event = "progress"
    trials: int
    best: int
    seconds: float
    fraction: float
    min_letters: int
    seed: int | None  # None where nothing is left to chance
    histogram: list[int]
    notes: list[str] = field(default_factory=list)
    leaders: list[Leader] = field(default_factory=list)


@dataclass
class Done(Event):
    """The end of a search.

    `proven`: no set has more letters than `best`. `complete`: no set at or above the threshold
    was left out. `capped`: some sets were dropped to keep within the limit. All three are about
    the pool, which lacks `offensive` words if the search was polite.
    """

    event = "done"
    best: int
    proven: bool
    complete: bool
    sets: int
    word_sets: int
    trials: int
    seconds: float
    capped: bool
    min_letters: int
    seed: int | None  # None where nothing is left to chance
    histogram: list[int]
    ended: Ending
    offensive: int
    notes: list[str]
    leaders: list[Leader]


CoverEvent = Found | Progress | Done
