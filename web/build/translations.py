"""Checks each language's file, and compiles it for the page and for Python."""

import json
import re
import sys
from collections.abc import Iterator
from io import BytesIO

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo

from web.build.messages import FOLDER, read, template
from web.build.toolchain import WEB

_SHOWN_FAULTS = 20


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _values(text: str) -> set[str]:
    """The named values of a message, and any stray brace."""
    return set(re.findall(r"\{\w+\}|[{}]", text))


def faults(messages: Catalog, english: Catalog) -> Iterator[str]:
    """What keeps a language's file from being used."""
    for original in filter(lambda message: message.id, english):
        one, many = _forms(original.id)[0], _forms(original.id)[-1]
        message = messages.get(one, original.context)
        forms = _forms(message.string) if message else []
        count = messages.num_plurals if original.pluralizable else 1
        if not message or len(forms) != count or not all(forms):
            yield f"“{one}” has no translation"
        elif message.fuzzy or _forms(message.id) != _forms(original.id):
            yield f"“{one}” has changed, so its translation must be checked"
        else:
            # Where the English singular does without its count, so may a translation's.
            allowed = [_values(many), *[_values(one)] * (count > 1)]
            for number, form in enumerate(forms):
                if _values(form) not in allowed[: 1 if number else None]:
                    yield f"“{form}” has other values than “{many}”"


def languages() -> dict[str, Catalog]:
    """Each language's messages, by its tag. The build stops if any is missing or faulty."""
    found = {path.stem: read(path) for path in sorted(FOLDER.glob("*.po"))}
    said = [
        f"data/messages/{tag}.po: {fault}."
        for tag, messages in found.items()
        for fault in faults(messages, template())
    ]
    if said:
        advice = f"{len(said)} in all. Run `python3 build.py translate`, and then mend those files."
        sys.exit("\n".join([*said[:_SHOWN_FAULTS], advice]))
    return found


def _used_in(messages: Catalog, *places: str) -> Iterator[Message]:
    for original in template():
        if any(name.startswith(places) for name, _ in original.locations):
            yield messages.get(_forms(original.id)[0], original.context) or original


def for_python(messages: Catalog) -> bytes:
    """Python's sentences and the games' names, as gettext reads them."""
    kept = Catalog(fuzzy=False)
    kept.mime_headers = messages.mime_headers
    for message in _used_in(messages, "pysolver/", "web/generated/", "web/build/"):
        kept[message.id] = message
    with BytesIO() as file:
        write_mo(file, kept)
        return file.getvalue()


def for_page(messages: Catalog) -> str:
    """The page's messages, as a module in the form that Tannin reads."""
    entries: dict[str, object] = {"": {"plural_forms": messages.plural_forms}}
    for message in _used_in(messages, "web/page/", "web/generated/"):
        context = f"{message.context}\x04" if message.context else ""
        entries[context + _forms(message.id)[0]] = _forms(message.string)
    return f"export default {json.dumps(entries, ensure_ascii=False)};\n"


def _own_name(tag: str) -> str:
    name = Locale.parse(tag, sep="-").display_name or tag
    return name[0].upper() + name[1:]


def write_for_page(found: dict[str, Catalog]) -> None:
    """A module for each language in web/generated, and one that lists them."""
    folder = WEB / "generated"
    for tag, messages in found.items():
        (folder / f"in-{tag}.ts").write_text(for_page(messages), "utf-8")
    names = json.dumps({tag: _own_name(tag) for tag in ("en", *found)}, ensure_ascii=False)
    imports = ", ".join(f'"{tag}": () => import("./in-{tag}")' for tag in found)
    (folder / "translations.ts").write_text(
        'import type { Catalogue } from "../page/text/messages";\n'
        f"export const LANGUAGE_NAMES: Record<string, string> = {names};\n"
        "export const CATALOGUES: Record<string, () => Promise<{ default: Catalogue }>> = "
        f"{{ {imports} }};\n",
        "utf-8",
    )
