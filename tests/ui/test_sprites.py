"""The cache of sprites keeps to its bound, so that memory does."""

import weakref
from contextlib import closing

import pytest

from companion.ui import sprites
from companion.ui.display import Window
from companion.ui.geometry import Box
from companion.ui.scene import Picture, Scene
from companion.ui.sprites import Sprites
from companion.ui.viewport import Viewport

BACKDROPS = ("table/backdrop", "table/home", "dodo/backdrop", "doudou/bedroom", "doodads/stall")


@pytest.fixture
def drawn(monkeypatch):
    """Weak references to the pixels of each picture that is rasterised."""
    drawn, render = [], sprites.render_picture

    def noting(*arguments):
        pixels = render(*arguments)
        drawn.append(weakref.ref(pixels))
        return pixels

    monkeypatch.setattr(sprites, "render_picture", noting)
    return drawn


def bytes_alive(drawn):
    alive = (pixels for reference in drawn if (pixels := reference()) is not None)
    return sum(pixels.get_pitch() * pixels.get_height() for pixels in alive)


def egg(x=0, size=100):
    return Picture(Box(x, 0, size, size), "dodo/egg", 0, 1, 1)


def test_a_picture_that_moves_is_rasterised_once(drawn):
    cache = Sprites(Viewport((800, 480)))
    places = [cache.place(egg(x)).rect.x for x in (*range(700), 0)]
    assert [x - places[0] for x in places] == [*range(700), 0]
    assert len(drawn) == 1


def test_the_picture_in_constant_use_outlasts_those_that_pass(drawn):
    cache = Sprites(Viewport((800, 480)), bytes_kept=200_000)
    for size in range(101, 121):
        cache.place(egg())
        cache.place(egg(size=size))
    assert len(drawn) == 21
    assert 100_000 < bytes_alive(drawn) <= 200_000


@pytest.mark.parametrize(
    ("size", "backdrops_kept"), [((1920, 1080), 4), ((2560, 1440), 1), ((3840, 2160), 1)]
)
def test_a_larger_window_keeps_fewer_backdrops(drawn, size, backdrops_kept):
    with closing(Window(size)) as window:
        for name in BACKDROPS:
            scene = Scene()
            scene.backdrop(name)
            window.show(scene.shapes)
        assert sum(reference() is not None for reference in drawn) == backdrops_kept
