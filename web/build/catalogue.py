"""What the page must know of games and their rules before Python is up, worked out by Python."""

import json
import re
from dataclasses import asdict, replace
from typing import Any, get_args

from pysolver import limits, load_game, suggest
from pysolver.cover.messages import CoverOptions
from pysolver.jobs.solve import SuggestRequest
from pysolver.loading import (
    SAVED_PREFIX,
    book_name,
    chosen_game,
    rules_without_effect,
    variant_of,
)
from pysolver.options import Option, json_fields, offered
from pysolver.reviews.verdict import LESSONS
from pysolver.rules.feedback import to_marks, winning
from pysolver.settings import Settings
from pysolver.strategies.book import book_file
from pysolver.words.catalogue import Entry, catalogue
from pysolver.words.days import date_of
from pysolver.words.game import HISTORY_FIELDS, GameChoice, Mode
from pysolver.words.language import language_for
from pysolver.words.store import read_json

_TYPES = """import type { Advice, GameChoice, Settings, SuggestRequest, Tiling } from "./messages";

export interface Entry {
  name: string; short_name: string;
  group: string; about: string; language: string; length: number; history: string;
  found_by: string; look: string; spelled_out_in: string;
  daily: boolean;
  /** The game on one board that is most like it. */
  nearest: string;
  boards: number; gives_first: boolean; drops_plurals: boolean; reorder: boolean;
  keeps_familiar: boolean; has_rare: boolean;
  /** What the variant says of itself: what a word's figure is, and how a reply is chosen. */
  figure: "mean" | "line"; about_replies: string; hides_plain_words: boolean;
  /** The guess limit with one board, two boards, and so on. */
  limits: Array<number | null>;
  /** The data files: a list for each word length, and a book for some modes. */
  lists: Record<number, string>; books: Record<string, string>;
  published: Record<string, { opener: string; total: number; mean: number }>;
}
export interface Language { name: string; keyboard: string[]; tiling: Tiling; can_reorder: boolean }
/** An option as Python declares it. `only_with` has the values that other options must have. */
export interface Option<Owner> {
  name: keyof Owner & string; kind: "text" | "number" | "flag" | "list" | string[];
  label?: string; help?: string; only_with?: Partial<Record<keyof Owner, string[]>>;
}
export interface Opening { choice: GameChoice; advice: Advice }
"""
_LATER_TYPES = """import type { Opening, Option } from "./catalogue";
import type { CoverOptions } from "./messages";

export interface Source { gives: string; package: string; licence: string }
"""
_NO_LANGUAGES = ("any", "digits", "sums")  # the others are named in their own words
_KINDS = {str: "text", int: "number", float: "number", bool: "flag", tuple: "list"}
_TRANSLATED = ("name", "short_name", "group", "about")
_COPIED = (
    "language", "length", "history", "boards", "gives_first",
    "drops_plurals", "keeps_familiar", "reorder", "look", "found_by",
    "spelled_out_in", "daily",
)  # fmt: skip


def _message(text: str) -> dict[str, str] | str:
    """Marks a text that the page shows. `_module` makes a call of `tr` of it."""
    return {"tr": text} if text else ""


def _books(game: str) -> dict[GameChoice, str]:
    """The choices of a game that have a book, each with the book's name."""
    choices = [GameChoice(game, mode=mode) for mode in get_args(Mode)]
    stored = [choice for choice in choices if book_name(choice) in read_json("books/index.json")]
    return {choice: name for choice in stored if (name := chosen_game(choice).variant.book)}


def _limits(choice: GameChoice) -> list[int | None]:
    return [variant_of(choice).usual_limit(boards + 1) for boards in range(limits.MAX_BOARDS)]


def _on_one_board(game: str) -> str:
    while catalogue()[game].boards > 1:
        game = catalogue()[game].like
    return game


def _entry(game: str, entry: Entry) -> dict[str, Any]:
    low, high = entry.shortest_and_longest
    variant = variant_of(GameChoice(game))
    return {name: getattr(entry, name) for name in _COPIED} | {
        **{name: _message(getattr(entry, name)) for name in _TRANSLATED},
        "limits": _limits(GameChoice(game)),
        "nearest": _on_one_board(game),
        "has_rare": load_game(game).rare is not None,
        "figure": variant.figure,
        "hides_plain_words": variant.hides_plain_words,
        "about_replies": _message(variant.about_replies),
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
        suggest(game), candidates=[], boards=[], reasons=[], history_note="", final=not game.history
    )
    rounded = json.loads(
        json.dumps(advice.to_json()), parse_float=lambda text: float(f"{float(text):.5g}")
    )
    return {"choice": {"game": choice.game, "mode": choice.mode}, "advice": rounded}


def _for_links(option: Option) -> dict[str, Any]:
    return {"name": option.name, "kind": option.choices or _KINDS[option.kind]}


def _for_forms(option: Option) -> dict[str, Any]:
    said = {"label": _message(option.label), "help": _message(option.help)}
    return _for_links(option) | said | {"only_with": option.only_with}


def _module(types: str, constants: dict[str, Any]) -> str:
    declared = "".join(
        f"export const {name} = {json.dumps(value, ensure_ascii=False)};\n"
        for name, value in constants.items()
    )
    translated = re.sub(r'\{"tr": ("(?:[^"\\]|\\.)*")\}', r"tr(\1)", declared)
    return f'import {{ tr }} from "../page/text/messages";\n{types}{translated}'


def later_catalogue() -> str:
    """The TypeScript module of what a first visit's board can start without."""
    sources = [
        {"gives": _message(source["gives"]), **{key: source[key] for key in ("package", "licence")}}
        for source in read_json("sources.json").values()
    ]
    others = [game for game in catalogue() if game != GameChoice.game]
    openings = [_opening(choice) for game in others for choice in _books(game)]
    constants = {
        "SOURCES: Source[]": sources,
        # For exports, which programs read.
        "ENGLISH_NAMES: Record<string, string>": {game: e.name for game, e in catalogue().items()},
        "OPENINGS: Opening[]": openings,
        "LESSONS: Record<string, string>": {k: _message(text) for k, text in LESSONS.items()},
        "COVER_OPTIONS: Option<CoverOptions>[]": list(map(_for_links, offered(CoverOptions))),
    }
    return _module(_LATER_TYPES, constants)


def page_catalogue() -> str:
    """The TypeScript module that the board needs."""
    languages = {
        code: {
            "name": _message(e["name"]) if code in _NO_LANGUAGES else e["name"],
            "keyboard": e["keyboard"],
            "tiling": asdict(language_for(code).tiling()),
            "can_reorder": "reorder"
            not in rules_without_effect(GameChoice(language=code, reorder=True)),
        }
        for code, e in read_json("languages.json").items()
    }
    constants = {
        "GAMES: Record<string, Entry>": {game: _entry(game, e) for game, e in catalogue().items()},
        "INVITATIONS: Record<string, Record<string, string>>": read_json("games.json")[
            "invitations"
        ],
        "OWN_LIST_LIMITS: Array<number | null>": _limits(GameChoice(SAVED_PREFIX)),
        "LANGUAGES: Record<string, Language>": languages,
        "PLAIN_TILING: Tiling": languages["any"]["tiling"],
        "USUAL_OPENINGS: Opening[]": [_opening(choice) for choice in _books(GameChoice.game)],
        "HISTORY_FIELDS: string[]": HISTORY_FIELDS,
        "FIRST_DATE": date_of(0),
        "WINNING_MARKS: string[]": [to_marks(winning(n), n) for n in range(limits.MAX_LENGTH + 1)],
        "USUAL_CHOICE: Required<GameChoice>": {f.name: f.default for f in json_fields(GameChoice)},
        "USUAL_SETTINGS: Required<Settings>": asdict(Settings()),
        "GAME_OPTIONS: Option<GameChoice>[]": list(map(_for_links, offered(GameChoice))),
        "POSITION_OPTIONS: Option<SuggestRequest>[]": [
            _for_links(each) for each in offered(SuggestRequest, skip=("choice", "settings"))
        ],
        "SETTING_OPTIONS: Option<Settings>[]": list(map(_for_forms, offered(Settings))),
        "LIMITS": {
            name.removeprefix("MAX_").lower(): most
            for name, most in vars(limits).items()
            if name.startswith("MAX_")
        },
    }
    return _module(_TYPES, constants)
