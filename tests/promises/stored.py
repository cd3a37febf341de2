"""Stored tables, reached only as their owner can: by commands, keys and phones."""

import asyncio
import io
import json
import socket
import sqlite3
from contextlib import closing, contextmanager, redirect_stdout
from pathlib import Path

import aiohttp
import yaml

from companion.cli.main import main
from companion.cli.virtual_table import virtual_table

DATA = Path(__file__).parent / "data"
PATIENCE_SECONDS = 20


def companion(*words):
    with redirect_stdout(io.StringIO()) as printed:
        assert main([str(word) for word in words]) == 0, words
    return printed.getvalue()


class Folders:
    """One table's data and settings."""

    def __init__(self, root):
        self.root, self.data, self.config = root, root / "data", root / "config"

    def load(self, dump):
        self.data.mkdir()
        with closing(sqlite3.connect(self.data / "companion.sqlite3")) as database:
            database.execute("PRAGMA synchronous = OFF")
            database.executescript(dump.read_text(encoding="utf-8"))

    def says(self, *words):
        return companion(*words, "--data", self.data, "--config", self.config)

    def moves(self, game):
        return yaml.safe_load(self.says("export", game))["moves"]

    def replay(self, game):
        record = self.root / "record.yaml"
        record.write_text(self.says("export", game), encoding="utf-8")
        return json.loads(companion("replay", "--json", record))

    @contextmanager
    def switched_on(self):
        # Nothing is enrolled for it, so a table that lost its tags cannot read a tile.
        with virtual_table(self.data, self.config, enrol=False) as table:

            def never_trips(_moment):
                assert not table.shows("Oops, we tripped!"), "a screen failed: see the log"

            table.on_look.append(never_trips)
            yield table

    @contextmanager
    def continuing(self, game):
        with self.switched_on() as table:
            table.open(game)
            table.press("Continue")
            yield table


def assert_shows(table, *texts):
    """Each is the whole of one text on the screen, so that 7 does not pass for 17."""
    missing = [text for text in texts if text not in table.scene.texts]
    assert not missing, f"{missing} not among {table.scene.texts}"


def bid_in_secret(table, dollars):
    table.press("Only me")
    if "$0–4" in table.keys.values():
        table.press("$0–4")
    table.press(f"${dollars}")
    if "Seal it" in table.keys.values():
        table.press("Seal it")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Phone:
    """The phones' messages are no promise. If they change, only this class should have to."""

    def __init__(self, table, runner, line):
        self._table, self._runner, self._line = table, runner, line
        self._said, self._latest = 0, {}

    @property
    def seat(self):
        return (self._latest.get("seat") or {}).get("name")

    @property
    def refusal(self):
        return self._latest["refusal"]

    def shows(self, words):
        return words in json.dumps(self._latest["page"], ensure_ascii=False)

    def tap(self, label, **answers):
        [form] = [
            form
            for tab in self._latest["page"]["tabs"]
            for section in tab.get("sections", ())
            for form in section.get("forms", ())
            if form["label"] == label
        ]
        self._table.wait(1)
        self.say(type="reply", form=form["id"], answers=answers)

    def say(self, **message):
        self._runner.run(self._exchange(message))
        self._table.wait(0.5)

    async def _exchange(self, message):
        await self._line.send_json(message)
        self._said += 1
        async with asyncio.timeout(PATIENCE_SECONDS):
            answer = asyncio.create_task(self._answer())
            while not answer.done():
                self._table.wait(0)
                await asyncio.wait([answer], timeout=0.005)
            answer.result()

    async def _answer(self):
        while self._latest.get("heard") != self._said:
            self._latest = await self._line.receive_json()


@contextmanager
def phone_at(table, origin, **hello):
    """`hello` is the `token` that the phone has kept, or the `code` on the screen."""

    async def open_session():
        return aiohttp.ClientSession()

    async def connect():
        return await session.ws_connect(f"{origin}/socket", origin=origin)

    with asyncio.Runner() as runner:
        session = runner.run(open_session())
        try:
            phone = Phone(table, runner, runner.run(connect()))
            phone.say(type="hello", **hello)
            yield phone
        finally:
            runner.run(session.close())
