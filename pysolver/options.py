"""How an option is declared: once, as a field of a dataclass.

    effort: float = option(1.0, "Effort", "times the usual search", limits=(0.01, 1000))

That gives `--effort` on the command line, the keyword in Python, the check of its limits, and, for
Solve's settings, its place in links, the embed and the form.
"""

from collections.abc import Iterable, Mapping
from dataclasses import Field, dataclass, field, fields, replace
from functools import cached_property
from itertools import islice
from typing import Any, Literal, TypeVar, get_args, get_origin

from pysolver.errors import check_choice, check_range
from pysolver.limits import MAX_NAMED, check_size
from pysolver.translation import tr
from pysolver.wording import either, sentences


@dataclass(frozen=True)
class Option:
    """All that is said of one option. `declared` fills in the last three from its field."""

    label: str  # in a form and in messages: "Guess limit"
    help: str = ""  # with none, only the page's own code can set it
    metavar: str = ""  # what the command line's help calls its value
    limits: tuple[float, float] | None = None  # of a number
    most: int | None = None  # characters of a text, or items of a list
    only_with: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # else it has no effect
    flag: str = ""  # on the command line, if that is not its name
    choices_are_flags: bool = False  # --hard, and not --mode hard
    name: str = ""
    type: Any = None
    default: Any = None

    @cached_property
    def choices(self) -> tuple[str, ...]:
        """The values that it can have, if they are named."""
        named = (kind for kind in (self.type, *get_args(self.type)) if get_origin(kind) is Literal)
        return get_args(next(named, None))

    @cached_property
    def kind(self) -> Any:
        """`bool`, `int`, `float`, `str`, or `tuple` for a list."""
        kind = str if self.choices else self.type
        while get_args(kind) and get_origin(kind) is not tuple:  # such as `int | None`
            kind = get_args(kind)[0]
        return get_origin(kind) or kind

    @property
    def noun(self) -> str:
        """The label inside a sentence of the command line's help."""
        return self.label[0].lower() + self.label[1:]

    def check(self, value: Any) -> None:
        """Refuse a value that is past this option's limits."""
        if self.choices and (value is not None or self.default is not None):
            check_choice(self.name, value, self.choices)
        elif self.limits:
            check_range(self.name, self.label, value, *self.limits)
        elif isinstance(value, self.kind):
            check_size(self.name, self.label, value, self.most)


_declared: dict[type, dict[str, Option]] = {}


def option(default: Any, label: str, help: str = "", **more: Any) -> Any:
    """A dataclass's field that is an option. `more` has other fields of `Option`."""
    return field(default=default, metadata={"option": Option(label, help, **more)})


def option_like(kind: type, name: str) -> Any:
    """Another dataclass's option, without its conditions."""
    other = replace(declared(kind)[name], only_with={})
    return field(default=other.default, metadata={"option": other})


def declared(kind: type) -> dict[str, Option]:
    """An option for each field of a dataclass. A plain field has the usual limits, and no help."""
    if kind not in _declared:
        _declared[kind] = {part.name: _option_of(part) for part in fields(kind)}
    return _declared[kind]


def _option_of(part: Field[Any]) -> Option:
    said: Option = part.metadata.get("option") or Option(part.name)
    return replace(said, name=part.name, type=part.type, default=part.default)


def json_fields(kind: Any) -> list[Field[Any]]:
    """The fields of a request, an event or a part of one that travel as JSON."""
    return [part for part in fields(kind) if not part.metadata.get("python_only")]


@dataclass(frozen=True)
class Options:
    """Some options that belong together. They are checked when they are made."""

    def __post_init__(self) -> None:
        for name, each in declared(type(self)).items():
            each.check(getattr(self, name))

    def is_given(self, name: str) -> bool:
        """Whether an option has another value than its default."""
        return bool(getattr(self, name) != declared(type(self))[name].default)

    def without_effect(self) -> dict[str, str]:
        """The options that would have no effect beside the others, each with a sentence on why."""
        return {
            name: tr("It needs “{option}” to be {values}.", option=other, values=either(values))
            for name, each in declared(type(self)).items()
            for other, values in each.only_with.items()
            if getattr(self, other) not in values
        }

    def notes_on(self, without_effect: Mapping[str, str]) -> list[str]:
        """A note for each of some options that was given."""
        notes = []
        for name, reason in without_effect.items():
            if name in declared(type(self)) and self.is_given(name):
                flag = flag_of(declared(type(self))[name], getattr(self, name))
                note = tr("The option “{option}” has no effect here.", option=flag)
                notes.append(sentences(note, reason))
        return notes


Some = TypeVar("Some", bound=Options)


def flag_of(each: Option, value: Any) -> str:
    """How the command line and links spell an option with a value: max-guesses, no-history."""
    if each.choices_are_flags:
        return str(value)
    return "no-" * (value is False) + (each.flag or each.name).replace("_", "-")


def is_group(each: Option) -> bool:
    """Whether a field holds more options, as a request holds its game's."""
    return isinstance(each.type, type) and issubclass(each.type, Options)


def offered(kind: type[Options], skip: Iterable[str] = ()) -> list[Option]:
    """The options that a user can give, with those of the groups inside. `skip` names fields."""
    options = []
    for name, each in declared(kind).items():
        if name not in skip:
            options += offered(each.type) if is_group(each) else [each] if each.help else []
    return options


def build(kind: type[Some], values: Mapping[str, Any], **fixed: Any) -> Some:
    """Options, with the groups inside them, from those of some named values that they offer."""
    parts = {}
    for name, each in declared(kind).items():
        if is_group(each) and name not in fixed:
            parts[name] = build(each.type, values)
        elif each.help and name in values:
            parts[name] = _as_declared(each, values[name])
    return kind(**parts | fixed)


def _as_declared(each: Option, value: Any) -> Any:
    """Python's callers may give any iterable for a list, and a date or a number for a text."""
    if each.kind is tuple:
        return as_texts(value)
    if each.type is str:
        return " ".join(as_texts(value)) if isinstance(value, Iterable) else str(value or "")
    return value


def as_texts(items: Iterable[object]) -> tuple[str, ...]:
    """A lone string is one item, not its letters. An endless iterator is read past the limit."""
    return tuple(map(str, [items] if isinstance(items, str) else islice(items, MAX_NAMED + 1)))
