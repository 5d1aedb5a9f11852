"""Printing: results on standard output, and all else on standard error."""

import json
import os
import re
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TextIO

from pysolver.advice.suggestions import Advice
from pysolver.cover.messages import CoverOptions, Done, Found, Quality, by_hand_in_words
from pysolver.streams import as_dict
from pysolver.wording import counted

SETS_SHOWN = 20
_CANDIDATES_A_PIECE = 10_000
_FIRST_LINE_SECONDS = 5
_SECONDS_A_LINE = 15
_ENDINGS = {
    "finished": "That is every set.",
    "time": "Its time ran out.",
    "trials": "It made its trials.",
    "limit": "It reached the limit of sets.",
    "stopped": "It was stopped.",
}
# Control codes but for tab and newline, and the marks that reverse the text after them.
_STEERING = re.compile("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f\\u202a-\\u202e\\u2066-\\u2069]")
_to_json = json.JSONEncoder(ensure_ascii=False, default=as_dict).encode


def show(args: Namespace, result: Any, for_people: str | None = None) -> None:
    """Print a result, as JSON if that was asked for."""
    if args.json:
        sys.stdout.writelines(map(harmless, _json_pieces(result)))
        print(flush=True)
    else:
        print(harmless(str(for_people or result)), flush=True)


def _json_pieces(result: Any) -> Iterator[str]:
    """JSON a piece at a time: the candidates of many boards can take more than all memory."""
    if not isinstance(result, Advice):
        yield _to_json(result)
        return
    rest = {k: v for k, v in as_dict(result).items() if k not in ("candidates", "boards")}
    yield _to_json(rest).removesuffix("}")
    for name, step in (("candidates", _CANDIDATES_A_PIECE), ("boards", 1)):
        items = getattr(result, name)
        yield f', "{name}": ['
        for start in range(0, len(items), step):
            yield (", " if start else "") + _to_json(items[start : start + step])[1:-1]
        yield "]"
    yield "}"


def harmless(text: str) -> str:
    """Text with the characters that would steer a terminal written out, as JSON writes them."""
    return _STEERING.sub(lambda char: f"\\u{ord(char[0]):04x}", text)


def tell(notes: Iterable[str]) -> None:
    """Print some notes on standard error."""
    for note in notes:
        warn(f"pysolver: {note}")


def warn(text: str, end: str = "\n") -> None:
    """Print on standard error."""
    _write_error(harmless(text) + end)


def _write_error(text: str) -> None:
    if sys.stderr is None:
        return
    try:
        print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Give up on a stream. Python flushes it once more as it exits, and that must not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def status(text: str) -> None:
    """Rewrite the progress line, on a terminal only."""
    if sys.stderr and sys.stderr.isatty():
        _write_error(f"\r\x1b[K{harmless(text)}")


def progress_lines(insists: bool) -> Callable[[str], None]:
    """Shows progress as `status` does. If it `insists`, a file or pipe gets a line now and then."""
    due = time.monotonic() + _FIRST_LINE_SECONDS

    def report(text: str) -> None:
        nonlocal due
        status(text)
        if insists and sys.stderr and not sys.stderr.isatty() and time.monotonic() > due:
            due = time.monotonic() + _SECONDS_A_LINE
            warn(f"pysolver: {text}")

    return report


def set_line(found: Found, quality: Quality) -> str:
    """One of Cover's sets, for people."""
    is_letter = "/" in found.missing or any("/" in family[0] for family in found.words)
    words = " ".join(("|" if is_letter else "/").join(family) for family in found.words)
    in_short = f"missing: {found.missing.strip() or 'none'}, {by_hand_in_words(quality)}"
    detail = quality_line(quality) if found.quality else in_short
    if found.expected_guesses is not None:
        lost = f", {found.losing:.2%} lost" if found.losing else ""
        detail = f"{found.expected_guesses:.4f} guesses{lost}, {detail}"
    return f"{found.letters:>2}  {words}  ({detail})"


def quality_line(figures: Quality) -> str:
    """A set's quality, for people."""
    return (
        f"{figures.bits:.3f} bits, {counted(figures.groups, 'group')}, "
        f"largest {figures.largest:,}, {figures.pinned:.1%} pinned down, "
        f"{figures.greens:.2f} greens, {figures.yellows:.2f} yellows, "
        f"{by_hand_in_words(figures)}"
    )


def summary(done: Done, options: CoverOptions) -> str:
    """How a search ended, for people."""
    kept = min(done.sets, options.limit or done.sets)
    sentences = [
        _best_found(done, options),
        f"{counted(kept, 'set')} from {counted(done.trials, 'trial')}",
        f"in {done.seconds:.2f} s.",
        _ENDINGS[done.ended],
    ]
    if done.seed is not None:
        sentences.append(f"Seed {done.seed}.")
    elif not done.complete:
        sentences.append("So the search is partial: there may be more sets.")
    if done.offensive:
        sentences.append(f"All this leaves out {counted(done.offensive, 'offensive word')}.")
    if done.capped:
        sentences.append("More sets exist than are kept; see --limit.")
    if kept:
        sentences.append("“By hand” is the whole set, and then any word that fits.")
    if kept > SETS_SHOWN:
        sentences.append(f"These are the best {SETS_SHOWN}; --json gives all.")
    return " ".join(sentences)


def _best_found(done: Done, options: CoverOptions) -> str:
    if options.method == "quality" and done.sets:
        return "These words were all given." if done.complete else "A better set may exist."
    if done.leaders:
        leader = done.leaders[0]
        return (
            f"No set was played out. By estimate, {' '.join(leader.words)} leads with about "
            f"{leader.estimate:.2f} guesses on one board."
        )
    if not done.best:
        missed = done.trials and options.require and options.method == "random"
        return "No trial held the required letters." if missed else "It had found no set yet."
    proof = "proven the most possible" if done.proven else "not proven the most possible"
    best = f"Best: {done.best} letters, {proof}."
    if done.best < done.min_letters:
        return f"{best} None reached the threshold of {done.min_letters}; see --min-letters."
    return best
