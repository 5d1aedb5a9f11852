"""Encodings and spreadsheets, for every kind of file that a user gives."""

import datetime
import io
import json
import sys

import pytest

from pysolver import InputError, load_game, read
from pysolver.cli import main
from pysolver.importers.screenshots.formats import is_cut_off
from pysolver.words.days import day_of, from_runs
from tests.unit.spreadsheets import ods, xls, xlsx

pytestmark = pytest.mark.native

TURKISH = ["çiçek", "güneş", "kadın", "şeker"]
GERMAN = ["blume", "größe", "könig", "küche"]
LISTS = [
    (TURKISH, "Windows-1254"),
    (["kočka", "město", "večer", "škola"], "Windows-1250"),
    (["время", "город", "книга", "слово"], "KOI8-R"),
    (["время", "город", "книга", "слово"], "Windows-1251"),
    (GERMAN, "Mac-Roman"),
    (GERMAN, "CP850"),
    (GERMAN, "Windows-1252"),
    (GERMAN, "UTF-16"),
]


@pytest.fixture
def save(tmp_path):
    def write(content):
        path = tmp_path / f"file{len([*tmp_path.iterdir()])}.txt"
        path.write_bytes(content)
        return str(path)

    return write


def picture_file(mode, size, kind="PNG"):
    from PIL import Image  # not at the top, since Pyodide collects this file too

    Image.new(mode, size, "green").save(file := io.BytesIO(), kind)
    return file.getvalue()


def lines(words, encoding):
    return "\r\n".join(words).encode(encoding)


@pytest.mark.parametrize(("words", "encoding"), LISTS)
def test_an_encoding_is_detected_and_named(save, words, encoding):
    game = load_game(words=save(lines(words, encoding)))
    assert sorted(game.words()) == sorted(words)
    assert f"Read as {encoding}, with words such as" in game.notes[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_needs_no_note(save, encoding):
    assert load_game(words=save(lines(GERMAN, encoding))).notes == ()


def test_the_language_settles_a_list_with_one_telling_letter(save):
    path = save(lines(["kitap", "şeker"], "cp1254"))
    assert load_game(words=path, language="tr").words() == ["kitap", "şeker"]


def test_one_accent_far_down_a_long_list(save):
    path = save(lines(["crane"] * 50_000 + ["größe"], "cp1252"))
    assert load_game(words=path, language="de").words() == ["crane", "größe"]


def test_the_user_can_give_the_encoding(save):
    path = save(lines(["kitap", "þeker"], "cp1252"))
    assert load_game(words=path, encoding="cp1254").words() == ["kitap", "şeker"]
    for encoding, message in ("utf-8", "Line 2 is not in utf-8"), ("hex", "no encoding “hex”"):
        with pytest.raises(InputError, match=message):
            load_game(words=path, encoding=encoding)


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("words --words", "crane\nslate"),
        ("words --past", "2024-03-12,march"),
        ("words --seen", "crane\nslate"),
        ("bench --game original --targets", "crane\nslate"),
        ("read", "crane:--Y-G"),
    ],
)
def test_every_kind_of_file_takes_the_encoding(save, capsys, command, text):
    path = save(text.encode("cp500"))  # which is never detected
    assert main([*command.split(), path, "--encoding", "cp500"]) == 0
    assert "Read as cp500." in "".join(capsys.readouterr())


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_a_spreadsheet_reads_as_its_csv_would(save, write):
    rows = [["My words"], ["word", "frequency"], ["şeker", 1.234], ["crane", 567], ["slate", 2]]
    game = load_game(words=save(write(words=rows)))
    assert game.choice.own.of_length(5) == {"şeker": 1.234, "crane": 567, "slate": 2}

    days = [["Date", "Answer"], [datetime.date(2024, 3, 4), "FLAME"]]
    game = load_game(past=save(write(days=days, notes=[["mine"]])))
    assert from_runs(game.choice.past) == {day_of("2024-03-04"): "flame"}
    assert "Only the first sheet, “days”, is read." in game.notes[0]


def test_sheets_are_chosen_as_lists_are(save):
    path = save(xlsx(empty=[], answers=[["crane"], ["slate"]], allowed=[["aahed"]]))
    with pytest.raises(InputError, match=r"several lists.*“answers”.*“allowed”"):
        load_game(words=path)
    game = load_game(words=path, column="answers", guesses_column="allowed")
    assert (game.words("answers"), len(game.words())) == (["crane", "slate"], 3)


def test_a_spreadsheet_of_targets(save, capsys):
    path = save(xlsx(about=[["Made last week"]], games=[["target"], ["crane"], ["slate"]]))
    assert main(["bench", "--game", "original", "--json", "--targets", path]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["games"] == 2


def test_a_spreadsheet_that_is_cut_off(save):
    with pytest.raises(InputError, match="cannot be read as a spreadsheet"):
        load_game(words=save(xlsx(words=[["crane"]])[:900]))


@pytest.mark.parametrize("size", [(39_000_000, 1), (1, 70_000)])
def test_a_thin_picture_is_refused_by_its_size(original, size):
    with pytest.raises(InputError, match="65,535 a side"):
        read(original, picture_file("1", size))


@pytest.mark.parametrize("size", [(65_535, 1), (1, 65_535), (9000, 3)])
def test_a_thin_picture_within_the_limit_has_no_board(original, size):
    with pytest.raises(InputError, match="No game board"):
        read(original, picture_file("RGB", size))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP"])
def test_half_a_picture_is_known_without_decoding_it(kind):
    whole = picture_file("RGB", (90, 90), kind)
    assert (is_cut_off(whole), is_cut_off(whole[:-20])) == (False, True)


def test_only_pictures_need_pillow(original, monkeypatch):
    picture = picture_file("RGB", (9, 9))
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert [*map(str, read(original, b"crane:--Y-G").rows)] == ["crane:--Y-G"]
    with pytest.raises(InputError, match="Pictures need Pillow"):
        read(original, picture)


def test_an_italian_list_in_capitals_keeps_its_accents(save):
    words = ["coupé", "fatte", "greca", "grige", "libia", "parti", "unirò"]
    path = save("\n".join([*words, ""]).upper().encode("cp1252"))
    assert load_game(words=path, language="it").words() == words


def test_the_end_mark_of_dos_is_passed_over(save):
    assert load_game(words=save(b"crane\r\nslate\r\n\x1a")).words() == ["crane", "slate"]


def test_a_file_that_gives_both_lists_has_its_notes_once(save):
    path = save("word,more\nkönig,blume\ngröße,küche".encode("cp1252"))
    notes = load_game(words=path, guesses_column=2, language="de").notes
    assert len(notes) == len(set(notes)) > 0
