import contextlib
import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, load_game
from pysolver.importers.files import decode
from pysolver.importers.word_lists import layouts, reader
from pysolver.importers.word_lists.choices import Picks
from pysolver.importers.word_lists.own_words import add_words, answers_in
from pysolver.importers.word_lists.reader import playable, read_tables
from pysolver.streams import finish
from pysolver.words.language import language_for
from pysolver.words.own_list import OwnList

WORDS = ["crane", "größe", "slate", "sueño", "words"]
LINES = "\n".join(WORDS)
COUNTS = dict(zip(WORDS, [1.5, 20, 3000, 4, 0.25], strict=True))


def read(content, language="any", **picks):
    language, own = language_for(language), OwnList()
    file = decode(content.encode() if isinstance(content, str) else content, language.code)
    entries = answers_in(finish(read_tables(file, language)), language, Picks(**picks))
    own.notes = finish(add_words(own, finish(playable(entries, language)), answers=True))
    return own


def table(line, heading="", decimal="."):
    return heading + "\n".join(
        line.format(w, str(n).replace(".", decimal), i + 1)
        for i, (w, n) in enumerate(COUNTS.items())
    )


PLAIN_FORMS = {
    "crlf": LINES.replace("\n", "\r\n"),
    "cr": LINES.replace("\n", "\r"),
    "bom": LINES.encode("utf-8-sig"),
    "utf-16": LINES.encode("utf-16"),
    "utf-16 without a mark": LINES.encode("utf-16-be"),
    "windows": LINES.encode("cp1252"),
    "decomposed": unicodedata.normalize("NFD", LINES),
    "upper case": LINES.replace("ß", "ẞ").upper(),
    "blanks and comments": "# mine\n\n" + LINES.replace("\n", "  // one\n \n"),
    "title": "My great words\n\n" + LINES,
    "heading": "word\n" + LINES,
    "heading that is a word": "Words\n" + LINES,
    "duplicates": f"{LINES}\nCRANE",
    "mixed lengths": f"cat\n{LINES}\nelephant",
    "commas": ", ".join(WORDS),
    "commas after a long comment": "# mine\n" * 5000 + ",".join(WORDS),
    "an array with a rule of slashes": json.dumps(WORDS).replace(
        ' "words', f'\n{"/" * 60}\n"words'
    ),
    "semicolons": ";".join(WORDS) + ";",
    "tabs": "\t".join(WORDS),
    "spaces": " ".join(WORDS),
    "title over spaces": "My list today\n" + " ".join(WORDS[:3]) + "\n" + " ".join(WORDS[3:]),
    "spaces on some lines": LINES.replace("\n", " ", 1),
    "quotes": "\n".join(f'"{word}",' for word in WORDS),
    "json": json.dumps(WORDS, indent=1),
    "json in an object": json.dumps({"name": "mine", "words": WORDS}),
    "javascript": (
        f"/* mine */\nexport const words: string[] = [\n{', '.join(map(repr, WORDS))}, // all\n];"
    ),
    "a code fence": f"```json\n{json.dumps(WORDS)}\n```",
    "hunspell": "5\n" + LINES.replace("\n", "/SM\n"),
    "numbered": table("{2}. {0}"),
    "bullets": "- " + LINES.replace("\n", "\n- "),
    "a Markdown table": table("| {2} | {0} |", "| # | Word |\n|---|:--:|\n"),
    "json lines": "\n".join(json.dumps({"id": n, "word": word}) for n, word in enumerate(WORDS)),
    "a tuple": f"import random\n\nWORDS = {tuple(WORDS)!r}\n",
    "a set": f"WORDS: set[str] = {{{', '.join(map(repr, WORDS))}}}",
    "a column of notes": table("{0},noun", "word,part of speech\n"),
}
WEIGHTED_FORMS = {
    "csv": table("{0},{1}"),
    "csv with a heading": table("{0},{1}", "word,count\n"),
    "title and heading": table("{0};{1}", "My words\n\nWort;Anzahl\n", ","),
    "tabs and decimal commas": table("{0}\t{1}", decimal=","),
    "spaces and decimal commas": table("{0} {1}", decimal=","),
    "quoted decimal commas": table('"{0}","{1}"', decimal=","),
    "notes of several lines": table(
        '{0},{1},"grey\nstone\n\n# rocks\nflint\n"', "word,count,notes\n"
    ),
    "notes of two lines, and no heading": table('{0};{1};"grey\nstone"'),
    "stray quotes": table("{0},{1}").replace("crane", '"crane').replace("sueño", '"sueño'),
    "count first": table("  {1} {0}"),
    "ranked": table("{2},{0},{1}", "rank,word,frequency\n"),
    "thousands": table("{0};{1}", decimal=",").replace("3000", "3.000"),
    "a total row": table("{0},{1}", "word,count\n") + "\nTotal,3025.75",
    "an empty column": table("{0},,{1}", "word,notes,count\n"),
    "an empty last column": table("{0},{1},", "word,count,notes\n"),
    "full-width digits": table("{0},{1}", "word,count\n").replace("1.5", "１．５"),
    "a dictionary in Python": f"COUNTS = {COUNTS!r}",
    "json object": json.dumps(COUNTS),
    "json records": json.dumps([{"word": word, "freq": n} for word, n in COUNTS.items()]),
}


@pytest.mark.parametrize("form", PLAIN_FORMS)
def test_plain_forms_give_the_clean_list(form):
    assert read(PLAIN_FORMS[form]).of_length(None) == dict.fromkeys(WORDS, 1)


@pytest.mark.parametrize("form", WEIGHTED_FORMS)
def test_forms_with_frequencies(form):
    assert read(WEIGHTED_FORMS[form]).of_length(None) == COUNTS


def test_a_first_word_that_could_be_a_heading_stays_where_it_fits():
    assert list(read("guess\nhotel\nindex").of_length(5)) == ["guess", "hotel", "index"]


def test_a_heading_makes_one_two_three_frequencies():
    assert read("word,count\ncrane,1\nslate,2").of_length(5) == {"crane": 1, "slate": 2}


def test_unplayable_entries_are_skipped_and_counted():
    words = read("crane\nab-cd\nice cream\nslate\nit's\nr2d2\nCrane\n" + "a" * 33)
    assert list(words.of_length(5)) == ["crane", "slate"]
    assert words.notes == [
        "Skipped 5 entries that cannot be played: "
        f"“ab-cd”, “ice cream”, “it's”, “r2d2”, “{'a' * 33}”.",
        "Merged 1 duplicate.",
    ]


def test_other_code_pages_and_digits():
    assert list(read("время\nслово".encode("cp1251"), "ru").of_length(5)) == ["время", "слово"]
    assert list(read("10007\n10009", "digits").of_length(5)) == ["10007", "10009"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b" \n\n", "empty"),
        (bytes(range(256)), "binary"),
        (b"PK\x03\x04abc", "spreadsheet"),
        ("12345\n23456", "digits"),
        ("# only a comment", "no playable word"),
        ('["crane", "sla', "cut off"),
        ('{"answers": ["crane"], "guesses": ["slate"]}', "several lists"),
        ("crane;1.234\nslate;567", "“crane”, 1.234, could be a decimal or thousands"),
        ("crane,1,5\nslate,7,25", "several numbers"),
        ("crane,5\nslate,-7\nadieu,3", "frequency of “slate”"),
        ("{\\rtf1 crane\\par slate}", "rich text"),
    ],
)
def test_bad_files_name_the_cause(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize("heading", ["", "word,count\n"])
@pytest.mark.parametrize("unknown", ["n/a", "#DIV/0!", "#N/A", "#VALUE!", "-", "?"])
@pytest.mark.parametrize("separator", ",\t")
def test_a_frequency_that_is_no_number_counts_as_the_rarest(heading, unknown, separator):
    own = read(f"{heading}slate,70\ncrane,{unknown}\nadieu,3\nhouse,9".replace(",", separator))
    assert own.of_length(5) == {"slate": 70, "crane": 3, "adieu": 3, "house": 9}
    assert "With no number for a frequency, and so the rarest: “crane”." in own.notes


TOO_LONG = {
    "lines": lambda: "crane\n" * 2_000_002,
    "commas": lambda: "," * 49_000_000,
    "words on a line": lambda: "crane " * 5_000_000,
    "items of an array": lambda: "[" + '"crane",' * 5_000_000 + "]",
    "marks": lambda: "a" + "\u0301\u0316" * 40_000,
}


@pytest.mark.parametrize("what", TOO_LONG)
def test_far_too_much_is_refused_before_it_is_parsed(what, monkeypatch):
    monkeypatch.setattr(layouts, "is_code", None)
    with pytest.raises(InputError, match=r"too many .*; the limit is"):
        read(TOO_LONG[what]())


def test_a_length_that_the_list_lacks():
    with pytest.raises(InputError, match="no word of 6 letters"):
        load_game(words=WORDS, length=6)


def read_up_to(most, form):
    content = (PLAIN_FORMS | WEIGHTED_FORMS)[form]
    text = decode(content.encode() if isinstance(content, str) else content).text
    return finish(reader.read_words(text, language_for("any"), most)).words


@pytest.mark.parametrize("form", [*PLAIN_FORMS, *WEIGHTED_FORMS])
def test_a_list_right_at_the_limit_is_read(form):
    extra = {"duplicates": 1, "mixed lengths": 2, "a total row": 1, "json in an object": 1}
    assert set(read_up_to(len(WORDS) + extra.get(form, 0), form)) >= set(WORDS)


@pytest.mark.parametrize("form", [*PLAIN_FORMS, *WEIGHTED_FORMS])
def test_one_entry_too_many_is_refused(form):
    with pytest.raises(InputError, match="too many entries; the limit is 4"):
        read_up_to(len(WORDS) - 1, form)


def test_answers_guesses_and_frequencies_make_a_game(tmp_path):
    (tmp_path / "answers").write_text("pales,3\nterço,2\nterco,1", "utf-8")
    game = load_game(words=tmp_path / "answers", guesses=["crane", "pales"], language="pt")
    assert (game.words(), game.weights.tolist()) == (["crane", "pales", "terço"], [0, 1, 1])
    with pytest.raises(InputError, match="absent: It cannot be read"):
        load_game(words=tmp_path / "absent")


def test_the_saved_format_of_version_1():
    saved = "crane\t1.5\nslate\t0\n"
    assert OwnList.from_text(5, saved).lengths == {5: {"crane": 1.5, "slate": 0}}
    assert OwnList.from_text(5, saved).to_text(5) == saved


@given(
    st.lists(st.text("bcdéñüж", min_size=5, max_size=5), min_size=1, max_size=12),
    st.sampled_from(["\n", "\r\n", ",", "; ", "\t", " ", ",\n"]),
    st.sampled_from(["{}", '"{}"', "'{}'"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_any_separator_quote_and_encoding(words, separator, quoting, encoding):
    content = separator.join(map(quoting.format, words)).encode(encoding)
    assert set(read(content).of_length(5)) == set(words)


@given(st.binary(max_size=40) | st.text('ab é1,.;\t\n"[]{}:/#-', max_size=40))
def test_any_file_gives_a_playable_list_or_a_message(content):
    with contextlib.suppress(InputError):
        words = read(content).of_length(None)
        assert load_game(words=list(words)).words() == sorted(words)
