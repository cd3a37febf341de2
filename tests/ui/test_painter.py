import random

import pygame
import pytest

from companion.ui import palette
from companion.ui.art import render_picture, render_plate
from companion.ui.display import Offscreen
from companion.ui.geometry import BACKDROP, SCREEN, Box
from companion.ui.painter import Painter
from companion.ui.scene import Plate, Scene
from companion.ui.sprite_cache import SpriteCache
from companion.ui.viewport import Viewport


def some_shapes(chance):
    scene = Scene()
    for _ in range(4):
        box = Box(chance.uniform(-20, 700), chance.uniform(-20, 400), 160, 120)
        scene.plate(box, chance.choice([palette.RED, palette.SKY]), opacity=0.6)
        scene.picture("dodo/egg", box.moved(30, 30), angle=chance.uniform(0, 90))
        scene.text("Some words to wrap", box.moved(-20, 10))
    return scene.shapes


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_repainting_what_changed_equals_painting_afresh(rotation):
    chance = random.Random(rotation)
    pool = some_shapes(chance)
    reused, shapes = Offscreen((400, 260), rotation), list(pool)
    for _ in range(40):
        shapes = list(shapes)
        shapes.pop(chance.randrange(len(shapes)))
        shapes.insert(chance.randrange(len(shapes)), chance.choice(pool))
        fresh = Offscreen((400, 260), rotation)
        for display in (reused, fresh):
            display.show(shapes)
        assert reused.pixels() == fresh.pixels()


def test_a_moving_egg_repaints_only_around_itself():
    painter = Painter(pygame.Surface((800, 480)), Viewport((800, 480)))

    def paint(x):
        scene = Scene()
        scene.backdrop("dodo/backdrop")
        scene.picture("dodo/egg", Box(x, 100, 40, 40))
        return painter.paint(scene.shapes)

    paint(100)
    assert paint(100) == []
    assert paint(103) == [pygame.Rect(100, 100, 43, 40)]


@pytest.mark.parametrize("rotation", [0, 90])
def test_skipping_what_is_hidden_changes_no_pixel(rotation):
    scene, viewport = Scene(), Viewport((800, 600), rotation)
    scene.backdrop("table/backdrop")
    scene.plate(Box(30, 20, 500, 300), palette.WHITE, radius=40, outline=palette.INK)
    scene.shapes += some_shapes(random.Random(1))
    scene.plate(Box(300, 100, 400, 300), palette.SKY, radius=30)
    scene.plate(Box(100, 150, 400, 300), None, outline=palette.RED)
    plain, sprites = pygame.Surface(viewport.size, depth=32), SpriteCache(viewport)
    plain.fill(palette.INK)
    for layer in sprites.place_frame(scene.shapes):
        plain.blits(layer.blits)
    display = Offscreen(viewport.size, rotation)
    display.show(scene.shapes)
    assert display.pixels() == pygame.image.tobytes(plain, "RGB")


@pytest.mark.parametrize("height", [30, 37, 68, 69, 100, 301, 1001])
@pytest.mark.parametrize("opacity", [0.5, 1])
def test_a_plate_made_of_bands_is_the_whole_plate(height, opacity):
    plate = Plate(Box(0, 0, 90, height), palette.WHITE, 18, palette.INK, 3, opacity)
    banded, whole = (pygame.Surface((90, height), depth=32) for _ in range(2))
    banded.blits(SpriteCache(Viewport((800, 480))).place_frame([plate])[0].blits)
    whole.blit(render_plate(plate, (90, height), 1), (0, 0), None, pygame.BLEND_PREMULTIPLIED)
    assert pygame.image.tobytes(banded, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("name", ["table/backdrop", "dodo/egg"])
@pytest.mark.parametrize("size", [(800, 480), (1024, 768)])
def test_a_backdrop_looks_like_any_picture_even_if_it_hides_little(name, size):
    scene, viewport = Scene(), Viewport(size)
    scene.plate(SCREEN, palette.RED, radius=0)
    scene.backdrop(name)
    display, expected = Offscreen(size), pygame.Surface(size, depth=32)
    display.show(scene.shapes)
    expected.fill(palette.INK)
    expected.fill(palette.RED, viewport.upright_rect(SCREEN))
    room = viewport.upright_rect(BACKDROP)
    pixels = render_picture(scene.shapes[1], room.size)
    expected.blit(pixels, pixels.get_rect(center=room.center), None, pygame.BLEND_PREMULTIPLIED)
    is_same = display.pixels() == pygame.image.tobytes(expected, "RGB")
    assert is_same
