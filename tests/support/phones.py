"""Phones on real loopback sockets, at a table that the test steps."""

import asyncio
import json
import time

import aiohttp

from companion.table.guard import CALM_SECONDS
from companion.table.simulated.player import BREATH_SECONDS

PATIENCE_SECONDS = 60
LOOPBACK = {"table": "web: {host: 127.0.0.1, port: 0}"}


def forms_on(page):
    sections = (section for tab in page["tabs"] for section in tab.get("sections", ()))
    return [form for section in sections for form in section.get("forms", ())]


def words_in(part):
    """All that a part of a page says, in order."""
    if isinstance(part, list):
        return " ".join(filter(None, map(words_in, part)))
    if isinstance(part, dict):
        unsaid = ("id", "name", "picture", "folded_under")
        return words_in([each for name, each in part.items() if name not in unsaid])
    return part if isinstance(part, str) else ""


class Cafe:
    """The network around one table, which may be switched off and on."""

    def __init__(self):
        self.table = None
        self.run = (loop := asyncio.new_event_loop()).run_until_complete
        self._loop, self._readers = loop, []
        self.session = self.run(self._open_session())

    async def _open_session(self):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))

    @property
    def port(self):
        return self.table.table.phones.listening.port

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def code(self):
        return self.table.table.screen.code.digits

    def until(self, condition):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < give_up, "it never happened"
            self.table.wait(0)
            self.run(asyncio.sleep(0.002))

    def get(self, path, **headers):
        async def fetch():
            async with self.session.get(self.url + path, headers=headers) as response:
                return response.status, response.headers, await response.read()

        return self.run(fetch())

    def dial(self, **headers):
        async def connect():
            return await self.session.ws_connect(
                f"{self.url}/socket", headers={"Origin": self.url} | headers
            )

        phone = Phone(self, self.run(connect()))
        self._readers.append(self._loop.create_task(phone.read()))
        return phone

    def phone(self, **hello):
        return self.dial().say(type="hello", **hello)

    def sit(self, seat):
        """While the table shows the code."""
        return self.phone(code=self.code).tap("Sit down", seat=seat)

    def close(self):
        self.run(self.session.close())
        for reader in self._readers:
            reader.cancel()
        self.run(asyncio.sleep(0))
        self._loop.close()


class Phone:
    def __init__(self, cafe, socket):
        self.cafe, self.socket = cafe, socket
        self.traffic = []
        self.closed_with = None
        self._said = 0

    async def read(self):
        while (frame := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            self.traffic.append(frame.data)
        self.closed_with = frame.data if frame.type is aiohttp.WSMsgType.CLOSE else "dropped"

    @property
    def latest(self):
        pages = [text for text in self.traffic if text != "pong"]
        return json.loads(pages[-1]) if pages else {}

    @property
    def page(self):
        return self.latest["page"]

    @property
    def labels(self):
        """But for the way out of the seat, which every page has."""
        return [form["label"] for form in forms_on(self.page) if form["id"] != "leave"]

    def words(self, tab="Play"):
        return words_in(next(each for each in self.page["tabs"] if each["label"] == tab))

    def form(self, label):
        return next(form["id"] for form in forms_on(self.page) if form["label"] == label)

    def post(self, **message):
        """Sends without waiting for the table."""
        self._said += 1
        self.cafe.run(self.socket.send_json(message))

    def say(self, **message):
        self.post(**message)
        return self.settle()

    def settle(self):
        self.cafe.until(lambda: self.latest.get("heard") == self._said)
        return self

    def tap(self, label, **answers):
        """Takes as long as a person would, where the table's guard would notice."""
        self.cafe.until(lambda: label in [form["label"] for form in forms_on(self.page)])
        form = next(form for form in forms_on(self.page) if form["label"] == label)
        if form.get("is_final"):
            self.cafe.table.wait(CALM_SECONDS)
        elif not any(answers.values()) and not any("options" in f for f in form.get("fields", ())):
            self.cafe.table.wait(BREATH_SECONDS)
        return self.say(type="reply", form=form["id"], answers=answers)

    def sees(self, words):
        self.cafe.until(lambda: words in json.dumps(self.latest, ensure_ascii=False))
        return True

    def hang_up(self):
        self.cafe.run(self.socket.close())

    def is_closed_with(self):
        self.cafe.until(lambda: self.closed_with)
        return self.closed_with
