"""A pin library for real `companion run` processes, with a guest on the end of a socket.

gpiozero loads it as a plug-in. Lines from the socket press mock pins, and each frame is described
in a line back, once it has been shown. The program itself runs unchanged.
"""

import json
import os
import socket
import threading
import time
from contextlib import suppress

import pygame

from companion.table.loop import Loop
from companion.table.screen import key_actions
from hardware.debounce import Pressed
from hardware.keys import PANEL_KEYS, Key
from hardware.sim.pins import SimulatedPins

_real_run = Loop.run


class WiredPins(SimulatedPins):
    def __init__(self):
        super().__init__(time.monotonic)
        self._guest = None
        self._tones = self._presses = 0
        Loop.run = lambda loop, *hooks, **named: self._run(loop, *hooks, **named)

    def _run(self, loop, pump, on_round, **named):
        door = socket.socket(socket.AF_UNIX)
        with suppress(FileNotFoundError):
            os.unlink(os.environ["GUEST_SOCKET"])  # noqa: PTH108
        door.bind(os.environ["GUEST_SOCKET"])
        door.listen()
        pins = loop.table.own_settings.pins
        threading.Thread(target=self._obey, args=(door, pins.button_pins()), daemon=True).start()
        self._listen_to(self.pin(pins.buzzer))

        def count(inputs):
            self._presses += sum(isinstance(each, Pressed) for each in inputs)

        loop.after_frame.append(count)

        def report():
            if self._guest:
                with suppress(OSError):
                    self._guest.sendall(json.dumps(self._frame(loop)).encode() + b"\n")
            on_round()

        _real_run(loop, pump, report, **named)

    def _obey(self, door, buttons):
        while True:
            self._guest = door.accept()[0]
            with suppress(OSError):
                for line in self._guest.makefile():
                    if line.strip() == "close the window":
                        pygame.event.post(pygame.event.Event(pygame.QUIT))
                        continue
                    key, *seconds = line.split()
                    self.set_button(buttons[Key(key)], down=True)
                    time.sleep(float(seconds[0]) if seconds else 0.04)
                    self.set_button(buttons[Key(key)], down=False)

    def _listen_to(self, buzzer):
        change = buzzer._change_state

        def counted(value):
            self._tones += bool(value)
            return change(value)

        buzzer._change_state = counted

    def _frame(self, loop):
        screen = loop.table.screen
        actions = key_actions(screen)
        frame = {
            "pid": os.getpid(),
            "at": time.monotonic(),
            "wall_clock": time.time(),
            "screen": screen.name,
            "texts": loop.scene.texts,
            "keys": {actions[key].label: key.value for key in PANEL_KEYS if key in actions},
            "presses": self._presses,
            "tones": self._tones,
            "has_cursor": bool(pygame.mouse.get_visible()),
            "is_full_screen": bool(pygame.display.get_surface().get_flags() & pygame.FULLSCREEN),
        }
        if play := getattr(screen, "play", None):
            moves = [play.game.referee.write_move(move) for move in play.moves]
            frame |= {"game": play._id, "moves": moves}
        if play and play.game.name == "dodo":
            frame |= {
                "built": play.state.built,
                "rolled_ms": play.state.rolled_at(round(play.seconds * 1000)),
            }
        return frame
