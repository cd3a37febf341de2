"""What the service does while it cannot be a table: it says why, and tries again."""

import logging
import time
from collections.abc import Callable

from companion.system.requests import SystemRefused
from companion.system.service.machine import Machine
from companion.system.service.supervisor import NO_SCREEN, Supervisor
from companion.ui import palette, type_scale
from companion.ui.display import LoginAsked, NoDisplay, Window
from companion.ui.geometry import BLEED, STAGE, STRIP
from companion.ui.scene import Scene
from companion.ui.widgets import card
from companion.words import _

log = logging.getLogger(__name__)

SCREEN_RETRY_SECONDS = 2
FAULT_RETRY_SECONDS = 30


def wait_for_screen(open_window: Callable[[], Window], supervisor: Supervisor) -> Window:
    has_complained = False
    while True:
        try:
            return open_window()
        except NoDisplay as error:
            if not has_complained:
                log.warning("Waiting for a screen. %s", error)
            has_complained = True
        supervisor.alive(NO_SCREEN)
        time.sleep(SCREEN_RETRY_SECONDS)


def keep_trying(
    run: Callable[[], None],
    faults: tuple[type[Exception], ...],
    open_window: Callable[[], Window],
    supervisor: Supervisor,
) -> None:
    """Shows each fault and tries again. Exiting would leave a black screen and fill the log."""
    logged = None
    while True:
        try:
            return run()
        except faults as error:
            cause = str(error)
        if cause != logged:
            log.error("%s", cause)
        logged = cause
        _show(cause, wait_for_screen(open_window, supervisor), supervisor)


def ask_for_login() -> None:
    """Opens the login for Ctrl-Alt-F2, which must work when nothing else does."""
    try:
        Machine().open_login()
    except SystemRefused as error:
        log.warning("%s", error)


def fault_scene(cause: str) -> Scene:
    scene = Scene()
    scene.backdrop("table/backdrop")
    page = STAGE.inset(24, 30)
    card(scene, page, palette.PAPER)
    picture, words = page.inset(18).split_left(250)
    scene.picture("table/oops", picture)
    heading, detail = words.inset(12, 0).split_top(80)
    scene.text(_("The table cannot start"), heading, type_scale.DISPLAY, palette.BERRY)
    scene.text(cause, detail, type_scale.NOTE)
    scene.plate(STRIP.inset(-BLEED, 0), palette.INK, radius=0)
    advice = _("Please tell the staff. The table keeps trying by itself.")
    scene.text(advice, STRIP.inset(20, 12), type_scale.LEAD, palette.WHITE)
    return scene


def _show(cause: str, window: Window, supervisor: Supervisor) -> None:
    try:
        window.show(fault_scene(cause).shapes)
        for _second in range(FAULT_RETRY_SECONDS):
            supervisor.alive(cause)
            time.sleep(1)
            if any(isinstance(event, LoginAsked) for event in [*window.events()]):
                ask_for_login()
    finally:
        window.close()
