"""Seeded pictures in which something looks like a guess and is none, or the other way round."""

import random
from dataclasses import replace

from pysolver.rules.feedback import is_win
from pysolver.rules.notation import Row
from tests.pictures.drawing import DARK_DORDLE, DORDLE, PALETTES, SUTOM, Palette, draw, random_look
from tests.pictures.kinds import TIMES, Case, game_named, played

LAYOUTS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", " zxcvbnm "),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "alphabet": ("abcdefghi", "jklmnopqr", "stuvwxyz"),
    "dvorak": ("pyfgcrl", "aoeuidhtns", "qjkxbmwvz"),
    "colemak": ("qwfpgjluy", "arstdhneio", "zxcvbkm"),
}
SQUARES = {
    "light": Palette("#ffffff", "#78b159", "#fdcb58", "#e6e7e8"),
    "dark": Palette("#000000", "#78b159", "#fdcb58", "#31373d"),
    "black on white": Palette("#ffffff", "#78b159", "#fdcb58", "#31373d"),
    "white on black": Palette("#15202b", "#78b159", "#fdcb58", "#e6e7e8"),
    "high contrast": Palette("#ffffff", "#f4900c", "#55acee", "#31373d"),
}


def _look(rng, palettes, **changes):
    look = random_look(rng, "abc", palettes)
    screen = rng.choice((None, None, (390, 844), (1280, 720)))
    return replace(look, **{"tile": min(look.tile, 56), "screen": screen, **changes})


def _under_way(game, rng):
    """Some rows, and the one that comes next."""
    while len(rows := played(game, rng, win=False)) < 2:
        pass
    return rows[:-1], rows[-1]


def hints(rows):
    """What Sutom shows in its open row."""
    places = range(len(rows[0].guess))
    return "".join(next((r.guess[n] for r in rows if r.marks[0][n] == "G"), ".") for n in places)


def _sutom_in_play(rng, seed):
    game = game_named("sutom", rng.randint(6, 9))
    rows, coming = _under_way(game, rng)
    count = rng.choice((0, 0, 2, 4, game.length))
    typed = coming.guess[:count] + rng.choice((hints(rows), coming.guess[0] + "." * 9))[count:]
    keys = game.wordlist.language.keyboard
    return Case(game, rows, draw(rows, _look(rng, [SUTOM]), typed=typed, keyboard=keys, seed=seed))


def _large_keys(rng, seed):
    game = game_named(rng.choice(("dordle", "nyt")))
    rows = played(game, rng, win=False)
    palettes = [DORDLE, DARK_DORDLE] if game.boards > 1 else [*PALETTES.values()]
    keys, gap = rng.choice(("centred", "left")), rng.choice((0, 0.08, 0.2, 0.5))
    look, layout = _look(rng, palettes, keys=keys, keys_gap=gap), rng.choice([*LAYOUTS.values()])
    return Case(game, rows, draw(rows, look, lines=game.max_guesses, keyboard=layout, seed=seed))


def _letterless(rng, seed, palettes, **changes):
    game = game_named("nyt")
    rows = played(game, rng, win=rng.random() < 0.6)
    while "leading" in changes and len(rows) < 6 and not is_win(rows[-1].marks[0]):
        rows = played(game, rng, win=False)  # only a game that is over can be shared
    look = _look(rng, palettes, letterless=True, keys="", tile=rng.randint(16, 44), **changes)
    content = draw(rows, look, lines=len(rows) if "leading" in changes else 6, seed=seed)
    return Case(game, [Row("", row.marks) for row in rows], content)


def _card(rng, seed):
    return _letterless(rng, seed, [*TIMES, *PALETTES.values()])


def _share_squares(rng, seed):
    return _letterless(rng, seed, [*SQUARES.values()], leading=rng.uniform(0, 0.25))


def _turning(rng, seed):
    game = game_named("nyt")
    rows, coming = _under_way(game, rng)
    # Each tile starts to turn a little after the one before, and is coloured when half-way.
    delay = rng.choice((0.2, 0.5, 1))
    now = rng.uniform(0.15, 4 * delay + 0.85)
    turned = [min(max(now - place * delay, 0), 1) for place in range(5)]
    content = draw(
        rows,
        _look(rng, [*TIMES, *PALETTES.values()]),
        typed=coming.guess,
        typed_marks=coming.marks[0][: sum(share > 0.5 for share in turned)],
        heights=[abs(1 - 2 * share) for share in turned],
        keyboard=game.wordlist.language.keyboard,
        seed=seed,
    )
    return Case(game, rows, content)


def _dithered(rng, seed):
    game = game_named("nyt")
    rows = played(game, rng, win=False)
    look = _look(rng, [*TIMES, *PALETTES.values()], dither=rng.choice(("web", "few")))
    return Case(game, rows, draw(rows, look, keyboard=game.wordlist.language.keyboard, seed=seed))


AWKWARD = {
    "Sutom in play": _sutom_in_play,
    "large keys": _large_keys,
    "card": _card,
    "share squares": _share_squares,
    "turning": _turning,
    "dithered": _dithered,
}


def awkward_case(kind, seed):
    return AWKWARD[kind](random.Random(f"{kind} {seed}"), seed)
