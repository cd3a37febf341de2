"""Which tag is which tile."""

from collections.abc import Mapping
from typing import Protocol

from companion.store.values import Tag


class TagBook(Protocol):
    """Maps tags to tiles. The store is one; simulated tiles use another that is never saved."""

    def tags(self) -> Mapping[str, Tag]: ...

    def enrol(self, uid: str, box: str, tile: str) -> None: ...

    def replace_tags(self, tags: Mapping[str, Tag]) -> None: ...


BOXES_NOTE_ENDING = "/boxes"
"""A note whose key ends so describes the boxes, and is copied with their tags."""
FIRST_BOX = "1"
