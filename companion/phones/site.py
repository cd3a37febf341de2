"""Everything that the network can reach. It runs on the server's thread, and holds no game."""

import asyncio
import contextlib
import ipaddress
import logging
import socket
from pathlib import Path
from urllib.parse import urlsplit

import font_fredoka_one
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from companion.bundled import bundled
from companion.phones import wire
from companion.phones.addresses import url_of_socket
from companion.phones.gate import Gate
from companion.phones.hooks import Hooks
from companion.phones.limits import Allowance

_HEARTBEAT_SECONDS = 20.0
_GOODBYE_SECONDS = 0.5
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'{socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

log = logging.getLogger(__name__)
# Anyone on the network can send nonsense or hang up at any moment, and that must not fill the log.
_NOT_OUR_FAULT = (HttpProcessingError, ConnectionError)
log.addFilter(lambda entry: not (entry.exc_info and isinstance(entry.exc_info[1], _NOT_OUR_FAULT)))


class _Line:
    def __init__(self, socket: web.WebSocketResponse, address: str) -> None:
        self.socket, self.address = socket, address
        self.is_seated = False
        self._loop = asyncio.get_running_loop()
        self._unsent: str | None = None
        self._has_news = asyncio.Event()

    def send(self, text: str) -> None:
        with contextlib.suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._post, text)

    async def deliver(self) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                await self._has_news.wait()
                self._has_news.clear()
                await self._flush()

    async def close(self, code: WSCloseCode) -> None:
        with contextlib.suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await self._flush()
                await self.socket.close(code=code)

    def _post(self, text: str) -> None:
        self._unsent = text
        self._has_news.set()

    async def _flush(self) -> None:
        text, self._unsent = self._unsent, None
        if text is not None:
            await self.socket.send_str(text)


class Site:
    def __init__(self, hooks: Hooks) -> None:
        self._hooks, self._limits = hooks, hooks.limits
        self._gate = Gate(hooks.limits)
        self._lines: list[_Line] = []
        self._files = _files()

    async def serve(self, listener: socket.socket, until: asyncio.Future[None]) -> None:
        @web.middleware
        async def note_use(request: web.Request, handler: Handler) -> web.StreamResponse:
            self._gate.note_use(request.transport)
            return await handler(request)

        app = web.Application(middlewares=[note_use], client_max_size=self._limits.message_bytes)
        app.router.add_get("/socket", self._socket)
        if self._hooks.report:
            app.router.add_get("/{page:metrics|healthz}", self._report)
        app.router.add_get("/{file:.*}", self._file)
        app.on_response_prepare.append(_harden)
        runner = web.AppRunner(app, access_log=None, logger=log, shutdown_timeout=_GOODBYE_SECONDS)
        await runner.setup()
        assert runner.server
        work = asyncio.gather(self._gate.admit(listener, runner.server), self._gate.sweep())
        await until
        work.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await work
        listener.close()
        await asyncio.gather(*(line.close(WSCloseCode.GOING_AWAY) for line in self._lines))
        self._gate.drop_all()
        await runner.cleanup()

    async def _file(self, request: web.Request) -> web.Response:
        path = self._files.get(request.match_info["file"] or "index.html")
        if path is None:
            raise web.HTTPNotFound
        if path.suffix == ".html" and request.transport and not _is_the_table(request.host):
            # Under a name such as a router gives, the page would be refused its socket.
            address, port, *_ = request.transport.get_extra_info("sockname")
            raise web.HTTPFound(url_of_socket(address, port))
        keep = "max-age=3600" if path.suffix in (".svg", ".ttf") else "no-cache"
        headers = {"Content-Type": _TYPES[path.suffix], "Cache-Control": keep}
        return web.Response(body=path.read_bytes(), headers=headers)

    async def _report(self, request: web.Request) -> web.Response:
        assert self._hooks.report
        status, kind, body = self._hooks.report(request.match_info["page"])
        return web.Response(status=status, body=body, headers={"Content-Type": kind})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        address = request.remote or ""
        if not _is_the_table(request.host) or request.headers.get("Origin") != _origin(request):
            raise web.HTTPForbidden
        if not self._gate.allows_socket(address):
            raise web.HTTPTooManyRequests
        # Uncompressed, so that a small message cannot unfold into a large one.
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS,
            max_msg_size=self._limits.message_bytes + 1,  # aiohttp refuses this size itself.
            compress=False,
        )
        await socket.prepare(request)
        self._gate.note_use(request.transport, for_good=True)
        line = _Line(socket, address)
        self._lines.append(line)
        delivery = asyncio.create_task(line.deliver())
        try:
            await self._make_room()
            await self._listen(line)
        finally:
            delivery.cancel()
            self._gate.note_use(request.transport)
            if line in self._lines:
                self._lines.remove(line)
            self._hooks.hang_up(line)
        return socket

    async def _make_room(self) -> None:
        """The oldest socket without a seat gives way, so onlookers cannot keep a player out."""
        if len(self._lines) > self._limits.sockets:
            oldest = next(line for line in self._lines if not line.is_seated)
            self._lines.remove(oldest)
            await oldest.close(WSCloseCode.TRY_AGAIN_LATER)

    async def _listen(self, line: _Line) -> None:
        allowance = Allowance(self._limits)
        async for frame in line.socket:
            text = frame.data if frame.type is WSMsgType.TEXT else ""
            if not allowance.take():
                await line.close(WSCloseCode.POLICY_VIOLATION)
            elif text == "ping":
                with contextlib.suppress(ConnectionError):
                    await line.socket.send_str("pong")
            elif (message := wire.read(text)) is not None:
                self._hooks.hear(line, message)
            else:
                await line.close(WSCloseCode.UNSUPPORTED_DATA)
            if line.socket.closed:
                return


def _files() -> dict[str, Path]:
    """Lists every file that can be served, so that a request is never turned into a path."""
    assets = bundled("assets")
    page = {path.name: path for path in (assets / "phone").iterdir() if path.suffix in _TYPES}
    art = {path.relative_to(assets).as_posix(): path for path in (assets / "art").rglob("*.svg")}
    return page | art | {"font.ttf": Path(font_fredoka_one.font_files["FredokaOne"])}


def _origin(request: web.Request) -> str:
    return f"http://{request.host}"


def _is_the_table(host: str) -> bool:
    """Whether the Host header names the table. Any other site could point its DNS name here."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name not in ("localhost", f"{socket.gethostname().lower()}.local"):
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return all(each.isalnum() or each in ".:-[]" for each in host)


async def _harden(request: web.Request, response: web.StreamResponse) -> None:
    # Older Safaris do not count a page's own socket as 'self'.
    own_socket = f" ws://{request.host}" if _is_the_table(request.host) else ""
    response.headers["Content-Security-Policy"] = _POLICY.format(socket=own_socket)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["Server"] = "companion"
