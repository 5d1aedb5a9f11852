"""What a coverage search is asked, and what it reports."""

from dataclasses import dataclass
from typing import Literal

from pysolver.limits import MAX_ROWS
from pysolver.notebook import Cells, Result, Tiles
from pysolver.options import Options, option
from pysolver.streams import Event
from pysolver.words.game import Pool

Method = Literal["guided", "random", "exact", "quality"]
Goal = Literal["guesses", "safe", "bits", "groups", "largest", "pinned", "colours"]
Ending = Literal["finished", "time", "trials", "limit", "stopped"]

MAX_SIZE = 64
_FOR_QUALITY = {"method": ("quality",)}


@dataclass(frozen=True)
class CoverOptions(Options):
    """Searching for sets."""

    method: Method = option("guided", "Method", "quality looks for openers; the others for letters")
    pool: Pool = option("accepted", "Words", "the words to choose from")
    size: int = option(5, "Number of words", "words in a set", limits=(1, MAX_SIZE))
    min_letters: int | None = option(
        None, "Fewest letters to keep", "report sets with at least N letters", limits=(0, 999)
    )
    seconds: float | None = option(
        None, "Time in seconds", "default: 10, unless exact or --trials", limits=(0.001, 10**6)
    )
    trials: int | None = option(
        None, "Number of trials", "end after N, rounded up to a whole chunk", limits=(1, 10**15)
    )
    limit: int = option(1000, "Number of sets to keep", "sets to keep; 0: all", limits=(0, 10**9))
    seed: int | None = option(
        None,
        "Seed",
        "with --trials, repeats a run",
        limits=(0, 2**63),
        only_with={"method": ("guided", "random", "quality")},
    )
    include: tuple[str, ...] = option(
        (), "Words to include", "must be in every set", metavar="WORD", most=MAX_ROWS
    )
    ban: tuple[str, ...] = option((), "Words to ban", "must be in no set", metavar="WORD")
    require: str = option("", "Required letters", "a set holds all of these", metavar="LETTERS")
    avoid: str = option("", "Avoided letters", "a set holds none of these", metavar="LETTERS")
    common: bool = option(False, "Common words only", "common words only")
    no_plurals: bool = option(False, "No plurals", "no English -s forms")
    goal: Goal = option("bits", "Goal", "what makes openers good", only_with=_FOR_QUALITY)
    green_worth: float = option(
        2.0, "Worth of a green", "a green, in yellows", limits=(0, 100), only_with=_FOR_QUALITY
    )
    polite: bool = option(False, "No offensive words", "no offensive words")
    live: bool = option(
        False,
        "Search live",
        "ignore the precomputed sets",
        only_with={"goal": ("guesses",), **_FOR_QUALITY},
    )

    @property
    def plays_games(self) -> bool:
        """Whether sets are judged by playing them, so that the rules of play count."""
        return self.method == "quality" and self.goal == "guesses"


@dataclass(frozen=True)
class Quality(Result):
    """How well a set of openers sorts the answers. Shares and averages go by weight.

    "By hand" is for a player who then plays any word that fits. It `loses_on` these most often.
    """

    bits: float
    groups: int
    largest: int
    pinned: float
    greens: float
    yellows: float
    losing_by_hand: float
    guesses_by_hand: float
    by_hand_estimated: bool
    loses_on: tuple[str, ...]


def by_hand_in_words(quality: Quality) -> str:
    """How often a set loses by hand. It says "never" only where every game was worked out."""
    if not quality.losing_by_hand:
        return "no loss by hand was seen" if quality.by_hand_estimated else "never loses by hand"
    share = f"{100 * quality.losing_by_hand:.3g}%"
    return f"loses {'about ' * quality.by_hand_estimated}{share} by hand"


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

    def to_rows(self) -> list[Cells]:
        words = " ".join("/".join(family) for family in self.words)
        figures = self.quality.to_rows()[0] if self.quality else {}
        return [{"words": words} | super().to_rows()[0] | figures]

    def _drawn(self) -> list[str | list[Cells]]:
        words = [{"word": Tiles(first), "or": " ".join(others)} for first, *others in self.words]
        missing = f"{self.letters} letters. Missing: {self.missing.strip() or 'none'}."
        return [words, missing, self.quality.to_rows() if self.quality else ""]


@dataclass(frozen=True)
class Leader:
    """A set that waits to be played out, with an estimate of its mean guesses on one board."""

    words: list[str]
    estimate: float


@dataclass
class Report(Event):
    """Where a search stands. `histogram[n]` counts the trials with n letters (random only).

    `notes` say how the request was understood, where that is not plain.
    """

    trials: int
    best: int
    seconds: float
    min_letters: int
    seed: int | None  # None where nothing is left to chance
    histogram: list[int]
    notes: list[str]
    leaders: list[Leader]


@dataclass
class Progress(Report):
    """A search has done a `fraction` of its work."""

    event = "progress"
    fraction: float


@dataclass
class Done(Report):
    """The end of a search.

    `proven`: no set has more letters than `best`. `complete`: no set at or above the threshold
    was left out. `capped`: some sets were dropped to keep within the limit. All three are about
    the pool, which lacks `offensive` words if the search was polite.
    """

    event = "done"
    proven: bool
    complete: bool
    sets: int
    word_sets: int
    capped: bool
    ended: Ending
    offensive: int


CoverEvent = Found | Progress | Done
