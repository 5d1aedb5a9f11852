"""Nerdle's rule that an answer in another order wins too: 20+10=30 against 10+20=30."""

import re
from collections.abc import Sequence

import numpy as np

from pysolver.arrays import Ints

_EQUATION = re.compile(r"\d+(?:[-+*/]\d+)*=\d+")


def sorted_equation(equation: str) -> str:
    """The same text for all orders of an equation's terms, and of each term's factors.

    >>> sorted_equation("9-4*2=1") == sorted_equation("9-2*4=1") != sorted_equation("9-1*8=1")
    True
    """
    if not _EQUATION.fullmatch(equation):
        return equation
    left, right = equation.split("=")
    terms = (
        term[0] + "".join(sorted(re.findall(r"[*/]\d+", f"*{term[1:]}")))
        for term in re.findall(r"[-+][^-+]+", f"+{left}")
    )
    return f"{''.join(sorted(terms))}={right}"


class Reorderings:
    """Numbers a list's equations so that those which win against each other get the same."""

    def __init__(self, letters: Sequence[str], codes: Ints) -> None:
        self._letters = np.array([*letters, "?"])
        self._numbers: dict[str, int] = {}
        self._known = {
            text: self._numbers.setdefault(sorted_equation(text), len(self._numbers))
            for text in self._texts(codes)
        }
        self.of: Ints = np.array(list(self._known.values()), np.intp)

    def _texts(self, codes: Ints) -> list[str]:
        return ["".join(tiles) for tiles in self._letters[codes].tolist()]

    def of_guesses(self, guesses: Ints) -> Ints:
        """The numbers of guesses[g, length], listed or not; -1 for one that wins against none."""
        numbers = [
            self._known[text]
            if text in self._known
            else self._numbers.get(sorted_equation(text), -1)
            for text in self._texts(guesses)
        ]
        return np.array(numbers, np.intp)
