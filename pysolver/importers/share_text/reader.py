"""From pasted text to the rows of a game."""

import re
from collections.abc import Callable
from dataclasses import replace

from pysolver.errors import InputError
from pysolver.importers.files import tidy
from pysolver.importers.share_text.guesses import Matched, find_answer, find_words, fit, match_words
from pysolver.importers.share_text.headings import ANY_HEADING, NUMBER, puzzle_in
from pysolver.importers.share_text.several import one_game
from pysolver.importers.share_text.squares import (
    count_boards,
    find_squares,
    rows_of,
    to_marks,
    without_cheer,
)
from pysolver.importers.share_text.typed import as_squares, typed_rows
from pysolver.limits import check_rows
from pysolver.loading import entry_of
from pysolver.rules.feedback import is_win
from pysolver.rules.notation import (
    SQUARES,
    SWAPPED,
    USUAL,
    Row,
    palette_of,
    spread_rows,
    tidy_squares,
)
from pysolver.rules.reading import Reading, Way, other_game
from pysolver.translation import tr, trn
from pysolver.wording import quoted
from pysolver.words.days import date_of, newest_day
from pysolver.words.game import Game

_IN_BOLD = re.compile(r"^(\*\*?)([^\W\d].{0,60})\1$", re.MULTILINE)
_TIMES = re.compile(r"^[^\w\n]{0,5}Wordle \d", re.MULTILINE)
_PUZZLE = re.compile(rf"(?<![^\W_])wordle {NUMBER}(?=\s|$)", re.IGNORECASE)
_SCORES = re.compile("\\d\u20e3|[🔟🕐-🕛]")  # as Octordle gives them, one for each board
_SYMBOLS = re.compile(r"^(?:[^\w\s\x00-\u2189] ?){3,}", re.MULTILINE)


def read_text(
    text: str,
    usual: Game,
    at_length: Callable[[int], Game],
    answer: str | None = None,
    which: int | None = None,
) -> Reading:
    """The rows in a text. `at_length` gives the chosen game for other word lengths, if it can.

    `which` chooses among several games.
    """
    lines = one_game(_IN_BOLD.sub(r"\2", tidy_squares(tidy(text))).split("\n"), usual, which)
    text = "\n".join(lines)
    header = ANY_HEADING.search(text)
    if find_squares(lines, usual.length):
        lines = [ANY_HEADING.sub(" ", line) for line in lines]
        reading = _shared(lines, usual, at_length, answer, is_times=bool(_TIMES.search(text)))
    else:
        try:
            reading = _typed([*map(_without_header, lines)], usual, at_length)
        except InputError as error:
            raise _without_colours(text) or error from None
    if header and usual.boards == 1:
        if usual.mode == "normal" and (header["before"] or header["after"]):
            reading.mode = "hard"
        if header["score"].isdigit() and int(header["score"]) != len(reading.rows):
            reading.notes.append(
                trn(
                    "The score is {score}, but the text has {count} row.",
                    "The score is {score}, but the text has {count} rows.",
                    len(reading.rows),
                    score=header["score"],
                )
            )
    if entry_of(usual.choice).history:
        _add_date(reading, text)
    return reading


def _add_date(reading: Reading, text: str) -> None:
    """A Wordle's number gives its date."""
    if found := _PUZZLE.search(text):
        day = puzzle_in(found)
        if day <= newest_day():
            reading.date = date_of(day)
        else:
            reading.notes.append(
                tr("Wordle {number} is still to come, so its number is ignored.", number=day)
            )


def _without_header(line: str) -> str:
    """Nothing is left of a line with a score, unless the rest is a typed row."""
    rest = ANY_HEADING.sub("", line)
    return rest if rest == line or re.search(r"\w[: ]+[-GY]{3,}(?!\w)", rest) else ""


def _without_colours(text: str) -> InputError | None:
    """The refusal of share text whose colours are left out, or drawn as something else."""
    if _SCORES.search(text):
        return InputError(tr("This text has a score for each board, but no colours to read."))
    if symbols := dict.fromkeys("".join(_SYMBOLS.findall(text)).replace(" ", "")):
        return InputError(
            tr(
                "These symbols are not known as colours: {symbols}. "
                "Write G for the right place, Y for elsewhere, and - for absent.",
                symbols=" ".join([*symbols][:6]),
            )
        )
    return None


def _typed(lines: list[str], usual: Game, at_length: Callable[[int], Game]) -> Reading:
    rows, remarks = typed_rows(lines, usual)
    if not rows:
        raise InputError(tr("There are no rows in this text. Write rows like crane:--Y-G."))
    check_rows(len(rows))
    game = at_length(len(usual.wordlist.language.tiles(rows[0].guess)) or usual.length)
    rows = spread_rows(rows, game.boards)
    for number, row in enumerate(rows, 1):
        if row.guess:
            game.wordlist.tiles(row.guess)
        if wrong := [marks for marks in row.marks if len(marks) not in (0, game.length)]:
            raise InputError(
                trn(
                    "Row {row} has {count} colour, but needs {length}.",
                    "Row {row} has {count} colours, but needs {length}.",
                    len(wrong[0]),
                    row=number,
                    length=game.length,
                )
            )
    unsure = [n for n, r in enumerate(rows) if not r.marks and game.wordlist.find(r.guess) is None]
    notes = [tr("Passed over: {texts}.", texts=quoted(remarks, 3))] if remarks else []
    return Reading(_spelled(rows, game), game.mode, unsure, notes)


def _spelled(rows: list[Row], game: Game) -> list[Row]:
    return [replace(row, guess=row.guess and game.wordlist.spell(row.guess)) for row in rows]


def _shared(
    lines: list[str],
    usual: Game,
    at_length: Callable[[int], Game],
    answer: str | None,
    is_times: bool,
) -> Reading:
    length = len(find_squares(lines, usual.length)[0].runs[0])
    lines = [line if SQUARES.search(line) else as_squares(line, length) for line in lines]
    found = find_squares(lines, length)
    runs = [run for line in found for run in line.runs]
    game, palette = at_length(length), palette_of(runs)
    check_rows(max(len(found), len(runs) // game.boards))
    found = without_cheer(found, palette) if game.boards == 1 else found
    boards = count_boards(found, palette, game.boards)
    if (length, boards) != (game.length, game.boards):
        code = "sums" if "🟪" in "".join(runs) else game.wordlist.language.code
        raise other_game("text", game, length, boards, lambda other: other == code)
    if answer and len(game.wordlist.language.tiles(answer)) != length:
        answer = None  # Review says what is wrong with it
    is_won = any(is_win(to_marks(run, palette)) for run in runs)
    said = None if answer or is_won or boards > 1 else find_answer("\n".join(lines), game)
    words = [w for w in find_words(lines, game) if game.wordlist.spell(w.text) != said]

    def matched_by(palette: dict[str, str]) -> Matched:
        return match_words(rows_of(found, palette, boards), words, game, answer or said)

    ways = [matched_by(palette)]
    if palette is USUAL and "🟦" in "".join(runs):
        ways = _likeliest([*ways, matched_by(SWAPPED)], game, answer or said)
    matched = ways[0]
    if boards == 1 and _goes_on_after_win(matched.rows):
        raise InputError(tr("The text has rows after a win. Paste one game at a time."))
    rows = _spelled(matched.rows, game)
    reading = Reading(rows, game.mode, sorted(matched.unsure), matched.notes, answer=said)
    if said:
        reading.notes.append(tr("{word} is taken as the answer.", word=game.capital(said)))
    if len(ways) > 1 and not is_times:
        _ask_about_blue(reading, ways, game)
    elif not fit(rows, game, None):
        _ask_about_words(reading, game)
    return reading


def _goes_on_after_win(rows: list[Row]) -> bool:
    return any(is_win(row.marks[0]) for row in rows[:-1])


def _likeliest(ways: list[Matched], game: Game, answer: str | None) -> list[Matched]:
    """Those that make a possible game; of them, those with a win; and of them, the fullest."""

    def merit(way: Matched) -> tuple[bool, bool, int]:
        ends_well = game.boards > 1 or not _goes_on_after_win(way.rows)
        has_win = any(is_win(marks) for row in way.rows for marks in row.marks)
        words = sum(bool(row.guess) for row in way.rows)
        return ends_well and fit(way.rows, game, answer), has_win, words

    return [way for way in ways if merit(way) == max(map(merit, ways))]


def _ask_about_blue(reading: Reading, ways: list[Matched], game: Game) -> None:
    labels = (tr("Blue means elsewhere in the word"), tr("Blue means the right place"))
    reading.ways = [
        Way(label, _spelled(way.rows, game), sorted(way.unsure))
        for label, way in zip(labels, ways, strict=True)
    ]
    differing = {n for n, row in enumerate(ways[0].rows) if row != ways[1].rows[n]}
    reading.unsure = sorted({*reading.unsure, *differing})
    reading.notes.append(
        tr(
            "Blue is taken to mean elsewhere in the word, but in some games it means the right "
            "place."
        )
    )


def _ask_about_words(reading: Reading, game: Game) -> None:
    """Words that contradict their colours are remarks, unless a single slip would explain it."""
    rows = reading.rows
    words = ", ".join(game.capital(row.guess) for row in rows if row.guess)
    reading.ways = [
        Way(tr("Keep the words"), rows, reading.unsure),
        Way(tr("Use the squares alone"), [replace(row, guess="") for row in rows], []),
    ]
    all_listed = all(game.wordlist.find(row.guess) is not None for row in rows)
    others = (rows[:number] + rows[number + 1 :] for number in range(len(rows) - 1))
    if not (all_listed and len(rows) > 2 and any(fit(rest, game, None) for rest in others)):
        reading.ways.reverse()
        reading.rows, reading.unsure = reading.ways[0].rows, []
        reading.notes = [tr("Left out, as they would not get these colours: {words}.", words=words)]
