"""Lists of past answers with dates."""

import pytest

from pysolver import InputError, load_game
from pysolver.importers.past_answers import read_dated, to_csv
from pysolver.words.days import day_of

ANSWERS = {day_of("2024-03-12"): "march", day_of("2024-03-13"): "local"}


@pytest.mark.parametrize(
    "text",
    [
        to_csv(ANSWERS),
        "2024-03-13,LOCAL\n\n2024-03-12,MARCH",
        '"word";"date"\n"march";"12.03.2024"\n"local";"13.3.2024"',
        "# Mine\nDate,Wordle #,Answer\n3/12/2024,997,MARCH\n3/13/2024,998,LOCAL",
        "12/03/24\tmarch\n13/03/24\tlocal",
        "Tuesday, March 12, 2024: MARCH\nWednesday, Mar. 13th 2024: LOCAL",
        "#997 12 March 2024 march\n#998 13-Mar-24 local",
        "| Date | Word |\n|---|---|\n| 2024/03/12 | march |\n| 20240313 | local |",
        "2024-03-12T00:00:00Z,march\n2024-03-13 00:00:00,local",
    ],
)
def test_other_spellings(text):
    assert read_dated(text).answers == ANSWERS


def test_what_is_odd_is_said():
    text = "My list\n2024-03-12,march\n2024-03-12,MARCH\n2024-03-15,zzzzz"
    assert read_dated(text).notes == [
        "Passed over: “My list”.",
        "Left out 1 line that came twice.",
        "It skips 2 days, the first on 2024-03-13.",
        "The game does not accept “zzzzz”.",
    ]
    assert read_dated("date,word\n") == ({}, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2024-03-12,march\n2024-03-12,local", "Line 2: 2024-03-12 has two answers, MARCH and"),
        ("3/4/2024,march\n3/5/2024,local", "day or the month first"),
        ("13/3/2024,march\n3/14/2024,local", "day or the month first"),
        ("2021-06-18,cigar", "Line 1: 2021-06-18 is before the first Wordle"),
        ("2999-01-01,cigar", "is in the future"),
        ("2024-02-30,cigar", "no such date"),
        ("2024-03-12,march\nlocal", "Line 2, “local”, has no date"),
        ("12.3.24,march\n2024-03-13,local", "Line 1, “12.3.24,march”, has no date"),
        ("2024-03-12,marc", "no answer of five letters"),
        ("2024-03-12,march,tracy", "more than one word"),
        ("2024-03-12,march,2024-03-13,local", "more than one date"),
        ("cigar\nrebut", "no dates"),
        ("", "no dates"),
        ("2024-03-12,march\n" * 20_001, "the limit is 20,000"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_doubtful_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_dated(text)


def test_a_file_takes_the_place_of_the_bundled_answers(tmp_path):
    (tmp_path / "past.csv").write_text("date,word\r\n2021-06-19,chump\r\n", "utf-16")
    game = load_game(past=tmp_path / "past.csv")
    cigar, chump, sissy = (game.weights[game.wordlist.find(w)] for w in ("cigar", "chump", "sissy"))
    assert chump * 10 < min(cigar, sissy)
