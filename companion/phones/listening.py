"""Keeps the server listening exactly while it is wanted, and knows why when it cannot."""

import errno
import logging
import os

from companion.phones.addresses import reachable, url
from companion.phones.hooks import Hooks
from companion.phones.server import Server
from companion.table.table import Table
from companion.words import _

log = logging.getLogger(__name__)

RETRY_SECONDS = 3.0
_PORT_NOTE = "phones/port"
_CLOSING_SECONDS = 5.0


class Listening:
    def __init__(self, table: Table, host: str, port: int, hooks: Hooks) -> None:
        self._host = "127.0.0.1" if host == "localhost" else host
        self._port = port
        self._table, self._hooks = table, hooks
        self._server: Server | None = None
        self._stopping: Server | None = None
        self._error: OSError | ValueError | None = None
        self._try_at = table.now

    @property
    def port(self) -> int | None:
        return self._server.port if self._server else None

    @property
    def fault(self) -> str | None:
        error = self._error
        if error is None:
            return None
        if isinstance(error, ValueError):
            words = _("web.host must be an address such as 0.0.0.0, not {host}.")
        elif error.errno == errno.EADDRINUSE:
            words = _("Another program is using port {port}.")
        elif error.errno == errno.EADDRNOTAVAIL:
            words = _("This table does not have the address {host}.")
        else:
            words = _("Port {port} cannot be opened: {cause}.")
        cause = os.strerror(getattr(error, "errno", None) or errno.EINVAL)
        return words.format(host=self._host[:40], port=self._port, cause=cause)

    def urls(self) -> list[str]:
        port = self.port
        return [] if port is None else [url(address, port) for address in reachable(self._host)]

    def keep(self, is_wanted: bool) -> None:
        now = self._table.now
        if self._server and not (is_wanted and self._server.is_alive):
            self._server.stop()
            self._server, self._stopping = None, self._server
            self._try_at = now + RETRY_SECONDS
        if not is_wanted:
            self._error, self._try_at = None, now
        elif self._server is None and now >= self._try_at:
            self._try_at = now + RETRY_SECONDS
            self._start()

    def close(self) -> None:
        for server in (self._server, self._stopping):
            if server:
                server.stop(_CLOSING_SECONDS)

    def _start(self) -> None:
        if self._stopping:
            self._stopping.stop(_CLOSING_SECONDS)
            self._stopping = None
        try:
            self._server, self._error = self._open(), None
        except (OSError, ValueError) as error:
            if self._error is None:
                log.warning("The phones' server cannot listen: %s", error)
            self._error = error

    def _open(self) -> Server:
        if self._port:
            return Server(self._host, self._port, self._hooks)
        # A free port is kept for next time, so that phones find the table after a restart.
        last = self._table.store.recall(_PORT_NOTE)
        try:
            server = Server(self._host, last if isinstance(last, int) else 0, self._hooks)
        except OSError:
            server = Server(self._host, 0, self._hooks)
        self._table.store.remember(_PORT_NOTE, server.port)
        return server
