"""A whole game in a headline and a sentence. They name no word, so they can be shared."""

from pysolver.rules.position import Position

_NUMBERS = ["None", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]
# Each phrase is for a score of at least its number.
_SKILL = {
    100: "and flawless",
    85: "and well played",
    70: "and solidly played",
    0: "with room to improve",
}
_LUCK = {
    70: "with a lot of luck",
    57: "with some luck",
    44: "with average luck",
    31: "with little luck",
    0: "with bad luck",
}


def _spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _phrase(phrases: dict[int, str], score: int) -> str:
    return next(phrase for least, phrase in phrases.items() if score >= least)


def verdict(end: Position, skill: int, has_foul: bool) -> str:
    """Such as "Three, and well played". A game with a foul gets no praise."""
    guesses, limit = len(end.rows), end.game.max_guesses
    played = _phrase(_SKILL, 0 if has_foul else skill)
    if limit and (guesses > limit or (guesses == limit and end.boards)):
        return f"Lost, {played.replace('and', 'but', 1)}"
    return f"{_spelled(guesses)}{' so far' if end.boards else ''}, {played}"


def summary(end: Position, solver: int, luck: int) -> str:
    """Such as "One fewer than the solver, with some luck." `solver` is 0 if it has not played."""
    more = len(end.rows) - solver
    if not solver:
        against = "Played"
    elif end.boards:
        against = f"The solver takes {_spelled(solver).lower()}. You played"
    elif more:
        against = f"{_spelled(abs(more))} {'more' if more > 0 else 'fewer'} than the solver,"
    else:
        against = "As quick as the solver,"
    if end.game.absurd:
        return f"{against} in a game with no luck."
    return f"{against} {_phrase(_LUCK, luck)}."
