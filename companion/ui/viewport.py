"""Maps layout units onto a display's pixels, and touches back."""

from functools import cached_property

import pygame
from msgspec import Struct

from companion.ui.art import Size
from companion.ui.geometry import SCREEN, Box, Point


class Viewport(Struct, frozen=True, dict=True):
    size: Size
    rotation: int = 0
    """Degrees clockwise: 0, 90, 180 or 270."""
    page: Box = SCREEN

    @cached_property
    def upright_size(self) -> Size:
        return self.turned_size(self.size)

    @cached_property
    def scale(self) -> float:
        width, height = self.upright_size
        return min(width / self.page.width, height / self.page.height)

    @cached_property
    def _margin(self) -> Point:
        width, height = self.upright_size
        return (
            (width - self.page.width * self.scale) / 2,
            (height - self.page.height * self.scale) / 2,
        )

    def upright_rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect(
            round(self._margin[0] + box.x * self.scale),
            round(self._margin[1] + box.y * self.scale),
            *self.upright_size_of(box),
        )

    def upright_size_of(self, box: Box) -> Size:
        return max(1, round(box.width * self.scale)), max(1, round(box.height * self.scale))

    def turned_size(self, size: Size) -> Size:
        return (size[1], size[0]) if self.rotation in (90, 270) else size

    def turned(self, rect: pygame.Rect) -> pygame.Rect:
        """Where an upright rectangle lies on the display."""
        width, height = self.upright_size
        match self.rotation:
            case 90:
                return pygame.Rect(height - rect.bottom, rect.x, rect.height, rect.width)
            case 180:
                return pygame.Rect(width - rect.right, height - rect.bottom, *rect.size)
            case 270:
                return pygame.Rect(rect.y, width - rect.right, rect.height, rect.width)
        return rect

    def to_layout(self, pixel: Point) -> Point:
        width, height = self.upright_size
        x, y = pixel
        x, y = {0: (x, y), 90: (y, height - x), 180: (width - x, height - y), 270: (width - y, x)}[
            self.rotation
        ]
        return ((x - self._margin[0]) / self.scale, (y - self._margin[1]) / self.scale)
