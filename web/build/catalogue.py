"""What the page must know of games and their rules before Python is up, worked out by Python."""

import json
from dataclasses import asdict, replace
from typing import Any, get_args

from pysolver import limits, load_game, suggest
from pysolver.jobs.decode import json_fields
from pysolver.rules.feedback import to_marks, winning
from pysolver.strategies.book import book_file
from pysolver.strategies.strategy import Settings
from pysolver.words.catalogue import Entry, catalogue
from pysolver.words.days import date_of
from pysolver.words.game import HISTORY_FIELDS, GameChoice, Mode
from pysolver.words.language import language_for
from pysolver.words.loading import OWN_ENTRY, book_name, chosen_game, usual_limit
from pysolver.words.store import read_json

_TYPES = """import type { Advice, GameChoice, Settings, Tiling } from "./messages";

export interface Entry {
  name: string; group: string; about: string; language: string; length: number; history: string;
  invitation: string;
  boards: number; gives_first: boolean; drops_plurals: boolean; absurd: boolean; reorders: boolean;
  /** The guess limit with one board, two boards, and so on. */
  limits: Array<number | null>;
  /** The data files: a list for each word length, and a book for some modes. */
  lists: Record<number, string>; books: Record<string, string>;
  published: Record<string, { opener: string; total: number; mean: number }>;
}
export interface Language { name: string; keyboard: string[]; tiling: Tiling }
export interface Opening { choice: GameChoice; advice: Advice }
"""
_LATER_TYPES = """import type { Opening } from "./catalogue";

export interface Source { gives: string; package: string; licence: string }
"""
_COPIED = (
    "name", "group", "about", "language", "length", "history", "boards", "gives_first",
    "drops_plurals", "absurd", "reorders", "invitation",
)  # fmt: skip


def _books(game: str) -> dict[GameChoice, str]:
    """The choices of a game that have a book, each with the book's name."""
    choices = [GameChoice(game, mode=mode) for mode in get_args(Mode)]
    named = {choice: str(book_name(choice)) for choice in choices}
    return {c: name for c, name in named.items() if name in read_json("books/index.json")}


def _limits(entry: Entry) -> list[int | None]:
    return [usual_limit(boards + 1, entry.absurd) for boards in range(limits.MAX_BOARDS)]


def _entry(game: str, entry: Entry) -> dict[str, Any]:
    low, high = entry.shortest_and_longest
    return {name: getattr(entry, name) for name in _COPIED} | {
        "limits": _limits(entry),
        "lists": {length: entry.list_file(length) for length in range(low, high + 1)},
        "books": {choice.mode: book_file(name) for choice, name in _books(game).items()},
        "published": {
            mode: {"opener": opener, "total": total, "mean": total / len(load_game(game).answers)}
            for mode, (opener, total) in entry.published.items()
        },
    }


def _opening(choice: GameChoice) -> dict[str, Any]:
    """The advice before the first guess, so that the page can show it while Python loads."""
    game = chosen_game(choice)
    # The live game's advice is of one day, and Python will give today's.
    advice = replace(
        suggest(game), candidates=[], boards=[], history_note="", final=not game.history
    )
    rounded = json.loads(
        json.dumps(advice.to_json()), parse_float=lambda text: float(f"{float(text):.5g}")
    )
    return {"choice": {"game": choice.game, "mode": choice.mode}, "advice": rounded}


def _module(types: str, constants: dict[str, Any]) -> str:
    return types + "".join(
        f"export const {name} = {json.dumps(value, ensure_ascii=False)};\n"
        for name, value in constants.items()
    )


def later_catalogue() -> str:
    """The TypeScript module of what a first visit's board can start without."""
    sources = [
        {key: source[key] for key in ("gives", "package", "licence")}
        for source in read_json("sources.json").values()
    ]
    others = [game for game in catalogue() if game != GameChoice.game]
    openings = [_opening(choice) for game in others for choice in _books(game)]
    return _module(_LATER_TYPES, {"SOURCES: Source[]": sources, "OPENINGS: Opening[]": openings})


def page_catalogue() -> str:
    """The TypeScript module that the board needs."""
    languages = {
        code: {
            "name": e["name"],
            "keyboard": e["keyboard"],
            "tiling": asdict(language_for(code).tiling()),
        }
        for code, e in read_json("languages.json").items()
    }
    constants = {
        "GAMES: Record<string, Entry>": {game: _entry(game, e) for game, e in catalogue().items()},
        "OWN_LIST_LIMITS: Array<number | null>": _limits(OWN_ENTRY),
        "LANGUAGES: Record<string, Language>": languages,
        "PLAIN_TILING: Tiling": languages["any"]["tiling"],
        "USUAL_OPENINGS: Opening[]": [_opening(choice) for choice in _books(GameChoice.game)],
        "HISTORY_FIELDS: Array<keyof GameChoice>": HISTORY_FIELDS,
        "FIRST_DATE": date_of(0),
        "WINNING_MARKS: string[]": [to_marks(winning(n), n) for n in range(limits.MAX_LENGTH + 1)],
        "USUAL_CHOICE: Required<GameChoice>": {f.name: f.default for f in json_fields(GameChoice)},
        "USUAL_SETTINGS: Required<Settings>": asdict(Settings()),
        "LIMITS": {
            name.removeprefix("MAX_").lower(): most
            for name, most in vars(limits).items()
            if name.startswith("MAX_")
        },
    }
    return _module(_TYPES, constants)
