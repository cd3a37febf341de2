"""What the staff screens are built on."""

import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from companion.kiosk.cards import Cards
from companion.kiosk.kiosk import Errand, Kiosk
from companion.kiosk.pictures import vignette
from companion.store.errors import StoreError
from companion.system.requests import SystemRefused
from companion.table.game import Page
from companion.table.screen import Action, Screen
from companion.table.table import MENU_PATIENCE
from companion.ui import palette, type_scale
from companion.ui.layout import inside, left_of, side_page
from companion.ui.scene import Scene
from companion.ui.widgets import STORY_PAGE, card, pips, story
from companion.words import _
from hardware.keys import Key

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_LONGEST_WORK_SECONDS = 10 * 60.0
_DOT_SECONDS = 0.3


class StaffScreen(Screen):
    is_harmless = False
    """Whether a guest may meet it. Any other result of slow work waits for the PIN."""

    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk.table)
        self.kiosk = kiosk


class StaffCards(StaffScreen, Cards):
    pass


class Message(StaffScreen):
    is_harmless = True

    def __init__(self, kiosk: Kiosk, name: str, page: Callable[[], Page]) -> None:
        super().__init__(kiosk)
        self._name, self._page = name, page

    @property
    def name(self) -> str:
        return self._name

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Done"), "icons/yes", self.table.back)}

    def draw(self, scene: Scene) -> None:
        story(scene, *self._page())


class Failed(StaffScreen):
    """Shows why some work failed, on a wide card because the cause may name a long path."""

    is_harmless = True

    def __init__(self, kiosk: Kiosk, cause: str) -> None:
        super().__init__(kiosk)
        self._cause = cause
        self.is_kept_for_staff = False

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Done"), "icons/yes", self.table.back)}

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        page = side_page(width=474)
        scene.picture("table/oops", left_of(page, gap=6, width=290, top=26, height=250))
        card(scene, page)
        heading, words = page.inset(20, 14).split_top(60)
        scene.text(_("That did not work"), heading, type_scale.HEADING, palette.BERRY)
        scene.text(shortened(self._cause), words, type_scale.PROSE)

    def on_idle(self) -> None:
        if not self.is_kept_for_staff:
            self.kiosk.errands.append(Errand(partial(Failed, self.kiosk, self._cause)))
        super().on_idle()


class Working(StaffScreen):
    """Waits for an errand. After ten minutes it gives the table back to guests."""

    is_harmless = True

    def __init__(self, kiosk: Kiosk, errand: Errand | None = None, can_leave: bool = False) -> None:
        super().__init__(kiosk)
        self._errand, self._can_leave = errand or Errand(), can_leave

    def actions(self) -> Mapping[Key, Action]:
        return {}

    def menu_action(self) -> Action | None:
        return super().menu_action() if self._can_leave else None

    def draw(self, scene: Scene) -> None:
        picture = vignette("icons/stopwatch", "icons/cog", "kiosk/sd-card", palette.SKY)
        story(scene, picture, _("One moment"), _("Please leave everything plugged in."))
        dots = inside(STORY_PAGE, left=98, bottom=22, width=140, height=18)
        pips(scene, dots, 4, int(self.age / _DOT_SECONDS) % 4)

    def redraw_in(self) -> float:
        return _DOT_SECONDS

    def patience(self) -> float:
        return MENU_PATIENCE if self._can_leave else _LONGEST_WORK_SECONDS

    def deadline(self) -> float | None:
        # A deadline counts as activity, so the result has its full time on the screen.
        return self.opened_at if self._errand.outcome else None

    def on_deadline(self) -> None:
        kiosk, table, errand = self.kiosk, self.table, self._errand
        assert errand.outcome
        kiosk.errands.remove(errand)
        result = errand.outcome()
        if self.age < MENU_PATIENCE:
            table.replace(result)
            return
        kiosk.errands.append(errand)
        if isinstance(result, Failed):  # Whoever closes it may be a guest.
            result.is_kept_for_staff = True
            table.start_over(result)
            return
        table.start_over(LockedMenu(kiosk, errand))
        if isinstance(result, StaffScreen) and result.is_harmless:
            table.open(result)


class LockedMenu(StaffScreen):
    """Takes the menu's place after slow work, in front of a result or beneath a harmless one."""

    def __init__(self, kiosk: Kiosk, errand: Errand) -> None:
        super().__init__(kiosk)
        self._errand = errand

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Done"), "icons/yes", self.table.home)}

    def draw(self, scene: Scene) -> None:
        words = _("That took a while, so the staff menu has locked. Open it again to go on.")
        picture = vignette("icons/lock", "icons/stopwatch", "icons/yes", palette.SKY)
        story(scene, picture, _("Ready for staff"), words)

    def on_uncovered(self) -> None:
        self.kiosk.errands.remove(self._errand)
        self.table.home()


def work_then(kiosk: Kiosk, work: Callable[[], Result], then: Callable[[Result], Screen]) -> None:
    """Does slow work off the loop, and then opens the screen for its result or its failure.

    A late result waits behind the PIN, so `then` may be called much later, and more than once.
    It must only build a screen. Leave whatever would disturb a guest to that screen.
    """
    table, errand = kiosk.table, Errand()

    def run() -> None:
        outcome: Callable[[], Screen]
        try:
            outcome = partial(then, work())
        except Exception as error:  # Whatever it is, the table must not wait for ever.
            is_expected = isinstance(error, SystemRefused | StoreError | OSError)
            log.warning("A staff task failed: %s", error, exc_info=not is_expected)
            outcome = partial(Failed, kiosk, str(error) or type(error).__name__)
        table.later(partial(errand.end, outcome))

    kiosk.errands.append(errand)
    table.open(Working(kiosk, errand))
    table.in_background(run)


def open_errands(kiosk: Kiosk) -> None:
    """Shows staff, who have just given the PIN, what has ended or gone on while they were away."""
    for errand in kiosk.errands[::-1]:
        if errand.outcome:
            kiosk.errands.remove(errand)
            kiosk.table.open(errand.outcome())
        else:
            kiosk.table.open(Working(kiosk, errand, can_leave=True))


def shortened(words: str, longest: int = 40) -> str:
    """Shortens each word too long for a line, such as a path, keeping its end."""
    return " ".join(
        word if len(word) <= longest else "…" + word[-longest:] for word in words.split()
    )
