"""The server's thread. The port opens at once, and aiohttp loads without delaying the loop."""

import ipaddress
import logging
import socket
import threading
from concurrent.futures import Future

from companion.phones.hooks import Hooks

log = logging.getLogger(__name__)


class Server:
    def __init__(self, host: str, port: int, hooks: Hooks) -> None:
        """Raises `OSError` for a port that cannot be had, and `ValueError` for a host's name."""
        family = socket.AF_INET6 if ipaddress.ip_address(host).version == 6 else socket.AF_INET
        self._listener = socket.create_server(
            (host, port), family=family, dualstack_ipv6=host == "::"
        )
        self._listener.setblocking(False)
        self.port: int = self._listener.getsockname()[1]
        self._hooks = hooks
        self._stopping: Future[None] = Future()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def is_alive(self) -> bool:
        return self._thread.is_alive()

    def stop(self, wait_seconds: float = 0) -> None:
        if not self._stopping.done():
            self._stopping.set_result(None)
        self._thread.join(wait_seconds)

    def _run(self) -> None:
        try:
            import asyncio

            from companion.phones.site import Site

            async def serve() -> None:
                await Site(self._hooks).serve(self._listener, asyncio.wrap_future(self._stopping))

            asyncio.run(serve())
        except Exception:
            log.exception("The phones' server failed. The table plays on without it.")
        finally:
            self._listener.close()
