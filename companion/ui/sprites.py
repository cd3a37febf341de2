"""Turns shapes into placed sprites, and keeps the recent ones within a memory bound."""

from collections import OrderedDict
from typing import NamedTuple

import pygame

from companion.ui.art import Size, render_picture, render_plate
from companion.ui.lettering import render_text
from companion.ui.scene import Picture, Shape, Text
from companion.ui.viewport import Viewport

_SCREENFULS_KEPT = 6
_BYTES_PER_PIXEL = 4


class Placed(NamedTuple):
    sprite: pygame.Surface
    rect: pygame.Rect


class Sprites:
    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._kept: OrderedDict[object, tuple[pygame.Surface, Size]] = OrderedDict()
        self._spare_bytes = (
            _SCREENFULS_KEPT * viewport.size[0] * viewport.size[1] * _BYTES_PER_PIXEL
        )

    def place(self, shape: Shape) -> Placed:
        room = self._viewport.upright_rect(shape.box)
        sprite, upright_size = self._sprite(shape, room.size)
        rect = pygame.Rect((0, 0), upright_size)
        rect.center = room.center
        if isinstance(shape, Text) and shape.align == "left":
            rect.left = room.left
        elif isinstance(shape, Text) and shape.align == "right":
            rect.right = room.right
        return Placed(sprite, self._viewport.turned(rect))

    def _sprite(self, shape: Shape, room: Size) -> tuple[pygame.Surface, Size]:
        looks = (room, shape[1:])  # The key leaves out the shape's position.
        if looks in self._kept:
            self._kept.move_to_end(looks)
            return self._kept[looks]
        upright = self._render(shape, room)
        sprite = _quick_to_blit(upright)
        if self._viewport.rotation:
            # Turning each sprite once is far cheaper than turning every frame.
            sprite = pygame.transform.rotate(sprite, -self._viewport.rotation)
        self._kept[looks] = (sprite, upright.get_size())
        self._spare_bytes -= _bytes(sprite)
        while self._spare_bytes < 0 and len(self._kept) > 1:
            self._spare_bytes += _bytes(self._kept.popitem(last=False)[1][0])
        return self._kept[looks]

    def _render(self, shape: Shape, room: Size) -> pygame.Surface:
        if isinstance(shape, Picture):
            return render_picture(shape, room)
        if isinstance(shape, Text):
            return render_text(shape, room, self._viewport.scale)
        return render_plate(shape, room, self._viewport.scale)


def _quick_to_blit(drawn: pygame.Surface) -> pygame.Surface:
    """Converts a sprite to the screen's byte order, and drops its alpha if it is opaque."""
    size = width, height = drawn.get_size()
    has_solid_corner = drawn.get_at((0, 0)).a == 255
    if has_solid_corner and pygame.mask.from_surface(drawn, 254).count() == width * height:
        opaque = pygame.Surface(size, depth=32)
        opaque.blit(drawn, (0, 0))
        return opaque
    return pygame.image.frombytes(pygame.image.tobytes(drawn, "BGRA"), size, "BGRA")


def _bytes(sprite: pygame.Surface) -> int:
    return sprite.get_width() * sprite.get_height() * _BYTES_PER_PIXEL
