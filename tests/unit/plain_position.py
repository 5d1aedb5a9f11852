"""What a coach could say of a position, worked out word by word."""

import re
from collections import Counter
from functools import cache

from pysolver.rules.feedback import marks_for
from pysolver.wording import percent

NTH = r"(\d)(?:st|nd|rd|th)"


def items(text):
    return re.split(", | and ", text)


def number(text):
    return int(text.replace(",", ""))


@cache
def listed(game):
    words = [word.upper() for word in game.words()]
    likely = {word for word, is_likely in zip(words, game.likely, strict=True) if is_likely}
    return {w: int(weight) for w, weight in zip(words, game.weights, strict=True) if weight}, likely


@cache
def fitting(game, rows):
    if not rows:
        return listed(game)[0]
    guess, marks = rows[-1]
    return {w: n for w, n in fitting(game, rows[:-1]).items() if marks_for(guess, w) == marks}


class Plain:
    """A position, worked out word by word."""

    def __init__(self, game, guesses, answer):
        _, likely = listed(game)
        self.answer = answer.upper()
        self.after = lambda guess: Plain(game, [*guesses, guess], answer)
        self.rows = [(guess.upper(), marks_for(guess.lower(), answer)) for guess in guesses]
        self.fit = fitting(game, tuple(self.rows))
        self.likely = [word for word in self.fit if word in likely]
        self.words = self.likely or list(self.fit)
        self.tried = {letter for guess, _ in self.rows for letter in guess}

    def chance(self, holds):
        return sum(n for word, n in self.fit.items() if holds(word)) / sum(self.fit.values())

    def has_chance(self, word, said):
        return percent(self.chance(word.__eq__)) == said

    def most_left(self, guess):
        return max(Counter(marks_for(guess, word) for word in self.words).values())

    def are_alike(self, guess, words):
        return set(words) <= set(self.words) and len({marks_for(guess, w) for w in words}) == 1

    def matching(self, pattern):
        return sorted(w for w in self.words if re.fullmatch(pattern.replace("_", "."), w))

    def tests(self, guess, letters):
        """Whether a guess holds some letters, and each is in doubt somewhere."""
        patterns = [
            {tuple(c == letter for c in w) for w in self.words} for letter in items(letters)
        ]
        return set(items(letters)) <= set(guess) and all(len(p) > 1 for p in patterns)

    def are_worth_testing(self, letters):
        """No other untried letter comes nearer to halving the words."""

        def evenness(letter):
            holding = sum(letter in word for word in self.words)
            return min(holding, len(self.words) - holding)

        others = set("".join(self.words)) - self.tried - set(items(letters))
        least = min(map(evenness, items(letters)))
        return self.tried.isdisjoint(items(letters)) and least >= max([1, *map(evenness, others)])

    def moves(self, guess, letters):
        """Whether a guess has each of some yellow letters in a place that is still open for it."""
        yellow = {
            c for word, marks in self.rows for c, m in zip(word, marks, strict=True) if m == "Y"
        }
        placed = {c for n, c in enumerate(guess) if len({w[n] == c for w in self.words}) == 2}
        return set(items(letters)) <= yellow & placed

    def breaks(self, guess, clue):
        if found := re.fullmatch(rf"The {NTH} letter cannot be ([A-Z])", clue):
            place, letter = int(found[1]) - 1, found[2]
            return guess[place] == letter and all(word[place] != letter for word in self.fit)
        found = re.fullmatch(r"The answer has (?:only )?(no|one|2) ([A-Z])s?", clue)
        copies = ("no", "one", "2").index(found[1])
        return guess.count(found[2]) > copies and {w.count(found[2]) for w in self.fit} == {copies}

    def has_trap(self, size=3):
        patterns = Counter(w[:n] + "_" + w[n + 1 :] for w in self.words for n in range(5))
        if max(patterns.values()) >= max(3, len(self.words) / 2):
            return max(patterns.values()) >= size
        open_places = sum(len({word[n] for word in self.words}) > 1 for n in range(5))
        return open_places == 2 and len(self.words) >= max(size, 8)
