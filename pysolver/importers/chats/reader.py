"""From a chat's export, or pasted messages, to each player's results. No message is kept."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import cache

from pysolver.errors import InputError
from pysolver.friends.chat import Posted
from pysolver.importers.chats.counting import Counted, Post, count_once
from pysolver.importers.chats.grids import LONGEST, Grids
from pysolver.importers.chats.layouts import Sender, layout_of, sender_of, senders
from pysolver.importers.chats.telegram import is_json, messages_in
from pysolver.importers.files import Decoded, NotTextError, check_bytes, decode
from pysolver.importers.share_text.headings import (
    date_of_puzzle,
    has_star,
    known_heading,
    puzzle_in,
    shared_games,
)
from pysolver.limits import MAX_BYTES, MAX_NAME, MAX_POSTED, check_count
from pysolver.streams import Work
from pysolver.translation import to_translate, tr, translated, trc, trn
from pysolver.wording import all_of, decimal, sentences
from pysolver.words.catalogue import catalogue
from pysolver.words.days import date_of, newest_day

_POSTS_A_PAUSE = 100
_NAMED = 5  # results that are left out, in the notes
# Control codes, and the marks that turn text around.
_UNSEEN = re.compile(
    "[\\x00-\\x1f\\x7f-\\x9f\\u061c\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069\\ud800-\\udfff]"
)
_OTHER_KIND = re.compile(r"(?:\b(?:mini|micro|maxi|bi|speed|pro|instant) |[^\W_])\Z", re.IGNORECASE)
_EXPORT_AS = to_translate(
    "Export the chat as text from WhatsApp, or as JSON from Telegram, or paste its text."
)
_TOO_MANY = to_translate("There are too many results; the limit is {limit}.")


def decode_chat(content: bytes, encoding: str) -> Decoded:
    """The text of an export, which may be zipped."""
    is_zip = content.startswith(b"PK\x03\x04")
    if is_zip and len(content) > MAX_BYTES:
        raise InputError(
            tr(
                "The file is too large; the limit is {megabytes} MB. Export it without media.",
                megabytes=MAX_BYTES // 10**6,
            )
        )
    check_bytes(content)
    try:
        return decode(_unzipped(content) if is_zip else content, encoding=encoding)
    except NotTextError as error:
        reason = tr("The file is binary ({type}), not a chat.", type=error.kind)
        raise InputError(sentences(reason, translated(_EXPORT_AS))) from None


def _unzipped(content: bytes) -> bytes:
    """The chat in a zip, which also holds any files that were sent."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            texts = [f for f in archive.infolist() if f.filename.endswith((".txt", ".json"))]
            if not texts:
                raise InputError(
                    sentences(tr("The zip file holds no chat."), translated(_EXPORT_AS))
                )
            usual = re.compile(r"(^|/)(_chat\.txt|result\.json)$|^(?!__MACOSX).*WhatsApp")
            chat = max(texts, key=lambda file: (bool(usual.search(file.filename)), file.file_size))
            if chat.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise InputError(tr("The zip file is packed in an unusual way. Unpack it first."))
            with archive.open(chat) as file:
                return file.read(MAX_BYTES + 1)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise InputError(tr("The zip file is cut off or damaged. Export the chat again.")) from None
    except RuntimeError:
        raise InputError(tr("The zip file has a password. Unpack it first.")) from None


def read_chat(text: str) -> Work[tuple[Counted, list[str]]]:
    """The results in a chat's text, and notes on what was left out."""
    reader = _Reader()
    yield from reader.read_telegram(text) if is_json(text) else reader.read_text(text)
    found = yield from count_once(reader.posts)
    kept = {(result.game, result.puzzle, result.player) for result in found.results}
    puzzles = {key[:2] for key in kept}
    # A reply's preview is often cut short, and is no loss.
    faults = [
        sentences(tr("Left out: {result}.", result=_name_of(*key)), why)
        for key, (why, is_copy) in reader.faults.items()
        if key not in kept and not (is_copy and key[:2] in puzzles)
    ]
    if more := len(faults[_NAMED:]):
        faults[_NAMED:] = [
            trn(
                "Also left out, for such reasons: {count} result.",
                "Also left out, for such reasons: {count} results.",
                more,
            )
        ]
    if not found.results:
        raise InputError(sentences(*faults, *_notes_on(found)) or _why_none(text))
    return found, faults + _notes_on(found)


def _why_none(text: str) -> str:
    if re.match(r"\s*<(!doctype )?html", text[:100], re.IGNORECASE):
        return sentences(tr("The file is a web page."), translated(_EXPORT_AS))
    games = [translated(catalogue()[game].short_name) for game in shared_games().values()]
    return tr(
        "There is no result in this chat. A result is a heading such as “Wordle 1,564 4/6” with "
        "its squares. These games are read: {games}.",
        games=all_of([*dict.fromkeys(games)]),
    )


def _name_of(game: str, puzzle: int, player: str) -> str:
    name = f"{translated(catalogue()[game].short_name)} {decimal(puzzle)}"
    return (
        trc(
            "a result in a chat, as in Wordle 1,564 from “Ann”",
            "{puzzle} from “{player}”",
            puzzle=name,
            player=player,
        )
        if player
        else name
    )


def _notes_on(found: Counted) -> list[str]:
    kinds = (
        (
            to_translate(
                "Where a player posted two results for a puzzle, the first counts: {results}."
            ),
            found.second_tries,
        ),
        (to_translate("Left out, as they were quoted with no name: {results}."), found.ownerless),
        (to_translate("Counted once, as it came twice with no name: {results}."), found.repeats),
        (
            to_translate("Kept, though someone had already posted the same squares: {results}."),
            found.alike,
        ),
    )
    return [translated(note, results=_first_of(results)) for note, results in kinds if results]


def _first_of(results: list[Posted]) -> str:
    names = [_name_of(result.game, result.puzzle, result.player) for result in results[:2]]
    if more := len(results) - len(names):
        return trn(
            "{items} and {count} more", "{items} and {count} more", more, items=", ".join(names)
        )
    return all_of(names)


def _tidy_name(name: str) -> str:
    """WhatsApp puts "~" before a stranger's name."""
    plain = _UNSEEN.sub("", " ".join(name.split())).strip()
    return plain.removeprefix("~ ")[:MAX_NAME].strip()


class _Reader:
    """Gathers `posts`; and as `faults` why others cannot be read, and whether they are copies."""

    def __init__(self) -> None:
        self.posts: list[Post] = []
        self.faults: dict[tuple[str, int, str], tuple[str, bool]] = {}
        self._newest, self._headings = date_of(newest_day()), 0
        self._has_previews = False
        self._name, self._date = cache(_tidy_name), cache(date_of_puzzle)

    def read_text(self, text: str) -> Work[None]:
        headings = []
        for heading in self._headings_in(text):
            headings.append(heading)
            if len(headings) % _POSTS_A_PAUSE == 0:
                yield
        places = [heading.start() for heading in headings]
        layout = layout_of(text, places)
        self._has_previews = bool(layout and layout.app == "Discord")
        grids, ends = Grids(layout and layout.start), [*places[1:], len(text)]
        for number, sender in enumerate(senders(text, layout, places)):
            self._add(headings[number], ends[number], sender, grids)
            if number % _POSTS_A_PAUSE == 0:
                yield

    def read_telegram(self, export: str) -> Work[None]:
        grids = Grids(None)
        for number, (text, player, author) in enumerate(messages_in(export)):
            headings = [*self._headings_in(text)]
            for n, heading in enumerate(headings):
                start = headings[n - 1].end() if n else 0
                end = headings[n + 1].start() if n + 1 < len(headings) else len(text)
                own = sender_of(player, text[start : heading.start()])
                self._add(
                    heading, end, own if author is None else Sender(player, True, author), grids
                )
            if number % _POSTS_A_PAUSE == 0:
                yield

    def _headings_in(self, text: str) -> Iterator[re.Match[str]]:
        for heading in known_heading().finditer(text):
            self._headings += 1
            check_count(self._headings, MAX_POSTED, "", _TOO_MANY)
            start = heading.start()
            before = text[max(start - 9, 0) : start]
            if before.endswith(("\n", ": ")) or not _OTHER_KIND.search(before):
                yield heading

    def _add(self, heading: re.Match[str], end: int, sender: Sender, grids: Grids) -> None:
        """Reads the result under a heading, which goes no further than `end`."""
        text, game, puzzle = heading.string, shared_games()[heading["name"]], puzzle_in(heading)
        player = self._name(sender.author if sender.is_copy else sender.player)
        body, date = (
            text[heading.end() : min(end, heading.end() + LONGEST)],
            self._date(game, puzzle),
        )
        rest = body.partition("\n")[0]
        is_flat = grids.has_squares(game, rest)
        if not (heading["score"] or is_flat) and re.search(r"[^\W\dX]", rest):
            return  # it is only mentioned
        is_preview = is_flat and self._has_previews
        try:
            rows, won = grids.read(game, heading["score"], body)
            if date > self._newest:
                raise InputError(tr("That puzzle is still to come."))
        except InputError as error:
            if heading["score"] or grids.has_squares(game, body):
                self.faults[game, puzzle, player] = str(error), sender.is_copy or is_preview
            return
        is_hard = has_star(heading)
        result = Posted(
            player, game, puzzle, date, len(rows), won, "hard" if is_hard else "normal", rows
        )
        self.posts.append(Post(result, sender.is_copy, is_preview))
