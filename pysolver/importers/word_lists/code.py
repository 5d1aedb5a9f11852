"""The lists in JSON, JSON Lines, or the source of a program."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pysolver.errors import InputError
from pysolver.importers.word_lists.tables import SAMPLE, Table, is_word, to_table
from pysolver.translation import tr, trc
from pysolver.words.language import Language

_START = 5000  # characters in which a program shows that it is one
_OPENING = re.compile(
    r"""[\[{]                                # JSON
    | [^\n]* (?: = | \bdefault ) \s* [\[{]   # const words = [
    | [^\n"',;\t]* [=(] \s* ["'`]             # words = "a b c".split(), or VALUES ('a')
    | (?s:.*?) (?: = | \bdefault | \breturn )  # after other code, with a type or a call,
      [\w\s.<>\[\]!]* [\[({][\s\[({]* ["'`]  # and then a string
    """,
    re.VERBOSE,
)
_BRACKETED_TITLE = re.compile(r"\s*\[[^\n,\"']*\][ \t]*\n\s*\w")
_TOKEN = re.compile(
    r""""((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'|`([^`]*)`|([\[\](){}:=,;\n])|([\w.+$-]+)"""
)
_DEEPEST = 50


def is_code(bare: str) -> bool:
    """Whether a text without comments, or the start of one, is JSON or a program."""
    start = bare.lstrip()[:_START]
    return bool(_OPENING.match(start)) and not _BRACKETED_TITLE.match(start)


def data_in(bare: str) -> Any:
    """The data in JSON or a program without comments."""
    try:
        return json.loads(bare)
    except (ValueError, RecursionError):
        return _literals(bare)


def tables_in_code(bare: str, language: Language) -> dict[str, Table]:
    """Each list of words, by the name that the code gives it."""
    found = [*_tables(data_in(bare), "", language, _DEEPEST)]
    wordy = [
        (name, table)
        for name, table in found
        if any(is_word(cell, language) for row in table.rows[:SAMPLE] for cell in row)
    ]
    # Beside named lists, one without a name is the argument of some call.
    lists = [pair for pair in wordy if pair[0]] or wordy or found[:1]
    tables: dict[str, Table] = {}
    for number, (name, table) in enumerate(lists, 1):
        numbered = trc("a file's list that has no name", "list {number}", number=number)
        tables[name if name and name not in tables else numbered] = table
    return tables or {"": Table([], loose=True)}


class _Group:
    """What stands between two brackets. A value after "name =" or "name:" has that name."""

    def __init__(self, bracket: str) -> None:
        self.bracket = bracket
        self.values: list[Any] = []
        self.names: list[str] = []
        self.name = ""  # of the value that comes next
        self.latest = ""  # the latest word or string, which may turn out to be a name
        self.is_value = False  # whether that is the last of `values`
        self.bare_words: list[str] = []

    def add(self, value: Any) -> None:
        """Take in a value."""
        self.values.append(value)
        self.names.append(self.name)
        self.name = ""

    def name_next(self) -> None:
        """Meet "=" or ":". In "words: string[] =", the first name holds."""
        if self.is_value:
            self.values.pop()
            self.name = self.names.pop()
        self.name, self.is_value = self.name or self.latest, False

    def closed(self) -> Any:
        """The group as JSON would give it."""
        if not self.values:
            return self.bare_words if self.bracket == "[" else []
        if len(self.values) == 1 and not self.names[0] and not _is_cell(self.values[0]):
            return self.values[0] if self.bracket != "[" else self.values
        if len(set(self.names)) == len(self.names) and all(self.names):
            return dict(zip(self.names, self.values, strict=True))
        pairs = zip(self.names, self.values, strict=True)
        return [{name: value} if name else value for name, value in pairs]


def _literals(source: str) -> Any:
    """The strings, numbers and brackets of a program in any usual language, as JSON has them."""
    groups = [_Group("")]
    for double, single, slanted, sign, word in map(re.Match.groups, _TOKEN.finditer(source)):
        group = groups[-1]
        if word:
            group.latest, group.is_value = word, word.lstrip("-.")[:1].isdigit()
            if group.is_value:
                group.add(word)
            else:
                group.bare_words.append(word)
        elif not sign:
            text = double or single or slanted or ""
            group.latest, group.is_value = _unescaped(text) if "\\" in text else text, True
            parts = re.split(r"[\s,]+", group.latest.strip()) if len(groups) == 1 else []
            is_list = len(parts) > 2  # as in "crane slate house".split()
            group.add(parts if is_list else group.latest)
        elif sign in "[({":
            groups.append(_Group(sign))
        elif sign in ")]}" and len(groups) > 1:
            groups.pop()
            groups[-1].is_value = False
            # Nothing is in the brackets of a type, as in list[str].
            is_type = group.bracket == "[" and len(group.bare_words) == 1 and not group.values
            if (value := group.closed()) and not is_type:
                groups[-1].add(value)
        elif sign in ":=":
            group.name_next()
        elif sign in ",;":
            group.name, group.is_value = "", False
    if len(groups) > 1:
        closing = {"[": "]", "(": ")", "{": "}"}[groups[-1].bracket]
        raise InputError(
            tr("The list has no closing “{bracket}”. Is the file cut off?", bracket=closing)
        )
    return groups[0].closed()


def _unescaped(text: str) -> str:
    return re.sub(r"\\u([0-9a-fA-F]{4})|\\(.)", lambda m: m[2] or chr(int(m[1], 16)), text)


def _is_cell(value: Any) -> bool:
    return not isinstance(value, list | dict)


def _cell(value: Any) -> str:
    text = str(value).strip() if value is not None and _is_cell(value) else ""
    return text if text.isascii() else text.encode(errors="replace").decode()  # half a character


def _is_record(value: Any) -> bool:
    return isinstance(value, dict) and any(map(_is_cell, value.values()))


def _records(records: list[dict[str, Any]]) -> Table:
    keys = list({key: None for record in records[:SAMPLE] for key in record})
    return Table([[_cell(record.get(key)) for key in keys] for record in records], keys)


def _tables(data: Any, name: str, language: Language, depth: int) -> Iterator[tuple[str, Table]]:
    if not depth:
        raise InputError(
            tr("The lists are nested too deeply; the limit is {limit}.", limit=_DEEPEST)
        )
    if _is_cell(data):
        return
    values = list(data.values()) if isinstance(data, dict) else data
    if isinstance(data, dict) and all(map(_is_cell, values)):
        yield name, Table([[_cell(key), _cell(value)] for key, value in data.items()], keyed=True)
    elif all(map(_is_cell, values)):
        yield name, Table([[_cell(value)] for value in values], loose=True)
    elif all(map(_is_record, values)) and isinstance(data, list):
        yield name, _records(values)
    elif all(map(_is_record, values)) and len({tuple(record) for record in values}) == 1 < len(
        data
    ):
        table = _records(values)
        rows = [[_cell(key), *row] for key, row in zip(data, table.rows, strict=True)]
        yield name, Table(rows, ["", *table.headings], keyed=True)
    elif isinstance(data, list) and all(
        isinstance(v, list) and all(map(_is_cell, v)) for v in values
    ):
        yield name, to_table([row for v in values if any(row := [*map(_cell, v)])], language)
    else:
        names = list(data) if isinstance(data, dict) else [name] * len(data)
        for inner, value in zip(names, values, strict=True):
            yield from _tables(value, inner, language, depth - 1)
