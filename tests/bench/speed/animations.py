"""The CPU of a frame of every animation. The demo is played on virtual time, frame by frame."""

import logging
import time
from collections import defaultdict

import pygame

from companion.cli.demo import Photographer, play_all
from companion.cli.virtual_table import virtual_table
from companion.kiosk.settings import KioskSettings
from companion.ui.painter import Painter
from companion.ui.viewport import Viewport
from tests.bench.speed.report import Row, percentile

FRAMES_OF_A_VISIT = 300
FEWEST_FRAMES = 10
"""A screen that changes less often by itself is not animated."""
MOST_SECONDS = 0.006
_INVITING_SECONDS = 60


def animations(folder):
    logging.getLogger("hardware").setLevel(logging.ERROR)  # The demo unplugs its reader.
    for way, size, rotation in (("upright", (1920, 1080), 0), ("rotated", (1080, 1920), 90)):
        costs = frame_costs(folder / way, size, rotation)
        slow = {name: percentile(each, 95) for name, each in costs.items()}
        ranked = sorted(slow, key=slow.get, reverse=True)
        every = [cost for each in costs.values() for cost in each]
        yield Row(f"A frame at 1080p {way}, 95th percentile of all", percentile(every, 95))
        yield Row("… animations", len(slow), "")
        for name in [name for name in ranked if slow[name] > MOST_SECONDS] or ranked[:1]:
            yield Row(f"… the slowest: {name}", slow[name], most=MOST_SECONDS * 1e3)


def frame_costs(folder, size, rotation):
    """The CPU time of each step of the loop that moved the picture by itself, by screen."""
    camera = _Camera(size, rotation)
    with virtual_table(folder, adapt=lambda parts: setattr(parts, "display", camera)) as player:
        camera.film(player.loop)
        play_all(player, "en", Photographer(player, None))
        attract_after = player.table.settings.of("kiosk", KioskSettings).attract_after
        player.wait(attract_after + _INVITING_SECONDS)
    return {name: each for name, each in camera.costs.items() if len(each) >= FEWEST_FRAMES}


class _Camera:
    """A display that paints every frame, and makes virtual time stop for each."""

    def __init__(self, size, rotation):
        self._painter = Painter(pygame.Surface(size, depth=32), Viewport(size, rotation))
        self._frames, self._has_moved, self._had_input = 0, False, False
        self.costs = defaultdict(list)

    def show(self, shapes):
        self._has_moved = bool(self._painter.paint(shapes))

    def prepare(self, shapes):
        self._painter.prepare(shapes)

    def film(self, loop):
        step, next_event = loop.step, loop.next_event

        def timed_step():
            screen, began = loop.table.screen, time.thread_time()
            step()
            cost, game = time.thread_time() - began, loop.table.game
            if self._had_input or loop.table.screen is not screen:
                self._frames = 0
            elif self._has_moved:
                self._frames += 1
                self.costs[f"{game.name} {screen.name}" if game else screen.name].append(cost)

        def next_frame():
            is_filming = loop.redraw_at is not None and self._frames < FRAMES_OF_A_VISIT
            return min(next_event(), loop.redraw_at) if is_filming else next_event()

        loop.after_frame.append(lambda inputs: setattr(self, "_had_input", bool(inputs)))
        loop.step, loop.next_event = timed_step, next_frame
