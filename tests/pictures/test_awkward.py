"""What looks like a guess and is none, and guesses that show no letters."""

import io
import random
from dataclasses import replace

import pytest
from PIL import Image

from pysolver import InputError, read
from pysolver.rules.notation import Row
from tests.pictures.awkward import AWKWARD, LAYOUTS, SQUARES, awkward_case
from tests.pictures.drawing import DARK_DORDLE, DORDLE, PALETTES, SUTOM, Look, Palette, draw
from tests.pictures.kinds import ROWS, game_named, outcome

SMALL = Look(tile=30)
SUTOM_LOOK = Look(SUTOM, tile=30, gap=0)
BARE = Look(tile=20, letterless=True)
WON = [":-Y---", ":G--Y-", ":GGGGG"]
LOST = [":-----", ":-Y---", ":G--Y-", ":GG---", ":GG-G-", ":-----"]


def picture(rows, look, **options):
    parsed = []
    for guess, _, marks in (row.partition(":") for row in rows):
        boards = tuple(marks.split(","))
        # A word says how wide to draw, even where its letters are not shown.
        parsed.append(Row(guess or "a" * max(map(len, boards)), boards))
    return draw(parsed, look, **options)


def reading_of(rows, look, game="nyt", **options):
    return read(game_named(game), picture(rows, look, **options))


def assert_read(rows, look, game="nyt", **options):
    reading = reading_of(rows, look, game, **options)
    assert ([*map(str, reading.rows)], reading.unsure) == (rows, [])
    return reading


def saved(image):
    content = io.BytesIO()
    image.save(content, "PNG")
    return content.getvalue()


@pytest.mark.parametrize("kind", AWKWARD)
def test_each_awkward_kind(kind):
    assert outcome(*awkward_case(kind, seed=1)) == "right"


@pytest.mark.parametrize(
    ("typed", "marks"),
    [("mar..e", ""), ("marb.e", ""), ("ma....", ""), ("marbre", ""), ("mar..e", "GGG  G")],
)
def test_the_open_row_of_sutom_is_no_guess(typed, marks):
    rows = ["maison:GG----", "marché:GGG--G"]
    assert assert_read(rows, SUTOM_LOOK, "sutom", typed=typed, typed_marks=marks).notes == []


@pytest.mark.parametrize("typed", ["m.....", "mai...", "maison"])
def test_the_first_row_of_sutom_is_no_guess(typed):
    with pytest.raises(InputError, match="no entered guesses"):
        reading_of([], SUTOM_LOOK, "sutom", typed=typed)


@pytest.mark.parametrize(
    ("palette", "layout", "keys"),
    [(DORDLE, "qwerty", "left"), (DARK_DORDLE, "azerty", "centred"), (DORDLE, "dvorak", "left")],
)
def test_keys_as_large_as_tiles_are_no_boards(palette, layout, keys):
    rows, look = ["slate:--G-G,Y----", "crony:GG-G-,--G--"], Look(palette, tile=30, keys=keys)
    assert_read(rows, look, "dordle", lines=7, keyboard=LAYOUTS[layout])


@pytest.mark.parametrize("layout", ["qwertz", "alphabet"])
def test_keys_right_under_a_full_board_are_no_rows(layout):
    assert_read(ROWS, replace(SMALL, keys="centred"), lines=2, keyboard=LAYOUTS[layout])


def test_a_grey_row_that_looks_typed_is_entered_if_another_board_has_colours():
    assert_read(["slate:--G-G,-----"], Look(DORDLE, tile=30), "dordle", lines=7)


@pytest.mark.parametrize("name", ["dark", "light", "dark, high contrast"])
@pytest.mark.parametrize("rows", [WON, LOST, WON[:2], LOST[:1]])
def test_colours_alone(name, rows):
    assert_read(rows, replace(BARE, palette=PALETTES[name]))


def test_filled_empty_tiles_are_no_grey_rows():
    assert_read([*WON[:2], ":-----"], replace(BARE, palette=PALETTES["purple"]))


def test_the_shaded_open_row_of_an_empty_board_is_no_guess():
    with pytest.raises(InputError, match="no entered guesses"):
        reading_of([":-----"], replace(BARE, palette=PALETTES["pale"]))


@pytest.mark.parametrize("name", SQUARES)
def test_shared_squares(name):
    rows, look = [":-----", *WON], replace(BARE, palette=SQUARES[name], leading=0.2, corner=0.1)
    assert_read(rows, look, lines=len(rows))


def test_squares_that_hardly_show_are_read_and_marked():
    rows, palette = [":-----", *WON], Palette("#313338", "#78b159", "#fdcb58", "#31373d")
    reading = reading_of(rows, replace(BARE, palette=palette, gap=0.15), lines=len(rows))
    assert ([*map(str, reading.rows)], reading.unsure) == (rows, [0, 1, 2, 3])


def test_colours_alone_in_other_games():
    assert_read([":-Y---,G----", ":GGGGG,G-Y--", ":,GGGGG"], BARE, "dordle", lines=7)
    assert_read([":G-Y---", ":GG---G"], replace(SUTOM_LOOK, letterless=True), "sutom")
    with pytest.raises(InputError, match="words of 6 letters"):
        reading_of([":G-Y---", ":GGGGGG"], BARE)


def test_of_several_boards_without_letters_the_first_is_read():
    reading = reading_of([":-Y---,G----", ":GGGGG,G-Y--", ":,GGGGG"], BARE)
    assert ([*map(str, reading.rows)], reading.unsure) == ([":-Y---", ":GGGGG"], [0, 1])
    assert "more than one board" in reading.notes[0]


@pytest.mark.parametrize(
    "look",
    [BARE, Look(PALETTES["purple"], tile=30), SUTOM_LOOK, replace(SMALL, dither="web")],
)
def test_an_empty_board_has_no_guesses(look):
    with pytest.raises(InputError, match="no entered guesses"):
        reading_of([], look)


@pytest.mark.parametrize(
    ("colours", "columns", "lines"),
    [
        (["#ebedf0", "#9be9a8", "#40c463", "#216e39"], 5, 7),  # a calendar of activity
        (["red", "orange", "yellow", "green", "blue", "purple"], 5, 4),  # swatches
        (["#6aaa64", "#c9b458", "#787c7e"], 5, 1),
        (["#6aaa64", "#787c7e"], 20, 7),
        (["#6aaa64"], 5, 5),
    ],
)
def test_other_grids_of_colours_are_refused(colours, columns, lines):
    rng, image = random.Random(0), Image.new("RGB", (24 * columns + 20, 24 * lines + 20), "white")
    for x in range(12, 24 * columns, 24):
        for y in range(12, 24 * lines, 24):
            image.paste(rng.choice(colours), (x, y, x + 20, y + 20))
    with pytest.raises(InputError, match=r"No game board|no entered guesses"):
        read(game_named("nyt"), saved(image))


@pytest.mark.parametrize("name", ["dark", "pale"])
@pytest.mark.parametrize(
    ("marks", "heights"),
    [
        ("", (0.5, 1, 1, 1, 1)),
        ("-G", (1, 0.6, 0.3, 1, 1)),
        ("-G", (1, 1, 0, 1, 1)),
        ("-GG-", (1, 1, 1, 1, 1)),
        ("-GG-G", (1, 1, 1, 1, 0.6)),
        ("-GG--", (1, 1, 1, 1, 0.12)),
    ],
)
def test_a_turning_row_is_left_out(name, marks, heights):
    look = replace(SMALL, palette=PALETTES[name])
    reading = assert_read(ROWS, look, typed="frame", typed_marks=marks, heights=heights)
    assert reading.typed in ("", "frame")
    assert len(reading.notes) == 1


def test_a_turning_first_row_is_no_guess():
    with pytest.raises(InputError, match="no entered guesses"):
        reading_of([], SMALL, typed="frame", typed_marks="-GG", heights=(1, 1, 0.5, 0.5, 1))


def test_a_turning_row_is_left_out_of_every_board():
    turning = {"typed": "crony", "typed_marks": "GG-G-", "heights": (1, 1, 1, 0.7, 0.3)}
    assert_read(["slate:--G-G,Y----"], SMALL, "dordle", lines=7, **turning)


@pytest.mark.parametrize("name", ["dark", "pale", "navy"])
def test_the_empty_tiles_of_a_dithered_gif_are_no_rows(name):
    assert_read(ROWS, Look(PALETTES[name], tile=40, dither="web"))
