"""One thread that sleeps until the kernel has an edge for it."""

import logging
import os
import selectors
import threading
from collections.abc import Callable

from gpiod import EdgeEvent, LineRequest

log = logging.getLogger(__name__)

OnEdge = Callable[[float, bool], None]
"""Takes the kernel's time for the edge, on the monotonic clock, and the new level."""


class EdgeWatcher:
    def __init__(self) -> None:
        # epoll, unlike poll, notices a line that is added while it waits.
        self._selector = selectors.EpollSelector()
        self._stop = os.eventfd(0)
        self._selector.register(self._stop, selectors.EVENT_READ)
        self._lines: dict[int, tuple[LineRequest, OnEdge]] = {}
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._run, name="edges", daemon=True)
        self._thread.start()

    def watch(self, line: LineRequest, on_edge: OnEdge) -> None:
        with self._lock:
            self._lines[line.fd] = line, on_edge
            self._selector.register(line.fd, selectors.EVENT_READ)

    def forget(self, line: LineRequest) -> None:
        with self._lock:
            del self._lines[line.fd]
            self._selector.unregister(line.fd)

    def close(self) -> None:
        os.eventfd_write(self._stop, 1)
        self._thread.join()
        self._selector.close()
        os.close(self._stop)

    def _run(self) -> None:
        while all(key.fd != self._stop for key, _ in self._selector.select()):
            for edge, on_edge in self._take():
                try:
                    on_edge(edge.timestamp_ns / 1e9, edge.event_type is EdgeEvent.Type.RISING_EDGE)
                except Exception:  # One button's fault must not stop the others.
                    log.exception("An edge on GPIO %d was lost.", edge.line_offset)

    def _take(self) -> list[tuple[EdgeEvent, OnEdge]]:
        """Returns the edges, oldest first. It polls again, since reading an idle line blocks."""
        with self._lock:
            ready = [self._lines.get(key.fd) for key, _ in self._selector.select(0)]
            edges = [
                (edge, on_edge)
                for line, on_edge in filter(None, ready)
                for edge in line.read_edge_events()
            ]
        return sorted(edges, key=lambda pair: pair[0].timestamp_ns)
