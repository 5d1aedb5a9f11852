"""One function a command: it builds a request, and prints the events. Its docstring is its help."""

import csv
import re
import signal
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import astuple, fields, replace
from pathlib import Path

from pysolver.advice.suggestions import Advice
from pysolver.bench.tally import Played, Tally
from pysolver.cli.output import (
    SETS_SHOWN,
    progress_lines,
    quality_line,
    set_line,
    show,
    status,
    summary,
    tell,
    warn,
)
from pysolver.cli.process_pool import helpers_for
from pysolver.cli.requests import (
    PAST_ANSWERS,
    RULES_OF_PLAY,
    files_from,
    request_from,
    suggest_request,
    tell_unused,
)
from pysolver.cover.messages import Done, Found, Progress, Quality, Report
from pysolver.errors import InputError
from pysolver.friends.chat import Chat
from pysolver.importers.files import naming, read_file
from pysolver.importers.games import Files, read_targets
from pysolver.importers.updating import update_file
from pysolver.jobs.bench import BenchRequest
from pysolver.jobs.cover import NOT_BY_HAND, Card, CardRequest, CoverRequest, Judged, JudgeRequest
from pysolver.jobs.friends import ChatRequest
from pysolver.jobs.games import (
    OpenersRequest,
    Prepared,
    PrepareRequest,
    Scored,
    ScoreRequest,
    Words,
    WordsRequest,
)
from pysolver.jobs.openers import RankRequest, SheetRequest
from pysolver.jobs.request import Context, Request
from pysolver.jobs.reviews import DifficultyRequest, ReadRequest, ReviewRequest
from pysolver.openers.ranking import Opener, Ranking
from pysolver.openers.sheet import Sheet
from pysolver.options import build, declared
from pysolver.reviews.keen_player import Difficulty
from pysolver.rules.reading import OtherGameError, Reading, SeveralGamesError
from pysolver.streams import events
from pysolver.wording import counted
from pysolver.words.game import GameChoice
from pysolver.words.own_list import OwnList

_STAGES = {
    "searching": "Searching the leaders",
    "proving": "Proving the best opener's figure",
    "ruling out": "Ruling out the other openers",
}
_SAY_WHICH = "Choose one with --which N, or read them all with `chat`."
_SHEET_COLUMNS = ("marks", "remaining", "probability", "guess", "expected_guesses", "proven")


def words(args: Namespace) -> None:
    """List a game's words."""
    _show_words(args, request_from(args, WordsRequest), (*RULES_OF_PLAY, *PAST_ANSWERS, "first"))


def _show_words(args: Namespace, request: Request, unused: Iterable[str]) -> None:
    tell_unused(request, unused)
    found = request.result(Words)
    tell(found.notes)
    show(args, found.words, "\n".join(found.words))


def score(args: Namespace) -> None:
    """Show the colours of a guess against an answer."""
    # An own list changes the default letter rules, and nothing else here, so it is not read.
    choice = build(GameChoice, vars(args), own=OwnList() if "words" in args else None)
    request = ScoreRequest(choice, args.guess, args.answer)
    unread = {name: "No file is read." for name in declared(Files) if name != "words"}
    tell(request.notes() + files_from(args).notes_on(unread))
    show(args, request.result(Scored).marks)


def suggest(args: Namespace) -> None:
    """Give the best next guesses after some rows."""
    advice = suggest_request(args).result(Advice)
    tell(advice.notes if args.json else ())
    show(args, advice)


def read(args: Namespace) -> None:
    """Read the rows of a game from screenshots or text files. - is standard input."""
    request, failed = request_from(args, ReadRequest, encoding=files_from(args).encoding), 0
    PrepareRequest(request.choice).result(Prepared)  # a bad game is no fault of a file
    for name in args.files:
        title = f"{name}:\n" if len(args.files) > 1 else ""
        try:
            content = read_file(0 if name == "-" else name)
            reading = request.result(Reading, Context(attachments=[content]))
        except InputError as error:
            failed += 1
            suited = error.suited if isinstance(error, OtherGameError) else None
            message = f"{error} Its --game is {suited.game}." if suited else str(error)
            message += f" {_SAY_WHICH}" * isinstance(error, SeveralGamesError)
            if args.json:
                show(args, {"file": name, "error": message})
            warn(f"pysolver: {name}: {message}")
            continue
        fields = {
            "file": name,
            "rows": [str(row) for row in reading.rows],
            "mode": reading.mode,
            "unsure": reading.unsure,
            "notes": reading.notes,
            **({"date": reading.date} if reading.date else {}),
        }
        show(args, fields, f"{title}{reading}")
    if failed:
        raise InputError(f"{counted(failed, 'file')} of {len(args.files):,} could not be read.")


def bench(args: Namespace) -> None:
    """Play every answer with the suggested moves, and count the guesses."""
    request = request_from(args, BenchRequest)
    if args.targets:
        targets, notes = read_targets(args.targets, request.choice, files_from(args))
        request = replace(request, targets=targets)
        tell(notes)
    _write_log(args.log, None)  # fail now, not after the games
    lines: dict[int, str] = {}
    with helpers_for(args.jobs) as helpers:
        for event in events(request.events(Context(helpers=helpers))):
            if isinstance(event, Played):
                lines[event.number] = ",".join(row.guess for row in event.rows)
            elif isinstance(event, Tally):
                status(f"{event.games:,} of {event.planned:,} games")
    status("")
    tell(event.notes if isinstance(event, Tally) else ())
    _write_log(args.log, "".join(f"{lines[number]}\n" for number in sorted(lines)))
    show(args, event)


def _write_log(name: str | None, text: str | None) -> None:
    """With no text, only check that it can be written, and leave the file as it was."""
    if not name:
        return
    path = Path(name)
    try:
        if text is not None:
            path.write_text(text, encoding="utf-8")
        elif path.exists() or path.is_symlink():
            path.open("a").close()
        else:
            path.touch()
            path.unlink()
    except OSError as error:
        raise InputError(f"{name}: It cannot be written: {error.strerror}.") from None


def review(args: Namespace) -> None:
    """Rate each guess of a game for skill and luck."""
    request = request_from(args, ReviewRequest, text="\n".join(args.rows))
    tell(request.notes() if args.json else ())
    try:
        show(args, request.review(Context()))
    except SeveralGamesError as error:
        raise InputError(f"{error} {_SAY_WHICH}") from None


def chat(args: Namespace) -> None:
    """Read everyone's results from a chat's export or its text. - is standard input."""
    _check_format(args)
    request = request_from(args, ChatRequest, encoding=files_from(args).encoding)
    with naming(args.file):
        content = read_file(0 if args.file == "-" else args.file)
        found = request.result(Chat, Context(attachments=[content]))
    if args.csv:
        tell(found.notes)
        rows = found.to_rows()
        _write_csv([*rows[0]], ([*row.values()] for row in rows))
    else:
        show(args, vars(found), "" if args.json else str(found))


def difficulty(args: Namespace) -> None:
    """Simulate the guesses that a keen human player takes on each of some answers."""
    request = request_from(args, DifficultyRequest, answers=tuple(args.answers))
    tell(request.notes())
    tell_unused(request, PAST_ANSWERS)
    for found in events(request.events(Context())):
        assert isinstance(found, Difficulty)
        show(args, vars(found), str(found))


def cover(args: Namespace) -> None:
    """Find a few words that together hold the most letters. Ctrl-C stops and keeps the results."""
    request = request_from(args, CoverRequest)
    is_for_letters = request.options.method != "quality"
    if is_for_letters and args.json:
        tell_unused(request, (*RULES_OF_PLAY, *PAST_ANSWERS))
    elif is_for_letters or request.options.goal not in ("guesses", "safe"):
        tell_unused(request, NOT_BY_HAND)
    interrupts: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    shown: list[Found] = []
    told: set[str] = set()
    try:
        with helpers_for(args.jobs) as helpers:
            context = Context(helpers=helpers, stop=lambda: bool(interrupts))
            for event in events(request.events(context)):
                for note in event.notes if isinstance(event, Report) else ():
                    if note not in told:
                        told.add(note)
                        status("")
                        warn(f"pysolver: {note}")
                if args.json:
                    show(args, event)
                elif isinstance(event, Found):
                    shown.append(event)
                    if len(shown) > 50 * SETS_SHOWN:
                        shown = _best(shown)
                elif isinstance(event, Progress):
                    status(f"{event.fraction:4.0%}  best {event.best}  {event.trials:,} trials")
                elif isinstance(event, Done):
                    status("")
                    sets = _best(shown)[: request.options.limit or None]
                    lines = [set_line(found, _quality_of(found, request)) for found in sets]
                    show(args, "\n".join([*lines, summary(event, request.options)]))
    finally:
        signal.signal(signal.SIGINT, usual)


def _quality_of(found: Found, search: CoverRequest) -> Quality:
    """A search for letters judges no set, since it may find millions."""
    judging = JudgeRequest(search.choice, (tuple(family[0] for family in found.words),))
    return found.quality or judging.result(Judged).quality


def _best(sets: list[Found]) -> list[Found]:
    return sorted(sets, key=lambda found: (-found.score, found.words))[:SETS_SHOWN]


def quality(args: Namespace) -> None:
    """Show how well some fixed openers tell the answers apart."""
    request = request_from(args, JudgeRequest, sets=(tuple(args.openers),))
    tell(request.notes())
    figures = request.result(Judged).quality
    lost = f"\nIt loses most on: {' '.join(figures.loses_on)}" if figures.loses_on else ""
    show(args, figures, quality_line(figures) + lost)


def card(args: Namespace) -> None:
    """List the groups of answers that can be lost by hand after some openers, and what to play."""
    request = request_from(args, CardRequest, openers=tuple(args.openers))
    tell(request.notes())
    show(args, request.result(Card))


def openers(args: Namespace) -> None:
    """List the openers that the clustered strategy computes."""
    _show_words(args, request_from(args, OpenersRequest), (*RULES_OF_PLAY, "first"))


def rank(args: Namespace) -> None:
    """Rank every starting word by the guesses that it takes to win."""
    _check_format(args)
    request = request_from(args, RankRequest)
    report = progress_lines(insists=request.prove)
    with helpers_for(args.jobs) as helpers:
        for ranking in events(request.events(Context(helpers=helpers))):
            assert isinstance(ranking, Ranking)
            if ranking.stage in _STAGES:
                left = "" if ranking.seconds_left is None else _time_left(ranking.seconds_left)
                report(f"{_STAGES[ranking.stage]}: {ranking.fraction:.1%}{left}")
    assert isinstance(ranking, Ranking)
    _end(args, ranking.notes)
    if args.csv:
        _write_csv([field.name for field in fields(Opener)], map(astuple, ranking.openers))
    else:
        proof = {"best_of_all": ranking.best_of_all} if request.prove else {}
        as_json = {"count": ranking.count, "openers": ranking.openers, "notes": ranking.notes}
        show(args, as_json | proof, "" if args.json else str(ranking))


def sheet(args: Namespace) -> None:
    """List each reply to a starting word, with the best second guess."""
    _check_format(args)
    request = request_from(args, SheetRequest, opener=args.opener)
    report = progress_lines(insists=request.prove)
    done = "Proven" if request.prove else "Searched"
    with helpers_for(args.jobs) as helpers:
        for made in events(request.events(Context(helpers=helpers))):
            assert isinstance(made, Sheet)
            report(f"{done}: {made.fraction:.0%} of the answers")
    assert isinstance(made, Sheet)
    _end(args, made.notes)
    if args.csv:
        rows = ([getattr(reply, name) for name in _SHEET_COLUMNS] for reply in made.replies)
        _write_csv(_SHEET_COLUMNS, rows)
    else:
        show(args, made)


def _check_format(args: Namespace) -> None:
    if args.csv and args.json:
        raise InputError("Choose --json or --csv, not both.")


def _end(args: Namespace, notes: list[str]) -> None:
    status("")
    tell(notes if args.json or args.csv else ())


def _time_left(seconds: float) -> str:
    units = (("days", 86400), ("hours", 3600), ("minutes", 60))
    unit, size = next((unit for unit in units if seconds >= 2 * unit[1]), ("seconds", 1))
    return f", about {seconds / size:,.0f} {unit} left"


def _write_csv(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(heading)
    writer.writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula, or read as a number, gets a leading quote."""
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}" if isinstance(value, str) and re.match(r"[\s=+\-@\d]", value) else value


def update_past(args: Namespace) -> None:
    """Add the missing finished days to a file of Wordle's past answers."""
    update = update_file(Path(args.file), args.source, status)
    status("")
    tell(update.problems)
    show(args, update)
    if update.problems:
        raise InputError(f"{args.file} is not up to date. All that it had is kept.")
