"""How much of the table one device, or all of them together, may use."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 2048
    burst: int = 40
    """This many messages on a socket, or new sockets from an address, may exceed the rate."""
    per_second: float = 15
    sockets: int = 24
    connections: int = 128
    connections_an_address: int = 32
    idle_seconds: float = 15
    """A connection that sends no request is closed after this long."""


class Allowance:
    """A token bucket."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._left, self._at = float(limits.burst), time.monotonic()

    def take(self) -> bool:
        now, limits = time.monotonic(), self._limits
        self._left = min(limits.burst, self._left + (now - self._at) * limits.per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
