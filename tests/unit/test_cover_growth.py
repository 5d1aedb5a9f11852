"""The steps that the guided and the exact search share, against plain versions."""

import random
from functools import reduce
from itertools import product
from operator import or_

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import load_game
from pysolver.cover.letters.dead_ends import DeadEnds
from pysolver.cover.letters.steps import Choices, StepFinder
from pysolver.cover.messages import CoverOptions
from pysolver.cover.puzzle import Puzzle
from pysolver.streams import finish
from tests.unit.covering import WIDE, search


@given(st.integers(0, 2**32), st.integers(6, 64), st.integers(0, 1))
def test_the_tables_agree_with_trying_every_word(seed, letters, spare):
    rng = random.Random(seed)
    words = {"".join(rng.choices(WIDE[:letters], k=4)) for _ in range(400)}
    puzzle = Puzzle(load_game(words=words), CoverOptions(size=2))
    pivot = rng.randrange(len(puzzle.letters))
    choices = Choices(puzzle, pivot, need=4 - spare)
    above = len(puzzle.letters) - pivot
    masks = [(rng.getrandbits(above) | rng.getrandbits(above) | 1) << pivot for _ in range(40)]
    open_ = np.array(masks, puzzle.dtype)
    if len(choices.words):
        assert np.array_equal(choices.fitting_by_lookups(open_), choices.fitting_plainly(open_))


@given(st.integers(0, 2**32), st.integers(1, 2))
def test_a_dead_end_is_one_that_no_words_can_finish(seed, words_left):
    rng = random.Random(seed)
    words = {"".join(rng.choices("abcdefghijk", k=3)) for _ in range(25)}
    puzzle = Puzzle(load_game(words=words), CoverOptions(size=2))
    dead_ends = DeadEnds(StepFinder(puzzle))
    together = {reduce(or_, some) for some in product(puzzle.masks.tolist(), repeat=words_left)}
    for _ in range(2):  # the second round is partly from memory
        asked = [(rng.getrandbits(len(puzzle.letters)), rng.randint(0, 6)) for _ in range(300)]
        asked = [(open_, min(wanted, open_.bit_count())) for open_, wanted in asked]
        verdicts = finish(dead_ends.may_finish(*np.array(asked, puzzle.dtype).T, words_left))
        assert verdicts.tolist() == [
            any((mask & open_).bit_count() >= wanted for mask in together)
            for open_, wanted in asked
        ]


@pytest.mark.parametrize("method", ["guided", "exact"])
def test_a_partial_set_that_no_word_can_follow(method):
    found, _ = search(load_game("pt"), method=method, avoid="u", seed=1, trials=1, seconds=0.001)
    assert found[0].letters >= 20
