"""Seeded pictures of each kind of game, with the rows that they show."""

import random
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pysolver import Game, InputError, load_game, read
from pysolver.rules.feedback import is_win, marks_for
from pysolver.rules.notation import Row, parse_row
from tests.pictures.drawing import PALETTES, SUTOM, Look, draw, random_look

TIMES = [PALETTES[name] for name in PALETTES if name.startswith(("dark", "light"))]
# Languages with letter rules and no bundled words: their lists are made of random letters.
UNLISTED = ("de", "tr", "fi", "pl", "el", "he")
KINDS = (
    "Wordle", "dimmed", "toast", "typed row", "mid-jump", "clones", "small letters",
    "3 to 11 letters", "es", "fr", "pt", "nl", "ru", "other alphabets", "sutom", "primel", "nerdle",
    "dordle", "quordle", "octordle",
)  # fmt: skip
ROWS = ["slate:--G-G", "grace:-GG-G"]


class Case(NamedTuple):
    game: Game
    rows: list[Row]
    content: bytes


@cache
def game_named(name, length=None):
    if name not in UNLISTED:
        return load_game(name, length=length)
    rng, letters = (
        random.Random(0),
        sorted(load_game(words=["ab"], language=name).wordlist.language.letters),
    )
    return load_game(words=["".join(rng.choices(letters, k=5)) for _ in range(5000)], language=name)


def _game_of(kind, rng):
    if kind == "3 to 11 letters":
        return game_named("english", rng.randint(3, 11))
    if kind == "other alphabets":
        return game_named(rng.choice(UNLISTED))
    return game_named(kind if kind in KINDS[8:] else "nyt")


def played(game, rng, win):
    """A game that may be won, lost or under way."""
    words, tiles = game.wordlist.words, game.wordlist.language.tiles
    likely = [words[number] for number in game.likeliest_first[:2500].tolist()]
    answers = rng.sample(likely, game.boards)
    pool = [word for word in words if word[0] == answers[0][0]] if game.gives_first else words
    guesses = [rng.choice(pool) for _ in range(rng.randint(1, game.max_guesses))]
    for answer in answers:
        if win or rng.random() < 0.4:
            guesses[-1 if win else rng.randrange(len(guesses))] = answer
    rows, won = [], [False] * game.boards
    for guess in dict.fromkeys(guesses):
        marks = [
            "" if w else marks_for(tiles(guess), tiles(a))
            for a, w in zip(answers, won, strict=True)
        ]
        rows += [Row(guess, tuple(marks))] * (not all(won))
        won = [done or is_win(colours) for done, colours in zip(won, marks, strict=True)]
    return rows


def case(kind, seed):
    rng = random.Random(f"{kind} {seed}")
    game = _game_of(kind, rng)
    rows, language = played(game, rng, win=kind == "mid-jump"), game.wordlist.language
    palettes = TIMES if kind in KINDS[:5] else [SUTOM] if kind == "sutom" else [*PALETTES.values()]
    look = random_look(
        rng, "".join([*(row.guess for row in rows), "İ" * (language.code == "tr")]), palettes
    )
    changes = {
        "dimmed": {"dimmed": rng.uniform(0.3, 0.6)},
        "toast": {"toast": rng.uniform(0.1, 0.5)},
        "mid-jump": {"jump": rng.uniform(0.1, 0.45)},
        "small letters": {"small_letters": True, "em": rng.uniform(0.6, 0.7)},
        "quordle": {"wide": rng.choice((1, 1, 1.2, 1.4))},
    }
    typed = rng.choice(game.wordlist.words)[: rng.choice((1, 3, 99, 99))]
    if kind != "typed row" and (kind in KINDS[:5] or kind == "sutom" or rng.random() < 0.8):
        typed = ""
    shown = rows
    if language.code == "he":
        shown = [Row(row.guess[::-1], (row.marks[0][::-1],)) for row in rows]
    if language.code == "tr":
        shown = [Row(row.guess.replace("i", "İ"), row.marks) for row in rows]
    content = draw(
        shown,
        replace(look, **changes.get(kind, {})),
        lines=game.max_guesses,
        typed="" if language.code == "he" else typed,
        keyboard=language.keyboard,
        across=rng.choice((2, 4)),
        seed=seed,
    )
    return Case(game, rows, content)


def outcome(game, rows, content):
    """One of "right", "right, unsure", "wrong, unsure", "refused" and "wrong"."""
    try:
        reading = read(game, content)
    except InputError:
        return "refused"
    if reading.rows == rows:
        return "right, unsure" if reading.unsure else "right"
    wrong = {n for n, row in enumerate(reading.rows) if [row] != rows[n : n + 1]}
    flagged = wrong <= set(reading.unsure) and (wrong or reading.unsure)
    return "wrong, unsure" if flagged else "wrong"


def wordle(look=None, **options):
    """A picture of ROWS."""
    return draw([*map(parse_row, ROWS)], look or Look(), **options)
