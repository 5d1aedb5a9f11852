import json
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from pysolver import benchmark, load_game
from pysolver.bench.play import play_all
from pysolver.cli.process_pool import helpers_for
from pysolver.settings import Settings
from pysolver.streams import events
from web.build.toolchain import CACHE, PYTHON, ROOT, once


def played(game, targets=None, strategy="optimal", openers=(), familiar=None):
    """The games and their tally, on two processes."""
    targets = targets or game.variant.draw_targets(None, 0)
    settings = Settings(strategy, familiar=familiar)
    with helpers_for(2) as helpers:
        stream = [*events(play_all(lambda _: game, targets, settings, openers, helpers))]
    return [event for event in stream if event.event == "played"], stream[-1]


def won(tally):
    return 1 - tally.failed / tally.games


def totals(table, chromium):
    table.heading("Guesses over all answers, with no game lost")
    for name, mode, openers, must, aim in (
        ("original", "normal", [], 7920, ""),
        ("original", "normal", ["crane"], 7930, ""),
        ("original", "hard", [], 8122, ""),
        ("nyt-2309", "normal", [], 7883, ""),
        ("nyt-2309", "hard", [], 8105, "8,097"),
        ("wordlebot", "normal", [], 11230, "11,219"),
        ("wordlebot", "hard", [], 11680, "11,627"),
    ):
        games, tally = played(load_game(name, mode=mode), openers=openers)
        title = f"`{name}`, {mode}, from {games[0].rows[0].guess.upper()}"
        table.row(
            title, f"{tally.total:,}", f"{must:,}", aim, tally.total <= must and not tally.failed
        )

    likely = set(load_game("wordlebot").words("answers"))
    for familiar in (False, True):
        games, tally = played(load_game("nyt"), familiar=familiar)
        lost = sum(not one.won and one.answers[0] in likely for one in games)
        found = sum(one.found for one in games)
        shown = f"{found:,} found, {won(tally):.2%} within six; {lost} of the 3,158 lost"
        title = f"`nyt`: all 14,855 answers, with {'familiar' if familiar else 'all'} words"
        is_met = found == 14_855 and (familiar or won(tally) >= 0.985)
        table.row(title, shown, *(("all", "") if familiar else ("all, 98.5%", "99.5%")), is_met)


def speed(table, chromium):
    table.heading("Second moves after ADIEU, CRANE and SLATE (Chromium)")
    heaps = []
    for name, must, aim in (("original", 0.12, 0.03), ("nyt", 0.07, 0.02)):
        for mode in ("normal", "hard"):
            (first, final, slowest, proven), heap = chromium.call("second_moves", name, mode)
            heaps.append(heap)
            title = f"`{name}`, {mode}"
            table.bounded(f"{title}: first ranking in 95% of games", first, " ref", 0.03, 0.01)
            if mode == "normal":
                table.bounded(f"{title}: final ranking in 95%", final, " ref", must, aim)
            else:
                table.bounded(f"{title}: slowest final ranking", slowest, " ref", 5, 0.5)
            least = 80 if (name, mode) == ("original", "normal") else 0
            table.bounded(
                f"{title}: games where it is proven", 100 * proven, "%", least, 100, False
            )
    table.bounded("Python's heap", max(heaps), " MB", 300, 150)


def dictionaries(table, chromium):
    table.heading("Other dictionaries")
    english, answers = load_game("english"), load_game("original").variant.draw_targets(None, 0)
    accepted = set(load_game("nyt").words())
    games, tally = played(english, answers)
    guesses = [row.guess for game in games for row in game.rows]
    known = sum(guess in accepted for guess in guesses) / len(guesses)
    shown = f"mean {tally.mean:.3f}, {won(tally):.2%} within six, {known:.2%} of guesses accepted"
    met = tally.mean <= 3.6 and won(tally) >= 0.995 and known >= 0.99
    table.row("`english` on the 2,315", shown, "3.60, 99.5%, 99%", "3.45", met)
    for strategy in ("dual-list", "clustered"):
        _, tally = played(english, answers, strategy)
        shown, met = (
            f"mean {tally.mean:.3f}, {won(tally):.2%}",
            tally.mean <= 4.3 and won(tally) >= 0.95,
        )
        table.row(f"`{strategy}` on the same", shown, "4.30, 95%", "4.0, 99%", met)
    mixed = []
    for length in range(4, 12):
        game = load_game("english", length=length)
        targets = game.variant.draw_targets(300, 0)
        mixed += targets[:50]
        _, tally = played(game, targets)
        must = "99%" * (length >= 6)
        shown = f"mean {tally.mean:.3f}, {won(tally):.1%} within six"
        table.row(
            f"`english`, {length} letters, 300 games",
            shown,
            must,
            met=won(tally) >= 0.99 or not must,
        )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "targets")
        path.write_text("".join(f"{word}\n" for (word,) in mixed))
        command = [
            sys.executable,
            "-m",
            "pysolver",
            "bench",
            "--game",
            "english",
            "--json",
            "--targets",
            path,
        ]
        mean = json.loads(subprocess.check_output(command))["mean"]
    table.row("Mixed lengths: 50 each of 4 to 11", f"mean {mean:.3f}", aim="3.05")
    total = benchmark(load_game("absurdle")).total
    table.row("Absurdle", f"{total} guesses", "4", met=total == 4)
    for name, aim in (("primel", "3.469"), ("nerdle", "3.02")):
        table.row(name.title(), f"mean {played(load_game(name))[1].mean:.4f}", aim=aim)
    first, heap = chromium.call("slowest_first_ranking", "es", 10)
    table.bounded("Largest list (106,369 words), Chromium: first ranking", first, " ref", 0.3, 0.05)
    table.bounded("Largest list: Python's heap", heap, " MB", 400, 200)


def _doddle(games):
    """Doddle needs an older NumPy, so it gets an environment of its own."""
    folder, pins = CACHE / "doddle", ["doddle==1.6.0", "numpy==1.26.4", "numba==0.68.1"]
    python = folder / PYTHON.relative_to(ROOT / ".venv")

    def install():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run(
            [python, "-m", "pip", "install", "-q", *pins], check=True, stderr=subprocess.DEVNULL
        )

    once(folder / ".stamp", " ".join(pins).encode(), install)
    command = [python, Path(__file__).with_name("doddle_peer.py")]
    run = subprocess.run(
        command, input=json.dumps(games), capture_output=True, text=True, check=True
    )
    return json.loads(run.stdout)


def peer_speed(table, chromium):
    table.heading("Against Doddle's entropy benchmark from SALET (CPython)")
    theirs, game = _doddle([]), load_game("original")
    ours, live = (benchmark(one, openers=["salet"]) for one in (game, replace(game, book=None)))
    table.row("Doddle, on every core", f"{theirs['total']:,} guesses in {theirs['seconds']:.0f} s")
    table.bounded("Wordsieve, on one core", theirs["seconds"] / ours.seconds, "x", 50, 200, False)
    table.row("The same with no precomputed moves", f"{theirs['seconds'] / live.seconds:.0f}x")


def peer_boards(table, chromium):
    table.heading("Several boards: 200 seeded games, played by Doddle too")
    for boards in (2, 4, 8):
        game = load_game("original", boards=boards)
        targets = game.variant.draw_targets(200, 0)
        theirs, (_, ours) = _doddle(targets)["total"] / 200, played(game, targets)
        shown, met = (
            f"mean {ours.mean:.3f}, {ours.failed} lost",
            ours.mean < theirs and not ours.failed,
        )
        table.row(f"{boards} boards", shown, f"under Doddle's {theirs:.3f}", "0.1 fewer", met)
