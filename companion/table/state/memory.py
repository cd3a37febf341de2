"""What outlasts a restart: the store, and the settings with the choices made in menus."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.settings.load import CHOICES_NOTE, LoadedSettings
from companion.store.store import Store


class Memory:
    def __init__(self, store: Store, settings: LoadedSettings) -> None:
        self.store = store
        self.settings = settings
        self._writes_dealt_with = store.writes

    def choose(self, setting: str, value: object) -> None:
        self.settings = self.settings.choose(setting, value)
        self.store.remember(CHOICES_NOTE, self.settings.choices)

    @contextmanager
    def unseen_writes(self) -> Iterator[None]:
        before = self.store.writes
        yield
        self._writes_dealt_with += self.store.writes - before

    @property
    def must_wait_for_disk(self) -> bool:
        return self.store.writes != self._writes_dealt_with

    def wait_for_disk(self) -> None:
        """Waits for the store before a frame, so nothing shows that a power cut would undo."""
        if self.must_wait_for_disk:
            self._writes_dealt_with = self.store.writes
            self.store.flush(self.store.overdue_seconds)
