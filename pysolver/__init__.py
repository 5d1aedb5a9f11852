"""The engine of Wordsieve. The names here are the whole public interface.

>>> game = load_game("original")
>>> suggest(game, ["salet:-Y---", "brond:-G--Y"]).suggestions[0].word
'drama'
"""

from pysolver.api import (
    benchmark,
    candidates,
    card,
    chat,
    check,
    difficulty,
    feedback,
    find_sets,
    load_game,
    play,
    quality,
    rank,
    read,
    review,
    score,
    sheet,
    suggest,
    tree,
    update_past,
)
from pysolver.errors import InputError
from pysolver.words.game import Game

__all__ = [
    "Game",
    "InputError",
    "benchmark",
    "candidates",
    "card",
    "chat",
    "check",
    "difficulty",
    "feedback",
    "find_sets",
    "load_game",
    "play",
    "quality",
    "rank",
    "read",
    "review",
    "score",
    "sheet",
    "suggest",
    "tree",
    "update_past",
]
