"""ThorVG draws the art, and SDL stands in where it has no build. Each checks the other."""

import numpy as np
import pygame
import pytest

from companion.bundled import bundled
from companion.ui import palette, thorvg
from companion.ui.art import render_picture, render_plate
from companion.ui.geometry import SCREEN
from companion.ui.scene import Picture, Plate

ART = bundled("assets") / "art"


@pytest.fixture
def both_ways(monkeypatch):
    """Gives a sprite's pixels on grey, as ThorVG and then SDL draw it."""
    if thorvg.lacks_instructions():
        pytest.skip("this processor cannot run ThorVG")
    assert thorvg.is_available()

    def draw(render, *details):
        quick = render(*details)
        with monkeypatch.context() as patch:
            patch.setattr(thorvg, "is_available", lambda: False)
            slow = render(*details)
        return [on_grey(sprite, quick.get_size()) for sprite in (quick, slow)]

    return draw


def on_grey(sprite, size):
    page = pygame.Surface(size, depth=32)
    page.fill("grey50")
    place = sprite.get_rect(center=page.get_rect().center)
    page.blit(sprite, place, None, pygame.BLEND_PREMULTIPLIED)
    return pygame.surfarray.array3d(page).astype(int)


def share_unlike(one, other):
    return (abs(one - other).max(axis=2) > 80).mean()


def sharpness(pixels):
    return sum((np.diff(pixels, axis=axis) ** 2).sum() for axis in (0, 1))


def test_all_the_art_is_the_same_and_as_sharp_either_way(both_ways):
    edges = np.zeros(2)
    for path in ART.rglob("*.svg"):
        name = path.relative_to(ART).with_suffix("").as_posix()
        drawn = both_ways(render_picture, Picture(SCREEN, name, 0, 1, 1), (120, 120))
        assert share_unlike(*drawn) < 0.02, name
        edges += [sharpness(pixels) for pixels in drawn]
    assert edges[0] > 0.97 * edges[1]


@pytest.mark.parametrize(
    ("angle", "opacity", "squeeze", "rotation"),
    [(0, 0.5, 1, 0), (0, 1, 0.4, 0), (33, 1, 1, 0), (0, 1, 1, 90), (300, 0.8, 0.7, 270)],
)
def test_a_posed_picture_is_the_same_either_way(both_ways, angle, opacity, squeeze, rotation):
    picture = Picture(SCREEN, "dodo/cover", angle, opacity, squeeze)
    quick, slow = both_ways(render_picture, picture, (600, 600), rotation)
    assert share_unlike(quick, slow) < 0.06
    assert abs(quick.mean() - slow.mean()) < 2


@pytest.mark.parametrize("fill", [None, palette.WHITE])
def test_a_plate_is_the_same_either_way(both_ways, fill):
    plate = Plate(SCREEN, fill, 18, palette.INK, 3, opacity=1)
    assert share_unlike(*both_ways(render_plate, plate, (200, 90), 1.5)) < 0.002


def test_broken_art_is_refused():
    if thorvg.is_available():
        with pytest.raises(ValueError, match="cannot be read"):
            thorvg.draw("no picture", (8, 8), (1, 0, 0, 0, 1, 0))
