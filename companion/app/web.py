"""Wires the phones and the metrics to a table's loop."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING

from companion.kiosk.monitor import Monitor
from companion.table.inbox import Input
from companion.table.loop import Loop

if TYPE_CHECKING:
    from companion.phones.desk import Desk


class Web:
    """Unless there are metrics to serve, nothing of it is loaded until a game is played."""

    def __init__(
        self,
        loop: Loop,
        address: tuple[str, int] | None,
        games: Iterable[str],
        monitor: Monitor,
        cleanup: ExitStack,
    ) -> None:
        """An `address` stands in for the host and port of the settings."""
        self._table, self._monitor, self._cleanup = loop.table, monitor, cleanup
        web, self._report = loop.table.own_settings.web, None
        self._address = address or (web.host, web.port)
        if web.metrics:
            from companion.app.metrics import Metrics

            metrics = Metrics(loop.table, games, loop.clock, monitor.count_faults)
            loop.after_frame.append(metrics.follow)
            self._report = metrics.report
        self._is_wanted = web.metrics
        loop.after_frame.append(self._follow)
        loop.table.find_phones = lambda: self._desk

    @cached_property
    def _desk(self) -> "Desk":
        from companion.phones.desk import Desk

        desk = Desk(self._table, *self._address, self._report)
        self._cleanup.callback(desk.listening.close)
        self._is_wanted = True
        return desk

    def _follow(self, inputs: Sequence[Input]) -> None:
        if self._is_wanted or self._table.play:
            self._desk.follow()
            self._monitor.note_web(self._desk.listening.port, self._desk.listening.fault)
        else:
            self._monitor.note_web(port=None, fault=None)
