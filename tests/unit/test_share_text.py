"""Share text as people post it."""

import contextlib
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, load_game, read, review
from pysolver.rules.feedback import marks_for

A, B, WIN = "⬛⬛🟩⬛🟩", "🟩🟩⬛🟩⬛", "🟩🟩🟩🟩🟩"
GRID = f"Wordle 1,634 3/6\n\n{A}\n{B}\n{WIN}"
ROWS = ["slate:--G-G", "crony:GG-G-", "crane:GGGGG"]
WAITING = [":--G-G", ":GG-G-", ":GGGGG"]
game_of = cache(load_game)


def rows(text, game="nyt", answer=None):
    return [str(row) for row in read(game_of(game), text, answer).rows]


@pytest.mark.parametrize(
    "text",
    [
        f"1. SLATE {A}\n2. CRONY {B}\n3. CRANE {WIN}",
        f"{A} (slate)\n{B} [crony]\n{WIN} (crane)",
        f"Wordle 1,634 3/6 {A} {B} {WIN} slate crony crane",
        f"Wordle 1,634 3/6{A}{B}{WIN} slate, crony, crane",
        f"slate {A} crony {B} crane {WIN}",
        f"Scoredle 3/6\n14,855\n{A} >!SLATE!< 1,314\n{B} >!CRONY!< (12)\n{WIN} ||CRANE||",
        f"Really tough puzzle\nslate\ncrony\ncrane\n{GRID}",
        f"{GRID}\nSlate, crony, crane.",
        f"Tough start today\n{GRID}\nI went SLATE first, then crony, and got crane. Great stuff!",
        f"{GRID}\nMy guesses: slate → crony → crane 💚💚💚\nhttps://example.org/games/wordle",
        f"{A} slate great start\n{B} crony\n{WIN} crane, lucky guess",
        f"SLATE\n{A}\nCRONY\n{B}\nCRANE\n{WIN}",
        f"slate --G-G\n{B} crony\ncrane:GGGGG",
        "⬛ ⬛ 🟩 ⬛ 🟩 slate\r\n\r\n🟩 🟩 ⬛ 🟩 ⬛ crony\r\n\r\n🟩 🟩 🟩 🟩 🟩 crane",
        f"{A} slate (52 left)\n{B} crony 2 words\n{WIN} CRANE lol",
        f"Guess 1: slate {A}\nGuess 2: crony {B}\nGuess 3: crane {WIN}",
        f"*Wordle 1,634 3/6*\n🔳🔳🟩🔳🟩 slate\n{B} crony\n{WIN} crane",
        "Slate crony\ncrane",
        "slate --G-G 3/6\ncrony\nggbgb\ncrane GGGGG",
        "slate BBGBG crony GGBGB crane GGGGG",
        "slate,crony,crane",
        "Really tough puzzle\n1. Slate\n2. Crony\n3. Crane",
        "Tough start today\nWordle 1,634 3/6\nSlate, crony, crane.",
        "slate:--G-G crony:GG-G-; crane ggggg",
        ":sgrey::lgrey::agreen::tgrey::egreen:\n:cgreen::rgreen::ogray::ngreen::ygray:\n"
        ":cgreen: :rgreen: :agreen: :ngreen: :egreen:",
    ],
)
def test_the_same_three_rows(nyt, text):
    reading = read(nyt, text)
    assert ([str(row) for row in reading.rows], reading.unsure) == (ROWS, [])
    assert read(nyt, text.encode("utf-16")).rows == reading.rows


@pytest.mark.parametrize(
    "text",
    [
        f"Wordle 1,634 3/6 {A} {B} {WIN}",
        f"14,855\n{A} 1,314\n{B} 12\n{WIN} 1",
        f"Tough start today\n{GRID}",
        f"{GRID}\n\nConnections\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
        f"{GRID}\n\nYes {WIN}",
        f"{A} yikes\n{B} close\n{WIN} great",
        f"{A} 52 words\n{B} 2 words\n{WIN}",
        ":--G-G\n:GG-G-\n:GGGGG",
        f"{GRID}\nToday's puzzle, I think, broke every brain",
        f"{A} skill 90, luck 3\n{B} skill 80, luck 50\n{WIN} skill 100, luck 70",
    ],
)
def test_rows_that_wait_for_their_words(text):
    assert rows(text) == WAITING


def test_a_sentence_is_no_guess_where_any_words_would_fit():
    assert rows("Tough times\n⬛⬛⬛⬛⬛\n⬛🟨⬛⬛⬛") == [":-----", ":-Y---"]
    assert rows(f"Great result\n{WIN}") == [":GGGGG"]


def test_words_in_an_unfinished_game_with_remarks_beside_them(nyt):
    assert rows(f"{A} slate so far\n{B} crony, ugh") == ROWS[:2]
    assert read(nyt, f"Sarah: {A}\n{B}").unsure == [0]
    assert "score is 4, but the text has 3 rows" in read(nyt, GRID.replace("3/6", "4/6")).notes[0]


def test_words_that_do_not_fit_are_named(nyt):
    loose = read(nyt, f"{GRID}\nslate, irony, crane")
    assert [str(row) for row in loose.rows] == WAITING
    assert "SLATE, IRONY, CRANE would not get these colours" in loose.notes[0]
    beside = read(nyt, f"{A} slate\n{B} irony\n{WIN} crane")
    assert (beside.rows[1].guess, beside.unsure) == ("irony", [0, 1, 2])


@pytest.mark.parametrize(
    ("header", "mode"),
    [
        ("Wordle 1,234 4/6*", "hard"),
        ("#1634 *3/6", "hard"),
        ("(3/6*)", "hard"),
        ("Wordle 1,234 4/6 *", "hard"),
        ("Today's word, no. 12: 4/6 * phew", "hard"),
        ("Le Mot (@example) #12 4/6 \\*", "hard"),
        ("Wordle 1,234 4/6 *phew*", "normal"),
        ("Wordle 1.234 X/6", "normal"),
    ],
)
def test_the_header_gives_the_mode(nyt, header, mode):
    assert read(nyt, f"{header}\n{A}").mode == read(nyt, f"{header} {A} {B}").mode == mode


def test_what_blue_means(nyt):
    assert rows("🟧🟦⬛⬜🟧\n🟧🟧🟧🟧🟧") == [":GY--G", ":GGGGG"]
    assert rows("🟧🟦⬛⬜🟧\n🟦🟦🟦🟦🟦") == [":YG--Y", ":GGGGG"]
    lost = "SLATE ⬜⬜🟦⬜🟦\nGRAPE ⬜🟦🟦⬜🟦"
    assert rows(lost, answer="crane") == ["slate:--G-G", "grape:-GG-G"]
    assert [turn.marks for turn in review(nyt, lost, "crane").turns] == ["--G-G", "-GG-G"]
    assert rows(f"Wordle 9 X/6\n{lost}\nThe answer was CRANE.")[0] == "slate:--G-G"
    asked = read(nyt, lost)
    assert asked.unsure == [0, 1]
    assert [str(way.rows[0]) for way in asked.ways] == ["slate:--Y-Y", "slate:--G-G"]
    usual = read(nyt, "Wordle 9 X/6\n🟧🟦⬛⬜🟧")
    assert (str(usual.rows[0]), usual.ways) == (":GY--G", [])


def test_the_last_word_as_the_answer_is_said(nyt):
    note = "The last word, CRANE, is taken as the answer."
    assert read(nyt, "slate crane").notes == [note]
    assert note in review(nyt, ["slate", "crane"]).notes
    assert rows("slate crony", answer="crane") == ROWS[:2]


def test_other_games():
    nerdle = "nerdlegame 728 2/6\n\n⬛⬛⬛🟪🟪🟩🟪⬛\n🟩🟩🟩🟩🟩🟩🟩🟩\n48-32=16 10+20=30"
    assert rows(nerdle, "nerdle") == ["48-32=16:---YYGY-", "10+20=30:GGGGGGGG"]
    assert rows("48-32=16 10+20=30", "nerdle") == rows(nerdle, "nerdle")
    assert rows(f"Primel 9 2/6\n🟩🟩🟩🟩⬛ 10007 8,363\n{WIN} 10009", "primel")[0] == "10007:GGGG-"
    assert rows("Wordle 5 1/6\n🟩🟩🟩🟩🟩🟩 planet", "english") == ["planet:GGGGGG"]
    assert rows("SUTOM #9 2/6\n🟥🟦🟡🟦🟦🟦\n🟥🟥🟥🟥🟥🟥", "sutom") == [":G-Y---", ":GGGGGG"]


QUORDLE = f"""Daily Quordle 1234
2️⃣3️⃣
1️⃣🟥
m-w.com/games/quordle/
⬜🟨⬜⬜⬜ ⬜⬜🟩⬜⬜
{WIN} ⬜⬜⬜🟨⬜
⬛⬛⬛⬛⬛ {WIN}

{WIN} 🟨⬜⬜⬜⬜
⬛⬛⬛⬛⬛ ⬜🟨⬜⬜⬜
⬛⬛⬛⬛⬛ ⬜⬜🟨⬜⬜
⬛⬛⬛⬛⬛ ⬜⬜⬜🟨⬜"""


def test_quordle_gives_one_row_a_guess():
    expected = [":-Y---,--G--,GGGGG,Y----", ":GGGGG,---Y-,,-Y---", ":,GGGGG,,--Y--", ":,,,---Y-"]
    assert rows(QUORDLE, "quordle") == rows(QUORDLE.replace("\n\n", "\n"), "quordle") == expected


@pytest.mark.parametrize("padded", [1, 2])
def test_black_rows_under_two_boards_that_are_won(padded):
    black = "⬛⬛⬛⬛⬛ ⬛⬛⬛⬛⬛\n"
    first = f"{A} {A}\n{black}{WIN} {B}\n⬛⬛⬛⬛⬛ {WIN}\n{black * padded}"
    second = f"{black}{A} {A}\n{B} {B}\n{B} {B}\n{WIN} {B}\n{black * (padded - 1)}"
    read_rows = rows(f"{first}\n{second}", "quordle")
    assert read_rows[0] == ":--G-G,--G-G,-----,-----"
    assert read_rows[3:5] == [":,GGGGG,GG-G-,GG-G-", ":,,GGGGG,GG-G-"]


@pytest.mark.parametrize(
    "codes",
    [
        ("large_red_square", "large_yellow_circle", "large_blue_square"),
        ("grand_carré_rouge", "grand_cercle_jaune", "grand_carré_bleu"),
        ("cuadrado_verde_grande", "cuadrado_amarillo_grande", "cuadrado_negro_grande"),
        ("großes_grünes_quadrat", "großes_gelbes_quadrat", "großes_weißes_quadrat"),
    ],
)
def test_slacks_codes_in_any_language(codes):
    named = {ord(mark): f":{code}:" for mark, code in zip("GY-", codes, strict=True)}
    assert rows("G-Y---\nGGGGGG".translate(named), "sutom") == [":G-Y---", ":GGGGGG"]


LOST = "\n".join([B] * 6)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (f"Wordle 1,633 X/6*\n\n{LOST}\n{GRID}", "Wordle 1,633 X/6"),
        (f"Ann: Lewdle 3 X/6\n{LOST}\n\nBen: {GRID}", "Ann: Lewdle 3 X/6"),
        (f"{LOST}\n\n{A}\n{B}\n{WIN}", "6 rows"),
    ],
)
def test_of_several_games_one_must_be_chosen(nyt, text, first):
    with pytest.raises(InputError, match=f"The text has 2 games: “{first}"):
        read(nyt, text)
    assert len(read(nyt, text, which=1).rows) == 6
    second = read(nyt, text, which=2)
    assert ([str(row) for row in second.rows], second.mode) == (WAITING, "normal")
    assert second.date == ("2025-12-09" if GRID in text else "")
    with pytest.raises(InputError, match="only 2 games"):
        read(nyt, text, which=3)


def test_fractions_and_spacing_do_not_part_a_game():
    assert rows(f"{A}\nonly 1/5 there\n{B}\n{WIN}") == WAITING
    assert rows(f"1/6\n{A}\n2/6\n{B}\n3/6\n{WIN}") == WAITING
    assert len(rows("\n\n".join([B] * 8))) == 8


@pytest.mark.parametrize(
    ("heading", "date"),
    [
        ("Wordle 30.09.2025 3/6", ""),
        ("Crosswordle 123 3/6", ""),
        ("My wordle 100th win!\nWordLe 1,564 3/6", "2025-09-30"),
    ],
)
def test_only_wordles_own_number_gives_a_date(nyt, heading, date):
    assert read(nyt, f"{heading}\n{A}\n{B}\n{WIN}").date == date


def test_a_game_that_is_pasted_twice_is_one():
    assert rows(f"{GRID}\n\n{GRID}") == WAITING


def test_daily_in_quordles_heading_is_no_guess():
    assert read(game_of("quordle"), QUORDLE).notes == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (QUORDLE, "has 4 boards, but this game has 1. It could be of Quordle"),
        ("🟩⬛⬛⬛⬛🟩", "words of 6 letters"),
        (f"{A}\n{B}\n🟩🟩🟩", "Line 3 has 3 squares"),
        (f"{GRID} {A} {WIN}", "one game at a time"),
        ("Daily Octordle #12\n5️⃣🕛\n🟥🔟\nScore: 70", "a score for each board, but no colours"),
        ("Wordle 12 2/6\n🥥🍋🥥🥥🍏\n🍏🍏🍏🍏🍏", "not known as colours: 🥥 🍋 🍏"),
        ("Wordle 1,634 3/6", "no rows"),
        ("slate cran", "not a colour"),
        ("slate, cran, crane", "“cran” has 4 letters"),
        ("slate bbyvg", "“v” in"),
        ("slate nngng\ncrony ggngn", "“n” in"),
        (f"{A} slate\ncrony GG-G", "Line 2 has 4 squares"),
        ("д" * 60 + "?x\nslate:--G-G", "not a letter"),
        (f"{A}\n" * 101, "the limit is 100"),
    ],
)
def test_refusals(nyt, text, message):
    with pytest.raises(InputError, match=message):
        read(nyt, text)


WORDS = ["slate", "crony", "geese", "abide", "mummy", "irony", "crane", "those"]
REMARKS = ["", "Tough start today", "What a great round, I think!", "12,972", "#wordle @friend"]


@given(
    st.lists(st.sampled_from(WORDS), min_size=3, max_size=6, unique=True),
    st.sampled_from(["{n}. {word} {row}", "{row} ||{word}|| {n}", "{row}", "{row} ({word})"]),
    st.sampled_from(["🟩🟨⬛", "🟩🟨⬜", "🟧🟦⬛", "🟦🟧⬜"]),
    st.sampled_from(REMARKS),
    st.sampled_from(REMARKS),
)
def test_any_won_game_in_any_form(words, form, palette, above, below):
    marks = [marks_for(word, words[-1]) for word in words]
    shown = [colours.translate(str.maketrans("GY-", palette)) for colours in marks]
    lines = [form.format(n=n + 1, word=words[n].upper(), row=row) for n, row in enumerate(shown)]
    text = "\n".join([above, *lines, ", ".join(words) * (form == "{row}"), below])
    assert rows(text) == [f"{word}:{colours}" for word, colours in zip(words, marks, strict=True)]


PIECES = [
    "slate",
    "crane",
    A,
    WIN,
    "🟦🟧🟦🟦⬜",
    "⬛",
    "\n",
    " ",
    ":",
    ",",
    "3/6*",
    "GY-",
    "1",
    "=",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from(["nyt", "dordle"]))
def test_any_text_gives_valid_rows_or_a_message(pieces, game):
    with contextlib.suppress(InputError):
        for row in read(game_of(game), "".join(pieces)).rows:
            assert len(row.guess) in (0, 5)
            assert all(len(marks) in (0, 5) and set(marks) <= set("GY-") for marks in row.marks)
