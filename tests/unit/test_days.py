"""Dates, and the weights that follow the live game."""

import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolver import InputError, benchmark, load_game, play, rank, read, review, suggest
from pysolver.loading import chosen_game
from pysolver.words import days, drift
from pysolver.words.bundled import read_bundled
from pysolver.words.catalogue import entry_for
from pysolver.words.days import date_of, day_of, from_runs, history_on, to_runs
from pysolver.words.drift import HALF_LIFE, Pool, last_fitted_day, weights_on
from pysolver.words.game import GameChoice
from pysolver.words.store import read_json

ENTRY = entry_for("nyt")
LISTED = read_bundled(ENTRY, 5)
UNUSED = [w for w, is_used in zip(LISTED.words, LISTED.tagged("used"), strict=True) if not is_used]
CHUMP = ["tarse:-----", "cling:G----", "chump:GGGGG"]


def tagged(tag):
    return [LISTED.words[number] for number in np.flatnonzero(LISTED.tagged(tag))]


def made_up_past(count, seed=0):
    """Mostly original answers; some other words, and some repeats."""
    rng, originals, answers = random.Random(seed), tagged("original"), []
    for _ in range(count):
        pool = rng.choices([originals, LISTED.words, answers or originals], [8, 1, 1])[0]
        answers.append(rng.choice(pool))
    return dict(enumerate(answers))


def game_on(day, answers, **choice):
    return chosen_game(GameChoice(date=date_of(day), past=to_runs(answers), **choice))


def chances(day, answers, undated_until="", seen=()):
    history = history_on(date_of(day), to_runs(answers), undated_until)
    weights = weights_on(history, LISTED, seen)
    return weights / weights.sum()


def plain_features(word, day, earlier):
    """The model of docs/methods.md, a word at a time: its features, and a factor on its weight."""
    tags = LISTED.sections[LISTED.section[LISTED.find(word)]]
    zipf = next((float(tag[1:]) for tag in tags if tag[0] == "z"), 1)
    played = [known for known in earlier.get(word, ()) if known < day]
    is_repeat = len(played) == 1 and day - played[0] >= 365
    only_original = "original" in tags and "wordlebot" not in tags
    features = [
        "original" in tags,
        "wordlebot" in tags and "original" not in tags,
        zipf - 3,
        "dictionary" in tags,
        "plural" in tags or "past" in tags,
        "dropped" in tags or "offensive" in tags or only_original,
        is_repeat,
        is_repeat and played[0] < 300,
    ]
    return np.array(features, float), 0.01 if played and not is_repeat else 1


@pytest.mark.parametrize(("day", "gaps"), [(800, 0), (1700, 3)])
def test_the_weights_are_those_of_the_plain_model(day, gaps):
    answers = {d: word for d, word in made_up_past(1750).items() if not gaps or d % gaps}
    days_of = {}
    for known, word in answers.items():
        days_of.setdefault(word, []).append(known)
    pool, bundled = (
        Pool(history_on(date_of(day), to_runs(answers), ""), LISTED),
        read_json("drift.json"),
    )
    constants = pool.fit(*pool.recent(), np.array(bundled["usual"]), drift._PULL)
    plain = [plain_features(word, day, days_of) for word in LISTED.words]
    weights = np.array([factor * np.exp(features @ constants) for features, factor in plain])
    expected = weights @ np.array([features for features, _ in plain]) / weights.sum()

    # At the likeliest constants, the pull of the recent answers equals that of the usual constants.
    stand_ins = [mean for date, mean in bundled["recent"].items() if date <= date_of(day)]
    pull = np.zeros(len(constants))
    for known in range(day - 365, day):
        features, factor = plain_features(answers.get(known, "cigar"), known, days_of)
        if known not in answers or factor < 1:
            features = np.array(stand_ins[-1]) if stand_ins else expected
        pull += 0.5 ** ((day - 1 - known) / HALF_LIFE) * (features - expected)
    assert pull == pytest.approx(drift._PULL * (constants - bundled["usual"]), abs=0.03)

    unused = np.array([word not in days_of for word in LISTED.words])
    ratios = chances(day, answers)[unused] / np.maximum(weights, weights.max() / 2000)[unused]
    assert ratios.max() / ratios.min() < 1.42  # they are rounded to steps of that size


@given(st.dictionaries(st.integers(0, 30), st.sampled_from(["cigar", "rebut", "sissy"])))
def test_runs_hold_any_days(answers):
    assert from_runs(to_runs(answers)) == answers


@settings(max_examples=25)
@given(
    word=st.sampled_from(["skort", "loris", "cigar", "chump", "snafu", "pales"]),
    day=st.sampled_from([40, 700, 1563, 1600, 1699]),
    known=st.sampled_from([0, 30, 1700]),
    undated_until=st.sampled_from(["", ENTRY.history]),
    seed=st.integers(0, 3),
)
def test_adding_a_past_answer_never_makes_it_likelier(word, day, known, undated_until, seed):
    answers = {d: w for d, w in made_up_past(1700, seed).items() if d >= 1700 - known and d != day}
    before, number = chances(1700, answers, undated_until), LISTED.find(word)
    is_new = word not in answers.values() and not (undated_until and word not in UNUSED)
    added = [chances(1700, answers, undated_until, seen=[word])]
    added.append(chances(1700, answers | {day: word}, undated_until))
    for after in added:
        assert after[number] / before[number] < (0.75 if is_new else 1.01)


@pytest.mark.parametrize("date", ["2021-06-19", "2023-06-19", "2025-09-29", "2026-08-01"])
def test_a_date_for_a_bundled_answer_never_makes_it_likelier(date):
    before, after = (
        chances(1940, answers, ENTRY.history)[LISTED.find("cigar")]
        for answers in ({}, {day_of(date): "cigar"})
    )
    assert after <= before * 1.001


def test_skort_gets_no_likelier():
    def chance(**more):
        advice = suggest(load_game(**more), pattern="s_ort", top=1, strategy="entropy")
        return next(c.probability for c in advice.candidates if c.word == "skort")

    assert chance(seen=["skort"]) < chance() < 0.01
    known, unaware = (load_game(history=history).weights for history in (True, False))
    assert (known / known.sum() < unaware / unaware.sum())[LISTED.tagged("used")].all()


def test_the_weights_follow_drift_and_repeats():
    originals = tagged("original")
    usual = dict(enumerate(originals[:800]))
    outsiders = sorted(set(tagged("wordlebot")) - set(originals))
    drifting = usual | dict(zip(range(700, 800, 2), outsiders, strict=False))
    repeating = usual | dict(zip(range(700, 800, 2), originals[:50], strict=True))

    def gain(answers, word):
        return (chances(800, answers) / chances(800, usual))[LISTED.find(word)]

    assert gain(drifting, outsiders[-1]) > 5
    assert gain(repeating, originals[200]) > 4  # the early answers are being repeated
    assert gain(repeating, originals[400]) < gain(repeating, originals[200])
    assert gain(repeating, originals[600]) < 1.5  # it is not a year old


def test_only_earlier_days_count():
    answers = made_up_past(1700)
    for day in (0, 900, 1563, 1564, 1650):
        earlier = {known: word for known, word in answers.items() if known < day}
        assert (game_on(day, answers).weights == game_on(day, earlier).weights).all()
    rows = ["crane:--Y--"]
    assert suggest(game_on(1650, answers), rows) == suggest(game_on(1650, earlier), rows)


def test_undated_answers_count_only_after_their_last_day():
    cigar, unused = LISTED.find("cigar"), LISTED.find("chump")
    covered, after = (load_game(date=date).weights for date in ("2025-09-29", "2025-09-30"))
    assert covered[cigar] >= covered[unused]
    assert after[cigar] < after[unused] / 8


def test_the_bundled_constants_know_the_drift_but_only_that_of_earlier_days():
    def outsiders(date):
        weights = load_game(date=date).weights
        return weights[~LISTED.tagged("original")].sum() / weights.sum()

    recent = read_json("drift.json")["recent"]
    *_, before, latest = recent
    assert outsiders(latest) == pytest.approx(1 - recent[latest][0], abs=0.05)
    assert outsiders(date_of(last_fitted_day() - 1)) == pytest.approx(
        1 - recent[before][0], abs=0.05
    )
    assert outsiders(latest) > 2 * outsiders("2025-09-30")


def test_frequent_words_are_likelier(nyt):
    often, seldom, plural = (nyt.weights[LISTED.find(word)] for word in ("abuse", "myrrh", "books"))
    assert often > seldom > plural


def test_with_no_date_it_is_the_day_after_the_last_one_known(nyt):
    # With no dated answers the weights then stay as they are, so this is today's game too.
    for day in (last_fitted_day(), days.newest_day()):
        assert (nyt.weights == load_game(date=date_of(day)).weights).all()
    answers = made_up_past(50)
    undated = chosen_game(GameChoice(past=to_runs(answers), bundled_past=False))
    assert (undated.weights == game_on(50, answers, bundled_past=False).weights).all()


def test_a_review_cannot_see_its_own_answer():
    def skill(**choice):
        return review(chosen_game(GameChoice(**choice)), CHUMP).turns[-1].skill

    assert skill(seen=("chump",)) == skill()
    for date in ("2025-09-30", "2025-10-01"):
        assert skill(date=date, past="2025-09-30.chump") == skill(date=date)


def test_a_review_counts_every_past_answer_but_its_own():
    def skill(*words, **choice):
        return review(chosen_game(GameChoice(**choice)), words).turns[-1].skill

    words, day = ("tarse", "cling", "chump"), {"date": "2025-10-02"}
    assert skill(*words, past="2025-09-30.chuck.couch", **day) > skill(*words, **day)
    unplayed = chosen_game(GameChoice(unplayed=("cigar",)))
    cigar, chump, rebut = (unplayed.weights[LISTED.find(w)] for w in ("cigar", "chump", "rebut"))
    assert min(cigar, chump) > 4 * rebut
    assert review(load_game(), ["vicar", "cigar"]).turns[-1].best == "cigar"


def test_a_puzzles_number_gives_its_date(nyt, original):
    rows = "\n⬛⬛⬛⬛⬛ tarse\n🟩🟩🟩🟩🟩 chump"
    for title in ("Wordle 1,564 2/6", "Wordle 1.564 2/6*", "Wordle 1564 2/6", "wordle #1 564 2/6"):
        assert read(nyt, title + rows).date == "2025-09-30"
    assert read(nyt, f"Wordle 9 2/6{rows}").date == "2021-06-28"
    assert read(nyt, f"Woordle 99 2/6{rows}").date == read(original, f"Wordle 9{rows}").date == ""
    future = read(nyt, f"Wordle 9,999 2/6{rows}")
    assert (future.date, "still to come" in future.notes[0]) == ("", True)
    assert "1,000 past answers are not known" in review(nyt, f"Wordle 1,000 2/6{rows}").history_note


def test_stale_history_is_said():
    def note(day, answers):
        return suggest(game_on(day, answers), CHUMP[:2]).history_note

    assert note(1566, {}) == note(1570, dict.fromkeys(range(1564, 1568), "cigar")) == ""
    assert note(1600, {1570: "cigar"}) == (
        "35 past answers are not known here. The odds allow for that."
    )
    pasted = game_on(1600, {}, seen=(*tagged("used"), "chump"))
    assert pasted.history_note.startswith("35 past answers are not known")
    assert str(suggest(load_game(), CHUMP[:2])).count("not known here") == 1
    assert not rank(load_game()).notes
    assert suggest(load_game(history=False), CHUMP[:2]).history_note == ""


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"date": "2021-06-18"}, "before the first Wordle"),
        ({"date": date_of(days.newest_day() + 2)}, "in the future"),
        ({"date": "2025-02-30"}, "no such date"),
        ({"date": "30.09.2025"}, "not a date like 2025-09-30"),
        ({"past": "2025-09-30"}, "not a run of answers"),
    ],
)
def test_bad_dates(choice, message):
    with pytest.raises(InputError, match=message):
        chosen_game(GameChoice(**choice))


def test_the_first_guess_follows_the_weights(nyt):
    # A game that has long had only answers without S and T has less use for TARSE.
    words = [word for word in tagged("wordlebot") if not {"s", "t"} & set(word)]
    odd = dict(enumerate(sorted(set(tagged("wordlebot")) - set(words))))
    usual, drifted = (
        suggest(game).suggestions for game in (nyt, game_on(len(odd) // 2, odd, bundled_past=False))
    )
    assert [s.word for s in drifted] != [s.word for s in usual]


def test_each_day_is_played_as_on_its_date():
    answers = made_up_past(1700)
    game = chosen_game(GameChoice(past=to_runs(answers), bundled_past=False))
    tally = benchmark(game, days=f"{date_of(1690)}:{date_of(1691)}", effort=0.1)
    games = {day: chosen_game(replace(game.choice, date=date_of(day))) for day in (1690, 1691)}
    assert tally.total == sum(len(play(games[d], answers[d], effort=0.1).rows) for d in games)
    bits = [-np.log2(chances(day, answers)[LISTED.find(answers[day])]) for day in games]
    assert tally.surprise == pytest.approx(np.mean(bits), abs=0.01)
    for span, message in (
        ("2025-09-30", "Write the days like"),
        ("2025-09-30:2025-09-01", "before they begin"),
        (f"{date_of(1699)}:{date_of(1701)}", "lack 2 days of these, the first on 13 February 2026"),
    ):
        with pytest.raises(InputError, match=message):
            benchmark(game, days=span)
