"""Timings that run unchanged in CPython and in the page's worker. Times are in refs."""

import random
import time
from collections import Counter

from pysolver import benchmark, find_sets, rank, sheet
from pysolver.advice.suggestions import advise
from pysolver.cover.messages import CoverOptions
from pysolver.jobs.cover import CoverRequest
from pysolver.jobs.openers import RankRequest
from pysolver.jobs.request import Context
from pysolver.loading import chosen_game
from pysolver.rules.feedback import marks_for
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.words.game import GameChoice
from pysolver.words.own_list import OwnList

now = time.perf_counter


def load_game(game, **rules):
    """As the public one, which would load the readers of files that the worker starts without."""
    return chosen_game(GameChoice(game, **rules))


def ref():
    """Seconds for a million trials of the reference loop, from the median of five shorter runs."""
    words, runs = load_game("original").words(), []
    for _ in range(5):
        began = now()
        for _ in range(40_000):
            len(set("".join(random.sample(words, 5))))
        runs.append((now() - began) * 25)
    return sorted(runs)[2]


def until(game, wanted, **options):
    """Seconds from the start of a search to the first event that is wanted, and that event."""
    game = load_game(game)
    began = now()
    event = next(event for event in find_sets(game, **options) if wanted(event))
    return now() - began, event


def is_done(event):
    return event.event == "done"


def random_speed():
    unit = ref()
    seconds, done = until("original", is_done, method="random", seconds=unit / 2, seed=0)
    return done.trials / seconds * unit / 1e6


def guided_sets():
    return until("original", is_done, min_letters=24, limit=0, seconds=ref(), seed=0)[1].sets


def first_set(letters, pool):
    """The 19th fastest of 20 seeds."""
    unit = ref()

    def is_good(event):
        return event.event == "found" and event.letters >= letters

    runs = [until("original", is_good, pool=pool, seed=seed, seconds=600) for seed in range(20)]
    return sorted(seconds for seconds, _ in runs)[18] / unit


def exact(game, pool, size, min_letters=None, runs=1):
    """The median time of a whole exact search, and its done event's counts."""
    unit = ref()
    options = {"method": "exact", "pool": pool, "size": size, "min_letters": min_letters}
    results = [until(game, is_done, limit=0, **options) for _ in range(runs)]
    done = results[0][1]
    return sorted(s for s, _ in results)[runs // 2] / unit, [done.best, done.word_sets, done.sets]


def best_quality(size, goal, marks):
    """The best figure that a search of up to 10 refs has after each of some numbers of refs."""
    unit, best = ref(), dict.fromkeys(marks, 0)
    options = {"method": "quality", "size": size, "goal": goal, "seed": 0}
    for event in find_sets(load_game("original"), seconds=max(marks) * unit, **options):
        for mark in marks if event.event == "found" else ():
            if event.seconds <= mark * unit:
                best[mark] = max(best[mark], round(getattr(event.quality, goal), 3))
    return list(best.values())


def best_pair(goal, good_enough, seeds):
    """The refs that each seed needs to find a pair that scores this well, with nothing stored."""
    unit = ref()
    options = {"method": "quality", "size": 2, "goal": goal, "live": True, "seconds": 20 * unit}

    def is_good(event):
        return is_done(event) or (event.event == "found" and event.score >= good_enough)

    return sorted(until("original", is_good, seed=n, **options)[0] / unit for n in range(seeds))


def good_opening(goal, size, pool, refs):
    """The refs that each of ten seeds needs for a set that never loses, or makes 2,304 groups."""
    unit, options = ref(), {"method": "quality", "size": size, "goal": goal, "pool": pool}

    def is_good(event):
        if event.event != "found":
            return is_done(event)
        return event.quality.losing_by_hand == 0 if goal == "safe" else event.quality.groups >= 2304

    seconds = 1.01 * refs * unit  # so that a search that fails misses the bound
    return sorted(
        until("original", is_good, seed=seed, seconds=seconds, **options)[0] / unit
        for seed in range(10)
    )


def own_strategy():
    """The refs for a simple strategy's games, less its own time; and then for its `costliest`."""
    unit, own = ref(), []

    def first_that_fits(candidates, rows):
        began = now()
        word = candidates[0]
        own.append(now() - began)
        return word

    began = now()
    tally = benchmark(load_game("original"), strategy=first_that_fits)
    played = now()
    assert (tally.games, len(tally.costliest)) == (2315, 10)
    return (played - began - sum(own)) / unit, (now() - played) / unit


def _list_for(name):
    if name == "random-32":
        rng = random.Random(0)
        letters = "abcdefghijklmnopqrstuvwxyz"
        words = (f"{''.join(rng.choices(letters, k=32))}\t1\n" for _ in range(3000))
        return chosen_game(GameChoice(own=OwnList.from_text(32, "".join(words))))
    return load_game("es", length=10) if name == "es-10" else load_game(name)


def longest_pause(name, options):
    """The longest time between two pauses or events of a search, in milliseconds."""
    game = _list_for(name)
    stream = CoverRequest(game.choice, CoverOptions(seed=0, **options)).events(Context(game))
    longest, last = 0, now()
    for _ in stream:
        longest, last = max(longest, now() - last), now()
    return 1000 * longest


def advice_times(position, final=True):
    began, first = now(), None
    for advice in advise(position, 8, 0):
        first = first or (advice and now() - began)
        if first and not final:
            break
    return first, now() - began, advice.suggestions[0].proven


def second_moves(name, mode):
    """Over all games from three openers: first and final ranking at 95%, slowest, share proven.

    Positions that make up the last 0.5% of games are not timed, and count as too slow.
    """
    unit, game = ref(), load_game(name, mode=mode)
    start, chances = Position.start(game), Counter()
    for opener in ("adieu", "crane", "slate"):
        for word, weight in zip(game.words(), game.weights.tolist(), strict=True):
            if weight and word != opener:
                chances[Row(opener, (marks_for(opener, word),))] += weight
    timed, total = [], chances.total()
    for row, weight in chances.most_common():
        if sum(share for share, *_ in timed) < 0.995:
            timed.append((weight / total, *advice_times(start.after(row))))

    def at_95(column):
        covered = 0
        for times in sorted(timed, key=lambda times: times[column]):
            if (covered := covered + times[0]) >= 0.95:
                return times[column] / unit
        raise AssertionError("too few positions were timed")

    proven = sum(share for share, *_, proven in timed if proven)
    return at_95(1), at_95(2), max(times[2] for times in timed) / unit, proven


def slowest_first_ranking(name, length):
    """On one list: the opener, which includes loading the list, and moves that leave many words."""
    unit, began = ref(), now()
    start = Position.start(load_game(name, length=length))
    times = [now() - began + advice_times(start, final=False)[0]]
    words = start.game.words()
    fewest_letters = min(words, key=lambda word: len(set(word)))
    for guess in (fewest_letters, "k" * length, words[len(words) // 2]):
        marks = Counter(marks_for(guess, word) for word in words[::50]).most_common(1)[0][0]
        times.append(advice_times(start.after(Row(guess, (marks,))))[0])
    return max(times) / unit


def estimates_time():
    """Until the first ranking of all of `original`, with nothing stored."""
    unit, game = ref(), load_game("original")
    began = now()
    next(filter(None, RankRequest(game.choice, live=True).events(Context(game))))
    return (now() - began) / unit


def daily_ranking():
    """Until the live game's final ranking, on a day whose weights are still to be worked out."""
    unit, began = ref(), now()
    rank(load_game("nyt", date="2026-10-01"), openers="adieu")
    return (now() - began) / unit


def leaders(name, count):
    """The time of a live ranking, and its best openers with their totals."""
    unit, game = ref(), load_game(name)
    began = now()
    best = rank(game, top=count, live=True).openers
    totals = {o.word: round(o.expected_guesses * len(game.answers)) for o in best}
    return (now() - began) / unit, totals


def proof(opener):
    unit, game = ref(), load_game("original")
    began = now()
    made = sheet(game, opener, prove=True)
    return (now() - began) / unit, made.proven and round(made.expected_guesses * 2315)
