import pytest

from companion.ui import art, palette
from companion.ui.geometry import SCREEN
from companion.ui.scene import Plate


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
