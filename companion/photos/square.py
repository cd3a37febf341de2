"""Makes a small upright square from the middle of an owner's photograph, in bounded memory.

The settings check and the screen share the square, so a photograph that passes is drawn. It is
made as the settings are read, before the display has taken its own memory, and never in play.
"""

import io
import math
import warnings
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from companion.photos.bare import Parts, Spliced, jpeg_parts, png_parts
from companion.photos.kinds import DRAWN, START_BYTES, kind_of

SIDE = 512

_MOST_BYTES = 100_000_000
_PIXEL_BYTES = 4
_WEBP_PIXEL_BYTES = 20  # Its decoder keeps several copies, and the whole file.
_BAND_ROWS = 8
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class BadPhoto(Exception):
    """Raised as it is for a file that is damaged."""


class WrongKind(BadPhoto):
    def __init__(self, kind: str | None) -> None:
        super().__init__(f"its kind is {kind or 'unknown'}")
        self.kind = kind


class TooLarge(BadPhoto):
    def __init__(self, most_megapixels: int) -> None:
        super().__init__(f"it has over {most_megapixels} megapixels")
        self.most_megapixels = most_megapixels


def square_of(path: Path) -> Image.Image:
    """Raises BadPhoto, or OSError if the file cannot be read, and nothing else."""
    status = path.stat()
    return Image.open(io.BytesIO(_packed(path, (status.st_mtime_ns, status.st_size))))


@lru_cache(maxsize=16)
def _packed(path: Path, _version: object) -> bytes:
    """The square is kept as a JPEG, in a tenth of the memory."""
    with path.open("rb") as file:
        try:
            square = _decode(file)
        except BadPhoto:
            raise
        except Image.DecompressionBombError:
            raise TooLarge(_MOST_BYTES // _PIXEL_BYTES // 10**6) from None
        except Exception as error:  # Pillow's decoders raise all sorts for a damaged file.
            if isinstance(error, OSError) and error.strerror:
                raise
            raise BadPhoto(repr(error)) from error
    packed = io.BytesIO()
    square.save(packed, "JPEG", quality=95, subsampling=0)
    return packed.getvalue()


def _decode(file: BinaryIO) -> Image.Image:
    image, parts = _open(file)
    with closing(image):
        _prepare_within_limit(image, parts)
        square = _middle(image)
    turn = _TO_UPRIGHT.get(next(iter(parts.orientations), 1))
    return square if turn is None else square.transpose(turn)


def _open(file: BinaryIO) -> tuple[Image.Image, Parts]:
    kind = kind_of(file.read(START_BYTES))
    if kind not in DRAWN:
        raise WrongKind(kind)
    # Image.open would refuse a phone's 200 megapixels, though a JPEG need never be held whole.
    if kind == "JPEG":
        parts = jpeg_parts(file)
        return JpegImageFile(io.BufferedReader(Spliced(file, parts.spans))), parts
    if kind == "PNG":
        parts = png_parts(file)
        return PngImageFile(io.BufferedReader(Spliced(file, parts.spans))), parts
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        image = Image.open(file, formats=[kind.upper()])
    parts = Parts()
    parts.note(image.info.get("exif", b""))
    return image, parts


def _prepare_within_limit(image: Image.Image, parts: Parts) -> None:
    # A sliver of a picture costs more than its pixels.
    pixels = math.prod(max(side, _BAND_ROWS) for side in image.size)
    each: float = _WEBP_PIXEL_BYTES if image.format == "WEBP" else _PIXEL_BYTES
    if isinstance(image, JpegImageFile):
        width = image.width
        image.draft(None, (SIDE, SIDE))  # It will be decoded at a fraction of its size.
        each *= (image.width / width) ** 2
        if "progressive" in image.info or parts.colours_in_first_scan < len(image.layer):
            # libjpeg holds two bytes for every sample until the last scan.
            samples = [across * down for _, across, down, _ in image.layer]
            each += 2 * sum(samples) / max(samples)
    if pixels * each > _MOST_BYTES:
        raise TooLarge(int(_MOST_BYTES / each / 10**6))


def _middle(image: Image.Image) -> Image.Image:
    """Shrinks the picture a band at a time, so that there is never a second copy of it."""
    side = min(image.size)
    factor = max(1, side // SIDE)
    side -= side % factor
    left, top = (image.width - side) // 2, (image.height - side) // 2
    small = Image.new("RGB", (side // factor, side // factor), "white")
    for row in range(0, side, _BAND_ROWS * factor):
        bottom = min(side, row + _BAND_ROWS * factor)
        band = image.crop((left, top + row, left + side, top + bottom))
        if band.mode.startswith("I"):  # Sixteen-bit grey, which converting would clip.
            band = band.point(lambda grey: grey / 256)
        is_solid = band.mode == "RGB" and "transparency" not in band.info
        band = (band if is_solid else band.convert("RGBA")).reduce(factor)
        small.paste(band, (0, row // factor), None if is_solid else band)
    return small.resize((SIDE, SIDE), Image.Resampling.LANCZOS)
