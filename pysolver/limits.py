"""How large each input may be. docs/files.md lists these, and the page gets them from here."""

from pysolver.errors import InputError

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
MAX_DATED_LINES = 20_000  # in a list of past answers with dates
MAX_DIARY = 50_000  # games
MAX_POSTED = 200_000  # results in a chat, with their repeats
MAX_PLAYERS = 200  # in a chat or a table
MAX_NAME = 80  # characters of a player's name; the rest is cut off
MAX_SCREENSHOTS = 500  # that are added to the diary at once
MAX_BACKUP_BYTES = 200_000_000  # in the file that holds all of a player's data
MAX_PASTED = 100_000  # characters
MAX_TYPED = 2_000  # characters in a word, a row or any other short text


def check_size(field: str, noun: str, value: object, most: int | None = None) -> None:
    """Refuse too long a text or list. Without `most`, it has the usual limit."""
    if isinstance(value, str) and len(value) > (most := most or MAX_TYPED):
        raise InputError(
            f"“{value[:12]}…” has {len(value):,} characters; the limit is {most:,}.", field
        )
    if isinstance(value, tuple):
        check_count(len(value), most or MAX_NAMED, field, noun)
        for item in value:
            is_list = isinstance(item, tuple)
            check_size(field, "words together", item, MAX_ROWS if is_list else MAX_TYPED)


def check_count(count: int, most: int, field: str, noun: str = "") -> None:
    """Refuse a list of more than `most` items."""
    if count > most:
        raise InputError(f"There are too many {noun or field}; the limit is {most:,}.", field)
