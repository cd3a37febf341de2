"""Runs an installed program, unchanged, and answers the benchmark's requests from inside it.

`python probe.py SOCKET PROGRAM ARGUMENTS...`. Both programs get this same probe. It closes their
mock pins, posts touches to SDL, and notes the time whenever `pygame.display.update` returns.
"""

import gc
import json
import os
import runpy
import sys
import threading
import time
import zlib
from importlib import import_module

import pygame

BOUNCE_EDGES, BOUNCE_SECONDS = 6, 0.003
HOLD_SECONDS = 0.06
PATIENCE_SECONDS = 20


class Watch:
    """Waits for the first frame at which `look` gives something new."""

    def __init__(self, look, before):
        self._look, self._before = look, before
        self._done = threading.Event()

    def frame(self, at):
        if not self._done.is_set() and (seen := self._look()) != self._before:
            self._found = {"at": at, "seen": seen}
            self._done.set()

    def wait(self):
        if not self._done.wait(PATIENCE_SECONDS):
            raise TimeoutError("no new frame was shown")
        return self._found


class Probe:
    def __init__(self):
        self._watch = Watch(self.picture, None)
        self._pins = {}
        self.pressed_at = self.shown_at = 0
        update = pygame.display.update

        def timed_update(*areas):
            update(*areas)
            self.shown_at = time.monotonic()
            self._watch.frame(self.shown_at)

        pygame.display.update = timed_update

    def picture(self):
        return zlib.crc32(pygame.display.get_surface().get_buffer())

    def colours(self):
        """Slower than `picture`, but blind to each pixel's unused fourth byte."""
        surface, digest = pygame.display.get_surface(), 0
        for row in range(surface.get_height()):
            pixels = surface.subsurface(0, row, surface.get_width(), 1)
            digest = zlib.crc32(pygame.image.tobytes(pixels, "RGB"), digest)
        return digest

    def watch(self, look=None):
        look = look or self.picture
        self._watch = Watch(look, look())

    def next_frame(self):
        return self._watch.wait()

    def press(self, number, bouncing=False):
        """Gives the time of the first edge."""
        pin, began = self._pin(number), time.monotonic()
        self.pressed_at = began
        pin.drive_low()
        for edge in range(BOUNCE_EDGES if bouncing else 0):
            due = began + BOUNCE_SECONDS * (edge + 1) / BOUNCE_EDGES
            time.sleep(max(0, due - time.monotonic()))
            (pin.drive_low if edge % 2 else pin.drive_high)()
        time.sleep(HOLD_SECONDS)
        pin.drive_high()
        return began

    def tap(self, x, y):
        """The finger lifts at once, so a program that waits for that loses nothing."""
        began = time.monotonic()
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            pygame.event.post(pygame.event.Event(kind, x=x, y=y, touch_id=1, finger_id=1))
        return began

    def backspace(self):
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE))
        return time.monotonic()

    def cpu_seconds(self):
        return time.process_time()

    def inside(self, name, *arguments):
        """For the rows that concern only Table Companion."""
        return getattr(import_module("inside"), name)(self, *arguments)

    def instance(self, kind):
        gc.unfreeze()
        kinds = (kind, *kind.__subclasses__())
        return next(found for found in gc.get_referrers(*kinds) if type(found) in kinds)

    def _pin(self, number):
        if number not in self._pins:
            factory = self.instance(import_module("gpiozero.pins.mock").MockFactory)
            self._pins[number] = factory.pin(number)
        return self._pins[number]

    def serve(self, socket):
        for line in os.fdopen(socket):
            name, *arguments = json.loads(line)
            try:
                answer = {"value": getattr(self, name)(*arguments)}
            except Exception as error:
                answer = {"error": repr(error)}
            os.write(socket, json.dumps(answer).encode() + b"\n")


if __name__ == "__main__":
    _, socket, *sys.argv = sys.argv
    threading.Thread(target=Probe().serve, args=(int(socket),), daemon=True).start()
    runpy.run_path(sys.argv[0], run_name="__main__")
