"""What is on the panel and the reader now."""

from hardware.debounce import Pressed, Released, Stuck
from hardware.keys import Key
from hardware.readers.events import ReaderFailed, ReaderReady, TagArrived, TagLeft


class PanelState:
    def __init__(self) -> None:
        self.held: dict[Key, float] = {}
        self.stuck: frozenset[Key] = frozenset()
        self.resting_tag: str | None = None
        self.reader_fault: str | None = None

    def follow(self, item: object, now: float) -> None:
        """Every input passes through here before a screen hears of it."""
        match item:
            case Pressed(key):
                self.held[key] = now
            case Released(key) | Stuck(key):
                self.held.pop(key, None)
            case TagArrived(uid):
                self.resting_tag = uid
            case TagLeft(uid) if uid == self.resting_tag:
                self.resting_tag = None
            case ReaderFailed(cause):
                self.reader_fault = cause
            case ReaderReady():
                self.reader_fault = None

    def note_stuck(self, keys: frozenset[Key]) -> None:
        self.stuck = keys
