"""Finding the words that go with rows of squares, among all else that people write."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from pysolver.rules.facts import contradiction
from pysolver.rules.feedback import GREEN, is_win
from pysolver.rules.modes import capital
from pysolver.rules.notation import Row
from pysolver.words.game import Game

_ADDRESS = re.compile(r"\S*(?:://|www\.|\w\.(?:com|org|net|io)\b)\S*|[@#]\w+|\w+['’]\w+")
_MOST_WORDS = 300  # of the game's length; a longer text is read no further for words
_GAP = 3  # how many other words of that length may stand between two guesses


@dataclass(frozen=True)
class Word:
    """A word of the game's length. `in_prose`: its line reads as a sentence, not as a list."""

    text: str
    line: int
    in_prose: bool


@dataclass
class Matched:
    """Rows with what words were found for them."""

    rows: list[Row]
    unsure: set[int] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)


def is_sentence(words: Sequence[str], line: str) -> bool:
    """Whether words are written as "Tough start today", and not as a list."""
    in_a_run = " ".join(words) in line
    return len(words) > 1 and in_a_run and words[0].istitle() and words[1].islower()


def find_words(lines: Sequence[str], game: Game) -> list[Word]:
    """The words of a text that could be played in a game."""
    language, found = game.wordlist.language, []

    def is_letter(char: str) -> bool:
        return (
            language.fold(char) in language.letters
            if language.is_numeric
            else language.is_letter(char)
        )

    for number, whole in enumerate(lines):
        line = _ADDRESS.sub(" ", whole)
        runs = ["".join(chars) for letters, chars in groupby(line, is_letter) if letters]
        words = [run for run in runs if len(language.tiles(run)) == game.length]
        if label := re.match(r"[^:]*[^\W\d]: ", line):  # as in "My guesses: slate"
            after = [word for word in words if word in line[label.end() :]]
            line, words = (line[label.end() :], after) if after else (line, words)
        others = [word for word in re.findall(r"[^\W\d_]+", line) if word not in words]
        in_prose = any(len(word) > 1 for word in others) or is_sentence(words, line)
        found += [Word(word, number, in_prose) for word in words]
    return found[:_MOST_WORDS]


def fit(rows: Sequence[Row], game: Game, answer: str | None) -> bool:
    """Whether the rows that have words could be of one game, with this answer if it is known."""
    tiles = game.wordlist.language.tiles
    for board in range(len(rows[0].marks)):
        clues = [
            (tiles(row.guess), row.marks[board]) for row in rows if row.guess and row.marks[board]
        ]
        if answer:
            clues.append((tiles(answer), GREEN * game.length))
        if clues and contradiction(clues):
            return False
    return True


def match_words(
    placed: Sequence[tuple[Row, int | None]], words: Sequence[Word], game: Game, answer: str | None
) -> Matched:
    """Give rows the words on their own lines, and then those from elsewhere that fit them."""
    beside = [[word for word in words if word.line == line] for _, line in placed]
    plain = [own[0].text if len(own) == 1 and not own[0].in_prose else "" for own in beside]
    rows = [replace(row, guess=word) for (row, _), word in zip(placed, plain, strict=True)]
    matched = Matched(rows)
    if not all(plain):
        taken = {line for (_, line), word in zip(placed, plain, strict=True) if word}
        matched = _fill(rows, [w for w in words if w.line not in taken], game, answer)
    if not fit(matched.rows, game, answer):
        matched.unsure |= {n for n, row in enumerate(matched.rows) if row.guess}
        matched.notes.append("These words and colours contradict each other.")
    elif not all(row.guess for row in matched.rows) and "" in plain[: sum(map(bool, plain))]:
        matched.unsure |= {n for n, word in enumerate(plain) if word}  # perhaps only a remark
    return matched


def _fill(rows: list[Row], words: Sequence[Word], game: Game, answer: str | None) -> Matched:
    """Words for all the rows that lack one, or for none: any single word would fit something."""
    is_won = bool(answer) or all(
        any(is_win(r.marks[b]) for r in rows) for b in range(len(rows[0].marks))
    )
    # By chance, a sentence fits two rows of a won game now and then, and three almost never.
    evidence = len(rows) + bool(answer and not is_win(rows[-1].marks[0])) if is_won else 0
    usable = [
        word
        for word in words
        if not word.in_prose or (evidence > 1 and game.wordlist.find(word.text) is not None)
    ]
    ways = [
        way for end in range(len(usable)) if (way := _ending_at(end, rows, usable, game, answer))
    ]
    wordless = [number for number, row in enumerate(rows) if not row.guess]
    if not ways:
        listed = [word.text for word in words if not word.in_prose]
        names = ", ".join(map(capital, listed))
        left_out = [f"{names} would not get these colours, and so are left out."]
        return Matched(rows, notes=left_out if len(listed) == len(wordless) > 1 else [])

    def doubts(way: list[Word]) -> tuple[int, int]:
        unlisted = sum(game.wordlist.find(word.text) is None for word in way)
        return unlisted, sum(word.in_prose for word in way)

    best = min(ways, key=doubts)
    rivals = {tuple(w.text.lower() for w in way) for way in ways if doubts(way) == doubts(best)}
    filled = list(rows)
    for number, word in zip(wordless, best, strict=True):
        filled[number] = replace(rows[number], guess=word.text)
    is_remark = len(best) == 1 and best[0].text.istitle()
    in_doubt = len(rivals) > 1 or is_remark or (any(doubts(best)) and evidence < 3)
    return Matched(filled, set(wordless) if in_doubt else set())


def _ending_at(
    end: int, rows: list[Row], words: Sequence[Word], game: Game, answer: str | None
) -> list[Word]:
    """Words that fit, going back from one. A winning word comes first so, and rules out most."""
    rows, chosen = list(rows), list[Word]()
    places = range(end, end - 1, -1)
    for number in reversed([n for n, row in enumerate(rows) if not row.guess]):
        for place in places:
            rows[number] = replace(rows[number], guess=words[place].text)
            if fit(rows, game, answer):
                break
        else:
            return []
        chosen.insert(0, words[place])
        places = range(place - 1, max(place - 2 - _GAP, -1), -1)
    return chosen
