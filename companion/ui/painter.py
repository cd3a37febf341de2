"""Paints scenes on a surface, repainting only what differs from the last one."""

from collections.abc import Sequence

import pygame

from companion.ui.palette import INK
from companion.ui.scene import Shape
from companion.ui.sprite_cache import BYTES_KEPT, Placed, SpriteCache
from companion.ui.viewport import Viewport

_WORTH_SKIPPING = 20_000
"""In pixels. Painting around a smaller part would cost more than painting beneath it."""


class Painter:
    def __init__(
        self, surface: pygame.Surface, viewport: Viewport, bytes_kept: int = BYTES_KEPT
    ) -> None:
        self.surface = surface
        self.viewport = viewport
        self._sprites = SpriteCache(viewport, bytes_kept)
        self._shapes: Sequence[Shape] = ()
        self._rects: dict[Shape, pygame.Rect] = {}

    def prepare(self, shapes: Sequence[Shape]) -> None:
        """Makes the sprites that these shapes will need, and paints nothing."""
        for shape in shapes:
            if shape not in self._rects:
                self._sprites.prepare(shape)

    def paint(self, shapes: Sequence[Shape]) -> list[pygame.Rect]:
        """Returns the areas that changed."""
        if shapes == self._shapes:
            return []
        layers = self._sprites.place_frame(shapes)
        in_order = [layer.rect for layer in layers]
        rects = dict(zip(shapes, in_order, strict=True))
        changed = self._changed_areas(shapes, rects)
        for area in changed:
            self._repaint(area, [layers[depth] for depth in area.collidelistall(in_order)])
        self.surface.set_clip(None)
        self._shapes, self._rects = shapes, rects
        return changed

    def _repaint(self, area: pygame.Rect, layers: Sequence[Placed]) -> None:
        """Paints the layers, but for what a large solid part of a higher one would hide."""
        layers = [layer for layer in layers if layer.rect.colliderect(area)]
        for depth in reversed(range(len(layers))):
            hidden = layers[depth].solid.clip(area)
            if hidden == area or hidden.width * hidden.height >= _WORTH_SKIPPING:
                self._blit(hidden, layers[depth:], is_first_solid=True)
                for rest in _around(hidden, area):
                    self._repaint(rest, layers)
                return
        self._blit(area, layers, is_first_solid=False)

    def _blit(self, area: pygame.Rect, layers: Sequence[Placed], is_first_solid: bool) -> None:
        self.surface.set_clip(area)
        if is_first_solid:
            first, *layers = layers
            first.pixels.set_alpha(None)  # So it is copied, which is quicker than blending.
            self.surface.blits([blit[:3] for blit in first.blits], False)
            first.pixels.set_alpha(255)
        else:
            self.surface.fill(INK)
        touching = (layer for layer in layers if layer.rect.colliderect(area))
        self.surface.blits([blit for layer in touching for blit in layer.blits], False)

    def _changed_areas(
        self, shapes: Sequence[Shape], rects: dict[Shape, pygame.Rect]
    ) -> list[pygame.Rect]:
        kept_before = [shape for shape in self._shapes if shape in rects]
        kept_now = [shape for shape in shapes if shape in self._rects]
        if not kept_now or kept_before != kept_now:
            return [self.surface.get_rect()]
        gone = [rect for shape, rect in self._rects.items() if shape not in rects]
        come = [rect for shape, rect in rects.items() if shape not in self._rects]
        return _merged(gone + come)


def _around(hole: pygame.Rect, area: pygame.Rect) -> list[pygame.Rect]:
    """What is left of the area: above, below, to the left and to the right."""
    parts = (
        pygame.Rect(area.x, area.y, area.width, hole.y - area.y),
        pygame.Rect(area.x, hole.bottom, area.width, area.bottom - hole.bottom),
        pygame.Rect(area.x, hole.y, hole.x - area.x, hole.height),
        pygame.Rect(hole.right, hole.y, area.right - hole.right, hole.height),
    )
    return [part for part in parts if part.width and part.height]


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Joins overlapping rectangles, so that no pixel is painted twice."""
    apart: list[pygame.Rect] = []
    for rect in rects:
        while (touched := rect.collidelist(apart)) != -1:
            rect = rect.union(apart.pop(touched))
        apart.append(rect)
    return apart
