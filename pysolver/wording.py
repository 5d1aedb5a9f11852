"""Small things that messages for people share."""


def counted(number: int, noun: str) -> str:
    """A number with its noun: 1 game, 2,315 games, 3 guesses."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"
