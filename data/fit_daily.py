"""The books of the live game: the formula that gives every opener its figure on any day.

It is fitted to full searches on several days. Some of those have a made-up past, drawn from the
bundled weights, so that no dated answer is needed. data/make_books.py runs this.
"""

import random
from dataclasses import replace
from typing import Any

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.cli.process_pool import helpers_for
from pysolver.loading import chosen_game
from pysolver.openers.daily import FIRST_LETTER_TERM, Formula, figures, terms
from pysolver.openers.estimates import estimate_openers
from pysolver.openers.judging import figure_of, judge_openers
from pysolver.rules.position import Position
from pysolver.settings import Settings
from pysolver.streams import events, finish
from pysolver.words.bundled import read_bundled
from pysolver.words.catalogue import entry_for
from pysolver.words.days import date_of, day_of, to_runs
from pysolver.words.drift import USED, last_fitted_day
from pysolver.words.game import GameChoice, Mode

ENTRY = entry_for("nyt")
FIRST_UNKNOWN = day_of(ENTRY.history) + 1

# How many openers are searched on each day: the same leaders, some good ones, and some of any kind.
# A search in hard mode takes three times as long.
SEARCHED = {"normal": (14, 12, 28), "hard": (10, 5, 12)}
POPULAR = ("adieu", "audio", "crane", "slate", "stare")  # these too, on each day
GOOD = 1500  # the best so many
PULL = 0.05  # of each letter's constant, toward 0
CORRECTED = 0.75  # the share of a word's mean error that is taken to be more than chance
CONTENDERS = 150  # from each day


def made_up_past(days: int) -> str:
    """The bundled answers in a random order, and then others as the bundled weights expect them."""
    rng, listed = random.Random(days), read_bundled(ENTRY, ENTRY.length)
    used = [listed.words[number] for number in np.flatnonzero(listed.tagged(USED))]
    later: dict[str, None] = {}
    while (day := FIRST_UNKNOWN + len(later)) < days:
        game = chosen_game(GameChoice(date=date_of(min(day, last_fitted_day()))))
        later[rng.choices(listed.words, game.weights.tolist())[0]] = None
    rng.shuffle(used)
    used.sort(key=lambda word: word not in later)  # repeats are of the game's early days
    return to_runs(dict(enumerate([*used, *later])))


def days_to_fit(mode: Mode) -> list[GameChoice]:
    """From a player who ignores past answers to a site that knows them all, months from now."""
    bundled = GameChoice(mode=mode)
    known = [
        replace(bundled, past=made_up_past(last_fitted_day() + more), bundled_past=False)
        for more in (-250, 0, 250)
    ]
    return [
        bundled,
        replace(bundled, history=False),
        replace(bundled, date=date_of(FIRST_UNKNOWN)),
        *known,
    ]


def searched(start: Position, words: Ints) -> Floats:
    """The figures of some openers' cheat sheets."""
    spelled = [start.game.wordlist.words[word] for word in words]
    with helpers_for(2) as helpers:
        judgements = events(judge_openers(start, spelled, "usual", helpers))
        return np.array([figure_of(start, j).expected for j in judgements if j.is_complete])


def fit(starts: list[Position], mode: Mode) -> Formula:
    """Least squares, and then a correction for each word that was searched on every day."""
    rng, wordlist = random.Random(0), starts[0].game.wordlist
    leaders, good, any_kind = SEARCHED[mode]
    estimates, _ = finish(estimate_openers(starts[0], np.arange(len(wordlist))))
    order = np.argsort(estimates, kind="stable")
    best = order[np.isin(order, starts[0].guesses)][:leaders]
    always = sorted({*best.tolist(), *map(wordlist.words.index, POPULAR)})
    others = [word for word in order.tolist() if word not in always]
    rows, targets = [], []
    for start in starts:
        drawn = {*rng.sample(others[:GOOD], good), *rng.sample(others, any_kind)}
        words = np.array([*always, *sorted(drawn)])
        rows.append(finish(terms(start, wordlist.codes[words])))
        targets.append(searched(start, words) - 1)
    table, target = np.vstack(rows), np.concatenate(targets)
    pulled = table.T @ table + np.diag(
        PULL * (np.arange(table.shape[1]) >= FIRST_LETTER_TERM) + 1e-6
    )
    constants = np.linalg.solve(pulled, table.T @ target).round(6)
    errors = [
        (day - row @ constants)[: len(always)] for row, day in zip(rows, targets, strict=True)
    ]
    corrections = (CORRECTED * np.mean(errors, axis=0)).round(4).tolist()
    spelled = [wordlist.words[word] for word in always]
    return Formula(constants.tolist(), dict(zip(spelled, corrections, strict=True)))


def daily_book(mode: Mode, familiar: bool) -> dict[str, Any]:
    """The formula, and the words that may be among the best on some day."""
    games = [replace(chosen_game(day), book=None) for day in days_to_fit(mode)]
    starts = [Position.start(game, settings=Settings(familiar=familiar)) for game in games]
    formula, contenders = fit(starts, mode), set[str]()
    for start in starts:
        game = start.game
        order = np.argsort(finish(figures(start, formula, game.wordlist.codes)), kind="stable")
        best = order[np.isin(order, start.guesses)][:CONTENDERS]
        contenders |= {game.wordlist.words[word] for word in best}
    return formula._asdict() | {"contenders": " ".join(sorted(contenders))}
