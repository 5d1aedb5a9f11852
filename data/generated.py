"""The lists of Primel and Nerdle, which follow from their rules."""

import math
from collections.abc import Iterator
from fractions import Fraction


def primes(digits: int) -> list[str]:
    """Every prime with this many digits."""
    numbers = range(10 ** (digits - 1), 10**digits)
    return [str(n) for n in numbers if all(n % d for d in range(2, math.isqrt(n) + 1))]


def equations(length: int) -> list[str]:
    """True equations: positive numbers and + - * / on the left, a whole number on the right."""

    def extend(left: str, total: Fraction, term: Fraction) -> Iterator[str]:
        """Equations that start with `left`, whose value is `total` plus the open `term`."""
        value = total + term
        equation = f"{left}={value}"
        if len(equation) == length and value >= 0 and value.denominator == 1 and not left.isdigit():
            yield equation
        for n in range(1, 10 ** max(length - len(left) - 3, 0)):
            yield from extend(f"{left}+{n}", value, Fraction(n))
            yield from extend(f"{left}-{n}", value, Fraction(-n))
            yield from extend(f"{left}*{n}", total, term * n)
            yield from extend(f"{left}/{n}", total, term / n)

    firsts = range(1, 10 ** (length - 4))
    return [equation for n in firsts for equation in extend(str(n), Fraction(0), Fraction(n))]
