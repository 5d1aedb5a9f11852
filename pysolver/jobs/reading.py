"""Reading a player's game from whatever they have: text, or a file of any kind."""

from collections.abc import Callable
from dataclasses import replace

from pysolver.errors import InputError, blaming
from pysolver.importers.files import NotTextError, check_bytes, decode
from pysolver.importers.share_text.reader import read_text
from pysolver.jobs.request import Context
from pysolver.jobs.reviews import ReadRequest, ReviewRequest
from pysolver.limits import MAX_PASTED, check_size
from pysolver.reviews.completing import complete_game
from pysolver.reviews.review import Review, review_game
from pysolver.reviews.squares import Squares, SquaresReview
from pysolver.rules.notation import Row
from pysolver.rules.reading import Reading, Way
from pysolver.streams import Stream, Work
from pysolver.translation import tr
from pysolver.words.days import day_of, from_runs, last_finished_day
from pysolver.words.game import Game


def read_game(request: ReadRequest, context: Context) -> Stream[Reading]:
    """The rows in a request's text or file."""
    game = context.game(request.choice)
    if context.attachments:
        yield (yield from _read_file(context.attachments[0], request, game, context))
    else:
        yield _read_text(request.text, request, game, context)


def review_text(request: ReviewRequest, context: Context) -> Stream[Review | SquaresReview]:
    """The review of the game in a request's text."""
    usual = context.game(request.choice)
    with blaming("text"):
        reading = read_text(
            request.text, usual, _resizer(usual, context), request.answer, request.which
        )
        words = [row.guess for row in reading.rows if row.guess]
        date = request.choice.date or reading.date
        game = context.game(replace(request.choice, mode=reading.mode, date=date), words)
        answer = request.answer or reading.answer
        if len(words) == len(reading.rows):
            yield from review_game(
                game, reading, answer, request.familiar, context.helpers, request.given
            )
        else:
            game = _resizer(game, context)(max(len("".join(row.marks[:1])) for row in reading.rows))
            squares = Squares(game, answer or _answer_of_squares(game, reading.rows))
            yield (yield from squares.review(reading.rows, reading.mode, reading.notes))


def _answer_of_squares(game: Game, rows: list[Row]) -> str:
    """The winning row's word, or else that of the day, once the day has ended everywhere."""
    date = game.choice.date
    is_past = game.history and date and day_of(date) <= last_finished_day()
    listed = from_runs(game.choice.past).get(day_of(date)) if is_past else None
    if answer := game.variant.answer_won(rows) or listed:
        return answer
    raise InputError(
        tr(
            "Share text holds only colours. Give the answer, or add each row's word after its "
            "squares: ⬛⬛🟨🟨⬛ slate."
        ),
        "answer",
    )


def _resizer(game: Game, context: Context) -> Callable[[int], Game]:
    return lambda length: context.resized(game, length) or game


def _read_file(content: bytes, request: ReadRequest, game: Game, context: Context) -> Work[Reading]:
    # The page's worker loads the package `pictures` only now.
    from pysolver.importers.screenshots import formats, reader

    check_bytes(content)
    if not content.strip():
        raise InputError(tr("The file is empty."))
    try:
        picture = (context.decode_picture or formats.decode_picture)(content)
    except formats.NoPictureError as error:
        obstacle = str(error)
    else:
        return (yield from reader.read_picture(picture, game, _resizer(game, context)))
    try:
        file = decode(content, game.wordlist.language.code, request.encoding)
    except NotTextError as error:
        raise formats.why_unread(error.kind, obstacle) from None
    check_size("text", "text", file.text, MAX_PASTED)
    reading = _read_text(file.text, request, game, context)
    return replace(reading, notes=file.notes_on_text + reading.notes)


def _read_text(text: str, request: ReadRequest, usual: Game, context: Context) -> Reading:
    reading = read_text(text, usual, _resizer(usual, context), request.answer, request.which)
    words = [row.guess for row in reading.rows if not row.marks]
    if len(words) < len(reading.rows) or usual.boards > 1 or not request.colours_words:
        return reading
    game = _resizer(usual, context)(len(usual.wordlist.language.tiles(words[0])))
    _, rows, _, notes = game.variant.attempt(
        lambda game: complete_game(game, reading.rows, request.answer)
    )
    ways = [
        Way(tr("{word} is the answer", word=game.capital(words[-1])), rows, reading.unsure),
        Way(tr("I will give the colours"), reading.rows, reading.unsure),
    ]
    return replace(reading, rows=rows, notes=reading.notes + notes, ways=ways if notes else [])
