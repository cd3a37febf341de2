"""Wires the phones and the metrics to a table's loop."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING

from companion.kiosk.hotspot_watch import HotspotWatch
from companion.kiosk.monitor import Monitor
from companion.system.requests import Hotspot
from companion.table.inbox import Input
from companion.table.loop import Loop

if TYPE_CHECKING:
    from companion.phones.switchboard import Switchboard


def own_addresses() -> list[str]:
    from companion.phones.addresses import reachable

    return reachable("0.0.0.0")


class Web:
    """Loads the web server only once a game is played, unless there are metrics to serve."""

    def __init__(
        self,
        loop: Loop,
        address: tuple[str, int] | None,
        games: Iterable[str],
        monitor: Monitor,
        hotspot_watch: HotspotWatch | None,
        cleanup: ExitStack,
    ) -> None:
        """An `address` stands in for the host and port of the settings."""
        self._core, self._monitor, self._cleanup = loop.core, monitor, cleanup
        self._hotspot_watch = hotspot_watch
        web, self._report = loop.table.own_settings.web, None
        self._address = address or (web.host, web.port)
        if web.metrics:
            from companion.app.metrics import Metrics

            metrics = Metrics(loop.table, games, loop.clock, monitor.count_faults)
            loop.after_frame.append(metrics.follow)
            self._report = metrics.report
        self._is_wanted = web.metrics
        loop.after_frame.append(self._follow)

    @cached_property
    def switchboard(self) -> "Switchboard":
        from companion.phones.switchboard import Switchboard

        switchboard = Switchboard(self._core, *self._address, self._report, self._hotspot)
        self._cleanup.callback(switchboard.listening.close)
        self._is_wanted = True
        return switchboard

    def _hotspot(self) -> Hotspot | None:
        return self._hotspot_watch.hotspot if self._hotspot_watch else None

    def _follow(self, inputs: Sequence[Input]) -> None:
        if self._is_wanted or self._core.current.play:
            self.switchboard.follow()
            self._monitor.note_web(
                self.switchboard.listening.port, self.switchboard.listening.fault
            )
        else:
            self._monitor.note_web(port=None, fault=None)
