"""The checks behind the health page and `companion doctor`: facts in, findings out."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from companion.kiosk.date_check import DateFacts
from companion.kiosk.speakers import SpeakerFacts, speaker_name
from companion.words import N_, _

LEAST_FREE_BYTES = 50_000_000
SENSORS = Path("/sys/class/hwmon")
KEY_NAMES = {
    "star": N_("star"),
    "heart": N_("heart"),
    "leaf": N_("leaf"),
    "cloud": N_("cloud"),
    "moon": N_("moon"),
    "menu": N_("black key"),
    "big": N_("big button"),
}


class Verdict(Enum):
    GOOD = auto()
    UNCHECKED = auto()
    FAULT = auto()


class Finding(NamedTuple):
    topic: str
    picture: str
    verdict: Verdict
    words: str
    fix: str = ""

    @property
    def is_fault(self) -> bool:
        return self.verdict is Verdict.FAULT


class Facts(Struct):
    """What is known of the table's health. None means that it could not be found out here."""

    has_reader: bool | None = None
    reader_fault: str | None = None
    stuck_keys: Sequence[str] | None = None
    pins_fault: str | None = None
    parts_left_out: Sequence[str] = ()
    """Why each LED, buzzer or big button could not have its pin."""
    free_bytes: int | None = None
    is_saving: bool = True
    data_notices: Sequence[str] = ()
    failed_update: str | None = None
    under_voltage: bool | None = None
    settings_problems: Sequence[str] = ()
    has_pin: bool = False
    needs_pin: bool = False
    allows_phones: bool = True
    web_port: int | None = None
    web_fault: str | None = None
    wants_sound: bool = True
    wants_speaker: bool = True
    speaker: SpeakerFacts | None = None
    date: DateFacts | None = None
    """Only an installed table looks after its clock."""


Remark = tuple[Verdict, str] | tuple[Verdict, str, str]
"""A verdict, what was found, and for a fault its fix."""


def findings(facts: Facts) -> list[Finding]:
    return [
        Finding(_(topic), picture, *remark)
        for topic, picture, check in _CHECKS
        for remark in check(facts)
    ]


def key_list(keys: Sequence[str]) -> str:
    return ", ".join(_(KEY_NAMES.get(key, key)) for key in keys)


def free_bytes(data: Path) -> int | None:
    with suppress(OSError):
        return shutil.disk_usage(_nearest(data)).free
    return None


def is_writable(data: Path) -> bool:
    return os.access(_nearest(data), os.W_OK)


def under_voltage() -> bool | None:
    """Reads the Pi's under-voltage alarm, which the kernel refreshes every 2 s."""
    for name in SENSORS.glob("*/name"):
        with suppress(OSError):
            if name.read_bytes().strip() == b"rpi_volt":
                return name.with_name("in0_lcrit_alarm").read_bytes().strip() == b"1"
    return None


def _nearest(path: Path) -> Path:
    return next(place for place in (path, *path.absolute().parents) if os.access(place, os.F_OK))


def _reader(facts: Facts) -> Iterator[Remark]:
    if facts.reader_fault:
        fix = _("Check the reader's cable. It reconnects by itself, and the keys work meanwhile.")
        yield Verdict.FAULT, facts.reader_fault, fix
    elif facts.has_reader:
        yield Verdict.GOOD, _("The tile reader answers.")
    elif facts.has_reader is None:
        yield Verdict.UNCHECKED, _("The reader cannot be reached from here.")
    else:
        yield Verdict.UNCHECKED, _("This table has no tile reader.")


def _keys(facts: Facts) -> Iterator[Remark]:
    for fault in facts.parts_left_out:
        fix = _("The rest works. In table.yaml, give it another pin, or none.")
        yield Verdict.FAULT, fault, fix
    if facts.pins_fault:
        fix = _("Stop any other program that uses the pins, and check the pins in table.yaml.")
        yield Verdict.FAULT, facts.pins_fault, fix
    elif facts.stuck_keys:
        words = _("Stuck down: {keys}.").format(keys=key_list(facts.stuck_keys))
        yield Verdict.FAULT, words, _("Free it, and clean around it. If it stays, check its wires.")
    elif facts.stuck_keys is None:
        yield Verdict.UNCHECKED, _("This computer has no panel of keys.")
    elif not facts.parts_left_out:
        yield Verdict.GOOD, _("No key is stuck.")


def _disk(facts: Facts) -> Iterator[Remark]:
    free = facts.free_bytes
    if free is not None and free < LEAST_FREE_BYTES:
        words = _("Only {megabytes} MB are free.").format(megabytes=free // 10**6)
        yield Verdict.FAULT, words, _("Delete other files, or move the table to a larger SD card.")
    elif not facts.is_saving:
        fix = _("Check who may write to the data folder. If the SD card is worn, replace it.")
        yield Verdict.FAULT, _("Games cannot be saved."), fix
    elif free is None:
        yield Verdict.UNCHECKED, _("The free space cannot be read.")
    else:
        yield Verdict.GOOD, _("{megabytes} MB are free.").format(megabytes=free // 10**6)


def _data(facts: Facts) -> Iterator[Remark]:
    fix = _("If anything is missing, restore a backup. If this happens again, replace the SD card.")
    for notice in facts.data_notices:
        yield Verdict.FAULT, notice, fix
    if facts.failed_update:
        yield Verdict.FAULT, facts.failed_update, _("Choose Update in the staff menu to see why.")
    if not facts.data_notices:
        yield Verdict.GOOD, _("No damage has been found.")


def _power(facts: Facts) -> Iterator[Remark]:
    if facts.under_voltage:
        fix = _("Use the official Raspberry Pi power supply, with no extension to its cable.")
        yield Verdict.FAULT, _("The voltage has been too low since switching on."), fix
    elif facts.under_voltage is None:
        yield Verdict.UNCHECKED, _("This computer has no voltage sensor.")
    else:
        yield Verdict.GOOD, _("The voltage is good.")


def _settings(facts: Facts) -> Iterator[Remark]:
    fix = _("Mend the file and restart the table. Until then it runs on the last good settings.")
    for problem in facts.settings_problems:
        yield Verdict.FAULT, problem, fix
    if not facts.settings_problems:
        yield Verdict.GOOD, _("The settings are valid.")


def _pin(facts: Facts) -> Iterator[Remark]:
    if facts.has_pin:
        yield Verdict.GOOD, _("A PIN guards the staff menu.")
    else:
        verdict = Verdict.FAULT if facts.needs_pin else Verdict.UNCHECKED
        fix = _("On the home screen, hold the black key for 3 seconds, then let go.")
        yield verdict, _("No PIN has been chosen."), fix


def _phones(facts: Facts) -> Iterator[Remark]:
    if facts.web_fault:
        fix = _("Change web.host or web.port in table.yaml. The keys work meanwhile.")
        yield Verdict.FAULT, facts.web_fault, fix
    elif facts.web_port:
        yield Verdict.GOOD, _("The server listens on port {port}.").format(port=facts.web_port)
    elif facts.allows_phones:
        yield Verdict.UNCHECKED, _("The server starts when players ask for phones.")
    else:
        yield Verdict.UNCHECKED, _("Phones are switched off.")


def _sound(facts: Facts) -> Iterator[Remark]:
    speaker = facts.speaker
    if not facts.wants_sound:
        yield Verdict.UNCHECKED, _("Sound is switched off.")
    elif not facts.wants_speaker:
        yield Verdict.UNCHECKED, _("This table uses only its buzzer.")
    elif speaker is None:
        yield Verdict.UNCHECKED, _("The speaker cannot be reached from here.")
    else:
        now = _("Only the buzzer sounds.")
        if speaker.in_use:
            now = _("Sound goes to: {speaker}.").format(speaker=speaker_name(speaker.in_use))
        if trouble := _speaker_trouble(speaker):
            fix = _("Check the speaker's cable, or choose another in Settings, under Volume.")
            yield Verdict.FAULT, f"{trouble} {now}", fix
        else:
            yield Verdict.GOOD, now


def _date(facts: Facts) -> Iterator[Remark]:
    if facts.date is None:
        return
    time = f"{facts.date.now:%Y-%m-%d %H:%M}"
    fix = _("Set it with Date, in the staff menu. Games are counted by this date.")
    if facts.date.is_from_the_network:
        yield Verdict.GOOD, _("The clock says {time}, as the network does.").format(time=time)
    elif facts.date.is_plainly_wrong:
        yield Verdict.FAULT, _("The clock says {time}, which looks wrong.").format(time=time), fix
    else:
        words = _("The clock says {time}. No network has confirmed that.")
        yield Verdict.UNCHECKED, words.format(time=time), fix


def _speaker_trouble(speaker: SpeakerFacts) -> str | None:
    if speaker.is_missing and speaker.expected:
        return _("Missing: {speaker}.").format(speaker=speaker_name(speaker.expected))
    if speaker.refusal:
        card, cause = speaker.refusal
        words = _("Does not answer: {speaker} ({cause}).")
        return words.format(speaker=speaker_name(card), cause=cause)
    return None if speaker.in_use else _("No speaker was found.")


_CHECKS: tuple[tuple[str, str, Callable[[Facts], Iterator[Remark]]], ...] = (
    (N_("Settings"), "icons/cog", _settings),
    (N_("Reader"), "icons/reader", _reader),
    (N_("Keys"), "icons/press", _keys),
    (N_("Disk"), "kiosk/sd-card", _disk),
    (N_("Saved data"), "icons/book", _data),
    (N_("Power"), "kiosk/bolt", _power),
    (N_("PIN"), "icons/lock", _pin),
    (N_("Phones"), "icons/phone", _phones),
    (N_("Sound"), "kiosk/speaker", _sound),
    (N_("Date"), "kiosk/calendar", _date),
)
