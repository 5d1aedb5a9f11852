"""Cover's requests. Here the solver lends Cover its play, for the guesses that openers take.

The searches are imported on first use, since most visits are for Solve.
"""

from dataclasses import dataclass, field, replace
from functools import reduce

from pysolver.bench.play import OpeningPlayer
from pysolver.cover.messages import CoverEvent, CoverOptions, Quality, by_hand_in_words
from pysolver.cover.openings.estimate import Estimator
from pysolver.cover.openings.score import USUAL_TURNS, Confusion, Judge
from pysolver.errors import InputError
from pysolver.jobs.request import Context, Request
from pysolver.limits import MAX_ROWS
from pysolver.loading import boards_of, variant_of
from pysolver.notebook import Cells, Tiles
from pysolver.options import option
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.settings import Settings
from pysolver.strategies.named import rankings
from pysolver.streams import Event, Stream, Work, last_of
from pysolver.translation import tr, trn
from pysolver.variants.wordle import Wordle
from pysolver.wording import counted, percent
from pysolver.words.game import Game, GameChoice

NOT_BY_HAND = ("mode", "boards", "absurd", "reorder")  # of the rules of play, only the limit counts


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
class Odds(Event):
    """`chances[n]` that a random set holds n letters; none, for too large an alphabet."""

    event = "odds"
    chances: list[float]


@dataclass(frozen=True)
class Care:
    """After the openers get these `marks`, the `words` fit. The answer is lost so often `by_hand`.

    With `play` next and the best play after it, that becomes `losing`.
    """

    marks: list[str]
    words: list[str]
    by_hand: float
    play: str | None
    losing: float


@dataclass
class Card(Event):
    """The riskiest groups after some `openers`, of `count`. They were worked out for `answers`."""

    event = "card"
    openers: list[str]
    quality: Quality
    answers: int
    groups: list[Care]
    count: int
    final: bool

    def to_rows(self) -> list[Cells]:
        return [
            vars(care) | {"marks": " ".join(care.marks), "words": " ".join(care.words)}
            for care in self.groups
        ]

    def _heading(self) -> str:
        return (
            f"{' '.join(self.openers)} {by_hand_in_words(self.quality)}, on these "
            f"{counted(self.answers, 'answer')}. {counted(self.count, 'group')} can be lost."
        )

    def _drawn(self) -> list[str | list[Cells]]:
        rows = [
            {
                word: Tiles(word, [marks])
                for word, marks in zip(self.openers, care.marks, strict=True)
            }
            | {name: value for name, value in row.items() if name != "marks"}
            for care, row in zip(self.groups, self.to_rows(), strict=True)
        ]
        return [self._heading(), rows]

    def __str__(self) -> str:
        lines = [self._heading()]
        for care in self.groups:
            way_out = f"; with {care.play}, {percent(care.losing)}" if care.play else ""
            lost = f"{percent(care.by_hand)} lost by hand{way_out}"
            lines.append(f"{' '.join(care.marks)}  {' '.join(care.words)}  ({lost})")
        return "\n".join(lines)


def _notes_by_hand(choice: GameChoice) -> list[str]:
    if boards_of(choice) == 1 and variant_of(choice).has_luck:
        return []
    return [
        trn(
            "The figures by hand are for one hidden word, and {count} guess.",
            "The figures by hand are for one hidden word, and {count} guesses.",
            USUAL_TURNS,
        )
    ]


@dataclass(frozen=True)
class _OpenersRequest(Request):
    """About some fixed openers, which are played whatever their colours."""

    def game_options_without_effect(self) -> dict[str, str]:
        reason = tr("The openers are played in normal mode, against one hidden word.")
        return super().game_options_without_effect() | dict.fromkeys(NOT_BY_HAND, reason)

    def notes(self) -> list[str]:
        return super().notes() + _notes_by_hand(self.choice)


@dataclass(frozen=True)
class CoverRequest(Request):
    """One search for sets of words."""

    job = "cover"
    options: CoverOptions = CoverOptions()

    def notes(self) -> list[str]:
        is_safe = (self.options.method, self.options.goal) == ("quality", "safe")
        by_hand = _OpenersRequest(self.choice).notes() if is_safe else []
        return list(dict.fromkeys(super().notes() + by_hand))

    def run(self, context: Context) -> Stream[CoverEvent]:
        from pysolver.cover.run import search

        game = context.game(self.choice, self.options.include).usual
        return search(game, self.options, OpeningPlayer(game), context.helpers, context.stop)


@dataclass(frozen=True)
class OddsRequest(Request):
    """What the random draws of a search come to in the long run."""

    job = "odds"
    options: CoverOptions = CoverOptions()

    def run(self, context: Context) -> Stream[Odds]:
        from pysolver.cover.letters.odds import letter_odds
        from pysolver.cover.puzzle import Puzzle

        game = context.game(self.choice, self.options.include).usual
        yield Odds((yield from letter_odds(Puzzle(game, self.options))))


@dataclass(frozen=True)
class CardRequest(_OpenersRequest):
    """The groups that can be lost by hand after some `openers`, and the word to play in each."""

    job = "card"
    openers: tuple[str, ...] = option((), "Openers", most=MAX_ROWS)

    def run(self, context: Context) -> Stream[Card]:
        from pysolver.cover.openings.care import risky_groups

        if not self.openers:
            raise InputError(tr("Give at least one word."))
        game = context.game(self.choice, self.openers).usual
        judge, openers = Judge(game), [*map(game.wordlist.spell, self.openers)]
        quality = yield from judge.quality((yield from judge.patterns(judge.encode(openers))))
        risky, count = yield from risky_groups(judge, openers)
        # The openers are played whatever their colours, so this is normal mode on one board.
        plain = replace(game, mode="normal", boards=1, max_guesses=judge.turns)
        start = Position.start(replace(plain, variant_class=Wordle, book=None))
        card = Card(openers, quality, len(judge.answers), [], count, final=False)
        for group in risky:
            yield replace(card, groups=list(card.groups))
            marked = zip(openers, group.marks, strict=True)
            position = reduce(Position.after, (Row(word, (m,)) for word, m in marked), start)
            play, losing = yield from _way_out(position, group.by_hand)
            card.groups.append(Care(group.marks, group.words, group.by_hand, play, losing))
        yield replace(card, final=True)


@dataclass(frozen=True)
class JudgeRequest(_OpenersRequest):
    """The quality of each set, and with `details` also what it confuses and an estimate.

    With `guesses`, PlayedOut follows for each.
    """

    job = "judge"
    sets: tuple[tuple[str, ...], ...] = ()
    details: bool = False
    guesses: bool = False

    def run(self, context: Context) -> Stream[Judged | PlayedOut]:
        game = context.game(self.choice, self.sets[0] if self.sets else ()).usual
        judge, wordlist = Judge(game), game.wordlist
        for words in self.sets:
            if not words:
                raise InputError(tr("Give at least one word."))
            letters = len({tile for word in words for tile in wordlist.tiles(word)})
            spelled = [*map(wordlist.spell, words)]
            patterns = yield from judge.patterns(judge.encode(words))
            unlisted = [word for word in spelled if game.variant.refusal(word)]
            judged = Judged(spelled, letters, (yield from judge.quality(patterns)), unlisted)
            if self.details:
                split = yield from judge.split(patterns)
                judged.confusions, judged.confused_groups = judge.confusions(split)
                judged.estimated_guesses = Estimator(judge).guesses(list(patterns))
            yield judged
            if self.guesses:
                yield from _play_out(game, spelled)


def _way_out(position: Position, by_hand: float) -> Work[tuple[str | None, float]]:
    """A guess that loses less often than play by hand; a familiar one, if that does as well."""
    play, losing = None, by_hand
    for familiar in (True, False) if position.boards and position.turns else ():
        if losing:
            seen = replace(position, settings=Settings(familiar=familiar))
            best, *_ = yield from last_of(rankings(seen, 1))
            if best.losing is not None and best.losing < losing - 1e-6:
                play, losing = position.game.wordlist.words[best.word], best.losing
    return play, losing


def _play_out(game: Game, openers: list[str]) -> Stream[PlayedOut]:
    from pysolver.cover.openings.play_out import PARTS, means

    play, parts = OpeningPlayer(game), []
    for part in range(PARTS):
        yield PlayedOut(part / PARTS)
        parts.append((yield from play(openers, part, PARTS)))
    yield PlayedOut(1.0, *means(parts))
