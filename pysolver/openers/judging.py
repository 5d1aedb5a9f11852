"""An opener's figure: one guess, plus what the best next guess needs after each reply.

Openers, Solve and Review all take an opener's figure from here, and a benchmark plays these moves.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import fsum
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from pysolver.errors import InputError
from pysolver.parallel import Helpers, share
from pysolver.rules.feedback import is_win
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.search.branch_and_bound import can_prove
from pysolver.search.costs import OUTSIDER
from pysolver.search.rare_words import is_searchable
from pysolver.strategies import optimal
from pysolver.strategies.book import look_up, stored_openers
from pysolver.strategies.named import measured_move, rankings
from pysolver.strategies.strategy import Ranked, filled_up
from pysolver.streams import Stream, Work
from pysolver.translation import tr

# How hard each reply is searched. "usual" is what Solve suggests.
Depth: TypeAlias = Literal["glance", "light", "usual", "proof"]

_WIDTHS = {"glance": 1, "light": 4}
_LIGHT_EFFORT = 0.05  # for a reply that has no width to narrow
_TASKS = 40  # about so many for each opener
_FEWEST_A_TASK = 30  # candidates
_WORDS_NAMED = 12


@dataclass(frozen=True)
class Reply:
    """Marks that a guess can get, the words that they leave, and what to play then.

    `expected_guesses` counts from `guess`. The winning reply has no guess, and needs 0.
    """

    marks: str
    remaining: int
    probability: float
    words: list[str]  # the likeliest
    guess: str | None = None
    expected_guesses: float = 0.0
    losing: float | None = 0.0
    proven: bool = True
    within: float | None = 0.0
    likely: int = 0  # of the remaining words


class Judgement(NamedTuple):
    """The replies to an opener that have been searched so far, of `total`."""

    opener: str
    replies: list[Reply]
    total: int

    @property
    def is_complete(self) -> bool:
        """Whether every reply has been searched."""
        return len(self.replies) == self.total


class _Task(NamedTuple):
    opener: str
    depth: Depth
    replies: list[Reply]


@dataclass(frozen=True)
class _Searcher:
    position: Position

    def __call__(self, task: _Task) -> Work[_Task]:
        searched = []
        for reply in task.replies:
            searched.append((yield from self._search(task.opener, reply, task.depth)))
            yield
        return task._replace(replies=searched)

    def _search(self, opener: str, reply: Reply, depth: Depth) -> Work[Reply]:
        game = self.position.game
        if is_win(reply.marks):
            return reply
        if reply.remaining == 1:
            is_late = self.position.runs_out(2)
            return replace(reply, guess=reply.words[0], expected_guesses=1.0, losing=float(is_late))
        after = self.position.after(Row(opener, (reply.marks,)))
        if depth == "proof":
            best = yield from optimal.prove(after)
        elif depth == "usual":
            best = yield from measured_move(after)
        elif is_searchable(after):
            best = yield from optimal.search_narrowly(after, _WIDTHS[depth])
        else:
            light = replace(after.settings, effort=_LIGHT_EFFORT)
            best = yield from measured_move(replace(after, settings=light))
        if not after.weighs_every_word:
            best = best._replace(proven=False, within=None)
        return replace(
            reply,
            guess=game.wordlist.words[best.word],
            expected_guesses=best.expected,
            losing=best.losing,
            proven=best.proven,
            within=0.0 if best.proven else best.within,
        )


def replies_to(position: Position, opener: str) -> list[Reply]:
    """Every reply that a word can get, likeliest first, and not yet searched."""
    board, words = position.board, position.game.wordlist.words
    groups = position.game.variant.replies(position, opener)
    weights = {marks: int(board.weights[group].sum(dtype=np.int64)) for marks, group in groups}
    total = sum(weights.values())
    replies = [
        Reply(
            marks=marks,
            remaining=len(group),
            likely=int(position.game.likely[board.candidates[group]].sum()),
            probability=weights[marks] / total,
            words=[words[number] for number in board.candidates[group[:_WORDS_NAMED]].tolist()],
        )
        for marks, group in groups
    ]
    return sorted(replies, key=likeliest_first)


def likeliest_first(reply: Reply) -> tuple[float, str]:
    """The order of a cheat sheet."""
    return -reply.probability, reply.marks


def check_provable(position: Position) -> None:
    """Refuse a proof that could not even begin."""
    if not can_prove(position):
        raise InputError(tr("This list has too many answers for a proof."), "prove")


def judge_openers(
    position: Position,
    openers: Sequence[str],
    depth: Depth = "usual",
    helpers: Helpers | None = None,
) -> Stream[Judgement]:
    """Each opener in turn, with more replies searched each time."""
    if not openers:
        return
    counts: dict[str, int] = {}

    def tasks() -> Iterator[_Task]:
        size = max(len(position.board.candidates) // _TASKS, _FEWEST_A_TASK)
        for opener in dict.fromkeys(openers):
            replies = replies_to(position, opener)
            batch: list[Reply] = []
            counts[opener], left = len(replies), 0
            if depth == "proof":  # the largest may take long, so the others show progress first
                replies.sort(key=lambda reply: reply.remaining)
            for reply in replies:
                if batch and left + reply.remaining > size:
                    yield _Task(opener, depth, batch)
                    batch, left = [], 0
                batch, left = [*batch, reply], left + reply.remaining
            yield _Task(opener, depth, batch)

    searched: list[Reply] = []
    searcher = _Searcher(position)
    for task in share(searcher, tasks(), helpers):
        judgement = task and Judgement(task.opener, searched + task.replies, counts[task.opener])
        if judgement:
            searched = [] if judgement.is_complete else judgement.replies
        yield judgement


def figure_of(position: Position, judgement: Judgement) -> Ranked:
    """An opener's figure. Here `proven` and `within` speak of the best plan after this opener."""
    replies, number = judgement.replies, position.game.wordlist.find(judgement.opener)

    def mean(values: Sequence[float | None]) -> float | None:
        if None in values:
            return None
        # Rounded, so that equal totals are equal figures.
        return round(
            fsum(r.probability * (v or 0) for r, v in zip(replies, values, strict=True)), 12
        )

    return Ranked(
        word=OUTSIDER if number is None else number,
        expected=round(1 + (mean([reply.expected_guesses for reply in replies]) or 0), 12),
        losing=mean([reply.losing for reply in replies]),
        proven=all(reply.proven for reply in replies),
        within=mean([reply.within for reply in replies]),
    )


def total_of(position: Position, figure: Ranked) -> int | None:
    """A plan's guesses over all answers, if those are equally likely."""
    game = position.game
    if figure.losing is None or game.weighted or game.variant.figure != "mean":
        return None
    return round(figure.expected * len(position.board.candidates))


def opener_figure(start: Position, word: str, helpers: Helpers | None = None) -> Work[Ranked]:
    """An opener as a suggestion. That it is the best of all is more than its own proof shows."""
    figure = stored_openers(start).get(start.game.wordlist.spell(word))
    if figure is None:
        for judgement in judge_openers(start, [word], "usual", helpers):
            if judgement and judgement.is_complete:
                figure = figure_of(start, judgement)
            yield
    assert figure
    return figure._replace(proven=False, within=None)


def rankings_shown(position: Position, top: int) -> Stream[list[Ranked]]:
    """A strategy's rankings, ending with the figure that a first guess has everywhere else.

    One search from the start has to share its work among all replies, and so finds a poorer plan.
    """
    latest: list[Ranked] = []
    for ranking in rankings(position, top):
        latest = ranking or latest
        yield ranking
    best, *others = latest
    is_settled = best.proven or not position.game.variant.is_opening(position) or look_up(position)
    if not is_settled and is_searchable(position):
        word = position.game.wordlist.words[best.word]
        figure = yield from opener_figure(position, word)
        yield filled_up([figure], others)
