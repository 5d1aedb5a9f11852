"""The requests, and the events that no other module defines. See also `solving`, and so on.

The page's TypeScript types are generated from these classes.
"""

from dataclasses import dataclass, field

from pysolver.bench.tally import Played, Tally
from pysolver.cover.messages import CoverOptions, Done, Found, Progress, Quality
from pysolver.cover.openings.score import Confusion
from pysolver.importers.word_lists.choices import Column, TileChoice
from pysolver.jobs import openers, practice, solve
from pysolver.jobs.request import Request
from pysolver.reviews.review import Review
from pysolver.rules.contradictions import Fix
from pysolver.rules.reading import Reading, Suited
from pysolver.strategies.strategy import Settings
from pysolver.streams import Event
from pysolver.words.game import Pool
from pysolver.words.language import Tiling


@dataclass(frozen=True)
class PrepareRequest(Request):
    """Gives Prepared. It loads the game while the player is still typing, or finding a picture."""

    job = "prepare"
    pictures: bool = False


@dataclass(frozen=True)
class WordsRequest(Request):
    """Gives Words: those that the game accepts, or its answers."""

    job = "words"
    pool: Pool = "accepted"


@dataclass(frozen=True)
class ScoreRequest(Request):
    """Gives Scored. Only the game's letter rules count, and not its words."""

    job = "score"
    guess: str = ""
    answer: str = ""


@dataclass(frozen=True)
class TilesRequest(Request):
    """Gives Tiled. As for a score, only the game's letter rules count."""

    job = "tiles"


@dataclass(frozen=True)
class ReadRequest(Request):
    """Gives Reading: the rows in `text`, or else in its attachment, a picture or a text file.

    Bare words get their colours against `answer`; or, if `colours_words`, against the last of them.
    """

    job = "read"
    text: str = ""
    answer: str | None = None
    colours_words: bool = True


@dataclass(frozen=True)
class CoverRequest(Request):
    """Gives Found, Progress and Done."""

    job = "cover"
    options: CoverOptions = CoverOptions()


@dataclass(frozen=True)
class JudgeRequest(Request):
    """Gives Judged for each set, and with `details` also what it confuses and an estimate.

    With `guesses`, PlayedOut follows for each.
    """

    job = "judge"
    sets: tuple[tuple[str, ...], ...] = ()
    details: bool = False
    guesses: bool = False


@dataclass(frozen=True)
class ReviewRequest(Request):
    """Gives Review. `text` holds rows, words or share text."""

    job = "review"
    text: str = ""
    answer: str | None = None


@dataclass(frozen=True)
class BenchRequest(Request):
    """Gives Played and Tally: for `days` (FROM:TO), `targets` or a `sample`, or every answer."""

    job = "bench"
    settings: Settings = Settings()
    openers: tuple[str, ...] = ()
    sample: int | None = None
    seed: int = 0
    targets: tuple[tuple[str, ...], ...] | None = None
    days: str = ""


@dataclass(frozen=True)
class OpenersRequest(Request):
    """Gives Words: the opener list of `clustered`."""

    job = "openers"
    clusters: int = Settings.clusters


@dataclass(frozen=True)
class KnownRequest(Request):
    """Gives Words: those in a pasted list that the game accepts, and the others."""

    job = "known"
    text: str = ""


@dataclass(frozen=True)
class DatedRequest(Request):
    """Gives DatedAnswers: those in its attachment, a list of past answers with dates."""

    job = "dated"


@dataclass(frozen=True)
class ImportRequest(Request):
    """Gives Columns and Imported. It has a file of answers, and maybe one of more guesses."""

    job = "import"
    column: str = ""
    weight_column: str = ""
    guesses_column: str = ""


@dataclass
class Prepared(Event):
    """The game is loaded."""

    event = "prepared"


@dataclass
class Tiled(Event):
    """How a game's words become tiles."""

    event = "tiled"
    tiling: Tiling


@dataclass
class Scored(Event):
    """The colours of a guess."""

    event = "scored"
    marks: str


@dataclass
class Judged(Event):
    """The quality of one of the sets asked about."""

    event = "judged"
    words: list[str]
    letters: int
    quality: Quality
    unlisted: list[str]  # those of its words that the game lacks
    confusions: list[Confusion] = field(default_factory=list)
    confused_groups: int = 0  # `confusions` lists only the costliest
    estimated_guesses: float | None = None


@dataclass
class PlayedOut(Event):
    """The mean guesses with a set as openers: known once a `fraction` of 1 has been played."""

    event = "played_out"
    fraction: float
    expected_guesses: float | None = None
    losing: float | None = None


@dataclass
class Words(Event):
    """Some words, those of a list that the game lacks, and how that list was read."""

    event = "words"
    words: list[str]
    unknown: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass
class DatedAnswers(Event):
    """Each date's answer, and how their list was read."""

    event = "dated_answers"
    answers: dict[str, str]
    notes: list[str]


@dataclass(frozen=True)
class ImportedLength:
    """A list's words of one length. `text` is the saved form."""

    length: int
    answers: int
    accepted: int
    examples: list[str]
    text: str


@dataclass
class Columns(Event):
    """What can be chosen as answers, and as more guesses. `are_lists`: the first are no table."""

    event = "columns"
    answers: list[Column]
    are_lists: bool
    guesses: list[Column]


@dataclass
class Imported(Event):
    """What was read from a user's files, and how. A column of 0 is none."""

    event = "imported"
    lengths: list[ImportedLength]
    main_length: int
    letters: list[str]
    has_frequencies: bool
    column: int
    weight_column: int
    notes: list[str]
    tile_choices: list[TileChoice]


@dataclass
class Refusal(Event):
    """The request was bad input, in `field` if that is known. `fixes` would mend its rows.

    `suited` is another game that a picture or a text could be of.
    """

    event = "error"
    message: str
    field: str
    fixes: list[Fix]
    suited: Suited | None = None


REQUESTS: tuple[type[Request], ...] = (
    PrepareRequest,
    WordsRequest,
    ScoreRequest,
    TilesRequest,
    *solve.REQUESTS,
    *openers.REQUESTS,
    *practice.REQUESTS,
    ReadRequest,
    CoverRequest,
    JudgeRequest,
    ReviewRequest,
    BenchRequest,
    OpenersRequest,
    KnownRequest,
    DatedRequest,
    ImportRequest,
)
EVENTS: tuple[type[Event], ...] = (
    Prepared,
    Scored,
    Tiled,
    *solve.EVENTS,
    *openers.EVENTS,
    *practice.EVENTS,
    Reading,
    Found,
    Progress,
    Done,
    Judged,
    PlayedOut,
    Review,
    Played,
    Tally,
    Words,
    DatedAnswers,
    Columns,
    Imported,
    Refusal,
)
