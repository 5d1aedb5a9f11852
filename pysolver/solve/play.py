"""Playing whole games with the moves that a strategy suggests."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pysolver.crew import Helpers, share
from pysolver.errors import blaming
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.solve.strategies import final_ranking
from pysolver.solve.strategy import Settings
from pysolver.solve.variants import Target, variant_of
from pysolver.streams import Event, Stream, Work
from pysolver.wording import counted
from pysolver.words.game import Game

Numbered = tuple[int, Target]


@dataclass
class Played(Event):
    """One game. It is `found` unless a target is outside the list, and `won` within the limit."""

    event = "played"
    number: int
    answers: list[str]
    rows: list[Row]
    found: bool
    won: bool

    def __str__(self) -> str:
        return "\n".join(f"{row.guess} {' '.join(row.marks)}" for row in self.rows)


@dataclass
class Tally(Event):
    """Games so far. `total`, `mean` and `histogram` (guesses: games) count those found."""

    event = "tally"
    games: int
    total: int
    mean: float | None
    failed: int
    histogram: dict[str, int]
    seconds: float
    planned: int

    def __str__(self) -> str:
        tallest = max(self.histogram.values(), default=1)
        bars = [
            f"{n:>3} {c:>6,} {'█' * round(40 * c / tallest)}" for n, c in self.histogram.items()
        ]
        mean = "no mean" if self.mean is None else f"mean {self.mean:.4f}"
        summary = (
            f"{counted(self.games, 'game')}, {counted(self.total, 'guess')}, {mean}, "
            f"{self.failed:,} failed"
        )
        return "\n".join([*bars, f"{summary}, in {self.seconds:.1f} s"])


class Player:
    """Plays one game's targets. Its choices depend on the position alone, so it remembers them."""

    def __init__(self, game: Game, settings: Settings, openers: Sequence[str]) -> None:
        self.game, self.variant, self.settings = game, variant_of(game), settings
        self.openers = [game.wordlist.spell(word) for word in openers]
        self._starts: dict[str, Position] = {}
        self._first_moves: dict[str, str] = {}
        with blaming("openers"):
            for opener in openers:
                game.wordlist.tiles(opener)

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"_starts": {}}

    def first_move(self, target: Target) -> Work[tuple[Position, str | None]]:
        """The starting position, which knows only a given first letter, and the guess there."""
        first = self.variant.given_letter(target)
        if first not in self._starts:
            start = Position.start(self.game, familiar_only=self.settings.familiar)
            self._starts[first] = start.starting_with(first)
        if first not in self._first_moves:
            self._first_moves[first] = (yield from self._choose(self._starts[first])) or ""
        return self._starts[first], self._first_moves[first] or None

    def _choose(self, position: Position) -> Work[str | None]:
        """The next guess; None if the game is over or no word fits."""
        wordlist, turn = self.game.wordlist, len(position.rows)
        if not position.boards or not len(position.board.candidates):
            return None
        opening = turn < len(self.openers) and (turn == 0 or len(position.board.candidates) > 1)
        if opening and not position.broken_clue(self.openers[turn]):
            return self.openers[turn]
        return wordlist.words[(yield from final_ranking(position, self.settings))[0].word]

    def __call__(self, targets: list[Numbered]) -> Work[list[Played]]:
        known: dict[tuple[Position, Row], tuple[Position, str | None]] = {}
        games = []
        for number, target in targets:
            position, guess = yield from self.first_move(target)
            while guess:
                step = position, self.variant.reply(position, guess, target)
                if step not in known:
                    after = position.after(step[1])
                    known[step] = after, (yield from self._choose(after))
                position, guess = known[step]
            listed = all(self.game.wordlist.find(word) is not None for word in target)
            found = listed and not position.boards
            won = found and len(position.rows) <= (self.game.max_guesses or np.inf)
            answers = list(target) or [position.rows[-1].guess]
            games.append(Played(number, answers, list(position.rows), found, won))
            yield
        return games


def play_all(
    game_for: Callable[[Target], Game | None],
    targets: Sequence[Target],
    settings: Settings,
    openers: Sequence[str] = (),
    helpers: Helpers | None = None,
) -> Stream[Played | Tally]:
    """Play each target in its game (None: no list has such words). The last event is a Tally."""
    began = time.perf_counter()
    lengths: Counter[int] = Counter()
    games = failed = 0

    def report(played: Iterable[Played]) -> Stream[Played | Tally]:
        nonlocal games, failed
        for game in played:
            games, failed = games + 1, failed + (not game.won)
            lengths[len(game.rows)] += game.found
            yield game
        total, found = sum(n * times for n, times in lengths.items()), lengths.total()
        histogram = {str(n): lengths[n] for n in sorted(+lengths)}
        seconds = round(time.perf_counter() - began, 3)
        yield Tally(
            games, total, total / found if found else None, failed, histogram, seconds, len(targets)
        )

    by_game: defaultdict[Game | None, list[Numbered]] = defaultdict(list)
    for number, target in enumerate(targets):
        game = game_for(target)
        playable = game and variant_of(game).can_hide(target)
        by_game[game if playable else None].append((number, target))
    yield from report(Played(n, list(t), [], False, False) for n, t in by_game.pop(None, []))
    for game, numbered in by_game.items():
        assert game
        fitting = [
            w
            for w in openers
            if len(by_game) == 1 or len(game.wordlist.language.tiles(w)) == game.length
        ]
        player = Player(game, settings, fitting)
        # Games that start alike share their later moves, so they make one task.
        tasks: defaultdict[object, list[Numbered]] = defaultdict(list)
        for number, target in numbered:
            position, guess = yield from player.first_move(target)
            tasks[guess and player.variant.reply(position, guess, target)].append((number, target))
            yield None
        for played in share(player, sorted(tasks.values(), key=len, reverse=True), helpers):
            yield from report(played) if played else (None,)
