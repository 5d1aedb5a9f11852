"""Small things that messages for people share, each in the language in use."""

from collections.abc import Sequence

from pysolver.translation import formats, tr, trc, trn


def counted(number: int, noun: str, plural: str = "") -> str:
    """For text that is only ever English, as the command line's: 1 game, 2,315 games."""
    plural = plural or noun + ("es" if noun.endswith("s") else "s")
    return f"{number:,} {noun if number == 1 else plural}"


def decimal(value: float, decimals: int | None = None) -> str:
    """A number with so many decimals; by default, with those that it needs."""
    if decimals is None:
        decimals = len(f"{value:f}".rstrip("0").partition(".")[2])
    return formats().number(value, decimals)


def percent(chance: float) -> str:
    """A chance that is never rounded to none, or to all: 0.4%, 33%, under 0.1%."""
    if 0 < chance < 0.001:
        return tr("under {percent}", percent=formats().percent(0.001, 1))
    if 0.999 < chance < 1:
        return tr("over {percent}", percent=formats().percent(0.999, 1))
    return formats().percent(float(chance), int(0 < chance < 0.1 or 0.99 < chance < 1))


def ordinal(place: int) -> str:
    """A letter's place in a word, as players count it: 0 is "1st"."""
    number = place + 1
    match formats().ordinal(number):
        case "one":
            return trc("a letter's place, as in “the 1st letter”", "{number}st", number=number)
        case "two":
            return trc("a letter's place, as in “the 2nd letter”", "{number}nd", number=number)
        case "few":
            return trc("a letter's place, as in “the 3rd letter”", "{number}rd", number=number)
    return trc("a letter's place, as in “the 4th letter”", "{number}th", number=number)


def spoken(date: str) -> str:
    """A date such as 2025-09-30, for a sentence."""
    return formats().date(date)


def in_quotes(text: str) -> str:
    """A text in the language's quotation marks."""
    return tr("“{text}”", text=text)


def quoted(texts: Sequence[str], most: int) -> str:
    """The first few of a user's texts, each cut short."""
    shown, more = ", ".join(in_quotes(text[:40]) for text in texts[:most]), len(texts) - most
    if more > 0:
        return trn("{items} and {count} more", "{items} and {count} more", more, items=shown)
    return shown


def either(names: Sequence[str]) -> str:
    """Some choices: “a”, “b” or “c”."""
    return formats().list([*map(in_quotes, names)], "disjunction")


def all_of(names: Sequence[str]) -> str:
    """Some words or letters: A, B and C."""
    return formats().list(names, "conjunction")


def sentences(*parts: str | None) -> str:
    """Whole sentences, one after another. Those that are empty are left out."""
    return " ".join(filter(None, parts))


def phrase_for(score: int, phrases: dict[int, str]) -> str:
    """The first of some phrases whose number the score reaches."""
    return next(phrase for least, phrase in phrases.items() if score >= least)
