"""Copies a running table's faults to its data folder, since Pi OS keeps the journal in memory."""

import faulthandler
import logging
import os
import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from companion.app.fault_file import FaultFile
from companion.log_limiter import LogLimiter

ENTRIES_OF_A_KIND = 5
# Longer than the hour after which the store repeats a complaint.
FORGOTTEN_SECONDS = 3 * 3600
_MOST_CHARACTERS = 8000
_MOST_WAITING = 100
_CLOSE_SECONDS = 2.0
_STANDARD_ERROR = 2


class FaultLog(logging.Handler):
    """Only its own thread touches the disk, and that sleeps until there is a fault."""

    def __init__(self, data: Path, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(logging.WARNING)
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s: %(message)s"))
        self.addFilter(LogLimiter(clock, ENTRIES_OF_A_KIND, FORGOTTEN_SECONDS, only_news=True))
        self._file = FaultFile(data)
        self._waiting: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self.dump_descriptor = os.dup(_STANDARD_ERROR)
        """faulthandler writes here: to the file if that is writable, or else to standard error."""
        self._writer = threading.Thread(target=self._write_all, name="fault-log", daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        if self._waiting.qsize() < _MOST_WAITING:
            try:
                self._waiting.put(_shortened(self.format(record)))
            except Exception:  # A bad log call must not become a fault of its own.
                self.handleError(record)

    def note_uncaught(self, error: BaseException) -> None:
        """Logs an uncaught exception to the file only, since Python prints it to standard error."""
        thread = threading.current_thread().name
        caught = (type(error), error, error.__traceback__)
        self.handle(_record(f"An exception ended the thread {thread}.", caught))

    def close(self) -> None:
        self._waiting.put(None)
        self._writer.join(_CLOSE_SECONDS)
        super().close()

    def _write_all(self) -> None:
        if dump := self._file.final_dump():
            # A dying process cannot sync its dump, nor write it to the journal as well.
            self._write(self.format(_record("The run before this one ended as shown above.")))
            with suppress(OSError, ValueError):
                print(f"The last run ended in this:\n{dump}", file=sys.stderr, flush=True)
        else:
            self._write(None)
        for entry in iter(self._waiting.get, None):
            self._write(entry)
        os.close(self.dump_descriptor)

    def _write(self, entry: str | None) -> None:
        """Ignores a full or read-only disk, since the entry is in the journal too."""
        with suppress(OSError):
            if entry:
                self._file.append(entry)
            if self._file.receive_dumps_from(self.dump_descriptor):
                return
        os.dup2(_STANDARD_ERROR, self.dump_descriptor, inheritable=False)


@contextmanager
def keeping_faults(data: Path) -> Iterator[None]:
    """Copies warnings, errors, uncaught exceptions and crash dumps to the fault file."""
    log, usual_hook = FaultLog(data), threading.excepthook

    def on_thread_failure(failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.exc_value, Exception):
            log.note_uncaught(failure.exc_value)
        usual_hook(failure)

    with ExitStack() as undo:
        undo.callback(log.close)
        if faulthandler.is_enabled():
            undo.callback(faulthandler.enable, _STANDARD_ERROR)
        else:
            undo.callback(faulthandler.disable)
        faulthandler.enable(log.dump_descriptor)
        logging.getLogger().addHandler(log)
        undo.callback(logging.getLogger().removeHandler, log)
        threading.excepthook = on_thread_failure
        undo.callback(setattr, threading, "excepthook", usual_hook)
        try:
            yield
        except Exception as error:
            log.note_uncaught(error)
            raise


def _record(message: str, caught: Any = None) -> logging.LogRecord:
    return logging.LogRecord(__name__, logging.CRITICAL, __file__, 0, message, (), caught)


def _shortened(entry: str) -> str:
    """Cuts the middle out of a long entry, because a traceback names its cause last."""
    half = _MOST_CHARACTERS // 2
    return entry if len(entry) <= _MOST_CHARACTERS else f"{entry[:half]}\n[...]\n{entry[-half:]}"
