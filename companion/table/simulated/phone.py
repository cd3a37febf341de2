"""A phone for the demo. It reaches the virtual table's real server, on loopback."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp

from companion.table.simulated.player import Player

_PATIENCE_SECONDS = 60.0


class SimulatedPhone:
    def __init__(
        self, player: Player, runner: asyncio.Runner, socket: aiohttp.ClientWebSocketResponse
    ) -> None:
        self._player, self._runner, self._socket = player, runner, socket
        self._said = 0
        self._latest: dict[str, Any] = {}

    def say(self, **message: object) -> None:
        """Returns once the table has answered."""
        self._runner.run(self._exchange(message))
        self._player.wait(0.5)

    def sit(self, place: int) -> None:
        form = self._latest["page"]["tabs"][0]["sections"][0]["forms"][0]
        self.say(type="reply", form=form["id"], answers={"seat": place})

    async def _exchange(self, message: object) -> None:
        await self._socket.send_json(message)
        self._said += 1
        async with asyncio.timeout(_PATIENCE_SECONDS):
            answer = asyncio.create_task(self._answer())
            while not answer.done():
                self._player.wait(0)
                await asyncio.wait([answer], timeout=0.01)
            answer.result()

    async def _answer(self) -> None:
        while self._latest.get("heard", 0) < self._said:
            self._latest = await self._socket.receive_json()


@contextmanager
def joining(player: Player) -> Iterator[SimulatedPhone]:
    """Yields a phone that has entered the address and the code that are on the screen."""
    texts = player.scene.texts
    origin = next(text for text in texts if text.startswith("http://"))

    async def connect() -> tuple[aiohttp.ClientSession, aiohttp.ClientWebSocketResponse]:
        session = aiohttp.ClientSession()
        return session, await session.ws_connect(f"{origin}/socket", origin=origin)

    with asyncio.Runner() as runner:
        session, socket = runner.run(connect())
        try:
            phone = SimulatedPhone(player, runner, socket)
            phone.say(type="hello", code="".join(filter(str.isdigit, texts)))
            yield phone
        finally:
            runner.run(session.close())
