"""The requests about a game in progress, their events, and what each does."""

from dataclasses import dataclass

from pysolver.advice.hints import Asked, Hint, give_hint
from pysolver.advice.replies import Bin, certain_marks, next_guess, split
from pysolver.advice.suggestions import (
    Advice,
    BoardState,
    Suggestion,
    advise,
    appraise_word,
    board_states,
    word_notes,
)
from pysolver.errors import InputError, blaming
from pysolver.jobs.request import Context, Request
from pysolver.openers.judging import is_opening, rankings_shown
from pysolver.rules.contradictions import StruckOutError, play_rows
from pysolver.rules.known import Known, containing, narrowed
from pysolver.rules.notation import Row, parse_row
from pysolver.rules.position import Position
from pysolver.strategies.strategy import Settings
from pysolver.streams import Event, Stream, last_of
from pysolver.words.loading import language_of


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
class HintRequest(SuggestRequest):
    """Gives a Hint."""

    job = "hint"
    asked: Asked = "nothing"


@dataclass(frozen=True)
class AnswersRequest(SuggestRequest):
    """Gives Answers: the possible ones that hold `letters`, where _ is any one."""

    job = "answers"
    letters: str = ""


@dataclass(frozen=True)
class AppraiseRequest(SuggestRequest):
    """Gives an Appraisal of `word`."""

    job = "appraise"
    word: str = ""


@dataclass(frozen=True)
class SplitRequest(SuggestRequest):
    """Gives the Split that `word` makes of one board."""

    job = "split"
    word: str = ""
    board: int = 0


@dataclass(frozen=True)
class FollowRequest(SuggestRequest):
    """Gives Following, fuller each time, for some `replies` to `word` on the only board."""

    job = "follow"
    word: str = ""
    replies: tuple[str, ...] = ()


@dataclass(frozen=True)
class CertainRequest(SuggestRequest):
    """Gives Certain for `word`."""

    job = "certain"
    word: str = ""


@dataclass
class Answers(Event):
    """The answers that were asked for, on each board. `remaining` counts those that match."""

    event = "answers"
    boards: list[BoardState]


@dataclass
class Appraisal(Event):
    """The figures of a player's own word."""

    event = "appraisal"
    suggestion: Suggestion
    notes: list[str]


@dataclass
class Split(Event):
    """How a guess splits the candidates: the likeliest of its `groups`."""

    event = "split"
    bins: list[Bin]
    groups: int


@dataclass
class Following(Event):
    """The next guess after each reply."""

    event = "following"
    guesses: dict[str, str]


@dataclass
class Certain(Event):
    """For each board, the marks that a word is sure to get, with ? for the others."""

    event = "certain"
    marks: list[str]


REQUESTS = (
    SuggestRequest,
    HintRequest,
    AnswersRequest,
    AppraiseRequest,
    SplitRequest,
    FollowRequest,
    CertainRequest,
)
EVENTS = (Advice, Hint, Answers, Appraisal, Split, Following, Certain)


def handle_solving(request: SuggestRequest, context: Context) -> Stream[Event]:
    """The events of any of these requests."""
    if isinstance(request, HintRequest):
        return _hint(request, context)
    position = _position(request, context)
    if type(request) is SuggestRequest:
        return advise(position, request.settings, request.top, request.listed)
    return _details(request, position)


def _position(request: SuggestRequest, context: Context) -> Position:
    with blaming("rows"):
        rows = [parse_row(row) for row in request.rows]
        shown = [row.guess for row in rows] or request.known.shape(language_of(request.choice))
        game = context.game(request.choice, shown)
        start = Position.start(game, request.reject, request.settings.familiar)
        position = play_rows(start, rows)
    return narrowed(position, request.known)


def _hint(request: HintRequest, context: Context) -> Stream[Hint]:
    try:
        position = _position(request, context)
    except StruckOutError as error:  # its message would name the answer
        raise InputError("Only words that you struck out fit.", error.field) from None
    return give_hint(position, request.settings, request.asked)


def _details(request: SuggestRequest, position: Position) -> Stream[Event]:
    if isinstance(request, AnswersRequest):
        keep = containing(request.letters, position.game.wordlist)
        yield Answers(board_states(position, request.listed, keep))
        return
    if not position.boards:
        raise InputError("The game is already won.")
    match request:
        case AppraiseRequest(word=word, settings=settings):
            ranking = yield from last_of(rankings_shown(position, settings, request.top))
            # An opener's search takes seconds, so an estimate comes first.
            estimates = [ranked._replace(losing=None, proven=False) for ranked in ranking]
            for known in (estimates, ranking) if is_opening(position, settings) else (ranking,):
                suggestion = yield from appraise_word(position, word, known, settings)
                yield Appraisal(suggestion, word_notes(position, word))
        case SplitRequest():
            if request.board not in position.boards:
                raise InputError(f"Board {request.board + 1} is not in play.", "board")
            yield Split(*split(position, position.boards[request.board], request.word))
        case FollowRequest():
            guesses = {}
            for marks in request.replies:
                row = Row(request.word, (marks,))
                guesses[marks] = yield from next_guess(position, row, request.settings)
                yield Following(dict(guesses))
        case CertainRequest():
            yield Certain(certain_marks(position, request.word))
