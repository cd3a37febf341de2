"""The row about phones: five of them on loopback, making sealed bids in Doodads."""

import asyncio
import hashlib
import time
from statistics import median

import aiohttp

from companion.games.doodads.names import SEATS
from companion.games.doodads.record import REFEREE
from companion.store.store import Store
from tests.bench.speed.processes import companion, pause
from tests.bench.speed.report import Row
from tests.support.phones import forms_on

LOTS = ("candle", "spring", "balloon", "duct-tape", "magnet")


def phones(folder):
    _store_a_market_with_phones_seated(folder)
    with companion(folder, phones=True) as table:
        table.press("Doodads", "Continue")
        seconds = asyncio.run(_bid_for_every_lot(table))
        peak = table.peak_bytes()
    yield Row("Phone's bid to the table's frame, five phones", median(seconds), most=20)
    yield Row("Peak memory with those phones", peak, "MB")


async def _bid_for_every_lot(table):
    url, seconds = f"http://127.0.0.1:{table.ask('inside', 'web_port')}", []
    async with aiohttp.ClientSession(headers={"Origin": url}) as session:
        sockets = [await session.ws_connect(f"{url}/socket") for _seat in SEATS]
        for seat, socket in zip(SEATS, sockets, strict=True):
            await socket.send_json({"type": "hello", "token": seat})
        answered = set()
        for _lot in LOTS:
            table.press("Sealed bids")
            for socket in sockets:
                form = await _new_form(socket, answered)
                table.ask("inside", "watch_for_bid")
                began = time.monotonic()
                dollars = int(socket is sockets[0])
                await socket.send_json(
                    {"type": "reply", "form": form, "answers": {"dollars": dollars}}
                )
                seconds.append(table.ask("next_frame")["at"] - began)
                pause(0.1)
            answered.add(form)
            pause(0.4)
            table.press("Reveal", "Go on")
    return seconds


async def _new_form(socket, answered):
    while True:
        page = (await socket.receive_json(timeout=20))["page"]
        for form in forms_on(page):
            if form["label"] == "Seal it" and form["id"] not in answered:
                return form["id"]


def _store_a_market_with_phones_seated(folder):
    """Each seat's token is its name."""
    seated = {seat: hashlib.sha256(seat.encode()).hexdigest() for seat in SEATS}
    start = REFEREE.start({"level": "banker", "players": list(SEATS)})
    with Store(folder / "data") as store:
        game = store.begin(REFEREE.name, REFEREE.version, REFEREE.options(start))
        for move in ("next", "next", {"market": [*LOTS, *LOTS]}):
            store.append(game, move)
        store.remember("play/doodads", {"id": game, "seconds": 0, "jottings": {"phones": seated}})
