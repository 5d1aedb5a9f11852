import pytest

from pysolver import InputError, load_game, play, review, suggest
from pysolver.search.plain import groups_of


def test_the_solvers_own_game_scores_100(original):
    rows = play(original, "humid").rows
    result = review(original, map(str, rows))
    assert [(turn.skill, turn.cost, turn.best) for turn in result.turns] == [
        (100, 0, row.guess) for row in rows
    ]
    assert (result.solver, result.answer, result.turns[-1].remaining) == (rows, "humid", 1)
    assert not any(row.guess in result.share_text for row in rows)


def test_skill_and_luck_follow_their_formulas(original):
    first, again, third, _ = review(original, ["salet", "salet", "petal", "abled"], "abled").turns
    assert (again.skill, again.luck, again.cost) == (0, 50, 1)
    assert "SALET ignores a clue" in again.note
    assert third.skill == round(100 * (1 - (third.expected - third.best_expected)))
    assert (
        third.best_expected
        == suggest(original, [f"salet:{first.marks}"] * 2).suggestions[0].expected_guesses
    )
    sizes = [
        len(g) for m, g in groups_of("salet", original.words("answers")).items() if m != "GGGGG"
    ]
    worse = sum(size * ((size > first.remaining) + (size == first.remaining) / 2) for size in sizes)
    assert first.luck == round(100 * worse / 2315)
    assert (
        next(g.size for g in first.groups if g.marks == first.marks)
        == first.remaining
        == again.before
    )


def test_unfinished_lost_and_unlisted_games(original, quick_search):
    unfinished = review(original, ["salet:-Y-Y-"])
    assert (unfinished.solver, unfinished.notes) == (
        [],
        ["This game is not finished. Give the answer to see the solver's game."],
    )
    assert "?/6" in unfinished.share_text
    lost = review(original, ["salet", "fight", "might", "night", "right", "wight"], "tight")
    assert (lost.notes, lost.solver[-1].guess) == (["The guesses ran out."], "tight")
    for answer in ("guano", "zorbl"):
        unlisted = review(original, ["salet", answer])
        assert "is not among this game's answers" in unlisted.notes[0]
        assert unlisted.solver[-1].guess == answer


@pytest.mark.parametrize(
    ("rows", "answer", "message"),
    [
        (
            ["Wordle 1 2/6", "⬛🟨⬛⬛⬛", "🟩🟩🟩🟩🟩"],
            None,
            "Give the answer, or add each row's word",
        ),
        (["salet:-----"], "cigar", "SALET gets ⬛🟨⬛⬛⬛, not ⬛⬛⬛⬛⬛"),
        (["salet:-----", "crane"], None, "Give the answer"),
        ([], None, "no rows"),
    ],
)
def test_what_is_missing_is_named(original, rows, answer, message):
    with pytest.raises(InputError, match=message):
        review(original, rows, answer)


def test_variants():
    with pytest.raises(InputError, match=r"BATEAU cannot be the answer\. It must start with M"):
        review(load_game("sutom", length=6), ["maison", "bateau"])
    turns = review(load_game("absurdle"), ["abler", "piony", "stich", "humid"]).turns
    assert [(turn.remaining, turn.luck) for turn in turns] == [
        (291, 50),
        (19, 50),
        (1, 50),
        (1, 50),
    ]
    assert all(turn.cost in (0, 1) for turn in turns)


def test_the_verdict_leads_with_what_went_well(original):
    result = review(original, ["adieu", "story", "short"])
    assert (result.verdict, result.praise) == (
        "Solved in 3, and well played!",
        "Every guess was a good one. STORY did well to cut 162 likely words to 3.",
    )
    assert f"A keen player takes about {result.typical:.1f} on this word" in result.summary
    lost = review(original, ["salet", "fight", "might", "night", "right", "wight"], "tight")
    assert (lost.verdict, lost.praise) == (
        "This one got away",
        "SALET was a good start.",
    )


def test_non_words_and_illegal_guesses_are_named_and_never_score_100():
    hard = load_game(words=["crane", "batty", "catty", "fatty", "ratty", "crabs"], mode="hard")
    _, illegal, _ = review(hard, ["batty", "crane", "fatty"]).turns
    assert illegal.foul == "CRANE breaks the rules of this game. The 2nd letter must be A."
    assert (illegal.cost, illegal.skill) == (0, 50)  # it would have been as good as the best
    assert illegal.best != "crane"
    assert review(hard, ["batty", "crane", "fatty"]).verdict == "Solved in 3!"
    (unlisted,) = review(hard, ["zorbl"]).turns
    assert (unlisted.foul, unlisted.skill) == ("ZORBL is not in this game's list.", 50)


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("original", ["salet:", "xxxxx:", "cigar:GGGGG"]),
        ("original", ["salet:", "bybgg:", "cigar:"]),
        ("primel", ["29153:", "10211:"]),
        ("nerdle", ["54-36=18:", "10+20=30:GGGGGGGG"]),
    ],
)
def test_rows_as_the_pages_board_writes_them(game, rows):
    turns = review(load_game(game), rows).turns
    assert [turn.guess for turn in turns] == [row.partition(":")[0] for row in rows]
