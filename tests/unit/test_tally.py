"""What a benchmark may claim before its end, and from a sample."""

import statistics

import pytest

from pysolver import benchmark, load_game
from pysolver.jobs.bench import BenchRequest
from pysolver.jobs.request import Context
from pysolver.settings import Settings
from pysolver.streams import events
from tests.unit import plain


def fair_samples(game, opener):
    """Each fair tally, with the answers that had been played by then."""
    request = BenchRequest(game.choice, Settings("positional"), (opener,))
    answers, samples = [], []
    for event in events(request.events(Context(game))):
        if event.event == "played":
            answers += event.answers
        elif event.fair:
            samples.append((event, sorted(answers)))
    return samples


@pytest.mark.native
def test_contenders_play_the_same_fair_samples(original):
    crane, fuzzy = fair_samples(original, "crane"), fair_samples(original, "fuzzy")
    assert [answers for _, answers in crane] == [answers for _, answers in fuzzy]
    assert [tally.games for tally, _ in crane[:4]] == [25, 50, 100, 200]
    for samples in (crane, fuzzy):
        whole = samples[-1][0]
        assert (whole.games, whole.margin, whole.decimals) == (2315, 0, 4)
        assert all(abs(tally.mean - whole.mean) <= 1.5 * tally.margin for tally, _ in samples)


def test_a_sample_has_a_margin_and_no_more_digits_than_that_allows(original):
    tally = benchmark(original, sample=100, strategy="positional")
    lengths = [int(n) for n, times in tally.histogram.items() for _ in range(times)]
    error = statistics.stdev(lengths) / 10 * (1 - 100 / 2315) ** 0.5
    assert (tally.margin, tally.decimals) == (pytest.approx(1.96 * error, abs=1e-6), 1)
    assert f"mean {tally.mean:.1f} ± 0.2," in str(tally)


def test_every_answer_with_a_given_letter_is_no_sample():
    tally = benchmark(load_game("original", first="v"), strategy="positional")
    assert (tally.games, tally.margin, tally.decimals) == (43, 0, 4)


def test_a_sample_says_when_it_cannot_follow_the_weights():
    game = plain.weighted_game({"ab": 6, "cd": 2, "ef": 1, "gh": 1})
    assert benchmark(game, sample=1).notes == []
    assert "no answer twice" in benchmark(game, sample=2).notes[0]


def test_the_mean_by_likelihood():
    tally = benchmark(plain.weighted_game({"ab": 3, "cd": 1}))
    assert (tally.mean, tally.weighted_mean) == (1.5, pytest.approx(1.25, abs=1e-5))


def test_openers_that_are_no_words_or_never_played():
    game = load_game(words=["bill", "fill", "hill", "mill"], mode="hard")
    assert benchmark(game, openers=["bill", "fill"]).notes == []
    assert [note[:24] for note in benchmark(game, openers=["bill", "fohm"]).notes] == [
        "FOHM is not in this game",
        "FOHM was never played: t",
    ]
