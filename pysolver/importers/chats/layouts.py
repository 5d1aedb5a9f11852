"""Who sent what, in a chat as text. Each app starts a message in its own way.

A chat is mostly chatter. So its results are found first, and then each one's sender, going back.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pysolver.rules.notation import SQUARES

_CLOCK = r"\d\d?[:.]\d\d(?:[:.]\d\d)?"
_HALF = r"[ \u202f]?(?:[AaPp]\.?[ \u202f]?[Mm]\.?)"
_TIME = rf"{_CLOCK}(?:{_HALF})?"
_DATE = r"\d{1,4}[-/.] ?\d\d?(?:[-/.] ?\d{1,4})?\.?"
_SAYS = r"(?:(?P<player>[^\n]{1,200}?) ?:(?: |$))?"  # the app's own lines have no name
_NAME = r"(?P<player>\S[^\n]{0,200}?)"
_BADGE = r"\[\w{2,4}\],? ?"
_TAG = rf"(?:APP|BOT|OP|Role icon[^\n]{{0,80}}|{_BADGE}|, ?)"
# Up to three words that do not start in lower case, as a sentence's would.
_LIKE_A_NAME = r"[^\W\da-z][^\s:,!?]{0,30}(?: [^\s:,!?a-z][^\s:,!?]{0,30}){0,2}"
_STATUS = r"(?::[\w+-]{1,60}:)"
_NEAR_DAYS = (
    "Today|Yesterday|[A-Z][a-z]{2,5}day|[Hh]eute|[Gg]estern|Aujourd.hui|Hier|[Hh]oy|[Aa]yer|Hoje|Ontem"
    "|Oggi|Ieri|[Vv]andaag|[Gg]isteren|Сегодня|Вчера"
)
_DAY = (
    rf"(?:(?:{_NEAR_DAYS}),?(?: [^\W\d]{{1,4}}){{1,2}} |{_DATE},? "
    r"|[A-Z][a-z]{2,8} \d\d?\w{0,2}(?:, \d{4})? at )?"
)
_WHEN = rf"(?:{_DAY}{_TIME}(?: Uhr)?)"
_AGO = r"(?:\d\d? \w{3,7} ago|Just now)"
_FARTHEST = 400  # lines from a message's start to its result
_NEAR = 300  # characters before a result, in which a name or a sign of quoting is looked for
_SAMPLE = 40  # results, which settle the layout


class Layout(NamedTuple):
    """How an app starts a message. `start` matches at the beginning of a line."""

    app: str
    start: re.Pattern[str]


def _layout(app: str, pattern: str) -> Layout:
    return Layout(app, re.compile(pattern, re.MULTILINE))


# Each has an example beside it.
_LAYOUTS = (
    # 01/10/2025, 09:14 - Ann: …
    _layout("WhatsApp", rf"{_DATE},? [^\n\d]{{0,12}}{_CLOCK}[^\n\d-]{{0,16}} [-–] {_SAYS}"),
    # [01/10/2025, 09:14:03] Ann: …
    _layout("WhatsApp", rf"\[(?=[^\]\n]{{0,24}}{_CLOCK})[^\]\n]{{9,40}}\] {_SAYS}"),
    # Ann, [01.10.2025 09:14]
    _layout("Telegram", rf"{_NAME}, \[[^\]\n]{{3,24}}{_TIME}\]:?$"),
    # Ann — Today at 9:14 AM
    _layout(
        "Discord", rf"(?!{_TAG}$|—){_NAME}(?: {_BADGE})?(?:\n{_TAG}){{0,4}}\n? — \n?{_WHEN} ?$"
    ),
    # [9:14 AM] Ann: …
    _layout("Discord", rf"\[{_TIME}\] ?(?P<player>[^\n]{{1,200}}?): "),
    # Ann  9:14 AM
    _layout(
        "Slack",
        rf"(?!{_STATUS}){_NAME}(?:\n? ?{_STATUS})?"
        rf"(?:\n? {{2,3}}(?:{_WHEN}|{_AGO})|\n {_WHEN}| {{1,2}}\[{_WHEN}\]) ?$",
    ),
)
# Chatter can look like this too, so it counts only where no other layout does: Ann 9:14 AM
_LOOSE = _layout("Slack", rf"(?P<player>{_LIKE_A_NAME})[ \n]{_TIME} ?$")
# In pasted messages: "Ann: …"; and "Ann", alone on its line or just before a result.
_NAME_AND_COLON = re.compile(
    rf"(?:> ?)?({_LIKE_A_NAME}|[^\s:]{{1,30}}|[+\d][\d ()-]{{5,20}}):(?: |$)"
)
_NAME_ALONE = re.compile(rf"({_LIKE_A_NAME})(?<![.–—-])(?: [–—-])?")
_FORWARDED = re.compile(
    r"^[\[_↪️ ]{0,4}(?:forwarded|weitergeleitet|transféré|reenviado|encaminhad[ao]|inoltrato)"
    r"(?: message)?(?: from:? (?P<author>[^\]\n]{1,200}))?[\]_: ]{0,3}$|^\[forwarded\]",
    re.IGNORECASE | re.MULTILINE,
)
_QUOTE = re.compile(r"(?:^|\n) *(?:>(?!!)|&gt;)[^\n]*\Z|[\"“]\Z")


class Sender(NamedTuple):
    """Who posted a result. One that `is_copy` was quoted or forwarded, from its `author`."""

    player: str
    is_copy: bool = False
    author: str = ""


def layout_of(text: str, places: list[int]) -> Layout | None:
    """The layout that tells most about the first results, which are at these places."""
    sample = places[:_SAMPLE]

    def starts(layout: Layout) -> int:
        spans = zip([0, *sample], sample, strict=False)
        return sum(bool(_start_before(text, layout, *span)) for span in spans)

    return next(filter(starts, (max(_LAYOUTS, key=starts), _LOOSE)), None)


def _start_before(text: str, layout: Layout, earliest: int, place: int) -> re.Match[str] | None:
    """The last start of a message between two places."""
    line = place + 1
    for _ in range(_FARTHEST):
        line = text.rfind("\n", earliest, line - 1) + 1
        if not line and earliest:
            break
        if (start := layout.start.match(text, line)) and start.end() <= place:
            return start
        if not line:
            break
    return None


def senders(text: str, layout: Layout | None, places: list[int]) -> Iterable[Sender]:
    """The sender of the result at each place. A message may hold several."""
    player, earliest = "", 0
    for place in places:
        if not layout:
            start_of_line = (
                text.find("\n", place - _NEAR, place) if place - _NEAR > earliest else earliest
            )
            yield _named_before(text[start_of_line:place]) if start_of_line >= 0 else Sender("")
        else:
            if start := _start_before(text, layout, earliest, place):
                player, earliest = start["player"] or "", start.end()
            elif text.count("\n", earliest, place) >= _FARTHEST:
                player = ""
            yield sender_of(player, text[max(earliest, place - _NEAR) : place])
        earliest = place


def sender_of(player: str, before: str) -> Sender:
    """The sender of a result, given what its message says `before` it."""
    if not before.strip():
        return Sender(player)
    near = "\n".join(before[-_NEAR:].split("\n")[-3:])
    if forwarded := _FORWARDED.search(near):
        return Sender(player, True, forwarded["author"] or "")
    line = near.rpartition("\n")[2].lstrip("> ")
    for layout in _LAYOUTS:  # a message that was copied into another
        if (start := layout.start.match(line)) and start["player"]:
            return Sender(player, True, start["player"])
    return Sender(player, bool(_QUOTE.search(near)))


def _named_before(before: str) -> Sender:
    """The sender in pasted messages: the name just above a result, if that is plain."""
    message = SQUARES.split(before)[-1].rstrip("*#")
    lines = [line.strip() for line in message.rstrip().rpartition("\n\n")[2].split("\n")]
    for line in reversed(lines):
        if named := _NAME_AND_COLON.match(line):
            return Sender(named[1])
    is_just_above = not message.endswith("\n\n")
    names = [named[1] for line in lines if (named := _NAME_ALONE.fullmatch(line))]
    return Sender(names[0]) if len(names) == 1 and is_just_above else sender_of("", before)
