"""Where frames go: a real window or screen, or a surface in memory."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import pygame

from companion.ui.art import Size
from companion.ui.geometry import SCREEN, Box, Point
from companion.ui.painter import Painter
from companion.ui.scene import Shape
from companion.ui.viewport import Viewport
from companion.words import _


class NoDisplay(Exception):
    pass


class Typed(NamedTuple):
    name: str
    down: bool


class Pointed(NamedTuple):
    point: Point
    down: bool
    secondary: bool = False


class Closed(NamedTuple):
    pass


class LoginAsked(NamedTuple):
    """Raised for Ctrl-Alt-F2 or another console's key, which SDL keeps from the kernel."""


WindowEvent = Typed | Pointed | Closed | LoginAsked

_LARGEST_SCALE = 3
"""That of 1440p. A larger display, such as a 4K television, is painted at half its size."""
_SCALE_OF_1080P = 2.25
_BYTES_KEPT_BESIDE_A_HUGE_WINDOW = 13_000_000
"""A 4K window takes 33 MB itself, which leaves less for sprites."""
_CONSOLE_KEYS = (pygame.K_F2, pygame.K_F3, pygame.K_F4, pygame.K_F5, pygame.K_F6)


class Display(Protocol):
    def show(self, shapes: Sequence[Shape]) -> None: ...

    def prepare(self, shapes: Sequence[Shape]) -> None:
        """Does the slow part of showing these shapes, out of sight."""


class Offscreen:
    """A display in memory. It paints only when asked for pixels, which keeps tests quick."""

    def __init__(self, size: Size, rotation: int = 0) -> None:
        self._painter = Painter(pygame.Surface(size, depth=32), Viewport(size, rotation))
        self._shapes: Sequence[Shape] = ()

    def show(self, shapes: Sequence[Shape]) -> None:
        self._shapes = shapes

    def prepare(self, shapes: Sequence[Shape]) -> None:
        pass

    def pixels(self) -> bytes:
        self._painter.paint(self._shapes)
        return pygame.image.tobytes(self._painter.surface, "RGB")

    def save(self, path: Path) -> None:
        self._painter.paint(self._shapes)
        with path.open("wb") as file:
            pygame.image.save(self._painter.surface, file, "png")


class Window:
    def __init__(
        self, size: Size | None, page: Box = SCREEN, rotation: int = 0, turn_portrait: bool = False
    ) -> None:
        """With no size, it fills the screen.

        `turn_portrait` takes a whole screen that is taller than it is wide to be lying on its side,
        unless there is a `rotation`.
        """
        _start_video()
        pygame.display.set_caption("Table Companion")
        try:
            pygame.display.set_mode(size or (0, 0), pygame.RESIZABLE if size else pygame.FULLSCREEN)
        except pygame.error as error:
            # SDL lists the screens only when it starts, so the next try must start it again.
            pygame.display.quit()
            raise NoDisplay(_("The screen would not open: {cause}").format(cause=error)) from error
        pygame.mouse.set_visible(size is not None)
        self._page, self._rotation = page, rotation
        self._turns_portrait = turn_portrait and size is None and not rotation
        self._shapes: Sequence[Shape] = ()
        self._fit_the_window()

    def show(self, shapes: Sequence[Shape]) -> None:
        changed = self._painter.paint(shapes)
        self._shapes = shapes
        if self._painter.surface is not self._surface:
            changed = [self._doubled(area) for area in changed]
        if changed:
            pygame.display.update(changed)

    def prepare(self, shapes: Sequence[Shape]) -> None:
        self._painter.prepare(shapes)

    @property
    def is_large(self) -> bool:
        """Whether it is larger than 1080p."""
        return self._viewport.scale > _SCALE_OF_1080P

    @property
    def has_no_desktop(self) -> bool:
        """Whether SDL reads the touch screen and the keyboard from the kernel itself."""
        return pygame.display.get_driver().lower() == "kmsdrm"

    def events(self) -> Iterator[WindowEvent]:
        for event in pygame.event.get():
            match event.type:
                case pygame.QUIT:
                    yield Closed()
                case pygame.KEYDOWN if _is_console_switch(event):
                    yield LoginAsked()
                case pygame.KEYDOWN | pygame.KEYUP:
                    yield Typed(_key_name(event), event.type == pygame.KEYDOWN)
                # On a desktop a touch also arrives as a click; under KMSDRM it does not.
                case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if _is_click(event):
                    point = self._viewport.to_layout(event.pos)
                    is_down = event.type == pygame.MOUSEBUTTONDOWN
                    yield Pointed(point, is_down, secondary=event.button == pygame.BUTTON_RIGHT)
                case pygame.FINGERDOWN | pygame.FINGERUP:
                    width, height = self._viewport.size
                    point = self._viewport.to_layout((event.x * width, event.y * height))
                    yield Pointed(point, event.type == pygame.FINGERDOWN)
                case pygame.WINDOWSIZECHANGED:
                    self._fit_the_window()
                    self.show(self._shapes)
                case pygame.WINDOWEXPOSED:
                    pygame.display.flip()

    def close(self) -> None:
        pygame.display.quit()

    def _fit_the_window(self) -> None:
        surface = pygame.display.get_surface()
        assert surface is not None
        width, height = surface.get_size()
        rotation = 90 if self._turns_portrait and height > width else self._rotation
        self._surface, self._viewport = surface, Viewport((width, height), rotation, self._page)
        if self._viewport.scale <= _LARGEST_SCALE:
            self._painter = Painter(surface, self._viewport)
        else:
            half = Viewport((width // 2, height // 2), rotation, self._page)
            canvas = pygame.Surface(half.size, 0, surface)
            self._painter = Painter(canvas, half, _BYTES_KEPT_BESIDE_A_HUGE_WINDOW)

    def _doubled(self, painted: pygame.Rect) -> pygame.Rect:
        """Copies an area to the window, at twice its size."""
        painted = painted.clip(self._painter.surface.get_rect())
        shown = pygame.Rect([2 * side for side in painted])
        if painted:
            source, target = (
                self._painter.surface.subsurface(painted),
                self._surface.subsurface(shown),
            )
            pygame.transform.scale(source, shown.size, target)
        return shown


def _start_video() -> None:
    advice = _(
        "There is no display to draw on. Connect a screen or run this on a desktop; "
        "`companion demo --shots DIR` needs none."
    )
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"{advice} ({error})") from error
    # With no display SDL quietly falls back on a driver that shows nothing.
    is_blind = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
    if is_blind and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise NoDisplay(advice)
    if pygame.display.get_driver() == "x11":
        # X can show our pixels as they are. Through OpenGL, they would cost another 90 MB.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if pygame.display.get_driver().lower() == "kmsdrm":
        # SDL would otherwise flip in the middle of a scan, which garbles the picture on a Pi.
        os.environ.setdefault("SDL_RENDER_VSYNC", "1")


def _is_console_switch(event: pygame.event.Event) -> bool:
    held = getattr(event, "mod", 0)
    return event.key in _CONSOLE_KEYS and bool(held & pygame.KMOD_CTRL and held & pygame.KMOD_ALT)


def _is_click(event: pygame.event.Event) -> bool:
    is_button = event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
    return is_button and not getattr(event, "touch", False)


def _key_name(event: pygame.event.Event) -> str:
    # The number row goes by position, since a French keyboard types & é " ' ( there.
    if pygame.KSCAN_1 <= getattr(event, "scancode", 0) <= pygame.KSCAN_9:
        return str(event.scancode - pygame.KSCAN_1 + 1)
    return pygame.key.name(event.key).strip("[]")
