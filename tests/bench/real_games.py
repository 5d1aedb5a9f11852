"""The lists against real games' answers, and several boards against the release."""

import json
import os
import subprocess
import sys
import tempfile
from math import log2
from pathlib import Path
from statistics import mean

from pysolver import load_game
from tests.bench.solve import played, won
from tests.release.checkout import RELEASE, built_release


def _surprise(game, words):
    total = int(game.weights.sum())
    return mean(log2(total / int(game.weights[game.wordlist.find(word)])) for word in words)


def _real_answers(
    table, name, answers, held_must, won_must=99, won_aim=100, surprise=(), mean_must=0
):
    game = load_game(name)
    held = [word for word in answers if game.is_answer(word)]
    games, tally = played(game, [(word,) for word in answers])
    title = f"`{name}`, {len(answers):,} real answers"
    table.bounded(f"{title}: held", 100 * len(held) / len(answers), "%", held_must, 100, False)
    title = f"Won within six (mean {tally.mean:.3f})"
    table.bounded(title, 100 * won(tally), "%", won_must, won_aim, False)
    bits = _surprise(game, held)
    table.row(
        "Mean surprise", f"{bits:.2f} bits", *surprise, met=not surprise or bits <= surprise[0]
    )
    if mean_must:
        table.bounded("Mean guesses", tally.mean, "", mean_must)
    return games


def languages(table, chromium):
    table.heading("Other languages")
    for name in ("de", "de-ae", "es", "fr", "it", "nl", "pt-br", "pt", "ru"):
        game = load_game(name)
        _, tally = played(game, game.variant.draw_targets(300, 0))
        title = f"`{name}`: 300 answers drawn by weight (mean {tally.mean:.3f}), won"
        table.bounded(title, 100 * won(tally), "%", 99.5, 100, False)
    folder = os.environ.get("WORDSIEVE_REAL_LISTS")
    if not folder:
        table.row("Not measured", "set WORDSIEVE_REAL_LISTS to a folder of real games' lists")
        return

    def words(name):
        return Path(folder, f"{name}.txt").read_text("utf-8").split()

    games = _real_answers(
        table, "termo", words("termo-answers"), 99.5, surprise=(11.9, 11.3), mean_must=3.491
    )
    tiles = load_game("termo").wordlist.language.tiles
    accepted = {tuple(tiles(word)) for word in words("termo-accepted") + words("termo-answers")}
    refused = [any(tuple(tiles(row.guess)) not in accepted for row in game.rows) for game in games]
    table.bounded("Games in which Termo would refuse a suggestion", 100 * mean(refused), "%", 2)
    _real_answers(
        table, "nl", words("woordle-answers"), 99.3, surprise=(11.7, 11.0), mean_must=3.38
    )
    _real_answers(table, "it", words("parle-answers"), 98, 97, 99.5)
    _real_answers(table, "de", words("wordle-de-answers"), 97, 96, 99.5)


def _released_mean(name, targets):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "targets")
        path.write_text("".join(",".join(target) + "\n" for target in targets))
        options = ["--game", name, "--targets", path, "--jobs", "2", "--json"]
        command = [sys.executable, "-m", "pysolver", "bench", *options]
        return json.loads(subprocess.check_output(command, cwd=built_release()))["mean"]


def boards(table, chromium):
    table.heading(f"Several boards: 1,000 seeded games, against {RELEASE}")
    for name in ("dordle", "quordle", "octordle", "sedecordle"):
        game = load_game(name)
        targets = game.variant.draw_targets(1000, 0)
        _, tally = played(game, targets)
        theirs = _released_mean(name, targets) if name != "sedecordle" else game.max_guesses
        shown, met = f"mean {tally.mean:.3f}, {tally.failed} lost", tally.mean <= theirs
        table.row(f"`{name}`", shown, f"{theirs:.3f}", "0.1 fewer", met and not tally.failed)
