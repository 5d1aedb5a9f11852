"""Remakes the fixed openers with the fewest guesses, for the two games that most people ask about.

    .venv/bin/python -m data.make_openings [--replay] [GAME ...]

It keeps the best sets that Cover's own search finds. Both games take about 40 minutes on one core.
After a slight change of weights, `--replay` only plays the stored sets out again.
"""

import json
import sys

from pysolver import find_sets, load_game
from pysolver.cover.messages import Found
from pysolver.cover.openings.play_out import KNOWN_FILE
from pysolver.jobs.cover import JudgeRequest, PlayedOut
from pysolver.words.store import FOLDER

PLAYED = {"original": 24, "nyt": 10}  # sets for each search; a set of `nyt` takes 20 times as long
SIZES = (2, 3, 4)
STORED = 8  # from each search

Stored = tuple[str, float, float]  # the words in order, the mean guesses, and the share lost


def best_sets(game: str, size: int, common: bool) -> list[Stored]:
    """The best sets of one search."""
    played: list[Stored] = []
    for event in find_sets(
        load_game(game),
        size=size,
        common=common,
        method="quality",
        goal="guesses",
        live=True,
        seed=0,
        seconds=10**6,
    ):
        if isinstance(event, Found) and event.expected_guesses is not None:
            text = " ".join(words[0] for words in event.words)
            played.append((text, event.expected_guesses, event.losing or 0.0))
            if len(played) == PLAYED[game]:
                break
    return sorted(played, key=lambda stored: stored[1])[:STORED]


def replayed(game: str, text: str) -> Stored:
    """A stored set with today's figures."""
    request = JudgeRequest(load_game(game).choice, (tuple(text.split()),), guesses=True)
    played = request.result(PlayedOut)
    return text, played.expected_guesses or 0.0, played.losing or 0.0


def main() -> None:
    """Write the sets of the named games, or of both."""
    path = FOLDER / KNOWN_FILE
    for game in [name for name in sys.argv[1:] if name != "--replay"] or PLAYED:
        if "--replay" in sys.argv:
            stored_sets = json.loads(path.read_bytes())[game]["sets"]
            found = {replayed(game, text) for text, *_ in stored_sets}
        else:
            searches = [best_sets(game, n, common) for n in SIZES for common in (False, True)]
            found = {stored for sets in searches for stored in sets}
        ranked = sorted(found, key=lambda stored: (stored[0].count(" "), stored[1], stored[0]))
        games = json.loads(path.read_bytes()) | {
            game: {"list": load_game(game).list_hash, "sets": ranked}
        }
        path.write_text(json.dumps(games).replace('["', '\n["') + "\n")
        print(game, ranked[0], flush=True)


if __name__ == "__main__":
    main()
