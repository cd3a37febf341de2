"""A real SDL window, turned each way."""

import os
from contextlib import closing

import pygame
import pytest

from companion.ui.display import LoginAsked, NoDisplay, Offscreen, Pointed, Typed, Window
from companion.ui.geometry import SCREEN, Box
from companion.ui.scene import Picture, Scene

CORNER = Box(20, 20, 40, 40)
RED = (255, 0, 0)


@pytest.fixture
def turned():
    def show_corner(size, rotation):
        window, scene = Window(size, SCREEN, rotation), Scene()
        scene.plate(CORNER, "#ff0000", radius=0)
        window.show(scene.shapes)
        list(window.events())
        return window

    yield show_corner
    pygame.display.quit()


def red_spot():
    mask = pygame.mask.from_threshold(pygame.display.get_surface(), RED, (9, 9, 9))
    return mask.get_bounding_rects()[0].center


@pytest.mark.parametrize(
    ("rotation", "size", "pixel"),
    [
        (0, (800, 480), (40, 40)),
        (90, (480, 800), (440, 40)),
        (180, (800, 480), (760, 440)),
        (270, (480, 800), (40, 760)),
        (90, (720, 1280), (660, 100)),
        (270, (1080, 1920), (90, 1770)),
    ],
)
def test_the_picture_turns_clockwise_and_touch_turns_with_it(turned, rotation, size, pixel):
    window = turned(size, rotation)
    assert red_spot() == pixel
    finger = {"x": pixel[0] / size[0], "y": pixel[1] / size[1]}
    pygame.event.post(pygame.event.Event(pygame.FINGERDOWN, finger))
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1))
    assert list(window.events()) == [Pointed(pytest.approx(CORNER.centre), True)] * 2


def test_a_touch_that_also_arrives_as_a_click_counts_once(turned):
    window = turned((800, 480), 0)
    pygame.event.post(pygame.event.Event(pygame.FINGERDOWN, x=0.5, y=0.5))
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(9, 9), button=1, touch=True))
    assert list(window.events()) == [Pointed((400, 240), True)]


def test_full_screen_has_no_cursor(turned):
    turned(None, 0)
    assert pygame.display.get_surface().get_flags() & pygame.FULLSCREEN
    assert not pygame.mouse.get_visible()


def test_a_screen_that_would_not_open_is_looked_for_afresh(monkeypatch):
    def refuse(*_arguments):
        raise pygame.error("no mode")

    monkeypatch.setattr(pygame.display, "set_mode", refuse)
    with pytest.raises(NoDisplay, match="no mode"):
        Window(None)
    assert not pygame.display.get_init()


@pytest.mark.parametrize(
    ("size", "rotation", "turn_portrait", "pixel"),
    [
        ((720, 1280), 0, True, (660, 100)),
        ((720, 1280), 270, True, (60, 1180)),
        ((720, 1280), 0, False, (36, 460)),
        ((800, 480), 0, True, (40, 40)),
    ],
)
def test_a_portrait_screen_is_turned_unless_the_settings_say_otherwise(
    monkeypatch, size, rotation, turn_portrait, pixel
):
    set_mode = pygame.display.set_mode
    monkeypatch.setattr(pygame.display, "set_mode", lambda *_: set_mode(size))
    with closing(Window(None, SCREEN, rotation, turn_portrait)) as window:
        scene = Scene()
        scene.plate(CORNER, "#ff0000", radius=0)
        window.show(scene.shapes)
        list(window.events())
        assert red_spot() == pixel
        finger = {"x": pixel[0] / size[0], "y": pixel[1] / size[1]}
        pygame.event.post(pygame.event.Event(pygame.FINGERDOWN, finger))
        assert list(window.events()) == [Pointed(pytest.approx(CORNER.centre), True)]


def test_a_pis_screen_flips_on_vsync(monkeypatch):
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "kmsdrm"})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
    Window(None).close()
    assert os.environ["SDL_RENDER_VSYNC"] == "1"


def test_only_the_consoles_own_chord_asks_for_a_login(turned):
    window = turned((800, 480), 0)
    for mod in (pygame.KMOD_LALT, pygame.KMOD_LCTRL | pygame.KMOD_LALT):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_F2, mod=mod))
    assert [type(event) for event in window.events()] == [Typed, LoginAsked]


def test_a_4k_window_shows_the_1080p_picture_doubled(turned):
    window = turned((3840, 2160), 0)
    small, scene = Offscreen((1920, 1080)), Scene()
    scene.backdrop("table/backdrop")
    for x in (100, -60):  # The second frame repaints only a part, which overhangs the edge.
        shapes = [*scene.shapes, Picture(Box(x, 100, 90, 90), "dodo/egg", 0, 1, 1)]
        window.show(shapes)
    small.show(shapes)
    expected = pygame.image.frombytes(small.pixels(), (1920, 1080), "RGB")
    doubled = pygame.image.tobytes(pygame.transform.scale(expected, (3840, 2160)), "RGB")
    is_same = pygame.image.tobytes(pygame.display.get_surface(), "RGB") == doubled
    assert is_same
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(1920, 1080)))
    assert list(window.events()) == [Pointed((400, 240), down=True)]
