"""Places shapes on the display, and keeps the recent sprites within a memory bound."""

import math
from collections import OrderedDict
from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

import pygame

from companion.ui.art import Size
from companion.ui.scene import Picture, Shape, Text
from companion.ui.sprites import BYTES_PER_PIXEL, Sprite, SpriteMaker
from companion.ui.viewport import Viewport

BYTES_KEPT = 28_000_000
_PLACES_KEPT = 500


class Placed(NamedTuple):
    looks: Hashable
    pixels: pygame.Surface
    rect: pygame.Rect
    solid: pygame.Rect
    blits: list[tuple[pygame.Surface, tuple[int, int], pygame.Rect, int]]


class SpriteCache:
    """The sprites of the frame on show count towards the bound, but stay even if they exceed it."""

    def __init__(self, viewport: Viewport, bytes_kept: int = BYTES_KEPT) -> None:
        self._viewport, self._spare_bytes = viewport, bytes_kept
        self._maker = SpriteMaker(viewport)
        self._kept: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._places: dict[Shape, Placed] = {}
        self._on_show: set[Hashable] = set()

    def place_frame(self, shapes: Sequence[Shape]) -> list[Placed]:
        if len(self._places) > _PLACES_KEPT:
            self._places.clear()
        known = [self._places.get(shape) for shape in shapes]
        pairs = list(zip(shapes, known, strict=True))
        self._on_show = {at.looks if at else self._looks(shape) for shape, at in pairs}
        layers = [at or self._place(shape) for shape, at in pairs]
        for layer in layers:
            self._kept.move_to_end(layer.looks)
        return layers

    def prepare(self, shape: Shape) -> None:
        """Makes the shape's sprite, if there is room for it beside the frame on show."""
        looks = self._looks(shape)
        if looks in self._kept or self._could_fit(self._bytes_to_come(shape)):
            self._place(shape)
            self._kept.move_to_end(looks)

    def _looks(self, shape: Shape) -> Hashable:
        """All of a shape but its position."""
        return self._viewport.upright_size_of(shape.box), shape[1:]

    def _place(self, shape: Shape) -> Placed:
        room = self._viewport.upright_rect(shape.box)
        looks = self._looks(shape)
        pixels, size, pieces, solid = self._kept.get(looks) or self._add(looks, shape, room.size)
        rect = pygame.Rect((0, 0), self._viewport.turned_size(size))
        rect.center = room.center
        if isinstance(shape, Text) and shape.align == "left":
            rect.left = room.left
        elif isinstance(shape, Text) and shape.align == "right":
            rect.right = room.right
        rect = self._viewport.turned(rect)
        x, y = rect.topleft
        blits = [(source, (x, y + down), part, blend) for source, part, down, blend in pieces]
        placed = self._places[shape] = Placed(looks, pixels, rect, solid.move(x, y), blits)
        return placed

    def _add(self, looks: Hashable, shape: Shape, room: Size) -> Sprite:
        self._make_room(self._bytes_to_come(shape))  # So a backdrop reuses the memory it frees.
        sprite = self._maker.make(shape, room)
        self._make_room(sprite.byte_count)
        self._kept[looks] = sprite
        self._spare_bytes -= sprite.byte_count
        return sprite

    def _bytes_to_come(self, shape: Shape) -> int:
        """A guess from its box. Words and plates take too little to count."""
        pixels = math.prod(self._viewport.upright_size_of(shape.box))
        return pixels * BYTES_PER_PIXEL if isinstance(shape, Picture) else 0

    def _could_fit(self, wanted: int) -> bool:
        freed = accumulate(self._kept[looks].byte_count for looks in self._off_show())
        return any(self._spare_bytes + more >= wanted for more in chain([0], freed))

    def _make_room(self, wanted: int) -> None:
        gone = set()
        while self._spare_bytes < wanted and (oldest := next(self._off_show(), None)):
            sprite = self._kept.pop(oldest)
            self._spare_bytes += sprite.byte_count
            gone.add(sprite.pixels)
        if gone:  # Its places would keep a sprite's pixels alive.
            for shape in [each for each, at in self._places.items() if at.pixels in gone]:
                del self._places[shape]

    def _off_show(self) -> Iterator[Hashable]:
        return (looks for looks in self._kept if looks not in self._on_show)
