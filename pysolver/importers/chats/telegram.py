"""The messages in the JSON that Telegram exports."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from pysolver.errors import InputError
from pysolver.translation import tr


class Message(NamedTuple):
    """A message's text, its sender, and the author of one that was forwarded."""

    text: str
    player: str
    author: str | None


def is_json(text: str) -> bool:
    """Whether a text starts as JSON does. An iPhone's WhatsApp starts with a bracket too."""
    start = "".join(text[:2000].split())
    return start.startswith(('{"', "[{")) or '"messages":[{' in start


def messages_in(text: str) -> Iterator[Message]:
    """Those of one chat, or of all in an account's export."""
    try:
        export = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(tr("The export is cut off or damaged. Export the chat again.")) from None
    namesakes: dict[str, dict[object, int]] = {}
    try:
        for chat in export["chats"]["list"] if "chats" in export else [export]:
            for message in chat["messages"]:
                if message.get("type") == "service":
                    continue
                name, account = str(message["from"] or "Deleted account"), message.get("from_id")
                accounts = namesakes.setdefault(name, {})
                number = accounts.setdefault(account, len(accounts) + 1)
                author = message.get("forwarded_from", False)
                yield Message(
                    _plain(message.get("text", "")).replace("\xa0", " ").replace("\r", ""),
                    name if number == 1 else f"{name} ({number})",
                    None if author is False else str(author or ""),
                )
    except (KeyError, TypeError, AttributeError):
        raise InputError(
            tr("The file is JSON, but not an export of Telegram. From other apps, paste the text.")
        ) from None


def _plain(text: Any) -> str:
    """Text with a link or any style in it comes as a list of parts."""
    if isinstance(text, str):
        return text
    return "".join(part if isinstance(part, str) else _part(part) for part in text)


def _part(part: dict[str, str]) -> str:
    is_quote = part.get("type") == "blockquote"
    return "\n> " + part["text"].replace("\n", "\n> ") + "\n" if is_quote else part["text"]
