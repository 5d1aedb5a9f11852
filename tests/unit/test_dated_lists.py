"""Lists of past answers with dates."""

import json

import pytest

from pysolver import InputError, load_game
from pysolver.importers.past_answers import read_dated, to_csv
from pysolver.words.days import day_of

ANSWERS = {day_of("2024-03-12"): "march", day_of("2024-03-13"): "local"}
RECORDS = [
    {"id": 4, "solution": "march", "print_date": "2024-03-12", "editor": "Alice Doe"},
    {"id": 9, "solution": "local", "print_date": "2024-03-13", "editor": "Alice Doe"},
]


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
        "12.3.24 march\n13.3.24 local",
        "date,opener,answer\n2024-03-12,crane,march\n2024-03-13,slate,local",
        "Answer;Date;Note\nmarch;2024-03-12;tough\nlocal;2024-03-13;\n;2024-03-14;later",
        "2024-03-12,march,tough\n2024-03-13,local,",
        'date,word,note\n2024-03-12,march,"quite\ntough"\n2024-03-13,local,',
        "date,word\n2024-03-12,march\n2024-03-13,local\n2024-03-14,\n2999-01-01,\n2999-01-02,cigar",
        json.dumps(RECORDS),
        f"// Mine\n```json\n{json.dumps(RECORDS)[:-1]},]\n```",
        "[2024-03-12] march\n[2024-03-13] local\nTotal: 2",
        json.dumps({"updated": "2025-01-01", "games": RECORDS}, indent=1),
        "\n".join(map(json.dumps, RECORDS)),
        json.dumps({record["print_date"]: record for record in RECORDS}),
        '[["2024-03-12", "march"], ["2024-03-13", "local"]]',
        '["2024-03-12 march", "2024-03-13 local"]',
        '{"2024-03-12": "march", "2024-03-13": "local", "2024-03-14": null}',
        '{"march": "2024-03-12", "local": "2024-03-13"}',
        '{"MARCH": [[997, "3/12/24"]], "LOCAL": [[998, "3/13/24"]]}',
        'days = [{date: "2024-03-12", word: "march"},\n{date: "2024-03-13", word: "local"}];',
    ],
)
def test_other_spellings(text):
    assert read_dated(text).answers == ANSWERS


def test_what_is_odd_is_said():
    text = "My list\n2024-03-12,march\n2024-03-12,MARCH\n2024-03-15,zzzzz"
    assert read_dated(text).notes == [
        "Passed over: “My list”.",
        "Left out 1 line that came twice.",
        "It skips 2 days, the first on 13 March 2024.",
        "The game does not accept “zzzzz”.",
    ]
    assert read_dated("date,word\n") == ({}, [], [])


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ('10/1/2025,"1,565",SPOIL', "2025-10-01"),
        ('1/10/2025,"1,565",SPOIL', "2025-10-01"),
        ("10/1/2025 #1301 SPOIL", "2025-01-10"),
        ('{"SPOIL": [[12, "7/1/21"]]}', "2021-07-01"),
    ],
)
def test_the_puzzles_number_settles_day_and_month(text, date):
    assert read_dated(text).answers == {day_of(date): "spoil"}


def test_two_answers_of_one_day_are_both_past_answers(tmp_path):
    path = tmp_path / "past.csv"
    path.write_text("2022-05-10,gecko\n2022-05-10,butch\n")
    game = load_game(past=path, date="2022-05-11")
    gecko, butch, sissy = (game.weights[game.wordlist.find(w)] for w in ("gecko", "butch", "sissy"))
    assert max(gecko, butch) * 2 < sissy
    assert "10 May 2022 has two answers, GECKO and BUTCH" in game.notes[0]
    assert load_game(past=path, date="2022-05-10").choice.seen == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3/4/2024,5,march", "day or the month first"),
        ("date,opener,answer\n2024-03-12,crane,", "no answer for a day"),
        ("2024-03-12 tough march\n2024-03-13 local", "Line 1: It has more than one word"),
        ("March 12,march", "has no year"),
        ("3/4/2024,march\n3/5/2024,local", "day or the month first"),
        ("13/3/2024,march\n3/14/2024,local", "day or the month first"),
        ("2021-06-18,cigar", "Line 1: 18 June 2021 is before the first Wordle"),
        ("2999-01-01,cigar", "is in the future"),
        ("2024-02-30,cigar", "no such date"),
        ("2024-03-12,march\nlocal", "Line 2, “local”, has no date"),
        ("12.3,march\n2024-03-13,local", "Line 1, “12.3,march”, has no date"),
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
    assert chump * 5 < min(cigar, sissy)


@pytest.mark.parametrize(
    "text",
    [
        "12 march 2021-07-01",
        "2021-07-01 12 march",
        "march 1 July 2021",
        "12 march 1 July 2021",
        "date,word,answered\n2021-07-01,march,false",
    ],
)
def test_an_answer_is_not_taken_for_something_else(text):
    assert read_dated(text).answers == {12: "march"}
