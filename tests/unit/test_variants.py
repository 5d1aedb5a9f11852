"""The real rules of Nerdle, Absurdle, Sutom and the games with several boards."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pysolver
from pysolver import (
    InputError,
    benchmark,
    load_game,
    play,
    rank,
    read,
    review,
    score,
    sheet,
    suggest,
)
from pysolver.cli import main
from pysolver.jobs.decode import decode_request
from pysolver.jobs.reviews import PractiseRequest
from pysolver.reviews.practice import Practised
from pysolver.variants.nerdle import is_true_equation, sorted_equation
from tests.unit import plain

WIN = "GGGGGGGG"


@pytest.fixture(scope="module")
def nerdle():
    return load_game("nerdle")


@cache
def small_nerdle(reorder=True):
    """A review searches every turn, which takes seconds on the whole list."""
    words = load_game("nerdle").words()
    named = [word for word in words if word.endswith(("=30", "=47")) and "+" in word[2]]
    return load_game(words=[*words[::200], *named, "48-32=16"], language="sums", reorder=reorder)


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
    assert review(small_nerdle(), rows, "10+20=30").outcome == "won"
    assert review(small_nerdle(False), rows, "10+20=30").outcome == "unfinished"
    as_entered = review(small_nerdle(), [rows[0], "20+10=30:YGGYGGGG"], "10+20=30")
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
    assert review(small_nerdle(), rows, "10+20=30").outcome == "won"
    for unaided in (review(small_nerdle(), rows), review(small_nerdle(), rows, "20+10=30")):
        assert (unaided.answer, "in that order" in unaided.notes[0]) == ("10+20=30", True)
    shared = read(nerdle, "🟩🟪🟩🟪⬛🟩⬛⬛\n🟩🟩🟩🟩🟩🟩🟩🟩\n12+35=47 20+10=30")
    assert ([*map(str, shared.rows)], shared.unsure) == (rows, [])
    for game, wrong in (
        (load_game("nerdle", reorder=False), rows),
        (nerdle, ["12+35=47:GYGY-GY-", rows[1]]),
    ):
        with pytest.raises(InputError, match="To make it fit"):
            suggest(game, wrong)


@given(st.data(), st.integers(1, 2))
def test_any_game_won_in_another_order_is_taken(data, boards):
    game = load_game(words=FEW_SUMS, language="sums", reorder=True, boards=boards)
    different = st.lists(
        st.sampled_from(FEW_SUMS), min_size=3, max_size=3, unique_by=sorted_equation
    )
    opener, *answers = data.draw(different)[: boards + 1]
    wins = [answer[2::-1] + answer[3:] for answer in answers]
    rows = []
    for guess in [opener, *wins]:
        marks = [score(guess, answer, language="sums", reorder=True) for answer in answers]
        rows.append(f"{guess}:{','.join(marks)}")
    assert suggest(game, rows).suggestions == []
    assert review(game, rows).outcome == review(game, rows, ",".join(wins)).outcome == "won"


def test_a_reordering_wins_by_default_in_every_front_end(capsys):
    assert score("20+10=30", "10+20=30", game="nerdle") == WIN
    for flags, marks in (([], WIN), (["--no-reorder"], "YGGYGGGG")):
        assert main(["score", "20+10=30", "10+20=30", "--game", "nerdle", *flags]) == 0
        assert capsys.readouterr().out == f"{marks}\n"
    request = {"job": "practise", "choice": {"game": "nerdle"}, "hidden": ["10+20=30"]}
    assert decode_request(request | {"guesses": ["20+10=30"]}).result(Practised).over


def test_rows_that_go_on_after_a_reordered_win_use_the_plain_rule(nerdle):
    missed = "20+10=30:YGGYGGGG"
    advice = suggest(nerdle, [missed])
    assert advice.suggestions[0].word == "10+20=30"
    assert "plain rule" in advice.notes[0]
    assert read(nerdle, "20+10=30 10+20=30").rows[0].marks == ("YGGYGGGG",)
    for rows in ([missed, f"10+20=30:{WIN}"], ["20+10=30", "10+20=30"]):
        reviewed, plainly = review(small_nerdle(), rows), review(small_nerdle(False), rows)
        assert "plain rule" in reviewed.notes[0]
        assert (reviewed.outcome, reviewed.turns) == ("won", plainly.turns)


@given(st.data(), st.integers(1, 2))
def test_any_game_by_the_plain_rule_is_taken(data, boards):
    game = load_game(words=FEW_SUMS, language="sums", reorder=True, boards=boards)
    different = st.lists(
        st.sampled_from(FEW_SUMS), min_size=2, max_size=2, unique_by=sorted_equation
    )
    answers = data.draw(different)[:boards]
    guesses = dict.fromkeys([*(answer[2::-1] + answer[3:] for answer in answers), *answers])
    rows = [f"{guess}:{','.join(plain.score(guess, a) for a in answers)}" for guess in guesses]
    assert suggest(game, rows).solved
    assert review(game, rows, ",".join(answers)).outcome == "won"


@pytest.mark.parametrize(
    ("guess", "is_true"),
    [
        ("12+0-3=9", True),
        ("01+02=03", True),
        ("1-9+3=-5", True),
        ("-3*-4=12", True),
        ("7/2*4=14", True),
        ("12+1-3=9", False),
        ("12/0-3=9", False),
        ("12+3=9+6", False),
        ("2**3+1=9", False),
        ("12345678", False),
    ],
)
def test_any_true_equation_is_a_legal_guess(nerdle, guess, is_true):
    row = f"{guess}:{plain.score(guess, '48-32=16')}"
    refusal = f"{guess} is not a true equation."
    notes = suggest(nerdle, [row], strategy="positional").notes
    assert notes == ([] if is_true else [f"{refusal} It is used all the same."])
    practice = PractiseRequest(nerdle.choice, ("48-32=16",), guesses=(guess,))
    if is_true:
        assert str(practice.result(Practised).rows[0]) == row
    else:
        with pytest.raises(InputError, match="not a true equation"):
            practice.result(Practised)


@given(st.lists(st.tuples(st.sampled_from("+-*/"), st.integers(1, 12)), max_size=4))
def test_an_equation_is_true_as_in_exact_arithmetic(operations):
    left = "6" + "".join(f"{operator}{number}" for operator, number in operations)
    value = eval(re.sub(r"\d+", r"Fraction(\g<0>)", left), {"Fraction": Fraction})
    for right in (int(value) - 1, int(value), int(value) + 1):
        assert is_true_equation(f"{left}={right}") == (value == right)


def test_every_answer_of_nerdle_is_true(nerdle):
    assert all(map(is_true_equation, nerdle.words()))


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "minimax"])
def test_a_sure_win_among_reorderings_is_taken(nerdle, strategy):
    advice = suggest(nerdle, pattern="_+_+_=12", has="345", strategy=strategy)
    assert (advice.remaining, advice.suggestions[0].probability) == (6, 1)


def test_a_proof_uses_the_plain_rule():
    reordering, plainly = (load_game(words=SUMS, language="sums", reorder=r) for r in (True, False))
    for prove in (lambda game: sheet(game, "1+2=3", prove=True), lambda g: rank(g, prove=True)):
        proven, expected = prove(reordering), prove(plainly)
        assert "plain rule" in proven.notes[0]
        assert replace(proven, notes=[]) == expected


def test_equations_can_dodge():
    game = load_game(words=SUMS, language="sums", reorder=True, absurd=True)
    assert suggest(game, ["0+1=1:-GYG-"]).notes == [
        "The option “reorder” has no effect here. Absurdle's rules hide no answer."
    ]


def test_only_the_catalogue_asks_which_variant_a_game_is():
    package = Path(pysolver.__file__).parent
    asks = re.compile(r"\.(absurd|reorder)\b|import .*\b(Absurdle|\w*Nerdle)\b")
    sources = [file for file in package.rglob("*.py") if file.parent.name != "variants"]
    assert sources
    assert [file.name for file in sources if asks.search(file.read_text("utf-8"))] == []


SUMS = [
    f"{a}{op}{b}={eval(f'{a}{op}{b}')}" for a in range(1, 9) for b in range(1, 9) for op in "+*"
]
SUMS = [equation for equation in SUMS if len(equation) == 5]
FEW_SUMS = [equation for equation in SUMS if max(equation[0], equation[2]) <= "3"]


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
    assert game.variant.draw_targets(5, 1) == usual.variant.draw_targets(5, 1)


def test_a_long_shot_is_found_and_hides_no_sure_word():
    game = load_game("quordle")
    assert play(game, "rater", "moist", "plumb", "wince").won
    advice = suggest(game, ["moise:GGGG-,-----,-----,-----"])
    assert advice.suggestions[0].word == "moist"


@pytest.mark.parametrize("strategy", ["entropy", "minimax", "positional"])
def test_plain_strategies_are_not_distracted_by_long_shots(strategy):
    hidden = ("wince", "moist", "plumb", "fudge")
    games = load_game("quordle"), load_game("original", boards=4)
    options = {"openers": ["slate"], "strategy": strategy, "familiar": False}
    ours, usual = (play(game, *hidden, **options) for game in games)
    assert ours.rows == usual.rows


def test_sutom_has_ten_letters():
    assert play(load_game("sutom", length=10), "ordinateur").won


def test_several_boards_need_only_the_answers_that_were_missed():
    game = load_game("dordle")
    rows = ["crane:--G-G,-----", "slate:GGGGG,-Y-Y-"]
    assert review(game, rows, "moult").answer == "slate,moult"
    with pytest.raises(InputError, match="Row 1, board 2: against CRANK"):
        review(game, rows, "crank")
    with pytest.raises(InputError, match="Or give just the one that you did not get"):
        review(game, rows, "a b c")
