"""What all requests have in common."""

from dataclasses import dataclass
from typing import ClassVar

from pysolver.words.game import GameChoice


@dataclass(frozen=True)
class Request:
    """Something to compute, for one game. It holds all that affects its result."""

    job: ClassVar[str]
    choice: GameChoice = GameChoice()
