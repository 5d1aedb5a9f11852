"""Every request, and the events that no other module defines.

The page's TypeScript types are generated from these classes.
"""

from dataclasses import dataclass, field
from typing import ClassVar

from pysolver.cover.messages import CoverOptions, Done, Found, Progress, Quality
from pysolver.cover.quality import Confusion
from pysolver.lists.choices import Column
from pysolver.rules.contradictions import Fix
from pysolver.rules.known import Known
from pysolver.rules.reading import Reading, Suited
from pysolver.solve.advice import Advice, Bin, BoardState, Suggestion
from pysolver.solve.play import Played, Tally
from pysolver.solve.review import Review
from pysolver.solve.strategy import Settings
from pysolver.streams import Event
from pysolver.words.game import GameChoice, Pool


@dataclass(frozen=True)
class Request:
    """Something to compute, for one game. It holds all that affects its result."""

    job: ClassVar[str]
    choice: GameChoice = GameChoice()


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
class SuggestRequest(Request):
    """Gives Advice. `listed` bounds the candidates listed; None lists all."""

    job = "suggest"
    rows: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    settings: Settings = Settings()
    top: int = 8
    listed: int | None = None
    pattern: str = ""
    has: str = ""
    lacks: str = ""
    not_at: tuple[str, ...] = ()

    @property
    def known(self) -> Known:
        """The known letters."""
        return Known(self.pattern, self.has, self.lacks, self.not_at)


@dataclass(frozen=True)
class AppraiseRequest(SuggestRequest):
    """Gives a Split for `word`, and if `scored` then an Appraisal."""

    job = "appraise"
    word: str = ""
    scored: bool = True


@dataclass(frozen=True)
class AnswersRequest(SuggestRequest):
    """Gives Answers: the possible ones that hold `letters`, where _ is any one."""

    job = "answers"
    letters: str = ""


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
    """Gives Judged for each set, with the answers that it confuses if `confusions`."""

    job = "judge"
    sets: tuple[tuple[str, ...], ...] = ()
    confusions: bool = False


@dataclass(frozen=True)
class ReviewRequest(Request):
    """Gives Review. `text` holds rows, words or share text."""

    job = "review"
    text: str = ""
    answer: str | None = None


@dataclass(frozen=True)
class BenchRequest(Request):
    """Gives Played and Tally: for `targets`, or else a `sample`, or else every answer."""

    job = "bench"
    settings: Settings = Settings()
    openers: tuple[str, ...] = ()
    sample: int | None = None
    seed: int = 0
    targets: tuple[tuple[str, ...], ...] | None = None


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
class ImportRequest(Request):
    """Gives Columns and Imported. It has a file of answers, and maybe one of more guesses."""

    job = "import"
    column: str = ""
    weight_column: str = ""
    guesses_column: str = ""


@dataclass
class Prepared(Event):
    """The game is loaded. `folds` has each letter that counts as another."""

    event = "prepared"
    folds: dict[str, str]


@dataclass
class Scored(Event):
    """The colours of a guess."""

    event = "scored"
    marks: str


@dataclass
class Split(Event):
    """How a guess splits the candidates."""

    event = "split"
    bins: list[Bin]


@dataclass
class Appraisal(Event):
    """The figures of a player's own word."""

    event = "appraisal"
    suggestion: Suggestion
    notes: list[str]


@dataclass
class Answers(Event):
    """The answers that were asked for, on each board. `remaining` counts those that match."""

    event = "answers"
    boards: list[BoardState]


@dataclass
class Judged(Event):
    """The quality of one of the sets asked about."""

    event = "judged"
    words: list[str]
    letters: int
    quality: Quality
    confusions: list[Confusion]


@dataclass
class Words(Event):
    """Some words, those of a list that the game lacks, and how that list was read."""

    event = "words"
    words: list[str]
    unknown: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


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
    SuggestRequest,
    AppraiseRequest,
    AnswersRequest,
    ReadRequest,
    CoverRequest,
    JudgeRequest,
    ReviewRequest,
    BenchRequest,
    OpenersRequest,
    KnownRequest,
    ImportRequest,
)
EVENTS: tuple[type[Event], ...] = (
    Prepared,
    Scored,
    Advice,
    Split,
    Appraisal,
    Answers,
    Reading,
    Found,
    Progress,
    Done,
    Judged,
    Review,
    Played,
    Tally,
    Words,
    Columns,
    Imported,
    Refusal,
)
