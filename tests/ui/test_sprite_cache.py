"""The cache of sprites keeps to its bound, so that memory does."""

import weakref
from contextlib import closing
from itertools import pairwise

import pytest

from companion.ui import sprites
from companion.ui.display import Window
from companion.ui.geometry import BACKDROP, Box
from companion.ui.scene import Picture
from companion.ui.sprite_cache import SpriteCache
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


def backdrop(name):
    return Picture(BACKDROP, name, 0, 1, 1)


def test_a_picture_that_moves_is_rasterised_once(drawn):
    cache = SpriteCache(Viewport((800, 480)))
    places = [cache.place_frame([egg(x)])[0].rect.x for x in (*range(700), 0)]
    assert [x - places[0] for x in places] == [*range(700), 0]
    assert len(drawn) == 1


def test_a_picture_in_frequent_use_outlasts_those_that_pass(drawn):
    cache = SpriteCache(Viewport((800, 480)), bytes_kept=200_000)
    for size in range(101, 121):
        cache.place_frame([egg()])
        cache.place_frame([egg(size=size)])
    assert len(drawn) == 21
    assert 100_000 < bytes_alive(drawn) <= 200_000


def test_a_frame_that_exceeds_the_bound_is_not_rasterised_again_and_again(drawn):
    cache = SpriteCache(Viewport((800, 480)), bytes_kept=1000)
    for x in range(5):
        cache.place_frame([egg(x, size=50 + x), backdrop("table/home"), egg(x)])
    assert len(drawn) == 2 + 5


@pytest.mark.parametrize(("bytes_kept", "rasterised"), [(2_000_000, 1), (3_000_000, 2)])
def test_drawing_ahead_takes_only_the_room_beside_the_frame_on_show(drawn, bytes_kept, rasterised):
    cache = SpriteCache(Viewport((800, 480)), bytes_kept)
    cache.place_frame([backdrop("table/home")])
    cache.prepare(backdrop("table/backdrop"))
    assert len(drawn) == rasterised
    assert bytes_alive(drawn) <= bytes_kept


@pytest.mark.parametrize(
    ("size", "most_bytes"), [((1920, 1080), 28e6), ((2560, 1440), 28e6), ((3840, 2160), 13e6)]
)
def test_backdrops_never_take_more_than_a_windows_bound(drawn, monkeypatch, size, most_bytes):
    peaks, render = [], sprites.render_picture

    def measuring(*arguments):
        pixels = render(*arguments)
        peaks.append(bytes_alive(drawn))
        return pixels

    monkeypatch.setattr(sprites, "render_picture", measuring)
    with closing(Window(size)) as window:
        for shown, following in pairwise(map(backdrop, BACKDROPS)):
            window.show([shown])
            window.prepare([following])
    assert most_bytes / 2 < max(peaks) <= most_bytes
