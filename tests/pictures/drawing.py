"""Draws screenshots of made-up games, in fonts that the letter network never saw."""

import io
import random
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont

from pysolver.words.language import capital

FONTS = Path(__file__).parents[2] / "web" / "node_modules" / "@fontsource"
FAMILIES = sorted(path.name for path in FONTS.iterdir())
FINE = 3  # everything is drawn this many times too large, and then scaled down


@dataclass(frozen=True)
class Palette:
    page: str
    green: str
    yellow: str
    grey: str
    ink: str = "#ffffff"
    blank: str = ""  # the fill of an empty tile; without one it has an outline
    text: str = ""  # the ink on grey and on empty tiles, where it differs
    line: str = ""  # an outline that every tile has


PALETTES = {
    "dark": Palette("#121213", "#538d4e", "#b59f3b", "#3a3a3c"),
    "light": Palette("#ffffff", "#6aaa64", "#c9b458", "#787c7e"),
    "dark, high contrast": Palette("#121213", "#f5793a", "#85c0f9", "#3a3a3c"),
    "light, high contrast": Palette("#ffffff", "#f5793a", "#85c0f9", "#787c7e"),
    "slate": Palette("#ffffff", "#22c55e", "#eab308", "#94a3b8"),
    "navy": Palette("#0f172a", "#22c55e", "#eab308", "#334155"),
    "mauve": Palette("#6e5c62", "#3aa394", "#d3ad69", "#312a2c", blank="#615458"),
    "bright": Palette("#1f2937", "#00cc88", "#ffcc00", "#374151", "#000000", "#111827", "#ffffff"),
    "pale": Palette("#ffffff", "#00cc88", "#ffcc00", "#d4d4d8", "#000000", "#f4f4f5"),
    "paper": Palette("#eeeeee", "#57ac57", "#e9c601", "#a2a2a2"),
    "purple": Palette("#ffffff", "#398874", "#820458", "#161803", blank="#989484"),
}
SUTOM = Palette("#2b2b2b", "#e7002a", "#ffbd00", "#0077c7", blank="#0077c7")
# An absent letter's tile is just like an empty one.
DORDLE = Palette("#ffffff", "#00cc88", "#ffcc00", "#ffffff", "#000000", "#ffffff", line="#000000")
DARK_DORDLE = replace(
    DORDLE, page="#111111", grey="#111111", blank="#111111", text="#ffffff", line="#cccccc"
)


@dataclass(frozen=True)
class Look:
    """Sizes are in tiles, but for that of the tile itself."""

    palette: Palette = PALETTES["dark"]
    family: str = "work-sans"
    weight: int = 700
    tile: int = 56
    wide: float = 1
    gap: float = 0.08
    corner: float = 0
    em: float = 0.55
    screen: tuple[int, int] | None = None  # None: cropped to the board
    keys: str = ""  # "tall" or "square"; or just like tiles, and "centred" or from the "left"
    keys_gap: float = 0  # above keys that are like tiles, beyond the usual gap
    dimmed: float = 0
    toast: float = 0  # how far down the first row it reaches
    jump: float = 0
    quality: int | None = None  # of JPEG; None: PNG
    small_letters: bool = False
    letterless: bool = False
    leading: float = 0  # more room between rows, as lines of text have
    dither: str = ""  # a GIF's colours: "web", or "few" that suit the picture


@cache
def _font(family, weight, size, char):
    """The part of a family that has a character."""
    for subset in ("latin", "latin-ext", "cyrillic", "greek", "hebrew"):
        paths = [FONTS / family / f"files/{family}-{subset}-{w}-normal.woff" for w in (weight, 700)]
        if path := next((path for path in paths if path.exists()), None):
            font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
            if bytes(font.getmask(char)) != bytes(font.getmask("\uffff")):
                return font
    return None


def families_with(text):
    return [name for name in FAMILIES if all(_font(name, 700, 20, c) for c in set(capital(text)))]


def mixed(one, other, share):
    pairs = zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


class _Canvas:
    def __init__(self, look, width, height):
        self.look, self.palette = look, look.palette
        self.image = Image.new(
            "RGB", (round(width * FINE), round(height * FINE)), look.palette.page
        )
        self.draw = ImageDraw.Draw(self.image)
        self.ink = "#ffffff" if sum(ImageColor.getrgb(look.palette.page)) < 384 else "#000000"

    def box(self, x, y, width, height, fill, outline=None, corner=None):
        corners = [round(n * FINE) for n in (x, y, x + width, y + height)]
        radius = (self.look.corner if corner is None else corner) * height * FINE
        line = max(round(self.look.tile * FINE / 30), FINE)
        self.draw.rounded_rectangle(corners, radius, fill, outline, line)

    def text(self, x, y, text, size, ink):
        font = _font(self.look.family, self.look.weight, round(size * FINE), text[0])
        font = font or _font("work-sans", 700, round(size * FINE), "A")
        self.draw.text((x * FINE, (y + 0.35 * size) * FINE), text, ink, font, "ms")

    def tile(self, x, y, letter, mark):
        look, palette = self.look, self.palette
        width, ink = look.tile * look.wide, palette.ink
        if palette is SUTOM:
            self.box(x - 1, y - 1, width + 2, look.tile + 2, palette.grey, "#ffffff")
            if mark in ("G", "Y"):
                fill, corner = (palette.green, 0) if mark == "G" else (palette.yellow, 0.5)
                self.box(x + 1, y + 1, width - 2, look.tile - 2, fill, corner=corner)
        elif mark:
            fill = {"G": palette.green, "Y": palette.yellow, "-": palette.grey}[mark]
            self.box(x, y, width, look.tile, fill, palette.line or None)
            ink = (mark == "-" and palette.text) or ink
        elif palette.blank:
            self.box(x, y, width, look.tile, palette.blank, palette.line or None)
            ink = palette.text or ink
        else:
            line = mixed(palette.page, self.ink, 0.4 if letter else 0.17)
            self.box(x, y, width, look.tile, None, line)
            ink = self.ink
        if letter and not look.letterless:
            shown = letter if look.small_letters else capital(letter)
            self.text(x + width / 2, y + look.tile / 2, shown, look.em * look.tile, ink)

    def squash(self, x, y, share):
        """Turn a tile that was drawn, until it has a share of its height."""
        width, height = self.look.tile * self.look.wide, self.look.tile
        left, top, right, bottom = (round(n * FINE) for n in (x, y, x + width, y + height))
        box = (left, top, right + 1, bottom + 1)
        tile = self.image.crop(box)
        self.image.paste(self.palette.page, box)
        if tall := round(share * tile.height):
            self.image.paste(
                tile.resize((tile.width, tall)), (left, top + (tile.height - tall) // 2)
            )

    def tile_keys(self, centre, top, lines, step, rng):
        longest, gap = max(map(len, lines)), step - self.look.tile * self.look.wide
        for number, line in enumerate(lines):
            left = centre - ((longest if self.look.keys == "left" else len(line)) * step - gap) / 2
            for place, letter in enumerate(line):
                mark = rng.choice(("G", "Y", "-", "-", "", "", ""))
                self.tile(left + place * step, top + number * (self.look.tile + gap), letter, mark)

    def keyboard(self, centre, top, lines, room, rng):
        look, palette = self.look, self.palette
        width = min(look.tile, room / max(map(len, lines)) / 1.12)
        height = width if look.keys == "square" else 1.45 * width
        fills = (palette.green, palette.yellow, palette.grey, *["#818384"] * 3)
        for number, line in enumerate(lines):
            for place, letter in enumerate(line):
                x, y = centre + (place - len(line) / 2) * 1.12 * width, top + 1.12 * number * height
                self.box(x, y, width, height, rng.choice(fills), corner=0.08)
                self.text(x + width / 2, y + height / 2, capital(letter), 0.48 * width, "#ffffff")


def draw(
    rows, look, *, lines=6, typed="", typed_marks="", heights=(), keyboard=(), across=2, seed=0
):
    """A file's bytes. `rows` are Rows, and several boards stand `across` to a line.

    The `typed` row may have some marks already, and its tiles only a share of their `heights`.
    """
    rng, boards = random.Random(seed), len(rows[0].marks) if rows else 1
    length, across = len(rows[0].guess) if rows else max(len(typed), 5), min(across, boards)
    gap, apart = max(look.gap * look.tile, 2), rng.uniform(0.25, 0.8) * look.tile
    step, down = look.tile * look.wide + gap, look.tile * (1 + look.leading) + gap
    board_width, board_height = length * step + apart, lines * down + apart
    width, height = (
        across * board_width - apart - gap,
        boards // across * board_height - apart - gap,
    )
    margin = rng.uniform(0.05, 0.7) * look.tile
    above = 2.2 * look.tile if look.screen else margin
    below = (5.6 * look.tile if look.keys else 0) + margin
    has_tile_keys = look.keys in ("centred", "left")
    if has_tile_keys:
        margin += max(max(map(len, keyboard)) * step - width, 0) / 2
    canvas = _Canvas(look, width + 2 * margin, above + height + below)
    for board in range(boards):
        left, top = margin + board % across * board_width, above + board // across * board_height
        shown = [(row.guess, row.marks[board]) for row in rows if row.marks[board]]
        won = bool(shown) and set(shown[-1][1]) == {"G"}
        open_line = None if won else len(shown)
        shown += [(typed, typed_marks)] * (not won) + [("", "")] * lines
        for line, (word, marks) in enumerate(shown[:lines]):
            for place in range(length):
                rise = (
                    look.jump * (set(marks) == {"G"}) * max(1 - abs(place - seed % length) / 2, 0)
                )
                x, y = left + place * step, top + line * down - rise * look.tile
                canvas.tile(x, y, word[place : place + 1], marks[place : place + 1].strip())
                if heights and line == open_line:
                    canvas.squash(x, y, heights[place])
    centre = margin + width / 2
    if look.screen:
        canvas.text(centre, 0.6 * look.tile, "Word Game", 0.6 * look.tile, canvas.ink)
        canvas.box(0, 1.2 * look.tile, 2 * centre, 1, "#777777", corner=0)
    if has_tile_keys:
        canvas.tile_keys(
            centre, above + height + gap + look.keys_gap * look.tile, keyboard, step, rng
        )
    elif look.keys:
        canvas.keyboard(
            centre, above + height + rng.uniform(0.3, 0.9) * look.tile, keyboard, 2 * centre, rng
        )
    if look.toast:
        half, bottom = rng.uniform(0.7, 1.3) * look.tile, above + look.toast * look.tile
        canvas.box(
            centre - half,
            bottom - 0.75 * look.tile,
            2 * half,
            0.75 * look.tile,
            canvas.ink,
            corner=0.08,
        )
        canvas.text(
            centre, bottom - 0.37 * look.tile, "Splendid", 0.24 * look.tile, look.palette.page
        )
    return _saved(_on_screen(canvas.image.reduce(FINE), look, rng), look)


def _on_screen(image, look, rng):
    if look.screen:
        size = [max(pair) for pair in zip(look.screen, image.size, strict=True)]
        screen = Image.new("RGB", size, look.palette.page)
        bar, draw = 44, ImageDraw.Draw(screen)
        if size[0] > size[1]:  # a desktop has tabs and a line of square icons
            draw.rectangle((0, 0, size[0], bar), "#dee1e6")
            draw.text((60, 12), "Word Game  News  Mail", "#202124", _font("mulish", 400, 16, "A"))
            for place in range(9):
                x, fill = 20 + 52 * place, f"hsl({rng.randrange(360)},60%,50%)"
                draw.rounded_rectangle((x, size[1] - 54, x + 44, size[1] - 10), 9, fill)
                draw.ellipse((x + 13, size[1] - 41, x + 31, size[1] - 23), "#ffffff")
        screen.paste(image, ((size[0] - image.width) // 2, min(bar, size[1] - image.height)))
        image = screen
    shade = "#000000" if sum(ImageColor.getrgb(look.palette.page)) < 384 else "#ffffff"
    return Image.blend(image, Image.new("RGB", image.size, shade), look.dimmed)


def _saved(image, look):
    saved = io.BytesIO()
    if look.dither == "web":
        image.convert("P").save(saved, "GIF")
    elif look.dither:
        # Made for another frame, so that no colour is quite that of a tile.
        other = Image.blend(
            image, Image.linear_gradient("L").resize(image.size).convert("RGB"), 0.2
        )
        image.quantize(palette=other.quantize(64, Image.Quantize.FASTOCTREE)).save(saved, "GIF")
    elif look.quality:
        image.save(saved, "JPEG", quality=look.quality)
    else:
        image.save(saved, "PNG", compress_level=1)
    return saved.getvalue()


def random_look(rng, text, palettes):
    """Any font that has the letters of a text, with tiles of 24 pixels and up."""
    palette = rng.choice(palettes)
    if palette is not SUTOM and rng.random() < 0.5:  # no two clones have quite the same colours
        names = ("green", "yellow")
        tint = f"#{rng.randrange(1 << 24):06x}"
        palette = replace(palette, **{n: mixed(getattr(palette, n), tint, 0.12) for n in names})
    return Look(
        palette=palette,
        family=rng.choice(families_with(text)),
        weight=rng.choice((400, 600, 700, 700, 800)),
        tile=round(24 * 4 ** (rng.random() ** 1.6)),
        gap=0 if palette is SUTOM else rng.uniform(0.04, 0.16),
        corner=0 if palette is SUTOM else rng.choice((0, 0, 0.06, 0.12, 0.2)),
        em=rng.uniform(0.48, 0.66),
        screen=rng.choice((None, None, (390, 844), (1280, 720), (1920, 1080))),
        keys=rng.choice(("", "tall", "square")),
        quality=rng.choice((50, 50, 50, 80, None)),
    )
