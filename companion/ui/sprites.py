"""Turns a shape into pixels, at a display's size and rotation."""

import math
from typing import Any, NamedTuple

import pygame

from companion.ui.art import Size, render_picture, render_plate
from companion.ui.geometry import BACKDROP
from companion.ui.lettering import render_text
from companion.ui.scene import Picture, Plate, Shape, Text
from companion.ui.viewport import Viewport

BYTES_PER_PIXEL = 4
_FEWEST_BAND_ROWS, _USUAL_BANDS, _LARGEST_BAND_PIXELS = 32, 8, 40_000
_NOTHING = pygame.Rect(0, 0, 0, 0)


class Piece(NamedTuple):
    pixels: pygame.Surface
    part: pygame.Rect
    down: int = 0
    blend: int = pygame.BLEND_PREMULTIPLIED


class Sprite(NamedTuple):
    pixels: pygame.Surface
    """Its colours are premultiplied by its alpha."""
    size: Size
    pieces: list[Piece]
    """A tall plate repeats one band of its rows."""
    solid: pygame.Rect
    """A part that hides all beneath it. It may be empty."""

    @classmethod
    def whole(cls, pixels: pygame.Surface) -> "Sprite":
        rect = pixels.get_rect()
        return cls(pixels, rect.size, [Piece(pixels, rect)], _NOTHING)

    @classmethod
    def opaque(cls, pixels: pygame.Surface) -> "Sprite":
        rect = pixels.get_rect()
        return cls(pixels, rect.size, [Piece(pixels, rect, blend=0)], rect)

    @property
    def byte_count(self) -> int:
        surfaces = {piece.pixels for piece in self.pieces}
        return sum(math.prod(each.get_size()) for each in surfaces) * BYTES_PER_PIXEL


class SpriteMaker:
    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._see_through: set[str] = set()

    def make(self, shape: Shape, room: Size) -> Sprite:
        # Turning each sprite once is far cheaper than turning every frame.
        rotation, scale = self._viewport.rotation, self._viewport.scale
        if isinstance(shape, Picture):
            return self._picture(shape, room)
        if isinstance(shape, Text):
            pixels = render_text(shape, room, scale).premul_alpha()
            return Sprite.whole(pygame.transform.rotate(pixels, -rotation) if rotation else pixels)
        return _plate(shape, self._viewport.turned_size(room), scale)

    def _picture(self, picture: Picture, room: Size) -> Sprite:
        """With no alpha, a backdrop has the window's own format, and is copied twice as fast."""
        needs_alpha = picture.box != BACKDROP or picture.name in self._see_through
        pixels = render_picture(picture, room, self._viewport.rotation, needs_alpha)
        if _is_opaque(pixels):
            return Sprite.opaque(pixels)
        if needs_alpha:
            return Sprite.whole(pixels)
        del pixels  # Two of them at once would raise the peak of memory.
        self._see_through.add(picture.name)
        return self._picture(picture, room)


def _plate(plate: Plate, size: Size, scale: float) -> Sprite:
    """Between its corners all of a plate's rows are alike, so only a few of them are kept."""
    width, height = size
    end = math.ceil(max(plate.radius, plate.thickness) * scale)
    if height <= 2 * end:
        return Sprite.whole(render_plate(plate, size, scale))
    between = pygame.Rect(0, end, width, height - 2 * end)
    band = _band_rows(between)
    pixels = render_plate(plate, (width, 2 * end + band), scale)
    is_tint = plate.opacity < 1 and not plate.outline
    passes = _tinting(pixels, end) if is_tint else [(pixels, pygame.BLEND_PREMULTIPLIED)]
    pieces = [
        Piece(pixels, pygame.Rect(0, 0, width, end)),
        *(
            Piece(source, pygame.Rect(0, end, width, min(band, between.bottom - down)), down, blend)
            for down in range(end, between.bottom, band)
            for source, blend in passes
        ),
        Piece(pixels, pygame.Rect(0, end + band, width, end), between.bottom),
    ]
    is_solid = plate.fill is not None and plate.opacity == 1
    return Sprite(pixels, size, pieces, between if is_solid else _NOTHING)


def _band_rows(between: pygame.Rect) -> int:
    """Each band is a call to paint, so a tall, narrow plate gets deeper ones."""
    deep = min(between.height // _USUAL_BANDS, _LARGEST_BAND_PIXELS // between.width)
    return min(between.height, max(_FEWEST_BAND_ROWS, deep))


def _tinting(pixels: pygame.Surface, row: int) -> list[tuple[pygame.Surface, int]]:
    """Darkening and then adding an even colour takes a third as long as blending it."""
    kept = pygame.Surface(pixels.get_size(), pygame.SRCALPHA, 32)
    kept.fill([255 - pixels.get_at((pixels.get_width() // 2, row)).a] * 3)
    return [(kept, pygame.BLEND_RGB_MULT), (pixels, pygame.BLEND_RGB_ADD)]


def _is_opaque(pixels: pygame.Surface) -> bool:
    """Looks at one pixel in eleven, since a look at all would take as long as drawing them."""
    if pixels.get_at((0, 0)).a < 255:
        return False
    buffer: Any = pixels.get_buffer()  # Its stub does not say that it is one.
    alphas = memoryview(buffer)[3 :: 11 * BYTES_PER_PIXEL].tobytes()
    return alphas.count(255) == len(alphas)
