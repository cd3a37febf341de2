"""The table on real time: a Pi's own parts, or a laptop's window with simulated ones."""

import os
import random
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from companion.app import garbage_collection
from companion.app.assembly import Assembly, Parts, assemble
from companion.app.catalogue import Catalogue
from companion.app.digits import digits_for
from companion.app.errors import CannotStart
from companion.app.readers import needs_the_board, reader_for
from companion.app.settings import schemas_of, settings_for_table, with_waiting_reset
from companion.app.sound import card_finder
from companion.app.voices import voice_through
from companion.kiosk.staged_restore import apply_staged_restore
from companion.settings.load import SettingsError, load_settings
from companion.settings.table import TableSettings
from companion.store.errors import StoreError
from companion.store.store import Store
from companion.system.service import places
from companion.system.service.machine import Machine
from companion.system.service.standby import ask_for_login, keep_trying, wait_for_screen
from companion.system.service.supervisor import RUNNING, Supervisor
from companion.table.controls import Controls
from companion.table.inbox import Inbox
from companion.ui.display import Closed, LoginAsked, NoDisplay, Pointed, Typed, Window
from companion.ui.dozing_speaker import DozingSpeaker
from companion.ui.geometry import SCREEN
from companion.ui.sound_device import open_mixer
from hardware.backlight import Backlight
from hardware.panel import PanelError
from hardware.pins import find_pin_factory
from hardware.sim.pins import SimulatedPins

# While Python draws, the buzzer's thread has to wait this long for its turn.
_THREAD_TURN_SECONDS = 0.001


def run_table(
    games: Catalogue, config: Path | None, data: Path, size: tuple[int, int] | None
) -> None:
    try:
        _run_once(games, config, data, size, supervisor=None)
    except (NoDisplay, PanelError) as error:
        raise CannotStart(error) from error


def run_service(games: Catalogue, config: Path | None, data: Path) -> None:
    """Fills the screen, cannot be closed, and waits out whatever stops it from starting."""
    supervisor = Supervisor(time.monotonic)

    def open_window() -> Window:
        try:
            return _window(
                None, load_settings(schemas_of(games), config).of("table", TableSettings)
            )
        except SettingsError:
            return Window(None, turn_portrait=True)

    # This handler serves until there is a loop to stop.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # The service owns the console, where a guest's keyboard could send these.
    for typed in (signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP):
        signal.signal(typed, signal.SIG_IGN)
    run = partial(_run_once, games, config, data, None, supervisor)
    keep_trying(run, (PanelError, StoreError), open_window, supervisor)


def _window(size: tuple[int, int] | None, own: TableSettings) -> Window:
    return Window(size, SCREEN, own.rotation, own.turn_portrait)


def _run_once(
    games: Catalogue,
    config: Path | None,
    data: Path,
    size: tuple[int, int] | None,
    supervisor: Supervisor | None,
) -> None:
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    with ExitStack() as cleanup:
        _run(games, config, data, size, supervisor, cleanup)


def _run(
    games: Catalogue,
    config: Path | None,
    data: Path,
    size: tuple[int, int] | None,
    supervisor: Supervisor | None,
    cleanup: ExitStack,
) -> None:
    """There is a supervisor only when running as the service."""
    clock, inbox = time.monotonic, Inbox()
    board_pins = find_pin_factory()
    if board_pins is not None:
        cleanup.callback(board_pins.close)
    is_laptop = board_pins is None and supervisor is None
    apply_staged_restore(data, config)
    store = cleanup.enter_context(Store(data))
    settings, problems = settings_for_table(games, config, store)
    if supervisor:
        settings = with_waiting_reset(games, settings, places.SCRATCH)
    own = settings.of("table", TableSettings)
    has_tray = is_laptop and needs_the_board(own.reader)
    if supervisor:
        window = wait_for_screen(partial(_window, None, own), supervisor)
    elif is_laptop:
        from companion.app import laptop_table  # Imported late, since a Pi has no use for it.

        window = laptop_table.laptop_window(size, has_tray)
    else:
        window = _window(size, own)
    cleanup.callback(window.close)
    if window.is_large:
        garbage_collection.give_back_large_blocks()
    speaker = DozingSpeaker(open_mixer, clock)
    speaker.start()
    cleanup.callback(speaker.close)
    controls = Controls(inbox, clock)
    parts = Parts(
        games=games,
        clock=clock,
        inbox=inbox,
        chance=random.SystemRandom(),
        data=data,
        config=config,
        store=store,
        tags=store,
        settings=settings,
        settings_problems=problems,
        pins=board_pins or SimulatedPins(clock),
        reader=reader_for(own.reader),
        display=window,
        speaker=speaker,
        voice=voice_through(speaker, data, cleanup),
        routed_speaker=speaker,
        find_sound_cards=card_finder(),
        show_seconds=digits_for(own, cleanup),
        system=Machine() if supervisor else None,
    )
    if supervisor:
        backlight = cleanup.enter_context(closing(Backlight()))
        parts.dim_backlight = backlight.dim
    if is_laptop:
        parts.echo_buzzer = speaker.hum
        table, laptop = laptop_table.assemble_laptop(parts, window, controls, has_tray, cleanup)
        _spin(table, window, laptop.handle, laptop.follow_lights, supervisor, cleanup)
    else:
        _spin(assemble(parts, cleanup), window, controls.handle, lambda: None, supervisor, cleanup)


def _spin(
    table: Assembly,
    window: Window,
    handle: Callable[[Typed | Pointed], None],
    refresh: Callable[[], None],
    supervisor: Supervisor | None,
    cleanup: ExitStack,
) -> None:
    loop = table.loop

    def pump() -> None:
        for event in window.events():
            if isinstance(event, Typed | Pointed):
                handle(event)
            elif isinstance(event, LoginAsked) and supervisor:
                loop.table.in_background(ask_for_login)
            elif isinstance(event, Closed) and not supervisor:
                loop.stop()
        refresh()

    def report() -> None:
        if supervisor:
            supervisor.alive("A screen has failed." if loop.table.tally.failures else RUNNING)

    for ending in (signal.SIGTERM,) if supervisor else (signal.SIGTERM, signal.SIGINT):
        signal.signal(ending, lambda *_: loop.stop())
    table.cues.start()
    cleanup.callback(table.cues.stop)
    loop.step()  # Draw the first frame before other threads start to load modules.
    garbage_collection.end_loading()
    threading.Thread(target=table.import_games, name="import-games", daemon=True).start()
    if loop.watcher:
        loop.watcher.start()
    if supervisor and window.has_no_desktop:
        from companion.ui.input_bell import InputBell

        bell = cleanup.enter_context(closing(InputBell(loop.inbox.nudge)))
        loop.run(pump, report, will_be_nudged=bell.hears_all)
    else:
        loop.run(pump, report)
