"""Trains the network that reads letters in pictures, and writes data/letters.bin.gz.

    .venv/bin/python -m data.make_letters

Letters in the fonts of fonts.json are drawn on tiles, spoilt as screenshots are, and read back by
the code that reads a player's picture. It takes about ten minutes.
"""

import gzip
import io
import random
import re
from collections.abc import Iterator
from multiprocessing import Pool

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from sklearn.neural_network import MLPClassifier  # type: ignore[import-untyped]

from data.sources import DATA, FONTS, files
from pysolver.arrays import Ints, Singles
from pysolver.importers.screenshots.letters import LETTERS_FILE, Network, features, key_rows
from pysolver.importers.screenshots.pixels import Box, brightness
from pysolver.importers.screenshots.tiles import Tile, read_tile
from pysolver.words.language import capital

# Characters that look the same in most fonts, once they are scaled to one size.
_ALIKE = "AАΑ BВΒ CСc EЕΕ HНΗ IΙ KКΚ MМΜ NΝ OОΟo PРΡ Ss TТΤ Vv Ww XХΧx YΥ ZΖz ГΓ ПΠ ФΦ ËЁ ßẞ -−"
# Games also show accents that their keyboards lack, final forms, and small letters.
_MORE = "ÁÀÂÃÉÈÊÍÌÎÏÓÒÔÕÚÙÛİךםןףץ×÷abdefghijklmnpqrtuy"
_NO_LETTERS = (*"@#%&?!<>().", "Go", "en", "ter", "ok", "No", "in", "ENTER", "Del", "12", "list")
_SUBSETS = ("latin", "latin-ext", "cyrillic", "greek", "hebrew")
_STYLES = ("400-normal", "600-normal", "700-normal", "900-normal", "700-italic")
_EM = 64  # pixels; letters are drawn once at this size, on a square of twice as much
_SHEET = 16  # tiles a side
_SHEETS = 3000
_HIDDEN_UNITS = 224

Glyph = tuple[int, Image.Image]  # a number in `shapes`, and its picture


def shapes() -> list[str]:
    """Every shape to learn, as the characters that have it."""
    others = sorted(set(capital("".join(key_rows())) + _MORE) - set(_ALIKE))
    return ["", *_ALIKE.split(), *others]


def _drawn(text: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    image = Image.new("L", (2 * _EM, 2 * _EM))
    ImageDraw.Draw(image).text((_EM, 1.36 * _EM), text, 255, font, "ms")
    return image


def _glyphs(name: str, known: list[str]) -> Iterator[Glyph]:
    """Each character that a font has, in each of its styles."""
    basic = ImageFont.Layout.BASIC  # the other would draw G for a Ğ that a font lacks
    for style in _STYLES:
        pattern = re.compile(rf".*/{name}-({'|'.join(_SUBSETS)})-{style}\.woff")
        parts = [content for path, content in files(name).items() if pattern.fullmatch(path)]
        fonts = [
            ImageFont.truetype(io.BytesIO(content), _EM, layout_engine=basic) for content in parts
        ]
        lacking = [_drawn("\uffff", font).tobytes() for font in fonts]
        for number, characters in enumerate(known):
            for text in characters or _NO_LETTERS:
                for font, blank in zip(fonts, lacking, strict=True):
                    image = _drawn(text[0], font)
                    if image.getbbox() and image.tobytes() != blank:
                        yield number, _drawn(text, font)
                        break


def _icons() -> Iterator[Glyph]:
    """Solid shapes, as buttons and a desktop's icons have."""
    for sides in (3, 4, 5, 6, 40, 40):
        for turn in range(0, 360, 15):
            image = Image.new("L", (2 * _EM, 2 * _EM))
            ImageDraw.Draw(image).regular_polygon((_EM, _EM, 0.4 * _EM), sides, turn, 255)
            yield 0, image


def _sheet(glyphs: list[Glyph], rng: random.Random) -> list[Tile]:
    """Some letters on tiles of one size, read through the blur and noise of a screenshot."""
    size = round(20 * 3.5 ** (rng.random() ** 1.5))
    dimmed = rng.choice((1, 1, 1, 0.4))
    sheet, drawn = Image.new("RGB", (_SHEET * (size + 3),) * 2, "#181818"), []
    for place, (_, glyph) in enumerate(glyphs):
        left, top = (n * (size + 3) for n in divmod(place, _SHEET))
        fill = tuple(round(rng.randrange(30, 215) * dimmed) for _ in "RGB")
        ink = round(255 * dimmed) if fill[1] < rng.randrange(110, 200) * dimmed else 0
        em = size * rng.uniform(0.42, 0.76)
        tall, wide = round(2 * em), round(2 * em * rng.uniform(0.88, 1.12))
        dx, dy = rng.uniform(0, 3), rng.uniform(0, 3)
        area = (dx, dy, 2 * _EM - 3 + dx, 2 * _EM - 3 + dy)
        mask = glyph.resize((wide, tall), Image.Resampling.LANCZOS, area)
        tile = Image.new("RGB", (size, size), fill)
        tile.paste((ink,) * 3, ((size - wide) // 2, (size - tall) // 2), mask)
        if rng.random() < 0.12:
            tile.paste(rng.choice(("white", "black")), _toast(size, rng))
        sheet.paste(tile, (left, top))
        shade = int(brightness(np.array([fill], np.uint8))[0])
        drawn.append((Box(left + size / 2, top + size / 2, size, size), shade))
    if rng.random() < 0.4:
        sheet = sheet.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 0.35 + size / 80)))
    saved = io.BytesIO()
    sheet.save(saved, "JPEG", quality=rng.choice((35, 50, 50, 70, 95)))
    picture = np.asarray(Image.open(saved))
    return [read_tile(picture, box, shade) for box, shade in drawn]


def _toast(size: int, rng: random.Random) -> tuple[int, int, int, int]:
    """A rectangle that comes into a tile from above, below, a side or a corner."""
    part = round(size * rng.uniform(0.28, 0.55))
    spans = ((0, part), (size - part, size), (0, size))
    down, across = rng.choice(((0, 2), (0, 2), (0, 2), (1, 2), (2, 0), (2, 1), (0, 0), (0, 1)))
    return spans[across][0], spans[down][0], spans[across][1], spans[down][1]


def _examples(seed: int) -> tuple[Singles, Ints]:
    """Half of the sheets, as features and the numbers of their shapes."""
    known, rng = shapes(), random.Random(seed)
    by_shape: list[list[Glyph]] = [[] for _ in known]
    for name in FONTS:
        for glyph in _glyphs(name, known):
            by_shape[glyph[0]].append(glyph)
    by_shape[0] += [*_icons()] * 6
    # Most pictures have plain capitals or digits.
    shares = [3 if re.match("[A-Z0-9]|$", shape) else 1 for shape in known]
    inputs, labels = [], []
    for _ in range(_SHEETS // 2):
        glyphs = [rng.choice(kind) for kind in rng.choices(by_shape, shares, k=_SHEET**2)]
        tiles = _sheet(glyphs, rng)
        kept = [n for n, tile in enumerate(tiles) if tile.ink is not None and tile.covered < 0.6]
        inputs.append(features([tiles[n] for n in kept]))
        labels += [glyphs[n][0] for n in kept]
    return np.concatenate(inputs), np.array(labels)


def main() -> None:
    """Draw, train and save."""
    for name in FONTS:
        files(name)
    with Pool(2) as pool:
        inputs, labels = map(np.concatenate, zip(*pool.map(_examples, (1, 2)), strict=True))
    mean = inputs.mean(axis=0)
    inputs -= mean
    model = MLPClassifier((_HIDDEN_UNITS,), alpha=0.004, batch_size=512, random_state=0)
    for rate in (*[2e-3] * 12, *[6e-4] * 6, *[1e-4] * 3):
        if hasattr(model, "_optimizer"):
            model._optimizer.learning_rate_init = rate
        model.partial_fit(inputs, labels, classes=np.arange(len(shapes())))
        print(f"loss {model.loss_:.4f}", flush=True)
    model.intercepts_[0] -= mean @ model.coefs_[0]
    trained = Network(shapes(), list(zip(model.coefs_, model.intercepts_, strict=True)))
    (DATA / LETTERS_FILE).write_bytes(gzip.compress(trained.to_bytes(), 9, mtime=0))


if __name__ == "__main__":
    main()
