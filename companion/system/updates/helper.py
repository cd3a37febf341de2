"""Runs as root, on a socket: checks the update on the stick, builds it, and begins the switch.

The table can only name one of these jobs. It cannot choose a file, a key or a release.
"""

import fcntl
import math
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from companion.system.installer.steps import link, remove
from companion.system.releases import Release, Releases
from companion.system.service import places
from companion.system.service.messages import Refusal
from companion.system.service.serving import serve
from companion.system.updates import update_file
from companion.system.updates.commands import CommandFailed, run_installer
from companion.system.updates.switch import Switch
from companion.words import N_

NO_KEY = N_(
    "This table has no owner's key, so it takes no updates. "
    'Run "companion card" on its SD card to give it one.'
)
NO_UPDATE = N_("There is no update on this stick. It must not be inside a folder.")
ALREADY_INSTALLED = N_("The table already has this update, version {version}.")
OLDER = N_("{name} holds version {version}, and is older than what the table has now.")
NO_ROOM = N_("This needs {needed} MB on the SD card, which has only {free} MB free.")
NOT_BUILT = N_("The update could not be set up, so nothing has changed. {cause}")
NOT_READY = N_("That version is no longer ready. Start again from the staff menu.")
BUSY = N_("An update is already under way. Try again in a few minutes.")

# The file is there three times over while it is built, and takes twice its size once unpacked.
_ROOM_FOR_EACH_BYTE = 5


@dataclass(frozen=True)
class Updater:
    releases: Releases
    switch: Switch
    stick: Path = places.STICK
    installer: Callable[[Path, Path, str, Path], None] = run_installer

    def answer(self, request: str) -> Release | None:
        jobs: dict[str, Callable[[], Release | None]] = {
            "find": self._find,
            "build": self._build,
            "switch": lambda: self._switch_to(self.releases.next),
            "go-back": lambda: self._switch_to(self.releases.previous),
        }
        if request not in jobs:
            raise Refusal(NOT_READY)
        try:
            with self._alone():
                return jobs[request]()
        except (OSError, CommandFailed) as error:
            raise Refusal(NOT_BUILT, cause=getattr(error, "strerror", None) or error) from error

    def _find(self) -> Release:
        """Keeps a checked copy, so the stick is not needed again."""
        releases = self.releases
        if not releases.owners_key.exists():
            raise Refusal(NO_KEY)
        self._clear_up()
        file = self._newest_file()
        self._need_room(file.stat().st_size * _ROOM_FOR_EACH_BYTE)
        releases.incoming.mkdir(mode=0o700)
        unchecked = releases.incoming / "unchecked"
        try:
            release = update_file.take_out(file, unchecked, releases.owners_key.read_bytes())
            self._need_newer(file, release)
        except BaseException:
            self._clear_up()
            raise
        unchecked.rename(self._checked)
        return release

    def _build(self) -> None:
        releases, slot = self.releases, self.releases.spare_slot()
        if not self._checked.exists():
            raise Refusal(NOT_READY)
        try:
            with ZipFile(self._checked) as archive:
                archive.extractall(source := releases.incoming / "source")
            self.installer(Path(sys.base_prefix, "bin/python3"), source, "build", slot)
        except BaseException:
            self._clear_up()
            raise
        remove(releases.incoming).do()
        link(releases.next, slot.name).do()

    def _switch_to(self, chosen: Path) -> None:
        slot = self.releases.slot_of(chosen)
        if slot is None or not slot.exists():
            raise Refusal(NOT_READY)
        self._need_room(0)
        self.switch.begin(slot)

    def _newest_file(self) -> Path:
        claims, damage = {}, None
        for file in self._files():
            try:
                claims[file] = update_file.claimed_release(file).order
            except Refusal as refusal:
                damage = refusal
        newest = max(claims, key=claims.__getitem__, default=None)
        # Beside last month's update, a damaged file is surely the one that was meant.
        if damage and (newest is None or claims[newest] <= self._running.order):
            raise damage
        if newest is None:
            raise Refusal(NO_UPDATE)
        return newest

    def _files(self) -> Iterator[Path]:
        # On an ext4 stick, backups go in a folder of the table's own.
        for path in (*self.stick.glob("*"), *self.stick.glob("table-companion/*")):
            is_meant = update_file.ENDING in path.name.casefold() and not path.name.startswith(".")
            if is_meant and path.is_file() and not path.is_symlink():
                yield path

    def _need_newer(self, file: Path, release: Release) -> None:
        if release.order == self._running.order:
            raise Refusal(ALREADY_INSTALLED, version=release.version)
        if release.order < self._running.order:
            raise Refusal(OLDER, name=file.name, version=release.version)

    def _need_room(self, for_the_release: int) -> None:
        needed = for_the_release + self.switch.snapshots.size()
        free = shutil.disk_usage(self.releases.folder).free
        if free < needed:
            raise Refusal(NO_ROOM, needed=math.ceil(needed / 2**20), free=free // 2**20)

    def _clear_up(self) -> None:
        """Removes what an update that was cancelled or cut short has left."""
        for path in (self.releases.next, self.releases.incoming, self.releases.spare_slot()):
            remove(path).do()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        folder = os.open(self.releases.folder, os.O_RDONLY)
        try:
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Refusal(BUSY) from None
            if self.releases.switch_plan.exists():
                raise Refusal(BUSY)
            yield
        finally:
            os.close(folder)

    @property
    def _checked(self) -> Path:
        return self.releases.incoming / update_file.PAYLOAD

    @property
    def _running(self) -> Release:
        return self.releases.versions().running


if __name__ == "__main__":
    os.umask(0o022)
    serve(Updater(Releases(), Switch()).answer)
