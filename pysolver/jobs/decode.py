"""From JSON to a request, checking every field against its type; and the reply to a bad one."""

from dataclasses import dataclass, is_dataclass
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from pysolver.errors import InputError, check_choice
from pysolver.jobs import bench, cover, friends, games, lists, openers, reviews, solve, trees  # noqa: F401
from pysolver.jobs.request import REQUESTS, Request
from pysolver.options import Option, declared, json_fields
from pysolver.rules.contradictions import Fix
from pysolver.rules.reading import Suited
from pysolver.streams import Event
from pysolver.translation import to_translate, tr, translated

_MUST_BE = {
    str: to_translate("“{option}” must be text, not “{value}”."),
    int: to_translate("“{option}” must be a whole number, not “{value}”."),
    float: to_translate("“{option}” must be a number, not “{value}”."),
    bool: to_translate("“{option}” must be true or false, not “{value}”."),
}


@dataclass
class Refusal(Event):
    """The request was bad input, in `field` if that is known. `fixes` would mend its rows.

    `suited` is another game that a picture or a text could be of. Where a text has
    several `games`, the request must say which. If the list `may_lack_answer`, `extra_words`
    can add it.
    """

    event = "error"
    message: str
    field: str
    fixes: list[Fix]
    suited: Suited | None = None
    games: list[str] | None = None
    may_lack_answer: bool = False


def decode_request(data: dict[str, Any]) -> Request:
    """The request that some parsed JSON describes."""
    check_choice("job", data["job"], tuple(REQUESTS))
    rest = {name: value for name, value in data.items() if name != "job"}
    request: Request = _decode(rest, REQUESTS[data["job"]], Option("", name="the request"))
    return request


def _decode(value: Any, kind: Any, option: Option) -> Any:
    arguments, name = get_args(kind), option.name
    if isinstance(kind, type) and is_dataclass(kind):
        if not isinstance(value, dict):
            raise InputError(tr("“{option}” must be an object.", option=name), name)
        parts = {field.name: declared(kind)[field.name] for field in json_fields(kind)}
        for key in value:
            check_choice("setting", key, tuple(parts))
        return kind(**{k: _decode(item, parts[k].type, parts[k]) for k, item in value.items()})
    if NoneType in arguments:
        return None if value is None else _decode(value, arguments[0], option)
    if get_origin(kind) is Literal:
        return value  # its option checks it
    if get_origin(kind) is tuple:
        if not isinstance(value, list):
            raise InputError(tr("“{option}” must be a list.", option=name), name)
        return tuple(_decode(item, arguments[0], option) for item in value)
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    called = translated(option.label) if kind in (int, float) else name
    raise InputError(translated(_MUST_BE[kind], option=called, value=str(value)), name)
