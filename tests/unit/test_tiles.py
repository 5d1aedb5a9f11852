"""Games whose tiles are not one letter each."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, benchmark, find_sets, load_game, read, review, score, suggest
from pysolver.words.language import language_for
from tests.unit import plain

DUTCH = [
    "bijna",
    "ijzer",
    "vrije",
    "blijf",
    "prijs",
    "kijkt",
    "wijze",
    "kaas",
    "boom",
    "huis",
    "vuur",
    "deur",
    "melk",
    "brug",
    "jaar",
]


@pytest.mark.parametrize(
    ("language", "rules", "word", "tiles"),
    [
        ("nl", "ij", "IJzer", "ij z e r"),
        ("nl", "ij=ij", "bĳna", "b ij n a"),
        ("nl", "IJ", "híj", "h ij"),
        ("any", "lj, nj, dž", "LJUBAV", "lj u b a v"),
        ("any", "dz dzs sz", "dzsessz", "dzs e s sz"),
        ("any", "'", "м’яти", "м ' я т и"),
        ("any", "o' g' sh", "oʻgʻil", "o' g' i l"),
        ("any", "", "किताब", "कि ता ब"),
        ("any", "marks", "किताब", "क ि त ा ब"),
        ("any", "jamo", "한글", "ㅎ ㅏ ㄴ ㄱ ㅡ ㄹ"),
        ("any", "jamo", "사과", "ㅅ ㅏ ㄱ ㅘ"),
        ("ko", "", "사과", "ㅅ ㅏ ㄱ ㅗ ㅏ"),
        ("ko", "ㅘ=ㅘ", "닭과", "ㄷ ㅏ ㄹ ㄱ ㄱ ㅘ"),
    ],
)
def test_tiles(language, rules, word, tiles):
    language = language_for(language, rules)
    assert language.tiles(word) == language.tiles(language.spell(word)) == tiles.split()


@pytest.mark.parametrize("rule", ["x", "abcd", "i1", "ij=y", "=", "jamo=1"])
def test_what_is_no_rule(rule):
    with pytest.raises(InputError, match="is not a letter rule"):
        score("a", "b", letter_rules=rule)


@given(st.sets(st.text("abcX", min_size=3, max_size=3), min_size=2, max_size=12), st.data())
def test_a_pair_of_letters_plays_as_a_single_letter_would(words, data):
    """X stands for the tile LJ."""
    guess, answer = (data.draw(st.sampled_from(sorted(words))) for _ in range(2))
    game = load_game(words=[word.replace("X", "lj") for word in words], letter_rules="lj")
    marks = plain.score(guess, answer)
    advice = suggest(game, [f"{guess.replace('X', 'lj')}:{marks}"])
    fitting = {w.replace("X", "lj") for w in words if plain.score(guess, w) == marks and w != guess}
    assert {candidate.word for candidate in advice.candidates} == fitting
    assert benchmark(game).total == benchmark(load_game(words=sorted(words))).total


def test_every_job_goes_by_tiles():
    game = load_game(words=DUTCH, language="nl", letter_rules="ij")
    assert (game.length, len(game.words())) == (4, len(DUTCH))

    def left(**known):
        return {candidate.word for candidate in suggest(game, **known).candidates}

    assert left(pattern="_ij__") == {"bijna", "kijkt", "wijze"}
    assert left(lacks="ij", has="j") == {"jaar"}
    assert left(lacks=["i", "j"], has="k") == {"kaas", "kijkt", "melk"}
    assert left(not_at=["ij:2,3"]) == {"ijzer"}
    assert [turn.marks for turn in review(game, ["ijzer", "wijze"]).turns] == ["YYY-", "GGGG"]
    assert read(game, "🟨🟨🟨⬛ IJZER\n🟩🟩🟩🟩 wijze").rows[0].guess == "ijzer"
    assert load_game(words=DUTCH, letter_rules="ij", first="ij").first == "ij"
    *_, best, _ = find_sets(game, size=2, method="exact", avoid="i j", require="ij", limit=1)
    assert {"i", "j"} <= set(best.missing.split())
    assert best.letters + len(best.missing.split()) == len(game.wordlist.letters)


def test_rules_bring_a_bundled_list_words_of_other_lengths():
    joined = load_game("nl", letter_rules="ij").words()
    assert {"schijf", "appel"} <= set(joined)
    assert "blijf" not in joined
    spelled_out = load_game("de", letter_rules="ä=ae ö=oe ü=ue ß=ss").words()
    assert {"kaese", "apfel"} <= set(spelled_out)
    assert not {"größe", "groesse"} & set(spelled_out)


def test_rules_for_a_bundled_list_have_their_languages_capitals():
    assert "light" in load_game("original", language="tr", letter_rules="İ=i").words()


def notes_on(tmp_path, words, **options):
    (tmp_path / "list").write_text("\n".join(words), "utf-8")
    return " ".join(load_game(words=tmp_path / "list", **options).choice.own.notes)


@pytest.mark.parametrize(
    ("words", "now", "offer"),
    [
        (
            DUTCH,
            "8 words of length 4",
            'IJ as one tile: 15 words of length 4 (--letter-rules "ij")',
        ),
        (
            ["м'яти", "п'ять", "слово", "книга", "хмар'"],
            "2 words of length 5",
            "letter: 5 words of length 5",
        ),
        (
            ["# Letter rules: lj", "ljeto", "voda"],
            "1 word of length 5",
            "“lj”: 2 words of length 4 (",
        ),
        (["किताब", "पानीय", "बादलि"], "3 words of length 3", "own: 3 words of length 5"),
        (
            ["한글", "사람", "학생"],
            "3 words of length 2",
            "jamo as tiles of their own: 2 words of length 6",
        ),
    ],
)
def test_an_import_says_what_each_choice_keeps(tmp_path, words, now, offer):
    notes = notes_on(tmp_path, words)
    assert f"As it is read now: {now}" in notes
    assert offer in notes


def test_several_pairs_are_found_and_a_dictionary_gets_none(tmp_path):
    words = load_game("original").words("answers")
    swapped = [word.replace("w", "lj").replace("v", "nj").replace("x", "dž") for word in words]
    assert "With LJ, NJ, DŽ as one tile each: 2,312 words of length 5" in notes_on(
        tmp_path, swapped
    )
    mixed = [
        word for length in (4, 5, 6) for word in load_game("english", length=length).words()[::20]
    ]
    assert notes_on(tmp_path, mixed) == notes_on(tmp_path, words) == ""


def test_a_first_line_that_names_no_real_rules_is_only_a_comment(tmp_path):
    assert notes_on(tmp_path, ["# Letter rules: none at all", "crane", "slate"]) == ""


def test_an_apostrophe_at_the_edge_is_a_letter_unless_it_quotes(tmp_path):
    for text, words in (
        ("po'\n'ta\nuno", "'ta po' uno"),
        ("'tab',\n'una',\n'uno',", "tab una uno"),
    ):
        (tmp_path / "list").write_text(text)
        assert load_game(words=tmp_path / "list", letter_rules="'").words() == words.split()


@pytest.mark.parametrize("text", ["1+2=3\n2*2=4", '["1+2=3", "2*2=4"]', "sum,n\n1+2=3,5\n2*2=4,7"])
def test_equations_point_to_sums(tmp_path, text):
    with pytest.raises(InputError, match="letter rules of the language “sums”"):
        notes_on(tmp_path, [text])
    assert load_game(words=tmp_path / "list", language="sums").words() == ["1+2=3", "2*2=4"]
