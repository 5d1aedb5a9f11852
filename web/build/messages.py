"""Finds the messages in the source code, and keeps data/messages/*.po in step with them.

python3 build.py translate [TAG]   update every language's file; with a tag, start that one too
"""

import ast
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from web.build.generate import generate
from web.build.toolchain import ROOT, WEB, node_tool, run

FOLDER = ROOT / "data" / "messages"
_DEFINED_IN = ("pysolver/translation.py", "web/page/text/messages.ts")
# How many of a function's first arguments are messages, or their context.
_FUNCTIONS = {"tr": 1, "to_translate": 1, "trn": 2, "trc": 2}
_STRING = r"""\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')\s*[,)]"""
_CALL = re.compile(rf"(?<![\w.])(tr[nc]?)\((?:{_STRING}(?:(?<=,){_STRING})?)?")
_HEADING = "# Wordsieve in {language}. docs/translating.md says how to mend this file."

# A call of one of those functions, with those arguments. One that is not written out is None.
Call: TypeAlias = tuple[str, list[str | None]]


def _calls_in_python(text: str) -> Iterator[Call]:
    calls = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        texts = [getattr(a, "value", None) if type(a) is ast.Constant else None for a in call.args]
        if name == "option":  # its label appears in its errors
            yield "tr", texts[1:2]
        elif name in _FUNCTIONS:
            yield name, texts[: _FUNCTIONS[name]]


def _calls_in_script(text: str) -> Iterator[Call]:
    """In what esbuild has written. Babel's extractor passes over a call that is inside another."""
    for name, *given in _CALL.findall(text):
        texts = [ast.literal_eval(each) if each else None for each in given]
        yield name, texts[: _FUNCTIONS[name]]


def _calls() -> Iterator[tuple[str, Iterator[Call]]]:
    """Each source file's name, and its calls."""
    for path in sorted([*ROOT.glob("pysolver/**/*.py"), WEB / "build" / "pages.py"]):
        yield path.relative_to(ROOT).as_posix(), _calls_in_python(path.read_text("utf-8"))
    scripts = sorted([*WEB.glob("generated/*catalogue.ts"), *WEB.glob("page/**/*.ts*")])
    names = [path.relative_to(WEB) for path in scripts]
    with TemporaryDirectory() as folder:
        # This leaves no types, comments or templates.
        plain = ("--supported:template-literal=false", "--charset=utf8", "--log-level=error")
        run(node_tool("esbuild"), *names, f"--outdir={folder}", "--outbase=.", *plain, cwd=WEB)
        for name in names:
            text = Path(folder, name).with_suffix(".js").read_text("utf-8")
            yield f"web/{name.as_posix()}", _calls_in_script(text)


@cache
def template() -> Catalog:
    """Every English message, with the files that use it. web/generated must be written first."""
    messages = Catalog(fuzzy=False)
    for name, calls in _calls():
        for function, given in () if name in _DEFINED_IN else calls:
            texts = [text for text in given if text]
            if texts != given:
                sys.exit(f"{name} gives {function} a message that is not written out there.")
            context = texts.pop(0) if function == "trc" else None
            message = tuple(texts) if function == "trn" else texts[0]
            added = messages.add(message, None, [(name, 0)], context=context)
            added.flags.discard("python-format")  # a guess of Babel's, from any % in the text
    return messages


def read(path: Path) -> Catalog:
    """One language's file."""
    try:
        with path.open("rb") as file:
            return read_po(file, abort_invalid=True)
    except (PoFileError, UnicodeError) as error:
        sys.exit(f"data/messages/{path.name} cannot be read: {error}.")


def update(tag: str) -> None:
    """Gives a language's file today's messages. One that has changed is marked as fuzzy."""
    path = FOLDER / f"{tag}.po"
    if path.exists():
        messages = read(path)
    else:
        try:
            locale = Locale.parse(tag, sep="-")
        except (UnknownLocaleError, ValueError):
            sys.exit(f"“{tag}” is no language tag that is known, as “it” and “pt-BR” are.")
        heading = _HEADING.format(language=locale.english_name)
        messages = Catalog(locale, None, heading, "Wordsieve", "1", fuzzy=False)
        messages.msgid_bugs_address = messages.last_translator = messages.language_team = ""
    messages.update(template(), update_creation_date=False)
    FOLDER.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, messages, 100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    generate()
    for each in sorted({*sys.argv[1:], *(path.stem for path in FOLDER.glob("*.po"))}):
        update(each)
        print(f"data/messages/{each}.po is up to date.")
