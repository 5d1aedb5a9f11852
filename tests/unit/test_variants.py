"""The real rules of Nerdle, Absurdle, Sutom and the games with several boards."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, benchmark, load_game, play, read, review, score, sheet, suggest
from pysolver.variants.wordle import variant_of
from pysolver.words.reordering import sorted_equation
from tests.unit import plain

WIN = "GGGGGGGG"


@pytest.fixture(scope="module")
def nerdle():
    return load_game("nerdle", reorder=True)


@pytest.mark.parametrize(
    ("guess", "answer", "wins"),
    [
        ("20+10=30", "10+20=30", True),
        ("5+4*3=17", "3*4+5=17", True),
        ("9-4+5=10", "5+9-4=10", True),
        ("12-3-4=5", "12-4-3=5", True),
        ("8/2*3=12", "3*8/2=12", True),
        ("12+35=47", "15+32=47", False),  # the same symbols, but other numbers
        ("2+3*4=14", "2*4+6=14", False),
        ("30-10=20", "30-20=10", False),
    ],
)
def test_what_counts_as_a_reordering(guess, answer, wins):
    assert (score(guess, answer, language="sums", reorder=True) == WIN) == wins
    assert score(guess, answer, language="sums") == plain.score(guess, answer)


@pytest.mark.native
def test_reorderings_are_the_same_sum_whatever_the_numbers(nerdle):
    """With each number standing for another, only a true reordering keeps its value."""

    def fingerprint(equation):
        left, right = equation.split("=")
        stand_in = re.sub(r"\d+", lambda n: f"F({int(n[0]) ** 5 + 1009}, 7)", left)
        return right, eval(stand_in, {"F": Fraction}), "".join(sorted(left))

    pairs = {(sorted_equation(word), fingerprint(word)) for word in nerdle.words()}
    assert len(pairs) == len({order for order, _ in pairs}) < len(nerdle.words())


@pytest.mark.native
def test_a_reordering_wins_in_review_solve_and_play(nerdle):
    rows = ["48-32=16", "20+10=30"]
    assert review(nerdle, rows, "10+20=30").outcome == "won"
    assert review(load_game("nerdle"), rows, "10+20=30").outcome == "unfinished"
    as_entered = review(nerdle, [rows[0], "20+10=30:YGGYGGGG"], "10+20=30")
    assert as_entered.outcome == "won"
    assert "counts as a win" in as_entered.notes[0]
    assert len(play(nerdle, "10+20=30", openers=["20+10=30"]).rows) == 1
    advice = suggest(nerdle, ["10+21=31:GGGG-GG-"])
    assert [c.word for c in advice.candidates] == [f"10+2{n}=3{n}" for n in "023456789"]
    both = suggest(nerdle, pattern="_0+_0=30")
    assert both.remaining == 2
    best = both.suggestions[0]
    assert (best.probability, best.expected_guesses, best.proven) == (1, 1, True)


@pytest.mark.native
def test_earlier_rows_may_fit_only_the_answers_own_order(nerdle):
    rows = ["12+35=47:GYGY-G--", f"20+10=30:{WIN}"]
    assert suggest(nerdle, rows).suggestions == suggest(nerdle, rows, has="3").suggestions == []
    assert review(nerdle, rows, "10+20=30").outcome == "won"
    for unaided in (review(nerdle, rows), review(nerdle, rows, "20+10=30")):
        assert (unaided.answer, "in that order" in unaided.notes[0]) == ("10+20=30", True)
    shared = read(nerdle, "🟩🟪🟩🟪⬛🟩⬛⬛\n🟩🟩🟩🟩🟩🟩🟩🟩\n12+35=47 20+10=30")
    assert ([*map(str, shared.rows)], shared.unsure) == (rows, [])
    for game, wrong in ((load_game("nerdle"), rows), (nerdle, ["12+35=47:GYGY-GY-", rows[1]])):
        with pytest.raises(InputError, match="To make it fit"):
            suggest(game, wrong)


@given(st.data(), st.integers(1, 2))
def test_any_game_won_in_another_order_is_taken(data, boards):
    game = load_game(words=SUMS, language="sums", reorder=True, boards=boards)
    different = st.lists(st.sampled_from(SUMS), min_size=3, max_size=3, unique_by=sorted_equation)
    opener, *answers = data.draw(different)[: boards + 1]
    wins = [answer[2::-1] + answer[3:] for answer in answers]
    rows = []
    for guess in [opener, *wins]:
        marks = [score(guess, answer, language="sums", reorder=True) for answer in answers]
        rows.append(f"{guess}:{','.join(marks)}")
    assert suggest(game, rows).suggestions == []
    assert review(game, rows).outcome == review(game, rows, ",".join(wins)).outcome == "won"


def test_a_game_that_did_not_take_the_reordering(nerdle):
    advice = suggest(nerdle, ["20+10=30:YGGYGGGG"])
    assert advice.suggestions[0].word == "10+20=30"
    assert "won already" in advice.notes[0]
    for rows in (["20+10=30:YGGYGGGG", f"10+20=30:{WIN}"], ["20+10=30", "10+20=30"]):
        with pytest.raises(InputError, match="switch off reordered"):
            review(nerdle, rows)


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "minimax"])
def test_a_sure_win_among_reorderings_is_taken(nerdle, strategy):
    advice = suggest(nerdle, pattern="_+_+_=12", has="345", strategy=strategy)
    assert (advice.remaining, advice.suggestions[0].probability) == (6, 1)


def test_reordering_is_refused_where_it_means_nothing(nerdle):
    with pytest.raises(InputError, match="Only equations"):
        load_game("original", reorder=True)
    with pytest.raises(InputError, match="cannot go with Absurdle"):
        load_game("nerdle", reorder=True, absurd=True)
    with pytest.raises(InputError, match="cannot be proven"):
        sheet(nerdle, "48-32=16", prove=True)


SUMS = [
    f"{a}{op}{b}={eval(f'{a}{op}{b}')}" for a in range(1, 9) for b in range(1, 9) for op in "+*"
]
SUMS = [equation for equation in SUMS if len(equation) == 5]


@given(st.sets(st.sampled_from(SUMS), min_size=2, max_size=12), st.sampled_from(["normal", "hard"]))
def test_reordered_figures_are_those_of_play_and_proofs_hold(equations, mode):
    words = sorted(equations)
    game = load_game(words=words, language="sums", reorder=True, mode=mode)

    def marks(guess, answer):
        return "GGGGG" if guess[2::-1] + guess[3:] == answer else plain.score(guess, answer)

    @cache
    def fewest(answers):
        totals = []
        for guess in words:
            shown = Counter(marks(guess, answer) for answer in answers)
            if len(shown) > 1 or "GGGGG" in shown:
                groups = (
                    tuple(a for a in answers if marks(guess, a) == m)
                    for m in shown.keys() - {"GGGGG"}
                )
                totals.append(len(answers) + sum(map(fewest, groups)))
        return min(totals)

    best, least = suggest(game).suggestions[0], fewest(tuple(words)) / len(words)
    assert least - 1e-9 <= benchmark(game).mean <= best.expected_guesses + 1e-9
    assert not best.proven or best.expected_guesses == pytest.approx(least)


def test_a_played_line_bounds_its_own_cost_in_absurdle():
    judged = review(load_game("absurdle"), ["dairy", "bowse", "elect", "tenth"])
    assert [(turn.expected, turn.skill) for turn in judged.turns] == [
        (n, 100) for n in (4, 3, 2, 1)
    ]


@pytest.mark.native
def test_absurdle_keeps_to_a_guess_limit():
    short = suggest(load_game("absurdle", max_guesses=3), ["abler:-----"], effort=0.01)
    assert short.suggestions[0].losing == 1
    assert "runs out of guesses in 100% of games" in str(short)
    enough = load_game("absurdle", max_guesses=4)
    assert suggest(enough).suggestions[0].losing == 0
    assert benchmark(enough).failed == 0
    assert suggest(enough, ["dairy:-----"]).suggestions[0].expected_guesses == 3


@pytest.mark.parametrize("name", ["quordle", "octordle", "sedecordle"])
def test_any_accepted_word_is_a_long_shot(name):
    chances = {
        c.word: c.probability
        for c in suggest(load_game(name, boards=1), ["later:-GGGG"]).candidates
    }
    assert 0 < 100 * chances["rater"] < chances["water"]
    game = load_game(name)
    usual = load_game("original", boards=game.boards)
    assert game.max_guesses == game.boards + 5
    assert variant_of(game).draw_targets(5, 1) == variant_of(usual).draw_targets(5, 1)


def test_a_long_shot_is_found_and_hides_no_sure_word():
    game = load_game("quordle")
    assert play(game, "rater", "moist", "plumb", "wince").won
    advice = suggest(game, ["moise:GGGG-,-----,-----,-----"])
    assert advice.suggestions[0].word == "moist"


@pytest.mark.parametrize("strategy", ["entropy", "minimax", "positional"])
def test_plain_strategies_are_not_distracted_by_long_shots(strategy):
    hidden = ("wince", "moist", "plumb", "fudge")
    games = load_game("quordle"), load_game("original", boards=4)
    ours, usual = (play(game, *hidden, openers=["slate"], strategy=strategy) for game in games)
    assert ours.rows == usual.rows


def test_sutom_has_ten_letters():
    assert play(load_game("sutom", length=10), "ordinateur").won


def test_several_boards_need_only_the_answers_that_were_missed():
    game = load_game("dordle")
    rows = ["crane:--G-G,-----", "slate:GGGGG,-Y-Y-"]
    assert review(game, rows, "moult").answer == "slate,moult"
    with pytest.raises(InputError, match="Row 1, board 2: against CRANK"):
        review(game, rows, "crank")
    with pytest.raises(InputError, match="or for the 1 that you did not get"):
        review(game, rows, "a b c")
