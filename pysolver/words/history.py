"""What a player could know, on one day, of the live game's earlier answers."""

from dataclasses import dataclass
from functools import cached_property

from pysolver.wording import counted
from pysolver.words.days import Answers, Day, day_begun, day_of, from_runs, newest_day, spoken

_LAG = 2  # days; a site holds an answer only once its day has ended everywhere


@dataclass(frozen=True)
class History:
    """The `dated` answers before a day. So many days from the first have `undated` ones.

    `seen` counts the player's further answers with no date. `is_assumed`: no date was given.
    """

    day: Day
    dated: Answers
    undated: int
    seen: int = 0
    is_assumed: bool = False

    @cached_property
    def unknown(self) -> list[Day]:
        """The earlier days with no known answer. Those that were seen stand for the first."""
        return [day for day in range(self.undated, self.day) if day not in self.dated][self.seen :]

    @property
    def is_as_bundled(self) -> bool:
        """Whether this is the day after the undated answers, with nothing else known."""
        return 0 < self.undated == self.day and not self.dated and not self.seen

    @property
    def note(self) -> str:
        """Says so if the history is stale."""
        if self.unknown and self.unknown[0] < self.day - _LAG:
            days = counted(len(self.unknown), "past answer")
            verb = "is" if len(self.unknown) == 1 else "are"
            since = "" if self.seen or not self.unknown[0] else f" since {spoken(self.unknown[0])}"
            return f"{days}{since} {verb} unknown: a word here may have been played."
        if self.is_assumed and self.day + self.seen < newest_day() - _LAG:
            return (
                f"Past answers are known up to {spoken(self.day - 1)}, so this plays the day after."
            )
        return ""


def history_on(date: str, past: str, undated_until: str) -> History:
    """The history on a date; with none, on the day after the last one known.

    Undated answers count only after the last day that they cover, or one might be the day's own.
    """
    answers = from_runs(past)
    undated = day_of(undated_until) + 1 if undated_until else 0
    day = day_begun(date) if date else max(undated, max(answers, default=-1) + 1)
    earlier = {known: word for known, word in answers.items() if known < day}
    return History(day, earlier, undated if undated <= day else 0, is_assumed=not date)
