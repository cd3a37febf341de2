"""Turns shapes into placed sprites, and keeps the recent ones within a memory bound."""

import math
from collections import OrderedDict
from typing import NamedTuple

import pygame

from companion.ui.art import Size, render_picture, render_plate
from companion.ui.lettering import render_text
from companion.ui.scene import Picture, Plate, Shape, Text
from companion.ui.viewport import Viewport

_SCREENFULS_KEPT = 12
_MOST_BYTES_KEPT = 48_000_000
_BYTES_PER_PIXEL = 4


class Sprite(NamedTuple):
    pixels: pygame.Surface
    """Its colours are premultiplied by its alpha."""
    solid: pygame.Rect
    """A part that hides all beneath it. It may be empty."""


class Placed(NamedTuple):
    pixels: pygame.Surface
    rect: pygame.Rect
    solid: pygame.Rect


class Sprites:
    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._kept: OrderedDict[object, Sprite] = OrderedDict()
        screenful = viewport.size[0] * viewport.size[1] * _BYTES_PER_PIXEL
        self._spare_bytes = min(_SCREENFULS_KEPT * screenful, _MOST_BYTES_KEPT)

    def place(self, shape: Shape) -> Placed:
        room = self._viewport.upright_rect(shape.box)
        pixels, solid = self._sprite(shape, room.size)
        rect = pygame.Rect((0, 0), self._viewport.turned_size(pixels.get_size()))
        rect.center = room.center
        if isinstance(shape, Text) and shape.align == "left":
            rect.left = room.left
        elif isinstance(shape, Text) and shape.align == "right":
            rect.right = room.right
        rect = self._viewport.turned(rect)
        return Placed(pixels, rect, solid.move(rect.topleft))

    def _sprite(self, shape: Shape, room: Size) -> Sprite:
        looks = (room, shape[1:])  # The key leaves out the shape's position.
        if looks in self._kept:
            self._kept.move_to_end(looks)
            return self._kept[looks]
        sprite = self._kept[looks] = self._render(shape, room)
        self._spare_bytes -= _bytes(sprite)
        while self._spare_bytes < 0 and len(self._kept) > 1:
            self._spare_bytes += _bytes(self._kept.popitem(last=False)[1])
        return sprite

    def _render(self, shape: Shape, room: Size) -> Sprite:
        # Turning each sprite once is far cheaper than turning every frame.
        rotation, scale = self._viewport.rotation, self._viewport.scale
        if isinstance(shape, Picture):
            pixels = render_picture(shape, room, rotation)
            return Sprite(pixels, pixels.get_rect() if _is_opaque(pixels) else _NOTHING)
        if isinstance(shape, Text):
            pixels = render_text(shape, room, scale).premul_alpha()
            return Sprite(pygame.transform.rotate(pixels, -rotation), _NOTHING)
        pixels = render_plate(shape, self._viewport.turned_size(room), scale)
        return Sprite(pixels, _between_corners(shape, pixels.get_rect(), scale))


_NOTHING = pygame.Rect(0, 0, 0, 0)


def _is_opaque(pixels: pygame.Surface) -> bool:
    if pixels.get_at((0, 0)).a < 255:
        return False
    alphas = pixels.get_buffer().raw[3::4]
    return alphas.count(255) == len(alphas)


def _between_corners(plate: Plate, whole: pygame.Rect, scale: float) -> pygame.Rect:
    if plate.fill is None or plate.opacity < 1:
        return _NOTHING
    corner = math.ceil(plate.radius * scale)
    return whole.inflate(0, -2 * corner) if 2 * corner < whole.height else _NOTHING


def _bytes(sprite: Sprite) -> int:
    return sprite.pixels.get_width() * sprite.pixels.get_height() * _BYTES_PER_PIXEL
