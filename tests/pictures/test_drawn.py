"""Boards in fonts that the network never saw. `build.py bench pictures` tries many more."""

import io
import json
import random
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from data.make_letters import shapes
from data.sources import FONTS
from pysolver import InputError, load_game, read, suggest
from pysolver.cli import main
from pysolver.importers.screenshots.letters import network
from pysolver.rules.notation import Row, parse_row
from tests.pictures.drawing import FAMILIES, PALETTES, Look, draw
from tests.pictures.kinds import KINDS, ROWS, case, outcome, wordle

NYT = load_game()
KEYS = NYT.wordlist.language.keyboard


def rows(content, game=NYT):
    return [str(row) for row in read(game, content).rows]


def changed(content, change=lambda image: image, kind="PNG", **options):
    saved = io.BytesIO()
    change(Image.open(io.BytesIO(content))).save(saved, kind, **options)
    return saved.getvalue()


def test_the_network_is_that_of_the_script_and_saw_none_of_these_fonts():
    assert network().shapes == shapes()
    assert set(FAMILIES).isdisjoint(FONTS)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_game(kind):
    outcomes = [outcome(*case(kind, seed)) for seed in range(1 if kind == "octordle" else 3)]
    assert set(outcomes) <= {"right", "right, unsure"}


@pytest.mark.parametrize("family", FAMILIES)
def test_clear_words_that_are_not_listed_stay_as_written(family):
    words = ["cranf", "qbvjx", "zwykm", "dghpu", "slote"]
    content = draw([Row(word, ("-----",)) for word in words], Look(family=family, quality=80))
    assert [row.guess for row in read(NYT, content).rows] == words


def test_the_list_and_the_colours_settle_hidden_letters():
    game = [*map(parse_row, ["crank:GGGG-", "crane:GGGGG"])]
    assert read(NYT, draw(game, Look(toast=0.7))).rows == game


def test_a_reordered_win_contradicts_no_row():
    game = [*map(parse_row, ["12+35=47:GYGY-G--", "20+10=30:GGGGGGGG"])]
    reading = read(load_game("nerdle", reorder=True), draw(game, Look()))
    assert (reading.rows, reading.unsure, reading.notes) == (game, [], [])


def test_a_row_that_nothing_settles_is_marked():
    game = [*map(parse_row, ["mould:-----", "crane:GGGGG"])]
    reading = read(NYT, draw(game, Look(toast=0.75)))
    assert (reading.rows[1], reading.unsure) == (game[1], [0])


def test_a_typed_row_is_kept_apart():
    reading = read(NYT, wordle(Look(screen=(390, 844), keys="tall"), typed="cra", keyboard=KEYS))
    assert ([*map(str, reading.rows)], reading.typed, reading.unsure) == (ROWS, "cra", [])
    assert suggest(NYT, reading.rows).remaining == suggest(NYT, ROWS).remaining


def test_colours_that_contradict_each_other_are_marked():
    reading = read(
        NYT,
        draw(
            [*map(parse_row, ["slate:--G-G", "mound:-----", "crane:-----", "brake:--G-G"])], Look()
        ),
    )
    assert (reading.unsure, len(reading.rows)) == ([2], 4)


def test_a_row_that_the_crop_cuts_through_is_read_or_marked():
    for cut in (0.2, 0.45, 0.7):
        content = changed(
            wordle(),
            lambda im, cut=cut: im.crop((0, round(im.height / 6 * cut) + 20, im.width, im.height)),
        )
        assert outcome(NYT, [*map(parse_row, ROWS)], content) != "wrong"


def test_rows_under_a_dialog_are_missed_aloud():
    def cover(image):
        image.paste("white", (0, round(image.height * 0.36), image.width, image.height))
        return image

    reading = read(NYT, changed(draw([*map(parse_row, [*ROWS, "crane:GGGGG"])], Look()), cover))
    assert (len(reading.rows), reading.unsure) == (2, [1])
    assert "may be covered" in reading.notes[0]


def test_formats_transparency_and_rotation():
    turned = Image.Exif()
    turned[0x0112] = 6
    light = wordle(Look(PALETTES["light"]))

    def clear_page(image):
        pixels = np.array(image.convert("RGBA"))
        pixels[(pixels == 255).all(axis=2)] = 0
        return Image.fromarray(pixels)

    for content in (
        *(changed(wordle(), kind=kind) for kind in ("WebP", "GIF", "BMP", "TIFF")),
        changed(wordle(), kind="WebP", lossless=True),
        changed(wordle(), kind="JPEG", progressive=True),
        changed(wordle(), lambda image: image.rotate(90, expand=True), "JPEG", exif=turned),
        changed(light, clear_page),
    ):
        assert rows(content) == ROWS


def noise():
    rng = np.random.default_rng(0)
    clouds = Image.fromarray(rng.integers(0, 256, (30, 40, 3), np.uint8)).resize((800, 600))
    return changed(wordle(), lambda _: clouds, "JPEG")


def keyboard_alone():
    content = wordle(Look(keys="square"), keyboard=KEYS)
    return changed(content, lambda image: image.crop((0, 400, image.width, image.height)))


def huge():
    return changed(wordle(), lambda _: Image.new("1", (9000, 9000)))


BAD = {
    "a photo": (noise, "No game board"),
    "greys": (lambda: changed(wordle(), lambda image: image.convert("L")), "in greys"),
    "a keyboard": (keyboard_alone, "No game board"),
    "one pixel": (lambda: changed(wordle(), lambda image: image.resize((1, 1))), "No game board"),
    "an empty board": (lambda: draw([], Look(), typed="crane"), "no entered guesses"),
    "half a PNG": (lambda: wordle()[:3000], "PNG picture is cut off"),
    "half a JPEG": (lambda: wordle(Look(quality=80))[:3000], "JPEG picture is cut off"),
    "a damaged PNG": (lambda: wordle()[:40] + b"IEND" * 9, "cut off or damaged"),
    "HEIC": (lambda: b"\0\0\0\x18ftypheic" + bytes(50), "HEIC.*Take a screenshot"),
    "a PDF": (lambda: b"%PDF-1.7", "PDF files cannot be read"),
    "too many pixels": (huge, "9,000 by 9,000 pixels; the limit is 40 million"),
    "binary": (lambda: random.Random(0).randbytes(999), "neither a picture"),
    "nothing": (lambda: b"", "empty"),
    "Quordle": (lambda: case("quordle", 1).content, "4 boards.*Quordle"),
    "Nerdle": (lambda: case("nerdle", 1).content, "8 letters.*Nerdle"),
    "Russian": (lambda: case("ru", 1).content, "not those of this game.*Русский"),
}


@pytest.mark.parametrize("name", BAD)
def test_bad_pictures_name_the_cause(name):
    make, message = BAD[name]
    with pytest.raises(InputError, match=message):
        read(NYT, make())


def test_a_game_with_several_lengths_takes_that_of_the_picture():
    content = draw([parse_row("planet:G-Y---")], replace(Look(), tile=40))
    assert rows(content, load_game("english")) == ["planet:G-Y---"]


def test_the_read_command(tmp_path, capsys):
    files = {"a.png": wordle(), "b.png": noise(), "c.txt": "#9 *X/6\n⬛⬛🟨⬛🟩".encode()}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    first, *rest = (str(tmp_path / name) for name in (*files, "absent"))
    assert main(["read", first, "--json", *rest]) == 2
    lines = [*map(json.loads, capsys.readouterr().out.splitlines())]
    assert lines[0] == {"file": first, "rows": ROWS, "mode": "normal", "unsure": [], "notes": []}
    assert (lines[2]["rows"], lines[2]["mode"]) == ([":--Y-G"], "hard")
    assert [sorted(lines[n]) for n in (1, 3)] == [["error", "file"]] * 2
    assert main(["read", first]) == 0
    assert capsys.readouterr().out.split() == ROWS
