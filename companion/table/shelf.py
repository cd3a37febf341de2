"""The table's games. The home screen needs only their lids, so each is made when first wanted."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

Contents = TypeVar("Contents")


class Lid(NamedTuple):
    """A game's name, title and icon. The module `companion.games.NAME.lid` holds one as `LID`."""

    name: str
    title: str
    icon: str

    @property
    def cover(self) -> str:
        return f"{self.name}/cover"


class Shelf(Mapping[str, Contents]):
    def __init__(self, lids: Sequence[Lid], load: Callable[[str], Contents]) -> None:
        self.lids = {lid.name: lid for lid in lids}
        self._load = cache(load)

    def __getitem__(self, name: str) -> Contents:
        return self._load(self.lids[name].name)

    def __iter__(self) -> Iterator[str]:
        return iter(self.lids)

    def __len__(self) -> int:
        return len(self.lids)
