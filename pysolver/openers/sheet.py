"""The cheat sheet of an opener: what to play after each of its replies."""

from dataclasses import dataclass, replace

from pysolver.notebook import Cells, rows_of, with_tiles
from pysolver.openers.judging import (
    Judgement,
    Reply,
    check_provable,
    figure_of,
    judge_openers,
    likeliest_first,
    total_of,
)
from pysolver.parallel import Helpers
from pysolver.rules.position import Position
from pysolver.strategies.book import daily_figure, stored_openers
from pysolver.streams import Event, Stream
from pysolver.wording import counted

_STREAMED_REPLIES = 300  # the final sheet has them all


@dataclass
class Sheet(Event):
    """An opener's replies, of `count`, likeliest first. Its own figures come with the last one.

    `fraction` is the share of the candidates whose replies are done. `total` is as in a ranking.
    In the live game, `estimate` is the figure that the opener has there, and in Solve.
    """

    event = "sheet"
    opener: str
    expected_guesses: float | None
    proven: bool
    losing: float | None
    within: float | None
    replies: list[Reply]
    count: int
    notes: list[str]
    fraction: float
    final: bool
    total: int | None
    estimate: float | None

    def to_rows(self) -> list[Cells]:
        return [{"opener": self.opener} | row for row in rows_of(self.replies)]

    def _drawn(self) -> list[str | list[Cells]]:
        columns = "remaining", "probability", "guess", "expected_guesses", "proven"
        return [*self.notes, with_tiles(self.to_rows(), "opener", *columns)]

    def __str__(self) -> str:
        width = max(len(self.opener), len("reply"))
        status = "proven" if self.proven else "an estimate" if self.losing is None else "not proven"
        total = f", {self.total:,} in all" if self.total else ""
        beside = f"Searched in full. The ranking's estimate is {self.estimate or 0:.4f}."
        lines = [
            *self.notes,
            f"{self.opener}: {self.expected_guesses:.4f} guesses{total} ({status}), "
            + counted(self.count, "reply", "replies"),
            *([beside] if self.estimate else []),
            "",
            f"{'reply':<{width}}  {'words':>6}  chance  {'play':<{width}}  expected",
        ]
        for reply in self.replies:
            line = f"{reply.marks:<{width}}  {reply.remaining:>6,}  {reply.probability:>6.1%}  "
            status = "proven" if reply.proven else "estimate" if reply.losing is None else ""
            play = f"{reply.guess or '':<{width}}  {reply.expected_guesses:>8.4f}  {status}"
            lines.append(line + (play.rstrip() if reply.guess else "won"))
        return "\n".join(lines)


def make_sheet(
    position: Position, opener: str, notes: list[str], prove: bool, helpers: Helpers | None
) -> Stream[Sheet]:
    """Fuller and fuller sheets; the last is final. With `prove`, every reply's bounds must meet."""
    if prove:
        check_provable(position)
    opener = position.game.wordlist.spell(opener)
    estimate = daily_figure(position, opener)
    stored = None if position.rows else stored_openers(position).get(opener)

    def sheet(judgement: Judgement) -> Sheet:
        replies = sorted(judgement.replies, key=likeliest_first)
        done = sum(reply.remaining for reply in replies) / len(position.board.candidates)
        figure = figure_of(position, judgement) if judgement.is_complete else None
        if figure and stored and stored.proven and figure[1:3] == stored[1:3]:
            # The plan is as good as the proven best, so each of its parts is too.
            figure = stored
            replies = [replace(reply, proven=True, within=0.0) for reply in replies]
        return Sheet(
            opener=opener,
            expected_guesses=figure.expected if figure else None,
            proven=bool(figure and figure.proven),
            losing=figure.losing if figure else None,
            within=figure.within if figure else None,
            replies=replies if figure else replies[:_STREAMED_REPLIES],
            count=judgement.total,
            notes=notes,
            fraction=1.0 if figure else done,
            final=figure is not None,
            total=total_of(position, figure) if figure else None,
            estimate=estimate,
        )

    for judgement in judge_openers(position, [opener], "proof" if prove else "usual", helpers):
        yield judgement and sheet(judgement)
