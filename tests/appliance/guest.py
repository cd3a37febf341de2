"""The other end of wired_pins.py: someone who watches a real process and presses its keys."""

import json
import shutil
import socket
import time
from pathlib import Path

PATIENCE_SECONDS = 60
_HOLD_SECONDS = 2.2
_LOST_SECONDS = 10
NOT_SAVING = "Not saving"
TOWARDS_THE_EGG = ("Later", "Dodo", "Continue", "Play", "Play again", "Screen egg", "Release")
QUIET_TABLE = "reader: {kind: none}\nweb: {host: 127.0.0.1, port: 0}\n"
SLOW_EGG = "stage_seconds: [10m, 10m, 10m, 10m, 10m, 10m, 10m]\n"


def lay_out_plug_in(folder):
    """With this folder on PYTHONPATH, GPIOZERO_PIN_FACTORY can be `wired`."""
    about = folder / "wired_pins-0.dist-info"
    about.mkdir(parents=True)
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: wired-pins\nVersion: 0\n")
    entry = "[gpiozero_pin_factories]\nwired = wired_pins:WiredPins\n"
    (about / "entry_points.txt").write_text(entry)
    shutil.copy(Path(__file__).with_name("wired_pins.py"), folder)


def eventually(look, what):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < give_up, f"Waited in vain for {what}"
        time.sleep(0.05)
    return found


class Guest:
    def __init__(self, path):
        self._path = str(path)
        self._line = None
        self._unread = b""
        self._pressed_at, self._presses_before = 0, None
        self.frames = []

    def look(self, seconds=0.05):
        """Takes in the frames that come within this time. False if none came."""
        try:
            if self._line is None:
                self._connect()
            self._line.settimeout(seconds)
            received = self._line.recv(1 << 20)
        except TimeoutError:
            return False
        except OSError:
            received = b""
        if not received:
            self.leave()
            time.sleep(seconds)
            return False
        *lines, self._unread = (self._unread + received).split(b"\n")
        self.frames += map(json.loads, lines)
        return True

    def leave(self):
        if self._line:
            self._line.close()
        self._line, self._unread = None, b""

    def send(self, words):
        self._line.sendall(f"{words}\n".encode())

    def press_one_of(self, *labels, rest=0.5, holding=()):
        """Presses the first that is on offer, unless the last press was only just now."""
        if not (self._line and self.frames) or time.monotonic() - self._pressed_at < rest:
            return
        keys, presses = self.frames[-1]["keys"], self.frames[-1]["presses"]
        if presses == self._presses_before and time.monotonic() - self._pressed_at < _LOST_SECONDS:
            return  # A busy machine has not answered yet, so these keys are out of date.
        if label := next((label for label in labels if label in keys), None):
            seconds = _HOLD_SECONDS if label in holding else 0
            self._pressed_at, self._presses_before = time.monotonic() + seconds, presses
            self.send(f"{keys[label]} {seconds}" if seconds else keys[label])

    def until(self, wanted, pressing=(), rest=0.5):
        """The next frame that is wanted."""
        give_up, seen = time.monotonic() + PATIENCE_SECONDS, len(self.frames)
        while time.monotonic() < give_up:
            self.look()
            if found := next(filter(wanted, self.frames[seen:]), None):
                return found
            seen = len(self.frames)
            self.press_one_of(*pressing, rest=rest)
        raise AssertionError(f"The frame never came. The last was {self.frames[-1:]}")

    def reach_the_egg(self):
        return self.until(lambda frame: "game" in frame, pressing=TOWARDS_THE_EGG)

    def build(self, count):
        """Unhurried, because hammering builds nothing."""
        keys = ("Go on", "Built!")
        return self.until(lambda frame: frame.get("built") == count, pressing=keys, rest=2.2)

    def until_saved(self):
        return self.until(lambda frame: NOT_SAVING not in frame["texts"])

    def _connect(self):
        self._line = socket.socket(socket.AF_UNIX)
        self._line.connect(self._path)
