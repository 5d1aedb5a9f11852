"""A user's own word list."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from pysolver.errors import InputError
from pysolver.translation import trn

USUAL_LENGTH = 5


def main_length(counts: Mapping[int, int]) -> int:
    """The length that most words have; in a general dictionary, five."""
    commonest = max(sorted(counts), key=lambda length: (counts[length], length == USUAL_LENGTH))
    general = 2 * counts[commonest] <= sum(counts.values())
    return USUAL_LENGTH if general and USUAL_LENGTH in counts else commonest


@dataclass(eq=False)
class OwnList:
    """Words by length, each with its weight (0: accepted only), and how it was read."""

    lengths: defaultdict[int, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))
    notes: list[str] = field(default_factory=list)
    has_frequencies: bool = False

    @classmethod
    def from_text(cls, length: int, text: str) -> "OwnList":
        """Read what `to_text` wrote."""
        own = cls()
        cells = text.split()
        own.lengths[length] = dict(zip(cells[::2], map(float, cells[1::2]), strict=True))
        return own

    def to_text(self, length: int) -> str:
        """The words of one length in the saved format: a word, a tab and its weight a line."""
        return "".join([f"{word}\t{w:.9g}\n" for word, w in self.lengths[length].items()])

    def answer_counts(self) -> dict[int, int]:
        """How many answers there are of each length that has any."""
        counts = {n: sum(map(bool, self.lengths[n].values())) for n in sorted(self.lengths)}
        return {length: count for length, count in counts.items() if count}

    def main_length(self) -> int:
        """The length to play unless another is chosen."""
        return main_length(self.answer_counts())

    def of_length(self, length: int | None) -> dict[str, float]:
        """The words of one length, by default the main one."""
        counts = self.answer_counts()
        if length is not None and length not in counts:
            have = ", ".join(map(str, counts))
            raise InputError(
                trn(
                    "The list has no word of {count} letter. Its lengths are: {lengths}.",
                    "The list has no word of {count} letters. Its lengths are: {lengths}.",
                    length,
                    lengths=have,
                ),
                "length",
            )
        return self.lengths[length or self.main_length()]
