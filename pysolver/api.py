"""The public functions. docs/python.md shows them in use."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pysolver.cover.messages import CoverOptions, Quality
from pysolver.cover.quality import Judge
from pysolver.cover.run import CoverEvent, CoverRun
from pysolver.errors import InputError
from pysolver.rules.contradictions import play_rows
from pysolver.rules.feedback import marks_for
from pysolver.rules.notation import parse_paste, parse_row
from pysolver.rules.position import Position
from pysolver.solve.advice import Advice, advise
from pysolver.solve.play import Played, Tally, draw_targets, play_all
from pysolver.solve.review import Review, review_game
from pysolver.solve.strategy import Settings
from pysolver.streams import events, last
from pysolver.words.game import Game
from pysolver.words.language import language_for


def score(guess: str, answer: str, *, language: str = "en", letter_rules: str = "") -> str:
    """The colours of a guess: G in the right place, Y elsewhere, - absent.

    >>> score("geese", "those")
    '---GG'
    """
    rules = language_for(language, letter_rules)
    tiles = rules.tiles(guess), rules.tiles(answer)
    if len(tiles[0]) != len(tiles[1]) or not guess:
        raise InputError(
            f"“{guess}” has {len(tiles[0])} letters, but “{answer}” has {len(tiles[1])}."
        )
    return marks_for(*tiles)


def suggest(
    game: Game,
    rows: Iterable[str] = (),
    *,
    top: int = 8,
    reject: Iterable[str] = (),
    **settings: Any,
) -> Advice:
    """The best next guesses after rows such as "crane:--Y-G"."""
    position = play_rows(
        Position.start(game, reject=_listed(reject)), [*map(parse_row, _listed(rows))]
    )
    return last(advise(position, Settings(**settings), top))


def play(game: Game, *answers: str, openers: Sequence[str] = (), **settings: Any) -> Played:
    """One game against a hidden word for each board, with the moves that `suggest` gives."""
    stream = play_all(lambda _: game, [answers], Settings(**settings), _listed(openers))
    return next(event for event in stream if isinstance(event, Played))


def benchmark(
    game: Game,
    *,
    openers: Sequence[str] = (),
    sample: int | None = None,
    seed: int = 0,
    **settings: Any,
) -> Tally:
    """Play every answer, or a seeded sample drawn by weight."""
    targets = draw_targets(game, sample, seed)
    tally = last(play_all(lambda _: game, targets, Settings(**settings), _listed(openers)))
    assert isinstance(tally, Tally)
    return tally


def review(game: Game, rows: Iterable[str], answer: str | None = None) -> Review:
    """Skill and luck for each row. Rows may be bare words if the answer is given."""
    return last(review_game(game, parse_paste("\n".join(_listed(rows))).rows, answer))


def find_sets(game: Game, **options: Any) -> Iterator[CoverEvent]:
    """Search for words that cover many letters. Yields Found and Progress, and last Done."""
    options |= {
        name: tuple(_listed(options[name])) for name in ("include", "ban") if name in options
    }
    return events(CoverRun(game, CoverOptions(**options)).events())


def quality(game: Game, words: Sequence[str]) -> Quality:
    """How well some fixed openers tell the game's answers apart."""
    return Judge(game).quality(_listed(words))


def _listed(texts: Iterable[str]) -> list[str]:
    """A lone string is one item, not its letters."""
    return [texts] if isinstance(texts, str) else list(texts)
