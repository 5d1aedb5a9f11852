"""A picture file's pixels, by Pillow. In the page the browser does this."""

import io
import warnings

import numpy as np

from pysolver.errors import InputError
from pysolver.importers.screenshots.formats import check_pixels, undecodable
from pysolver.importers.screenshots.pixels import Picture


def decode_picture(content: bytes) -> Picture:
    """The picture upright, on white where it is transparent."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise InputError("Pictures need Pillow. Install it with: pip install '.[images]'") from None
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content)) as image:
            check_pixels(*image.size)
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except InputError:
        raise
    except Exception:  # Pillow's decoders raise all sorts for a damaged file
        raise undecodable(content) from None
    return np.asarray(Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright))
