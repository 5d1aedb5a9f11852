"""The Monte Carlo methods, as the lead runs them: chunk after chunk, until the run must end."""

from collections.abc import Generator
from itertools import count

from pysolver.cover.climbing import Climber, Words
from pysolver.cover.describe import Describer
from pysolver.cover.guesses import FewestGuesses, PlayOut
from pysolver.cover.guided import Guided
from pysolver.cover.keeper import Keeper
from pysolver.cover.known import known_sets
from pysolver.cover.messages import CoverOptions, Ending, Found, Progress
from pysolver.cover.puzzle import Puzzle
from pysolver.cover.quality import Judge
from pysolver.cover.record import Record
from pysolver.cover.sampling import Sampler, Uniform
from pysolver.crew import Helpers, share
from pysolver.streams import Stream
from pysolver.words.game import Game

# The clock is not looked at within this many sets of a chunk. That is all that the page keeps, so
# its runs end between chunks, and a seed and a count of trials give the same sets again.
_SETS_A_CHECK = 10_000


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
        self._keeper = Keeper(options.limit, puzzle.size)

    def events(
        self, example: Words, helpers: Helpers | None
    ) -> Generator[Found | Progress | None, None, Ending]:
        """The sets, and at the end why it ended. `example` is a set that meets the constraints."""
        for found in self._sets(example, helpers):
            self._record.capped = self._keeper.capped
            if found:
                yield found
            elif self._keeper.is_full:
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
        search = FewestGuesses(climber, self._play_out, record, self._keeper)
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
                    yield from describer.events(self._keeper.admit(part))
            yield None
