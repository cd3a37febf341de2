"""Entering the PIN, and choosing one."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial

from companion.kiosk.kiosk import Kiosk
from companion.kiosk.pictures import vignette
from companion.kiosk.pin import PIN_LENGTH
from companion.kiosk.staff.base import StaffScreen
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import inside, left_of, side_page, under
from companion.ui.scene import Scene, draw
from companion.ui.widgets import STORY_PAGE, card, minutes_and_seconds, numeral, story
from companion.words import N_, _
from hardware.keys import FIVE_KEYS, Key

_PATIENCE_SECONDS = 30.0
_PAUSE_SECONDS = 0.4


def ask_for_pin(kiosk: Kiosk, let_in: Callable[[], None]) -> None:
    kiosk.table.forget_guests()
    if not kiosk.lock.is_set:
        kiosk.table.start_over(ChoosePin(kiosk, let_in))
    else:
        _show_lock(kiosk, let_in)


def _show_lock(kiosk: Kiosk, then: Callable[[], None], was_wrong: bool = False) -> None:
    if kiosk.table.now < kiosk.lock.opens_at:
        kiosk.table.start_over(PinDelay(kiosk, then))
    else:
        kiosk.table.start_over(EnterPin(kiosk, then, was_wrong))


class _PinPad(StaffScreen):
    is_secret = True

    def __init__(self, kiosk: Kiosk, then: Callable[[], None]) -> None:
        super().__init__(kiosk)
        self.then = then
        self._keys: list[Key] = []

    @abstractmethod
    def wording(self) -> tuple[str, str]:
        """Returns a heading, and the line beneath it."""

    @abstractmethod
    def on_entered(self, keys: list[Key]) -> None: ...

    def actions(self) -> Mapping[Key, Action]:
        return {
            key: Action(str(number), f"icons/{key.value}", partial(self._add, key), repeats=True)
            for number, key in enumerate(FIVE_KEYS, 1)
        }

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        picture = vignette("icons/lock", "icons/star", "icons/moon", palette.SKY)
        page = side_page(width=424)
        draw(scene, picture, left_of(page, gap=8, width=340, top=16, height=270))
        card(scene, page)
        top, rest = page.inset(20, 14).split_top(70)
        middle, dots = rest.split_top(116)
        heading, words = self.wording()
        scene.text(heading, top, type_scale.HEADING, palette.BERRY)
        scene.text(words, middle, type_scale.PROSE)
        for number, cell in enumerate(dots.centred_row(PIN_LENGTH, 54, gap=16)):
            fill = palette.PURPLE if number < len(self._keys) else palette.MIST
            scene.plate(Box.around(cell.centre, 54), fill, radius=54, outline=palette.INK)

    def patience(self) -> float:
        return _PATIENCE_SECONDS

    def _add(self, key: Key) -> None:
        self._keys.append(key)
        if len(self._keys) == PIN_LENGTH:
            keys, self._keys = self._keys, []
            self.on_entered(keys)


class EnterPin(_PinPad):
    def __init__(self, kiosk: Kiosk, then: Callable[[], None], was_wrong: bool) -> None:
        super().__init__(kiosk, then)
        self._was_wrong = was_wrong
        self.deaf_seconds = _PAUSE_SECONDS if was_wrong else 0

    def wording(self) -> tuple[str, str]:
        if self._was_wrong:
            return _("Staff only"), _("That was not the PIN. Try again.")
        return _("Staff only"), _("Enter the PIN, or go back with the black key.")

    def on_entered(self, keys: list[Key]) -> None:
        if self.kiosk.lock.attempt(keys):
            self.then()
        else:
            _show_lock(self.kiosk, self.then, was_wrong=True)


class ChoosePin(_PinPad):
    def __init__(self, kiosk: Kiosk, then: Callable[[], None]) -> None:
        super().__init__(kiosk, then)
        self._first: list[Key] | None = None
        self._advice = N_("Press five keys, in an order that your staff can remember.")

    def wording(self) -> tuple[str, str]:
        if self._first:
            return _("Once more"), _("Press the same five keys again.")
        return _("Choose a PIN"), _(self._advice)

    def on_entered(self, keys: list[Key]) -> None:
        first, self._first = self._first, None
        if first == keys:
            self.kiosk.lock.choose(keys)
            self.then()
        elif first:
            self._advice = N_("The two did not match. Start again.")
        elif len(set(keys)) == 1:
            self._advice = N_("Any child would find that one. Use at least two different keys.")
        else:
            self._first = keys


class PinDelay(StaffScreen):
    def __init__(self, kiosk: Kiosk, then: Callable[[], None]) -> None:
        super().__init__(kiosk)
        self.timers.set_at("next try", kiosk.lock.opens_at, lambda: _show_lock(kiosk, then))
        # A long delay is waited out on the home screen, so that guests can play.
        self.timers.set("give up", _PATIENCE_SECONDS, self.table.home)

    def actions(self) -> Mapping[Key, Action]:
        return {}

    def draw(self, scene: Scene) -> None:
        picture = vignette("icons/clock", "icons/lock", "icons/no", palette.PINK)
        story(scene, picture, _("Too many tries"), "")
        words = inside(STORY_PAGE, left=20, right=20, top=92, height=84)
        scene.text(_("Time until the next try:"), words, type_scale.PROSE)
        left = minutes_and_seconds(self.kiosk.lock.opens_at - self.table.now)
        draw(scene, numeral(left), under(words, gap=12, height=84))
