import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolver import InputError, benchmark, load_game, play, suggest
from pysolver.advice.suggestions import appraise_word
from pysolver.rules.notation import Row, parse_row
from pysolver.rules.position import Position
from pysolver.search.plain import groups_of, legal_after
from pysolver.strategies.named import STRATEGIES, rankings
from pysolver.strategies.simple import first_centres, k_means, opener_list
from pysolver.streams import finish, last
from tests.unit import plain


def words_of(advice):
    return [suggestion.word for suggestion in advice.suggestions]


@st.composite
def small_games(draw):
    words = draw(plain.word_lists(("abcde", "abcdefghij"), (2, 3), fewest=4, most=9))
    # A shared ending makes traps, where turns run out.
    words = sorted({word[0] + words[0][1:] if draw(st.booleans()) else word for word in words})
    choices = draw(st.sampled_from([(1, 1, 1, 0), (100, 10, 1, 0)]))
    weights = {word: draw(st.sampled_from(choices)) for word in words} | {words[0]: choices[0]}
    return weights, draw(st.sampled_from(["normal", "hard", "ultra"])), draw(st.integers(1, 4))


@settings(max_examples=2 * settings().max_examples)
@given(small_games())
def test_the_search_matches_brute_force(small):
    weights, mode, limit = small
    game = plain.weighted_game(weights, mode=mode, max_guesses=limit)
    costs = plain.costs_of_guesses(weights, mode, limit, 100 if game.weighted else 10**6)
    suggestions = suggest(game).suggestions
    assert suggestions[0].proven
    assert costs[suggestions[0].word][0] == min(cost for cost, _, _ in costs.values())
    for suggestion in suggestions:
        if suggestion.proven:
            assert (suggestion.expected_guesses, suggestion.losing) == pytest.approx(
                costs[suggestion.word][1:]
            )


@pytest.mark.native
@pytest.mark.parametrize(
    ("game", "mode", "openers", "total"),
    [
        ("original", "normal", [], 7920),
        ("original", "normal", ["crane"], 7930),
        ("original", "hard", [], 8122),
        ("nyt-2309", "normal", [], 7883),
        ("wordlebot", "normal", [], 11219),
    ],
)
def test_the_published_optima_are_reached(game, mode, openers, total):
    tally = benchmark(load_game(game, mode=mode), openers=openers)
    assert (tally.total, tally.failed) == (total, 0)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_play_makes_the_moves_that_suggest_gives(strategy):
    game = load_game("original", mode="hard")
    rows = play(game, "vaunt", openers=["crony"], strategy=strategy).rows
    assert rows[-1] == Row("vaunt", ("GGGGG",))
    for turn in range(1, len(rows)):
        advice = suggest(game, map(str, rows[:turn]), strategy=strategy)
        assert advice.suggestions[0].word == rows[turn].guess
        assert all(
            legal_after((w,), r.guess, r.marks[0], "hard")
            for w in words_of(advice)
            for r in rows[:turn]
        )


def test_the_search_gives_the_same_ranking_on_every_platform(nyt):
    advice = suggest(nyt, "crane:--Y-Y", top=3, effort=0.2, familiar=False)
    assert (words_of(advice), round(advice.suggestions[0].expected_guesses, 6)) == (
        ["metel", "metal", "setal"],
        2.492207,
    )


def test_a_trap_gets_a_probe_until_the_last_turn():
    trap = ["drill", "frill", "grill", "krill", "prill"]
    guesses = load_game("original").words()
    best = suggest(load_game(words=trap, guesses=guesses)).suggestions[0]
    assert (best.probability, best.proven) == (0, True)
    weights = dict.fromkeys(guesses, 0) | dict.fromkeys(trap, 1) | {"krill": 2}
    assert words_of(suggest(plain.weighted_game(weights, max_guesses=1)))[0] == "krill"


def test_answers_off_the_usual_list(nyt, original):
    assert words_of(suggest(nyt, ["salet:-Y---", "guans:GGGG-"]))[0] == "guano"
    rows = ["crate:-Y--Y", "opsin:Y-G--", "loser:-GGGY"]
    live, old = suggest(nyt, rows), suggest(original, rows)
    assert set(words_of(live)) == set(words_of(old)) == {"roses", "rosed"}
    assert (live.notes, old.notes) == ([], ["No listed answer fits. These accepted words do."])


@pytest.mark.parametrize("rows", [[], ["salet:-Y-Y-"]])
def test_a_rejected_word_gives_way_to_the_next(original, rows):
    best = words_of(suggest(original, rows))[0]
    assert best not in words_of(suggest(original, rows, reject=[best]))


def test_an_unknown_word_is_used_with_a_warning(original):
    advice = suggest(original, "crzne:GG-GG")
    assert [candidate.word for candidate in advice.candidates] == ["crane", "crone"]
    assert "CRZNE is not in this game's list" in advice.notes[0]


def test_the_figures_of_a_suggestion(original):
    advice = suggest(original, "crane:--Y-Y")
    answers = [candidate.word for candidate in advice.candidates]
    for suggestion in advice.suggestions:
        groups = groups_of(suggestion.word, answers)
        marks = Counter("".join(plain.score(suggestion.word, answer) for answer in answers))
        assert (suggestion.groups, suggestion.worst_case) == (
            len(groups),
            max(map(len, groups.values())),
        )
        shares = [marks["G"], marks["Y"], suggestion.word in answers]
        assert [suggestion.greens, suggestion.yellows, suggestion.probability] == pytest.approx(
            [n / len(answers) for n in shares]
        )


def test_an_own_word_scores_as_it_would_in_the_ranking(original):
    position = Position.start(original).after(parse_row("crane:--Y-Y"))
    ranking = last(rankings(position, 8))
    own = finish(appraise_word(position, original.words()[ranking[7].word], ranking[:1]))
    assert (own.expected_guesses, own.proven) == (ranking[7].expected, True)
    assert (
        finish(appraise_word(position, "crane", ranking)).expected_guesses
        == ranking[0].expected + 1
    )


@given(plain.word_lists(lengths=(3, 4), fewest=3, most=25))
def test_the_simple_strategies_match_their_definitions(words):
    def sizes(word):
        return [len(group) for group in groups_of(word, words).values()]

    def bits(word):
        return -sum(n / len(words) * math.log2(n / len(words)) for n in sizes(word))

    def greens(word):
        return sum(plain.score(word, answer).count("G") for answer in words) / len(words)

    worths = [
        ({"strategy": "entropy"}, bits),
        ({"strategy": "entropy", "green_bonus": 2}, lambda word: bits(word) + 2 * greens(word)),
        ({"strategy": "minimax"}, lambda word: -max(sizes(word))),
        (
            {"strategy": "positional"},
            lambda word: math.prod(sum(w[n] == c for w in words) for n, c in enumerate(word)),
        ),
    ]
    for chosen, worth in worths:
        (best,) = suggest(load_game(words=words), top=1, **chosen).suggestions
        assert worth(best.word) == pytest.approx(max(map(worth, words)), abs=1e-7)
        assert (best.proven, best.estimated) == (False, True)


def test_positional_ties_go_to_the_likelier_word():
    assert words_of(suggest(plain.weighted_game({"ab": 1, "cd": 5}), strategy="positional")) == [
        "cd",
        "ab",
    ]


def test_dual_list_switches_lists():
    game = load_game("english")

    def all_common(**chosen):
        advice = suggest(game, "crane:-----", strategy="dual-list", top=60, **chosen)
        return game.common[[game.wordlist.find(word) for word in words_of(advice)]].all()

    assert all_common()
    assert not all_common(switch_turn=2)


def test_the_clustered_openers(original):
    openers = [original.wordlist.words[n] for n in finish(opener_list(original, 100))]
    assert len(set(openers)) == 100
    assert set(words_of(suggest(original, strategy="clustered"))) <= set(openers)
    assert words_of(suggest(original, strategy="dual-list")) == words_of(
        suggest(original, strategy="clustered")
    )
    assert len(finish(opener_list(load_game(words=["ab", "cd"]), 100))) == 2


@pytest.mark.native
def test_k_means_matches_scikit_learn(original):
    from sklearn.cluster import KMeans

    # A little noise, since the two may break an exact tie differently.
    points = original.wordlist.codes[original.answers] + np.random.default_rng(0).normal(
        0, 0.01, (2315, 5)
    )
    centres = finish(first_centres(points, 100, seed=0))
    theirs = KMeans(100, init=centres, n_init=1, tol=0).fit(points).labels_
    assert finish(k_means(points, centres)).tolist() == theirs.tolist()


def test_absurdle():
    game = load_game("absurdle")
    position, left = Position.start(game), []
    for word in ("abler", "piony", "stich"):
        position = position.after(position.game.variant.reply(position, word, ()))
        left.append(len(position.board.candidates))
    assert (left, game.words()[position.board.candidates[0]]) == ([291, 19, 1], "humid")
    assert benchmark(game).total == 4


def test_several_boards():
    game = load_game("quordle")
    played = play(game, "cigar", "rebut", "sissy", "humph")
    assert (played.won, game.max_guesses) == (True, 9)
    assert {"cigar", "rebut", "sissy", "humph"} <= {row.guess for row in played.rows}
    advice = suggest(load_game("dordle"), "cigar:GG---,-----")
    assert advice.remaining == sum(board.remaining for board in advice.boards)


def test_a_given_first_letter():
    assert all(row.guess[0] == "m" for row in play(load_game("sutom", length=6), "maison").rows)
    assert all(word[0] == "q" for word in words_of(suggest(load_game("original", first="Q"))))


def test_play_goes_on_past_the_limit_and_off_the_list():
    game = load_game(words=["bill", "fill", "hill", "mill"], max_guesses=2)
    tally = benchmark(game)
    assert (tally.total, tally.failed, tally.histogram) == (10, 2, {"1": 1, "2": 1, "3": 1, "4": 1})
    assert not play(game, "zill").found


@pytest.mark.parametrize(
    "chosen", [{"strategy": "best"}, {"effort": 0}, {"top": 0}, {"clusters": 0}]
)
def test_bad_settings(original, chosen):
    with pytest.raises(InputError, match=r"“strategy” cannot be|must be from"):
        suggest(original, **chosen)


def test_the_first_letter_binds_openers_samples_and_rows():
    game = load_game("original", first="m")
    assert play(game, "moist", openers=["crane"]).rows[0].guess[0] == "m"
    assert benchmark(game, sample=5).failed == 0
    assert "It must start with M" in suggest(game, "crane:-----").notes[0]


@pytest.mark.parametrize(("length", "rows"), [(9, []), (5, ["crane:--Y-Y"])])
def test_english_suggests_words_that_games_accept(length, rows):
    game = load_game("english", length=length)
    advice = suggest(game, rows, effort=0.2)
    assert not game.doubtful[[game.wordlist.find(word) for word in words_of(advice)]].any()
