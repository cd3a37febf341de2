"""The laptop's tray of tiles, and the emulated reader that they are laid on."""

import random
from collections.abc import Callable, Mapping
from functools import partial

from companion.table.game import TileSet
from companion.ui import palette, type_scale
from companion.ui.geometry import Box, Point
from companion.ui.layout import inside
from companion.ui.scene import Drawing, Scene, draw
from companion.words import _
from hardware.sim.pn532 import Pn532Emulator

_ROW = 13
_TILE = 41
_ARROWS = {"left": -1, "right": 1, "up": -_ROW, "down": _ROW}


class Tray:
    def __init__(
        self,
        box: Box,
        tiles: Callable[[], TileSet],
        uids: Mapping[str, str],
        reader: Pn532Emulator,
        chance: random.Random,
    ) -> None:
        self._box, self._tiles, self._uids = box, tiles, uids
        self._reader, self._chance = reader, chance
        self._order = list(uids)
        self._pile: list[str] = []
        self._hidden: str | None = None
        self._laid: str | None = None
        self._is_face_down = False
        self._cursor: int | None = None

    def type(self, name: str) -> None:
        match name:
            case "space":
                self._hide_any()
            case "s":
                self._lay_hidden()
            case "d":
                self._deal()
            case "backspace" | "x":
                self._lift()
            case "return" | "enter" if self._cursor is not None:
                self._lay(self._order[self._cursor])
            case _ if name in _ARROWS:
                moved = 0 if self._cursor is None else self._cursor + _ARROWS[name]
                self._cursor = min(max(moved, 0), len(self._order) - 1)

    def hide_tile_at(self, point: Point) -> None:
        for number, tile in enumerate(self._order):
            if self._place(number).contains(point):
                self._hide(tile)

    def draw(self, scene: Scene) -> None:
        tiles = self._tiles()
        # Every tile stays in view, so that the tray never shows which one is hidden.
        for number, tile in enumerate(self._order):
            place = self._place(number)
            if number == self._cursor:
                scene.plate(place.inset(-3), palette.BERRY, radius=8)
            draw(scene, tiles.faces[tile], place)
            scene.touchable(place, partial(self._lay, tile))
        on_reader: Drawing = "icons/reader"
        if self._laid:
            on_reader = tiles.back if self._is_face_down else tiles.faces[self._laid]
        slots = (
            (tiles.back, _("Hide one"), _("Space"), self._hide_any),
            ("icons/lock", _("Hidden tile"), "S", self._lay_hidden),
            ("icons/eye", _("Deal one"), "D", self._deal),
            (on_reader, _("Lift"), "X", self._lift),
        )
        area = self._box.split_left(_ROW * (_TILE + 2) + 4)[1]
        cells = [cell for row in area.rows(2, 3) for cell in row.columns(2, 3)]
        for box, (picture, label, key, use) in zip(cells, slots, strict=True):
            is_reader = use == self._lift
            scene.plate(box, palette.TEAL if is_reader else palette.PAPER, radius=10)
            above, words = box.inset(5, 2).split_top(31)
            icon, shortcut = above.split_left(34)
            draw(scene, picture, Box.around(icon.centre, 31))
            ink = palette.NIGHT if is_reader else palette.BERRY
            scene.text(key, shortcut, type_scale.FINE, ink)
            scene.text(label, words, type_scale.FINE)
            scene.touchable(box, use)
        hint = _("Click a tile, or use the arrows and Enter. A right click lays it face down.")
        foot = inside(self._box, left=0, bottom=0, width=_ROW * (_TILE + 2), height=20)
        scene.text(hint, foot, type_scale.FINE)

    def _place(self, number: int) -> Box:
        row, column = divmod(number, _ROW)
        step = _TILE + 2
        return Box(self._box.x + column * step, self._box.y + row * step, _TILE, _TILE)

    def _hide_any(self) -> None:
        self._hide(self._chance.choice(self._order))

    def _hide(self, tile: str) -> None:
        self._hidden, self._pile = tile, []
        self._lay_hidden()

    def _lay_hidden(self) -> None:
        if self._hidden:
            self._lay(self._hidden, face_down=True)

    def _deal(self) -> None:
        if not self._pile:
            self._pile = [tile for tile in self._order if tile != self._hidden]
            self._chance.shuffle(self._pile)
        self._lay(self._pile.pop())

    def _lay(self, tile: str, face_down: bool = False) -> None:
        self._lift()
        self._laid, self._is_face_down = tile, face_down
        self._reader.lay(self._uids[tile])

    def _lift(self) -> None:
        self._laid = None
        self._reader.lift()
