"""Wires the parts into a table. The real table and the virtual one differ only in their parts."""

import random
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from gpiozero import Factory
from msgspec import Struct

from companion.app.catalogue import Catalogue
from companion.app.web import Web, own_addresses
from companion.kiosk.home import first_screen
from companion.kiosk.hotspot_watch import HotspotWatch
from companion.kiosk.kiosk import Kiosk
from companion.kiosk.monitor import Monitor
from companion.kiosk.pin import PinLock
from companion.kiosk.speaker_watch import RoutedSpeaker, SpeakerWatch
from companion.settings.load import LoadedSettings
from companion.store.store import Store
from companion.system.requests import System
from companion.table.core import Core
from companion.table.cue_player import CuePlayer
from companion.table.game import Game, TileSet
from companion.table.inbox import Errand, Inbox
from companion.table.loop import Loop
from companion.table.outputs import Outputs, Voice
from companion.table.shelf import Shelf
from companion.table.table import Services
from companion.table.tags import TagBook
from companion.ui.display import Display
from companion.ui.speaker import Speaker
from companion.ui.voice.clips import clip_folders
from companion.ui.voice.lengths import phrase_seconds
from companion.words import language
from hardware.panel import Panel
from hardware.readers.reader import Reader
from hardware.readers.watcher import TagWatcher
from hardware.sound_cards import SoundCard


def on_a_thread(work: Callable[[], None]) -> None:
    threading.Thread(target=work, name="background", daemon=True).start()


class Parts(Struct):
    games: Catalogue
    clock: Callable[[], float]
    inbox: Inbox
    chance: random.Random
    data: Path
    config: Path | None
    store: Store
    tags: TagBook
    settings: LoadedSettings
    settings_problems: Sequence[str]
    pins: Factory
    reader: Reader | None
    display: Display
    speaker: Speaker
    voice: Voice | None
    echo_buzzer: Callable[[float | None], None] = lambda hertz: None
    show_seconds: Callable[[int | None], None] | None = None
    system: System | None = None
    in_background: Callable[[Callable[[], None]], None] = on_a_thread
    web_address: tuple[str, int] | None = None
    find_addresses: Callable[[], Sequence[str]] = own_addresses
    routed_speaker: RoutedSpeaker | None = None
    """This is `speaker` again, if it can switch among the cards from `find_sound_cards`."""
    find_sound_cards: Callable[[], Sequence[SoundCard]] = tuple
    dim_backlight: Callable[[bool], None] = lambda is_dim: None


class Assembly(Struct):
    loop: Loop
    cues: CuePlayer
    games: Shelf[Game[Any, Any]]
    import_games: Callable[[], None]

    def tiles(self) -> TileSet:
        return next(tiles for game in self.games.values() if (tiles := game.tiles()))


def assemble(parts: Parts, cleanup: ExitStack) -> Assembly:
    """Builds the table but starts no thread, so that a virtual table can step each part itself."""
    clock, inbox, clips = parts.clock, parts.inbox, clip_folders(parts.data)

    def later(work: Callable[[], None]) -> None:
        inbox.put(Errand(work, clock()))

    # The lambdas refer to parts that are made further down, and are not called before then.
    services = Services(
        parts.tags,
        parts.chance,
        later,
        parts.in_background,
        phones=lambda: web.switchboard,
        has_staff_pin=lambda: monitor.has_pin,
        phrase_seconds=lambda phrase: phrase_seconds(clips, language(), phrase),
    )
    core = Core(parts.settings, parts.store, services, lambda: first_screen(kiosk), clock())
    table = core.table
    games = parts.games.shelf_at(table)

    pins = table.own_settings.pins
    pin_faults: list[str] = []
    wiring = (pins.button_pins(), pins.leds.by_key(), pins.buzzer)
    panel = Panel(parts.pins, *wiring, clock, inbox.put, pin_faults.append)
    cleanup.callback(panel.close)
    inbox.connect_panel(panel.held_keys, clock())

    def buzz(hertz: float | None) -> None:
        panel.buzz(hertz)
        parts.echo_buzzer(hertz)

    cues = CuePlayer(clock, panel.light, buzz, parts.show_seconds)
    watcher = TagWatcher(parts.reader, clock, inbox.put) if parts.reader else None
    if watcher:
        cleanup.callback(watcher.stop)
    outputs = Outputs(cues, parts.speaker, parts.voice)
    loop = Loop(core, inbox, outputs, parts.display, watcher, clock)
    lock = PinLock(table, parts.data)
    monitor: Monitor = Monitor(table, parts.data, lock, parts.system, parts.settings_problems)
    monitor.note_pins(pin_faults)
    hotspot_watch = HotspotWatch(table, parts.system) if parts.system else None
    if hotspot_watch:
        hotspot_watch.look_soon()
    web: Web = Web(loop, parts.web_address, games, monitor, hotspot_watch, cleanup)
    monitor.follow()
    loop.after_frame.append(lambda _inputs: monitor.follow())
    loop.after_frame.append(lambda _inputs: parts.dim_backlight(core.screens.top.is_dim))
    kiosk: Kiosk = Kiosk(
        table=table,
        shelf=games,
        data=parts.data,
        config=parts.config,
        system=parts.system,
        speaker=parts.speaker,
        lock=lock,
        monitor=monitor,
        stop=loop.stop,
        find_addresses=parts.find_addresses,
        speaker_watch=_watch_speakers(parts, loop, monitor),
        hotspot_watch=hotspot_watch,
    )
    return Assembly(loop, cues, games, parts.games.import_games)


def _watch_speakers(parts: Parts, loop: Loop, monitor: Monitor) -> SpeakerWatch | None:
    if parts.routed_speaker is None:
        return None
    watch = SpeakerWatch(loop.core, parts.routed_speaker, parts.find_sound_cards)

    def follow(_inputs: object) -> None:
        watch.follow()
        monitor.note_speaker(watch.facts)

    monitor.note_speaker(watch.facts)
    loop.after_frame.append(follow)
    return watch
