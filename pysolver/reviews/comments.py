"""What a coach says of one turn: praise with its reason, or the one thing that was missed."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from pysolver.advice.likely import FEW_WORDS, LikelyWords, count_likely
from pysolver.advice.reasons import TIME_TO_WIN, letters_moved, letters_tested, trap_in_words
from pysolver.advice.suggestions import Suggestion
from pysolver.rules.position import Position
from pysolver.wording import all_of, counted, percent, phrase_for

Grade: TypeAlias = Literal["brilliant", "best", "good", "weak"]
Habit: TypeAlias = Literal[
    "none", "opener", "stalling", "long_shot", "trap", "clue", "gambling", "letters", "place",
    "blunt", "stuck",
]  # fmt: skip
Fault: TypeAlias = tuple[Habit, str]

_CLOSE = 0.15  # of a guess: so near the best, a guess is praised
_FORGIVEN = 0.25  # and so near, it is corrected only if it went badly for a plain reason
_PLAIN_REASONS = ("clue", "trap", "stalling", "long_shot")
_UNEXPLAINED = 0.5  # and so near, only if there is a reason to give
_OPENERS = {0.005: "A top opener.", 0.12: "A strong opener.", 0.3: "A fine opener."}  # by the gap
_CREDIT = {90: "A quick way, but a risky one.", 75: "A fair guess.", 0: ""}  # by the skill
_RISKY = 0.02  # added to the chance of losing, it is corrected however little else it costs
RECKLESS = 0.1  # and so much, even if the guess won
_BRILLIANT = 0.005  # of a guess, saved by an unfamiliar word
_REAL_CHANCE = 0.1  # of winning at once
_CLEARLY_MORE = 1.3  # times as many words left at worst
_LONG_ODDS = 4  # times less likely than the best guess
GOOD_CUT = 3  # times fewer likely words
_LUCKY, _UNLUCKY = 75, 15


class Comment(NamedTuple):
    """Only a weak turn has a `habit`."""

    grade: Grade
    text: str
    habit: Habit = "none"


def added_risk(played: Suggestion, best: Suggestion) -> float:
    """How much likelier a guess makes a loss, where that was searched."""
    return 0 if played.losing is None or best.losing is None else played.losing - best.losing


class Guess:
    """A guess beside the best one. `gap` is how far it falls short, where 1 is a wasted turn."""

    def __init__(
        self, before: Position, after: Position, played: Suggestion, best: Suggestion, gap: float
    ) -> None:
        self._before, self._after, self._played, self._best = before, after, played, best
        self._gap, self._risk = gap, added_risk(played, best)
        self._words = LikelyWords(before, before.board)
        self._name, self._better = map(before.game.capital, (played.word, best.word))
        self._is_last = before.game.variant.is_last_chance(before)
        self._is_alone = len(before.boards) == 1
        # Where the game dodges, a word's share of those that fit is no chance of winning.
        self._own_chance, self._best_chance = (
            guess.probability * before.game.variant.has_luck for guess in (played, best)
        )

    def comment(self, luck: int) -> Comment:
        """Its grade, and a sentence or two."""
        gap, risk, game = self._gap, self._risk, self._before.game
        grade: Grade = "best" if gap <= 0 else "good"
        number = game.wordlist.find(self._played.word)
        is_rare = (
            number is not None and not game.familiar[number] and number not in self._before.guesses
        )
        if self._before.keeps_familiar and is_rare and gap <= -_BRILLIANT and risk < _RISKY:
            merit = next(self._merits(), "")
            return Comment("brilliant", f"{self._name} beats our own best word. {merit}".strip())
        if not self._after.boards:
            return self._on_winning(grade)
        if self._is_last and gap < _CLOSE:
            return Comment(grade, "It was the right word to try, and you were unlucky.")
        lines = [line for most, line in _OPENERS.items() if gap < most]
        if not self._before.rows and lines and risk < _RISKY:
            return Comment(grade, lines[0])
        fault = next(self._faults(), None)
        has_paid_off = luck >= _LUCKY and self._cut() and not self._words.trap
        is_plain = fault and fault[0] in _PLAIN_REASONS
        is_forgiven = gap < _FORGIVEN and (has_paid_off or not is_plain)
        if risk < _RISKY and (gap < _CLOSE or is_forgiven or (gap < _UNEXPLAINED and not fault)):
            heading = (
                "Excellent." if gap <= 0 else "A good guess." if gap < _CLOSE else "A fair guess."
            )
            is_unlucky = luck <= _UNLUCKY and not self._cut() and count_likely(self._after) > 1
            unlucky = "By bad luck, it left more words than usual." if is_unlucky else ""
            lack = self._slight_fault()[1] if gap >= _FORGIVEN else unlucky
            parts = heading, next(self._merits(), ""), lack
            return Comment(grade, " ".join(filter(None, parts)))
        lead = phrase_for(max(round(100 * (1 - gap)), 0), _CREDIT)
        lead = "It was risky." if risk >= RECKLESS else lead
        lead = f"It cut {self._cut()}." if self._cut() and luck > _UNLUCKY else lead
        return self._correction(fault or self._slight_fault(), lead)

    def _cut(self) -> str:
        before, after = count_likely(self._before), count_likely(self._after)
        is_deep = 0 < GOOD_CUT * after <= before
        return f"{counted(before, 'likely word')} to {after:,}" if is_deep else ""

    def _correction(self, fault: Fault, lead: str) -> Comment:
        habit, text = fault
        if self._risk >= _RISKY:
            low, high = percent(self._best.losing or 0), percent(self._played.losing or 0)
            text += (
                f" The risk of losing was {high} with {self._name}, and {low} with {self._better}."
            )
        return Comment("weak", f"{lead} {text}".strip(), habit if self._before.rows else "opener")

    def _on_winning(self, grade: Grade) -> Comment:
        words, fault = self._words, next(self._faults(), None) or self._slight_fault()
        was_trapped = fault[0] == "trap" and self._gap >= _FORGIVEN
        if not self._is_last and (was_trapped or self._risk >= RECKLESS):
            return self._correction(fault, "You got it, but it was a gamble.")
        among = counted(len(words), words.noun)
        if words.are_just(self._played.word):
            return Comment(grade, f"You found the only {words.noun} left.")
        if not words.includes(self._played.word):
            return Comment(grade, "You found it, and it is a rare word.")
        if self._played.probability < TIME_TO_WIN:
            usually = f" {fault[1]}" * (self._gap >= _FORGIVEN)
            return Comment(grade, f"What a hit: it was one of {among}.{usually}")
        return Comment(grade, f"You went for the win among {among}, and got it.")

    def _merits(self) -> Iterator[str]:
        """What is good about the guess, the most telling first."""
        words, word, chance = self._words, self._played.word, self._own_chance
        if not self._is_alone:
            if chance >= TIME_TO_WIN:
                yield f"Its chance of solving a board was {percent(chance)}."
            return
        if words.trap and len(letters := words.trap_letters_in(word)) > 1:
            yield f"It tests {all_of(letters)} at once, in the {words.trap.pattern} trap."
        if chance >= TIME_TO_WIN:
            yield f"It was worth going for the win, with a chance of {percent(chance)}."
        if len(words) > 1 and len(words.groups_of(word)) == len(words):
            yield f"It tells all {len(words):,} {words.noun}s apart."
        tested, moved = letters_tested(words, word), letters_moved(words, word)
        if tested and moved:
            yield f"It tests {all_of(tested)}, and tries {all_of(moved)} somewhere new."
        if len(tested) > 1:
            yield f"It tests useful letters: {all_of(tested)}."
        if moved:
            yield f"It tries {all_of(moved)} somewhere new."
        if cut := self._cut():
            yield f"It cut {cut}."
        if tested := words.letters_in_doubt(word):
            yield f"It tests {all_of(tested)}."

    def _faults(self) -> Iterator[Fault]:
        """What a player could have seen, the most telling first."""
        if any(row.guess == self._played.word for row in self._before.rows):
            yield "clue", f"You had played {self._name} already. {self._instead()}"
        if not self._is_alone:
            yield from self._missed_boards()
            yield from self._few_new_letters()
            return
        yield from self._missed_chances()
        if self._is_last:
            return
        yield from self._missed_trap()
        if slip := self._slip():
            yield "clue", f"{self._name} overlooks a clue: {slip}. {self._instead()}"
        if len(self._words.groups_of(self._played.word)) == len(self._words):
            return  # it tells all the words apart, so no other letter was needed
        # A few words can be named, and that says more than their letters do.
        alike, letters = [*self._left_alike()], [*self._missed_letters()]
        is_few = len(self._words) <= FEW_WORDS
        if not (is_few and alike):
            yield from self._few_new_letters()
        faults = alike + letters if is_few else letters + alike
        if faults and self._own_chance >= _REAL_CHANCE / 2 and not self._best.probability:
            yield "gambling", f"Too many words fitted to go for the win. {faults[0][1]}"
        yield from faults

    def _slight_fault(self) -> Fault:
        """For a guess that falls short in no way that stands out."""
        better, chance = self._better, self._best_chance
        lead = chance - self._own_chance
        if self._is_alone and (lead >= _REAL_CHANCE or (self._is_last and lead > 0)):
            return "long_shot", f"{better} was likelier to win, with a chance of {percent(chance)}."
        if self._risk >= _RISKY:
            return "blunt", f"{better} was safer."
        if self._is_alone and self._own_chance == 0 and chance >= _REAL_CHANCE / 2:
            return "blunt", f"{better} might have won at once, and {self._name} could not."
        return "blunt", f"On most days, another word gets there sooner. {self._instead()}"

    def _instead(self) -> str:
        """What the best guess would have done."""
        tested = letters_tested(self._words, self._best.word)
        if tested and not self._best.probability:
            return f"{self._better} cannot win, but it tests {all_of(tested)}."
        return (
            f"{self._better} tests {all_of(tested)}." if tested else f"{self._better} was better."
        )

    def _missed_boards(self) -> Iterator[Fault]:
        chance, better = self._best_chance, self._better
        if chance == 1 > self._own_chance:
            yield "stalling", f"{better} was sure to solve a board."
        if chance >= max(TIME_TO_WIN, _LONG_ODDS * self._own_chance):
            yield "stalling", f"{better} had a chance of {percent(chance)} to solve a board."

    def _slip(self) -> str | None:
        """A clue that the guess ignores although it keeps the others, and so not on purpose."""
        position, word = self._before, self._played.word
        if position.game.boards > 1 or position.broken_clue(word, mode="hard"):
            return None
        return position.broken_clue(word, mode="ultra")

    def _missed_chances(self) -> Iterator[Fault]:
        """Where the best guess was a try for the win, and this one hardly."""
        own, theirs = self._own_chance, self._best_chance
        name, better, words, game = self._name, self._better, self._words, self._before.game
        if theirs < _REAL_CHANCE and not self._is_last:
            return
        chance = f"{better} had a chance of {percent(theirs)} to win."
        if words.are_just(self._best.word):
            chance = f"{better} was the only {words.noun} left."
        if not own and (slip := self._slip()):
            yield "clue", f"{name} overlooks a clue: {slip}. {chance}"
        elif not own and words.are_just(self._best.word):
            yield "stuck", f"{chance} A last word can be hard to see."
        elif not own and (theirs >= TIME_TO_WIN or self._is_last):
            yield "stalling", f"It was time to go for the win, and {name} could not be it. {chance}"
        elif own and own * _LONG_ODDS < theirs:
            if game.plural[game.wordlist.find(self._played.word)]:
                yield "long_shot", f"{name} fits, but plurals are seldom the answer. {chance}"
            elif not words.includes(self._played.word):
                yield "long_shot", f"{name} fits, but it is a rare word. {chance}"
            elif theirs >= TIME_TO_WIN:
                yield "long_shot", f"{name} fits too, but our word list favours another. {chance}"

    def _missed_trap(self) -> Iterator[Fault]:
        words, name, better = self._words, self._name, self._better
        if not words.trap:
            return
        own, theirs = (words.trap_letters_in(guess.word) for guess in (self._played, self._best))
        if len(theirs) > max(len(own), 1):
            tests = f"{name} is no way out of that."
            if own:
                tests = f"Of the letters that differ, {name} tests only {all_of(own)}."
            yield "trap", f"{trap_in_words(words)} {tests} {better} tests {all_of(theirs)} at once."

    def _few_new_letters(self) -> Iterator[Fault]:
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
                f"{name} tries only {all_of(own)} for the first time."
                if own
                else f"{name} has no new letter."
            )
            yield "letters", f"{tries} {self._better} tries {all_of(theirs)}."

    def _missed_letters(self) -> Iterator[Fault]:
        words, name, better = self._words, self._name, self._better
        own, theirs = (letters_tested(words, guess.word) for guess in (self._played, self._best))
        moved = letters_moved(words, self._best.word)
        if moved and not letters_moved(words, self._played.word):
            yield "place", f"{better} tries {all_of(moved)} somewhere new, which {name} does not."
        if len(theirs) > len(own):
            wanted = f"The letters to test were {all_of(words.worth_testing)}"
            some = f"{name} tests only {all_of(own)}" if own else f"{name} has none of them"
            yield "letters", f"{wanted}, and {some}. {better} tests {all_of(theirs)}."

    def _left_alike(self) -> Iterator[Fault]:
        words, name, better = self._words, self._name, self._better
        own, theirs = (words.groups_of(guess.word)[0] for guess in (self._played, self._best))
        if len(own) < _CLEARLY_MORE * len(theirs):
            yield from self._left_together()
            return
        fewer = f"{better} leaves at most {counted(len(theirs), words.noun)}."
        if len(theirs) == 1:
            fewer = f"{better} tells all {counted(len(words), words.noun)} apart."
        if len(own) <= FEW_WORDS:
            yield "blunt", f"{name} cannot tell {all_of(words.names(own))} apart. {fewer}"
        most = counted(len(own), words.noun)
        yield "blunt", f"At worst, {name} leaves {most}. {fewer}"

    def _left_together(self) -> Iterator[Fault]:
        """Where the best guess makes more groups: a few words that it alone tells apart."""
        words, name, better = self._words, self._name, self._better
        own, theirs = (words.groups_of(guess.word) for guess in (self._played, self._best))
        group_of = {place: n for n, group in enumerate(theirs) for place in group.tolist()}
        for group in own if len(theirs) > len(own) else ():
            if 1 < len({*map(group_of.get, group.tolist())}) == len(group) <= FEW_WORDS:
                alike = all_of(words.names(group))
                yield "blunt", f"{name} cannot tell {alike} apart, and {better} can."
