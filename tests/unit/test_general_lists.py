"""The lists of other languages: their strays, their inflected forms, and the games on them."""

import numpy as np
import pytest

from pysolver import candidates, load_game, rank, review, score, sheet, suggest
from pysolver.cover.messages import CoverOptions
from pysolver.cover.puzzle import Puzzle
from pysolver.reviews.practice import draw_hidden
from pysolver.rules.position import Position
from pysolver.settings import Settings
from pysolver.strategies.book import book_of


def number(game, word):
    return game.wordlist.find(word)


def test_a_word_that_no_dictionary_has_is_found():
    advice = suggest(load_game("it"), ["sorte:-YY--", "chiro:-GGGG"])
    assert advice.suggestions[0].word == "ghiro"


@pytest.mark.parametrize(
    ("name", "word"), [("it", "meteo"), ("it", "lince"), ("de", "turbo"), ("de", "viral")]
)
def test_strays_are_possible_answers(name, word):
    assert load_game(name).is_answer(word)


@pytest.mark.parametrize("name", ["de", "de-ae", "es", "fr", "it", "nl", "pt", "pt-br"])
def test_strays_are_light_and_no_player_is_taken_to_know_them(name):
    game = load_game(name)
    assert 0 < game.weights[game.stray].sum() < 0.02 * game.weights.sum()
    assert not (game.stray & (game.familiar | game.likely | game.common)).any()


@pytest.mark.parametrize("familiar", [True, False])
def test_a_stray_is_suggested_only_with_a_good_chance_of_winning(familiar):
    game = load_game("it")
    start = Position.start(game, settings=Settings(familiar=familiar))
    assert not game.stray[start.guesses].any()
    for row in game.variant.rows_against(["sorte", "chilo", "pausa", "denti"], "ghiro"):
        position = start.after(row)
        strays = position.guesses[game.stray[position.guesses]]
        assert (2 * game.weights[strays] >= game.weights[position.board.candidates[0]]).all()


def test_a_cheat_sheet_has_strays_only_where_little_else_fits():
    game = load_game("it", first="g")
    for reply in sheet(game, "gente", familiar=False).replies:
        if reply.guess and game.stray[number(game, reply.guess)]:
            left = candidates(game, [f"gente:{reply.marks}"])
            assert reply.guess in left
            weights = [game.weights[number(game, word)] for word in (reply.guess, left[0])]
            assert 2 * weights[0] >= weights[1]


def test_a_stray_is_ranked_as_an_opener_only_when_asked_about(quick_search):
    game = load_game("it", first="m")
    ranking = rank(game, top=0, among="accepted", openers=["meteo"])
    assert {o.word for o in ranking.openers if game.stray[number(game, o.word)]} == {"meteo"}


def test_on_several_boards_strays_wait_until_no_other_word_fits():
    start = Position.start(load_game("dueto")).usual
    assert start.board.weights.all()
    assert not start.game.stray[start.board.candidates].any()


def test_a_game_that_dodges_keeps_no_stray():
    game = load_game("it", absurd=True)
    assert not game.weights[game.stray].any()


def test_practice_hides_no_stray():
    game = load_game("de")
    hidden = [number(game, word) for (word,) in draw_hidden(game, 2000, seed=0)]
    assert not game.stray[hidden].any()


@pytest.mark.parametrize("pool", ["accepted", "answers"])
def test_cover_uses_no_stray(pool):
    game = load_game("de")
    assert not game.stray[Puzzle(game.usual, CoverOptions(pool=pool)).pool.numbers].any()


def test_offensive_strays_are_marked():
    for length, word in ((5, "bitch"), (9, "fickluder")):
        game = load_game("de", length=length)
        assert (game.stray & game.offensive)[number(game, word)]


def test_a_stray_never_stands_for_a_dictionarys_word():
    game = load_game("de", letter_rules="ß=ss")
    assert not game.stray[number(game, "gross")]


@pytest.mark.parametrize(
    ("name", "form", "base"),
    [
        ("fr", "devez", "monde"),
        ("le-mot", "devez", "monde"),
        ("sutom", "devrait", "pouvoir"),
        ("es", "dejad", "dejar"),
        ("ru", "телом", "слово"),
    ],
)
@pytest.mark.parametrize("familiar", [True, False])
def test_an_inflected_form_is_an_answer_but_no_probe(name, form, base, familiar):
    game = load_game(name)
    # A row that leaves many words, and neither of these.
    answer = next(w for w in game.words() if w[-1] not in form + base and w[-1] in "nsа")
    (row,) = game.variant.rows_against([answer[-1] * game.length], answer)
    position = Position.start(game, settings=Settings(familiar=familiar)).after(row)
    assert game.is_answer(form)
    assert np.isin([number(game, form), number(game, base)], position.guesses).tolist() == [0, 1]


def test_an_inflected_form_is_the_last_probe_only_if_it_saves_games(quick_search):
    game = load_game("es")
    rows = ["guiso:----G", "lamer:-G---", "halla:-G---", "diese:-----"]
    advice = suggest(game, rows)
    best = advice.suggestions[0]
    assert (best.word, best.probability) == ("tapan", 0)
    assert "If your game refuses TAPAN, play PACTO, which loses 12% of games." in advice.notes
    played = review(game, [*rows, "pacto"], answer="tanto").turns[-1]
    assert played.grade == "best"
    forms = [word for word in game.words() if game.inflected[number(game, word)]]
    assert "tapan" in forms
    assert best.losing < 0.02
    # With a turn to spare, a base form is about as good.
    assert suggest(load_game("es", max_guesses=7), rows).suggestions[0].word not in forms


def test_german_without_umlauts_has_each_word_at_its_spelled_out_length():
    game = load_game("de-ae")
    assert game.wordlist.language.letters == set("abcdefghijklmnopqrstuvwxyz")
    assert all(game.familiar[number(game, word)] for word in ("Käse", "süß", "groß", "apfel"))
    assert game.wordlist.spell("KÄSE") == "kaese"
    assert load_game("de-ae", length=7).is_answer("Größe")
    assert score("käse", "kaese", language="de-ae") == "GGGGG"
    assert game.offensive[number(game, "Möse")]


@pytest.mark.parametrize(
    ("rows", "suited"),
    [
        (["kaese:GGGGG"], "de-ae"),
        (["kaese:-----"], "de-ae"),
        (["feuer:-----"], None),
        (["xyzzy:-----"], None),
        (["größe:-----", "duenn:-----"], None),
    ],
)
def test_a_word_that_is_spelled_out_leads_to_the_game_that_does_so(rows, suited):
    advice = suggest(load_game("de"), rows)
    assert (advice.suited and advice.suited.game) == suited


def test_german_has_no_makeshift_spellings():
    assert not {"ueber", "kaese"} & set(load_game("de").words())


@pytest.mark.parametrize(
    ("name", "like"), [("le-mot", "fr"), ("palabra", "es"), ("termo", "pt-br")]
)
def test_a_game_on_a_general_list_shares_its_book(name, like):
    game = load_game(name)
    assert game.book == f"{like}-normal"
    assert book_of(game) == book_of(load_game(like)) is not None
