"""Reading a WAL database in any state that a power cut can leave, without writing a byte.

A plain read-only connection creates the log and its index, so it fails on a full disk.
"""

import sqlite3
import struct
import time
from pathlib import Path
from typing import Any

_TRIES = 100
_RETRY_SECONDS = 0.005
_HEADER_BYTES = 32
_BYTE_ORDERS = {0x377F0682: "<", 0x377F0683: ">"}

WITHOUT_LOG = "immutable=1"
WITH_SHARED_INDEX = "mode=ro&readonly_shm=1"
WITH_INDEX_IN_MEMORY = "mode=ro&vfs=unix-none"


class PatientConnection(sqlite3.Connection):
    """Retries a read that SQLite refuses because the writer is changing the WAL index."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        for _ in range(_TRIES - 1):
            try:
                return super().execute(sql, parameters)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_RECOVERY:
                    raise
                time.sleep(_RETRY_SECONDS)
        return super().execute(sql, parameters)


def uri_parameters(log: Path, index: Path) -> str:
    try:
        with log.open("rb") as file:
            start = file.read(_HEADER_BYTES + 1)
    except FileNotFoundError:
        return WITHOUT_LOG
    if _may_hold_commits(start):
        return WITH_SHARED_INDEX if index.exists() else WITH_INDEX_IN_MEMORY
    # A table that has just started has an empty log. Over a bare or garbled header, though,
    # SQLite would retry for ten seconds and then give up.
    return WITH_SHARED_INDEX if not start and index.exists() else WITHOUT_LOG


def _may_hold_commits(start: bytes) -> bool:
    order = _BYTE_ORDERS.get(int.from_bytes(start[:4]))
    if order is None or len(start) <= _HEADER_BYTES:
        return False
    first = second = 0
    for even, odd in struct.iter_unpack(f"{order}II", start[:24]):
        first = (first + even + second) % 2**32
        second = (second + odd + first) % 2**32
    return struct.pack(">II", first, second) == start[24:_HEADER_BYTES]
