import pytest

from companion.ui import palette
from companion.ui.display import Offscreen
from companion.ui.geometry import SCREEN, Box
from companion.ui.scene import Scene
from tests.support.flashes import most_flashes_a_second

SIZE = (200, 120)
FRAMES_A_SECOND = 30


def flashes_of(box, times_a_second, colour=palette.INK):
    display, frames = Offscreen(SIZE), []
    for frame in range(2 * FRAMES_A_SECOND):
        scene = Scene()
        scene.plate(SCREEN, palette.WHITE, radius=0)
        if frame * 2 * times_a_second // FRAMES_A_SECOND % 2:
            scene.plate(box, colour, radius=0)
        display.show(scene.shapes)
        frames.append((display.pixels(), SIZE))
    return most_flashes_a_second(frames, FRAMES_A_SECOND)


@pytest.mark.parametrize("times", [0, 1, 3, 5, 15])
def test_a_flicker_is_counted(times):
    assert flashes_of(SCREEN, times) == times


def test_a_small_flicker_is_caught_where_four_regions_meet():
    assert flashes_of(Box.around((400, 192), 80), 5) == 5


def test_a_faint_flicker_is_no_flash():
    assert flashes_of(SCREEN, 5, palette.PAPER) == 0
