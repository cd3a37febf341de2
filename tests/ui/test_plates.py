import pygame
import pytest

from companion.ui import art, palette
from companion.ui.geometry import SCREEN
from companion.ui.painter import Painter
from companion.ui.scene import Plate
from companion.ui.viewport import Viewport


@pytest.mark.parametrize("size", [(1, 1), (4, 61), (37, 96), (200, 90)])
@pytest.mark.parametrize("radius", [0, 18, 500])
def test_a_plate_is_symmetrical_and_filled(size, radius):
    plate = Plate(SCREEN, palette.WHITE, radius, palette.INK, 3, opacity=1)
    sprite = art.render_plate(plate, size, scale=1)
    width, height = sprite.get_size()
    assert (width, height) == size
    if width > 8:
        across = [sprite.get_at((x, height // 2))[:3] for x in (1, 4, width - 5, width - 2)]
        down = [sprite.get_at((width // 2, y))[:3] for y in (1, 4, height - 5, height - 2)]
        ink, white = (0x33, 0x29, 0x4A), (255, 255, 255)
        assert across == down == [ink, white, white, ink]
        assert (sprite.get_at((width - 1, height - 1)).a == 255) == (radius == 0)


@pytest.mark.parametrize("opacity", [0.02, 0.4, 0.95])
def test_a_tint_is_blended_as_evenly_between_its_corners_as_beside_them(opacity):
    beneath = Plate(SCREEN, "#f08010", 0, None, 0, opacity=1)
    tint = Plate(SCREEN, "#2040c0", 30, None, 0, opacity)
    painter = Painter(pygame.Surface((800, 480), depth=32), Viewport((800, 480), 0))
    painter.paint([beneath, tint])
    blended = pygame.Color("#f08010").lerp("#2040c0", opacity)[:3]
    for down in range(480):
        assert painter.surface.get_at((400, down))[:3] == pytest.approx(blended, abs=2)
