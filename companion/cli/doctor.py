"""`companion doctor`: the health page's checks, from a shell."""

import queue
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from companion.app.readers import needs_the_board, reader_for
from companion.app.settings import settings_in_force
from companion.app.sound import card_finder
from companion.bundled import VERSION
from companion.cli.games import catalogue
from companion.cli.terminal import say
from companion.kiosk import health
from companion.kiosk.date_check import OVERRULED_NOTE, date_facts
from companion.kiosk.health import Facts, Verdict
from companion.kiosk.monitor import FAULTS_NOTE, SHARED_FACTS
from companion.kiosk.pin import PIN_NOTE, pin_holds
from companion.kiosk.restore_files import failed_restore
from companion.kiosk.settings import KioskSettings
from companion.kiosk.speakers import NO_SPEAKER, SPEAKER_NOTE, SpeakerFacts, ranked, speaker_facts
from companion.settings.table import TableSettings
from companion.store.archive import Archive
from companion.store.errors import FolderInUse, StoreError
from companion.store.folder import DataFolder
from companion.system.service import places
from companion.system.service.machine import Machine
from companion.words import _
from hardware.panel import Panel, PanelError
from hardware.pins import find_pin_factory
from hardware.readers.events import ReaderEvent, ReaderFailed
from hardware.readers.reader import Reader, SlowToLoad
from hardware.readers.watcher import TagWatcher

_READER_SECONDS = 8.0
_MARKS = {Verdict.GOOD: "ok", Verdict.UNCHECKED: "--", Verdict.FAULT: "FAULT"}


def examine(config: Path | None, data: Path) -> int:
    """Returns the exit status. It changes no file."""
    folder = DataFolder(data)
    facts = Facts(
        free_bytes=health.free_bytes(data),
        is_saving=health.is_writable(data),
        under_voltage=health.under_voltage(),
    )
    is_installed = facts.needs_pin = data == places.DATA
    problems_at_boot = Machine().notices() if is_installed else []
    damage = _damage(folder)
    recall = (lambda key: None) if damage else Archive(data).recall
    settings, problems = settings_in_force(catalogue(), config, recall)
    own = settings.of("table", TableSettings)
    facts.has_pin = pin_holds(recall(PIN_NOTE), data, settings.of("kiosk", KioskSettings))
    facts.wants_sound, facts.wants_speaker = own.sound, own.speaker != NO_SPEAKER
    facts.speaker = SpeakerFacts.from_note(recall(SPEAKER_NOTE))
    if is_installed:
        games = [] if damage else Archive(data).games()
        facts.date = date_facts(games[-1].begun_at if games else None, recall(OVERRULED_NOTE))
    with ExitStack() as cleanup:
        is_running = _is_in_use(folder, cleanup)
        if is_running:
            _ask_the_table(facts, own, recall(FAULTS_NOTE))
        else:
            _try_the_parts(facts, own)
            if own.sound:
                facts.speaker = _try_the_speakers(own.speaker, facts.speaker, is_installed)
    problems += [*problems_at_boot, *facts.settings_problems]
    facts.settings_problems = [*dict.fromkeys(problems)]
    facts.data_notices = [*dict.fromkeys([*damage, *failed_restore(data), *facts.data_notices])]

    say(_("Table: {name}, version {version}").format(name=own.table_name, version=VERSION))
    say(_("Data: {folder}").format(folder=data))
    say(_("Settings: {folder}").format(folder=config or _("the defaults")))
    if is_running:
        say(_("The table is running, so its keys and reader are as it reports them."))
    findings = health.findings(facts)
    for finding in findings:
        say(f"{_MARKS[finding.verdict]:<6}{finding.topic}: {finding.words}")
        if finding.fix:
            say(" " * 6 + _("Fix: {fix}").format(fix=finding.fix))
    return int(any(finding.is_fault for finding in findings))


def _damage(folder: DataFolder) -> list[str]:
    try:
        if folder.is_new() or folder.is_sound():
            return []
    except StoreError as error:
        return [str(error)]
    message = _("{path} is damaged or missing. The table will go back to its automatic backup.")
    return [message.format(path=folder.database)]


def _is_in_use(folder: DataFolder, cleanup: ExitStack) -> bool:
    """Whether a table has the folder. If none has, this locks it so that none can start."""
    try:
        if folder.path.exists():
            folder.lock()
            cleanup.callback(folder.unlock)
    except FolderInUse:
        return True
    return False


def _ask_the_table(facts: Facts, own: TableSettings, note: object) -> None:
    facts.has_reader, facts.stuck_keys = own.reader.kind != "none", ()
    for name in SHARED_FACTS:
        if isinstance(note, dict) and name in note:
            setattr(facts, name, note[name])


def _try_the_parts(facts: Facts, own: TableSettings) -> None:
    if own.reader.kind == "none":
        facts.has_reader = False
    try:
        if factory := find_pin_factory():
            pins = own.pins
            parts = (pins.button_pins(), pins.leds.by_key(), pins.buzzer)
            left_out: list[str] = []
            panel = Panel(factory, *parts, time.monotonic, lambda edge: None, left_out.append)
            with closing(panel):
                facts.stuck_keys = sorted(key.value for key in panel.held_keys())
            facts.parts_left_out = left_out
    except PanelError as error:
        facts.pins_fault = str(error)
        return  # A table on another data folder may have the pins, and then the reader too.
    if (factory or not needs_the_board(own.reader)) and (reader := reader_for(own.reader)):
        facts.has_reader, facts.reader_fault = True, _fault_of(reader)


def _try_the_speakers(choice: str, last: SpeakerFacts | None, is_installed: bool) -> SpeakerFacts:
    # Imported late, since they load pygame.
    from companion.ui.dozing_speaker import open_first
    from companion.ui.sound_device import open_mixer

    cards = card_finder(is_installed)()
    mixer, route = open_first(ranked(cards, choice), open_mixer)
    if mixer:
        mixer.close()
    expected = last.expected if last else None
    return speaker_facts(cards, choice, route.card, [*route.refusals.items()], expected)


def _fault_of(reader: Reader) -> str | None:
    if isinstance(reader, SlowToLoad):
        with suppress(Exception):  # The watcher will meet the same error, and explain it.
            reader.load()
    events: queue.SimpleQueue[ReaderEvent] = queue.SimpleQueue()
    watcher = TagWatcher(reader, time.monotonic, events.put)
    watcher.eager = True
    watcher.start()
    try:
        first = events.get(timeout=_READER_SECONDS)
    except queue.Empty:
        return _("The reader does not answer.")
    finally:
        watcher.stop()
    return first.cause if isinstance(first, ReaderFailed) else None
