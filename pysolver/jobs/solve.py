"""The requests about a game in progress, and their events."""

from dataclasses import dataclass, replace

from pysolver.advice.hints import Asked, Fit, Hint, check_fit, nudge
from pysolver.advice.reasons import reasons_for
from pysolver.advice.replies import Bin, certain_marks, next_guess, split
from pysolver.advice.suggestions import (
    Advice,
    BoardState,
    Suggestion,
    advise,
    appraise_word,
    board_notes,
    board_states,
    row_notes,
    word_notes,
)
from pysolver.errors import InputError, blaming
from pysolver.jobs.request import Context, Request
from pysolver.limits import MAX_ROWS
from pysolver.loading import language_of
from pysolver.openers.judging import rankings_shown
from pysolver.options import option
from pysolver.rules.contradictions import (
    StruckOutError,
    doubted_tiles,
    play_rows,
    questions_on,
    suited_game,
)
from pysolver.rules.known import Known, containing, narrowed
from pysolver.rules.notation import Row, parse_row
from pysolver.rules.position import Position
from pysolver.settings import Settings
from pysolver.strategies.named import suggested_word
from pysolver.streams import Event, Stream, last_of
from pysolver.translation import tr
from pysolver.words.game import Game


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
    """How a guess splits the candidates: the likeliest of its `groups`, and that in words."""

    event = "split"
    bins: list[Bin]
    groups: int
    reasons: list[str]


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


@dataclass(frozen=True)
class PositionRequest(Request):
    """What the requests here share. So many candidates are `listed`; None lists all."""

    rows: tuple[str, ...] = option((), "Rows", most=MAX_ROWS)
    reject: tuple[str, ...] = option((), "Struck-out words", "the game refuses it", metavar="WORD")
    settings: Settings = Settings()
    top: int = option(8, "Number of words to list", "suggestions to show", limits=(1, 1000))
    listed: int | None = option(None, "Number of candidates to list", limits=(0, 2**53))
    pattern: str = option("", "Pattern", "known letters, such as ___er; _ ? or . is any letter")
    has: str = option("", "Has", "the answer has these; twice for two", metavar="LETTERS")
    lacks: str = option("", "Lacks", "the answer has none of these", metavar="LETTERS")
    not_at: tuple[str, ...] = option(
        (), "Letters with their places", "it has T, but not there", metavar="T:1,3"
    )

    def position(self, context: Context) -> Position:
        """The position after the rows and the known letters."""
        known = Known(self.pattern, self.has, self.lacks, self.not_at)

        def play(game: Game) -> Position:
            with blaming("rows"):
                position = play_rows(Position.start(game, self.reject, self.settings), rows)
            return narrowed(position, known)

        with blaming("rows"):
            rows = [parse_row(row) for row in self.rows]
            shown = [row.guess for row in rows] or known.shape(language_of(self.choice))
            game = context.game(self.choice, shown)
        return game.variant.attempt(play)

    def open_position(self, context: Context) -> Position:
        """The same, where a guess is still to be made."""
        position = self.position(context)
        if not position.boards:
            raise InputError(tr("The game is already won."))
        return position


@dataclass(frozen=True)
class SuggestRequest(PositionRequest):
    """The best next guesses."""

    job = "suggest"

    def run(self, context: Context) -> Stream[Advice]:
        return advise(self.position(context), self.top, self.listed)


@dataclass(frozen=True)
class HintRequest(PositionRequest):
    """The one hint that was `asked` for."""

    job = "hint"
    asked: Asked = "nothing"

    def run(self, context: Context) -> Stream[Hint]:
        try:
            position = self.position(context)
        except StruckOutError as error:  # its message would name the answer
            raise InputError(tr("Only words that you struck out fit."), error.field) from None
        doubts = doubted_tiles(position)
        hint = Hint(row_notes(position) + questions_on(position, doubts), doubts)
        hint.suited = suited_game(position)
        if position.boards and self.asked != "nothing":
            hint.notes += board_notes(position, names_words=self.asked == "word")
            if self.asked == "word":
                hint.word = yield from suggested_word(position)
                hint.is_only = len(position.board.candidates) == 1
            else:
                hint.sentence, hint.board = nudge(position, self.asked), position.board_number
        yield hint


@dataclass(frozen=True)
class FitRequest(PositionRequest):
    """Whether the player's own `word` fits the clues."""

    job = "fit"
    word: str = ""

    def run(self, context: Context) -> Stream[Fit]:
        yield check_fit(replace(self, reject=()).open_position(context), self.word)


@dataclass(frozen=True)
class AnswersRequest(PositionRequest):
    """The possible answers that hold `letters`, where _ is any one."""

    job = "answers"
    letters: str = ""

    def run(self, context: Context) -> Stream[Answers]:
        position = self.position(context)
        keep = containing(self.letters, position.game.wordlist)
        yield Answers(board_states(position, self.listed, keep))


@dataclass(frozen=True)
class AppraiseRequest(PositionRequest):
    """The figures of the player's own `word`."""

    job = "appraise"
    word: str = ""

    def run(self, context: Context) -> Stream[Appraisal]:
        position = self.open_position(context)
        ranking = yield from last_of(rankings_shown(position, self.top))
        # An opener's search takes seconds, so an estimate comes first.
        estimates = [ranked._replace(losing=None, proven=False) for ranked in ranking]
        is_opening = position.game.variant.is_opening(position)
        for known in (estimates, ranking) if is_opening else (ranking,):
            suggestion = yield from appraise_word(position, self.word, known)
            yield Appraisal(suggestion, word_notes(position, self.word))


@dataclass(frozen=True)
class SplitRequest(PositionRequest):
    """The groups that `word` makes of one board's candidates."""

    job = "split"
    word: str = ""
    board: int = 0

    def run(self, context: Context) -> Stream[Split]:
        position = self.open_position(context)
        if self.board not in position.boards:
            raise InputError(tr("Board {number} is not in play.", number=self.board + 1), "board")
        board = position.boards[self.board]
        yield Split(*split(position, board, self.word), reasons_for(position, board, self.word))


@dataclass(frozen=True)
class FollowRequest(PositionRequest):
    """The next guess after each of some `replies` to `word` on the only board, one by one."""

    job = "follow"
    word: str = ""
    replies: tuple[str, ...] = ()

    def run(self, context: Context) -> Stream[Following]:
        position, guesses = self.open_position(context), {}
        for marks in self.replies:
            guesses[marks] = yield from next_guess(position, Row(self.word, (marks,)))
            yield Following(dict(guesses))


@dataclass(frozen=True)
class CertainRequest(PositionRequest):
    """The marks that `word` is sure to get."""

    job = "certain"
    word: str = ""

    def run(self, context: Context) -> Stream[Certain]:
        yield Certain(certain_marks(self.open_position(context), self.word))
