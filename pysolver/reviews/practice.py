"""A game against hidden words, and a coach who is not told them."""

from collections.abc import Sequence
from dataclasses import dataclass

from pysolver.errors import InputError, blaming
from pysolver.reviews.turns import Habit, estimated_turn, searched_turn
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.streams import Event, Stream
from pysolver.variants.wordle import Target
from pysolver.wording import counted
from pysolver.words.game import Game

_GOOD_SKILL = 90
_FAULTS: dict[Habit, str] = {
    "opener": "There are stronger openers.",
    "long_shot": "Another word was far likelier.",
    "gambling": "Testing new letters would have told you more.",
    "stalling": "This could not win, and it was time to go for the answer.",
    "blunt": "Another word would have narrowed it down more.",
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
    sentence: str
    final: bool


def play_guesses(game: Game, hidden: Target, guesses: Sequence[str]) -> Practised:
    """Answer some guesses, refusing one as the real game would."""
    variant, wordlist = game.variant, game.wordlist
    with blaming("hidden"):
        if not variant.can_hide(hidden):
            raise InputError("The hidden word does not fit this game.")
    hidden = tuple(map(wordlist.spell, hidden))
    first = variant.given_letter(hidden)
    position = Position.start(game).starting_with(first)
    with blaming("guesses"):
        for guess in guesses:
            if _is_over(position):
                raise InputError("The game is over.")
            wordlist.tiles(guess)
            if wordlist.spell(guess) not in hidden and (refusal := variant.refusal(guess)):
                raise InputError(refusal)
            if clue := position.broken_clue(guess):
                raise InputError(f"{game.capital(guess)} is not allowed: {clue}.")
            position = position.after(variant.reply(position, guess, hidden))
    return Practised(list(hidden), first, list(position.rows), _is_over(position))


def _is_over(position: Position) -> bool:
    return not position.boards or (position.game.max_guesses is not None and not position.turns)


def coach(before: Position, after: Position) -> Stream[Coached]:
    """Rate a guess as its review will: at once by estimate, and then searched."""
    for judge in (estimated_turn, searched_turn):
        turn = yield from judge(before, after, before.game)
        praise = "No better guess was found." if turn.skill == 100 else "Close to the best."
        remark = praise if turn.skill >= _GOOD_SKILL else _FAULTS[turn.habit]
        left = f" {counted(turn.remaining, 'word')} left." if after.boards else ""
        yield Coached(turn.skill, turn.luck, remark + left, final=judge is searched_turn)
