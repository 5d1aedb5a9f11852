"""What a player is told: the order of equals, familiar words, hints, replies and messages."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, find_sets, load_game, play, review, suggest
from pysolver.advice.hints import Hint
from pysolver.jobs.decode import decode_request
from pysolver.jobs.request import Context
from pysolver.jobs.solve import (
    Certain,
    CertainRequest,
    Following,
    FollowRequest,
    HintRequest,
    Split,
    SplitRequest,
)
from pysolver.search.plain import groups_of
from tests.unit import plain


def words_of(advice):
    return [suggestion.word for suggestion in advice.suggestions]


def test_of_equally_good_guesses_an_answer_comes_first_and_then_a_familiar_word(original):
    assert words_of(suggest(original, "crane:--Y-Y"))[:3] == ["petal", "pleat", "tepal"]
    assert words_of(suggest(original, "crane:--Y-Y", top=1)) == ["petal"]
    assert words_of(suggest(original, ["voila:----Y", "agile:GY--G"])) == ["argue", "adage"]
    live = words_of(suggest(load_game("nyt"), "crane:--Y-Y", familiar=False))
    assert live.index("metal") < live.index("metel")


@pytest.mark.parametrize("rows", [[], ["crane:-----"], ["salet:-Y---"]])
@pytest.mark.parametrize("strategy", ["optimal", "entropy"])
def test_familiar_words_only(original, rows, strategy):
    def strangers(**settings):
        words = words_of(suggest(original, rows, strategy=strategy, **settings))
        return [word for word in words if not original.familiar[original.wordlist.find(word)]]

    assert strangers()
    assert not strangers(familiar=True)
    assert not suggest(original, rows, familiar=True, top=1).suggestions[0].proven


def test_familiar_play_still_finds_a_rare_answer():
    game = load_game("nyt")
    played = play(game, "tepal", familiar=True)
    assert played.found
    assert game.familiar[game.wordlist.find(played.rows[0].guess)]


def test_a_hint_holds_only_what_was_asked_for(original):
    def hint(asked):
        found = HintRequest(original.choice, ("crane:GGGG-",), asked=asked).result(Hint)
        return found.sentence, found.word

    assert [hint(asked) for asked in ("nothing", "count", "letter", "word")] == [
        ("", None),
        ("Still possible: 1 word.", None),
        ("K is in the answer.", None),
        ("", "crank"),
    ]


def test_hints_warn_of_unlisted_words_without_naming_the_struck_out_one(original):
    request = HintRequest(original.choice, ("crane:GGGG-",), ("crank",), asked="letter")
    notes = request.result(Hint).notes
    assert notes[-1] == "No listed answer fits. These accepted words do."
    assert "CRANK" not in str(notes)


def test_a_useful_letter_is_one_that_the_player_lacks(original):
    assert suggest(original, "least:YYGYY").hint_letter == ""
    assert suggest(load_game("dordle"), "least:YY---,-----").hint_letter
    assert suggest(original, pattern="cran_", lacks="e").hint_letter == "k"
    assert suggest(load_game("sutom", length=6, first="a")).hint_letter not in ("a", "")


@given(plain.word_lists(fewest=2, most=20), st.data())
def test_certain_colours_and_next_guesses_match_the_plain_rules(words, data):
    game, guess = load_game(words=words), data.draw(st.sampled_from(words))
    context, groups = Context(game), groups_of(guess, words)
    (certain,) = CertainRequest(game.choice, word=guess).result(Certain, context).marks
    assert certain == "".join(m[0] if len(set(m)) == 1 else "?" for m in zip(*groups, strict=True))
    bins = SplitRequest(game.choice, word=guess).result(Split, context).bins
    assert {b.marks: b.size for b in bins} == {marks: len(left) for marks, left in groups.items()}
    request = FollowRequest(game.choice, word=guess, replies=tuple(groups))
    assert request.result(Following, context).guesses == {
        marks: "".join(words_of(suggest(game, f"{guess}:{marks}"))[:1]) for marks in groups
    }


def test_a_struck_out_word_is_blamed_and_not_the_colours(original):
    for known in ({"rows": "crane:GGGG-"}, {"pattern": "cran_", "lacks": "egs"}):
        with pytest.raises(
            InputError, match=r"left\. CRANK(, CRANS)? would fit, but you struck"
        ) as refusal:
            suggest(original, reject=["crank", "salet", "crans"], **known)
        assert refusal.value.field == "reject"
    with pytest.raises(InputError, match=r"^Only words that you struck out fit\.$"):
        HintRequest(original.choice, ("crane:GGGG-",), ("crank", "crang", "crans")).result(Hint)


def test_messages_have_the_languages_capitals():
    turkish = load_game(words=["sinir", "sınır", "bilgi"], language="tr", mode="hard")
    german = load_game(words=["größe", "grüße"], language="de")
    with pytest.raises(InputError, match=r"is İ\. Row 2 says the 2nd letter is I"):
        suggest(turkish, ["sinir:GG---", "sınır:GG---"])
    assert review(turkish, ["sinir", "bilgi"]).notes == [
        "The last word, BİLGİ, is taken as the answer."
    ]
    for game, word, name in ((turkish, "bilgi", "BİLGİ"), (german, "größe", "GRÖßE")):
        with pytest.raises(InputError, match=f"{name} cannot be both"):
            list(find_sets(game, size=1, include=[word], ban=[word]))


@pytest.mark.parametrize(
    ("field", "request_with_a_half"),
    [
        ("max_guesses", {"job": "suggest", "choice": {"max_guesses": 2.5}}),
        ("min_letters", {"job": "cover", "options": {"min_letters": 2.5}}),
        ("sample", {"job": "bench", "sample": 2.5}),
    ],
)
def test_messages_show_no_inner_names(field, request_with_a_half):
    with pytest.raises(InputError) as refusal:
        decode_request(request_with_a_half)
    assert re.fullmatch(r"“[A-Z][a-z -]+” must be a whole number, not “2\.5”\.", str(refusal.value))
    assert field not in str(refusal.value)


@pytest.mark.parametrize(("limit", "used"), [(1, "Your guess is"), (2, "All 2 guesses are")])
def test_play_goes_on_past_the_limit(limit, used):
    rows = ["crane:-----", "moist:-----"][:limit]
    advice = suggest(load_game("original", max_guesses=limit), rows, strategy="positional")
    assert f"{used} used, but you can play on here." in advice.notes
