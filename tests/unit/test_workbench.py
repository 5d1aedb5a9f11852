"""What a hobbyist uses from Python: their own strategy, raw tables, and results in a notebook."""

import ast
import json
import pickle
from collections import Counter
from dataclasses import replace
from math import log2
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given

import pysolver
from pysolver import InputError, benchmark, candidates, feedback, load_game, play, rank
from pysolver.rules.notation import Row
from tests.unit import plain

WORDS = ["batch", "catch", "hatch", "latch", "match", "patch", "watch", "crane", "moist"]


def first(words, rows):
    return words[0]


@pytest.fixture(scope="module")
def small():
    return load_game(words=WORDS, guesses=["clamp"])


def test_a_strategy_sees_the_words_that_fit_and_the_rows_once_for_each_position(small):
    asked = []

    def spoiler(words, rows):
        fit = [w for w in WORDS if all(plain.score(r.guess, w) == r.marks[0] for r in rows)]
        assert words == sorted(fit)
        asked.append(tuple(rows))
        word = words[0].upper()
        words.clear()
        rows.clear()
        return word

    tally = benchmark(small, strategy=spoiler)
    assert (tally.total, tally.failed, len(asked)) == (32, 1, len(set(asked)))
    assert [row.guess for row in play(small, "hatch", strategy=first).rows] == WORDS[:3]
    worst = pickle.loads(pickle.dumps(tally)).costliest[0]
    assert (worst.guess in WORDS, worst.better, str(worst) in str(tally)) == (True, "clamp", True)


@pytest.mark.parametrize(
    ("second", "told"),
    [
        (lambda: "zzzzz", "ZZZZZ is not in this game's list"),
        (lambda: "cat", "has 3 letters"),
        (lambda: None, "returned None"),
        (lambda: "moist", "MOIST is not allowed"),
        (lambda: 1 / 0, "raised ZeroDivisionError"),
    ],
)
def test_a_slip_is_reported_with_its_position(second, told):
    game = load_game(words=WORDS, mode="hard")
    with pytest.raises(InputError, match=f"After batch:-GGGG, your strategy .*{told}") as caught:
        play(game, "watch", strategy=lambda words, rows: second() if rows else "batch")
    assert isinstance(caught.value.__cause__, ZeroDivisionError) == ("Zero" in told)


def test_a_strategy_that_gets_nowhere_loses_and_other_games_can_be_played(small):
    tally = benchmark(small, strategy=lambda words, rows: "crane")
    assert (tally.games, tally.failed, tally.costliest[0].guess) == (9, 8, "crane")
    assert benchmark(load_game("dordle"), strategy=first, sample=3).costliest == []
    assert play(load_game("absurdle"), strategy=first).won


def test_candidates_come_likeliest_first(nyt):
    words = candidates(nyt, ["crane:--Y-G"], lacks="s", reject=["abide"])
    fit = {w for w in nyt.words() if plain.score("crane", w) == "--Y-G" and "s" not in w}
    weights = [nyt.weights[nyt.wordlist.find(word)] for word in words]
    assert (set(words), weights) == (fit - {"abide"}, sorted(weights, reverse=True))
    assert candidates(nyt, ["crane:GGGGG"]) == []


@given(plain.word_lists(alphabets=["abc", "abcdefgh"], lengths=[2, 4, 6, 21], fewest=2))
def test_feedback_is_the_marks_in_base_three(words):
    digits = str.maketrans("-YG", "012")
    expected = [[int(plain.score(g, a).translate(digits), 3) for a in words] for g in words]
    for listed in (words, words[:1]):
        assert feedback(load_game(words=listed), words, words).tolist() == expected
    assert feedback(load_game(words=words), words, []).shape == (len(words), 0)


@pytest.mark.parametrize("order", ["bits", "groups", "largest"])
def test_openers_are_sorted_by_how_they_split_the_answers(original, order):
    words = original.words("answers")[::60]

    def figures(word):
        sizes = Counter(plain.score(word, answer) for answer in words).values()
        bits = sum(size / len(words) * log2(len(words) / size) for size in sizes)
        return {"bits": pytest.approx(bits), "groups": len(sizes), "largest": max(sizes)}

    openers = rank(load_game(words=words), sort=order, top=0).openers
    for opener in openers:
        assert figures(opener.word).items() <= vars(opener).items()
    listed = [getattr(opener, order) for opener in openers]
    assert listed == sorted(listed, reverse=order != "largest")


@pytest.mark.parametrize("limit", [2, 3])
def test_the_most_wins_within_a_limit(original, limit):
    words = [word for word in original.words("answers") if word.endswith(("ill", "atch", "ound"))]
    words = words[::2]
    best = plain.costs_of_guesses(dict.fromkeys(words, 1), "normal", limit, 10**6)
    leader = rank(load_game(words=words), wins_within=limit).openers[0]
    assert leader.wins == pytest.approx(1 - min(losing for *_, losing in best.values()))


def test_every_result_draws_itself_and_gives_rows():
    game = plain.weighted_game(dict.fromkeys(["abc", "abd", "cab", "bad", "dad"], 1))
    *sets, _ = pysolver.find_sets(game, size=2, method="quality", trials=1, seed=0)
    made = pysolver.tree(game, "abc")
    for result in (
        pysolver.suggest(game),
        play(game, "bad"),
        benchmark(game, strategy=first),
        pysolver.review(game, ["abc", "bad"]),
        pysolver.difficulty(game, "bad"),
        pysolver.read(game, "abc:GGG"),
        rank(game),
        pysolver.sheet(game, "bad"),
        pysolver.quality(game, ["bad"]),
        pysolver.card(load_game(words=WORDS, max_guesses=3), ["crane"]),
        sets[0],
        made,
        pysolver.check(game, made),
    ):
        page = ElementTree.fromstring(f"<div>{result._repr_html_()}</div>")
        assert len(page)
        assert {part.tag for part in page.iter()} <= {"div", "p", "table", "tr", "th", "td", "span"}
        rows = json.loads(json.dumps(result.to_rows()))
        assert len({tuple(row) for row in rows}) == 1
    odd = replace(play(game, "bad"), rows=[Row("<b>&", ("GY--",)), Row("<i>", ("G-",))])
    assert "<b>&" in "".join(ElementTree.fromstring(odd._repr_html_()).itertext())
    assert play(game, "bad").to_rows()[-1] | {"turn": 0} == {
        "turn": 0,
        "guess": "bad",
        "marks": "GGG",
    }


@pytest.mark.native
def test_the_example_notebook_runs():
    notebook = json.loads((Path(__file__).parents[2] / "docs" / "tour.ipynb").read_text("utf-8"))
    names, shown = {}, []
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            *steps, last = ast.parse("".join(cell["source"])).body
            exec(compile(ast.Module(steps, []), "cell", "exec"), names)
            value = eval(compile(ast.Expression(last.value), "cell", "eval"), names)
            shown.append(value._repr_html_() if hasattr(value, "_repr_html_") else value)
    assert (names["jackpot"].letters, names["safest"].quality.losing_by_hand) == (25, 0)
    assert (names["tally"].games, len(names["tally"].costliest)) == (2315, 10)
    assert sum("<table>" in str(each) for each in shown) >= 4
