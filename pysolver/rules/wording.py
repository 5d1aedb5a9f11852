"""The sentences on clues that cannot all be true, and on the tile that may be at fault."""

from typing import Literal, TypeAlias

from pysolver.rules.feedback import GREEN, GREY, YELLOW
from pysolver.translation import to_translate, tr, translated, trc, trn
from pysolver.wording import ordinal
from pysolver.words.game import Game

KnownField: TypeAlias = Literal["pattern", "has", "lacks", "not_at"]
# Where a fact is from: a row, counted from 1; a field of the known letters; or the game itself.
Source: TypeAlias = int | KnownField | Literal["first"]

_COLOURS = {
    "": {GREEN: "green", YELLOW: "yellow", GREY: "grey"},
    "sutom": {GREEN: "red", YELLOW: "yellow", GREY: "blue"},
}
# By colour. The second of each is for a letter that the word has twice.
_QUESTIONS = {
    "green": (
        to_translate("Is the {letter} in {word} really green?"),
        to_translate("Is the {nth} letter of {word} really green?"),
    ),
    "yellow": (
        to_translate("Is the {letter} in {word} really yellow?"),
        to_translate("Is the {nth} letter of {word} really yellow?"),
    ),
    "grey": (
        to_translate("Is the {letter} in {word} really grey?"),
        to_translate("Is the {nth} letter of {word} really grey?"),
    ),
    "red": (
        to_translate("Is the {letter} in {word} really red?"),
        to_translate("Is the {nth} letter of {word} really red?"),
    ),
    "blue": (
        to_translate("Is the {letter} in {word} really blue?"),
        to_translate("Is the {nth} letter of {word} really blue?"),
    ),
}
_CORRECTIONS = {
    "green": (
        to_translate("make the {letter} in {word} green"),
        to_translate("make the {nth} letter of {word} green"),
    ),
    "yellow": (
        to_translate("make the {letter} in {word} yellow"),
        to_translate("make the {nth} letter of {word} yellow"),
    ),
    "grey": (
        to_translate("make the {letter} in {word} grey"),
        to_translate("make the {nth} letter of {word} grey"),
    ),
    "red": (
        to_translate("make the {letter} in {word} red"),
        to_translate("make the {nth} letter of {word} red"),
    ),
    "blue": (
        to_translate("make the {letter} in {word} blue"),
        to_translate("make the {nth} letter of {word} blue"),
    ),
}


def on_board(game: Game, board: int, text: str) -> str:
    """Some sentences, after their board's number if the game has several."""
    return tr("Board {number}: {text}", number=board + 1, text=text) if game.boards > 1 else text


def question(game: Game, word: str, place: int, mark: str) -> str:
    """Asks whether a tile has the colour that it was given."""
    return _about_tile(game, word, place, _QUESTIONS[_COLOURS[game.look][mark]])


def correction(game: Game, word: str, place: int, mark: str) -> str:
    """The change of a tile to a colour, to stand after a colon."""
    return _about_tile(game, word, place, _CORRECTIONS[_COLOURS[game.look][mark]])


def _about_tile(game: Game, word: str, place: int, messages: tuple[str, str]) -> str:
    (by_letter, by_place), tiles = messages, game.wordlist.tiles(word)
    if tiles.count(tiles[place]) > 1:
        return translated(by_place, nth=ordinal(place), word=game.capital(word))
    return translated(by_letter, letter=game.capital(tiles[place]), word=game.capital(word))


def _label(field: str) -> str:
    """The same messages as on the page's form, so that each is translated alike."""
    return {
        "pattern": trc("a field: the answer with gaps, as in __a_e", "Pattern"),
        "has": trc("a field: letters that the answer has", "Has"),
        "lacks": trc("a field: letters that the answer lacks", "Lacks"),
        "not_at": trc("a field: letters, and places where they are not", "Has, but not at"),
    }[field]


def says_at(source: Source, place: int, letter: str) -> str:
    """That a letter is in a place."""
    values = {"nth": ordinal(place), "letter": letter}
    if source == "first":
        return tr("The given first letter is {letter}.", letter=letter)
    if isinstance(source, int):
        return tr("Row {row} says the {nth} letter is {letter}.", row=source, **values)
    return tr("“{field}” says the {nth} letter is {letter}.", field=_label(source), **values)


def says_not_at(source: Source, place: int, letter: str) -> str:
    """That it is not."""
    values = {"nth": ordinal(place), "letter": letter}
    if isinstance(source, int):
        return tr("Row {row} says the {nth} letter is not {letter}.", row=source, **values)
    return tr("“{field}” says the {nth} letter is not {letter}.", field=_label(source), **values)


def says_at_most(source: Source, letter: str, copies: int) -> str:
    """That the answer has no more than so many of a letter. Only a row can allow some."""
    if not isinstance(source, int):
        return tr("“{field}” says the answer has no {letter}.", field=_label(source), letter=letter)
    if not copies:
        return tr("Row {row} says the answer has no {letter}.", row=source, letter=letter)
    return trn(
        "Row {row} says the answer has only one {letter}.",
        "Row {row} says the answer has only {count} {letter}s.",
        copies,
        row=source,
        letter=letter,
    )


def says_at_least(source: Source, letter: str, copies: int) -> str:
    """That it has so many, or more."""
    if isinstance(source, int):
        return trn(
            "Row {row} shows one {letter}.",
            "Row {row} shows {count} {letter}s.",
            copies,
            row=source,
            letter=letter,
        )
    return trn(
        "“{field}” shows one {letter}.",
        "“{field}” shows {count} {letter}s.",
        copies,
        field=_label(source),
        letter=letter,
    )


def has_no_place(source: Source, letter: str) -> str:
    """That every place is taken by another letter, or barred to this one."""
    if isinstance(source, int):
        return tr(
            "The yellow {letter} in row {row} has no place left to go.", letter=letter, row=source
        )
    return tr(
        "The {letter} in “{field}” has no place left to go.", letter=letter, field=_label(source)
    )
