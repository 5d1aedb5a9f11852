"""Every bound that the search holds is true, however narrow it is and wherever it is stopped."""

import random
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given

from pysolver import load_game, suggest
from pysolver.rules.modes import from_bits
from pysolver.rules.position import Position
from pysolver.search import branch_and_bound, lower_bounds, move_order, splitters
from pysolver.search.branch_and_bound import FULL_WIDTH, Search, within
from pysolver.search.costs import ENDLESS, TURN, Bounds, Node, loss_penalty
from pysolver.search.lower_bounds import Counts
from pysolver.search.plain import PlainSolver, groups_of, legal_after
from pysolver.search.splitters import Splitters
from pysolver.streams import finish
from tests.unit import plain

# So small that these games take every path: short lists, screens, part counts and full caches.
CRAMPED = {
    branch_and_bound: {
        "_SHORTEST_SHORTLIST": 2,
        "_SHORTLIST_WIDTHS": 2,
        "_ROOT_WIDTHS": 2,
        "_FIRST_WIDTH": 1,
        "_COUNTED": 5,
        "_ALWAYS_COUNTED": 3,
        "_COUNTED_IN_FULL": 7,
        "_WORK_A_PAUSE": 0,
    },
    lower_bounds: {"_CANDIDATES": 2, "_TINY_GROUP": 3, "_SMALL_GROUP": 4, "_FIRST_COUNTED": 1},
    move_order: {"_SCREENED_CELLS": 1},
    splitters: {"_KEPT_BYTES": 1000},
}


def poor_screen(wordlist, guesses, boards, count):
    """Narrow searches of small games are nearly always right, unless they are led astray."""
    yield
    return np.union1d(guesses[:count], boards[0].candidates[:1])


def cramp(patch):
    for module, constants in CRAMPED.items():
        for name, value in constants.items():
            patch.setattr(module, name, value)
    patch.setattr(move_order, "screen", poor_screen)


class Checked:
    """A seeded game's search, and brute force to hold it to."""

    def __init__(self, seed):
        weights, mode, limit = plain.random_game(seed)
        self.start = Position.start(plain.weighted_game(weights, mode=mode, max_guesses=limit))
        self.words = self.start.game.words()
        answers = [self.words[number] for number in self.start.board.candidates]
        self.answers = answers
        scaled = dict.fromkeys(weights, 0) | dict(
            zip(answers, self.start.board.weights.tolist(), strict=True)
        )
        self.play = PlainSolver(scaled, mode, loss_penalty(self.start))
        self.search = Search(self.start)

    def check(self):
        for node in self.search.nodes.values():
            group = tuple(self.answers[place] for place in node.group)
            legal = tuple(self.words[number] for number in from_bits(node.legal))
            options = self.play.plans(group, legal, node.turns)
            costs = {word: cost * TURN + lost for word, (cost, lost, _) in options.items()}
            listed = {self.words[guess]: bound for guess, bound in node.moves.items()}
            assert node.lower <= min(costs.values()) <= node.upper
            for word, cost in costs.items():
                assert listed.get(word, node.others_bound) <= cost
            assert node.upper == ENDLESS or costs[self.words[node.move]] <= node.upper

    def widen(self, rng):
        """Says whether some pass was left unproven."""
        search, was_open = self.search, False
        for search.width in (1, 2, 4, FULL_WIDTH):
            work = search.solve(search.root)
            finish(within(search, work, search.meter.spent + rng.randrange(3000)))
            self.check()
            was_open |= not finish(search.solve(search.root)).proven
            self.check()
        assert search.root.bounds.proven
        return was_open


@pytest.mark.native
def test_the_true_cost_lies_between_the_bounds_at_every_node(monkeypatch):
    for seed in range(5):
        Checked(seed).widen(random.Random(seed))
    cramp(monkeypatch)
    cut_short = [Checked(seed).widen(random.Random(seed)) for seed in range(30)]
    assert sum(cut_short) >= 15


def forget_the_other_guesses(patch):
    def tighten(node, others_bound=0):
        node.others_bound = max(node.others_bound, others_bound)
        node.lower = max(node.lower, min(node.moves.values(), default=0))

    patch.setattr(Node, "tighten", tighten)


def take_a_plan_for_a_proof(patch):
    usual = Search.solve

    def solve(search, node, cutoff=ENDLESS):
        lower, upper = yield from usual(search, node, cutoff)
        return Bounds(upper if upper < ENDLESS else lower, upper)

    patch.setattr(Search, "solve", solve)


def take_a_cutoff_for_a_bound(patch):
    usual = Search.try_guess

    def try_guess(search, node, guess, cutoff=ENDLESS):
        lower, upper = yield from usual(search, node, guess, cutoff)
        return Bounds(max(lower, cutoff) if upper == ENDLESS else lower, upper)

    patch.setattr(Search, "try_guess", try_guess)


def trust_the_screen(patch):
    usual = move_order.MoveOrder._by_screen

    def by_screen(*arguments):
        return (yield from usual(*arguments))[0], ENDLESS

    patch.setattr(move_order.MoveOrder, "_by_screen", by_screen)


@pytest.mark.native
@pytest.mark.parametrize(
    "fault",
    [
        forget_the_other_guesses,
        take_a_plan_for_a_proof,
        take_a_cutoff_for_a_bound,
        trust_the_screen,
    ],
)
def test_that_check_fails_when_the_bookkeeping_is_broken(monkeypatch, fault):
    cramp(monkeypatch)
    fault(monkeypatch)

    def check_all():
        for seed in range(40):
            Checked(seed).widen(random.Random(seed))

    with pytest.raises(AssertionError, match="<="):
        check_all()


def test_a_search_that_forgets_its_nodes_still_proves(monkeypatch):
    monkeypatch.setattr(branch_and_bound, "_KEPT_NODES", 5)
    for seed in range(10):
        checked = Checked(seed)
        search = checked.search
        search.width = FULL_WIDTH
        cost, lost, _ = checked.play.best(
            tuple(checked.answers), tuple(checked.words), checked.start.turns
        )
        assert finish(search.solve(search.root)) == (cost * TURN + lost,) * 2


@pytest.mark.parametrize("effort", [0.01, 1])
def test_suggestions_claim_no_more_than_is_true(monkeypatch, effort):
    cramp(monkeypatch)
    for seed in range(40, 60):
        weights, mode, limit = plain.random_game(seed)
        game = plain.weighted_game(weights, mode=mode, max_guesses=limit + 1)
        weights = dict(zip(game.words(), game.weights.tolist(), strict=True))
        opener = min(weights)
        groups = groups_of(opener, [word for word in weights if weights[word]])
        marks, group = max(groups.items(), key=lambda item: len(item[1]))
        legal = legal_after(tuple(weights), opener, marks, mode)
        play = PlainSolver(weights, mode, 100 if game.weighted else 1 << 30)
        options, total = play.plans(tuple(group), legal, limit), sum(map(weights.get, group))
        least = min(options.values())[0] / total
        searched = [
            s
            for s in suggest(game, f"{opener}:{marks}", effort=effort).suggestions
            if not s.estimated
        ]
        costs = [s.expected_guesses + play.penalty * s.losing for s in searched]
        for suggestion, cost in zip(searched, costs, strict=True):
            true = options[suggestion.word][0] / total
            assert cost >= min(costs[:1]) - 1e-6
            assert cost >= true - 1e-6
            assert cost == pytest.approx(true) or not suggestion.proven
            assert suggestion.within is None or cost - suggestion.within <= least + 1e-6


@given(plain.word_lists(lengths=(2, 3, 4, 6), fewest=2, most=12))
def test_splitters_are_the_guesses_that_colour_two_answers_differently(words):
    splitters = Splitters(load_game(words=words).wordlist)
    for (one, first), (other, second) in combinations(enumerate(words), 2):
        found = splitters.of(splitters.spelling(one), splitters.spelling(other))
        assert [words[number] for number in from_bits(found)] == [
            guess for guess in words if plain.score(guess, first) != plain.score(guess, second)
        ]


def test_counts_add_up_sets():
    counts = Counts()
    for guesses in (0b0111, 0b0110, 0b0110, 0b1100):
        counts.add(guesses)
    assert [counts.highest(among) for among in (0b1111, 0b1011, 0b1001)] == [
        (4, 0b0100),
        (3, 0b0010),
        (1, 0b1001),
    ]
