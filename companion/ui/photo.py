"""Draws an owner's photograph as a rounded, outlined square, to sit among our own art."""

import logging
from functools import lru_cache
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from companion.photos.square import SIDE, BadPhoto, square_of
from companion.ui import palette

log = logging.getLogger(__name__)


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
        photo = square_of(Path(path)).convert("RGBA")
    except (OSError, BadPhoto) as error:
        log.warning("The picture %s cannot be shown: %s", path, error)
        return None
    edge, radius = (16, 16, SIDE - 17, SIDE - 17), SIDE * 0.3
    ImageDraw.Draw(photo).rounded_rectangle(edge, radius, outline=palette.INK, width=15)
    mask = Image.new("L", photo.size)
    ImageDraw.Draw(mask).rounded_rectangle(edge, radius, fill=255)
    photo.putalpha(mask)
    return photo
