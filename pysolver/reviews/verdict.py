"""A whole game in words: its headline, what went well, one lesson, and the text to share."""

from math import inf
from typing import Literal, NamedTuple, TypeAlias

from pysolver.advice.likely import FEW_WORDS
from pysolver.reviews.comments import GOOD_CUT, RECKLESS, Habit
from pysolver.reviews.turns import Turn
from pysolver.rules.notation import squares
from pysolver.rules.position import Position
from pysolver.wording import counted, phrase_for
from pysolver.words.catalogue import catalogue
from pysolver.words.days import day_begun
from pysolver.words.game import Game

Outcome: TypeAlias = Literal["won", "lost", "unfinished"]

_SOLID_SKILL, _WELL_PLAYED = 70, 85
_HEADLINES: dict[Outcome, dict[int, str]] = {
    "won": {
        100: "Solved in {guesses}, flawlessly!",
        _WELL_PLAYED: "Solved in {guesses}, and well played!",
        0: "Solved in {guesses}!",
    },
    "lost": {_WELL_PLAYED: "Well played, but it got away", 0: "This one got away"},
    "unfinished": {_WELL_PLAYED: "Well played so far", 0: "Still in play"},
}
_SHARP_CUT = 10  # times fewer likely words
_CLEAR_LEAD = 0.25  # guesses
_HARD_WORD = 4.4  # guesses for a keen player, of six: one word in eight takes more

LESSONS: dict[Habit, str] = {
    "opener": "Open with different, common letters.",
    "stalling": "When just two or three words are left, play one of them.",
    "long_shot": "Of the words that fit, try the one that looks most like an answer first.",
    "trap": "When many words look alike, play one that tests several of their letters at once.",
    "clue": "Before you enter a word, check it against every row.",
    "gambling": "When many words fit, try new letters, even in a word that cannot be the answer.",
    "letters": "Choose new letters that many of the remaining words have.",
    "place": "Use your yellow letters, each in a new place where it could well be.",
    "blunt": "Think of a few words that fit, and choose a guess that tells them apart.",
    "stuck": "When no word comes to mind, try each letter in each gap before you spend a guess.",
}


class Result(NamedTuple):
    """How a game went. `typical` is a keen player's guesses, and `solver` the solver's, or 0."""

    end: Position
    outcome: Outcome
    turns: list[Turn]
    skill: int
    luck: int
    typical: float | None
    solver: int

    @property
    def verdict(self) -> str:
        """A headline. A game with a foul gets no praise."""
        is_clean = all(turn.grade != "weak" for turn in self.turns)
        is_quick = self._beats_keen_player and self.skill >= _SOLID_SKILL
        skill = max(self.skill, _WELL_PLAYED) if is_clean or is_quick else self.skill
        skill = 0 if any(turn.foul for turn in self.turns) else skill
        return phrase_for(skill, _HEADLINES[self.outcome]).format(guesses=len(self.turns))

    @property
    def summary(self) -> str:
        """A yardstick, and how kind the colours were."""
        is_beside_the_point = self._beats_keen_player and self.luck < 50
        luck = "" if is_beside_the_point else self.end.game.variant.describe_luck(self.luck)
        return " ".join(filter(None, (self._against_others(), luck)))

    @property
    def _beats_keen_player(self) -> bool:
        return self.outcome == "won" and len(self.turns) + _CLEAR_LEAD <= (self.typical or 0)

    def _against_others(self) -> str:
        typical, guesses = self.typical, len(self.turns)
        if typical:
            return keen_player_on(typical, is_beaten=self._beats_keen_player)
        if self.outcome == "won" and guesses < self.solver:
            return f"You beat the solver, which takes {self.solver}."
        if self.outcome == "won" and guesses == self.solver:
            return "You were as quick as the solver."
        return f"The solver takes {self.solver}." if self.solver else ""

    @property
    def _turns_in_time(self) -> list[Turn]:
        return self.turns[: self.end.game.max_guesses]

    @property
    def praise(self) -> str:
        """What went well."""
        capital, turns = self.end.game.capital, self._turns_in_time
        good = [turn for turn in turns if turn.grade != "weak"]
        if brilliant := [turn for turn in good if turn.grade == "brilliant"]:
            return f"{capital(brilliant[0].guess)} was brilliant: it beats our own best word."
        if turns[0].won:
            return "You found it with your very first guess!"
        is_solid = all(turn.skill >= _SOLID_SKILL for turn in turns)
        all_good = "Every guess was a good one." if is_solid else "You made no real slip."
        all_good = all_good if len(good) == len(turns) > 1 else ""
        cuts = [t for t in good if not t.won and 0 < GOOD_CUT * t.likely <= t.likely_before]
        if later := [turn for turn in cuts if turn is not turns[0]]:
            turn = max(later, key=lambda turn: turn.likely_before / turn.likely)
            name, before = capital(turn.guess), counted(turn.likely_before, "likely word")
            return f"{all_good} {name} did well to cut {before} to {turn.likely:,}.".strip()
        if all_good:
            return all_good
        last = turns[-1]
        if last.won and last.likely_before > FEW_WORDS and self.end.game.boards == 1:
            among = counted(last.likely_before, "likely word")
            return f"You picked {capital(last.guess)} out of {among}!"
        if (
            last.won
            and len(turns) > 2
            and 0 < _SHARP_CUT * last.likely_before <= turns[-2].likely_before
        ):
            name, before = capital(turns[-2].guess), counted(turns[-2].likely_before, "likely word")
            return f"{name} cut {before} to {last.likely_before:,}, and you saw the answer."
        if turns[-1].won and len(turns) == self.end.game.max_guesses:
            return "You held your nerve, and found it with your last guess."
        if turns[0].grade != "weak":
            return f"{capital(turns[0].guess)} was a good start."
        if turns[-1].won:
            return f"You worked your way to {capital(turns[-1].guess)}."
        return f"You narrowed it down to {counted(turns[-1].remaining, 'word')}."

    @property
    def lesson(self) -> str | None:
        """The one thing to take away, from the costliest turn: a reckless one first, a win last."""
        turns = self._turns_in_time
        weak = [
            (turn.won, (turn.losing or 0) - (turn.best_losing or 0) < RECKLESS, turn.skill, n)
            for n, turn in enumerate(turns)
            if turn.habit != "none"
        ]
        if not weak:
            return None
        *_, number = min(weak)
        habit, name = turns[number].habit, self.end.game.capital(turns[number].guess)
        return f"{LESSONS[habit]} See {name}, in turn {number + 1}."

    @property
    def share_title(self) -> str:
        """As the game's own: "Wordle 1,564 4/6", with a star for a hard mode."""
        game = self.end.game
        entry, date = catalogue().get(game.id), game.choice.date
        name = entry.short_name if entry else "Puzzle"
        number = f" {day_begun(date):,}" if entry and entry.history and date else ""
        score = {"won": len(self.turns), "lost": "X", "unfinished": "?"}[self.outcome]
        return f"{name}{number} {score}/{game.max_guesses or '∞'}{'*' * (game.mode != 'normal')}"

    @property
    def share_remark(self) -> str:
        """Only what a player would be glad to post."""
        remarks = []
        if self.skill >= _SOLID_SKILL:
            remarks.append(f"I scored {self.skill} out of 100.")
        if self._beats_keen_player:
            remarks.append(f"A simulated keen player takes about {self.typical:.1f}.")
        elif self.typical and self.typical >= _HARD_WORD:
            remarks.append("It was a hard word.")
        return " ".join(remarks)

    @property
    def share_text(self) -> str:
        """The squares, with the likely words that each row left. It gives no word away."""
        lines = [
            " ".join([*map(squares, filter(None, row.marks)), left_after(turn)]).rstrip()
            for turn, row in zip(self.turns, self.end.rows, strict=True)
        ]
        return "\n".join(filter(None, [self.share_title, *lines, self.share_remark]))


def outcome_of(game: Game, guesses: int, is_found: bool) -> Outcome:
    """How a game stands. An answer that is found after the limit is still a loss."""
    limit = game.max_guesses or inf
    if is_found and guesses <= limit:
        return "won"
    return "lost" if guesses >= limit else "unfinished"


def keen_player_on(typical: float, is_beaten: bool = False) -> str:
    """How hard a word is."""
    keen = f"A keen player takes about {typical:.1f} on this word, in our simulation."
    if is_beaten:
        return f"{keen} You were quicker!"
    return f"It was a hard one. {keen}" if typical >= _HARD_WORD else keen


def left_after(turn: Turn) -> str:
    """What stands beside a shared row."""
    if turn.won:
        return ""
    return f"{turn.likely:,} left" if turn.likely else "only rare words left"
