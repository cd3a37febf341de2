"""What the staff screens are built on."""

import logging
from collections.abc import Callable, Mapping
from typing import TypeVar

from companion.kiosk.cards import Cards
from companion.kiosk.kiosk import Kiosk
from companion.kiosk.pictures import vignette
from companion.store.errors import StoreError
from companion.system.requests import SystemRefused
from companion.table.game import Page
from companion.table.screen import Action, Screen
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
    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk.table)
        self.kiosk = kiosk


class StaffCards(StaffScreen, Cards):
    pass


class Message(StaffScreen):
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

    def __init__(self, kiosk: Kiosk, cause: str) -> None:
        super().__init__(kiosk)
        self._cause = cause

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


class Working(StaffScreen):
    def actions(self) -> Mapping[Key, Action]:
        return {}

    def menu_action(self) -> None:
        return None

    def draw(self, scene: Scene) -> None:
        picture = vignette("icons/stopwatch", "icons/cog", "kiosk/sd-card", palette.SKY)
        story(scene, picture, _("One moment"), _("Please leave everything plugged in."))
        dots = inside(STORY_PAGE, left=98, bottom=22, width=140, height=18)
        pips(scene, dots, 4, int(self.age / _DOT_SECONDS) % 4)

    def redraw_in(self) -> float:
        return _DOT_SECONDS

    def patience(self) -> float:
        return _LONGEST_WORK_SECONDS


def work_then(kiosk: Kiosk, work: Callable[[], Result], then: Callable[[Result], Screen]) -> None:
    """Does slow work off the loop, and then opens the screen for its result or its failure."""
    table, waiting = kiosk.table, Working(kiosk)

    def show(screen: Screen) -> None:
        (table.replace if table.screen is waiting else table.open)(screen)

    def errand() -> None:
        try:
            result = work()
        except Exception as error:  # Whatever it is, the table must not wait for ever.
            is_expected = isinstance(error, SystemRefused | StoreError | OSError)
            log.warning("A staff task failed: %s", error, exc_info=not is_expected)
            cause = str(error) or type(error).__name__
            table.later(lambda: show(Failed(kiosk, cause)))
        else:
            table.later(lambda: show(then(result)))

    table.open(waiting)
    table.in_background(errand)


def shortened(words: str, longest: int = 40) -> str:
    """Shortens each word too long for a line, such as a path, keeping its end."""
    return " ".join(
        word if len(word) <= longest else "…" + word[-longest:] for word in words.split()
    )
