"""The window on a laptop: the table's screen, with the lit panel and the tray beneath it."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.table.controls import KEYBOARD, Controls
from companion.table.simulated.tray import Tray
from companion.ui import palette, type_scale
from companion.ui.display import Pointed, Typed, Window
from companion.ui.geometry import BLEED, SCREEN, Box
from companion.ui.layout import right_of, under
from companion.ui.scene import Scene, Shape
from companion.ui.strip import LOOKS
from companion.words import _
from hardware.keys import Key

PANEL = under(SCREEN, gap=0, height=46)
TRAY = under(PANEL, gap=6, left=8, right=8, height=108)


def page(has_tray: bool) -> Box:
    return SCREEN._replace(height=TRAY.bottom + 6 if has_tray else PANEL.bottom)


class Laptop:
    def __init__(self, window: Window, controls: Controls, is_lit: Callable[[Key], bool]) -> None:
        self.tray: Tray | None = None
        self._window, self._controls, self._is_lit = window, controls, is_lit
        self._screen: Sequence[Shape] = ()
        self._lit: set[Key] = set()
        self._furniture = Scene()

    def show(self, shapes: Sequence[Shape]) -> None:
        self._screen = shapes
        self._lit = set(filter(self._is_lit, LOOKS))
        self._furniture = self._draw()
        self._window.show([*shapes, *self._furniture.shapes])

    def prepare(self, shapes: Sequence[Shape]) -> None:
        self._window.prepare(shapes)

    def follow_lights(self) -> None:
        if set(filter(self._is_lit, LOOKS)) != self._lit:
            self.show(self._screen)

    def handle(self, event: Typed | Pointed) -> None:
        if isinstance(event, Typed):
            self._controls.type(event, partial(self.tray.type, event.name) if self.tray else None)
            return
        if event.down and event.point[1] >= PANEL.y:
            if event.secondary and self.tray:
                self.tray.hide_tile_at(event.point)
            elif isinstance(target := self._furniture.target_at(event.point), Key):
                self._controls.touch_key(target)
            elif target:
                target()
        else:
            self._controls.handle(event)
        self.show(self._screen)

    def _draw(self) -> Scene:
        scene = Scene()
        scene.plate(PANEL.inset(-BLEED, 0), palette.BARK, radius=0)
        for name, key in KEYBOARD.items():
            look = LOOKS[key]
            button = Box.around((look.box.centre[0] - 24, PANEL.centre[1]), 34)
            if key in self._lit:
                scene.plate(button.inset(-5), palette.PAPER, radius=44, opacity=0.7)
            fill = look.colour if key in self._lit else palette.INK
            scene.plate(button, fill, radius=34, outline=palette.INK, thickness=2)
            scene.picture(look.face, button.inset(6), opacity=1 if key in self._lit else 0.3)
            shortcut = _("Esc") if key is Key.MENU else name
            label = right_of(button, gap=7, width=42)
            scene.text(shortcut, label, type_scale.SMALL, palette.PAPER, "left")
            scene.touchable(button.inset(-6), key)
        if self.tray:
            scene.plate(under(PANEL, gap=0, height=120).inset(-BLEED, 0), palette.TAN, radius=0)
            self.tray.draw(scene)
        return scene
