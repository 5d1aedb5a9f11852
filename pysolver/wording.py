"""Small things that messages for people share."""

from collections.abc import Sequence


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: 1 game, 2,315 games, 3 guesses."""
    plural = plural or noun + ("es" if noun.endswith("s") else "s")
    return f"{number:,} {noun if number == 1 else plural}"


def percent(chance: float) -> str:
    """A chance that is never rounded to none, or to all: 0.4%, 33%, under 0.1%."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1:
        return "over 99.9%"
    return f"{chance:.1%}" if 0 < chance < 0.1 or 0.99 < chance < 1 else f"{chance:.0%}"


def quoted(texts: Sequence[str], most: int) -> str:
    """The first few of a user's texts, each cut short."""
    shown = ", ".join(f"“{text[:40]}”" for text in texts[:most])
    return f"{shown} and {len(texts) - most:,} more" if len(texts) > most else shown


def either(names: Sequence[str]) -> str:
    """Some choices: “a”, “b” or “c”."""
    *others, last = (f"“{name}”" for name in names)
    return f"{', '.join(others)} or {last}" if others else last


def all_of(names: Sequence[str]) -> str:
    """Some words or letters: A, B and C."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def phrase_for(score: int, phrases: dict[int, str]) -> str:
    """The first of some phrases whose number the score reaches."""
    return next(phrase for least, phrase in phrases.items() if score >= least)
