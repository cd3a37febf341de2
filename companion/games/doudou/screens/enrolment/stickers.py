"""Learning which sticker is on which tile, and checking it afterwards."""

from collections.abc import Mapping, Sequence

from companion.games.doudou.boxes import Boxes
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.pieces import TILE_BACK, draw_every_tile, draw_tile, face
from companion.games.doudou.pictures.signs import onto_reader, ticked
from companion.games.doudou.rules.tiles import TILES, About, Tile
from companion.games.doudou.screens.base import Spoken
from companion.store.values import Tag
from companion.table.screen import Action
from companion.table.table import Table
from companion.ui import type_scale
from companion.ui.layout import corner, left_of, under
from companion.ui.scene import Scene, draw
from companion.ui.widgets import TITLE, card
from companion.words import _
from hardware.keys import Key

_PAGE = under(TITLE, gap=14, right=0, width=280, height=284)
_READER = left_of(_PAGE, gap=50, width=400, top=-4, height=294)


def box_name(box: str) -> str:
    return _("Box {number}").format(number=box)


class Stickers(Spoken):
    """Asks for each tile in turn, and stores it at once so that stopping loses nothing."""

    takes_tiles = True

    def __init__(self, table: Table, box: str, tiles: Sequence[Tile]) -> None:
        super().__init__(table)
        self._box, self._boxes, self._waiting = box, Boxes(table), list(tiles)
        self._looks = self._boxes.looks(box)
        self._done: list[tuple[Tile, Mapping[str, Tag]]] = []
        """Each tile enrolled here, with the tags as they were before it."""

    def own_actions(self) -> Mapping[Key, Action]:
        actions = {Key.CLOUD: Action(_("Stop"), "icons/pause", self.table.back)}
        if self._done:
            actions[Key.HEART] = Action(_("Undo"), "icons/undo", self._undo, needs_grown_up=True)
        if len(self._waiting) > 1:
            actions[Key.MOON] = Action(_("Skip"), "icons/next", self._skip)
        return actions

    def draw(self, scene: Scene) -> None:
        tile, missing = self._waiting[0], self._boxes.missing(self._box)
        scene.backdrop("table/backdrop")
        self.draw_prompt(scene, self._prompt.words)
        draw(scene, onto_reader(face(self._looks, tile), self.nudge), _READER)
        if not self.table.can_read_tiles:
            scene.picture("icons/reader-off", corner(_READER, 110, left=-6, bottom=18))
        card(scene, _PAGE)
        grid, count = _PAGE.inset(8).split_top(238)
        draw_every_tile(scene, grid, self._looks, missing, lit=tile)
        words = _("{count} of {total}").format(count=len(TILES) - len(missing), total=len(TILES))
        scene.text(words, count, type_scale.NOTE)

    def speech(self) -> Sequence[str]:
        names = [self._looks[self._waiting[0].piece(about)].spoken_name for about in About]
        if self._done and self.table.can_read_tiles:
            return names
        return [self._prompt.words, *names]

    def on_tag(self, uid: str) -> None:
        tile, found = self._waiting[0], self._boxes.identify(uid)
        if found is not None and found != (self._box, tile):
            box, other = found
            phrase = Say.TAG_TAKEN if box == self._box else Say.TAG_IN_OTHER_BOX
            self.table.tell(phrase.words, ticked(face(self._boxes.looks(box), other), "icons/no"))
            return
        self._done.append((self._waiting.pop(0), dict(self.table.tags.tags())))
        self._boxes.enrol(uid, self._box, tile)
        self.table.sound("tile" if self._waiting else "yes")
        if not self._waiting:
            self.table.replace(Check(self.table, self._box))

    @property
    def _prompt(self) -> Say:
        return Say.LAY_THIS if self.table.can_read_tiles else Say.NO_READER

    def _skip(self) -> None:
        self._waiting.append(self._waiting.pop(0))

    def _undo(self) -> None:
        tile, tags = self._done.pop()
        self._waiting.insert(0, tile)
        self.table.tags.replace_tags(tags)


class Check(Spoken):
    """Shows the picture of any tile that is laid on the reader."""

    takes_tiles = True

    def __init__(self, table: Table, box: str) -> None:
        super().__init__(table)
        self._box, self._boxes = box, Boxes(table)
        self._seen: tuple[str, str, Tile] | None = None

    def own_actions(self) -> Mapping[Key, Action]:
        actions = {Key.MOON: Action(_("Done"), "icons/yes", self.table.back)}
        if self._seen:
            actions[Key.HEART] = Action(
                _("Not this one"), "doudou/wrong-tile", self._enrol_again, needs_grown_up=True
            )
        return actions

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        self.draw_prompt(scene, " ".join(phrase.words for phrase in self._prompts()))
        box, tile = self._seen[1:] if self._seen else (self._box, None)
        looks = self._boxes.looks(box)
        if tile:
            draw_tile(scene, _READER, looks, tile)
        else:
            draw(scene, onto_reader(nudge=self.nudge), _READER)
        card(scene, _PAGE)
        grid, name = _PAGE.inset(8).split_top(238)
        draw_every_tile(scene, grid, looks, self._boxes.missing(box), lit=tile)
        scene.text(box_name(box), name, type_scale.NOTE)

    def speech(self) -> Sequence[str]:
        if self._seen is None:
            return [phrase.words for phrase in self._prompts()]
        _uid, box, tile = self._seen
        return [self._boxes.looks(box)[tile.piece(about)].spoken_name for about in About]

    def on_tag(self, uid: str) -> None:
        found = self._boxes.identify(uid)
        self._seen = (uid, *found) if found else None
        if found:
            self.table.sound("tile")
        else:
            self.table.tell(Say.NOT_ENROLLED.words, ticked(TILE_BACK, "icons/help"))

    def _prompts(self) -> list[Say]:
        if not self.table.can_read_tiles:
            return [Say.NO_READER]
        is_news = self._seen is None and not self._boxes.missing(self._box)
        return [Say.ALL_ENROLLED, Say.CHECK] if is_news else [Say.CHECK]

    def _enrol_again(self) -> None:
        """Forgets the sticker just read, so that it can be enrolled again."""
        assert self._seen is not None
        self._boxes.forget_tag(self._seen[0])
        self._seen = None
