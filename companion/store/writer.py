"""The one thread that writes to the database, and retries until it can."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition, Thread, get_ident

from companion.log_limiter import LogLimiter
from companion.store import database
from companion.store.backups import URGENT_SECONDS, Backups
from companion.store.changes import Changes
from companion.store.clock import Clock
from companion.store.errors import CannotWrite, DamagedDatabase, FolderInUse
from companion.store.folder import DataFolder
from companion.store.rows import GameRow, View

RETRY_SECONDS = 2
CLOSING_SECONDS = 10


class Writer:
    def __init__(
        self, folder: DataFolder, keep_games: int | None, clock: Clock, log: LogLimiter
    ) -> None:
        self._folder = folder
        self._keep_games = keep_games
        self._clock = clock
        self._log = log
        self._backups = Backups(folder, clock, log, when_damaged=self.suspect_damage)
        self._db: sqlite3.Connection | None = None
        self._last_written: dict[int, GameRow] = {}
        self.notices: list[str] = []

        # Guards the view and the fields below. It is never held while the disk is used.
        self._condition = Condition()
        self._waiting: Changes | None = None
        self._in_hand: Changes | None = None
        self._retry_at: float | None = None
        self._suspects_damage = False
        self._is_closing = False
        self._transaction_thread: int | None = None
        self._is_held_back = False

        try:
            self.view = self._load()
            self._attempt()
        except BaseException:
            self._disconnect()
            folder.unlock()
            raise
        self._thread = Thread(target=self._run, name="store-writer", daemon=True)
        self._backups.start()
        self._thread.start()

    @contextmanager
    def changing(self) -> Iterator[Changes]:
        """Change the view inside this block, and note the same change in what it yields."""
        with self._condition:
            if self._waiting is None:
                self._waiting = Changes(since=self._clock.monotonic())
            self._is_held_back |= self._transaction_thread == get_ident()
            yield self._waiting
            self._condition.notify_all()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Holds back this thread's changes until the block ends, to commit them together."""
        outer, self._transaction_thread = self._transaction_thread, get_ident()
        try:
            yield
        finally:
            self._transaction_thread = outer
            if outer is None and self._is_held_back:
                with self._condition:
                    self._is_held_back = False
                    self._condition.notify_all()

    def flush(self, timeout: float) -> bool:
        with self._condition:
            if self._is_held_back and self._transaction_thread == get_ident():
                return False  # It would wait for its own transaction to end.
            self._condition.wait_for(lambda: self._is_failing or not self._has_work, timeout)
            return not (self._is_failing or self._has_work)

    def is_saving(self, overdue_seconds: float) -> bool:
        with self._condition:
            oldest = self._in_hand or self._waiting
            waited = self._clock.monotonic() - oldest.since if oldest else 0
            return not self._is_failing and waited < overdue_seconds

    def suspect_damage(self) -> None:
        with self._condition:
            self._suspects_damage = True
            self._condition.notify_all()

    def close(self) -> None:
        with self._condition:
            self._is_closing = True
            self._condition.notify_all()
        self._thread.join(CLOSING_SECONDS)

    @property
    def _is_failing(self) -> bool:
        return self._retry_at is not None

    @property
    def _has_work(self) -> bool:
        return bool(self._in_hand or self._waiting or self._suspects_damage)

    def _load(self) -> View:
        """Only reads, so a full or read-only disk still gives the table its games and tags."""
        try:
            self._folder.lock()
        except CannotWrite:
            return View()
        view = self._folder.read_view()
        self._suspects_damage = view is None
        return view or self._folder.read_view_of_backup()

    def _run(self) -> None:
        while self._wait_for_work():
            self._attempt()
        if self._has_work:
            self._attempt()
        self._backups.stop()
        if self._suspects_damage:
            self._attempt()
        if self._in_hand or self._waiting:
            self._log.warn("Closed with changes that could not be saved")
        self._disconnect()
        self._folder.unlock()

    def _wait_for_work(self) -> bool:
        with self._condition:
            while not self._is_closing:
                if self._retry_at is None:
                    if self._has_work and (self._suspects_damage or not self._is_held_back):
                        return True
                elif self._retry_at <= self._clock.monotonic():
                    return True
                self._clock.wait(self._condition, self._retry_at)
            return False

    def _attempt(self) -> None:
        retry_at = None
        try:
            try:
                self._save()
            except DamagedDatabase:
                self.suspect_damage()
                self._save()
        except Exception as error:  # Whatever it is, play goes on and this thread must live.
            self._disconnect()
            if not self._is_failing:
                self._log.warn("Not saving; play goes on in memory: %s", error)
            retry_at = self._clock.monotonic() + RETRY_SECONDS
        else:
            if self._is_failing:
                self._log.warn("Saving again")
        with self._condition:
            self._retry_at = retry_at
            self._condition.notify_all()

    def _save(self) -> None:
        if not self._folder.is_locked:
            self._claim_late()
        if self._suspects_damage:
            self._mend()
        if self._db is None:
            self._db = database.open_for_writing(self._folder.database)
            if not self._is_failing:
                self._backups.request(within=URGENT_SECONDS)
        while changes := self._take():
            with database.explained(self._folder.database, CannotWrite):
                changes.commit(self._db, self._keep_games, self._last_written)
            self._last_written = changes.games or self._last_written
            if changes.tags is None:
                self._backups.request()
            else:
                self._backups.request(within=URGENT_SECONDS)
            with self._condition:
                self._in_hand = None
                if self._suspects_damage and not self._is_closing:
                    return

    def _take(self) -> Changes | None:
        """Returns the next changes to write. Failed ones are retried before any later ones."""
        with self._condition:
            if self._in_hand is None and not self._is_held_back:
                self._in_hand, self._waiting = self._waiting, None
            return self._in_hand

    def _claim_late(self) -> None:
        """Locks a folder that could not be made at first, unless other data is now in it."""
        self._folder.lock()
        if not self._folder.is_new():
            self._folder.unlock()
            raise FolderInUse(self._folder.path)
        self.suspect_damage()

    def _mend(self) -> None:
        with self._backups.using_files:
            if not self._folder.is_sound():
                self._disconnect()
                notice = self._folder.rebuild(f"damaged-{self._clock.now():%Y%m%d-%H%M%S}")
                if notice:
                    self._log.warn(notice.replace("{folder}", "%s"), self._folder.aside)
                    if notice not in self.notices:
                        self.notices.append(notice)
                    with self.changing() as changes:
                        changes.include(self.view)
            with self._condition:
                self._suspects_damage = False

    def _disconnect(self) -> None:
        # A fresh connection is the only way to notice that a disk is writable again.
        if self._db is not None:
            self._db.close()
            self._db, self._last_written = None, {}
