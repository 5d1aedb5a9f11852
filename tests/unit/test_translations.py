"""Each language's file: the build refuses a faulty one, and its share text can be read."""

from copy import deepcopy

import pytest
from babel.messages import Catalog

from pysolver import load_game, read, review
from pysolver.translation import speak
from web.build.translations import faults, for_python, languages

pytestmark = pytest.mark.native
FITS = "One word fits.", "{count} words fit."


def catalogue(*messages):
    made = Catalog("de")
    for english, *more in messages:
        made.add(english, *more)
    return made


ENGLISH = catalogue(["Play {word}."], [FITS])
GERMAN = catalogue(["Play {word}.", "Spiel {word}."], [FITS, ("Eins passt.", "{count} passen.")])


@pytest.mark.parametrize(
    ("english", "change", "fault"),
    [
        ("Play {word}.", {"string": ""}, "has no translation"),
        ("Play {word}.", {"string": "Spiel {Wort}."}, "other values"),
        ("Play {word}.", {"string": "Spiel {word} }."}, "other values"),
        ("Play {word}.", {"string": "Spiel."}, "other values"),
        ("Play {word}.", {"flags": {"fuzzy"}}, "must be checked"),
        (FITS[0], {"string": ("Eins passt.", "")}, "has no translation"),
        (FITS[0], {"string": ("Eins passt.", "Viele passen.")}, "other values"),
        (FITS[0], {"id": (FITS[0], "{count} words match.")}, "must be checked"),
    ],
)
def test_a_faulty_message_is_named(english, change, fault):
    assert list(faults(GERMAN, ENGLISH)) == []
    faulty = deepcopy(GERMAN)
    vars(faulty[english]).update(change)
    (found,) = faults(faulty, ENGLISH)
    assert fault in found


def test_the_build_stops_at_a_missing_message(monkeypatch, tmp_path):
    (tmp_path / "it.po").write_text('msgid "Undo"\nmsgstr "Annulla"\n')
    monkeypatch.setattr("web.build.translations.FOLDER", tmp_path)
    with pytest.raises(SystemExit, match=r"it\.po: .* has no translation"):
        languages()


@pytest.mark.parametrize(
    ("game", "words"), [("original", "salet crony moist"), ("sutom", "manteau mouette musique")]
)
def test_share_text_in_each_language_gives_its_squares_and_no_word(game, words):
    game, texts = load_game(game), set()
    try:
        for messages in languages().values():
            speak(for_python(messages))
            reviewed = review(game, words.split())
            reading = read(game, reviewed.share_text)
            assert [str(row) for row in reading.rows] == [f":{t.marks}" for t in reviewed.turns]
            texts.add(reviewed.verdict)
    finally:
        speak()
    assert len(texts) == len(languages())
