"""The thread that checks the database and keeps its automatic backup fresh.

It only reads the database, and in WAL mode a reader never holds up a commit.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from threading import Condition, Lock, Thread

from companion.log_limiter import LogLimiter
from companion.store import database, queries
from companion.store.clock import Clock
from companion.store.errors import StoreError
from companion.store.folder import DataFolder

URGENT_SECONDS = 1
LULL_SECONDS = 20
LONGEST_SECONDS = 600


class Backups:
    def __init__(
        self, folder: DataFolder, clock: Clock, log: LogLimiter, when_damaged: Callable[[], None]
    ) -> None:
        self._folder = folder
        self._clock = clock
        self._log = log
        self._when_damaged = when_damaged
        self._condition = Condition()
        self._at_lull = self._at_latest = math.inf
        self._is_stopping = False
        self._is_failing = False
        self.using_files = Lock()
        self._thread = Thread(target=self._run, name="store-backups", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def request(self, within: float = LONGEST_SECONDS) -> None:
        """Asks for a backup at the next lull in play, so that the card is not worn by copies."""
        with self._condition:
            now = self._clock.monotonic()
            self._at_lull = now + LULL_SECONDS
            self._at_latest = min(self._at_latest, now + within)
            self._condition.notify()

    def stop(self) -> None:
        """Makes any backup that is still due, and then stops the thread."""
        with self._condition:
            self._is_stopping = True
            self._condition.notify()
        self._thread.join()

    def _run(self) -> None:
        while self._wait_until_due():
            try:
                self._refresh()
                self._is_failing = False
            except (StoreError, OSError) as error:
                if not self._is_failing:
                    self._log.warn("The automatic backup failed: %s", error)
                self._is_failing = True
                with self._condition:
                    if self._is_stopping:
                        return
                    retry = self._clock.monotonic() + LONGEST_SECONDS
                    self._at_latest = min(self._at_latest, retry)

    def _wait_until_due(self) -> bool:
        with self._condition:
            while True:
                due = min(self._at_lull, self._at_latest)
                if self._is_stopping or due <= self._clock.monotonic():
                    self._at_lull = self._at_latest = math.inf
                    return due < math.inf
                self._clock.wait(self._condition, due if due < math.inf else None)

    def _refresh(self) -> None:
        with self.using_files:
            if not self._folder.is_sound():
                self._when_damaged()
                return
            with database.reading(self._folder.database) as db:
                if not self._is_fresh(queries.revision(db)):
                    database.copy(db, self._folder.backup)

    def _is_fresh(self, revision: int) -> bool:
        with suppress(StoreError), database.reading(self._folder.backup) as backup:
            if queries.revision(backup) == revision:
                database.check_whole(backup)
                return True
        return revision == 0
