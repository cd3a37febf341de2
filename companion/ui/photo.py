"""Draws an owner's photograph as a rounded, outlined square, to sit among our own art."""

import logging
from functools import lru_cache

import pygame
from PIL import Image, ImageDraw, ImageOps

from companion.ui import palette

log = logging.getLogger(__name__)

_SIDE = 512


def render_photo(path: str, room: tuple[int, int]) -> pygame.Surface | None:
    """Returns None if the file has gone or broken since the settings were checked."""
    photo = _framed(path)
    if photo is None:
        return None
    side = max(1, min(room))
    sized = photo.resize((side, side), Image.Resampling.LANCZOS)
    return pygame.image.frombytes(sized.tobytes(), sized.size, "RGBA")


@lru_cache(maxsize=16)
def _framed(path: str) -> Image.Image | None:
    try:
        with Image.open(path, formats=("PNG", "JPEG")) as image:
            image.draft("RGB", (_SIDE, _SIDE))  # A JPEG then decodes at a fraction of its size.
            upright = ImageOps.exif_transpose(image) or image
            if upright.mode.startswith("I"):  # Sixteen-bit grey, which converting would clip.
                upright = upright.point(lambda grey: grey / 256)
            middle = ImageOps.fit(upright.convert("RGBA"), (_SIDE, _SIDE))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        log.warning("The picture %s cannot be shown: %s", path, error)
        return None
    photo = Image.alpha_composite(Image.new("RGBA", middle.size, palette.WHITE), middle)
    edge, radius = (16, 16, _SIDE - 17, _SIDE - 17), _SIDE * 0.3
    ImageDraw.Draw(photo).rounded_rectangle(edge, radius, outline=palette.INK, width=15)
    mask = Image.new("L", photo.size)
    ImageDraw.Draw(mask).rounded_rectangle(edge, radius, fill=255)
    photo.putalpha(mask)
    return photo
