"""Playing whole games with the moves that a strategy suggests."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from zlib import crc32

import numpy as np

from pysolver.advice.suggestions import unlisted_warning
from pysolver.arrays import SCATTER
from pysolver.bench.tally import Played, Scorer, Tally
from pysolver.errors import blaming
from pysolver.limits import MAX_GAMES
from pysolver.parallel import WAIT, Helpers, share
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.settings import Settings
from pysolver.strategies.named import measured_move
from pysolver.streams import Stream, Work
from pysolver.translation import to_translate, tr, translated
from pysolver.variants.wordle import Target
from pysolver.words.game import Game

Numbered = tuple[int, Target]
Moves = dict[tuple[Row, ...], str]  # the guess after some rows
Choose = Callable[[Position], Work[str | None]]  # the next guess; None gives up

_FIRST_ROUND = 25  # games
_RUNS_SHORT = to_translate(
    "A sample holds no answer twice, so here the likeliest count for less than their chance. "
    "The margin does not cover that."
)

_TARGETS_A_PAUSE = 500


def measured_word(position: Position) -> Work[str]:
    """The guess of the position's own strategy."""
    return position.game.wordlist.words[(yield from measured_move(position)).word]


class Player:
    """Plays one game's targets. Its choices depend on the position alone, so it remembers them."""

    def __init__(
        self, game: Game, settings: Settings, openers: Sequence[str], choose: Choose = measured_word
    ) -> None:
        self.game, self.variant, self.settings = game, game.variant, settings
        self._next_guess = choose
        # Rounds repeat some work, so that a run can be stopped early. A user's function never is.
        self.first_round = _FIRST_ROUND if choose is measured_word else MAX_GAMES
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
            start = Position.start(self.game, settings=self.settings)
            self._starts[first] = start.starting_with(first)
        if first not in self._first_moves:
            self._first_moves[first] = (yield from self._choose(self._starts[first])) or ""
        return self._starts[first], self._first_moves[first] or None

    def _choose(self, position: Position) -> Work[str | None]:
        """The next guess; None if the game is over or no word fits."""
        turn = len(position.rows)
        if not position.boards or not len(position.board.candidates):
            return None
        opening = turn < len(self.openers) and (turn == 0 or len(position.board.candidates) > 1)
        if opening and not position.broken_clue(self.openers[turn]):
            return self.openers[turn]
        return (yield from self._next_guess(position))

    def __call__(self, task: tuple[list[Numbered], Moves]) -> Work[list[Played]]:
        targets, moves = task
        known: dict[tuple[Position, Row], tuple[Position, str | None]] = {}
        games = []
        for number, target in targets:
            position, guess = yield from self.first_move(target)
            while guess:
                step = position, self.variant.reply(position, guess, target)
                if step not in known:
                    after = position.after(step[1])
                    known[step] = after, moves.get(after.rows) or (yield from self._choose(after))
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
    population: float | None = None,
    choose: Choose = measured_word,
) -> Stream[Played | Tally]:
    """Play each target in its game (None: no list has such words). The last event is a Tally.

    `population` is the number of games that the targets were drawn from, if they were.
    """
    scorer = Scorer(len(targets), population or len(targets))
    by_game: defaultdict[Game | None, list[Numbered]] = defaultdict(list)
    for number, target in enumerate(targets):
        game = game_for(target)
        playable = game and game.variant.can_hide(target)
        by_game[game if playable else None].append((number, target))
    for number, target in by_game.pop(None, []):
        unplayed = Played(number, list(target), [], False, False)
        scorer.add(unplayed)
        yield unplayed
    unused = dict.fromkeys(openers)
    for game, numbered in by_game.items():
        assert game
        tiles, spell = game.wordlist.language.tiles, game.wordlist.spell
        fitting = [w for w in openers if len(by_game) == 1 or len(tiles(w)) == game.length]
        player = Player(game, settings, fitting, choose)
        scorer.notes += filter(None, (unlisted_warning(game, word) for word in fitting))
        is_weighed = population is not None and game.usual.weighted and game.boards == 1
        if is_weighed and population == np.inf and _runs_short(game, len(targets)):
            scorer.notes.append(translated(_RUNS_SHORT))
        yield scorer.tally(fair=False)
        for some in _play_in_rounds(player, numbered, helpers):
            games, is_fair = some or ([], False)
            for played in games:
                answer = game.wordlist.find(played.answers[0]) if is_weighed else None
                scorer.add(played, 0 if answer is None else int(game.weights[answer]))
                for word, row in zip(fitting, played.rows, strict=False):
                    if word in unused and row.guess == spell(word):
                        del unused[word]
                yield played
            yield scorer.tally(is_fair and len(by_game) == 1) if games else None
    for game in filter(None, list(by_game)[:1]):
        scorer.notes += [
            tr(
                "{word} was never played: the rules ruled it out, or it was not needed.",
                word=game.capital(word),
            )
            for word in unused
        ]
    yield scorer.tally(fair=True)


def _runs_short(game: Game, sample: int) -> bool:
    """Whether the likeliest answer is due more than once in a sample."""
    weights = Position.start(game).board.weights
    return sample * int(weights.max()) > int(weights.sum(dtype=np.int64))


def _rounds(player: Player, targets: list[Numbered]) -> Work[list[dict[object, list[Numbered]]]]:
    """The targets in rounds, each a fair sample and as large as all before it; and by first row.

    Games that start alike share their later moves, so in each round they make one task.
    """
    scattered = sorted(targets, key=lambda numbered: (numbered[0] * SCATTER) % 2**32)
    rounds: defaultdict[int, dict[object, list[Numbered]]] = defaultdict(dict)
    for place, (number, target) in enumerate(scattered):
        position, guess = yield from player.first_move(target)
        start = guess and player.variant.reply(position, guess, target)
        alike = rounds[(place // player.first_round).bit_length()]
        alike.setdefault(start, []).append((number, target))
        yield
    return list(rounds.values())


def _play_in_rounds(
    player: Player, targets: list[Numbered], helpers: Helpers | None
) -> Stream[tuple[list[Played], bool]]:
    """Some more games at a time, and whether they end a round."""
    rounds = yield from _rounds(player, targets)
    moves: defaultdict[object, Moves] = defaultdict(dict)  # by first row, for the later rounds
    under_way: deque[tuple[object, bool]] = deque()

    def tasks() -> Iterator[tuple[list[Numbered], Moves]]:
        for alike in rounds:
            starts = sorted(alike, key=lambda start: -len(alike[start]))
            for start in starts:
                under_way.append((start, start is starts[-1]))
                yield alike[start], moves.get(start, {})
            yield WAIT

    for games in share(player, tasks(), helpers):
        if games is None:
            yield None
            continue
        start, is_last = under_way.popleft()
        for game in games if player.game.boards == 1 else ():  # other games hardly ever meet
            for turn, row in enumerate(game.rows):
                moves[start][tuple(game.rows[:turn])] = row.guess
        yield games, is_last


class OpeningPlayer:
    """What fixed openers cost. It plays the games in parts, which different workers can take."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._dealt: tuple[object, list[list[Target]]] = (None, [])

    def __call__(self, openers: Sequence[str], part: int, parts: int) -> Work[tuple[int, int, int]]:
        """One part's totals by weight: of the games, of their guesses, and of those lost."""
        player = Player(self._game, Settings(), openers)
        if self._dealt[0] != (openers[0], parts):
            self._dealt = (openers[0], parts), (yield from self._deal(player, parts))
        games = guesses = lost = 0
        for played in (yield from player((list(enumerate(self._dealt[1][part])), {}))):
            weight = self._weight(played.answers)
            games += weight
            guesses += weight * len(played.rows)
            lost += 0 if played.won else weight
        return games, guesses, lost

    def _deal(self, player: Player, parts: int) -> Work[list[list[Target]]]:
        """Games that start alike share their later moves, so they go to the same part."""
        dealt: list[list[Target]] = [[] for _ in range(parts)]
        for number, target in enumerate(self._game.variant.draw_targets(None, 0)):
            position, guess = yield from player.first_move(target)
            reply = guess and player.variant.reply(position, guess, target)
            dealt[crc32(str(reply).encode()) % parts].append(target)
            if number % _TARGETS_A_PAUSE == 0:
                yield
        return dealt

    def _weight(self, answers: Sequence[str]) -> int:
        """Games on several boards are drawn by weight already."""
        game = self._game
        number = game.wordlist.find(answers[0])
        return 1 if game.boards > 1 or number is None else max(int(game.weights[number]), 1)
