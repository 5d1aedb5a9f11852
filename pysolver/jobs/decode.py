"""From JSON to a request, checking every field against its type."""

from dataclasses import Field, fields, is_dataclass
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from pysolver.errors import NUMBER_NAMES, InputError, check_choice
from pysolver.jobs.messages import REQUESTS
from pysolver.jobs.request import Request

_NAMES = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}


def decode_request(data: dict[str, Any]) -> Request:
    """The request that some parsed JSON describes."""
    kinds = {kind.job: kind for kind in REQUESTS}
    check_choice("job", data["job"], tuple(kinds))
    rest = {name: value for name, value in data.items() if name != "job"}
    request: Request = _decode(rest, kinds[data["job"]], "the request")
    return request


def json_fields(kind: Any) -> list[Field[Any]]:
    """The fields of a request, an event or a part of one that travel as JSON."""
    return [field for field in fields(kind) if not field.metadata.get("python_only")]


def _decode(value: Any, kind: Any, name: str) -> Any:
    arguments = get_args(kind)
    if isinstance(kind, type) and is_dataclass(kind):
        if not isinstance(value, dict):
            raise InputError(f"“{name}” must be an object.", name)
        types = {field.name: field.type for field in json_fields(kind)}
        for key in value:
            check_choice("setting", key, tuple(types))
        return kind(**{key: _decode(item, types[key], key) for key, item in value.items()})
    if NoneType in arguments:
        return None if value is None else _decode(value, arguments[0], name)
    if get_origin(kind) is Literal:
        check_choice(name, value, arguments)
        return value
    if get_origin(kind) is tuple:
        if not isinstance(value, list):
            raise InputError(f"“{name}” must be a list.", name)
        return tuple(_decode(item, arguments[0], name) for item in value)
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    called = NUMBER_NAMES.get(name, f"“{name}”")
    raise InputError(f"{called} must be {_NAMES[kind]}, not “{value}”.", name)
