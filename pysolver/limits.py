"""How large each input may be. docs/games.md lists these, and the page gets them from here."""

from dataclasses import fields, is_dataclass

from pysolver.errors import InputError

MAX_BYTES = 50_000_000  # in a file
MAX_PIXELS = 40_000_000  # in a picture; an 8K screen has 33 million
MAX_WORDS = 2_000_000  # in a word list
MAX_LENGTH = 32  # a pattern takes two bits a tile, in at most 64
MAX_BOARDS = 32
MAX_ROWS = 100  # one more than the highest guess limit; also the words in an opening or a set
MAX_GAMES = 1_000_000  # in a benchmark
MAX_NAMED = 100_000  # words that are struck out, banned or seen; sets to judge
MAX_DATED_LINES = 20_000  # in a list of past answers with dates
MAX_DIARY = 8_000  # games, which fit in any browser's local storage
MAX_SCREENSHOTS = 500  # that are added to the diary at once
MAX_BACKUP_BYTES = 200_000_000  # in the file that holds all of a player's data
MAX_PASTED = 100_000  # characters
MAX_TYPED = 2_000  # characters in a word, a row or any other short text

_MOST_ITEMS = {
    "rows": MAX_ROWS,
    "openers": MAX_ROWS,
    "include": MAX_ROWS,
    "guesses": MAX_ROWS,
    "hidden": MAX_BOARDS,
    "targets": MAX_GAMES,
}
_ITEM_NAMES = {
    "reject": "struck-out words",
    "seen": "past answers",
    "include": "words to include",
    "ban": "words to ban",
    "not_at": "letters with their places",
}


def check_sizes(value: object, field: str = "") -> None:
    """Refuse a request, or a part of one, that holds too long a text or list anywhere."""
    if isinstance(value, str):
        most = MAX_PASTED if field in ("text", "past") else MAX_TYPED
        if len(value) > most:
            raise InputError(
                f"“{value[:12]}…” has {len(value):,} characters; the limit is {most:,}.", field
            )
    elif isinstance(value, tuple):
        check_count(len(value), _MOST_ITEMS.get(field, MAX_NAMED), field)
        for item in value:
            if isinstance(item, tuple) and len(item) > MAX_ROWS:
                raise InputError(f"Too many words stand together; the limit is {MAX_ROWS}.", field)
            check_sizes(item, field)
    elif is_dataclass(value):
        for part in fields(value):
            check_sizes(getattr(value, part.name), part.name)


def check_count(count: int, most: int, field: str) -> None:
    """Refuse a list of more than `most` items."""
    if count > most:
        what = _ITEM_NAMES.get(field, field)
        raise InputError(f"There are too many {what}; the limit is {most:,}.", field)
