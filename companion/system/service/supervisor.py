"""Tells systemd that the table is ready, and that its loop still turns."""

import logging
import math
import os
import socket
from collections.abc import Callable

log = logging.getLogger(__name__)

# The release that watches over an update reads these, so they never change.
RUNNING, NO_SCREEN = "Running", "Waiting for a screen"

_FEEDS_A_PERIOD = 10


class Supervisor:
    """Does nothing unless systemd started the process."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        period = int(os.environ.get("WATCHDOG_USEC") or 0) / 1e6
        self._interval = period / _FEEDS_A_PERIOD or math.inf
        self._next_feed = -math.inf
        self._status: str | None = None

    def alive(self, status: str = RUNNING) -> None:
        """Feeds systemd's watchdog without blocking. Call it from the thread being watched."""
        now = self._clock()
        if not self._address or (now < self._next_feed and status == self._status):
            return
        message = f"READY=1\nWATCHDOG=1\nSTATUS={' '.join(status.split())}"
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
                line.sendto(message.encode(errors="replace"), socket.MSG_DONTWAIT, self._address)
        except OSError as error:
            log.warning("systemd cannot be told that the table is running: %s", error)
        else:
            self._status, self._next_feed = status, now + self._interval
