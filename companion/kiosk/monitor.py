"""Keeps the running table's health up to date, for its own screens and for `companion doctor`."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from companion.kiosk import health
from companion.kiosk.date_check import OVERRULED_NOTE, date_facts
from companion.kiosk.health import Facts, Finding
from companion.kiosk.pin import PinLock
from companion.kiosk.restore_files import failed_restore
from companion.kiosk.speakers import NO_SPEAKER, SpeakerFacts
from companion.kiosk.update_news import is_unread, news_of
from companion.system.requests import System

if TYPE_CHECKING:
    from companion.table.table import Table

log = logging.getLogger(__name__)

SHARED_FACTS = (
    "reader_fault",
    "stuck_keys",
    "parts_left_out",
    "under_voltage",
    "data_notices",
    "failed_update",
    "settings_problems",
    "web_fault",
)
FAULTS_NOTE = "kiosk/faults"
"""This note holds the `SHARED_FACTS` that show a fault, and is written only on a change."""

_SAMPLE_SECONDS = 1.0


class Monitor:
    def __init__(
        self,
        table: "Table",
        data: Path,
        lock: PinLock,
        system: System | None,
        settings_problems: Sequence[str],
    ) -> None:
        self._table, self._data, self._lock = table, data, lock
        self._facts = Facts(
            has_reader=table.own_settings.reader.kind != "none",
            settings_problems=[*settings_problems, *(system.notices() if system else ())],
            needs_pin=system is not None,
        )
        self._is_installed = system is not None
        self._restore_notices = failed_restore(data)
        self._last_update = system.versions().outcome if system else None
        self._sample_at = table.now

    @property
    def has_pin(self) -> bool:
        return self._facts.has_pin

    def findings(self) -> list[Finding]:
        return health.findings(self._facts)

    def count_faults(self) -> int:
        return sum(finding.is_fault for finding in self.findings())

    def note_pins(self, faults: Sequence[str]) -> None:
        if faults:
            log.warning("%s", " ".join(faults))
        self._facts.parts_left_out = faults

    def note_web(self, port: int | None, fault: str | None) -> None:
        """Records the web server's state. Staff see a fault until the server next starts."""
        facts = self._facts
        facts.allows_phones, facts.web_port = self._table.own_settings.web.enabled, port
        facts.web_fault = fault or (facts.web_fault if facts.allows_phones and not port else None)

    def note_speaker(self, speaker: SpeakerFacts) -> None:
        facts, own = self._facts, self._table.own_settings
        facts.wants_sound, facts.wants_speaker = own.sound, own.speaker != NO_SPEAKER
        facts.speaker = speaker

    def follow(self) -> None:
        """Updates the facts. Call it at each step of the loop."""
        table, facts = self._table, self._facts
        facts.reader_fault = table.reader_fault
        facts.stuck_keys = sorted(key.value for key in table.stuck)
        facts.is_saving = table.store.is_saving
        facts.has_pin = facts.has_pin or self._lock.is_set
        if table.now < self._sample_at:
            return
        self._lock.forget_if_reset()
        facts.has_pin = self._lock.is_set
        self._sample_at = table.now + _SAMPLE_SECONDS
        facts.free_bytes = health.free_bytes(self._data)
        facts.under_voltage = facts.under_voltage or health.under_voltage()
        facts.data_notices = [*self._restore_notices, *table.store.notices]
        if self._is_installed:
            facts.date = date_facts(table.store.last_game_at, table.store.recall(OVERRULED_NOTE))
        update = self._last_update
        has_failed = update and update.failure and is_unread(update, table.store)
        facts.failed_update = news_of(update) if update and has_failed else None
        faults = {name: value for name in SHARED_FACTS if (value := getattr(facts, name))}
        table.store.remember(FAULTS_NOTE, faults or None)
