import hashlib

import pytest

from pysolver import InputError, load_game, score, suggest
from pysolver.words.catalogue import catalogue


@pytest.mark.parametrize(
    ("game", "pool", "count", "digest"),
    [
        ("original", "answers", 2315, "f40e47975cf360ff"),
        ("original", "accepted", 12972, "feacc549249b5dcb"),
        ("nyt", "accepted", 14855, "ba86911aea83d038"),
        ("nyt", "answers", 14855, "ba86911aea83d038"),
        ("wordlebot", "answers", 3158, "3e443482b78dee0f"),
        ("nyt-2309", "answers", 2309, "c495f6cbc3647535"),
    ],
)
def test_the_wordle_lists(game, pool, count, digest):
    words = load_game(game).words(pool)
    assert len(words) == count
    assert hashlib.sha256("".join(f"{w}\n" for w in words).encode()).hexdigest().startswith(digest)


@pytest.mark.native
def test_every_bundled_list_is_sorted_and_has_no_two_words_alike():
    seen = set()
    for name, entry in catalogue().items():
        low, high = entry.lengths or (entry.length, entry.length)
        for length in range(low, high + 1):
            if (same := (entry.list, entry.language, entry.without, length)) in seen:
                continue
            seen.add(same)
            game = load_game(name, length=length)
            words = game.words()
            assert (game.length, words) == (length, sorted(words))
            assert len(set(map(bytes, game.wordlist.codes))) == len(words) > 500
            assert set(game.wordlist.letters) <= game.wordlist.language.letters


@pytest.mark.native
def test_generated_lists_follow_their_rules():
    from data import generated

    assert load_game("primel").words() == generated.primes(5)
    assert len(generated.primes(5)) == 8363
    equations = load_game("nerdle").words()
    assert equations == sorted(generated.equations(8))
    assert len(equations) == 17723
    assert all(eval(e.split("=")[0]) == pytest.approx(int(e.split("=")[1])) for e in equations[::7])


@pytest.mark.parametrize(
    ("language", "guess", "answer", "marks"),
    [
        ("fi", "PÖYTÄ", "KOIRA", "-----"),
        ("es", "SUENO", "SUEÑO", "GGG-G"),
        ("es", "ÁRBOL", "arbol", "GGGGG"),
        ("es", "suen\u0303o", "sueño", "GGGGG"),
        ("pt", "CARRO", "TERÇO", "Y-G-G"),
        ("de", "GRÜßE", "GRÖẞE", "GG-GG"),
        ("tr", "SINIR", "SİNİR", "G-G-G"),
        ("he", "לבנים", "מוגדר", "----Y"),
        ("el", "ΛΟΓΟΣ", "λόγος", "GGGGG"),
        ("ru", "ЁЛКА", "е\u0301лка", "GGGG"),
        ("ru", "мой", "мои", "GG-"),
        ("pl", "ŁÓDŹ", "lodz", "--G-"),
        ("sv", "får", "far", "G-G"),
        ("it", "città", "citta", "GGGGG"),
        ("fr", "cœur", "coeur", "GGGGG"),
        ("any", "\u0bae\u0bc1\u0b95", "\u0bae\u0b95", "-G"),
    ],
)
def test_letter_rules(language, guess, answer, marks):
    assert score(guess, answer, language=language) == marks


def test_letter_rules_can_be_overridden():
    assert score("größe", "groesse", language="de", letter_rules="ö=oe, ß=ss") == "GGGGGGG"
    assert score("sueno", "sueño", language="es", letter_rules="Ñ=N") == "GGGGG"
    assert score("été", "ete", language="fr", letter_rules="é=é") == "-G-"
    folded = load_game("es", letter_rules="ñ=n")
    assert "ñ" not in folded.wordlist.letters
    assert folded.wordlist.find("caña" + "s") == folded.wordlist.find("canas") is not None


def test_words_are_shown_with_their_accents():
    assert suggest(load_game("pt"), "terco:GGGG-").candidates[0].word == "terça"


def test_tiles_with_marks_count_once_in_a_list():
    game = load_game(words=["\u0bae\u0bc1\u0b95", "\u0bae\u0b95"])
    assert game.length == 2
    assert suggest(game, "\u0bae\u0b95:-G").candidates[0].word == "\u0bae\u0bc1\u0b95"


def weight(game, word):
    return game.weights[game.wordlist.find(word)] / game.weights.max()


def test_the_live_game_weighs_every_word(nyt):
    assert 0.02 < weight(nyt, "cigar") < 0.2
    assert weight(load_game(history=False), "cigar") >= 0.5
    assert [weight(nyt, word) for word in ("aahed", "pales")] == pytest.approx(
        [0.0005] * 2, rel=0.2
    )
    unused = nyt.words()[nyt.weights.argmax()]
    assert weight(load_game(seen=[unused.upper()]), unused) == pytest.approx(0.01, rel=0.2)


def test_english_leaves_plurals_out_by_word_data():
    answers = set(load_game("english").words("answers"))
    assert {"glass", "chaos", "focus", "abyss"} <= answers
    assert "pales" not in answers
    assert "pales" in load_game("english", plurals=True).words("answers")
    advice = suggest(load_game("english"), ["boxed:GGGG-", "rungs:----G"])
    assert ([c.word for c in advice.candidates], advice.notes) == (
        ["boxes"],
        ["Only plurals fit, so they are shown."],
    )


@pytest.mark.parametrize(
    ("game", "everyday", "rare"),
    [("es", "mundo", "aceto"), ("fr", "monde", "aimât"), ("ru", "время", "аркан")],
)
def test_everyday_words_are_likelier(game, everyday, rare):
    assert weight(load_game(game), everyday) > weight(load_game(game), rare)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"game": "nope"}, "no game “nope”"),
        ({"length": 6}, "5 letters only"),
        ({"game": "english", "length": 40}, "3 to 15"),
        ({"language": "xx"}, "“language” cannot be"),
        ({"letter_rules": "a"}, "not a letter rule"),
        ({"boards": 0}, "boards” must be"),
        ({"boards": 2, "mode": "hard"}, "one board only"),
        ({"first": "ab"}, "one letter"),
        ({"guesses": ["crane"]}, "need a list of answers"),
        ({"game": "own-../x", "length": 5}, "no saved list"),
    ],
)
def test_bad_choices(settings, message):
    with pytest.raises(InputError, match=message):
        load_game(**settings)


@pytest.mark.parametrize(
    ("game", "usual"),
    [("fr", "pomme"), ("es", "canción"), ("termo", "maçãs"), ("de", "größe"), ("it", "città")],
)
def test_words_have_their_usual_spelling(game, usual):
    wordlist = load_game(game, length=len(usual)).wordlist
    assert wordlist.spell(wordlist.language.fold(usual)) == usual


def test_frequent_words_are_likelier_and_doubtful_ones_are_not_suggested():
    spanish = load_game("es")
    assert suggest(spanish, ["cerro:-GGGG"]).candidates[0].word == "perro"
    for suggestion in suggest(spanish, ["corte:-----"]).suggestions:
        assert (
            not spanish.doubtful[spanish.wordlist.find(suggestion.word)] or suggestion.probability
        )


def test_termo_and_its_boards():
    games = [load_game(name) for name in ("pt-br", "termo", "dueto", "quarteto")]
    assert [game.max_guesses for game in games] == [6, 6, 7, 9]
    assert all(game.words() == games[0].words() for game in games)
