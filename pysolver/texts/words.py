"""Finding the words in share text that could be guesses, or the answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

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
