"""The one queue of timestamped inputs. Any thread may add to it; the loop takes from it."""

import contextlib
import queue
from collections.abc import Callable

from msgspec import Struct

from companion.table.keystrokes import BurstFilter, Keystroke
from companion.ui.geometry import Point
from hardware.debounce import SETTLE_SECONDS, Debouncer, Edge, KeyEvent
from hardware.keys import Key
from hardware.readers.events import ReaderEvent


class Touched(Struct, frozen=True):
    point: Point
    at: float


class Lifted(Struct, frozen=True):
    """The finger has left the picture that it touched."""

    at: float


class Errand(Struct, frozen=True):
    """Work that another thread wants done on the thread that owns the state."""

    run: Callable[[], None]
    at: float


Input = KeyEvent | ReaderEvent | Touched | Lifted | Errand
Arrival = Edge | Keystroke[Input] | Input


class Inbox:
    def __init__(self) -> None:
        self._queue: queue.SimpleQueue[Arrival | None] = queue.SimpleQueue()
        self._debouncer = Debouncer()
        self._keyboard: BurstFilter[Input] = BurstFilter()
        self._waiting: list[Input] = []

    def connect_panel(self, read_closed: Callable[[], frozenset[Key]], now: float) -> None:
        """Keys that are closed already count as stuck."""
        self._debouncer = Debouncer(read_closed(), now, read_closed)

    def put(self, item: Arrival) -> None:
        self._queue.put(item)

    @property
    def is_empty(self) -> bool:
        return self._queue.empty()

    def nudge(self) -> None:
        """Cuts a `wait` short. A signal's handler may call it too."""
        self._queue.put(None)

    def wait(self, seconds: float) -> bool:
        """Whether something arrived in time."""
        try:
            item = self._queue.get(timeout=max(0, seconds))
        except queue.Empty:
            return False
        self._receive(item)
        return item is not None

    def take(self, now: float) -> list[Input]:
        """Returns the inputs in order of time, holding back any that follow an undecided press."""
        with contextlib.suppress(queue.Empty):
            while True:
                self._receive(self._queue.get_nowait())
        self._waiting += self._debouncer.settle(now)
        self._waiting += self._keyboard.settle(now)
        self._waiting.sort(key=lambda item: item.at)
        undecided = self._undecided_since
        ready = [item for item in self._waiting if undecided is None or item.at <= undecided]
        del self._waiting[: len(ready)]
        return ready

    def certain_until(self, now: float) -> float:
        """After `take`, no press can still turn up with an earlier time than this."""
        undecided = self._undecided_since
        return min(now - SETTLE_SECONDS, now if undecided is None else undecided)

    @property
    def next_due(self) -> float | None:
        return _earliest(self._debouncer.next_due, self._keyboard.next_due)

    @property
    def stuck(self) -> frozenset[Key]:
        return self._debouncer.stuck

    @property
    def _undecided_since(self) -> float | None:
        return _earliest(self._debouncer.undecided_since, self._keyboard.undecided_since)

    def _receive(self, item: Arrival | None) -> None:
        if isinstance(item, Edge):
            self._debouncer.feed(item)
        elif isinstance(item, Keystroke):
            self._keyboard.feed(item)
        elif item is not None:
            self._waiting.append(item)


def _earliest(*times: float | None) -> float | None:
    return min((at for at in times if at is not None), default=None)
