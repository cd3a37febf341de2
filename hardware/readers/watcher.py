"""Polls a reader, reports what comes and goes, and reconnects after a fault."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct, field

from hardware.readers.events import ReaderEvent, ReaderFailed, ReaderReady
from hardware.readers.patience import Call
from hardware.readers.presence import Presence
from hardware.readers.reader import Reader, ReaderError, SlowToLoad

EAGER_POLL_SECONDS = 0.05
IDLE_POLL_SECONDS = 0.4
DOZING_POLL_SECONDS = 2.0
RETRY_SECONDS = 1.0
BLOCKED_SECONDS = 3.0
OPENING_SECONDS = 5.0
LOADING_SECONDS = 60.0
ERRORS_TO_FAIL = 3
# A thread cannot be killed, so only this many are ever left behind in a blocked driver.
MOST_BLOCKED_THREADS = 3
_STOP_SECONDS = 0.3
_LATE_CHECK_SECONDS = 2.0

log = logging.getLogger(__name__)


class _Connection(Struct):
    """One thread's use of the reader. Once it is dropped, its results are ignored."""

    is_open: bool = False
    is_loaded: bool = False
    call: Call | None = None
    dropped: bool = False
    wake: threading.Event = field(default_factory=threading.Event)


class TagWatcher:
    """`on_event` runs on the polling thread, or in `check`: it must just enqueue."""

    def __init__(
        self,
        reader: Reader,
        clock: Callable[[], float],
        on_event: Callable[[ReaderEvent], None],
        cpu_clock: Callable[[], float] = time.process_time,
    ) -> None:
        self._reader = reader
        self._clock, self._cpu_clock = clock, cpu_clock
        self._on_event = on_event
        self._presence = Presence()
        self._eager = self._dozing = False
        self._lock = threading.RLock()  # Never held while the reader is called.
        self._connection = _Connection()
        self._threads: list[threading.Thread] = []
        self._working: bool | None = None
        self._errors = 0
        self._retry_at = float("-inf")
        self._checked_at = float("inf")

    @property
    def eager(self) -> bool:
        """Whether to poll fast, as a screen that takes tiles wants."""
        return self._eager

    @eager.setter
    def eager(self, eager: bool) -> None:
        if eager != self._eager:
            self._eager = eager
            self._connection.wake.set()

    def doze(self, dozing: bool) -> None:
        """Slows the polling while no tile is expected. A rare poll is enough to notice a fault."""
        if dozing != self._dozing:
            self._dozing = dozing
            self._connection.wake.set()

    def step(self) -> None:
        """Poll once, connecting first if need be. Use this or `start`, not both."""
        self._step(self._connection)

    def start(self) -> None:
        thread = threading.Thread(
            target=self._run, args=(self._connection,), name="tag-watcher", daemon=True
        )
        self._threads.append(thread)
        thread.start()

    def stop(self) -> None:
        """End the polling and close the reader, without waiting long for a blocked one."""
        self._drop_connection()
        if self._threads:
            self._threads[-1].join(_STOP_SECONDS)
        closing = threading.Thread(target=self._reader.close, name="tag-closer", daemon=True)
        closing.start()
        closing.join(_STOP_SECONDS)

    def check(self) -> None:
        """Call about once a second: reports a blocked thread, and puts a new one in its place."""
        with self._lock:
            if not self._is_blocked():
                return
            self._fail(ReaderError("The reader is blocked and does not answer."))
            self._threads = [thread for thread in self._threads if thread.is_alive()]
            if 0 < len(self._threads) < MOST_BLOCKED_THREADS:
                self._drop_connection()
                self.start()

    def _is_blocked(self) -> bool:
        call, now = self._connection.call, self._clock()
        is_late, self._checked_at = now - self._checked_at > _LATE_CHECK_SECONDS, now
        if call is None:
            return False
        # Whatever held this check up may have held up a good reader's thread as well.
        if is_late and self._working:
            call.excuse_once(now, self._cpu_clock())
        return call.is_blocked(now, self._cpu_clock())

    def _drop_connection(self) -> None:
        with self._lock:
            self._connection.dropped = True
            self._connection.wake.set()
            self._connection = _Connection()

    def _run(self, connection: _Connection) -> None:
        while not connection.dropped:
            began = time.monotonic()
            self._step(connection)
            # The time on the wire counts towards the pause, but the reader always gets a rest.
            pause = self._pause()
            connection.wake.wait(max(pause / 2, began + pause - time.monotonic()))
            connection.wake.clear()

    def _pause(self) -> float:
        if self._eager:
            return EAGER_POLL_SECONDS
        return DOZING_POLL_SECONDS if self._dozing and not self._errors else IDLE_POLL_SECONDS

    def _step(self, connection: _Connection) -> None:
        if not connection.is_open and self._clock() < self._retry_at:
            return
        try:
            if not connection.is_open:
                self._connect(connection)
            if connection.dropped:
                return
            self._allow(connection, BLOCKED_SECONDS)
            uid = self._reader.poll()
        except Exception as error:  # Not even a driver's bug may end the thread.
            if self._count_error(connection, error):
                connection.is_open = False
                self._reader.close()
        else:
            self._report_poll(connection, uid)
        finally:
            connection.call = None

    def _connect(self, connection: _Connection) -> None:
        if not connection.is_loaded and isinstance(self._reader, SlowToLoad):
            self._allow(connection, LOADING_SECONDS)
            with suppress(Exception):  # `open` meets the same fault, and explains it.
                self._reader.load()
        connection.is_loaded = True
        if not connection.dropped:
            self._allow(connection, OPENING_SECONDS)
            self._reader.close()  # A blocked thread may have left it open.
            self._reader.open()
            connection.is_open = True

    def _allow(self, connection: _Connection, seconds: float) -> None:
        connection.call = Call(seconds, self._clock(), self._cpu_clock())

    def _report_poll(self, connection: _Connection, uid: str | None) -> None:
        with self._lock:
            if connection.dropped:
                return
            now = self._clock()
            self._errors = 0
            if not self._working:
                self._working = True
                log.info("The tag reader is ready.")
                self._on_event(ReaderReady(now))
            for event in self._presence.observe(uid, now):
                self._on_event(event)

    def _count_error(self, connection: _Connection, error: Exception) -> bool:
        """Whether it is time to give this connection up."""
        with self._lock:
            if connection.dropped:
                return False
            self._errors += 1
            self._presence.interrupt()
            if self._errors < ERRORS_TO_FAIL:
                return False
            self._retry_at = self._clock() + RETRY_SECONDS
            self._fail(error)
            return True

    def _fail(self, error: Exception) -> None:
        self._presence.interrupt()
        if self._working is False:
            return
        self._working = False
        expected = isinstance(error, ReaderError)
        cause = str(error) if expected else f"The reader's driver failed: {error!r}."
        log.warning("%s", cause, exc_info=None if expected else error)
        self._on_event(ReaderFailed(cause, self._clock()))
