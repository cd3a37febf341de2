"""The long hold that leads to the staff menu."""

from companion.kiosk.kiosk import Kiosk
from companion.table.screen import FRAME_SECONDS, Action, Screen
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.ui.widgets import bar, card
from companion.words import _
from hardware.keys import Key

HOLD_SECONDS = 3.0
_UNSEEN_SECONDS = 0.8


class StaffDoor(Screen):
    """A screen on which Menu, held alone and then let go, asks for the PIN.

    It waits for the letting go, so that a jammed key opens nothing.
    """

    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk.table)
        self.kiosk = kiosk
        self._spent = self.table.held.get(Key.MENU)
        """The start time of a press of Menu that must not count as a hold."""
        self._is_long_enough = False

    def menu_action(self) -> Action | None:
        return None

    def keep_up(self) -> None:
        table, since = self.table, self._held_since
        if since is not None and len(table.held) == 1:
            if not self._is_long_enough:
                self.timers.set_at("hold", since + HOLD_SECONDS, self._note_long_enough)
            return
        was_let_go = self._is_long_enough and not table.held and Key.MENU not in table.stuck
        self._forget_hold()
        if was_let_go:
            # Imported late: the home screen should not wait for screens that guests never see.
            from companion.kiosk.staff.menu import open_staff_menu

            open_staff_menu(self.kiosk)

    def on_uncovered(self) -> None:
        self._forget_hold()  # The press that returned here must not count as a hold.

    def redraw_in(self) -> float | None:
        return None if self._held_since is None or self._is_long_enough else FRAME_SECONDS

    def draw_hold(self, scene: Scene, box: Box) -> bool:
        """Draws how far the hold has come. False if there is none to show."""
        since = self._held_since
        if since is None or self.table.now - since < _UNSEEN_SECONDS:
            return False
        card(scene, box)
        picture, rest = box.inset(14, 6).split_left(40)
        words, gauge = rest.split_left(rest.width * 0.55)
        scene.picture("icons/lock", picture)
        advice = _("Now let go") if self._is_long_enough else _("Keep holding")
        scene.text(advice, words, type_scale.PROSE)
        share = (self.table.now - since) / HOLD_SECONDS
        bar(scene, Box.around(gauge.centre, gauge.width, 22), share, palette.GREEN)
        return True

    def _note_long_enough(self) -> None:
        self._is_long_enough = True
        self.table.sound("click")

    def _forget_hold(self) -> None:
        self._spent, self._is_long_enough = self.table.held.get(Key.MENU), False
        self.timers.cancel("hold")

    @property
    def _held_since(self) -> float | None:
        since = self.table.held.get(Key.MENU)
        return since if since != self._spent else None
