"""The ledger: one seat's money, line by line."""

from collections.abc import Mapping
from functools import partial

from companion.games.doodads.ledger import Entry, entries
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import SEAT_KEYS, dollars, phase_name, portrait, seat_name
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.rules.options import BANK
from companion.games.doodads.screens.base import DoodadsScreen
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import left_of, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card, title
from companion.words import _
from hardware.keys import Key

_LINES = 6
_PAGE = under(TITLE, gap=10, right=0, width=590, height=290)
_SEAT = left_of(_PAGE, gap=14, width=150, height=190)


def ledger_option(play: DoodadsPlay) -> Option:
    return Option(_("Ledger"), "icons/chart", lambda: play.table.open(Ledger(play)))


class Ledger(DoodadsScreen):
    """Opens on a seat's latest lines. That seat's key then turns back through the earlier ones."""

    is_aside = True

    def __init__(self, play: DoodadsPlay) -> None:
        super().__init__(play)
        self._show(play.state.options.players[0])

    def prompt(self) -> str:
        return Prompt.WHOSE_MONEY.words

    def actions(self) -> Mapping[Key, Action]:
        actions = {
            SEAT_KEYS[seat]: Action(seat_name(seat), portrait(seat), partial(self._show, seat))
            for seat in self.state.options.players
        }
        if len(self._entries) > _LINES:
            label = _("Earlier") if self._end > _LINES else _("Latest")
            actions[SEAT_KEYS[self._seat]] = Action(label, "icons/undo", self._turn, repeats=True)
        return actions

    def draw(self, scene: Scene) -> None:
        scene.backdrop("doodads/workshop")
        title(scene, self.prompt())
        card(scene, _SEAT, lit=True)
        head, purse = _SEAT.inset(10).split_top(122)
        scene.picture(portrait(self._seat), head)
        scene.text(dollars(self.state.money[self._seat]), purse, type_scale.DISPLAY)
        card(scene, _PAGE)
        shown = self._entries[max(0, self._end - _LINES) : self._end]
        for entry, row in zip(shown, _PAGE.inset(10).rows(_LINES, gap=3), strict=False):
            _draw_entry(scene, row, entry)

    def _show(self, seat: str) -> None:
        self._seat, self._entries = seat, entries(self.play.states, self.play.moves, seat)
        self._end = len(self._entries)

    def _turn(self) -> None:
        self._end = self._end - _LINES if self._end > _LINES else len(self._entries)


def _draw_entry(scene: Scene, row: Box, entry: Entry) -> None:
    scene.plate(row, palette.PAPER, radius=12)
    turn, rest = row.inset(8, 2).split_left(100)
    picture, rest = rest.split_left(44)
    words, rest = rest.split_left(250)
    change, balance = rest.columns(2)
    art, reason = _reason(entry)
    scene.text(_("Turn {turn}").format(turn=entry.turn), turn, type_scale.NOTE, palette.SLATE)
    scene.picture(art, picture)
    scene.text(reason, words.inset(8, 0), type_scale.PROSE, align="left")
    sign, ink = ("+", palette.FOREST) if entry.change > 0 else ("−", palette.BERRY)
    scene.text(sign + dollars(abs(entry.change)), change, type_scale.PROSE, ink)
    scene.text(dollars(entry.balance), balance, type_scale.PROSE)


def _reason(entry: Entry) -> tuple[str, str]:
    if entry.is_for_order:
        return "doodads/turn-order", _("Turn order")
    if entry.other_side is None:
        return f"doodads/{entry.phase}", phase_name(entry.phase)
    if entry.other_side == BANK:
        return portrait(BANK), _("From bank") if entry.change > 0 else _("To bank")
    words = _("Paid by {name}") if entry.change > 0 else _("Paid to {name}")
    return portrait(entry.other_side), words.format(name=seat_name(entry.other_side))
