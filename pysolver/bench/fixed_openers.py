"""What fixed openers cost: every game is played as in a benchmark, and counts by its weight."""

from collections.abc import Sequence
from zlib import crc32

from pysolver.bench.play import Player
from pysolver.settings import Settings
from pysolver.streams import Work
from pysolver.variants.wordle import Target
from pysolver.words.game import Game

_TARGETS_A_PAUSE = 500


class OpeningPlayer:
    """Plays a game's targets in parts, which different workers can take."""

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
