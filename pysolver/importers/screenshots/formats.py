"""A picture file's pixels, or why it has none. Pillow decodes it, or in the page the browser."""

import io
import warnings

import numpy as np

from pysolver.errors import InputError
from pysolver.importers.screenshots.pixels import Picture
from pysolver.limits import MAX_PIXELS, MAX_SIDE
from pysolver.translation import tr

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "AVIF", "TIFF")
_LIMITS = {"millions": MAX_PIXELS // 10**6, "side": MAX_SIDE}


class NoPictureError(Exception):
    """A file gave no pixels. If it has a message, that says what keeps any picture from it."""


def decode_picture(content: bytes) -> Picture:
    """The picture upright, on white where it is transparent."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise NoPictureError(
            "Pictures need Pillow. Install it with: pip install '.[images]'"
        ) from None
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=_FORMATS)
            check_pixels(*image.size)
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(
            tr(
                "The picture has too many pixels; the limit is {millions} million, and {side} a "
                "side.",
                **_LIMITS,
            )
        ) from None
    except InputError:
        raise
    except Exception:  # Pillow's decoders raise all sorts for a damaged file
        raise NoPictureError from None
    return np.asarray(Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright))


def check_pixels(width: int, height: int) -> None:
    """Refuse too large a picture."""
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise InputError(
            tr(
                "The picture has {width} by {height} pixels; the limit is {millions} million, and "
                "{side} a side. Crop it to the board.",
                width=width,
                height=height,
                **_LIMITS,
            )
        )


def is_cut_off(content: bytes) -> bool:
    """Whether a picture lacks its end. Pillow sees that, but some browsers decode half of one."""
    if content.startswith(b"\xff\xd8"):  # a JPEG may hold a thumbnail, with an end of its own
        return content.count(b"\xff\xd9") < content.count(b"\xff\xd8\xff")
    if content.startswith(b"BM"):
        return len(content) < int.from_bytes(content[2:6], "little")
    if content.startswith(b"GIF8"):
        return not content.rstrip(b"\0").endswith(b";")
    return content.startswith(b"\x89PNG") and b"IEND" not in content


def why_unread(media_type: str, obstacle: str) -> InputError:
    """The refusal of a file that gave neither pixels nor text."""
    family, _, kind = media_type.upper().partition("/")
    if kind in ("HEIC", "HEIF"):
        return InputError(
            tr(
                "This is a HEIC photo, which cannot be read here. Take a screenshot of it and use "
                "that, or save it as JPEG or PNG."
            )
        )
    if family == "IMAGE" and obstacle:
        return InputError(obstacle)
    if kind in ("PNG", "JPEG", "GIF", "WEBP", "BMP"):
        return InputError(
            tr("This {format} picture is cut off or damaged. Save or send it again.", format=kind)
        )
    if family == "IMAGE":
        return InputError(
            tr("This {format} picture cannot be read here. Save it as JPEG or PNG.", format=kind)
        )
    if kind == "PDF" or family == "VIDEO":
        return InputError(
            tr("{format} files cannot be read. Take a screenshot of the board.", format=kind)
        )
    return InputError(tr("This file is neither a picture (PNG, JPEG, WebP or GIF) nor text."))
