"""What a coach says of one turn: praise with its reason, or the one thing that was missed."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from pysolver.advice.likely import FEW_WORDS, LikelyWords
from pysolver.advice.reasons import TIME_TO_WIN, letters_moved, letters_tested, trap_in_words
from pysolver.advice.suggestions import Suggestion
from pysolver.rules.position import Position
from pysolver.wording import all_of, counted, percent

Grade: TypeAlias = Literal["brilliant", "best", "good", "weak"]
Habit: TypeAlias = Literal[
    "none", "opener", "stalling", "long_shot", "trap", "clue", "gambling", "letters", "place",
    "blunt",
]  # fmt: skip

_CLOSE = 0.15  # of a guess: so near the best, a guess is praised
_FORGIVEN = 0.25  # and so near, it is corrected only for a reason that a player could see
_OPENERS = {0.03: "A top opener.", 0.12: "A strong opener.", 0.3: "A fine opener."}  # by the gap
_RISKY = 0.02  # added to the chance of losing, it is corrected however little else it costs
_RECKLESS = 0.1  # and so much, even if the guess won
_BRILLIANT = 0.005  # of a guess, saved by an unfamiliar word
_REAL_CHANCE = 0.1  # of winning at once
_CLEARLY_MORE = 1.3  # times as many words left at worst
_LONG_ODDS = 4  # times less likely than the best guess


class Comment(NamedTuple):
    """Only a weak turn has a `habit`."""

    grade: Grade
    text: str
    habit: Habit = "none"


def added_risk(played: Suggestion, best: Suggestion) -> float:
    """How much likelier a guess makes a loss, where that was searched."""
    return 0 if played.losing is None or best.losing is None else played.losing - best.losing


def comment_on(
    position: Position, played: Suggestion, best: Suggestion, gap: float, won: bool
) -> Comment:
    """`gap` is how far the guess falls short of the best, where 1 is a wasted turn."""
    turn, risk = _Turn(position, played, best), added_risk(played, best)
    number = position.game.wordlist.find(played.word)
    is_rare = number is not None and not position.game.familiar[number]
    if position.keeps_familiar and is_rare and gap <= -_BRILLIANT and risk < _RISKY:
        return Comment("brilliant", f"Brilliant! {turn.name} does better than any everyday word.")
    grade: Grade = "best" if gap <= 0 else "good"
    lines = [line for most, line in _OPENERS.items() if gap < most]
    if not position.rows and not won and lines:
        return Comment(grade, lines[0])
    if won and (risk < _RECKLESS or position.game.variant.is_last_chance(position)):
        return Comment(grade, turn.on_winning())
    if gap < _CLOSE and risk < _RISKY:
        heading = "Excellent." if gap <= 0 else "A good guess."
        return Comment(grade, " ".join([heading, *list(turn.merits())[:1]]))
    fault = next(turn.faults(), None)
    if not fault and gap < _FORGIVEN and risk < _RISKY:
        return Comment("good", " ".join(["A reasonable guess.", *list(turn.merits())[:1]]))
    habit, text = fault or turn.slight_fault()
    if risk >= _RISKY:
        low, high = percent(best.losing or 0), percent(played.losing or 0)
        text += f" The risk of losing was {high} with {turn.name}, and {low} with {turn.better}."
    text = f"It paid off, but it was risky. {text}" if won else text
    return Comment("weak", text, habit if position.rows else "opener")


class _Turn:
    """A guess beside the best one. Of several boards, it looks at the one nearest to solved."""

    def __init__(self, position: Position, played: Suggestion, best: Suggestion) -> None:
        self.position, self.played, self.best = position, played, best
        self.words = LikelyWords(position, position.board)
        self.name, self.better = map(position.game.capital, (played.word, best.word))
        self.is_alone = len(position.boards) == 1

    def on_winning(self) -> str:
        """For the guess that won."""
        words = self.words
        if words.names() == [self.name]:
            return f"You found the only {words.noun} left."
        if self.name not in words.names():
            return "You found it, and it is a rare word."
        if self.played.probability < TIME_TO_WIN:
            return f"What a hit: it was one of {counted(len(words), words.noun)}."
        return f"You went for the win among {counted(len(words), words.noun)}, and got it."

    def merits(self) -> Iterator[str]:
        """What is good about the guess, the most telling first."""
        words, word, chance = self.words, self.played.word, self.played.probability
        if not self.is_alone:
            yield from [f"Its chance of solving a board was {percent(chance)}."] * (chance >= 0.5)
            return
        if words.trap and len(letters := words.trap_letters_in(word)) > 1:
            yield f"It tests {all_of(letters)} at once, in the {words.trap.pattern} trap."
        if chance >= TIME_TO_WIN:
            yield f"It was worth going for the win, with a chance of {percent(chance)}."
        if len(words) > 1 and len(words.groups_of(word)) == len(words):
            yield f"It tells all {len(words):,} {words.noun}s apart."
        if len(tested := letters_tested(words, word)) > 1:
            yield f"It tests useful letters: {all_of(tested)}."
        if moved := letters_moved(words, word):
            yield f"It tries {all_of(moved)} somewhere new."

    def faults(self) -> Iterator[tuple[Habit, str]]:
        """What a player could have seen, the most telling first."""
        if not self.is_alone:
            yield from self._missed_boards()
            return
        yield from self._missed_chances()
        words, played, best = self.words, self.played, self.best
        name, better = self.name, self.better
        if words.trap:
            own, theirs = (words.trap_letters_in(guess.word) for guess in (played, best))
            if len(theirs) > max(len(own), 1):
                yield "trap", f"{trap_in_words(words)} {better} tests {all_of(theirs)} at once."
        if slip := self._slip():
            yield "clue", f"{name} overlooks a clue: {slip}. {better} would have told you more."
        is_early = played.probability >= _REAL_CHANCE / 2 and not best.probability
        for habit, text in (*self._missed_letters(), *self._left_alike()):
            yield (
                ("gambling", f"It was early to go for the win. {text}")
                if is_early
                else (habit, text)
            )

    def slight_fault(self) -> tuple[Habit, str]:
        """For a guess that falls short in no way that stands out."""
        better, chance = self.better, self.best.probability
        if not self.is_alone:
            return "blunt", f"{better} would have told you more about the boards that were left."
        if chance >= self.played.probability + _REAL_CHANCE:
            return "long_shot", f"{better} was likelier to win, with a chance of {percent(chance)}."
        return "blunt", f"{better} would have narrowed it down more, on average."

    def _missed_boards(self) -> Iterator[tuple[Habit, str]]:
        chance, better = self.best.probability, self.better
        if chance == 1 > self.played.probability:
            yield "stalling", f"{better} was sure to solve a board."
        if chance >= max(TIME_TO_WIN, _LONG_ODDS * self.played.probability):
            yield "stalling", f"{better} had a chance of {percent(chance)} to solve a board."

    def _slip(self) -> str | None:
        """A clue that the guess ignores although it keeps the others, and so not on purpose."""
        position, word = self.position, self.played.word
        if position.game.boards > 1 or position.broken_clue(word, mode="hard"):
            return None
        return position.broken_clue(word, mode="ultra")

    def _missed_chances(self) -> Iterator[tuple[Habit, str]]:
        """Where the best guess was a try for the win, and this one hardly."""
        own, theirs = self.played.probability, self.best.probability
        name, better, words = self.name, self.better, self.words
        is_last = self.position.game.variant.is_last_chance(self.position)
        if theirs < _REAL_CHANCE and not is_last:
            return
        chance = f"{better} had a chance of {percent(theirs)}."
        if words.names() == [better]:
            chance = f"{better} was the only {words.noun} left."
        if not own and (slip := self._slip()):
            yield "clue", f"{name} overlooks a clue: {slip}. {chance}"
        elif not own and (theirs >= TIME_TO_WIN or is_last):
            yield "stalling", f"It was time to go for the win, and {name} could not be it. {chance}"
        elif own and own * _LONG_ODDS < theirs:
            game = self.position.game
            if game.plural[game.wordlist.find(self.played.word)]:
                yield "long_shot", f"{name} fits, but plurals are seldom the answer. {chance}"
            elif name not in words.names():
                yield "long_shot", f"{name} fits, but it is a rare word. {chance}"
            elif theirs >= TIME_TO_WIN:
                yield "long_shot", f"{name} fits, but it is a less usual answer. {chance}"

    def _missed_letters(self) -> Iterator[tuple[Habit, str]]:
        words, name, better = self.words, self.name, self.better
        own, theirs = (letters_tested(words, guess.word) for guess in (self.played, self.best))
        moved = letters_moved(words, self.best.word)
        if moved and not letters_moved(words, self.played.word):
            yield "place", f"{better} tries {all_of(moved)} somewhere new, which {name} does not."
        if len(theirs) <= len(own):
            return
        tiles, others = (words.letters_of(guess.word) for guess in (self.played, self.best))
        doubled = [tile for tile in tiles if tiles.count(tile) > 1 and tile not in words.tried]
        if doubled and len(set(others)) == len(others):
            repeats = f"{name} repeats {doubled[0]}, and so tests fewer letters."
            yield "letters", f"{repeats} {better} tests {all_of(theirs)}."
        worth = f"The letters to test were {all_of(words.worth_testing)}."
        if len(words.worth_testing) == 1:
            yield "letters", f"The letter to test was {theirs[0]}, and {better} has it."
        elif own:
            yield (
                "letters",
                f"{worth} {better} has {all_of(theirs)}, and {name} only {all_of(own)}.",
            )
        else:
            yield "letters", f"{worth} {better} has {all_of(theirs)}, and {name} none of them."

    def _left_alike(self) -> Iterator[tuple[Habit, str]]:
        words, name, better = self.words, self.name, self.better
        own, theirs = (words.groups_of(guess.word)[0] for guess in (self.played, self.best))
        if len(own) < _CLEARLY_MORE * len(theirs):
            return
        fewer = f"{better} leaves at most {counted(len(theirs), words.noun)}."
        if len(own) <= FEW_WORDS:
            yield "blunt", f"{name} cannot tell {all_of(words.names(own))} apart. {fewer}"
        yield "blunt", f"{name} can leave as many as {counted(len(own), words.noun)}. {fewer}"
