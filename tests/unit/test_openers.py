"""Ranking openers, their cheat sheets, and their proofs."""

import csv
import io
import json
import random
from dataclasses import replace

import pytest

from pysolver import InputError, benchmark, load_game, rank, review, sheet, suggest
from pysolver.cli import main
from pysolver.jobs.openers import RankRequest, SheetRequest
from pysolver.jobs.request import Context
from pysolver.jobs.solve import Appraisal, AppraiseRequest
from pysolver.openers import estimates, leaders
from pysolver.openers.sheet import Sheet
from pysolver.rules.position import Position
from pysolver.search import rare_words
from pysolver.search.costs import loss_penalty
from pysolver.search.plain import PlainSolver, groups_of
from pysolver.streams import events, finish
from tests.unit import plain

PUBLISHED = {
    "salet": 7920,
    "reast": 7923,
    "crate": 7926,
    "trace": 7926,
    "slate": 7928,
    "crane": 7930,
    "carle": 7937,
    "slane": 7943,
    "carte": 7949,
    "torse": 7950,
}


def small_game(seed):
    """A game, and each opener's (cost, expected guesses) by brute force."""
    weights, mode, limit = plain.random_game(seed)
    game = plain.weighted_game(weights, mode=mode, max_guesses=limit)
    weights = dict(zip(game.words(), game.weights.tolist(), strict=True))
    play = PlainSolver(weights, mode, loss_penalty(Position.start(game)))
    answers, total = tuple(game.words("answers")), sum(weights.values())
    figures = {word: play.plan_after(word, answers, tuple(weights), limit) for word in weights}
    return game, {word: (cost, guesses / total) for word, (cost, _, guesses) in figures.items()}


def some_words(count):
    return load_game(words=random.Random(0).sample(load_game("original").words("answers"), count))


@pytest.mark.parametrize("seed", range(12))
def test_the_best_of_all_matches_brute_force(monkeypatch, seed):
    if seed % 2:  # with the worst for leaders, only the proof can find the best
        usual = leaders.Leaders._contenders
        monkeypatch.setattr(leaders, "_MOST_ROUNDS", 0)
        monkeypatch.setattr(leaders.Leaders, "_contenders", lambda *args: usual(*args)[-3:])
    game, truth = small_game(seed)
    ranking = rank(game, top=0, prove=True)
    best = ranking.openers[0]
    assert (ranking.best_of_all, best.proven, best.rank) == (True, True, 1)
    assert truth[best.word][0] == min(cost for cost, _ in truth.values())
    assert [opener.rank for opener in ranking.openers] == list(range(1, len(truth) + 1))
    proven = [opener for opener in ranking.openers if opener.proven]
    assert [o.expected_guesses for o in proven] == pytest.approx([truth[o.word][1] for o in proven])
    assert [truth[o.word][0] for o in proven] == sorted(truth[o.word][0] for o in proven)


@pytest.mark.parametrize("seed", [5, 7])
def test_the_best_of_all_never_rests_on_an_estimate(monkeypatch, seed):
    monkeypatch.setattr(rare_words, "_MOST_CANDIDATES", 3)
    game, truth = small_game(seed)
    best = rank(game, prove=True).openers[0]
    assert (best.proven, best.estimated) == (True, False)
    assert truth[best.word][0] == min(cost for cost, _ in truth.values())


def test_only_the_end_of_a_proof_says_best_of_all():
    game = some_words(120)
    rankings = list(events(RankRequest(game.choice, prove=True).events(Context(game))))
    assert [ranking.best_of_all for ranking in rankings] == [False] * (len(rankings) - 1) + [True]
    assert {ranking.stage for ranking in rankings} >= {"searching", "ruling out", "done"}
    assert all(opener.estimated for opener in rankings[0].openers)
    assert not rank(game).best_of_all


@pytest.mark.parametrize("seed", range(6))
def test_a_proven_sheet_matches_brute_force(seed):
    game, truth = small_game(seed)
    for word in game.words()[::9]:
        made = sheet(game, word, prove=True)
        assert (made.expected_guesses, made.proven) == (pytest.approx(truth[word][1]), True)


def test_a_sheet_has_every_reply_and_the_moves_that_solve_gives():
    game = some_words(400)
    made, groups = sheet(game, "adieu"), groups_of("adieu", game.words())
    assert {reply.marks: reply.remaining for reply in made.replies} == {
        marks: len(group) for marks, group in groups.items()
    }
    assert [r.remaining for r in made.replies] == sorted(map(len, groups.values()), reverse=True)
    assert made.notes == ["ADIEU is not in this game's list. It is used all the same."]
    for reply in made.replies:
        best = suggest(game, f"adieu:{reply.marks}").suggestions[0]
        assert (reply.guess, reply.expected_guesses) == (best.word, best.expected_guesses)
    assert made.expected_guesses == pytest.approx(benchmark(game, openers=["adieu"]).mean)


def test_a_sheet_opens_further_until_the_game_is_won(original):
    rows, word = [], "salet"
    while word:
        request = SheetRequest(original.choice, word, tuple(rows))
        marks = plain.score(word, "cigar")
        (reply,) = (r for r in request.result(Sheet).replies if r.marks == marks)
        rows, word = [*rows, f"{word}:{marks}"], reply.guess
    assert rows == ["salet:-Y---", "brond:-Y---", "chair:G-YYG", "cigar:GGGGG"]
    assert (word, reply.expected_guesses) == (None, 0)


@pytest.mark.native
@pytest.mark.slow
def test_the_published_leaders_are_found_live(original, monkeypatch):
    stored = rank(original)
    # The best three, through narrower stages. The benchmark `openers` finds all ten.
    stages = {"_GLANCED": 16, "_LIGHTLY_SEARCHED": 7, "_SEARCHED": 4, "LEADERS": 3}
    for name, count in stages.items():
        monkeypatch.setattr(leaders, name, count)
    live = rank(original, live=True, top=3)
    totals = {o.word: round(o.expected_guesses * 2315, 6) for o in live.openers}
    assert list(totals.items()) == list(PUBLISHED.items())[:3]
    assert not any(opener.estimated for opener in live.openers)
    assert [o.word for o in stored.openers] == list(PUBLISHED)
    assert all(opener.proven for opener in stored.openers)


@pytest.mark.native
@pytest.mark.parametrize("word", ["salet", "crane"])
def test_the_published_totals_are_proven(original, word):
    made = sheet(replace(original, book=None), word, prove=True)
    assert (round(made.expected_guesses * 2315, 6), made.proven) == (PUBLISHED[word], True)


@pytest.mark.native
def test_estimates_are_near_the_searched_figures(original):
    standings = finish(leaders.first_standings(Position.start(original)))
    figures = standings.searched | standings.rough
    errors = [f.expected - standings.estimates[standings.place_of(w)] for w, f in figures.items()]
    assert len(errors) > 50
    assert sum(map(abs, errors)) / len(errors) < 0.025


def test_a_list_too_large_to_measure_is_sampled(monkeypatch):
    start = Position.start(some_words(900))
    whole, _ = finish(estimates.estimate_openers(start, start.guesses))
    monkeypatch.setattr(estimates, "_CELLS", 900 * 300)
    sampled, _ = finish(estimates.estimate_openers(start, start.guesses))
    assert 0 < abs(sampled - whole).mean() < 0.04
    assert sampled.argmin() == whole.argmin()


@pytest.mark.native
@pytest.mark.parametrize(("limit", "word"), [(None, "crane"), (None, "moist"), (7, None)])
def test_an_opener_has_one_figure_everywhere(limit, word):
    words = [*some_words(300).words(), "cigar"]
    game = load_game(words=words, max_guesses=limit) if limit else load_game("original")
    best = suggest(game).suggestions[0]
    word = word or best.word
    figures = [
        AppraiseRequest(game.choice, word=word).result(Appraisal).suggestion.expected_guesses,
        review(game, [word, "cigar"]).turns[0].expected,
        rank(game, openers=word).openers[-1].expected_guesses
        if not limit
        else best.expected_guesses,
        sheet(game, word).expected_guesses,
    ]
    assert figures == pytest.approx([benchmark(game, openers=[word]).mean] * 4, abs=1e-9)


@pytest.mark.native
def test_filters_keep_the_ranks_among_all(original):
    everything = {opener.word: opener for opener in rank(original, top=0).openers}
    answers = rank(original, among="answers", openers=["CRANE"])
    assert (len(everything), answers.count, answers.matching) == (12_972, 12_972, 2315)
    assert answers.openers[:-1] == [o for o in everything.values() if o.answer][:10]
    assert not any(opener.estimated for opener in answers.openers)
    crane = answers.openers[-1]
    assert (crane.word, crane.rank, round(crane.behind, 3)) == ("crane", 6, 0.004)
    figures = [opener.expected_guesses for opener in everything.values()]
    assert figures == sorted(figures)


@pytest.mark.native
def test_a_sheet_and_the_ranking_agree_on_the_proof_and_the_total(original):
    ranked, made = rank(original, top=1).openers[0], sheet(original, "salet")
    assert (ranked.proven, ranked.total) == (made.proven, made.total) == (True, 7920)
    assert all(reply.proven for reply in made.replies)
    assert all("7,920 in all" in str(result) for result in (made, rank(original, top=1)))


def test_a_given_letter_and_absurdle():
    words = some_words(150).words()
    given = rank(load_game(words=words, first="s"), top=0)
    assert {opener.word for opener in given.openers} == {w for w in words if w[0] == "s"}
    game = load_game(words=words[:40], absurd=True)
    best = rank(game).openers[0]
    assert best.expected_guesses == benchmark(game, openers=[best.word]).total
    assert len(sheet(game, best.word).replies) == 1


@pytest.mark.parametrize(
    ("game", "asked", "field", "message"),
    [
        ({"game": "quordle"}, {}, "boards", "one board"),
        ({"game": "sutom"}, {}, "first", "first letter"),
        ({"game": "absurdle"}, {"prove": True}, "prove", "cannot be proven"),
        ({}, {"openers": ["crzne"]}, "openers", "CRZNE is not in"),
        ({}, {"openers": ["cran"]}, "openers", "has 4 letters"),
        ({"first": "m"}, {"openers": ["crane"]}, "openers", "must start with M"),
        ({}, {"top": -1}, "top", "must be from 0"),
        ({}, {"among": "nice"}, "among", "Choose from"),
    ],
)
def test_refusals(game, asked, field, message):
    with pytest.raises(InputError, match=message) as refusal:
        rank(load_game(**{"game": "original"} | game), **asked)
    assert refusal.value.field == field


@pytest.mark.native
def test_the_commands(capsys, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\n".join(some_words(70).words()))
    word = some_words(70).words()[0]

    def printed(*arguments):
        assert main([*arguments, "--words", str(path)]) == 0
        return capsys.readouterr().out

    ranking = json.loads(printed("rank", "--top", "3", "--opener", word, "--json"))
    assert (ranking["count"], "best_of_all" in ranking) == (70, False)
    assert [opener["rank"] for opener in ranking["openers"][:3]] == [1, 2, 3]
    assert [ranking["openers"][3][name] for name in ("word", "estimated")] == [word, False]
    proofs = [printed("rank", "--prove", "--json", "--jobs", jobs) for jobs in "12"]
    assert proofs[0] == proofs[1]
    assert json.loads(proofs[0])["best_of_all"] is True
    assert "is the best of all" in printed("rank", "--prove")
    assert len(printed("rank", "--top", "0", "--csv").splitlines()) == 71

    made = json.loads(printed("sheet", word, "--prove", "--json"))
    rows = list(csv.DictReader(io.StringIO(printed("sheet", word, "--csv"))))
    assert made["expected_guesses"] == ranking["openers"][3]["expected_guesses"]
    assert [row["marks"].lstrip("'") for row in rows] == [r["marks"] for r in made["replies"]]
    assert not any(row["marks"].startswith("-") for row in rows)
    assert "won" in printed("sheet", word)
    assert main(["sheet", word, "--csv", "--json"]) == 2
