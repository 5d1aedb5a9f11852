"""One coverage search, from its options to its events."""

import os
from collections.abc import Callable, Generator
from itertools import count

from pysolver.cover.letters.exact import Exact
from pysolver.cover.letters.growth import Grower, Walk
from pysolver.cover.letters.guided import Guided
from pysolver.cover.letters.random import Sampler, Uniform
from pysolver.cover.messages import CoverEvent, CoverOptions, Ending, Found, Progress
from pysolver.cover.openings.anneal import Words
from pysolver.cover.openings.climb import Climber
from pysolver.cover.openings.play_out import FewestGuesses, PlayOut, known_sets
from pysolver.cover.openings.score import Judge
from pysolver.cover.puzzle import Puzzle, letters_in, named
from pysolver.cover.record import Describer, Record
from pysolver.cover.sets import BestSets
from pysolver.errors import InputError
from pysolver.parallel import Helpers, share
from pysolver.streams import Stream
from pysolver.translation import to_translate, tr, translated, trc, trn
from pysolver.wording import sentences
from pysolver.words.game import Game

_TRIALS_CUT_SHORT = to_translate(
    "The option “{option}” has no effect on how an exact search looks: it can only end it early."
)

# The clock is not looked at within this many sets of a chunk. That is all that the page keeps, so
# its runs end between chunks, and a seed and a count of trials give the same sets again.
_SETS_A_CHECK = 10_000


def search(
    game: Game,
    options: CoverOptions,
    play_out: PlayOut,
    helpers: Helpers | None = None,
    stop: Callable[[], bool] = bool,
) -> Stream[CoverEvent]:
    """Sets as they are found, progress now and then, and last of all Done.

    Impossible settings are refused at once. The search starts when its events are first read.
    """
    if options.plays_games and (refusal := game.lack_of_first()):
        raise refusal
    puzzle = Puzzle(game, options)
    if (least := options.min_letters or 0) > puzzle.ceiling:
        too_high = trn(
            "No set can reach {count} letter.", "No set can reach {count} letters.", least
        )
        reason = trn(
            "{count} of these words holds {most} at most.",
            "{count} of these words hold {most} at most.",
            options.size,
            most=puzzle.ceiling,
        )
        raise InputError(sentences(too_high, reason), "min_letters")

    def events() -> Stream[CoverEvent]:
        is_exact = options.method == "exact" or (not puzzle.size and options.method != "quality")
        seed = _seed(options) if puzzle.size and not is_exact else None
        record = Record(
            puzzle, options, min_letters=_threshold(puzzle, options), seed=seed, stop=stop
        )
        if options.method == "exact" and options.trials:
            record.notes.append(translated(_TRIALS_CUT_SHORT, option="trials"))
        example = yield from _any_set(game, puzzle, options, record)
        ended: Ending
        if example is None:
            ended = "stopped"
        elif is_exact:
            ended = yield from Exact(puzzle, options, record).events(helpers)
        else:
            monte_carlo = MonteCarlo(game, puzzle, options, record, play_out)
            ended = yield from monte_carlo.events(example, helpers)
        yield record.done(ended)

    return events()


def _seed(options: CoverOptions) -> int:
    return int.from_bytes(os.urandom(3)) if options.seed is None else options.seed


def _threshold(puzzle: Puzzle, options: CoverOptions) -> int:
    """The fewest letters of a set that is reported."""
    if options.method == "random" and puzzle.size and not options.min_letters:
        # For five five-letter words this is 21, which random sets reach a few times in a million.
        return puzzle.ceiling - puzzle.ceiling // 6
    return options.min_letters or 1


def _any_set(
    game: Game, puzzle: Puzzle, options: CoverOptions, record: Record
) -> Generator[Progress | None, None, Words | None]:
    """Places in the pool of some set that meets the constraints; None if stopped first.

    It refuses constraints that no set meets. A search that needs no such check gets no words.
    """
    is_quality = options.method == "quality"
    if not puzzle.size or not (puzzle.required or is_quality):
        return ()
    letters = record.min_letters if is_quality else 1
    grower = Grower(puzzle, exhaustive=True)
    for sets in Walk(grower, max(letters, puzzle.required.bit_count())).whole_sets(grower.root()):
        if sets is not None and len(sets.covered):
            families = sets.families[0].tolist()
            return tuple(
                puzzle.members(family)[families[:place].count(family)]
                for place, family in enumerate(families)
            )
        if record.ending():
            return None
        yield record.progress()
    raise _unmet(game, puzzle, options, letters)


def _unmet(game: Game, puzzle: Puzzle, options: CoverOptions, letters: int) -> InputError:
    wishes = []
    if required := letters_in(game, options.require):
        wishes.append(
            trc(
                "a condition on words, in a list",
                "holding {letters}",
                letters=named(game, required),
            )
        )
    if letters > 1:
        wishes.append(trn("at least {count} letter", "at least {count} letters", letters))
    if options.include:
        words = game.capital(", ".join(puzzle.included))
        wishes.append(trc("a condition on words, in a list", "including {words}", words=words))
    if options.avoid:
        avoided = named(game, letters_in(game, options.avoid))
        wishes.append(trc("a condition on words, in a list", "avoiding {letters}", letters=avoided))
    if puzzle.pool.offensive:
        wishes.append(tr("without offensive words"))
    return InputError(
        tr(
            "No set of {size} from this pool meets these conditions: {conditions}.",
            size=options.size,
            conditions="; ".join(wishes),
        )
    )


class MonteCarlo:
    """Only the goal `guesses` needs `play_out`."""

    def __init__(
        self,
        game: Game,
        puzzle: Puzzle,
        options: CoverOptions,
        record: Record,
        play_out: PlayOut,
    ) -> None:
        self._game, self._puzzle, self._options = game, puzzle, options
        self._record, self._play_out = record, play_out
        self._best_sets = BestSets(options.limit, puzzle.size)

    def events(
        self, example: Words, helpers: Helpers | None
    ) -> Generator[Found | Progress | None, None, Ending]:
        """The sets, and at the end why it ended. `example` is a set that meets the constraints."""
        for found in self._sets(example, helpers):
            self._record.capped = self._best_sets.capped
            if found:
                yield found
            elif self._best_sets.is_full:
                return "limit"
            elif self._puzzle.size == 0 and self._record.sets:
                break
            elif ending := self._record.ending():
                return ending
            else:
                yield self._record.progress()
        return "finished"

    def _sets(self, example: Words, helpers: Helpers | None) -> Stream[Found]:
        """A pause is a point where the run may end."""
        puzzle, options, record = self._puzzle, self._options, self._record
        least, limit, seed = record.min_letters, options.limit, record.seed or 0
        if options.method != "quality":
            method = Uniform if options.method == "random" else Guided
            return self._chunks(method(puzzle, min_letters=least, limit=limit, seed=seed), helpers)
        climber = Climber(
            puzzle,
            min_letters=least,
            limit=limit,
            seed=seed,
            judge=Judge(self._game),
            goal=options.goal,
            green_worth=options.green_worth,
            first_set=example,
        )
        if options.goal != "guesses":
            return self._chunks(climber, helpers)
        known = [] if options.live else known_sets(self._game, puzzle, least)
        search = FewestGuesses(climber, self._play_out, record, self._best_sets)
        return search.events(known, helpers)

    def _chunks(self, sampler: Sampler, helpers: Helpers | None) -> Stream[Found]:
        of_families = not isinstance(sampler, Climber)
        describer = Describer(self._puzzle, self._record, of_families=of_families)
        for batch in share(sampler, count(), helpers):
            if batch is not None:
                self._record.add(batch)
                self._record.has_scored |= batch.trials > 0
                for start in range(0, max(len(batch.sets), 1), _SETS_A_CHECK):
                    if start and self._record.is_spent() in ("time", "stopped"):
                        break
                    part = batch.select(slice(start, start + _SETS_A_CHECK))
                    yield from describer.events(self._best_sets.admit(part))
            yield None
