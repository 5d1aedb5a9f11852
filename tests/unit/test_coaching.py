"""Every word, letter and count that a reason, a comment or a hint states, against plain code."""

import random
import re
from collections import Counter
from functools import cache
from typing import get_args

import pytest

from pysolver import InputError, difficulty, load_game, rank, read, review, score, suggest
from pysolver.advice.hints import Fit, Hint, Nudge
from pysolver.jobs.reviews import PractiseRequest
from pysolver.jobs.solve import FitRequest, HintRequest, Split, SplitRequest
from pysolver.reviews.practice import Practised, draw_hidden
from pysolver.reviews.verdict import LESSONS
from pysolver.rules.feedback import marks_for
from pysolver.wording import percent

LIST = r"((?:[A-Z]+, )*(?:[A-Z]+ and )?[A-Z]+)"
W, COUNT, CHANCE = (
    r"([A-Z]{5})",
    r"([\d,]+) (?:likely |rare )?words?",
    r"((?:under |over )?[\d.]+%)",
)
NTH = r"(\d)(?:st|nd|rd|th)"


def items(text):
    return re.split(", | and ", text)


def number(text):
    return int(text.replace(",", ""))


@cache
def listed(game):
    words = [word.upper() for word in game.words()]
    likely = {word for word, is_likely in zip(words, game.likely, strict=True) if is_likely}
    return {w: int(weight) for w, weight in zip(words, game.weights, strict=True) if weight}, likely


class Plain:
    """A position, worked out word by word."""

    def __init__(self, game, guesses, answer):
        weights, likely = listed(game)
        self.after = lambda guess: Plain(game, [*guesses, guess], answer)
        self.rows = [(guess.upper(), marks_for(guess.lower(), answer)) for guess in guesses]
        self.fit = {
            word: weight
            for word, weight in weights.items()
            if all(marks_for(guess, word) == marks for guess, marks in self.rows)
        }
        self.likely = [word for word in self.fit if word in likely]
        self.words = self.likely or list(self.fit)
        self.tried = {letter for guess, _ in self.rows for letter in guess}

    def chance(self, holds):
        return sum(n for word, n in self.fit.items() if holds(word)) / sum(self.fit.values())

    def has_chance(self, word, said):
        return percent(self.chance(word.__eq__)) == said

    def most_left(self, guess):
        return max(Counter(marks_for(guess, word) for word in self.words).values())

    def are_alike(self, guess, words):
        return set(words) <= set(self.words) and len({marks_for(guess, w) for w in words}) == 1

    def matching(self, pattern):
        return sorted(w for w in self.words if re.fullmatch(pattern.replace("_", "."), w))

    def tests(self, guess, letters):
        """Whether a guess holds some letters, and each is in doubt somewhere."""
        patterns = [
            {tuple(c == letter for c in w) for w in self.words} for letter in items(letters)
        ]
        return set(items(letters)) <= set(guess) and all(len(p) > 1 for p in patterns)

    def are_worth_testing(self, letters):
        """No other untried letter comes nearer to halving the words."""

        def evenness(letter):
            holding = sum(letter in word for word in self.words)
            return min(holding, len(self.words) - holding)

        others = set("".join(self.words)) - self.tried - set(items(letters))
        least = min(map(evenness, items(letters)))
        return self.tried.isdisjoint(items(letters)) and least >= max([1, *map(evenness, others)])

    def moves(self, guess, letters):
        """Whether a guess has each of some yellow letters in a place that is still open for it."""
        yellow = {
            c for word, marks in self.rows for c, m in zip(word, marks, strict=True) if m == "Y"
        }
        placed = {c for n, c in enumerate(guess) if len({w[n] == c for w in self.words}) == 2}
        return set(items(letters)) <= yellow & placed

    def breaks(self, guess, clue):
        if found := re.fullmatch(rf"the {NTH} letter cannot be ([A-Z])", clue):
            place, letter = int(found[1]) - 1, found[2]
            return guess[place] == letter and all(word[place] != letter for word in self.fit)
        found = re.fullmatch(r"the answer has (?:only )?(no|one|two) ([A-Z])s?", clue)
        copies = ("no", "one", "two").index(found[1])
        return guess.count(found[2]) > copies and {w.count(found[2]) for w in self.fit} == {copies}

    def has_trap(self, size=3):
        patterns = Counter(w[:n] + "_" + w[n + 1 :] for w in self.words for n in range(5))
        if max(patterns.values()) >= max(3, len(self.words) / 2):
            return max(patterns.values()) >= size
        open_places = sum(len({word[n] for word in self.words}) > 1 for n in range(5))
        return open_places == 2 and len(self.words) >= max(size, 8)


def claims(at, own):
    """Each kind of sentence, and whether it is true. `own` is the word that it calls "it"."""
    return {
        rf"{W} (?:is|was) the only (?:likely |rare )?word (?:that fits|left)": lambda w: (
            at.words == [w]
        ),
        r"You found the only (?:likely |rare )?word left": lambda: at.words == [own],
        r"You found it, and it is a rare word": lambda: own not in at.likely,
        rf"(?:What a hit: it was one of|You went for the win among) {COUNT}(?:, and got it)?": (
            lambda n: number(n) == len(at.words) and own in at.words
        ),
        rf"It goes for the win: {W} has a chance of {CHANCE}": at.has_chance,
        rf"{W} (?:had|was likelier to win, with) a chance of {CHANCE}(?: to win)?": at.has_chance,
        rf"It was worth going for the win, with a chance of {CHANCE}": lambda c: at.has_chance(
            own, c
        ),
        rf"(?:It is a trap: )?{LIST} all fit ([A-Z_]+)": lambda ws, p: items(ws) == at.matching(p),
        rf"(?:It is a trap: )?(\d+) (?:likely |rare )?words fit ([A-Z_]+), such as {LIST}": (
            lambda n, p, ws: int(n) == len(at.matching(p)) and items(ws) == at.matching(p)[:3]
        ),
        rf"{W} tests {LIST}(?: at once)?": at.tests,
        rf"It tests {LIST} at once, in the ([A-Z_]+) trap": (
            lambda letters, p: at.tests(own, letters) and len(at.matching(p)) >= len(at.words) / 2
        ),
        rf"It tests useful letters: {LIST}": lambda letters: at.tests(own, letters),
        rf"The letters to test are {LIST}": at.are_worth_testing,
        rf"{W} leaves out {LIST}, which {W} tests": (
            lambda a, letters, b: at.tests(b, letters) and set(a).isdisjoint(items(letters))
        ),
        rf"{W} tries (?:only )?{LIST}(?: for the first time)?": (
            lambda w, letters: set(items(letters)) == set(w) - at.tried
        ),
        rf"{W} has no new letter": lambda w: set(w) <= at.tried,
        rf"Words such as {LIST} still fitted": lambda words: set(items(words)) <= set(at.words),
        rf"It worked this time, and cut {COUNT} to ([\d,]+)": (
            lambda n, m: (number(n), number(m)) == (len(at.likely), len(at.after(own).likely))
        ),
        rf"{W} finds out more about where to put {LIST}": at.moves,
        rf"It tries {LIST} somewhere new": lambda letters: at.moves(own, letters),
        rf"{W} tries {LIST} somewhere new, which {W} does not": (
            lambda a, x, b: at.moves(a, x) and not any(at.moves(b, c) for c in items(x))
        ),
        rf"(?:It|Whatever the colours, it) tells all {COUNT} apart": (
            lambda n: (number(n), at.most_left(own)) == (len(at.words), 1)
        ),
        rf"Whatever the colours, it leaves at most {COUNT}": lambda n: (
            number(n) == at.most_left(own)
        ),
        rf"{W} (?:leaves at most|can leave as many as) {COUNT}": (
            lambda w, n: number(n) == at.most_left(w)
        ),
        rf"{W} cannot tell {LIST} apart": lambda w, words: at.are_alike(w, items(words)),
        rf"{W} overlooks a clue: (.*)": at.breaks,
        rf"It was time to go for the win, and {W} could not be it": lambda w: w not in at.fit,
        rf"{W} fits, but it is a rare word": lambda w: w in at.fit and w not in at.likely,
        rf"{W} fits, but (?:plurals are seldom the answer|it was unlikely to be the answer)": (
            lambda w: 0 < at.fit[w] < max(at.fit.values()) / 4
        ),
    }


# These state no fact of the position but the search's own verdict.
VERDICTS = (
    rf"(Excellent|A \w+ (guess|opener)|The colours were unkind|You got it, but it was a gamble"
    rf"|Too many words fitted to go for the win|{W} does better than any everyday word"
    rf"|A quick way, but a risky one"
    rf"|{W} was (better|safer)|On most days, another word gets there sooner"
    rf"|It was the right word to try.*"
    rf"|The risk of losing was {CHANCE} with {W}, and {CHANCE} with {W})"
)


def check(text, at, own, seen):
    for sentence in re.split(r"[.!](?: |$)", text)[:-1]:
        if not re.fullmatch(VERDICTS, sentence):
            tests = claims(at, own.upper()).items()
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
def test_every_comment_and_reason_is_true():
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
    assert len(seen) >= 22
    assert habits >= {"opener", "long_shot", "trap", "clue", "letters", "blunt"}


def hint_claims(at):
    """Each claim of a hint, and the words that it holds for."""
    return {
        r"(?:Probably no|No) letter is repeated": lambda w: len(set(w)) == 5,
        r"A letter is (?:probably )?repeated": lambda w: len(set(w)) < 5,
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
    claim, said = re.fullmatch(rf"(.*?)(?: \({CHANCE}\)|, almost certainly)?", sentence).groups()
    tests = hint_claims(at).items()
    ((found, test),) = [(m, t) for p, t in tests if (m := re.fullmatch(p, claim))]
    chance = at.chance(lambda word: test(word, *found.groups()))
    assert said == (None if chance >= 0.97 else percent(chance)), sentence
    assert ("almost" in sentence) == (0.97 <= chance < 1), sentence
    assert ("robably" in claim) == (0.5 <= chance < 0.97), sentence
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


def test_a_likely_word_is_familiar_or_not_too_light_whatever_was_played(nyt):
    weights = load_game(history=False).weights
    assert (nyt.likely == (nyt.familiar | (100 * weights >= weights.max()))).all()
    familiar = {
        w for w in ("clipt", "yapon", "stool", "bitch") if nyt.familiar[nyt.wordlist.find(w)]
    }
    assert familiar == {"stool"}


def test_where_only_rare_words_fit_it_asks_about_a_tile(nyt):
    rows = {"crane": "-Y---", "south": "GY--Y"}
    advice = suggest(nyt, map(":".join, rows.items()))
    assert (advice.likely, advice.notes[0][:20]) == (0, "Only rare words fit.")
    assert advice.doubts
    for fix in advice.doubts:
        marks = [list(marks) for marks in rows.values()]
        marks[fix.row][fix.place] = fix.mark
        mended = suggest(
            nyt, [f"{w}:{''.join(m)}" for w, m in zip(rows, marks, strict=True)], top=1
        )
        assert (mended.likely, mended.doubts) == (fix.remaining, [])


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "minimax"])
def test_an_offensive_word_is_no_probe_and_is_never_hidden(strategy):
    answers = ["batch", "catch", "hatch", "match", "patch", "watch", "bitch"]
    game = load_game(words=answers[:-1], guesses=["chimp", "bimbo", "whore"], max_guesses=4)
    assert game.offensive.sum() == 2
    words = {s.word for s in suggest(game, strategy=strategy, top=20).suggestions}
    assert words.isdisjoint({"bimbo", "whore"})
    assert ("bitch",) not in draw_hidden(load_game(words=answers), 7, seed=0)


def test_an_offensive_probe_that_is_best_gives_way_and_takes_the_proof_with_it():
    game = load_game(words=["bates", "gates", "mates", "oates", "iates"], guesses=["bimbo"])
    (best,) = suggest(game, top=1).suggestions
    assert (best.word[1:], best.proven) == ("ates", False)


@pytest.mark.parametrize("name", ["nyt", "english", "de", "dordle"])
def test_the_games_that_people_play_keep_to_familiar_words_unless_told_not_to(name):
    game = load_game(name)
    usual, all_words = (
        [game.wordlist.find(s.word) for s in suggest(game, familiar=familiar).suggestions]
        for familiar in (None, False)
    )
    assert game.familiar[usual].all()
    assert not game.familiar[all_words].all()


def test_a_rare_word_that_beats_every_everyday_one_is_brilliant():
    game = load_game(words=["batch", "hatch", "match", "patch", "watch"], guesses=["whomp"])
    turn = review(game, ["whomp", "match"], familiar=True).turns[0]
    assert (turn.grade, turn.skill, turn.habit) == ("brilliant", 100, "none")


@pytest.mark.native
def test_each_turn_is_scored_the_kinder_way_and_luck_forgets_the_past():
    words = ["slate", "story", "stomp", "stool", "stoic"]
    day = {"date": "2026-03-01"}
    knowing = review(load_game(**day), words).turns
    forgetful = review(load_game(history=False, **day), words).turns
    assert [turn.luck for turn in knowing] == [turn.luck for turn in forgetful]
    assert all(a.skill >= b.skill for a, b in zip(knowing, forgetful, strict=True))
    assert any(a.skill > b.skill for a, b in zip(knowing, forgetful, strict=True))


def test_a_decent_opener_is_never_the_lesson_and_a_risk_is_never_praised(original):
    fine = review(original, ["adieu", "story", "short"])
    assert (fine.turns[0].comment, fine.lesson) == ("A fine opener.", None)
    lost = review(original, ["salet", "fight", "might", "night", "right", "wight"], "tight")
    risky = [turn for turn in lost.turns[:-1] if turn.losing > turn.best_losing + 0.02]
    assert risky
    assert all(turn.grade == "weak" and "risk of losing" in turn.comment for turn in risky)
    assert lost.lesson.startswith(LESSONS["trap"])


def test_the_share_text_has_the_number_and_the_likely_words_and_only_kind_figures():
    game = load_game(date="2026-03-01", mode="hard")
    found = review(game, ["fuzzy", "mamma", "vivid", "short"])
    title, *rows = found.share_text.split("\n")
    assert (title, found.skill < 70, found.share_remark) == ("Wordle 1,716 4/6*", True, "")
    assert [row[6:] for row in rows] == [*(f"{t.likely:,} left" for t in found.turns[:3]), ""]


def test_the_keen_player_finds_traps_and_odd_words_hard(nyt):
    easy, trap, odd = (difficulty(nyt, word) for word in ("train", "parer", "jazzy"))
    assert 3 < easy.mean < 3.7 < 5 < min(trap.mean, odd.mean)
    assert easy.losing == 0 < trap.losing
    assert review(nyt, ["crane", "train"]).typical == easy.mean
    assert difficulty(load_game(mode="hard"), "watch").losing > difficulty(nyt, "watch").losing


def test_the_keen_player_counts_a_loss_as_one_guess_more():
    game = load_game(words=["aaaaa", "bbbbb", "ccccc", "ddddd"], max_guesses=2)
    found = difficulty(game, "aaaaa")
    assert (found.mean, found.losing) == pytest.approx((1 / 4 + 2 / 4 + 3 / 2, 1 / 2), abs=0.07)


@pytest.mark.parametrize(
    ("name", "word"), [("dordle", "crane"), ("absurdle", "crane"), ("nyt", "ab")]
)
def test_what_cannot_be_simulated_is_refused(name, word):
    with pytest.raises(InputError):
        difficulty(load_game(name), word)


@pytest.mark.parametrize("habit", [habit for habit in LESSONS if habit != "opener"])
def test_a_drill_starts_at_a_position_of_its_kind(nyt, habit):
    drill = PractiseRequest(nyt.choice, seed=5, drill=habit).result(Practised)
    (answer,), guesses = drill.hidden, [row.guess for row in drill.rows]
    at = Plain(nyt, guesses, answer)
    assert not drill.over
    assert answer.upper() in at.likely
    assert {
        "trap": at.has_trap(4),
        "stalling": len(at.words) <= 3,
        "letters": len(at.words) >= 30,
        "place": score(guesses[-1], answer).count("Y") > 1,
    }.get(habit, bool(guesses))


def test_a_trap_with_two_gaps_is_one_too_and_a_lucky_hit_in_one_is_no_praise(nyt):
    rows = ("crane:-YY-Y", "later:-G-GG", "baker:-G-GG")
    assert "two places" in HintRequest(nyt.choice, rows, asked="trap").result(Hint).sentence
    turn = review(nyt, ["slate", "round", "mound"]).turns[-1]
    assert (turn.won, turn.habit) == (True, "trap")


def test_a_player_who_forgets_the_past_prefers_the_everyday_word(nyt):
    assert review(nyt, ["adieu", "lumpy", "gamma", "comma", "momma"]).turns[3].skill == 100


def test_odd_games_get_nothing_untrue(nyt):
    assert rank(load_game(first="x")).openers
    place = HintRequest(nyt.choice, has="jumbo", asked="place").result(Hint)
    assert place.sentence == "The 1st letter is J."
    rows = ["bevel:-----", "bhaji:-----", "crony:----G", "pudgy:GG--G", "puppy:GG--G"]
    assert "chance" not in str(suggest(load_game("absurdle"), rows).reasons)
    late = review(load_game(max_guesses=2), ["slate", "corny", "puppy", "fuzzy", "humid"])
    assert not re.search("turn [345]", late.lesson or "")


def test_its_own_share_text_is_read_back_with_no_stray_word(nyt):
    words = ["slate", "crony", "humid"]
    shared = review(nyt, words).share_text
    reading = read(nyt, f"{shared}\nWordsieve https://example.org/wordsieve/\n{' '.join(words)}")
    assert ([row.guess for row in reading.rows], reading.notes) == (words, [])
