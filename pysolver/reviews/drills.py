"""Practice games that start part-way, at a position where one habit matters."""

import random
from collections.abc import Callable

from pysolver.advice.likely import LikelyWords
from pysolver.advice.reasons import chance_of
from pysolver.errors import InputError
from pysolver.reviews.faults import Habit
from pysolver.reviews.keen_player import can_simulate
from pysolver.reviews.practice import draw_hidden
from pysolver.rules.feedback import YELLOW
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.strategies import estimating
from pysolver.strategies.book import look_up
from pysolver.streams import Work
from pysolver.translation import tr
from pysolver.variants.wordle import Target
from pysolver.words.game import Game

_GAMES_TRIED = 300
_ROWS_GIVEN = 2  # at most
_GOOD_GUESSES = 4  # the given rows are drawn from so many

Test = Callable[[LikelyWords, float], bool]  # with the best guess's chance of winning


def _yellows(words: LikelyWords) -> int:
    return words.position.rows[-1].marks[0].count(YELLOW)


def _has_favourite(words: LikelyWords) -> bool:
    first, *others = words.game.weights[words.numbers].tolist()
    return bool(others) and first >= 4 * others[0]


_KINDS: dict[Habit, Test] = {
    "stalling": lambda words, chance: len(words) in (2, 3) and chance > 0.3,
    "long_shot": lambda words, _: _has_favourite(words),
    "trap": lambda words, _: bool(words.trap) and len(words) > 3,
    "clue": lambda words, _: len(words.position.rows) > 1 and _yellows(words) > 1,
    "gambling": lambda words, chance: 4 <= len(words) <= 15 and not chance,
    "letters": lambda words, _: len(words) >= 30,
    "place": lambda words, _: len(words) >= 5 and _yellows(words) > 1,
    "blunt": lambda words, _: 6 <= len(words) <= 20,
    "stuck": lambda words, _: len(words) == 1,
}


def find_drill(game: Game, habit: Habit, seed: int) -> Work[tuple[Target, list[str]]]:
    """A hidden word, and good guesses that lead to a position of the habit's kind."""
    if habit not in _KINDS or not can_simulate(game):
        raise InputError(tr("This game has no positions of that kind to practise."), "drill")
    rng, known = random.Random(seed), dict[tuple[str, tuple[Row, ...]], list[str]]()

    def good_guesses(position: Position) -> Work[list[str]]:
        key = position.first, position.rows
        if key not in known:
            ranking = look_up(position) or (
                yield from estimating.rank_by_estimate(position, estimating.GLANCE, _GOOD_GUESSES)
            )
            usable = [r.word for r in ranking[:_GOOD_GUESSES] if not game.offensive[r.word]]
            known[key] = [game.wordlist.words[word] for word in usable]
        return known[key]

    for target in draw_hidden(game, _GAMES_TRIED, seed):
        position = Position.start(game).starting_with(game.variant.given_letter(target))
        guesses = yield from good_guesses(position)
        while guesses and len(position.rows) < _ROWS_GIVEN and not position.runs_out(3):
            position = position.after(game.variant.reply(position, rng.choice(guesses), target))
            if not position.boards or not (guesses := (yield from good_guesses(position))):
                break
            words = LikelyWords(position, position.board)
            is_fair = game.capital(target[0]) in words.names()
            if is_fair and _KINDS[habit](words, chance_of(position, position.board, guesses[0])):
                return target, [row.guess for row in position.rows]
    raise InputError(tr("No position of that kind was found in this game."), "drill")
