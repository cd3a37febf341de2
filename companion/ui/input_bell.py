"""Rings when a touch screen or a keyboard has news, so that a resting loop need not keep asking.

With no desktop, SDL reads /dev/input itself, and has no way to wait for it. The kernel gives each
reader a copy of every event, so this takes none away from SDL.
"""

import os
import selectors
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

DEVICES = Path("/dev/input")
_ALL_THAT_WAITS = 24 * 1024
"""A whole number of events, whether they are of 16 bytes or of 24."""


class InputBell:
    def __init__(self, ring: Callable[[], None], folder: Path = DEVICES) -> None:
        """`ring` is called on the bell's own thread."""
        self._ring, self._folder = ring, folder
        self._selector = selectors.DefaultSelector()
        self._open: dict[Path, int] = {}
        self._lock = threading.Lock()
        self._ended, self._end = os.pipe()
        self._selector.register(self._ended, selectors.EVENT_READ)
        self._thread = threading.Thread(target=self._listen, name="input-bell", daemon=True)
        self._thread.start()

    def hears_all(self) -> bool:
        """Takes in any new device. While one cannot be opened, the caller must keep asking SDL."""
        with self._lock:
            devices = set(self._folder.glob("event*"))
            for path in devices - self._open.keys():
                with suppress(OSError):
                    device = self._open[path] = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
                    self._selector.register(device, selectors.EVENT_READ, path)
            return devices <= self._open.keys()

    def close(self) -> None:
        os.close(self._end)
        self._thread.join()
        self._selector.close()
        for each in (self._ended, *self._open.values()):
            os.close(each)

    def _listen(self) -> None:
        while True:
            for ready, _events in self._selector.select():
                if ready.fd == self._ended:
                    return
                if _is_unplugged(ready.fd):
                    with self._lock:
                        self._selector.unregister(ready.fd)
                        os.close(self._open.pop(ready.data))
            self._ring()


def _is_unplugged(device: int) -> bool:
    """Reads the waiting events, and throws them away."""
    try:
        return not os.read(device, _ALL_THAT_WAITS)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
