"""A copy of the settings and data, kept with the release that last used them.

The table must be stopped. Links are copied as links: its user may have pointed them anywhere.
"""

import os
from dataclasses import dataclass
from pathlib import Path

from companion.system.installer.steps import remove
from companion.system.service import places
from companion.system.service.files import sync_folder
from companion.system.updates.commands import run


@dataclass(frozen=True)
class Snapshots:
    config: Path = places.CONFIG
    data: Path = places.DATA

    def exists_in(self, slot: Path) -> bool:
        return _kept(slot).exists()

    def size(self) -> int:
        return sum(
            Path(folder, name).lstat().st_size
            for place in self._places.values()
            for folder, _folders, names in os.walk(place)
            for name in names
        )

    def take(self, slot: Path) -> None:
        """The snapshot gets its name only when all of it is on the card."""
        self.discard(slot)
        _draft(slot).mkdir(mode=0o700)
        for name, place in self._places.items():
            (_draft(slot) / name).mkdir()
            _copy(list(place.iterdir()), _draft(slot) / name)
        _draft(slot).rename(_kept(slot))
        sync_folder(slot)

    def put_back(self, slot: Path) -> None:
        """If this is cut short, it must be done again before the table starts."""
        for name, place in self._places.items():
            for path in place.iterdir():
                remove(path).do()
            _copy(list((_kept(slot) / name).iterdir()), place)

    def discard(self, slot: Path) -> None:
        remove(_draft(slot)).do()
        if self.exists_in(slot):
            _kept(slot).rename(_draft(slot))
            sync_folder(slot)
            remove(_draft(slot)).do()

    @property
    def _places(self) -> dict[str, Path]:
        return {"config": self.config, "data": self.data}


def _kept(slot: Path) -> Path:
    return slot / "snapshot"


def _draft(slot: Path) -> Path:
    return slot / "snapshot.partial"


def _copy(paths: list[Path], into: Path) -> None:
    if paths:
        run("cp", "--archive", "--target-directory", into, "--", *paths)
    run("sync", "--file-system", into)
