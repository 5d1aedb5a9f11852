"""Writes web/generated: the page's message types and its catalogue, both from the Python side."""

import json
from dataclasses import fields, is_dataclass
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from pysolver import load_game, suggest
from pysolver.jobs.messages import EVENTS, REQUESTS
from pysolver.streams import plain
from pysolver.words.catalogue import catalogue
from pysolver.words.decoding import MAX_BYTES
from pysolver.words.own import MAX_WORDS
from pysolver.words.store import read_json
from pysolver.words.wordlist import MAX_LENGTH
from web.build.toolchain import WEB

_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_CATALOGUE_TYPES = """
export interface Entry {
  name: string; group: string; about: string; list: string; language: string; length: number;
  lengths: number[]; history: string; boards: number; absurd: boolean; gives_first: boolean;
  drops_plurals: boolean; published: Record<string, [string, number]>;
}
export interface Source { gives: string; package: string; licence: string }
"""


def message_types() -> str:
    """TypeScript for every request and event. Fields of requests are optional."""
    interfaces: dict[str, str] = {}

    def name_of(kind: Any, optional: bool) -> str:
        inner = [] if get_origin(kind) is Literal else [a for a in get_args(kind) if a is not ...]
        parts = [name_of(argument, optional) for argument in inner]
        if isinstance(kind, type) and is_dataclass(kind):
            tags = [
                f'{tag}: "{getattr(kind, tag)}"' for tag in ("job", "event") if hasattr(kind, tag)
            ]
            members = [
                f"{f.name}{'?' * optional}: {name_of(f.type, optional)}" for f in fields(kind)
            ]
            interfaces[kind.__name__] = "".join(f"  {member};\n" for member in tags + members)
            return kind.__name__
        if get_origin(kind) is Literal:
            return " | ".join(map(json.dumps, get_args(kind)))
        if get_origin(kind) in (list, tuple):
            return f"Array<{parts[0]}>"
        if get_origin(kind) is dict:
            return f"Record<{parts[0]}, {parts[1]}>"
        return " | ".join(parts) or _SIMPLE[kind]

    requests = " | ".join(name_of(kind, True) for kind in REQUESTS)
    events = " | ".join(name_of(kind, False) for kind in EVENTS)
    declared = "".join(
        f"export interface {name} {{\n{body}}}\n" for name, body in interfaces.items()
    )
    return f"{declared}export type JobRequest = {requests};\nexport type JobEvent = {events};\n"


def _opening_advice(book: str) -> dict[str, Any]:
    """The advice before the first guess, so that the page can show it while Python loads."""
    game, mode = book.rsplit("-", 1)
    advice = suggest(load_game(game, mode="hard" if mode == "hard" else "normal"))
    advice.candidates, advice.boards = [], []
    rounded: dict[str, Any] = json.loads(
        json.dumps(advice.to_json()), parse_float=lambda text: float(f"{float(text):.5g}")
    )
    return rounded


def page_catalogue() -> str:
    """What the page must know about games before Python is up."""
    hidden = ("weights", "factors", "without", "doubtful")
    games = {
        name: {k: v for k, v in plain(e).items() if k not in hidden}
        for name, e in catalogue().items()
    }
    languages = {
        code: {key: entry[key] for key in ("name", "keyboard")}
        for code, entry in read_json("languages.json").items()
    }
    sources = [
        {key: source[key] for key in ("gives", "package", "licence")}
        for source in read_json("games.json")["sources"].values()
    ]
    openings = {book: _opening_advice(book) for book in read_json("books/index.json")}
    constants = {
        "GAMES: Record<string, Entry>": games,
        "LANGUAGES: Record<string, { name: string; keyboard: string[] }>": languages,
        "SOURCES: Source[]": sources,
        "OPENINGS: Record<string, Advice>": openings,
        "LIMITS": {"bytes": MAX_BYTES, "words": MAX_WORDS, "length": MAX_LENGTH},
    }
    lines = [f"export const {name} = {json.dumps(value)};\n" for name, value in constants.items()]
    return "".join(['import type { Advice } from "./messages";\n', _CATALOGUE_TYPES, *lines])


def generate() -> None:
    """Write both files."""
    folder = WEB / "generated"
    folder.mkdir(exist_ok=True)
    (folder / "messages.ts").write_text(message_types(), "utf-8")
    (folder / "catalogue.ts").write_text(page_catalogue(), "utf-8")
