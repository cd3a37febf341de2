"""Turns shapes into placed sprites, and keeps the recent ones within a memory bound."""

import math
from collections import OrderedDict
from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate, chain
from typing import Any, NamedTuple

import pygame

from companion.ui.art import Size, render_picture, render_plate
from companion.ui.geometry import BACKDROP
from companion.ui.lettering import render_text
from companion.ui.scene import Picture, Plate, Shape, Text
from companion.ui.viewport import Viewport

BYTES_KEPT = 28_000_000
_BYTES_PER_PIXEL = 4
_FEWEST_BAND_ROWS, _USUAL_BANDS, _LARGEST_BAND_PIXELS = 32, 8, 40_000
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
    """The sprites of the frame on show count towards the bound, but stay even if they exceed it."""

    def __init__(self, viewport: Viewport, bytes_kept: int = BYTES_KEPT) -> None:
        self._viewport, self._spare_bytes = viewport, bytes_kept
        self._kept: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._places: dict[Shape, Placed] = {}
        self._on_show: set[Hashable] = set()
        self._see_through: set[str] = set()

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
        looks = room.size, shape[1:]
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
        sprite = self._render(shape, room)
        self._make_room(_bytes(sprite))
        self._kept[looks] = sprite
        self._spare_bytes -= _bytes(sprite)
        return sprite

    def _bytes_to_come(self, shape: Shape) -> int:
        """A guess from its box. Words and plates take too little to count."""
        pixels = math.prod(self._viewport.upright_size_of(shape.box))
        return pixels * _BYTES_PER_PIXEL if isinstance(shape, Picture) else 0

    def _could_fit(self, wanted: int) -> bool:
        freed = accumulate(_bytes(self._kept[looks]) for looks in self._off_show())
        return any(self._spare_bytes + more >= wanted for more in chain([0], freed))

    def _make_room(self, wanted: int) -> None:
        gone = set()
        while self._spare_bytes < wanted and (oldest := next(self._off_show(), None)):
            sprite = self._kept.pop(oldest)
            self._spare_bytes += _bytes(sprite)
            gone.add(sprite.pixels)
        if gone:  # Its places would keep a sprite's pixels alive.
            for shape in [each for each, at in self._places.items() if at.pixels in gone]:
                del self._places[shape]

    def _off_show(self) -> Iterator[Hashable]:
        return (looks for looks in self._kept if looks not in self._on_show)

    def _render(self, shape: Shape, room: Size) -> Sprite:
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
    alphas = memoryview(buffer)[3 :: 11 * _BYTES_PER_PIXEL].tobytes()
    return alphas.count(255) == len(alphas)


def _bytes(sprite: Sprite) -> int:
    surfaces = {piece.pixels for piece in sprite.pieces}
    return sum(math.prod(each.get_size()) for each in surfaces) * _BYTES_PER_PIXEL
