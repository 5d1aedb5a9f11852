"""The words in share text: which could be guesses or the answer, and which go with its rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, islice

from pysolver.rules.contradictions import Facts
from pysolver.rules.feedback import GREEN, is_win
from pysolver.rules.notation import Row
from pysolver.translation import tr
from pysolver.words.game import Game

_NO_GUESS = re.compile(
    r"""(?<!\S)\S*?(?: :// | www\. | \.(?:com|org|net|io)\b )\S*       # an address
    | \b(?:daily|free|practice)\ \w+rdle\b                             # Daily Quordle
    | [@\#]\w+                                                        # @name, #tag
    | (?<!\w)\d[\d,.]{0,9}\ ?(?: (?:words?|answers?|options?|left|remaining|possible)\b\ ?){1,3}
    | \b(?:guess|row|turn|try|round)\ ?\d\d?\b                         # Guess 1
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SHORTENED = re.compile(r"\b\w+['’]\w+")  # today's
_LABEL = re.compile(r"[^:]{0,40}[^\W\d]: ")  # as in "My guesses: slate"
_ANSWER = re.compile(r"\b(?:answer|solution|the word)(?: was| is|:){1,2}\W{1,4}([^\s.,!*]+)", re.I)
_LONGEST_LINE = 2000  # characters that are searched
_MOST_WORDS = 150


@dataclass(frozen=True)
class Word:
    """A word of the game's length. `in_prose`: its line reads as a sentence, not as a list."""

    text: str
    line: int
    in_prose: bool
    is_listed: bool


def is_sentence(words: Sequence[str], line: str) -> bool:
    """Whether words are written as "Tough start today", and not as a list."""
    in_a_run = " ".join(words) in line
    return len(words) > 1 and in_a_run and words[0].istitle() and words[1].islower()


def find_answer(text: str, game: Game) -> str | None:
    """The word after "The answer was" and the like. A word such as TOUGH may follow that too."""
    for said in _ANSWER.finditer(text):
        is_set_apart = said[1].isupper() or ":" in said[0]
        if is_set_apart and game.wordlist.find(said[1]) is not None:
            return game.wordlist.spell(said[1])
    return None


def find_words(lines: Sequence[str], game: Game) -> list[Word]:
    """The first words of a text that could be played in a game."""
    language, found = game.wordlist.language, list[Word]()

    def is_letter(char: str) -> bool:
        if language.is_numeric:
            return language.fold(char) in language.letters
        return language.is_letter(char)

    for number, whole in enumerate(lines):
        line = _NO_GUESS.sub(" ", whole[:_LONGEST_LINE])
        line = line if language.rules.apostrophe else _SHORTENED.sub(" ", line)
        runs = ["".join(chars) for letters, chars in groupby(line, is_letter) if letters]
        words = [run for run in runs if len(language.tiles(run)) == game.length]
        label = _LABEL.match(line)
        if label and (after := [word for word in words if word in line[label.end() :]]):
            line, words = line[label.end() :], after
        others = [word for word in re.findall(r"[^\W\d_]{2,}", line) if word not in words]
        in_prose = bool(others) or is_sentence(words, line)
        found += [Word(w, number, in_prose, game.wordlist.find(w) is not None) for w in words]
        if len(found) >= _MOST_WORDS:
            break
    return found[:_MOST_WORDS]


_GAP = 3  # how many other words of the game's length may stand between two guesses
_MOST_WAYS = 4
_MOST_TRIES = 600  # of a word in a row; a real text needs a few dozen


@dataclass
class Matched:
    """Rows with what words were found for them."""

    rows: list[Row]
    unsure: set[int] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)


def fit(rows: Sequence[Row], game: Game, answer: str | None) -> bool:
    """Whether the rows that have words could be of one game, with this answer if it is known."""
    boards = len(rows[0].marks)
    known = [Row(answer, (GREEN * game.length,) * boards)] if answer else []
    for board in range(boards):
        facts = Facts(game.length, game.wordlist.language)
        for tiles, marks in game.variant.clues([*rows, *known], board):
            facts.add_row(tiles, marks, row=1)
        if facts.objection():
            return False
    return True


def match_words(
    placed: Sequence[tuple[Row, int | None]], words: Sequence[Word], game: Game, answer: str | None
) -> Matched:
    """Give rows the words on their own lines, and then those from elsewhere that fit them."""
    own = _own_words([[word for word in words if word.line == line] for _, line in placed])
    rows = [
        replace(row, guess=w.text if w else "") for (row, _), w in zip(placed, own, strict=True)
    ]
    matched = Matched(rows)
    if not all(own):
        taken = {word.line for word in own if word}
        matched = _Filling(rows, game, answer).fill([w for w in words if w.line not in taken])
    if not fit(matched.rows, game, answer):
        matched.unsure |= {n for n, row in enumerate(matched.rows) if row.guess}
        matched.notes.append(tr("These words and colours contradict each other."))
    elif not all(row.guess for row in matched.rows):
        # A player adds words from the top. Any other may be a name or a remark.
        for number, word in enumerate(own):
            if word and (not all(own[:number]) or not word.is_listed or word.text.istitle()):
                matched.unsure.add(number)
    return matched


def _own_words(beside: list[list[Word]]) -> list[Word | None]:
    """For each row, the word on its line that is plainly its guess."""
    lone = [words[0] if len(words) == 1 else None for words in beside]
    different = {word.text.lower() for word in lone if word and word.is_listed}
    one_each = len(different) == len(lone) > 1

    def pick(words: list[Word]) -> Word | None:
        if len(words) == 1 and (one_each or not words[0].in_prose):
            return words[0]
        in_capitals = [word for word in words if word.text.isupper() and word.is_listed]
        return in_capitals[0] if len(in_capitals) == 1 else None

    return [pick(words) for words in beside]


class _Filling:
    """Words for all the rows that lack one, or for none: any single word would fit something."""

    def __init__(self, rows: list[Row], game: Game, answer: str | None) -> None:
        self.rows, self.game, self.answer = rows, game, answer
        self.wordless = [number for number, row in enumerate(rows) if not row.guess]
        self.tries = _MOST_TRIES
        boards = zip(*(row.marks for row in rows), strict=True)
        is_won = all(any(map(is_win, marks)) for marks in boards)
        # How many rows are checked against a known answer. By chance, a sentence gets one such
        # row right now and then, and two almost never.
        self.checked_rows = len(rows) - 1 if is_won else len(rows) if answer else 0

    def fill(self, words: Sequence[Word]) -> Matched:
        """Words in lists come first. Those in sentences count only where they can be checked."""
        in_lists = [word for word in words if not word.in_prose]
        ways = [*islice(self._ways(in_lists), _MOST_WAYS)]
        if not ways and self.checked_rows:
            usable = [word for word in words if word.is_listed or not word.in_prose]
            ways = [*islice(self._ways(usable), _MOST_WAYS)]
        if not ways:
            return Matched(self.rows, notes=self._left_out(in_lists, words))

        def oddities(way: list[Word]) -> tuple[int, int]:
            return sum(not word.is_listed for word in way), sum(word.in_prose for word in way)

        best = min(ways, key=oddities)
        rivals = {
            tuple(w.text.lower() for w in way) for way in ways if oddities(way) == oddities(best)
        }
        filled = list(self.rows)
        for number, word in zip(self.wordless, best, strict=True):
            filled[number] = replace(filled[number], guess=word.text)
        is_remark = len(best) == 1 and best[0].text.istitle()
        in_doubt = len(rivals) > 1 or is_remark or (any(oddities(best)) and self.checked_rows < 2)
        return Matched(filled, set(self.wordless) if in_doubt else set())

    def _left_out(self, in_lists: Sequence[Word], words: Sequence[Word]) -> list[str]:
        if len(in_lists) == len(self.wordless) > 1:
            names = ", ".join(self.game.capital(word.text) for word in in_lists)
            return [tr("{words} would not get these colours, and so are left out.", words=names)]
        listed = [*dict.fromkeys(self.game.capital(word.text) for word in words if word.is_listed)]
        return [tr("Not taken as guesses: {words}.", words=", ".join(listed[:8]))] if listed else []

    def _ways(self, words: Sequence[Word]) -> Iterator[list[Word]]:
        for end in range(len(self.wordless) - 1, len(words)):
            if way := self._ending_at(end, words):
                yield way

    def _ending_at(self, end: int, words: Sequence[Word]) -> list[Word]:
        """Words that fit, going back from one. A winning word is first, and rules out most."""
        rows, chosen = list(self.rows), list[Word]()
        places = range(end, end - 1, -1)
        for number in reversed(self.wordless):
            for place in places:
                rows[number] = replace(rows[number], guess=words[place].text)
                self.tries -= 1
                if self.tries >= 0 and fit(rows, self.game, self.answer):
                    break
            else:
                return []
            chosen.insert(0, words[place])
            places = range(place - 1, max(place - 2 - _GAP, -1), -1)
        return chosen
