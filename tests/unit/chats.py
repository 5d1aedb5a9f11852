"""Made-up chats with known results, written as each app writes them."""

import io
import json
import random
import zipfile
from datetime import datetime, timedelta
from typing import NamedTuple

NAMES = ["Ann", "Ben Ito", "+44 7700 900123", "Zoë 🌻", "דנה", "Dr. Wu"]
CHATTER = [
    "Tough one today",
    "see you at 10:30",
    "I missed Wordle 1,234 somehow",
    "Dinner: pasta, 3/6 of us are in 💚💚💚",
    "First line\n\nand another: with a colon",
    "Connections\nPuzzle #42\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
    "#Worldle #99 2/6 (100%)\n🟩🟩🟩🟨⬜➡️\n🟩🟩🟩🟩🟩🎉",
    "Wordle (ES) #300 2/6\n\n⬜🟨⬜⬜⬜\n🟩🟩🟩🟩🟩",
    "Ça alors, that took me ages. Has anyone seen my keys? I had them before the walk.",
]
_CODES = {"🟩": "large_green", "🟨": "large_yellow", "⬛": "black_large", "⬜": "white_large"}


class Message(NamedTuple):
    player: str
    time: datetime
    text: str
    is_edited: bool = False
    quoted: "Message | None" = None  # that it replies to
    author: str = ""  # of a message that was forwarded


def share_text(puzzle, rows, is_hard=False, squares="🟩🟨⬛", comma=","):
    score = len(rows) if rows[-1] == "GGGGG" else "X"
    grid = "\n".join(rows).translate(str.maketrans("GY-", squares))
    return f"Wordle {f'{puzzle:,}'.replace(',', comma)} {score}/6{'*' * is_hard}\n\n{grid}"


def _rows(rng):
    guesses = rng.choice([2, 3, 3, 4, 4, 4, 5, 5, 6, 7])
    misses = ["".join(rng.choices("GY--", k=4)) + "-" for _ in range(guesses - 1)]
    return [*misses, "GGGGG"][:6]


def make_chat(seed, players=NAMES, days=12, chatter=2, missed=0.2):
    """Its messages, and each (player, puzzle) with its mode and rows."""
    rng, messages, results = random.Random(seed), [], {}
    for puzzle in range(1900 - days, 1900):
        time, posts = datetime(2021, 6, 19, 7) + timedelta(puzzle), []
        for player in rng.sample(players, len(players)):
            time += timedelta(minutes=rng.randint(1, 40))
            if rng.random() >= missed:
                rows, is_hard = _rows(rng), rng.random() < 0.2
                results[player, puzzle] = "hard" if is_hard else "normal", rows
                look = rng.choice(["🟩🟨⬛", "🟩🟨⬜", "🟧🟦⬛"]), rng.choice([",", ".", " ", ""])
                form = rng.choice(
                    ["{}", "{}", "Phew!\n{}", "{}\n\nSo close", "{}\n\n" + CHATTER[5]]
                )
                text = form.format(share_text(puzzle, rows, is_hard, *look))
                posts.append(Message(player, time, text, is_edited=rng.random() < 0.1))
                messages.append(posts[-1])
                if rng.random() < 0.1:
                    messages.append(posts[-1])
                if rng.random() < 0.1:
                    messages.append(rng.choice(posts)._replace(player=player, time=time))
                    original = next(post for post in posts if post.text == messages[-1].text)
                    messages[-1] = messages[-1]._replace(author=original.player)
            for _ in range(rng.randint(0, 2 * chatter)):
                quoted = rng.choice(posts) if posts and rng.random() < 0.1 else None
                messages.append(
                    Message(rng.choice(players), time, rng.choice(CHATTER), quoted=quoted)
                )
    return messages, results


def _clock(time):
    return f"{time:%I:%M %p}".lstrip("0")


def iphone(messages):
    lines = ["[01/01/2025, 08:00:00] Family: \u200eMessages and calls are end-to-end encrypted."]
    for each in messages:
        name = f"\u202a{each.player}\u202c" if "+" in each.player else each.player
        edited = " \u200e<This message was edited>" * each.is_edited
        lines.append(f"[{each.time:%d/%m/%Y, %H:%M:%S}] {name}: {each.text}{edited}")
    return "\r\n".join(lines) + "\r\n"


def android(messages):
    lines = ["1/1/25, 8:00\u202fAM - Ann created group “Family”"]
    for each in messages:
        when = f"{each.time.month}/{each.time.day}/{each.time:%y}, {_clock(each.time)}"
        edited = " <This message was edited>" * each.is_edited
        lines.append(f"{when[:-3]}\u202f{when[-2:]} - {each.player}: {each.text}{edited}")
    return "\n".join(lines) + "\n"


def zipped(messages):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("00000003-PHOTO.jpg", b"\xff\xd8\xff")
        archive.writestr("shopping.txt", "eggs\n" * 50_000)
        archive.writestr("_chat.txt", iphone(messages))
    return content.getvalue()


def telegram(messages):
    written = [{"id": 0, "type": "service", "actor": "Ann", "action": "create_group", "text": ""}]
    for number, each in enumerate(messages, 1):
        styled = [{"type": "bold", "text": each.text[:6]}, each.text[6:]]
        written.append(
            {"id": number, "type": "message", "date": each.time.isoformat(), "from": each.player}
            | {"from_id": f"user{each.player}", "text": styled if number % 3 else each.text}
            | ({"forwarded_from": f"{each.author} (work)"} if each.author else {})
            | ({"edited": each.time.isoformat()} if each.is_edited else {})
        )
    return json.dumps({"name": "Family", "messages": written}, ensure_ascii=False, indent=1)


def _in_turns(messages):
    """Each message, and whether its sender's name is shown again."""
    for before, each in zip([None, *messages], messages, strict=False):
        yield each, not before or before.player != each.player or bool(each.quoted)


def discord(messages):
    lines = []
    for each, is_named in _in_turns(messages):
        if each.quoted:
            lines += [f"@{each.quoted.player}", " ".join(each.quoted.text.split())[:60]]
        if is_named:
            day = "Yesterday at" if each.time.minute % 2 else f"{each.time:%m/%d/%Y}"
            between = "\n — \n" if each.time.day % 2 else " — "
            lines.append(f"{each.player}{between}{day} {_clock(each.time)}")
        lines.append("Forwarded\n" * bool(each.author) + each.text + " (edited)" * each.is_edited)
    return "\n".join(lines)


def slack(messages):
    lines = []
    for each, is_named in _in_turns(messages):
        between = ["  ", "\n  ", "\n:palm_tree:\xa0\xa0"][each.time.minute % 3]
        clock = _clock(each.time)
        lines.append(f"\n{each.player}{between}{clock}" if is_named else clock[:-3])
        if each.quoted:
            lines += [f"> {line}" for line in each.quoted.text.split("\n")]
        lines.append(each.text + " (edited)" * each.is_edited)
    codes = {ord(square): f":{name}_square:" for square, name in _CODES.items()}
    return "\n".join(lines).translate(codes)


FORMATS = [iphone, android, zipped, telegram, discord, slack]
