"""Accepts connections up to the limits, and closes those that sit idle. aiohttp does neither."""

import asyncio
import socket
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from companion.phones.limits import Allowance, Limits

_MOST_ALLOWANCES = 1024
_PAUSE_SECONDS = 0.1


@dataclass
class _Visit:
    address: str
    used_at: float


class Gate:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._visits: dict[asyncio.BaseTransport, _Visit] = {}
        self._allowances: dict[str, Allowance] = {}

    async def admit(self, listener: socket.socket, serve: Callable[[], asyncio.Protocol]) -> None:
        loop = asyncio.get_running_loop()
        while True:
            try:
                connection, (address, *_) = await loop.sock_accept(listener)
                if self._has_room(address):
                    transport, _protocol = await loop.connect_accepted_socket(serve, connection)
                    self._visits[transport] = _Visit(address, time.monotonic())
                else:
                    connection.close()
                    await asyncio.sleep(0)
            except OSError:
                await asyncio.sleep(_PAUSE_SECONDS)

    async def sweep(self) -> None:
        while True:
            await asyncio.sleep(self._limits.idle_seconds / 3)
            for transport, visit in self._visits.items():
                if time.monotonic() - visit.used_at > self._limits.idle_seconds:
                    _drop(transport)

    def note_use(self, transport: asyncio.BaseTransport | None, for_good: bool = False) -> None:
        """Notes a connection's use. A WebSocket is kept `for_good`, as it has a heartbeat."""
        if transport in self._visits:
            self._visits[transport].used_at = float("inf") if for_good else time.monotonic()

    def allows_socket(self, address: str) -> bool:
        if len(self._allowances) > _MOST_ALLOWANCES:
            self._allowances.clear()
        return self._allowances.setdefault(address, Allowance(self._limits)).take()

    def drop_all(self) -> None:
        for transport in self._visits:
            _drop(transport)

    def _has_room(self, address: str) -> bool:
        self._visits = {way: visit for way, visit in self._visits.items() if not way.is_closing()}
        counts = Counter(visit.address for visit in self._visits.values())
        limits = self._limits
        return (
            counts.total() < limits.connections and counts[address] < limits.connections_an_address
        )


def _drop(transport: asyncio.BaseTransport) -> None:
    if isinstance(transport, asyncio.WriteTransport):
        transport.abort()
