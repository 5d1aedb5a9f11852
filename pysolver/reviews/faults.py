"""What a guess missed, beside the best one: each fault in words, with the habit behind it."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from pysolver.advice import counts
from pysolver.advice.likely import FEW_WORDS, LikelyWords
from pysolver.advice.reasons import TIME_TO_WIN, letters_moved, letters_tested
from pysolver.advice.suggestions import Suggestion
from pysolver.rules.position import Position
from pysolver.translation import tr, trn
from pysolver.wording import all_of, percent, sentences

Habit: TypeAlias = Literal[
    "none", "opener", "stalling", "long_shot", "trap", "clue", "gambling", "letters", "place",
    "blunt", "stuck",
]  # fmt: skip
Fault: TypeAlias = tuple[Habit, str]

RISKY = 0.02  # added to the chance of losing, it is corrected however little else it costs
_REAL_CHANCE = 0.1  # of winning at once
_CLEARLY_MORE = 1.3  # times as many words left at worst
_LONG_ODDS = 4  # times less likely than the best guess


def added_risk(played: Suggestion, best: Suggestion) -> float:
    """How much likelier a guess makes a loss, where that was searched."""
    return 0 if played.losing is None or best.losing is None else played.losing - best.losing


def chance_to_win(guess: Suggestion, position: Position) -> float:
    """Where the game dodges, a word's share of those that fit is no chance of winning."""
    return guess.probability * position.game.variant.has_luck


class Faults:
    """Those of a guess that was played with some `words` left."""

    def __init__(self, words: LikelyWords, played: Suggestion, best: Suggestion) -> None:
        self._before = before = words.position
        self._words, self._played, self._best = words, played, best
        self._name, self._better = map(before.game.capital, (played.word, best.word))
        self._own_chance, self._best_chance = (chance_to_win(g, before) for g in (played, best))
        self._risk = added_risk(played, best)
        self._is_last = before.game.variant.is_last_chance(before)
        self._is_alone = len(before.boards) == 1

    def plain(self) -> Iterator[Fault]:
        """What a player could have seen, the most telling first."""
        if any(row.guess == self._played.word for row in self._before.rows):
            again = tr("You had played {word} already.", word=self._name)
            yield "clue", sentences(again, self._instead())
        if not self._is_alone:
            yield from self._missed_boards()
            yield from self.few_new_letters()
            return
        yield from self._missed_chances()
        if self._is_last:
            return
        yield from self._missed_trap()
        if slip := self._slip():
            yield "clue", sentences(slip, self._instead())
        if len(self._words.groups_of(self._played.word)) == len(self._words):
            return  # it tells all the words apart, so no other letter was needed
        # A few words can be named, and that says more than their letters do.
        alike, letters = [*self._left_alike()], [*self._missed_letters()]
        is_few = len(self._words) <= FEW_WORDS
        if not (is_few and alike):
            yield from self.few_new_letters()
        faults = alike + letters if is_few else letters + alike
        if faults and self._own_chance >= _REAL_CHANCE / 2 and not self._best.probability:
            too_many = tr("Too many words fitted to go for the win.")
            yield "gambling", sentences(too_many, faults[0][1])
        yield from faults

    def slight(self) -> Fault:
        """For a guess that falls short in no way that stands out."""
        better, chance = self._better, self._best_chance
        lead = chance - self._own_chance
        if self._is_alone and (lead >= _REAL_CHANCE or (self._is_last and lead > 0)):
            fault = tr(
                "{word} was likelier to win, with a chance of {percent}.",
                word=better,
                percent=percent(chance),
            )
            return "long_shot", fault
        if self._risk >= RISKY:
            return "blunt", tr("{word} was safer.", word=better)
        if self._is_alone and self._own_chance == 0 and chance >= _REAL_CHANCE / 2:
            fault = tr(
                "{better} might have won at once, and {word} could not.",
                better=better,
                word=self._name,
            )
            return "blunt", fault
        slower = tr("On most days, another word gets there sooner.")
        return "blunt", sentences(slower, self._instead())

    def _instead(self) -> str:
        """What the best guess would have done."""
        better, tested = self._better, letters_tested(self._words, self._best.word)
        if not tested:
            return tr("{word} was better.", word=better)
        if not self._best.probability:
            return tr(
                "{word} cannot win, but it tests {letters}.", word=better, letters=all_of(tested)
            )
        return tr("{word} tests {letters}.", word=better, letters=all_of(tested))

    def _missed_boards(self) -> Iterator[Fault]:
        chance, better = self._best_chance, self._better
        if chance == 1 > self._own_chance:
            yield "stalling", tr("{word} was sure to solve a board.", word=better)
        if chance >= max(TIME_TO_WIN, _LONG_ODDS * self._own_chance):
            fault = tr(
                "{word} had a chance of {percent} to solve a board.",
                word=better,
                percent=percent(chance),
            )
            yield "stalling", fault

    def _slip(self) -> str | None:
        """Names a clue that the guess ignores although it keeps the others, so not on purpose."""
        position, word = self._before, self._played.word
        if position.game.boards > 1 or position.broken_clue(word, mode="hard"):
            return None
        clue = position.broken_clue(word, mode="ultra")
        return clue and sentences(tr("{word} overlooks a clue.", word=self._name), clue)

    def _missed_chances(self) -> Iterator[Fault]:
        """Where the best guess was a try for the win, and this one hardly."""
        own, theirs = self._own_chance, self._best_chance
        name, better, words, game = self._name, self._better, self._words, self._before.game
        if theirs < _REAL_CHANCE and not self._is_last:
            return
        chance = tr(
            "{word} had a chance of {percent} to win.", word=better, percent=percent(theirs)
        )
        if words.are_just(self._best.word):
            chance = counts.was_only_word(words, better)
        if not own and (slip := self._slip()):
            yield "clue", sentences(slip, chance)
        elif not own and words.are_just(self._best.word):
            yield "stuck", sentences(chance, tr("A last word can be hard to see."))
        elif not own and (theirs >= TIME_TO_WIN or self._is_last):
            fault = tr("It was time to go for the win, and {word} could not be it.", word=name)
            yield "stalling", sentences(fault, chance)
        elif own and own * _LONG_ODDS < theirs:
            if game.plural[game.wordlist.find(self._played.word)]:
                fault = tr("{word} fits, but plurals are seldom the answer.", word=name)
            elif not words.includes(self._played.word):
                fault = tr("{word} fits, but it is a rare word.", word=name)
            elif theirs >= TIME_TO_WIN:
                fault = tr("{word} fits too, but our word list favours another.", word=name)
            else:
                return
            yield "long_shot", sentences(fault, chance)

    def _missed_trap(self) -> Iterator[Fault]:
        words, name, better = self._words, self._name, self._better
        if not words.trap:
            return
        own, theirs = (words.trap_letters_in(guess.word) for guess in (self._played, self._best))
        if len(theirs) > max(len(own), 1):
            tests = tr("{word} is no way out of that.", word=name)
            if own:
                tests = tr(
                    "Of the letters that differ, {word} tests only {letters}.",
                    word=name,
                    letters=all_of(own),
                )
            instead = tr("{word} tests {letters} at once.", word=better, letters=all_of(theirs))
            yield "trap", sentences(counts.trap_in_words(words), tests, instead)

    def few_new_letters(self) -> Iterator[Fault]:
        """Where the guess spends most of its tiles on repeats, or on letters that were tried."""
        words, name = self._words, self._name
        own, theirs = (
            [
                letter
                for letter in dict.fromkeys(words.letters_of(guess.word))
                if letter not in words.tried
            ]
            for guess in (self._played, self._best)
        )
        if len(theirs) >= len(own) + 2:
            tries = (
                tr(
                    "{word} tries only {letters} for the first time.",
                    word=name,
                    letters=all_of(own),
                )
                if own
                else tr("{word} has no new letter.", word=name)
            )
            instead = tr("{word} tries {letters}.", word=self._better, letters=all_of(theirs))
            yield "letters", sentences(tries, instead)

    def _missed_letters(self) -> Iterator[Fault]:
        words, name, better = self._words, self._name, self._better
        own, theirs = (letters_tested(words, guess.word) for guess in (self._played, self._best))
        moved = letters_moved(words, self._best.word)
        if moved and not letters_moved(words, self._played.word):
            fault = tr(
                "{better} tries {letters} somewhere new, which {word} does not.",
                better=better,
                letters=all_of(moved),
                word=name,
            )
            yield "place", fault
        if len(theirs) > len(own):
            wanted = trn(
                "The letter to test was {letters}.",
                "The letters to test were {letters}.",
                len(words.worth_testing),
                letters=all_of(words.worth_testing),
            )
            if own:
                some = tr("{word} tests only {letters}.", word=name, letters=all_of(own))
            else:
                some = trn(
                    "{word} does not have it.",
                    "{word} has none of them.",
                    len(words.worth_testing),
                    word=name,
                )
            instead = tr("{word} tests {letters}.", word=better, letters=all_of(theirs))
            yield "letters", sentences(wanted, some, instead)

    def _left_alike(self) -> Iterator[Fault]:
        words, name, better = self._words, self._name, self._better
        own, theirs = (words.groups_of(guess.word)[0] for guess in (self._played, self._best))
        if len(own) < _CLEARLY_MORE * len(theirs):
            yield from self._left_together()
            return
        fewer = counts.leaves_at_most(words, better, len(theirs))
        if len(theirs) == 1:
            fewer = counts.tells_apart(words, better)
        if len(own) <= FEW_WORDS:
            alike = all_of(words.names(own))
            fault = tr("{word} cannot tell {words} apart.", word=name, words=alike)
            yield "blunt", sentences(fault, fewer)
        yield "blunt", sentences(counts.leaves_at_worst(words, name, len(own)), fewer)

    def _left_together(self) -> Iterator[Fault]:
        """Where the best guess makes more groups: a few words that it alone tells apart."""
        words, name, better = self._words, self._name, self._better
        own, theirs = (words.groups_of(guess.word) for guess in (self._played, self._best))
        group_of = {place: n for n, group in enumerate(theirs) for place in group.tolist()}
        for group in own if len(theirs) > len(own) else ():
            if 1 < len({*map(group_of.get, group.tolist())}) == len(group) <= FEW_WORDS:
                alike = all_of(words.names(group))
                fault = tr(
                    "{word} cannot tell {words} apart, and {better} can.",
                    word=name,
                    words=alike,
                    better=better,
                )
                yield "blunt", fault
