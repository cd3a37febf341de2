"""Debian's WebKitGTK, the nearest thing to Safari here, driven through its WebDriver."""

import base64
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection

from tests.support.phones import PATIENCE_SECONDS
from tests.support.programs import need_program

_KEYS = {"Enter": "\ue007"}


class WebKitWindow:
    def __init__(self, port):
        self._port, self._session = port, ""
        self._session = "/" + self._ask("POST", "", {"capabilities": {}})["sessionId"]

    def resize(self, width, height):
        """The toolbar keeps the window about as wide as the largest phones."""
        self._ask("POST", "/window/rect", {"width": width, "height": height})

    def open(self, url):
        self._ask("POST", "/url", {"url": url})

    def reload(self):
        self._ask("POST", "/refresh", {})

    def run(self, body, *values):
        return self._ask("POST", "/execute/sync", {"script": body, "args": values})

    def touch(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
        press = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", move, *press)

    def key(self, name):
        self._act("key", *({"type": kind, "value": _KEYS[name]} for kind in ("keyDown", "keyUp")))

    def save(self, path):
        path.write_bytes(base64.b64decode(self._ask("GET", "/screenshot")))

    def _act(self, kind, *actions):
        self._ask("POST", "/actions", {"actions": [{"type": kind, "id": kind, "actions": actions}]})

    def _ask(self, method, path, body=None):
        line = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        try:
            text = None if body is None else json.dumps(body)
            line.request(method, f"/session{self._session}{path}", text)
            answer = line.getresponse()
            value = json.load(answer)["value"]
        finally:
            line.close()
        assert answer.status == 200, value
        return value


@contextmanager
def webkit_window(home):
    """The driver holds one window, on a display of its own."""
    driver, xvfb = need_program("WebKitWebDriver"), need_program("Xvfb")
    with ExitStack() as running:
        screen = [xvfb, "-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp"]
        display = running.enter_context(_started(screen, stdout=subprocess.PIPE))
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "DISPLAY": f":{int(display.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
        }
        running.enter_context(_started([driver, "--host=127.0.0.1", f"--port={port}"], environment))
        _await_listener(port)
        yield WebKitWindow(port)


@contextmanager
def _started(command, environment=None, stdout=subprocess.DEVNULL):
    """In a process group of its own, so that the browser ends with its driver."""
    quiet = {"stdout": stdout, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _await_listener(port):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while True:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        assert time.monotonic() < give_up, "WebKitWebDriver never listened"
        time.sleep(0.02)
