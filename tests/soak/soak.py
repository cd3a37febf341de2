"""Random play at one table, in one process, for a long time: `make soak`.

A game is one that the table has begun and stored. The guest plays it until it ends or the guest
tires; one left unfinished may be continued later, and still counts once. The guest then has to get
back to the home screen with the keys alone, as also from every screen on first meeting it. Now and
then the guest finds the staff menu unlocked.
"""

import argparse
import gc
import logging
import os
import random
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from companion.cli.logs import start_logging
from companion.cli.virtual_table import virtual_table
from companion.kiosk.demo import PretendSystem
from companion.kiosk.home import Home
from companion.kiosk.staff.checks.panel import TURN_SECONDS, TestKeys, TestLights
from companion.kiosk.staff.menu import StaffMenu
from companion.table.screens.lobby import Lobby
from companion.table.simulated.tiles import enrolled
from hardware.keys import Key
from tests.soak.guest import Guest

MOST_PRESSES_TO_LEAVE = 60
"""At half a second each: far sooner than any screen gives up waiting and leaves by itself."""
STAYS = {10: 85, 50: 14.6, 1000: 0.4}
"""How many inputs a guest makes on average before tiring, and how many guests in a hundred."""
STAFF_VISITS = 0.05
"""The share of visits that begin in the staff menu."""
PAINT_EVERY = 400
READINGS = 10
MOST_GROWTH = 1.05
"""Of memory, over the second half of the run, by when every cache has filled."""


class SoakFailure(Exception):
    pass


class Reading(NamedTuple):
    games: int
    megabytes: float
    objects: int
    threads: int
    files: int


class Errors(logging.Handler):
    """The table catches what a screen raises and logs it, so that is where to look."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


class Soak:
    def __init__(self, player, seed):
        self.player, self._seed, self._chance = player, seed, random.Random(seed)
        self.guest = Guest(player, self._chance, self._check)
        self.begun, self.finished, self.screens = (
            player.table.tally.begun,
            player.table.tally.finished,
            set(),
        )
        self.errors = Errors()
        self._kiosk = player.screen.kiosk
        self._steps, self._is_new_screen = 0, False

    def play_until(self, games):
        while self.begun.total() < games:
            self._visit()
            self._walk_out()
            # Guests find the enrolment screens too, and without its tags Doudou takes no tiles.
            self.player.table.store.replace_tags(enrolled(self.player.uids))

    def reading(self):
        self.player.table.store.flush(30)
        gc.collect()
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return Reading(
            games=self.begun.total(),
            megabytes=pages * os.sysconf("SC_PAGE_SIZE") / 1e6,
            objects=sys.getallocatedblocks(),
            threads=threading.active_count(),
            files=len(list(Path("/proc/self/fd").iterdir())),
        )

    def _visit(self):
        (usual,) = self._chance.choices(list(STAYS), list(STAYS.values()))
        inputs_left, self._is_new_screen = self._chance.expovariate(1 / usual), False
        if self._chance.random() < STAFF_VISITS:
            self.player.table.start_over(StaffMenu(self._kiosk))
            inputs_left *= 3
        while inputs_left > 0 and not self._is_new_screen:
            self.guest.do_anything()
            inputs_left -= not isinstance(self.player.table.screen, Home | Lobby)

    def _walk_out(self):
        way = []
        for _press in range(MOST_PRESSES_TO_LEAVE):
            if self._has_been_switched_off():
                self.player.table.home()
            if isinstance(self.player.table.screen, Home):
                return
            way.append(self.player.table.screen.name)
            self.guest.look_for_the_way_out()
            if isinstance(self.player.table.screen, TestKeys | TestLights):
                self.guest.wait(TURN_SECONDS)  # Every key is under test, so only time leads out.
        self._fail(f"there is no way home from {way[0]}, only to {sorted(set(way))}")

    def _has_been_switched_off(self):
        """A shutdown, a login, a restore or an update ends the program. This one carries on."""
        system, loop = self._kiosk.system, self.player.loop
        is_off = system.is_shut_down or system.is_at_login or system.switched or not loop.is_running
        system.is_shut_down = system.is_at_login = False
        system.switched, loop.is_running = None, True
        return is_off

    def _check(self):
        player = self.player
        if self.errors.seen:
            self._fail(self.errors.seen[0])
        player.ear.sounds.clear()
        player.ear.phrases.clear()
        screen = (type(player.table.screen).__module__, player.table.screen.name)
        self._steps += 1
        if screen not in self.screens or self._steps % PAINT_EVERY == 0:
            player.display.pixels()
        self._is_new_screen |= screen not in self.screens
        self.screens.add(screen)

    def _fail(self, cause):
        place = f"Seed {self._seed}, game {self.begun.total()}, input {self.guest.inputs}"
        raise SoakFailure(f"{place}: {cause}")


@contextmanager
def soaking(folder, seed):
    """The table is an installed one, with a pretend system and USB stick."""
    config, stick = folder / "config", folder / "stick"
    config.mkdir()
    stick.mkdir()

    def install(parts):
        parts.system = PretendSystem(stick)

    with virtual_table(folder / "data", config, seed=seed, adapt=install) as player:
        player.wait(1)
        player.press("English", Key.HEART, "Later")  # In a café, with no PIN yet.
        soak = Soak(player, seed)
        logging.root.addHandler(soak.errors)
        try:
            yield soak
        finally:
            logging.root.removeHandler(soak.errors)


def growth(readings):
    """What has grown. A backup in progress holds a few files, so files go by their fewest."""
    middle, last = readings[len(readings) // 2 - 1], readings[-1]
    early, late = readings[: len(readings) // 2], readings[len(readings) // 2 :]
    for name in ("megabytes", "objects"):
        if getattr(last, name) > getattr(middle, name) * MOST_GROWTH:
            yield f"{name} grew from {getattr(middle, name):.0f} to {getattr(last, name):.0f}"
    for name in ("threads", "files"):
        before, after = (min(getattr(each, name) for each in half) for half in (early, late))
        if after > before:
            yield f"{name} grew from {before} to {after}"


def main():
    parser = argparse.ArgumentParser(prog="make soak", description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    args, readings, began = parser.parse_args(), [], time.monotonic()
    start_logging()
    # In memory: waiting for a real disk at every move would take hours.
    with (
        tempfile.TemporaryDirectory(dir="/dev/shm") as data,
        soaking(Path(data), args.seed) as soak,
    ):
        player = soak.player
        switched_on = player.clock.now
        print(*(f"{name:>10}" for name in Reading._fields))
        for number in range(1, READINGS + 1):
            soak.play_until(args.games * number / READINGS)
            readings.append(soak.reading())
            print(*(f"{round(value, 1):>10}" for value in readings[-1]), flush=True)
    for game, count in sorted(soak.begun.items()):
        print(f"{game}: {count} begun, {soak.finished[game]} played to the end")
    print(
        f"{soak.guest.inputs} inputs on {len(soak.screens)} screens: "
        f"{(player.clock.now - switched_on) / 86400:.0f} days in {time.monotonic() - began:.0f} s"
    )
    if grown := list(growth(readings)):
        raise SoakFailure("; ".join(grown))


if __name__ == "__main__":
    try:
        main()
    except SoakFailure as failure:
        sys.exit(str(failure))
