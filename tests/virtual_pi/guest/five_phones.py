"""Runs in the virtual Pi, in place of five phones: `five_phones.py LINK`.

They ask for the seats in turn, fetch every picture that they are sent, and then fill in the
forms of a turn: a peek, a harvest and sealed bids.
"""

import asyncio
import re
import sys

import aiohttp

SEATS = 5
PAGE = ("", "phone.css", "phone.js", "line.js", "sections.js", "thumb.js", "font.ttf")
WANTED = ("Peek", "Buy", "Seal it")
THINKING_SECONDS = 2


def answers(form):
    found = {}
    for field in form.get("fields", ()):
        counters = field.get("counters", ())
        found |= {each["name"]: each.get("start", 0) for each in counters}
        if "options" in field:
            found[field["name"]] = min(1, len(field["options"]) - 1)
    return found


async def phone(session, origin, code, seat, turn):
    fetched, answered = set(), set()
    await turn.acquire()
    socket = await session.ws_connect(f"{origin}/socket", origin=origin)
    await socket.send_json({"type": "hello", "code": code})
    async for frame in socket:
        pictures = (f"art/{name}.svg" for name in re.findall(r'"picture":"([^"]+)"', frame.data))
        for name in {*PAGE, *pictures} - fetched:
            fetched.add(name)
            async with session.get(f"{origin}/{name}") as response:
                await response.read()
        page = frame.json()["page"]
        sections = (section for tab in page["tabs"] for section in tab.get("sections", ()))
        for form in (form for section in sections for form in section.get("forms", ())):
            if form["id"] in answered:
                continue
            answered.add(form["id"])
            reply = {"type": "reply", "form": form["id"]}
            if form["label"] == "Sit down":
                await socket.send_json(reply | {"answers": {"seat": seat}})
            elif form["id"] == "leave":
                print("seated", seat, flush=True)
                turn.release()
            elif form["label"] in WANTED:
                await asyncio.sleep(THINKING_SECONDS)
                await socket.send_json(reply | {"answers": answers(form)})
                print(form["label"], seat, flush=True)


async def main(link):
    origin, code = link.split("/#")
    turn = asyncio.Lock()
    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(phone(session, origin, code, seat, turn) for seat in range(SEATS)))


asyncio.run(main(sys.argv[1]))
