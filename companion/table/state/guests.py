"""What the table knows of the people who play at it."""

from functools import cached_property

from companion.table.notes import Notes
from companion.table.state.memory import Memory

_FAMILY_NOTE = "family"


class Guests:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self.end_visit()

    def end_visit(self) -> None:
        self.visit = Notes({}, on_change=lambda: None)

    @cached_property
    def household(self) -> Notes:
        """These stay in the store while the table is in a café, unseen by its guests."""
        store = self._memory.store
        stored = store.recall(_FAMILY_NOTE)
        return Notes(
            stored if isinstance(stored, dict) else {},
            lambda: store.remember(_FAMILY_NOTE, self.household.stored or None),
        )
