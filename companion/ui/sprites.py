"""Turns shapes into placed sprites, and keeps the recent ones within a memory bound."""

import math
from collections import OrderedDict
from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

import pygame

from companion.ui.art import Size, render_picture, render_plate
from companion.ui.geometry import BACKDROP
from companion.ui.lettering import render_text
from companion.ui.scene import Picture, Plate, Shape, Text
from companion.ui.viewport import Viewport

BYTES_KEPT = 32_000_000
_BYTES_PER_PIXEL = 4
_BAND_ROWS = 32
_PLACES_KEPT = 500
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


class Placed(NamedTuple):
    looks: Hashable
    pixels: pygame.Surface
    rect: pygame.Rect
    solid: pygame.Rect
    blits: list[tuple[pygame.Surface, tuple[int, int], pygame.Rect, int]]


class Sprites:
    def __init__(self, viewport: Viewport, bytes_kept: int = BYTES_KEPT) -> None:
        self._viewport, self._spare_bytes = viewport, bytes_kept
        self._kept: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._places: dict[Shape, Placed] = {}

    def place(self, shape: Shape) -> Placed:
        if placed := self._places.get(shape):
            self._kept.move_to_end(placed.looks)
            return placed
        if len(self._places) >= _PLACES_KEPT:
            self._places.clear()
        placed = self._places[shape] = self._place(shape)
        return placed

    def _place(self, shape: Shape) -> Placed:
        room = self._viewport.upright_rect(shape.box)
        looks = (room.size, shape[1:])  # This leaves out the shape's position.
        pixels, size, pieces, solid = self._sprite(looks, shape, room.size)
        rect = pygame.Rect((0, 0), self._viewport.turned_size(size))
        rect.center = room.center
        if isinstance(shape, Text) and shape.align == "left":
            rect.left = room.left
        elif isinstance(shape, Text) and shape.align == "right":
            rect.right = room.right
        rect = self._viewport.turned(rect)
        x, y = rect.topleft
        blits = [(source, (x, y + down), part, blend) for source, part, down, blend in pieces]
        return Placed(looks, pixels, rect, solid.move(x, y), blits)

    def keep(self, in_use: Iterable[Placed]) -> None:
        """These will be the last to be forgotten."""
        for placed in in_use:
            if placed.looks in self._kept:
                self._kept.move_to_end(placed.looks)

    def _sprite(self, looks: Hashable, shape: Shape, room: Size) -> Sprite:
        if looks in self._kept:
            self._kept.move_to_end(looks)
            return self._kept[looks]
        if isinstance(shape, Picture):  # So a backdrop can take the memory of one that it ousts.
            self._make_room(math.prod(room) * _BYTES_PER_PIXEL)
        sprite = self._render(shape, room)
        self._make_room(_bytes(sprite))
        self._kept[looks] = sprite
        self._spare_bytes -= _bytes(sprite)
        return sprite

    def _make_room(self, wanted: int) -> None:
        while self._spare_bytes < wanted and self._kept:
            self._spare_bytes += _bytes(self._kept.popitem(last=False)[1])
            self._places.clear()  # They would keep its pixels alive.

    def _render(self, shape: Shape, room: Size) -> Sprite:
        # Turning each sprite once is far cheaper than turning every frame.
        rotation, scale = self._viewport.rotation, self._viewport.scale
        if isinstance(shape, Picture):
            return _picture(shape, room, rotation)
        if isinstance(shape, Text):
            pixels = render_text(shape, room, scale).premul_alpha()
            return Sprite.whole(pygame.transform.rotate(pixels, -rotation) if rotation else pixels)
        return _plate(shape, self._viewport.turned_size(room), scale)


def _picture(picture: Picture, room: Size, rotation: int) -> Sprite:
    """With no alpha, a backdrop has the window's own format, and is copied twice as fast."""
    is_backdrop = picture.box == BACKDROP
    pixels = render_picture(picture, room, rotation, not is_backdrop)
    if _is_opaque(pixels):
        return Sprite.opaque(pixels)
    return Sprite.whole(render_picture(picture, room, rotation) if is_backdrop else pixels)


def _plate(plate: Plate, size: Size, scale: float) -> Sprite:
    """Between its corners all of a plate's rows are alike, so only a few of them are kept."""
    width, height = size
    end = math.ceil(max(plate.radius, plate.thickness) * scale)
    if height <= 2 * end:
        return Sprite.whole(render_plate(plate, size, scale))
    between = pygame.Rect(0, end, width, height - 2 * end)
    band = min(between.height, _BAND_ROWS)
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
    alphas = memoryview(buffer)[3 :: 11 * _BYTES_PER_PIXEL].tobytes()
    return alphas.count(255) == len(alphas)


def _bytes(sprite: Sprite) -> int:
    surfaces = {piece.pixels for piece in sprite.pieces}
    return sum(math.prod(each.get_size()) for each in surfaces) * _BYTES_PER_PIXEL
