"""A game as it was read from a picture or from text."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from pysolver.errors import InputError
from pysolver.limits import MAX_BOARDS
from pysolver.notebook import Cells, with_tiles
from pysolver.rules.notation import Row, as_cells
from pysolver.streams import Event
from pysolver.translation import tr, translated, trn
from pysolver.wording import quoted, sentences
from pysolver.words.catalogue import catalogue
from pysolver.words.game import Game, Mode

Medium: TypeAlias = Literal["picture", "text"]


@dataclass(frozen=True)
class Way:
    """One way to understand a text, and the rows that it gives."""

    label: str
    rows: list[Row]
    unsure: list[int]


@dataclass
class Reading(Event):
    """Rows, which may lack their word or their marks, and the mode that they were played in.

    `unsure` numbers the rows to check. `notes` say what was assumed or left out. `typed` is a word
    that was not yet entered, and `answer` one that the text names as that.
    Where only the player can tell, `ways` has each, with this one first.
    """

    event = "reading"
    rows: list[Row]
    mode: Mode
    unsure: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    typed: str = ""
    answer: str | None = None
    ways: list[Way] = field(default_factory=list)
    date: str = ""  # of the puzzle whose number share text gives

    def to_rows(self) -> list[Cells]:
        return as_cells(self.rows)

    def _drawn(self) -> list[str | list[Cells]]:
        return [with_tiles(self.to_rows(), "guess"), *self.notes]

    def __str__(self) -> str:
        lines = [
            f"{row}{'  (check this row)' if n in self.unsure else ''}"
            for n, row in enumerate(self.rows)
        ]
        return "\n".join([*lines, *self.notes])


@dataclass(frozen=True)
class Suited:
    """A bundled game, with the length and boards to choose where they are not its own."""

    game: str
    name: str
    length: int | None
    boards: int | None


class OtherGameError(InputError):
    """What was read is not of the chosen game. `suited` is a game that it could be of."""

    def __init__(self, message: str, suited: Suited | None) -> None:
        super().__init__(message, "game")
        self.suited = suited


class SeveralGamesError(InputError):
    """A text has several `games`, each given as its heading, where one is wanted."""

    def __init__(self, games: list[str]) -> None:
        message = trn(
            "The text has {count} game: {games}.",
            "The text has {count} games: {games}.",
            len(games),
            games=quoted(games, 3),
        )
        super().__init__(message, "which")
        self.games = games


def other_game(
    medium: Medium, game: Game, length: int, boards: int, has_letters_of: Callable[[str], bool]
) -> OtherGameError:
    """Why what was read is not of a game. Languages are named by their codes."""
    if length != game.length:
        cut_off = tr("Is it cut off?") if length == game.length - 1 else ""
        reason = sentences(_other_length(medium, length, game), cut_off)
    elif boards < game.boards and boards != 1:
        return OtherGameError(_too_few_boards(medium, boards, game), None)
    elif boards != game.boards:
        reason = _other_boards(medium, boards, game)
    else:  # a text is refused for its shape alone
        reason = tr("The picture has letters that are not those of this game.")
    language = game.wordlist.language.code
    entries = sorted(
        catalogue().items(), key=lambda e: (e[1].language != language, e[1].boards != boards)
    )
    for name, entry in entries:
        low, high = entry.shortest_and_longest
        if low <= length <= high and boards <= MAX_BOARDS and has_letters_of(entry.language):
            suited = Suited(
                game=name,
                name=translated(entry.name)
                if boards == entry.boards
                else _on_boards(entry.name, boards),
                length=length if entry.lengths else None,
                boards=None if boards == entry.boards else boards,
            )
            offer = tr("It could be of {game}.", game=suited.name)
            return OtherGameError(sentences(reason, offer), suited)
    return OtherGameError(reason, None)


def _on_boards(name: str, boards: int) -> str:
    return trn("{game} on {count} board", "{game} on {count} boards", boards, game=translated(name))


def _other_length(medium: Medium, length: int, game: Game) -> str:
    if medium == "picture":
        return trn(
            "The picture has words of {count} letter, but this game's have {length}.",
            "The picture has words of {count} letters, but this game's have {length}.",
            length,
            length=game.length,
        )
    return trn(
        "The text has words of {count} letter, but this game's have {length}.",
        "The text has words of {count} letters, but this game's have {length}.",
        length,
        length=game.length,
    )


def _too_few_boards(medium: Medium, boards: int, game: Game) -> str:
    if medium == "picture":
        return trn(
            "The picture shows only {shown} of this game's {count} board.",
            "The picture shows only {shown} of this game's {count} boards.",
            game.boards,
            shown=boards,
        )
    return trn(
        "The text shows only {shown} of this game's {count} board.",
        "The text shows only {shown} of this game's {count} boards.",
        game.boards,
        shown=boards,
    )


def _other_boards(medium: Medium, boards: int, game: Game) -> str:
    if medium == "picture":
        return trn(
            "The picture has {count} board, but this game has {needed}.",
            "The picture has {count} boards, but this game has {needed}.",
            boards,
            needed=game.boards,
        )
    return trn(
        "The text has {count} board, but this game has {needed}.",
        "The text has {count} boards, but this game has {needed}.",
        boards,
        needed=game.boards,
    )
