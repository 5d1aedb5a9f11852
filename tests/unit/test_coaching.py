"""Every word, letter and count that a reason, a comment or a hint states, against plain code."""

import random
import re
from math import prod
from typing import get_args

import pytest

from pysolver import load_game, rank, review, suggest
from pysolver.advice.hints import Fit, Hint, Nudge
from pysolver.jobs.request import Context
from pysolver.jobs.reviews import ReviewRequest
from pysolver.jobs.solve import FitRequest, HintRequest, Split, SplitRequest
from pysolver.rules.feedback import marks_for
from pysolver.wording import percent
from tests.unit.plain_position import NTH, Plain, items, listed, number

LIST = r"((?:[A-Z]+, )*(?:[A-Z]+ and )?[A-Z]+)"
W, COUNT, CHANCE = (
    r"([A-Z]{5})",
    r"([\d,]+) (?:likely )?words?",
    r"((?:under |over )?[\d.]+%)",
)


def claims(at, own):
    """Each kind of sentence, and whether it is true. `own` is the word that it calls "it"."""
    return {
        rf"{W} (?:is|was) the only (?:likely )?word (?:that fits|left)": lambda w: at.words == [w],
        r"You found the only (?:likely )?word left": lambda: at.words == [own],
        r"You found it, and it is a rare word": lambda: own not in at.likely,
        rf"(?:What a hit: it was one of|You went for the win among) {COUNT}(?:, and got it)?": (
            lambda n: number(n) == len(at.words) and own in at.words
        ),
        rf"It goes for the win: {W} has a chance of {CHANCE}": at.has_chance,
        rf"{W} (?:had|was likelier to win, with) a chance of {CHANCE}(?: to win)?": at.has_chance,
        rf"It was worth going for the win, with a chance of {CHANCE}": lambda c: at.has_chance(
            own, c
        ),
        rf"{LIST} all fit ([A-Z_]+)": lambda ws, p: items(ws) == at.matching(p),
        rf"(\d+) (?:likely )?words fit ([A-Z_]+), such as {LIST}": (
            lambda n, p, ws: int(n) == len(at.matching(p)) and items(ws) == at.matching(p)[:3]
        ),
        rf"(?:Of the letters that differ, )?{W} tests (?:only )?{LIST}(?: at once)?": at.tests,
        rf"It tests {LIST} at once, in the ([A-Z_]+) trap": (
            lambda letters, p: at.tests(own, letters) and len(at.matching(p)) >= len(at.words) / 2
        ),
        rf"It tests (?:useful letters: )?{LIST}": lambda letters: at.tests(own, letters),
        rf"It tests {LIST}, and tries {LIST} somewhere new": (
            lambda tested, moved: at.tests(own, tested) and at.moves(own, moved)
        ),
        rf"{W} cannot tell {LIST} apart, and {W} can": lambda a, words, b: (
            at.are_alike(a, items(words))
            and len({marks_for(b, word) for word in items(words)}) == len(items(words))
        ),
        rf"The letters to test are {LIST}": at.are_worth_testing,
        rf"The letters? to test (?:was|were) {LIST}; {W} (?:tests only {LIST}|has none of them"
        r"|does not have it)": (
            lambda letters, w, own: (
                at.are_worth_testing(letters)
                and set(w) & set(items(letters)) == set(items(own) if own else ())
            )
        ),
        rf"{W} tries (?:only )?{LIST}(?: for the first time)?": (
            lambda w, letters: set(items(letters)) == set(w) - at.tried
        ),
        rf"{W} cannot win, but it tests {LIST}": lambda w, c: w not in at.fit and at.tests(w, c),
        rf"You had played {W} already": lambda w: w in dict(at.rows),
        rf"{W} has no new letter": lambda w: set(w) <= at.tried,
        rf"{W} might have won at once, and {W} could not": lambda a, b: (
            a in at.fit and b not in at.fit
        ),
        rf"{W} tells all {COUNT} apart": lambda w, n: (
            (number(n), at.most_left(w)) == (len(at.words), 1)
        ),
        rf"It cut {COUNT} to ([\d,]+)": (
            lambda n, m: (number(n), number(m)) == (len(at.likely), len(at.after(own).likely))
        ),
        rf"{W} finds out more about where to put {LIST}": at.moves,
        rf"It tries {LIST} somewhere new": lambda letters: at.moves(own, letters),
        rf"{W} tries {LIST} somewhere new, which {W} does not": (
            lambda a, x, b: at.moves(a, x) and not any(at.moves(b, c) for c in items(x))
        ),
        rf"(?:At worst|Whatever the colours), {W} leaves (?:at most )?{COUNT}": (
            lambda w, n: number(n) == at.most_left(w)
        ),
        rf"{W} cannot tell {LIST} apart": lambda w, words: at.are_alike(w, items(words)),
        rf"{W} overlooks a clue; (.*)": at.breaks,
        rf"It was time to go for the win, and {W} could not be it": lambda w: w not in at.fit,
        rf"{W} fits, but it is a rare word": lambda w: w in at.fit and w not in at.likely,
        rf"{W} fits(?:, but plurals are seldom the answer| too, but our word list favours .*)": (
            lambda w: 0 < at.fit[w] < max(at.fit.values()) / 4
        ),
    }


# These state no fact of the position but the search's own verdict.
VERDICTS = (
    rf"(Excellent|A \w+ (guess|opener)|By bad luck, .*|You got it, but it was a gamble"
    rf"|Too many words fitted to go for the win|{W} beats our own best word"
    rf"|A quick way, but a risky one|It was risky|It is a trap"
    rf"|{W} was (better|safer)|{W} is no way out of that"
    rf"|On most days, .*|A last word can be hard to see"
    rf"|It was the right word to try.*"
    rf"|The risk of losing was {CHANCE} with {W}, and {CHANCE} with {W})"
)


def check(text, at, own, seen, more=None):
    # Each of these makes one claim with the sentence after it.
    text = re.sub(r"(overlooks a clue|to test w(?:as|ere) [^.]+)\.", r"\1;", text)
    for sentence in re.split(r"[.!](?: |$)", text)[:-1]:
        if not re.fullmatch(VERDICTS, sentence):
            tests = (claims(at, own.upper()) | (more or {})).items()
            ((found, test),) = [(m, t) for p, t in tests if (m := re.fullmatch(p, sentence))]
            assert test(*found.groups()), (sentence, at.rows)
            seen.add(found.re.pattern)


def careless_game(game, seed):
    """A player who mostly plays words that fit, and sometimes one that nearly does."""
    rng, words = random.Random(seed), sorted(listed(game)[1] & listed(game)[0].keys())
    answer = rng.choice(
        [word for word in words if seed % 2 or word[1:] in ("IGHT", "ATCH", "OUND")]
    )
    answer, guesses = answer.lower(), [rng.choice(words).lower()]
    while len(guesses) < 6 and guesses[-1] != answer:
        at = Plain(game, guesses[: len(guesses) - (rng.random() < 0.25)], answer)
        guesses.append(rng.choice(at.words if rng.random() < 0.8 else list(at.fit)).lower())
    return guesses, answer


@pytest.mark.native
def test_every_comment_and_reason_is_true(quick_search):
    game, seen, habits = load_game(history=False), set(), set()
    for seed in range(24):
        guesses, answer = careless_game(game, seed)
        turns = review(game, guesses, answer).turns
        for n, turn in enumerate(turns):
            at, after = (Plain(game, guesses[:rows], answer) for rows in (n, n + 1))
            check(turn.comment, at, turn.guess, seen)
            assert (turn.likely_before, turn.likely) == (len(at.likely), len(after.likely))
            assert turn.likely_words in ([], [word.lower() for word in after.likely])
            habits.add(turn.habit)
            rows = tuple(f"{guess}:{marks}" for guess, marks in at.rows)
            for word in {turn.guess, turn.best}:
                reasons = SplitRequest(game.choice, rows, word=word).result(Split).reasons
                check(" ".join(reasons), at, word, seen)
    assert len(seen) >= 20
    assert habits >= {"opener", "long_shot", "trap", "clue", "letters", "blunt"}


def claims_on_boards(boards, own):
    """The sentences that are about all the open boards. The others are about the nearest."""

    def chance(word):
        return 1 - prod(1 - at.chance(word.__eq__) for at in boards)

    left = [at.after(own) for at in boards if own != at.answer]
    return {
        rf"{W} was sure to solve a board": lambda w: chance(w) == 1,
        rf"{W} had a chance of {CHANCE} to solve a board": lambda w, c: percent(chance(w)) == c,
        rf"Its chance of solving a board was {CHANCE}": lambda c: percent(chance(own)) == c,
        rf"It cut {COUNT} to ([\d,]+)": lambda *counts: (
            [*map(number, counts)]
            == [sum(len(at.likely) for at in each) for each in (boards, left)]
        ),
    }


@pytest.mark.native
def test_on_several_boards_too(quick_search):
    game, seen = load_game("dordle"), set()
    for seed in range(6):
        first, answer = careless_game(game, seed)
        answers = [answer, careless_game(game, 2 * seed + 101)[1]]
        guesses = list(dict.fromkeys([*first[:4], *answers]))
        turns = review(game, guesses, ",".join(answers)).turns
        for n, turn in enumerate(turns):
            rows = tuple(f"{earlier.guess}:{earlier.marks}" for earlier in turns[:n])
            boards = {
                board: Plain(game, guesses[:n], answer)
                for board, answer in enumerate(answers)
                if answer not in guesses[:n]
            }
            nearest = min(boards, key=lambda board: len(boards[board].fit))
            shared = claims_on_boards([*boards.values()], turn.guess.upper())
            check(turn.comment, boards[nearest], turn.guess, seen, shared)
            for board, at in boards.items():
                split = SplitRequest(game.choice, rows, word=turn.guess, board=board).result(Split)
                check(" ".join(split.reasons), at, turn.guess, seen)
            for kind in ("shape", "letter", "place"):
                hint = HintRequest(game.choice, rows, asked=kind).result(Hint)
                where, *said, _ = re.split(r"\.(?: |$)", hint.sentence)
                assert where == f"Board {nearest + 1}"
                for sentence in said:
                    check_hint(sentence, boards[nearest])
    assert len(seen & shared.keys()) >= 3


def hint_claims(at):
    """Each claim of a hint, and the words that it holds for."""
    return {
        r"It (?:probably )?has no letter twice": lambda w: len(set(w)) == 5,
        r"It (?:probably )?has a letter twice": lambda w: len(set(w)) < 5,
        r"It (?:has|probably has|may have) (no|\d) vowels?": (
            lambda w, n: sum(c in "AEIOU" for c in w) == int(n.replace("no", "0"))
        ),
        r"You (?:probably )?need no new letter": lambda w: set(w) <= at.tried,
        r"([A-Z]) is (?:probably )?in the answer": lambda w, c: c in w and c not in at.tried,
        r"The best bet for a new letter is ([A-Z])": lambda w, c: c in w and c not in at.tried,
        rf"The (?:best bet for the )?{NTH} letter is (?:probably )?([A-Z])": (
            lambda w, n, c: w[int(n) - 1] == c and all(m[int(n) - 1] != "G" for _, m in at.rows)
        ),
    }


def check_hint(sentence, at):
    """A claim with no chance beside it is certain, and "probably" means half or more."""
    claim, said = re.fullmatch(rf"(.*?)(?: \({CHANCE}\))?", sentence).groups()
    tests = hint_claims(at).items()
    ((found, test),) = [(m, t) for p, t in tests if (m := re.fullmatch(p, claim))]
    chance = at.chance(lambda word: test(word, *found.groups()))
    assert said == (None if chance == 1 else percent(chance)), sentence
    assert ("robably" in claim) == (0.5 <= chance < 1), sentence
    assert bool(re.search("best bet|may", claim)) == (chance < 0.5), sentence


@pytest.mark.parametrize("name", ["nyt", "original"])
def test_every_hint_is_true_and_as_sure_as_it_says(name):
    game = load_game(name)
    for seed in range(8):
        guesses, answer = careless_game(game, seed)
        for n in range(1, len(guesses)):
            at = Plain(game, guesses[:n], answer)
            rows = tuple(f"{guess}:{marks}" for guess, marks in at.rows)
            hints = [HintRequest(game.choice, rows, asked=k).result(Hint) for k in get_args(Nudge)]
            assert not any(hint.word or answer in str(hint).lower() for hint in hints)
            count, trap, *others = (hint.sentence for hint in hints)
            counts = [len(at.likely), len(at.fit) - len(at.likely)]
            assert [*map(number, re.findall(r"\d[\d,]*", count))] == [*filter(None, counts)]
            assert trap.startswith("Careful") == at.has_trap()
            for size in map(int, re.findall(r"\d+", trap)):
                assert at.has_trap(size)
                assert not at.has_trap(size + 1)
            for sentence in re.split(r"\.(?: |$)", " ".join(others))[:-1]:
                check_hint(sentence, at)
            for word in (answer, guesses[n]):
                fit = FitRequest(game.choice, rows, word=word).result(Fit)
                assert fit.fits == fit.sentence.startswith("Yes") == (word.upper() in at.fit)


def test_where_only_rare_words_fit_it_asks_about_a_tile(nyt):
    rows = {"crane": "-Y---", "south": "GY--Y"}
    advice = suggest(nyt, map(":".join, rows.items()))
    assert (advice.likely, advice.notes[0][:20]) == (0, "Only rare words fit.")
    assert advice.doubts[0].text == "make the T in SOUTH yellow"
    for fix in advice.doubts:
        marks = [list(marks) for marks in rows.values()]
        marks[fix.row][fix.place] = fix.mark
        mended = suggest(
            nyt, [f"{w}:{''.join(m)}" for w, m in zip(rows, marks, strict=True)], top=1
        )
        assert (mended.likely, mended.doubts) == (fix.remaining, [])


def test_a_trap_with_two_gaps_is_one_too_and_a_lucky_hit_in_one_is_no_praise(nyt):
    rows = ("crane:-YY-Y", "later:-G-GG", "baker:-G-GG")
    assert "two places" in HintRequest(nyt.choice, rows, asked="trap").result(Hint).sentence
    turn = review(nyt, ["slate", "round", "mound"]).turns[-1]
    assert (turn.won, turn.habit) == (True, "trap")


def test_an_opener_of_few_letters_is_not_praised_and_the_obvious_word_is_no_gamble(quick_search):
    opening = review(load_game("palabra"), ["mamar", "jarro"]).turns[0]
    assert (opening.grade, opening.habit) == ("weak", "opener")
    words = ["maison", "manger", "marier", "marner", "marrer", "marler"]
    obvious = review(load_game("sutom", length=6), words).turns[4]
    assert obvious.likely_before == 1
    assert obvious.comment == "It was the right word to try, and you were unlucky."
    words = ["secos", "patán", "aspar", "atora", "guara", "izara"]
    assert review(load_game("es"), words).turns[4].grade == "weak"  # here it risks the game


def test_the_rows_that_a_drill_dealt_earn_nothing(quick_search):
    choice, text = load_game("original").choice, "mamma\nfuzzy\nsalet\nmoist"
    whole, drill = (ReviewRequest(choice, text, given=n).review(Context()) for n in (0, 2))
    assert "FUZZY" in whole.lesson or "MAMMA" in whole.lesson
    assert not re.search("FUZZY|MAMMA", f"{drill.praise} {drill.lesson}")
    assert [turn.habit for turn in drill.turns[:2]] == ["none", "none"]
    assert drill.turns[2:] == whole.turns[2:]
    assert drill.skill == round(sum(turn.skill for turn in whole.turns[2:]) / 2) > whole.skill


def test_odd_games_get_nothing_untrue(nyt):
    assert rank(load_game(first="x")).openers
    place = HintRequest(nyt.choice, has="jumbo", asked="place").result(Hint)
    assert place.sentence == "The 1st letter is J."
    rows = ["bevel:-----", "bhaji:-----", "crony:----G", "pudgy:GG--G", "puppy:GG--G"]
    assert "chance" not in str(suggest(load_game("absurdle"), rows).reasons)
    late = review(load_game(max_guesses=2), ["slate", "corny", "puppy", "fuzzy", "humid"])
    assert not re.search("turn [345]", late.lesson or "")
