"""Reviews, suggestions and the yardstick, against the games of real players."""

import csv
import os
import random
from collections import Counter, defaultdict
from dataclasses import replace
from statistics import correlation, mean

from pysolver import difficulty, load_game, review
from pysolver.bench.days import answers_of, play_days
from pysolver.cli.process_pool import helpers_for
from pysolver.loading import chosen_game
from pysolver.settings import Settings
from pysolver.streams import events
from pysolver.words.days import date_of
from tests.bench.daily import ALL


def _everyday(games):
    """WordleBot's answers, and the words that people played twenty times or more."""
    played = Counter(word for game in games for word in game["guesses"].split())
    return {*load_game("wordlebot").words("answers"), *(w for w in played if played[w] >= 20)}


def reviews_of(games, dated, count, seed=0):
    for game in random.Random(seed).sample(games, count):
        mode = "hard" if game["hard"] == "1" else "normal"
        choice = replace(dated, date=date_of(int(game["puzzle"])), mode=mode)
        yield review(chosen_game(choice), game["guesses"].split(), game["answer"])


def _reviews(table, games, dated, everyday):
    turns = [turn for found in reviews_of(games, dated, 200) for turn in found.turns]
    named = [turn.best in everyday for turn in turns if turn.best != turn.guess]
    table.bounded("Everyday words that Review names", 100 * mean(named), "%", 95, 99, False)
    habits = Counter(turn.habit for turn in turns if turn.grade == "weak")
    table.row("Turns that are corrected", f"{habits.total()} of {len(turns)}")
    ((habit, count),) = habits.most_common(1)
    table.bounded(f"Turns with the commonest, `{habit}`", 100 * count / len(turns), "%", 25, 15)


def _days(table, dated, everyday):
    def played(familiar):
        with helpers_for(2) as helpers:
            answers, settings = answers_of(ALL, dated.past), Settings(familiar=familiar)
            *stream, tally = events(play_days(dated, answers, settings, (), helpers))
        return [event for event in stream if event.event == "played"], tally

    (games, tally), (_, with_all) = played(None), played(False)
    probes = [row.guess in everyday for game in games for row in game.rows[:-1]]
    table.bounded("Everyday words among Solve's probes", 100 * mean(probes), "%", 95, 99, False)
    title = f"Their extra guesses ({tally.mean:.3f} against {with_all.mean:.3f})"
    table.bounded(title, tally.mean - with_all.mean, "", 0.03, 0)
    table.row("Games lost", str(tally.failed), "0", met=not tally.failed)


def _yardstick(table, games):
    days = defaultdict(list)
    for game in games:
        days[int(game["puzzle"]), game["answer"]].append(len(game["guesses"].split()))
    # The constants were fitted to the first, third, fifth... of these days.
    held_out = [day for day in sorted(days) if len(days[day]) >= 100][1::2]
    real = [mean(days[day]) for day in held_out]
    simulated = [difficulty(load_game(), answer).mean for _, answer in held_out]
    title = f"`difficulty` on {len(real)} days that it was not fitted to"
    table.bounded(f"{title}: correlation", correlation(real, simulated), "", 0.72, 0.85, False)
    errors = [abs(one - other) for one, other in zip(real, simulated, strict=True)]
    table.bounded("Its mean error", mean(errors), "", 0.25, 0.17)


def real_players(table, _):
    """Needs WORDSIEVE_PAST, and WORDSIEVE_GAMES: a CSV of puzzle, answer, hard and guesses."""
    table.heading("Real players' games, each as on its date")
    if not (os.environ.get("WORDSIEVE_PAST") and os.environ.get("WORDSIEVE_GAMES")):
        return table.row("Not measured", "set WORDSIEVE_PAST and WORDSIEVE_GAMES")
    with open(os.environ["WORDSIEVE_GAMES"], encoding="utf-8") as file:
        games = list(csv.DictReader(file))
    dated, everyday = load_game(past=os.environ["WORDSIEVE_PAST"]).choice, _everyday(games)
    _yardstick(table, games)
    _days(table, dated, everyday)
    return _reviews(table, games, dated, everyday)
