"""Reading chats, and the table that they make."""

import contextlib
import csv
import io
import json
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, chat
from pysolver.cli import main
from pysolver.friends.table import league_table
from pysolver.streams import finish
from tests.unit.chats import FORMATS, android, iphone, make_chat, share_text, telegram, zipped

THREE = share_text(1564, ["-Y---", "GG-G-", "GGGGG"])
FOUR = share_text(1564, ["--Y--", "G----", "GG-GG", "GGGGG"])
LOST = share_text(1564, ["-GGGG"] * 6)


def results(source):
    return [(posted.player, posted.puzzle, posted.guesses) for posted in chat(source).games]


@pytest.mark.parametrize("write", FORMATS)
@pytest.mark.parametrize("seed", range(6))
def test_every_result_once_with_its_player(write, seed):
    messages, due = make_chat(seed)
    written = write(messages)
    found = chat(written if isinstance(written, bytes) else written.encode())
    read = {(p.player, p.puzzle): (p.mode, [row[1:] for row in p.rows]) for p in found.games}
    assert (read, len(found.games)) == (due, len(due))
    assert [note for note in found.notes if not note.startswith("Kept")] == []


@pytest.mark.parametrize(
    "start",
    [
        "[30/09/2025, 09:14:03] {}: ",
        "[9/30/25, 9:14:03\u202fAM] ~\u202f{}: ",
        "[09:14, 30/09/2025] {}: ",
        "[30/9, 09:14] {}: ",
        "\u200e[2025-09-30, 9:14:03 a.m.] {}: ",
        "30.09.25, 09:14 - {}: ",
        "30/09/2025 à 09:14 - {}\xa0: ",
        "30/9/25 9:14 a. m. - {}: ",
        "30.9.2025 klo 9.14 - {}: ",
        "2025/9/30 上午9:14 - {}: ",
        "{}, [30.09.2025 09:14]\n",
        "{} — 9:14 AM\n",
        "{} — Heute um 09:14 Uhr\n",
        "{}\nOP\n — 30/09/2025, 09:14\n",
        "[9:14 AM]{}: ",
        "{} [9:14 AM]\n",
        "{}\n  09:14\n",
        "{}\n  Sep 30th at 9:14 AM\n",
        "{}\n  2 hours ago\n",
        "{} 9:14 AM\n",
        "{}: ",
        "{}: Tough one today ",
        "{}: ugh\n",
        "{}\n9:14 AM\n",
        "{} [CATS],  — 7:04 AM\nmy scan is booked — tomorrow at 10:30\n",
        "{}  9:14 AM\nsee you at\n6:30 PM\n",
        '30/09/2025, 09:14 - {}: "Easy" they said ',
        "{}:\n",
        "\n{}\n",
        "{} - ",
    ],
)
def test_each_way_to_start_a_message(start):
    text = "\n".join(start.format(name) + game for name, game in (("Ann", THREE), ("Jo B", FOUR)))
    assert results(text) == [("Ann", 1564, 3), ("Jo B", 1564, 4)]


def test_a_result_has_its_game_day_and_mode():
    quordle = "🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩\n\n" + "⬜⬜⬜⬜⬜ ⬜⬜⬜⬜🟨\n" * 9
    posts = [
        LOST.replace("X/6", "X/6 *"),
        "joguei term.ooo #59 *1/6 🔥 3\n\n🟩🟩🟩🟩🟩",
        "#SUTOM #54 2/6\n\n🟥🟦🟡🟦🟦🟦\n🟥🟥🟥🟥🟥🟥\n\nhttps://example.org",
        "nerdlegame 42 2/6\n\n⬛⬛⬛🟪🟪🟩🟪⬛\n🟩🟩🟩🟩🟩🟩🟩🟩",
        "mini nerdlegame 42 1/6\n\n🟩🟩🟩🟩🟩🟩",
        "Daily Dordle #0037 1&2/7\n🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
        f"🙂 Daily Quordle 37\n1️⃣2️⃣\n🟥🟥\nexample.org\n{quordle}",
    ]
    found = chat("\n".join(f"Ann: {post}" for post in posts))
    assert [(p.game, p.date, p.guesses, p.won, p.mode) for p in found.games] == [
        ("dordle", "2022-03-02", 2, True, "normal"),
        ("nerdle", "2022-03-02", 2, True, "normal"),
        ("quordle", "2022-03-02", 9, False, "normal"),
        ("sutom", "2022-03-02", 2, True, "normal"),
        ("termo", "2022-03-02", 1, True, "hard"),
        ("nyt", "2025-09-30", 6, False, "hard"),
    ]
    assert found.games[3].rows == [":G-Y---", ":GGGGGG"]
    assert [(s.player, s.games, s.mean, s.wins) for s in found.players] == [("Ann", 1, 7, 0)]


@pytest.mark.parametrize(
    ("heading", "mode"),
    [("*{}*", "normal"), ("**{}**", "normal"), ("*{}**", "hard"), (r"{}\*", "hard")],
)
def test_a_heading_in_bold_is_no_hard_mode(heading, mode):
    text = heading.format("Wordle 1,564 1/6") + "\n🟩🟩🟩🟩🟩"
    assert chat(f"Ann: {text}").games[0].mode == mode


def test_pasted_results_with_no_names_are_different_players():
    found = chat(f"{LOST}\n{THREE}\n\nThat was hard!\n{FOUR}\n{THREE}")
    assert [(p.player, p.guesses, p.won) for p in found.games] == [
        ("Player 1", 6, False),
        ("Player 2", 3, True),
        ("Player 3", 4, True),
    ]
    assert found.unnamed == ["Player 1", "Player 2", "Player 3"]
    assert found.notes == ["Counted once, as it came twice with no name: Wordle 1,564."]


@pytest.mark.parametrize(
    "above", ["My doctor said this to me:", "ugh", "Ann\nPhew", "A" * 60 + " , x"]
)
def test_a_remark_is_no_name(above):
    assert results(f"{above}\n{THREE}") == [("Player 1", 1564, 3)]


def test_the_same_squares_on_one_line_are_a_result_of_their_own():
    assert len(results("Ann: Wordle 9 1/6\n🟩🟩🟩🟩🟩\nBen: Wordle 9 1/6 🟩🟩🟩🟩🟩")) == 2


def said(*messages):
    return "\n".join(f"30/09/2025, 09:14 - {message}" for message in messages)


def test_copies_count_once_and_for_their_author():
    assert results(said(f"Ann: {THREE}", f"Ben: {THREE}", f"Ben: {FOUR}")) == [
        ("Ann", 1564, 3),
        ("Ben", 1564, 4),
    ]
    assert results(said(f"Ben: [09:14, 30/09/2025] Ann: {THREE}")) == [("Ann", 1564, 3)]
    assert results(said(f"Ben: Forwarded\n{THREE}", f"Ann: {THREE}")) == [("Ann", 1564, 3)]
    assert "quoted with no name" in chat(said(f"Ann: {FOUR}", f"Ben: > {THREE}")).notes[0]
    assert "the first counts" in chat(said(f"Ann: {FOUR}", f"Ann: {THREE}")).notes[0]
    alike = chat(said(f"Ann: {FOUR}", f"Ben: {FOUR}"))
    assert len(alike.games) == 2
    assert alike.notes[0].endswith("the same squares: Wordle 1,564 from “Ben”.")


def test_namesakes_in_telegram_are_two_players():
    messages = [{"from": "Al", "from_id": n, "text": text} for n, text in enumerate([THREE, FOUR])]
    export = json.dumps({"chats": {"list": [{"messages": messages}]}})
    assert results(export) == [("Al", 1564, 3), ("Al (2)", 1564, 4)]


@pytest.mark.parametrize(
    ("post", "why"),
    [
        (THREE.replace("3/6", "4/6"), "Its score is 4, but its squares show a win in 3"),
        (THREE.replace("3/6", "X/6"), "Its score is X, but its squares show a win in 3"),
        (LOST.replace("X/6", "6/6"), "Its score is 6, but its squares show no win"),
        (THREE[:-2], "Its squares break off after 2 rows"),
        ("Wordle 1,564 3/6", "It has no squares"),
        (THREE.replace("1,564", "9,999"), "That puzzle is still to come"),
    ],
)
def test_a_faulty_result_is_named_and_the_others_stay(post, why):
    found = chat(said(f"Ann: {FOUR}", f"Ben: {post}"))
    assert [posted.player for posted in found.games] == ["Ann"]
    assert found.notes[0].endswith(f"from “Ben”. {why}.")


def test_an_export_that_is_cut_off_anywhere_gives_true_results_or_says_so():
    messages, due = make_chat(0, days=2)
    for write in (iphone, android, telegram, zipped):
        written = write(messages)
        whole = written if isinstance(written, bytes) else written.encode()
        for end in range(len(whole) - 400, len(whole) - 30, 7):
            if write in (telegram, zipped) or 0x80 <= whole[end] < 0xC0:  # inside a character
                with pytest.raises(InputError, match="cut off"):
                    chat(whole[:end])
                continue
            games = chat(whole[:end]).games
            assert len(games) >= len(due) - 3
            assert all(due[p.player, p.puzzle][1] == [row[1:] for row in p.rows] for p in games)


def zip_of(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"", "no result in this chat"),
        (said("Ann: Wordle 1,564 was hard"), "no result in this chat"),
        (b'{"messages": [{"content": "hi"}]}', "not an export of Telegram"),
        (b'// Saved\n{"messages": [{"from": "Al", "text": "Wordle 9"}]}', "cut off or damaged"),
        (b"<!DOCTYPE html><title>Exported Data</title>", "web page"),
        (b"\x89PNG\r\n\x1a\n" + bytes(99), "binary"),
        (zip_of("photo.jpg", b""), "holds no chat"),
        (zip_of("_chat.txt", bytes(50_000_001)), "the limit is 50 MB"),
        ("\n".join(f"Ann {n}: {THREE}" for n in range(201)), "too many players; the limit is 200"),
    ],
    ids=range(9),
)
def test_refusals(source, message):
    with pytest.raises(InputError, match=message):
        chat(source)


def test_a_zip_with_any_byte_changed_gives_its_result_or_a_message():
    whole = zip_of("_chat.txt", said(f"Ann: {THREE}"))
    for place in range(4, len(whole)):
        with contextlib.suppress(InputError):
            assert results(whole[:place] + b"\xff" + whole[place + 1 :]) == [("Ann", 1564, 3)]


@pytest.mark.native
def test_the_command_keeps_names_as_text_and_no_message(tmp_path, capsys):
    names = ["=1+1", "<b>Al</b>", "\u202eevil\x1b[2J"]
    file = tmp_path / "chat.txt"
    file.write_text(said(*(f"{name}: A secret. {THREE}" for name in names)), "utf-16")
    outputs = []
    for form in (["--json"], ["--csv"], []):
        assert main(["chat", str(file), *form]) == 0
        outputs.append(capsys.readouterr().out)
        assert not {"\x1b", "\u202e"} & set(outputs[-1])
        assert "secret" not in outputs[-1]
    printed = json.loads(outputs[0])
    assert printed["games"][0] == {
        "player": "=1+1",
        "game": "nyt",
        "puzzle": 1564,
        "date": "2025-09-30",
        "guesses": 3,
        "won": True,
        "mode": "normal",
        "rows": [":-Y---", ":GG-G-", ":GGGGG"],
    }
    assert printed["players"][0].items() >= {"games": 1, "mean": 3, "wins": 1}.items()
    players = [row["player"] for row in csv.DictReader(io.StringIO(outputs[1]))]
    assert players == ["'=1+1", "<b>Al</b>", "evil[2J"]


PIECES = [
    THREE,
    "Wordle 9 X/6",
    "Daily Quordle 9",
    "🟩🟩🟩🟩🟩",
    "🟥",
    "\n",
    " ",
    "> ",
    said("Al: "),
]


@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_any_text_gives_results_or_a_message(pieces):
    with contextlib.suppress(InputError):
        assert all(p.player and len(p.rows) == p.guesses for p in chat("".join(pieces)).games)


def table_of(scores, days=0):
    names = "ABCDE"[: len(scores)]
    return finish(league_table(names, np.array(scores, np.uint8), 6, days)).players


def test_who_missed_the_hard_day_gains_nothing_by_it():
    ann, ben = table_of([[3, 6], [4, 0]])
    assert (ann.player, ann.rank, ann.lead, ann.mean) == ("A", 1, 1, 4.5)
    assert (ben.rank, ben.lead, ben.mean) == (2, -1, 4)


def test_one_lucky_day_gives_no_place():
    *regulars, visitor = table_of([[4] * 7, [5] * 7, [0] * 6 + [1]])
    assert ([each.rank for each in regulars], visitor.player, visitor.rank) == ([1, 2], "C", None)


def test_streaks_go_back_beyond_the_table_and_today_may_be_still_to_play():
    table = table_of([[3, 3, 7, 4, 4, 4, 0], [3, 3, 3, 3, 0, 2, 7]], days=2)
    streaks = {each.player: (each.games, each.streak, each.longest_streak) for each in table}
    assert streaks == {"A": (1, 3, 3), "B": (2, 0, 4)}


@given(st.lists(st.lists(st.integers(0, 7), min_size=6, max_size=6), min_size=1, max_size=5))
def test_the_table_against_plain_sums(scores):
    named = dict(zip("ABCDE", scores, strict=False))
    for each in table_of(scores):
        own = named[each.player]
        gaps = {
            name: [b - a for a, b in zip(own, theirs, strict=True) if a and b]
            for name, theirs in named.items()
            if name != each.player
        }
        every = [gap for some in gaps.values() for gap in some]
        assert each.lead == (pytest.approx(np.mean(every), abs=1e-6) if every else None)
        assert each.mean == pytest.approx(np.mean([*filter(None, own)]), abs=1e-6)
        assert each.wins == sum(0 < score < 7 for score in own)
        assert {duel.player: (duel.won, duel.drawn, duel.lost) for duel in each.against} == {
            name: (sum(gap > 0 for gap in some), some.count(0), sum(gap < 0 for gap in some))
            for name, some in gaps.items()
            if some
        }
