"""The staff PIN: its hash, the delay after wrong tries, and the two ways to reset it."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from companion.kiosk.settings import KioskSettings
from hardware.keys import Key

if TYPE_CHECKING:
    from companion.table.table import Table

PIN_LENGTH = 5
FREE_TRIES = 3
FIRST_DELAY_SECONDS = 30
LONGEST_DELAY_SECONDS = 15 * 60
PIN_NOTE = "kiosk/pin"

_WRONG_TRIES_NOTE = "kiosk/wrong-tries"
# A file, because a command cannot write to the database of a running table.
_RESET_FILE = ".reset-pin"
# With 3,125 PINs no hash could stop a search, so it costs only what a press can spare.
_ROUNDS = 10_000


def request_reset(data: Path) -> None:
    (data / _RESET_FILE).touch()


def pin_holds(note: object, data: Path, settings: KioskSettings) -> bool:
    """Whether the stored note is a PIN that has not been reset since it was chosen."""
    match note:
        case {"salt": str(), "hash": str(), "reset_pin": seen}:
            return settings.reset_pin in (None, seen) and not (data / _RESET_FILE).exists()
    return False


class PinLock:
    """Checks the PIN, with a delay after wrong tries that starts again in full after a restart."""

    def __init__(self, table: "Table", data: Path) -> None:
        self._table, self._data = table, data
        self._delay_began = table.now
        self.forget_if_reset()

    def forget_if_reset(self) -> None:
        """Removes a PIN that has been reset, or it would come back when the request was gone."""
        if self._table.store.recall(PIN_NOTE) is not None and not self.is_set:
            self._table.store.remember(PIN_NOTE, None)
            self._count(wrong_tries=0)

    @property
    def is_set(self) -> bool:
        return pin_holds(self._table.store.recall(PIN_NOTE), self._data, self._settings)

    @property
    def opens_at(self) -> float:
        """When the next try is allowed."""
        doublings = min(self._wrong_tries - FREE_TRIES, 10)
        if doublings < 0:
            return float("-inf")
        return self._delay_began + min(FIRST_DELAY_SECONDS << doublings, LONGEST_DELAY_SECONDS)

    def choose(self, keys: Sequence[Key]) -> None:
        salt = os.urandom(16).hex()
        # A request that has been met must not count again when its file is mended or put back.
        old = self._table.store.recall(PIN_NOTE)
        seen = self._settings.reset_pin
        if seen is None and isinstance(old, dict):
            seen = old.get("reset_pin")
        note = {"salt": salt, "hash": _hash(keys, salt), "reset_pin": seen}
        self._table.store.remember(PIN_NOTE, note)
        self._count(wrong_tries=0)
        with suppress(OSError):
            (self._data / _RESET_FILE).unlink()

    def attempt(self, keys: Sequence[Key]) -> bool:
        note = self._table.store.recall(PIN_NOTE)
        is_right = isinstance(note, dict) and _hash(keys, note["salt"]) == note["hash"]
        self._count(wrong_tries=0 if is_right else self._wrong_tries + 1)
        return is_right

    @property
    def _settings(self) -> KioskSettings:
        return self._table.settings.of("kiosk", KioskSettings)

    @property
    def _wrong_tries(self) -> int:
        count = self._table.store.recall(_WRONG_TRIES_NOTE)
        return count if isinstance(count, int) else 0

    def _count(self, wrong_tries: int) -> None:
        self._table.store.remember(_WRONG_TRIES_NOTE, wrong_tries or None)
        self._delay_began = self._table.now


def _hash(keys: Sequence[Key], salt: str) -> str:
    import hashlib  # Imported late, since it brings 3 MB of OpenSSL with it.

    pin = " ".join(key.value for key in keys)
    return hashlib.pbkdf2_hmac("sha256", pin.encode(), salt.encode(), _ROUNDS).hex()
