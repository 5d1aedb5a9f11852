"""How large each input may be. docs/files.md lists these, and the page gets them from here."""

from pysolver.errors import InputError
from pysolver.translation import to_translate, tr, translated, trn

MAX_BYTES = 50_000_000  # in a file
MAX_PIXELS = 40_000_000  # in a picture; an 8K screen has 33 million
MAX_SIDE = 65_535  # of a picture, as in JPEG
MAX_CELLS = 12_000_000  # in a table
MAX_MARKS = 30  # on one letter, as in Unicode's stream-safe format
MAX_WORDS = 2_000_000  # in a word list
MAX_LENGTH = 32  # a pattern takes two bits a tile, in at most 64
MAX_BOARDS = 32
MAX_ROWS = 100  # one more than the highest guess limit; also the words in an opening or a set
MAX_GAMES = 1_000_000  # in a benchmark
MAX_PATTERNS = 500_000_000  # in a table of guesses against answers
MAX_NAMED = 100_000  # words that are struck out, banned or seen; sets to judge
MAX_EXTRA_WORDS = 32  # that are added to a game's list
MAX_DATED_LINES = 20_000  # in a list of past answers with dates
MAX_DIARY = 50_000  # games
MAX_POSTED = 200_000  # results in a chat, with their repeats
MAX_PLAYERS = 200  # in a chat or a table
MAX_NAME = 80  # characters of a player's name; the rest is cut off
MAX_SCREENSHOTS = 500  # that are added to the diary at once
MAX_BACKUP_BYTES = 200_000_000  # in the file that holds all of a player's data
MAX_PASTED = 100_000  # characters
MAX_TYPED = 2_000  # characters in a word, a row or any other short text

_TOO_MANY_WORDS = to_translate("There are too many words together; the limit is {limit}.")


def check_size(field: str, label: str, value: object, most: int | None = None) -> None:
    """Refuse too long a text or list. Without `most`, it has the usual limit."""
    if isinstance(value, str) and len(value) > (limit := most or MAX_TYPED):
        message = trn(
            "“{text}…” has {count} character; the limit is {limit}.",
            "“{text}…” has {count} characters; the limit is {limit}.",
            len(value),
            text=value[:12],
            limit=limit,
        )
        raise InputError(message, field)
    if isinstance(value, tuple):
        if len(value) > (limit := most or MAX_NAMED):
            message = tr(
                "“{option}” has too many entries; the limit is {limit}.",
                option=translated(label),
                limit=limit,
            )
            raise InputError(message, field)
        for item in value:
            if isinstance(item, tuple):
                check_count(len(item), MAX_ROWS, field, _TOO_MANY_WORDS)
            check_size(field, label, item)


def check_count(count: int, most: int, field: str, refusal: str) -> None:
    """Refuse more than `most` items. `refusal` is marked by `to_translate`, and has a {limit}."""
    if count > most:
        raise InputError(translated(refusal, limit=most), field)


def check_rows(count: int) -> None:
    """Refuse more rows than a game can have."""
    check_count(
        count, MAX_ROWS, "rows", to_translate("There are too many rows; the limit is {limit}.")
    )
