"""Runs unit tests inside Pyodide: those that are given, or else the numeric ones.

node web/build/pyodide.mjs tests/in_pyodide.py [PYTEST ARG ...]
"""

import os
import site
import sys
import zipfile
from pathlib import Path

CHECKOUT = Path("/checkout")
# There, NumPy's default integer has 32 bits, its logarithms differ in the last digits, and its
# default sort breaks ties differently. These tests cover the code that could be led astray by that.
NUMERIC = (
    "test_rules.py",
    "test_words.py::test_the_wordle_lists",
    "test_words.py::test_frequent_words_are_likelier_and_doubtful_ones_are_not_suggested",
    "test_search.py",
    "test_solve.py",
    "test_tally.py",
    "test_by_hand.py::test_the_figures_are_those_of_every_way_to_play",
    "test_by_hand.py::test_the_published_sets",
    "test_by_hand.py::test_the_odds_of_random_sets_are_those_of_counting_them_all",
    "test_cover.py",
    "test_cover_growth.py",
    "test_cover_guesses.py",
    "test_cover_quality.py",
    "test_cover_workers.py::test_a_seed_gives_the_same_sets_on_every_platform",
    "test_advice.py::test_of_equally_good_guesses_an_answer_comes_first_and_then_a_familiar_word",
    "test_days.py::test_the_weights_are_those_of_the_plain_model",
    "test_days.py::test_the_first_guess_follows_the_weights",
    "test_daily_openers.py::test_the_groups_are_those_of_plain_colouring",
    "test_rare_words.py",
    "test_known_letters.py::test_known_letters_against_a_plain_filter",
    "test_openers.py::test_the_best_of_all_matches_brute_force",
    "test_openers.py::test_a_proven_sheet_matches_brute_force",
    "test_openers.py::test_a_list_too_large_to_measure_is_sampled",
    "test_practice.py::test_words_are_drawn_by_weight",
    "test_review.py::test_skill_and_luck_follow_their_formulas",
    "test_variants.py::test_reordered_figures_are_those_of_play_and_proofs_hold",
)
# The slowest tests in those files run only in CPython.
LEFT_OUT = ("best_pair_of_a_small_list", "reaches_every_good_set", "helpers_change", "forgets_its")


def main(*arguments):
    for wheel in CHECKOUT.glob(".cache/*wheels/*.whl"):
        zipfile.ZipFile(wheel).extractall(site.getsitepackages()[0])
    for pattern in (".venv/lib/*/site-packages", ".venv/Lib/site-packages"):
        sys.path += map(str, CHECKOUT.glob(pattern))
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    os.environ["HYPOTHESIS_NO_PLUGINS"] = "1"
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/tmp/hypothesis"
    os.chdir(CHECKOUT)

    import numpy
    import pytest

    assert numpy.dtype(int).itemsize == 4
    options = ["-q", "-m", "not native", "--capture=sys", "-pno:cacheprovider", "-pno:faulthandler"]
    usual = [*(f"tests/unit/{name}" for name in NUMERIC), "-k", f"not ({' or '.join(LEFT_OUT)})"]
    return int(pytest.main([*options, *(arguments or usual)]))
