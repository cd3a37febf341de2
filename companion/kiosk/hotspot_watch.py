"""Knows whether the table has a Wi-Fi network of its own, and switches it."""

import logging

from companion.system.requests import HOTSPOT_ADDRESS, Hotspot, System, SystemRefused
from companion.table.table import Table
from companion.words import _

log = logging.getLogger(__name__)

_HOSTS_THAT_PHONES_REACH = ("0.0.0.0", "::", HOTSPOT_ADDRESS)


class HotspotWatch:
    """`look` and the switches are slow, and may raise `SystemRefused`: call them off the loop."""

    def __init__(self, table: Table, system: System) -> None:
        self._table, self._system = table, system
        self.hotspot: Hotspot | None = None

    def look_soon(self) -> None:
        def errand() -> None:
            try:
                self.look()
            except SystemRefused as refusal:
                log.warning("Nothing is known of the hotspot: %s", refusal)

        self._table.in_background(errand)

    def look(self) -> None:
        own = self._table.own_settings
        self._note(self._system.hotspot(own.table_name, own.web.port))

    def switch_on(self) -> None:
        own = self._table.own_settings
        if own.web.host not in _HOSTS_THAT_PHONES_REACH:
            words = _("Phones on the hotspot could not reach the table, since web.host is {host}.")
            raise SystemRefused(words.format(host=own.web.host))
        self._note(self._system.start_hotspot(own.table_name, own.web.port))

    def switch_off(self) -> None:
        self._system.stop_hotspot()
        self._note(None)

    def _note(self, hotspot: Hotspot | None) -> None:
        def note() -> None:
            self.hotspot = hotspot

        self._table.later(note)
