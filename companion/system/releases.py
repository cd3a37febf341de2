"""The releases on a table: the one that runs, the one before it, and room to build the next.

Each release reads what older and newer ones wrote here, so these names and files never change.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from companion.bundled import VERSION
from companion.system.service import places

LABEL = "release.json"
_SLOTS = ("a", "b", "c")


class Release(NamedTuple):
    version: str = VERSION
    made: str = ""
    """When the owner's laptop packed it, in ISO form and UTC. Empty after `make install`."""

    @classmethod
    def from_label(cls, label: bytes) -> Self:
        match json.loads(label):
            case {"version": str(version), "made": str(made)}:
                return cls(version, made)
        raise ValueError("its label names no version")

    @property
    def label(self) -> bytes:
        return json.dumps(self._asdict()).encode()

    @property
    def order(self) -> tuple[list[int], str]:
        return [int(number) for number in re.findall(r"\d{1,9}", self.version)], self.made


class Outcome(NamedTuple):
    """How the last switch from one release to another ended."""

    id: str
    version: str
    """The version that was tried."""
    failure: str | None
    has_older_data: bool
    """Whether going back took the data back too."""


class Versions(NamedTuple):
    running: Release
    previous: Release | None = None
    is_on_trial: bool = False
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Releases:
    """Each release has a folder, its slot. Links name the slots that are in use."""

    folder: Path = places.PROGRAM

    @property
    def current(self) -> Path:
        return self.folder / "current"

    @property
    def previous(self) -> Path:
        return self.folder / "previous"

    @property
    def next(self) -> Path:
        """An update that is built, and waits for the switch."""
        return self.folder / "next"

    @property
    def incoming(self) -> Path:
        return self.folder / "incoming"

    @property
    def switch_plan(self) -> Path:
        return self.folder / "switch.json"

    @property
    def switcher(self) -> Path:
        """The release that was running when the switch began, and so is known to work."""
        return self.folder / "switcher"

    @property
    def outcome(self) -> Path:
        return self.folder / "outcome.json"

    @property
    def owners_key(self) -> Path:
        """Not with the settings, which the table can write and a backup can replace."""
        return self.folder / "owner.pub"

    @property
    def slots(self) -> list[Path]:
        return [self.folder / name for name in _SLOTS]

    def slot_of(self, link: Path) -> Path | None:
        return self.folder / link.readlink() if link.is_symlink() else None

    def spare_slot(self) -> Path:
        in_use = (self.slot_of(self.current), self.slot_of(self.previous))
        return next(slot for slot in self.slots if slot not in in_use)

    def versions(self) -> Versions:
        outcome = None
        with suppress(OSError, ValueError, TypeError):
            outcome = Outcome(*json.loads(self.outcome.read_bytes())[: len(Outcome._fields)])
        running = release_in(self.current) or Release()
        return Versions(running, release_in(self.previous), self.switch_plan.exists(), outcome)


def release_in(folder: Path) -> Release | None:
    try:
        return Release.from_label((folder / LABEL).read_bytes())
    except (OSError, ValueError):
        return None
