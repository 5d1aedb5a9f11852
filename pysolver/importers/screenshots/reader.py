"""From a picture to the rows of a game."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.errors import InputError
from pysolver.importers.screenshots.boards import Board
from pysolver.importers.screenshots.colours import HIDDEN
from pysolver.importers.screenshots.dither import without_dither
from pysolver.importers.screenshots.finding import Seen, find
from pysolver.importers.screenshots.letterless import read_letterless
from pysolver.importers.screenshots.marking import is_impossible, read_marks
from pysolver.importers.screenshots.pixels import Picture
from pysolver.importers.screenshots.spelling import (
    Spellings,
    possible_answers,
    settle,
    spellings,
    uncovered,
)
from pysolver.limits import check_rows
from pysolver.rules.feedback import GREY, is_win, patterns_of, to_marks
from pysolver.rules.notation import Row
from pysolver.rules.reading import Reading, other_game
from pysolver.streams import Work
from pysolver.translation import tr
from pysolver.words.game import Game
from pysolver.words.language import Language, language_for

_MOST_FOREIGN = 0.2  # of the letters, before a board is taken to be in another alphabet


def read_picture(picture: Picture, usual: Game, at_length: Callable[[int], Game]) -> Work[Reading]:
    """The game in a picture. `at_length` gives the chosen game at other word lengths, if it can."""
    found = yield from find(without_dither(picture), usual)
    if found.boards:
        return _with_letters(found.boards, at_length)
    if found.letterless:
        return _without_letters(found.letterless, at_length)
    raise InputError(
        tr("The board in this picture has no entered guesses.")
        if found.blank
        else tr(
            "No game board was found in this picture. It needs to show the tiles, as a "
            "screenshot does."
        )
    )


def _with_letters(boards: list[Seen], at_length: Callable[[int], Game]) -> Reading:
    length = boards[0].board.length
    check_rows(len(boards[0].board.entered))
    game = at_length(length)
    has_other_games = game.boards == 1 < len(boards) and not _share_guesses(boards, game)
    if has_other_games:
        boards = boards[:1]

    def has_letters_of(language: Language) -> bool:
        share = boards[0].sight.foreign_share(language, sorted(language.letters))
        return share <= _MOST_FOREIGN

    foreign = boards[0].sight.foreign_share(game.wordlist.language, _alphabet(game))
    if (length, len(boards)) != (game.length, game.boards) or foreign > _MOST_FOREIGN:
        raise other_game(
            "picture",
            game,
            length,
            len(boards),
            lambda code: has_letters_of(language_for(code)),
        )
    reading = _Reader(boards, game).read()
    return _as_first_of_several(reading) if has_other_games else reading


def _without_letters(boards: list[Board], at_length: Callable[[int], Game]) -> Reading:
    length = boards[0].length
    check_rows(max(len(board.rows) for board in boards))
    game = at_length(length)
    has_other_games = game.boards == 1 < len(boards)
    if has_other_games:
        boards = boards[:1]
    if (length, len(boards)) != (game.length, game.boards):
        language = game.wordlist.language.code
        raise other_game("picture", game, length, len(boards), lambda code: code == language)
    reading = read_letterless(boards, game)
    return _as_first_of_several(reading) if has_other_games else reading


def _as_first_of_several(reading: Reading) -> Reading:
    notes = [tr("The picture has more than one board. The first was read."), *reading.notes]
    return replace(reading, notes=notes, unsure=[*range(len(reading.rows))])


def _alphabet(game: Game) -> list[str]:
    """The list's letters, in its order, and then any others that the game's keys may have."""
    listed, keys = game.wordlist.letters, game.wordlist.language.letters
    if not keys and set(listed) & language_for("en").letters:
        keys = language_for("en").letters
    return [*listed, *sorted(keys - set(listed))]


def _letter_logs(seen: Seen, game: Game) -> Floats:
    return seen.sight.log_chances(game.wordlist.language, _alphabet(game))


def _share_guesses(boards: Sequence[Seen], game: Game) -> bool:
    """Whether several boards are those of one game, which gives them all the same words."""
    first, *others = (_letter_logs(seen, game).argmax(axis=2) for seen in boards)
    pairs = [(first[: len(other)], other[: len(first)]) for other in others]
    return all((one == other).mean() > 0.8 for one, other in pairs)


class _Reader:
    """The words and marks of the boards of one game."""

    def __init__(self, boards: Sequence[Seen], game: Game) -> None:
        self.game, self.boards = game, [seen.board for seen in boards]
        self.logs = [_letter_logs(seen, game) for seen in boards]
        self.legible = [seen.sight.legible for seen in boards]
        self.notes: list[str] = []
        if game.wordlist.language.code == "he":  # its words run from the right
            self.logs = [logs[:, ::-1] for logs in self.logs]
            self.legible = [legible[:, ::-1] for legible in self.legible]
            self.boards = [replace(b, rows=[row[::-1] for row in b.rows]) for b in self.boards]
        self.turns = max(len(board.entered) for board in self.boards)
        self.starts = [self._start(number) for number in range(len(boards))]

    def _start(self, number: int) -> int:
        """The turn of a board's first row. Wordsieve shows a solved board's last row alone."""
        if len(self.boards[number].rows) > 1:
            return 0
        fullest = max(self.logs, key=len)[: self.turns]
        return int((np.exp(fullest) * np.exp(self.logs[number][0])).sum(axis=(1, 2)).argmax())

    def _spellings(self, turn: int) -> Spellings:
        """A turn's word, by all the boards that show it. They share a font, and so its errors."""
        total, count = np.zeros_like(self.logs[0][0]), np.zeros((self.game.length, 1))
        for logs, legible, start in zip(self.logs, self.legible, self.starts, strict=True):
            if 0 <= turn - start < len(logs):
                total += logs[turn - start] * legible[turn - start, :, None]
                count += legible[turn - start, :, None]
        mean = total / np.maximum(count, 1)
        return spellings(mean - np.log(np.exp(mean).sum(axis=1, keepdims=True)), self.game)

    def _word(self, codes: Ints) -> str:
        letters = _alphabet(self.game)
        return self.game.wordlist.spell("".join(letters[code] for code in codes.tolist()))

    def read(self) -> Reading:
        """Words first, then colours, and then the words again in the light of those."""
        words = [self._spellings(turn) for turn in range(self.turns)]
        shown, doubts = read_marks(self.boards, [words[n:] for n in self.starts], self.game)
        marks = [self._from_start(*board, words) for board in zip(shown, self.starts, strict=True)]
        typed = self._typed()
        if self._last_is_typed(words, marks):
            typed = self._word(words.pop().codes[0])
            marks = [board[: len(words)] for board in marks]
        settle(words, marks, self.game)
        unsure = {turn for turn, word in enumerate(words) if not word.is_sure}
        for number, (board, start) in enumerate(zip(marks, self.starts, strict=True)):
            unsure |= {start + n for n, doubt in enumerate(doubts[number]) if doubt}
            unsure |= self._check(number, board, words)
        if self.game.boards == 1:
            unsure |= self._beside_missing_rows(is_won=is_win(marks[0][-1]))
        rows = [
            Row(self._word(word.codes[0]), tuple("".join(b[turn : turn + 1]) for b in marks))
            for turn, word in enumerate(words)
        ]
        unlisted = sum(self.game.wordlist.find(row.guess) is None for row in rows)
        if unlisted > max(len(rows) / 2, 1):
            self.notes.append(
                tr("Most of these words are not in the list. Is the right game chosen?")
            )
        if typed:
            self.notes.append(
                tr("{word} was typed but not entered.", word=self.game.capital(typed))
            )
        if any(board.turning for board in self.boards):
            self.notes.append(tr("A row was still getting its colours, and was left out."))
        checks = sorted(turn for turn in unsure if turn < len(rows))
        return Reading(rows, self.game.mode, checks, self.notes, typed)

    def _beside_missing_rows(self, is_won: bool) -> set[int]:
        """The turns next to where rows may be out of sight, though the game has lines for them."""
        (board,) = self.boards
        above, below = board.room()
        if len(board.rows) + board.blank_rows >= (self.game.max_guesses or 0) or below < 1:
            return set()
        if not (is_won or board.typed or board.blank_rows):
            self.notes.append(tr("No empty rows show, so later guesses may be covered."))
            return {self.turns - 1}
        if board.blank_rows and above < 0:
            self.notes.append(tr("The top is cut off, so earlier guesses may be missing."))
            return {0}
        return set()

    def _from_start(self, shown: list[str], start: int, words: list[Spellings]) -> list[str]:
        """A board's marks from the first turn to its win. Those not shown follow from the win."""
        won = next((n + 1 for n, marks in enumerate(shown) if is_win(marks)), len(shown))
        if not start:
            return shown[:won] if self.game.boards > 1 else shown
        if not is_win(shown[0]):
            return [HIDDEN * self.game.length] * start + shown
        guesses = np.array([word.codes[0] for word in words[:start]])
        patterns = patterns_of(guesses, words[start].codes[:1])[:, 0].tolist()
        return [to_marks(pattern, self.game.length) for pattern in patterns] + shown

    def _typed(self) -> str:
        """The letters of a row that looks unentered."""
        for board, logs, legible in zip(self.boards, self.logs, self.legible, strict=True):
            if board.typed and not self.game.gives_first:
                letters = int(np.append(legible[-1], False).argmin())
                return self._word(logs[-1, :letters].argmax(axis=1))
        return ""

    def _last_is_typed(self, words: list[Spellings], marks: list[list[str]]) -> bool:
        """In some games a typed row looks all grey. That shows where it cannot be."""
        last = [board for board in marks if len(board) == self.turns]
        if self.turns < 2 or any(board.typed or board.turning for board in self.boards):
            return False
        all_grey = all(set(board[-1]) == {GREY} for board in last)
        return all_grey and any(
            is_impossible(words, board, self.game)
            and not is_impossible(words, board[:-1], self.game)
            for board in last
        )

    def _check(self, number: int, marks: list[str], words: list[Spellings]) -> set[int]:
        """Fill in one board's hidden marks, and give the turns that cannot be trusted."""
        if not is_win(marks[-1]):
            marks += [HIDDEN * self.game.length] * (len(words) - len(marks))
        hidden = {turn for turn, colours in enumerate(marks) if HIDDEN in colours}
        if hidden:
            answers = possible_answers(words, marks, self.game)
            for turn in hidden:
                marks[turn] = uncovered(words[turn], marks[turn], answers)
        settled = [replace(word, chances=np.ones(1)) for word in words]
        if not is_impossible(settled, marks, self.game):
            return hidden
        self.notes.append(
            tr(
                "The colours of board {number} contradict each other as they were read.",
                number=number + 1,
            )
            if self.game.boards > 1
            else tr("The colours contradict each other as they were read.")
        )
        culprits = {
            n
            for n in range(len(marks))
            if not is_impossible(
                settled[:n] + settled[n + 1 :], marks[:n] + marks[n + 1 :], self.game
            )
        }
        return hidden | (culprits or set(range(len(marks))))
