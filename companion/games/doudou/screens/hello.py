"""A tile that is laid outside a game says hello, unless that could give a Solution away."""

from collections.abc import Mapping, Sequence

from companion.games.doudou.boxes import Boxes
from companion.games.doudou.lid import LID
from companion.games.doudou.looks import Look
from companion.games.doudou.notes import GREETED, IS_ON_SCREEN
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.characters import HELLO_SECONDS, POPS_OUT_AT, draw_hello
from companion.table.bookmark import read_bookmark
from companion.table.notes import Notes
from companion.table.screen import Action, Screen
from companion.table.table import Table
from companion.ui.scene import Scene
from companion.ui.widgets import story
from companion.words import _
from hardware.keys import Key

_LINGER_SECONDS = 1.5


def greeting(table: Table, uid: str) -> Screen | None:
    boxes = Boxes(table)
    if (found := boxes.identify(uid)) is None:
        return None
    if _is_a_tile_hidden(table):
        return Hush(table)
    box, tile = found
    looks = boxes.looks(box)
    table.visit[GREETED] = uid
    return Hello(table, looks[tile.doudou], looks[tile.hideaway])


def _is_a_tile_hidden(table: Table) -> bool:
    """Then no tile may speak, since the one that kept quiet would be the Solution."""
    if (waiting := table.store.unfinished(LID.name)) is None:
        return False
    bookmark = read_bookmark(table.store, LID.name)
    stored = bookmark.notes if bookmark and bookmark.id == waiting.id else {}
    return not Notes(stored, on_change=lambda: None)[IS_ON_SCREEN]


class _Greeting(Screen):
    takes_tiles = True
    moving_seconds = HELLO_SECONDS

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Done"), "icons/yes", self.table.home)}

    def on_tag(self, uid: str) -> None:
        if another := greeting(self.table, uid):
            self.table.replace(another)

    def keep_up(self) -> None:
        over_at = max(self.opened_at + HELLO_SECONDS, self.table.quiet_at)
        self.timers.set_at("over", over_at + _LINGER_SECONDS, self.table.home)


class Hello(_Greeting):
    def __init__(self, table: Table, doudou: Look, hideaway: Look) -> None:
        super().__init__(table)
        self._doudou, self._hideaway, self._is_out = doudou, hideaway, False
        table.sound("tile")
        self.timers.set("pop", POPS_OUT_AT, self._pop_out)

    def draw(self, scene: Scene) -> None:
        draw_hello(scene, self.age, self._doudou.art, self._hideaway.art, self.table.is_calm)

    def speech(self) -> Sequence[str]:
        if not self._is_out:
            return ()
        return [Say.HELLO.words, self._doudou.statement, self._hideaway.statement]

    def _pop_out(self) -> None:
        self._is_out = True
        self.table.sound(self._doudou.sound)


class Hush(_Greeting):
    moving_seconds = 0.0

    def draw(self, scene: Scene) -> None:
        story(scene, "doudou/hush", LID.title, Say.HUSH.words)

    def speech(self) -> Sequence[str]:
        return [Say.HUSH.words]
