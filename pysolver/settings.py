"""Solve's options: how to choose guesses. Every position carries them, as `position.settings`."""

from dataclasses import dataclass
from typing import Literal

from pysolver.options import Options, declared, option

StrategyName = Literal["optimal", "entropy", "minimax", "positional", "dual-list", "clustered"]


@dataclass(frozen=True)
class Settings(Options):
    """Choosing guesses."""

    strategy: StrategyName = option("optimal", "Strategy", "how guesses are chosen")
    effort: float = option(
        1.0,
        "Effort",
        "times the usual search",
        limits=(0.01, 1000),
        only_with={"strategy": ("optimal",)},
    )
    green_bonus: float = option(
        0.0,
        "Green bonus",
        "bits for each expected green",
        limits=(0, 100),
        only_with={"strategy": ("entropy",)},
    )
    switch_turn: int = option(
        3,
        "Switch-over turn",
        "the first turn on the long list",
        limits=(1, 99),
        only_with={"strategy": ("dual-list", "clustered")},
    )
    clusters: int = option(
        100,
        "Number of clusters",
        "each gives one opener",
        limits=(1, 1000),
        only_with={"strategy": ("dual-list", "clustered")},
    )
    familiar: bool | None = option(
        None, "Everyday words only", "only well-known words, and likely answers (default: by game)"
    )

    @property
    def are_usual(self) -> bool:
        """Whether the goal is the usual one, which precomputed moves are about."""
        harmless = {"effort", "familiar", *self.without_effect()}
        return not any(map(self.is_given, declared(type(self)).keys() - harmless))


USUAL_SETTINGS = Settings()
