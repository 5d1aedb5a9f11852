"""One function a command. Its docstring is its help."""

import json
import signal
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from pysolver import api
from pysolver.cli.games import Games, options_from
from pysolver.cli.processes import helpers_for
from pysolver.cover.messages import CoverOptions, Done, Found, Progress, Quality
from pysolver.cover.quality import Judge
from pysolver.cover.run import CoverRun
from pysolver.errors import InputError
from pysolver.rules.contradictions import play_rows
from pysolver.rules.notation import parse_paste, parse_row
from pysolver.rules.position import Position
from pysolver.solve.advice import advise
from pysolver.solve.clusters import opener_list
from pysolver.solve.play import Played, draw_targets, play_all
from pysolver.solve.review import review_game
from pysolver.solve.strategy import Settings
from pysolver.streams import Event, events, finish, last, plain
from pysolver.wording import counted
from pysolver.words.game import GameChoice
from pysolver.words.loading import language_of

_SETS_SHOWN = 20


def show(args: Namespace, result: Any, for_people: str | None = None) -> None:
    """Print a result, as JSON if that was asked for."""
    data = result.to_json() if isinstance(result, Event) else plain(result)
    text = json.dumps(data, ensure_ascii=False) if args.json else for_people or str(result)
    print(text, flush=True)


def _status(text: str) -> None:
    """Rewrite the progress line, on a terminal only."""
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def words(args: Namespace) -> None:
    """List a game's words."""
    listed = Games(args).fitting().words(args.pool)
    show(args, listed, "\n".join(listed))


def score(args: Namespace) -> None:
    """Show the colours of a guess against an answer."""
    code = language_of(options_from(args, GameChoice), own=args.words is not None).code
    show(args, api.score(args.guess, args.answer, language=code, letter_rules=args.letter_rules))


def suggest(args: Namespace) -> None:
    """Give the best next guesses after some rows."""
    rows = [parse_row(row) for row in args.rows]
    game = Games(args).fitting([row.guess for row in rows])
    position = play_rows(Position.start(game, reject=args.reject), rows)
    advice = last(advise(position, options_from(args, Settings), args.top))
    for note in advice.notes if args.json else ():
        print(f"pysolver: {note}", file=sys.stderr)
    show(args, advice)


def bench(args: Namespace) -> None:
    """Play every answer with the suggested moves, and count the guesses."""
    games = Games(args)
    if args.targets:
        targets, game_for = games.read_targets(args.targets), games.for_target
    else:
        game = games.fitting(args.opener)
        targets, game_for = draw_targets(game, args.sample, args.seed), lambda target: game
    _write_log(args.log, [])  # fail now, not after the games
    lines = [""] * len(targets)
    with helpers_for(args.jobs) as helpers:
        for event in events(
            play_all(game_for, targets, options_from(args, Settings), args.opener, helpers)
        ):
            if isinstance(event, Played):
                lines[event.number] = ",".join(row.guess for row in event.rows)
            else:
                _status(f"{event.games:,} of {event.planned:,} games")
    _status("")
    _write_log(args.log, lines)
    show(args, event)


def _write_log(path: str | None, lines: list[str]) -> None:
    try:
        if path:
            Path(path).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: It cannot be written: {error.strerror}.") from None


def review(args: Namespace) -> None:
    """Rate each guess of a game for skill and luck."""
    pasted = parse_paste("\n".join(args.rows))
    rows = pasted.rows
    if pasted.hard and args.mode == "normal":
        args.mode = "hard"
    game = Games(args).fitting([row.guess for row in rows if row.guess])
    show(args, last(review_game(game, rows, args.answer)))


def cover(args: Namespace) -> None:
    """Find a few words that together hold the most letters. Ctrl-C stops and keeps the results."""
    interrupts: list[int] = []
    game = Games(args).fitting(args.include)
    run = CoverRun(game, options_from(args, CoverOptions), lambda: bool(interrupts))
    usual = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    shown: list[Found] = []
    try:
        with helpers_for(args.jobs) as helpers:
            for event in events(run.events(helpers)):
                if args.json:
                    show(args, event)
                elif isinstance(event, Found):
                    shown.append(event)
                    if len(shown) > 50 * _SETS_SHOWN:
                        shown = _best(shown)
                elif isinstance(event, Progress):
                    _status(f"{event.fraction:4.0%}  best {event.best}  {event.trials:,} trials")
                else:
                    _status("")
                    print(
                        *map(_set_line, _best(shown)[: args.limit or None]),
                        _summary(event),
                        sep="\n",
                    )
    finally:
        signal.signal(signal.SIGINT, usual)


def _best(sets: list[Found]) -> list[Found]:
    return sorted(sets, key=lambda found: (-found.score, found.words))[:_SETS_SHOWN]


def _set_line(found: Found) -> str:
    words = " ".join("/".join(family) for family in found.words)
    detail = (
        _quality_line(found.quality) if found.quality else f"missing: {found.missing or 'none'}"
    )
    return f"{found.letters:>2}  {words}  ({detail})"


def _quality_line(figures: Quality) -> str:
    return (
        f"{figures.bits:.3f} bits, {counted(figures.groups, 'group')}, largest "
        f"{figures.largest:,}, "
        f"{figures.pinned:.1%} pinned down, {figures.greens:.2f} greens, {figures.yellows:.2f} "
        "yellows"
    )


def _summary(done: Done) -> str:
    proof = "proven the most possible" if done.proven else "not proven the most possible"
    lines = [
        f"Best: {done.best} letters, {proof}."
        if done.best
        else "It ended before any set was found."
    ]
    if done.best and not done.sets:
        lines.append(f"None reached the threshold of {done.min_letters}; see --min-letters.")
    lines.append(
        f"{counted(done.sets, 'set')} from {counted(done.trials, 'trial')} in {done.seconds:.2f} s."
    )
    lines += ["That is every set."] * done.complete + [f"Seed {done.seed}."] * (
        done.seed is not None
    )
    lines += ["More sets exist than --limit keeps."] * done.capped
    lines += [f"These are the best {_SETS_SHOWN}; --json gives all."] * (done.sets > _SETS_SHOWN)
    return " ".join(lines)


def quality(args: Namespace) -> None:
    """Show how well some fixed openers tell the answers apart."""
    figures = Judge(Games(args).fitting(args.openers)).quality(args.openers)
    show(args, figures, _quality_line(figures))


def openers(args: Namespace) -> None:
    """List the openers that the clustered strategy computes."""
    game = Games(args).fitting()
    listed = [
        game.wordlist.words[number]
        for number in finish(opener_list(game, Settings(clusters=args.clusters)))
    ]
    show(args, listed, "\n".join(listed))
