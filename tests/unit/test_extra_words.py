"""When no word fits: the list may lack the answer, or the game spell its words otherwise."""

import pytest

from pysolver import InputError, load_game, review, suggest
from pysolver.rules.contradictions import NoFitError

ROWS = ["jazzy:GGGG-"]


def refusal(game, rows):
    with pytest.raises(NoFitError) as raised:
        suggest(game, rows)
    return raised.value


def test_only_rows_that_agree_blame_the_list(original):
    assert refusal(original, ROWS).may_lack_answer
    assert not refusal(original, ["crane:G----", "moist:GGG--"]).may_lack_answer


def test_an_added_word_is_a_likely_answer(original):
    game = load_game("original", extra_words=["JAZZO", "crane"])
    advice = suggest(game, ROWS)
    assert (advice.suggestions[0].word, advice.likely, advice.doubts) == ("jazzo", 1, [])
    assert len(game.answers) == len(original.answers) + 1
    assert not suggest(game).suggestions[0].proven


def test_an_added_word_that_cannot_be_it_is_explained():
    game = load_game("original", extra_words=["jizzo"])
    assert "JIZZO does not fit either. The 2nd letter must be A." in str(refusal(game, ROWS))
    for words in (["jazz"], ["jazz0"], ["crane"] * 33):
        with pytest.raises(InputError) as raised:
            load_game("original", extra_words=words)
        assert raised.value.field == "extra_words"


def test_german_offers_to_spell_umlauts_out_unless_one_was_typed():
    game = load_game("de")
    assert refusal(game, ["kaese:GGGG-"]).suited.game == "de-ae"
    assert refusal(game, ["xäxqx:GGGG-"]).suited is None


def test_sutom_is_spoken_of_in_its_own_colours():
    game = load_game("sutom")
    assert review(game, ["manteau", "musique"]).share_text.splitlines()[1].startswith("🟥🟦🟦🟦🟡")
    fixes = refusal(game, ["musique:GGGG-GG"]).fixes
    assert fixes[0].text == "make the Q in MUSIQUE red"
