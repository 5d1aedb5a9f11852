"""What a file's bytes say before it is decoded: whether it is a picture, whole, and how large."""

import re
import struct

from pysolver.errors import InputError
from pysolver.limits import MAX_PIXELS

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "BMP": rb"BM....\0\0\0\0",
    "AVIF": rb"....ftyp(avi[fs]|mif1.{4,16}avif)",
    "HEIC": rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)",
    "TIFF": rb"II\*\0|MM\0\*",
    "JPEG XL": rb"\xff\x0a|\0\0\0\x0cJXL ",
}
_UNSUPPORTED = {
    "PDF": rb"%PDF",
    "SVG": rb"\s*(<\?xml[^>]*>\s*)?<svg",
    "Video": rb"....ftyp|\x1aE\xdf\xa3",
}
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def _kind(content: bytes, signatures: dict[str, bytes]) -> str:
    kinds = (
        kind for kind, start in signatures.items() if re.match(start, content[:400], re.DOTALL)
    )
    return next(kinds, "")


def is_picture(content: bytes) -> bool:
    """Whether a file is a picture. One that is plainly neither a picture nor text is refused."""
    if _kind(content, _SIGNATURES):
        return True
    if kind := _kind(content, _UNSUPPORTED):
        raise InputError(f"{kind} files cannot be read. Take a screenshot of the board.")
    return False


def check_pixels(width: int, height: int) -> None:
    """Refuse too large a picture."""
    if width * height > MAX_PIXELS:
        raise InputError(
            f"The picture has {width:,} by {height:,} pixels; the limit is "
            f"{MAX_PIXELS // 10**6} million. Crop it to the board."
        )


def check_picture(content: bytes) -> None:
    """Refuse a picture that is too large or cut off. Some browsers would decode half of one."""
    kind = _kind(content, _SIGNATURES)
    try:
        check_pixels(*_size(kind, content))
        whole = _is_whole(kind, content)
    except (struct.error, IndexError):
        whole = False
    if not whole:
        raise undecodable(content)


def undecodable(content: bytes) -> InputError:
    """Why a picture has no pixels to give."""
    kind = _kind(content, _SIGNATURES)
    if kind == "HEIC":
        return InputError(
            "This is a HEIC photo, which cannot be read here. Take a screenshot of it and use "
            "that, or save it as JPEG or PNG."
        )
    if kind in ("AVIF", "TIFF", "JPEG XL"):
        return InputError(f"This {kind} picture cannot be read here. Save it as JPEG or PNG.")
    return InputError(f"This {kind} picture is cut off or damaged. Save or send it again.")


def _jpeg_segment(content: bytes, markers: set[int]) -> int:
    """Where the first segment of some kinds starts. A thumbnail inside another is passed over."""
    at = 2
    while content[at + 1] not in markers:
        is_padding = content[at + 1] == 0xFF or content[at] != 0xFF
        at += 1 if is_padding else 2 + struct.unpack_from(">H", content, at + 2)[0]
    return at


def _size(kind: str, content: bytes) -> tuple[int, ...]:
    """Width and height; zeros where only decoding tells."""
    if kind == "PNG":
        return struct.unpack_from(">II", content, 16)
    if kind == "JPEG":
        return struct.unpack_from(">HH", content, _jpeg_segment(content, _JPEG_FRAMES) + 5)[::-1]
    if kind == "GIF":
        return struct.unpack_from("<HH", content, 6)
    if kind == "BMP" and content[14] >= 40:
        return tuple(map(abs, struct.unpack_from("<ii", content, 18)))
    if kind == "WebP" and content[15:16] == b"X":
        return tuple(int.from_bytes(content[at : at + 3], "little") + 1 for at in (24, 27))
    if kind == "WebP" and content[15:16] == b"L":
        (bits,) = struct.unpack_from("<I", content, 21)
        return (bits & 0x3FFF) + 1, ((bits >> 14) & 0x3FFF) + 1
    if kind == "WebP":
        return tuple(size & 0x3FFF for size in struct.unpack_from("<HH", content, 26))
    boxes = re.findall(rb"ispe\0{4}(.{8})", content[:100_000], re.DOTALL)  # AVIF and HEIC
    return max((struct.unpack(">II", box) for box in boxes), default=(0, 0))


def _is_whole(kind: str, content: bytes) -> bool:
    if kind == "PNG":
        return b"IEND" in content
    if kind == "JPEG":
        return content.find(b"\xff\xd9", _jpeg_segment(content, {0xDA})) >= 0
    if kind in ("WebP", "BMP"):
        (size,) = struct.unpack_from("<I", content, 4 if kind == "WebP" else 2)
        return bool(len(content) >= size)
    return kind != "GIF" or content.rstrip(b"\0").endswith(b";")
