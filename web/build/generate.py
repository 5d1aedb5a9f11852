"""Writes web/generated: the page's message types and its catalogue, both from the Python side."""

import json
from dataclasses import is_dataclass
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from pysolver.jobs.decode import Refusal
from pysolver.jobs.request import REQUESTS
from pysolver.options import json_fields
from web.build.catalogue import later_catalogue, page_catalogue
from web.build.toolchain import WEB

_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def _event_kinds() -> list[type]:
    """All that the requests say they yield."""
    streams = (get_type_hints(request.run)["return"] for request in REQUESTS.values())
    yielded = dict.fromkeys(kind for stream in streams for kind in get_args(get_args(stream)[0]))
    return [*(kind for kind in yielded if kind is not NoneType), Refusal]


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
                f"{f.name}{'?' * optional}: {name_of(f.type, optional)}" for f in json_fields(kind)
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

    requests = " | ".join(name_of(kind, True) for kind in REQUESTS.values())
    events = " | ".join(name_of(kind, False) for kind in _event_kinds())
    declared = "".join(
        f"export interface {name} {{\n{body}}}\n" for name, body in interfaces.items()
    )
    return f"{declared}export type JobRequest = {requests};\nexport type JobEvent = {events};\n"


def generate() -> None:
    """Write the files."""
    folder = WEB / "generated"
    folder.mkdir(exist_ok=True)
    (folder / "messages.ts").write_text(message_types(), "utf-8")
    (folder / "catalogue.ts").write_text(page_catalogue(), "utf-8")
    (folder / "later-catalogue.ts").write_text(later_catalogue(), "utf-8")
