"""A tree as text, in each format. docs/command-line.md shows them."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from pysolver.rules.feedback import GREY, is_win
from pysolver.rules.notation import Row
from pysolver.trees.messages import Format

VERSION = 1  # of the JSON

AllPaths = Sequence[Sequence[Row]]


def _as_paths(paths: AllPaths) -> str:
    return "".join(",".join(row.guess for row in path) + "\n" for path in paths)


def _as_selby(paths: AllPaths) -> str:
    def cells(path: Sequence[Row]) -> list[str]:
        turns = enumerate(path, 1)
        return [c for n, row in turns for c in (row.guess, f"{row.marks[0].replace(GREY, 'B')}{n}")]

    lines, above = [], list[str]()
    for line in sorted(map(cells, paths)):
        shared = next(n for n, cell in enumerate([*line, ""]) if above[n : n + 1] != [cell])
        lines.append(" ".join([*(" " * len(cell) for cell in line[:shared]), *line[shared:]]))
        above = line
    return "".join(f"{line}\n" for line in lines)


def _nested(paths: AllPaths) -> dict[str, Any]:
    """The first guess, and for each of its replies the same again; or None, for the win."""
    root: dict[str, Any] = {}
    for path in sorted(paths, key=lambda path: [row.marks for row in path]):
        node = root
        for row in path:
            node["guess"], marks = row.guess, row.marks[0]
            node = node.setdefault("replies", {}).setdefault(marks, None if is_win(marks) else {})
    return root


def _as_json(paths: AllPaths) -> str:
    return json.dumps({"version": VERSION, **_nested(paths)}, ensure_ascii=False, indent=1) + "\n"


def _as_dot(paths: AllPaths) -> str:
    lines: list[str] = []

    def draw(node: dict[str, Any]) -> int:
        number, label = len(lines), json.dumps(node["guess"], ensure_ascii=False)
        wins = ", peripheries=2" if None in node["replies"].values() else ""
        lines.append(f"n{number} [label={label}{wins}];")
        for marks, onward in node["replies"].items():
            if onward:
                lines.append(f'n{number} -> n{draw(onward)} [label="{marks}"];')
        return number

    draw(_nested(paths))
    return "\n  ".join(["digraph tree {", "rankdir=LR;", "node [shape=box];", *lines]) + "\n}\n"


WRITERS: dict[Format, Callable[[AllPaths], str]] = {
    "paths": _as_paths,
    "selby": _as_selby,
    "json": _as_json,
    "dot": _as_dot,
}
