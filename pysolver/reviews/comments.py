"""What a coach says of one turn: praise with its reason, or the one thing that was missed."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from pysolver.advice import counts
from pysolver.advice.likely import LikelyWords, count_likely
from pysolver.advice.reasons import TIME_TO_WIN, letters_moved, letters_tested
from pysolver.advice.suggestions import Suggestion
from pysolver.reviews.faults import RISKY, Fault, Faults, Habit, added_risk, chance_to_win
from pysolver.rules.position import Position
from pysolver.translation import to_translate, tr, translated, trn
from pysolver.wording import all_of, percent, phrase_for, sentences

Grade: TypeAlias = Literal["brilliant", "best", "good", "weak"]

_CLOSE = 0.15  # of a guess: so near the best, a guess is praised
_FORGIVEN = 0.25  # and so near, it is corrected only if it went badly for a plain reason
_PLAIN_REASONS = ("clue", "trap", "stalling", "long_shot")
_UNEXPLAINED = 0.5  # and so near, only if there is a reason to give
_OPENERS = {  # by the gap
    0.005: to_translate("A top opener."),
    0.12: to_translate("A strong opener."),
    0.3: to_translate("A fine opener."),
}
_CREDIT = {  # by the skill
    90: to_translate("A quick way, but a risky one."),
    75: to_translate("A fair guess."),
    0: "",
}
RECKLESS = 0.1  # added to the chance of losing, it is corrected even if the guess won
_BRILLIANT = 0.005  # of a guess, saved by an unfamiliar word
GOOD_CUT = 3  # times fewer likely words
_LUCKY, _UNLUCKY = 75, 15


class Comment(NamedTuple):
    """Only a weak turn has a `habit`."""

    grade: Grade
    text: str
    habit: Habit = "none"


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
        self._faults = Faults(self._words, played, best)

    def comment(self, luck: int) -> Comment:
        """Its grade, and a sentence or two."""
        gap, risk, game = self._gap, self._risk, self._before.game
        grade: Grade = "best" if gap <= 0 else "good"
        number = game.wordlist.find(self._played.word)
        is_rare = (
            number is not None and not game.familiar[number] and number not in self._before.guesses
        )
        if self._before.keeps_familiar and is_rare and gap <= -_BRILLIANT and risk < RISKY:
            heading = tr("{word} beats our own best word.", word=self._name)
            return Comment("brilliant", sentences(heading, next(self._merits(), "")))
        if not self._after.boards:
            return self._on_winning(grade)
        if gap < _CLOSE and (self._is_last or self._was_obvious()):
            return Comment(grade, tr("It was the right word to try, and you were unlucky."))
        lines = [line for most, line in _OPENERS.items() if gap < most]
        if not self._before.rows and lines and risk < RISKY and not self._wastes_tiles():
            return Comment(grade, translated(lines[0]))
        fault = next(self._faults.plain(), None)
        has_paid_off = luck >= _LUCKY and self._cut() and not self._words.trap
        is_plain = fault and fault[0] in _PLAIN_REASONS
        is_forgiven = gap < _FORGIVEN and (has_paid_off or not is_plain)
        if risk < RISKY and (gap < _CLOSE or is_forgiven or (gap < _UNEXPLAINED and not fault)):
            heading = tr("A good guess.") if gap < _CLOSE else tr("A fair guess.")
            heading = tr("Excellent.") if gap <= 0 else heading
            is_unlucky = luck <= _UNLUCKY and not self._cut() and count_likely(self._after) > 1
            unlucky = tr("By bad luck, it left more words than usual.") if is_unlucky else ""
            lack = self._faults.slight()[1] if gap >= _FORGIVEN else unlucky
            return Comment(grade, sentences(heading, next(self._merits(), ""), lack))
        lead = translated(phrase_for(max(round(100 * (1 - gap)), 0), _CREDIT))
        lead = tr("It was risky.") if risk >= RECKLESS else lead
        lead = self._cut() if self._cut() and luck > _UNLUCKY else lead
        return self._correction(fault or self._faults.slight(), lead)

    def _was_obvious(self) -> bool:
        """Whether it was the only likely word, and safe to try in a game that does not dodge."""
        before = self._before
        is_only = len(before.boards) == 1 and self._words.are_just(self._played.word)
        return is_only and self._risk < RISKY and before.game.variant.has_luck

    def _wastes_tiles(self) -> bool:
        return self._gap >= _CLOSE and any(self._faults.few_new_letters())

    def _cut(self) -> str:
        """Says how many likely words the guess ruled out, if that was most of them."""
        before, after = count_likely(self._before), count_likely(self._after)
        if not 0 < GOOD_CUT * after <= before:
            return ""
        return trn(
            "It cut {count} likely word to {left}.",
            "It cut {count} likely words to {left}.",
            before,
            left=after,
        )

    def _correction(self, fault: Fault, lead: str) -> Comment:
        (habit, text), risks = fault, ""
        if self._risk >= RISKY:
            risks = tr(
                "The risk of losing was {high} with {word}, and {low} with {better}.",
                high=percent(self._played.losing or 0),
                word=self._name,
                low=percent(self._best.losing or 0),
                better=self._better,
            )
        habit = habit if self._before.rows else "opener"
        return Comment("weak", sentences(lead, text, risks), habit)

    def _on_winning(self, grade: Grade) -> Comment:
        words, fault = self._words, next(self._faults.plain(), None) or self._faults.slight()
        was_trapped = fault[0] == "trap" and self._gap >= _FORGIVEN
        if not self._is_last and (was_trapped or self._risk >= RECKLESS):
            return self._correction(fault, tr("You got it, but it was a gamble."))
        if words.are_just(self._played.word):
            return Comment(grade, counts.found_only_word(words))
        if not words.includes(self._played.word):
            return Comment(grade, tr("You found it, and it is a rare word."))
        if self._played.probability < TIME_TO_WIN:
            usually = fault[1] if self._gap >= _FORGIVEN else ""
            return Comment(grade, sentences(counts.won_by_long_shot(words), usually))
        return Comment(grade, counts.won_by_fair_try(words))

    def _merits(self) -> Iterator[str]:
        """What is good about the guess, the most telling first."""
        words, word = self._words, self._played.word
        chance = chance_to_win(self._played, self._before)
        if len(self._before.boards) > 1:
            if chance >= TIME_TO_WIN:
                yield tr("Its chance of solving a board was {percent}.", percent=percent(chance))
            return
        if words.trap and len(letters := words.trap_letters_in(word)) > 1:
            yield tr(
                "It tests {letters} at once, in the {pattern} trap.",
                letters=all_of(letters),
                pattern=words.trap.pattern,
            )
        if chance >= TIME_TO_WIN:
            yield tr(
                "It was worth going for the win, with a chance of {percent}.",
                percent=percent(chance),
            )
        if len(words) > 1 and len(words.groups_of(word)) == len(words):
            yield counts.tells_apart(words, self._name)
        tested, moved = letters_tested(words, word), letters_moved(words, word)
        if tested and moved:
            yield tr(
                "It tests {letters}, and tries {yellow_letters} somewhere new.",
                letters=all_of(tested),
                yellow_letters=all_of(moved),
            )
        if len(tested) > 1:
            yield tr("It tests useful letters: {letters}.", letters=all_of(tested))
        if moved:
            yield tr("It tries {letters} somewhere new.", letters=all_of(moved))
        if cut := self._cut():
            yield cut
        if tested := words.letters_in_doubt(word):
            yield tr("It tests {letters}.", letters=all_of(tested))
