"""In the live game, an opener has one figure for the day."""

from math import log2

import numpy as np
import pytest

from pysolver import load_game, rank, review, suggest
from pysolver.jobs.solve import Appraisal, AppraiseRequest
from pysolver.openers import daily, ranking
from pysolver.rules.position import Position
from pysolver.search.plain import groups_of
from pysolver.streams import finish
from tests.unit.test_days import game_on, made_up_past


def test_the_groups_are_those_of_plain_colouring(nyt):
    start, words = Position.start(nyt), ["crane", "error", "geese", "zzzzq"]
    likeliest = start.board.candidates[: daily._LIKELIEST]
    total = int(nyt.weights[likeliest].sum(dtype="int64"))
    chance = {nyt.wordlist.words[word]: int(nyt.weights[word]) / total for word in likeliest}
    codes = np.array([nyt.wordlist.encode(word) for word in words])
    for word, terms in zip(words, finish(daily.terms(start, codes)), strict=True):
        bits = greens = 0
        for marks, group in groups_of(word, list(chance)).items():
            mass = sum(chance[answer] for answer in group)
            held = mass * log2(mass**2 / sum(chance[answer] ** 2 for answer in group))
            bits, greens = bits + held, greens + held * marks.count("G")
        assert list(terms[:2]) == pytest.approx([bits, greens])


@pytest.mark.parametrize("choice", [{}, {"mode": "hard"}, {"history": False}, "made up"], ids=str)
def test_one_figure_in_solve_review_and_the_ranking(choice):
    game = game_on(1700, made_up_past(1700)) if choice == "made up" else load_game(**choice)
    *best, adieu = rank(game, top=8, openers="adieu").openers
    assert [(s.word, s.expected_guesses) for s in suggest(game).suggestions] == [
        (opener.word, opener.expected_guesses) for opener in best
    ]
    own = AppraiseRequest(game.choice, word="adieu").result(Appraisal).suggestion
    assert own.expected_guesses == adieu.expected_guesses == adieu.estimate
    if choice == {"history": False}:  # with past answers, a review has two views to choose from
        assert review(game, ["adieu", "chump"]).turns[0].expected == adieu.estimate
    assert all(opener.estimated and opener.rounded_rank for opener in (*best, adieu))


def test_the_ranking_comes_once_and_is_final(nyt):
    start, options = Position.start(nyt), {"live": False, "prove": False, "helpers": None}
    stream = ranking.rank_openers(
        start, top=10, asked=["adieu"], among="accepted", sort="guesses", **options
    )
    assert [event.stage for event in stream if event] == ["done"]


@pytest.mark.native
def test_a_search_moves_no_other_word(nyt, monkeypatch, quick_search):
    monkeypatch.setattr(ranking, "LEADERS", 2)
    usual, live = (rank(nyt, top=200, live=live, familiar=False).openers for live in (False, True))
    assert live[2:] == usual[2:]
    assert {o.word: o.estimate for o in live[:2]} == {o.word: o.estimate for o in usual[:2]}
    for opener in live[:2]:
        assert not opener.estimated
        assert opener.expected_guesses == pytest.approx(opener.estimate, abs=0.02)
    # The first is not searched here, so a searched word is compared with it by their estimates.
    (familiar,) = rank(nyt, top=1, among="familiar", live=True, familiar=False).openers
    assert familiar.rank > 1
    assert familiar.behind == pytest.approx(familiar.estimate - usual[0].estimate)
