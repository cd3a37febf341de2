"""The table's boxes, one at a time, and what can be done with each."""

from collections.abc import Mapping, Sequence

from companion.games.doudou.boxes import Boxes
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.pieces import draw_every_tile
from companion.games.doudou.pictures.signs import ticked
from companion.games.doudou.rules.tiles import TILES, Tile
from companion.games.doudou.screens.base import Spoken
from companion.games.doudou.screens.enrolment.matching import Matching
from companion.games.doudou.screens.enrolment.stickers import Check, Stickers, box_name
from companion.games.doudou.screens.picker import pick_a_tile
from companion.table.screen import Action, Screen
from companion.table.screens.choice import Choice, Option
from companion.table.table import Table
from companion.ui import palette, type_scale
from companion.ui.layout import left_of, side_page
from companion.ui.scene import Scene
from companion.ui.widgets import bar, card
from companion.words import _
from hardware.keys import Key


def enrolment(table: Table) -> Screen:
    """Returns the first screen of enrolment, which shows an unfinished box if there is one."""
    boxes = Boxes(table)
    if not boxes.known():
        return _new_box(table)
    return BoxPage(table, next((box for box in boxes.known() if boxes.missing(box)), boxes.first()))


def _new_box(table: Table) -> Screen:
    box = Boxes(table).unused()

    def on_matched() -> None:
        table.replace(BoxPage(table, box))
        if table.can_read_tiles:
            table.open(Stickers(table, box, TILES))

    return Matching(table, box, on_matched)


class BoxPage(Spoken):
    moving_seconds = 0.0

    def __init__(self, table: Table, box: str) -> None:
        super().__init__(table)
        self._box, self._boxes = box, Boxes(table)

    def own_actions(self) -> Mapping[Key, Action]:
        table, box = self.table, self._box
        if missing := self._boxes.missing(box):
            first = Action(
                _("Continue"), "icons/play", lambda: table.open(Stickers(table, box, missing))
            )
        else:
            first = Action(_("Check"), "icons/eye", lambda: table.open(Check(table, box)))
        actions = {
            Key.STAR: first,
            Key.HEART: Action(_("Lost sticker"), "icons/sticker", self._replace_one),
            Key.CLOUD: Action(
                _("This box"), "icons/cog", lambda: table.open(ChangeBox(table, box))
            ),
        }
        known = self._boxes.known()
        if later := known[known.index(box) + 1 :] if box in known else known:
            actions[Key.MOON] = Action(_("Next box"), "icons/next", lambda: self._turn_to(later[0]))
        else:
            actions[Key.MOON] = Action(
                _("Other boxes"), "icons/plus", lambda: table.open(OtherBoxes(table))
            )
        return actions

    def draw(self, scene: Scene) -> None:
        missing = self._boxes.missing(self._box)
        enrolled = len(TILES) - len(missing)
        scene.backdrop("table/backdrop")
        page = side_page(width=330, height=304).moved(-10, 0)
        tiles = left_of(page, gap=50, width=340, top=-12, height=340)
        draw_every_tile(scene, tiles, self._boxes.looks(self._box), missing)
        card(scene, page)
        heading, rest = page.inset(18, 14).split_top(56)
        scene.text(box_name(self._box), heading, type_scale.DISPLAY, palette.BERRY)
        count, rest = rest.split_top(56)
        words = _("Tiles enrolled: {count} of {total}").format(count=enrolled, total=len(TILES))
        scene.text(words, count, type_scale.NOTE)
        meter, offer = rest.split_top(22)
        bar(scene, meter, enrolled / len(TILES), palette.GREEN)
        self.draw_offer(scene, offer.split_top(18)[1], Key.STAR)

    def speech(self) -> Sequence[str]:
        return [Say.THIS_BOX.words]

    def _turn_to(self, box: str) -> None:
        self.table.replace(BoxPage(self.table, box))

    def _replace_one(self) -> None:
        def on_pick(tile: Tile) -> None:
            self.table.open(Stickers(self.table, self._box, [tile]))

        questions = (Say.LOST_DOUDOU, Say.LOST_HIDEAWAY)
        pick_a_tile(self.table, self._boxes.looks(self._box), questions, on_pick)


class _Asks(Spoken, Choice):
    phrase: Say
    moving_seconds = 0.0

    def question(self) -> str:
        return self.phrase.words

    def leave_for(self, screen: Screen) -> None:
        """Closes this, and puts `screen` in place of the box's page beneath."""
        self.table.back()
        self.table.replace(screen)


class OtherBoxes(_Asks):
    phrase = Say.WHICH_BOX

    def own_actions(self) -> Mapping[Key, Action]:
        table = self.table
        first = Boxes(table).first()
        return {
            Key.STAR: Option(
                box_name(first), "icons/setup", lambda: self.leave_for(BoxPage(table, first))
            ),
            Key.MOON: Option(
                _("New box"),
                ticked("icons/setup", "icons/plus"),
                lambda: self.leave_for(_new_box(table)),
            ),
        }


class ChangeBox(_Asks):
    phrase = Say.CHANGE_WHAT

    def __init__(self, table: Table, box: str) -> None:
        super().__init__(table)
        self._box = box

    def own_actions(self) -> Mapping[Key, Action]:
        table, box = self.table, self._box
        return {
            Key.STAR: Option(
                _("Pictures"),
                "doudou/clues",
                lambda: table.replace(Matching(table, box, table.back)),
            ),
            Key.MOON: Option(
                _("Forget box"), "icons/bin", lambda: table.replace(ForgetBox(table, box))
            ),
        }


class ForgetBox(ChangeBox):
    phrase = Say.FORGET_BOX

    def own_actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Option(_("Keep"), ticked("icons/setup", "icons/yes"), self.table.back),
            Key.HEART: Option(_("Forget"), "icons/bin", self._forget, needs_grown_up=True),
        }

    def _forget(self) -> None:
        Boxes(self.table).forget(self._box)
        self.leave_for(enrolment(self.table))
