"""The two programs as whole processes, each under the probe."""

import json
import os
import random
import re
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import yaml

from companion.cli.settings import schemas
from companion.settings.load import load_settings
from companion.settings.table import TableSettings
from hardware.keys import Key
from hardware.sim.pn532 import Pn532Emulator
from tests.bench.speed.installs import program

HERE = Path(__file__).parent
PINS = load_settings(schemas(), None).of("table", TableSettings).pins.button_pins()
VIDEO = os.environ.get("SDL_VIDEODRIVER", "dummy")

_chance = random.Random(0)


def pause(seconds=0.15):
    """A little longer, at random, so that no input keeps step with a loop or a poll."""
    time.sleep(seconds + _chance.uniform(0, 0.1))


class Process:
    def __init__(self, name, arguments, folder):
        ours, theirs = socket.socketpair()
        python, command = program(name)
        environment = {
            key: value for key, value in os.environ.items() if not key.startswith("PYTHON")
        } | {
            "SDL_VIDEODRIVER": VIDEO,
            "SDL_AUDIODRIVER": "dummy",
            "GPIOZERO_PIN_FACTORY": "mock",
            "HOME": str(folder),
        }
        self._log = folder / "log"
        with ours, theirs, self._log.open("wb") as log:
            began = time.monotonic()
            self._process = subprocess.Popen(
                [python, HERE / "probe.py", str(theirs.fileno()), command, *arguments],
                env=environment,
                cwd=folder,
                stdout=log,
                stderr=log,
                pass_fds=[theirs.fileno()],
            )
            self._line = ours.makefile("rw")
        self._began = began

    def __enter__(self):
        try:
            first = self.ask("next_frame")
        except BaseException:
            self.__exit__()
            raise
        self.start_seconds, self.first_picture = first["at"] - self._began, first["seen"]
        return self

    def __exit__(self, *_exception):
        self._process.kill()  # As staff do, at the wall.
        self._process.wait()
        self._line.close()

    def ask(self, *request):
        print(json.dumps(request), file=self._line, flush=True)
        answer = json.loads(self._line.readline() or '{"error": "it has ended"}')
        if "error" in answer:
            raise RuntimeError(f"{request}: {answer['error']}\n{self._log.read_text()}")
        return answer["value"]

    def seconds_to_new_screen(self, *request):
        """From an input to the first changed frame."""
        self.ask("watch")
        began = self.ask(*request)
        frame = self.ask("next_frame")
        pause()
        self.was_finished = frame["seen"] == self.ask("picture")
        return frame["at"] - began

    def peak_bytes(self):
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024


class Companion(Process):
    """Its inputs open each game's first screen in turn."""

    visits = 0

    def by_key(self, bouncing=False):
        return "press", PINS[(Key.STAR, Key.HEART, Key.LEAF)[self._next_game()]], bouncing

    def by_touch(self):
        return "tap", (0.17, 0.5, 0.83)[self._next_game()], 0.4

    def way_home(self):
        return "press", PINS[Key.MENU]

    def press(self, *labels):
        for label in labels:
            self.ask("press", self.ask("inside", "pin_of", label))
            pause(0.35)  # A second press of one key any sooner would be a double press.

    def _next_game(self):
        Companion.visits += 1
        return Companion.visits % 3


class Pibooth(Process):
    """Its inputs open its second screen, the choice of layouts."""

    def by_key(self, bouncing=False):
        return "press", "BOARD11", bouncing

    def by_touch(self):
        return "tap", 0.25, 0.5

    def way_home(self):
        return ("backspace",)


@contextmanager
def companion(folder, size="800x480", rotation=0, phones=False, metrics=False):
    """The shipped settings, but for the addresses of the reader and the web server.

    The emulated chip runs in the benchmark's process, as a real one runs beside the Pi.
    """
    config = folder / "config"
    config.mkdir(parents=True, exist_ok=True)
    with Pn532Emulator(wire_time=True) as reader:
        web = {"enabled": phones, "metrics": metrics, "host": "127.0.0.1", "port": 0}
        settings = {"reader": {"port": reader.port}, "rotation": rotation, "web": web}
        (config / "table.yaml").write_text(yaml.safe_dump(settings))
        arguments = ["run", "--size", size, "--config", config, "--data", folder / "data"]
        with Companion("companion", arguments, folder) as process:
            process.reader = reader
            yield process
            assert process.ask("inside", "is_well"), "the reader or a screen failed"


def pibooth(folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pibooth.cfg").write_text(
        f"[GENERAL]\nplugins = {HERE / 'booth_plugin.py'}\n[CONTROLS]\ndebounce_delay = 0.001\n"
    )
    return Pibooth("pibooth", ["--nolog", folder], folder)
