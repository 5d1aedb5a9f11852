"""A whole game in words: its headline, what went well, one lesson, and the text to share."""

from math import inf
from typing import Literal, NamedTuple, TypeAlias

from pysolver.advice.likely import FEW_WORDS
from pysolver.reviews.comments import GOOD_CUT, RECKLESS
from pysolver.reviews.faults import Habit
from pysolver.reviews.turns import Turn
from pysolver.rules.notation import squares
from pysolver.rules.position import Position
from pysolver.translation import to_translate, tr, translated, trn
from pysolver.wording import decimal, sentences
from pysolver.words.catalogue import catalogue
from pysolver.words.days import day_begun
from pysolver.words.game import Game

Outcome: TypeAlias = Literal["won", "lost", "unfinished"]

_SOLID_SKILL, _WELL_PLAYED = 70, 85
_CLEAR_LEAD = 0.25  # guesses
_HARD_WORD = 4.4  # guesses for a keen player, of six: one word in eight takes more

LESSONS: dict[Habit, str] = {
    "opener": to_translate("Open with different, common letters."),
    "stalling": to_translate("When just two or three words are left, play one of them."),
    "long_shot": to_translate(
        "Of the words that fit, try the one that looks most like an answer first."
    ),
    "trap": to_translate(
        "When many words look alike, play one that tests several of their letters at once."
    ),
    "clue": to_translate("Before you enter a word, check it against every row."),
    "gambling": to_translate(
        "When many words fit, try new letters, even in a word that cannot be the answer."
    ),
    "letters": to_translate("Choose new letters that many of the remaining words have."),
    "place": to_translate("Use your yellow letters, each in a new place where it could well be."),
    "blunt": to_translate(
        "Think of a few words that fit, and choose a guess that tells them apart."
    ),
    "stuck": to_translate(
        "When no word comes to mind, try each letter in each gap before you spend a guess."
    ),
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
    own: list[Turn]  # those that the player chose: in a drill, not the first

    @property
    def verdict(self) -> str:
        """A headline. A game with a foul gets no praise."""
        is_clean = all(turn.grade != "weak" for turn in self.turns)
        is_quick = self._beats_keen_player and self.skill >= _SOLID_SKILL
        skill = max(self.skill, _WELL_PLAYED) if is_clean or is_quick else self.skill
        skill = 0 if any(turn.foul for turn in self.turns) else skill
        return headline(self.outcome, len(self.turns), skill)

    @property
    def summary(self) -> str:
        """A yardstick, and how kind the colours were."""
        is_beside_the_point = self._beats_keen_player and self.luck < 50
        luck = "" if is_beside_the_point else self.end.game.variant.describe_luck(self.luck)
        return sentences(self._against_others(), luck)

    @property
    def _beats_keen_player(self) -> bool:
        return self.outcome == "won" and len(self.turns) + _CLEAR_LEAD <= (self.typical or 0)

    def _against_others(self) -> str:
        typical, guesses = self.typical, len(self.turns)
        if typical:
            return keen_player_on(typical, is_beaten=self._beats_keen_player)
        if self.outcome == "won" and guesses < self.solver:
            return tr("You beat the solver, which takes {guesses}.", guesses=self.solver)
        if self.outcome == "won" and guesses == self.solver:
            return tr("You were as quick as the solver.")
        return tr("The solver takes {guesses}.", guesses=self.solver) if self.solver else ""

    @property
    def _turns_in_time(self) -> list[Turn]:
        return self.turns[: self.end.game.max_guesses]

    @property
    def praise(self) -> str:
        """What went well."""
        capital, in_time = self.end.game.capital, self._turns_in_time
        turns = in_time[len(self.turns) - len(self.own) :] or in_time
        good = [turn for turn in turns if turn.grade != "weak"]
        if brilliant := [turn for turn in good if turn.grade == "brilliant"]:
            name = capital(brilliant[0].guess)
            return tr("{word} was brilliant: it beats our own best word.", word=name)
        if in_time[0].won:
            return tr("You found it with your very first guess!")
        is_solid = all(turn.skill >= _SOLID_SKILL for turn in turns)
        all_good = tr("Every guess was a good one.") if is_solid else tr("You made no real slip.")
        all_good = all_good if len(good) == len(turns) > 1 else ""
        cuts = [t for t in good if not t.won and 0 < GOOD_CUT * t.likely <= t.likely_before]
        if later := [turn for turn in cuts if turn is not in_time[0]]:
            turn = max(later, key=lambda turn: turn.likely_before / turn.likely)
            cut = trn(
                "{word} did well to cut {count} likely word to {left}.",
                "{word} did well to cut {count} likely words to {left}.",
                turn.likely_before,
                word=capital(turn.guess),
                left=turn.likely,
            )
            return sentences(all_good, cut)
        if all_good:
            return all_good
        last = turns[-1]
        if last.won and last.likely_before > FEW_WORDS and self.end.game.boards == 1:
            return trn(
                "You picked {word} out of {count} likely word!",
                "You picked {word} out of {count} likely words!",
                last.likely_before,
                word=capital(last.guess),
            )
        if turns[-1].won and len(in_time) == self.end.game.max_guesses:
            return tr("You held your nerve, and found it with your last guess.")
        if turns[0].grade != "weak":
            return tr("{word} was a good start.", word=capital(turns[0].guess))
        if turns[-1].won:
            return tr("You worked your way to {word}.", word=capital(last.guess))
        return trn(
            "You narrowed it down to {count} word.",
            "You narrowed it down to {count} words.",
            last.remaining,
        )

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
        example = tr("See {word}, in turn {turn}.", word=name, turn=number + 1)
        return sentences(translated(LESSONS[habit]), example)

    @property
    def share_title(self) -> str:
        """As the game's own: "Wordle 1,564 4/6", with a star for a hard mode.

        It is the same in every language, since programs read it, and ours among them.
        """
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
            remarks.append(tr("I scored {skill} out of 100.", skill=self.skill))
        if self.typical and self._beats_keen_player:
            guesses = decimal(self.typical, 1)
            remarks.append(tr("A simulated keen player takes about {guesses}.", guesses=guesses))
        elif self.typical and self.typical >= _HARD_WORD:
            remarks.append(tr("It was a hard word."))
        return sentences(*remarks)

    @property
    def share_text(self) -> str:
        """The squares, with the likely words that each row left. It gives no word away."""
        look = self.end.game.look
        lines = [
            " ".join([*(squares(m, look) for m in row.marks if m), left_after(turn)]).rstrip()
            for turn, row in zip(self.turns, self.end.rows, strict=True)
        ]
        return "\n".join(filter(None, [self.share_title, *lines, self.share_remark]))


def outcome_of(game: Game, guesses: int, is_found: bool) -> Outcome:
    """How a game stands. An answer that is found after the limit is still a loss."""
    limit = game.max_guesses or inf
    if is_found and guesses <= limit:
        return "won"
    return "lost" if guesses >= limit else "unfinished"


def headline(outcome: Outcome, guesses: int, skill: int = 0) -> str:
    """How a game stands, with such praise as its skill has earned."""
    is_good = skill >= _WELL_PLAYED
    if outcome == "lost":
        return tr("Well played, but it got away") if is_good else tr("This one got away")
    if outcome == "unfinished":
        return tr("Well played so far") if is_good else tr("Still in play")
    # With a count, since other languages may have to say of what.
    if skill >= 100:
        return trn("Solved in {count}, flawlessly!", "Solved in {count}, flawlessly!", guesses)
    if is_good:
        return trn(
            "Solved in {count}, and well played!", "Solved in {count}, and well played!", guesses
        )
    return trn("Solved in {count}!", "Solved in {count}!", guesses)


def keen_player_on(typical: float, is_beaten: bool = False) -> str:
    """How hard a word is."""
    keen = tr(
        "A keen player takes about {guesses} on this word, in our simulation.",
        guesses=decimal(typical, 1),
    )
    if is_beaten:
        return sentences(keen, tr("You were quicker!"))
    return sentences(tr("It was a hard one."), keen) if typical >= _HARD_WORD else keen


def left_after(turn: Turn) -> str:
    """What stands beside a shared row."""
    if turn.won:
        return ""
    if not turn.likely:
        return tr("only rare words left")
    return trn("{count} left", "{count} left", turn.likely)
