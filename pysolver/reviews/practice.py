"""A game against hidden words, and a coach who is not told them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pysolver.advice.counts import still_possible
from pysolver.errors import InputError, blaming
from pysolver.reviews.comments import Grade
from pysolver.reviews.faults import Habit
from pysolver.reviews.turns import Step, Turn, estimated_turn, searched_turn
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.streams import Event, Stream
from pysolver.translation import to_translate, tr, translated
from pysolver.variants.wordle import Target
from pysolver.wording import sentences
from pysolver.words.game import Game

_FAULTS: dict[Habit, str] = {
    "none": to_translate("The game should have refused this word."),
    "opener": to_translate("An opener with commoner letters would tell you more."),
    "stalling": to_translate("It was time to go for the win, with a word that fits."),
    "long_shot": to_translate("A more usual word fitted too."),
    "trap": to_translate("You are in a trap. One word could test several of its letters at once."),
    "clue": to_translate("It overlooks what an earlier row showed."),
    "gambling": to_translate("Too many words fitted to go for the win."),
    "letters": to_translate("Other letters were more worth testing."),
    "place": to_translate("You could have tried a yellow letter somewhere new."),
    "blunt": to_translate("Another word would have narrowed it down more."),
    "stuck": to_translate("One likely word fits. Try each letter in each gap."),
}
_PRAISE: dict[Grade, str] = {
    "brilliant": to_translate("Brilliant!"),
    "best": to_translate("Excellent."),
    "good": to_translate("A good guess."),
}


@dataclass
class Practised(Event):
    """The rows that some guesses got. `first` is the first letter, if the game gives it."""

    event = "practised"
    hidden: list[str]
    first: str
    rows: list[Row]
    over: bool


@dataclass
class Coached(Event):
    """The figures of the last guess. They name no word, since the best may be the answer."""

    event = "coached"
    skill: int
    luck: int
    grade: Grade
    sentence: str
    final: bool


def draw_hidden(game: Game, count: int, seed: int) -> list[Target]:
    """The hidden words of some games, drawn by weight. None is offensive, unless all are."""
    weights = np.where(game.offensive, 0, game.weights)
    polite = replace(game, weights=weights) if np.count_nonzero(weights) >= game.boards else game
    return polite.variant.draw_targets(count, seed)


def play_guesses(game: Game, hidden: Target, guesses: Sequence[str]) -> Practised:
    """Answer some guesses, refusing one as the real game would."""
    variant, wordlist = game.variant, game.wordlist
    with blaming("hidden"):
        if not variant.can_hide(hidden):
            raise InputError(tr("The hidden word does not fit this game."))
    hidden = tuple(map(wordlist.spell, hidden))
    first = variant.given_letter(hidden)
    position = Position.start(game).starting_with(first)
    with blaming("guesses"):
        for guess in guesses:
            if _is_over(position):
                raise InputError(tr("The game is over."))
            if wordlist.spell(guess) not in hidden and (refusal := position.refusal(guess)):
                raise InputError(refusal)
            position = position.after(variant.reply(position, guess, hidden))
    return Practised(list(hidden), first, list(position.rows), _is_over(position))


def _is_over(position: Position) -> bool:
    return not position.boards or (position.game.max_guesses is not None and not position.turns)


def coach(views: Sequence[Step]) -> Stream[Coached]:
    """Rate a guess as its review will: at once by estimate, and then searched."""
    yield _coached((yield from estimated_turn(views[0])), final=False)
    yield _coached((yield from searched_turn(views)), final=True)


def _coached(turn: Turn, final: bool) -> Coached:
    remark = translated(_PRAISE.get(turn.grade) or _FAULTS[turn.habit])
    left = "" if turn.won else still_possible(turn.likely, turn.remaining)
    return Coached(turn.skill, turn.luck, turn.grade, sentences(remark, left), final)
