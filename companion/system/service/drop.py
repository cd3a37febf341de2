"""Settings and pictures that staff leave on the boot partition: checked, and taken in once.

The installer imports this file, so it needs nothing beyond the standard library.
"""

import math
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path

from companion.settings.spelling import as_spelt_in
from companion.system.service.dropped_files import (
    came_along,
    faults_of,
    is_picture,
    is_settings,
    start_of,
)
from companion.system.service.files import replace_file, sync_folder
from companion.system.service.messages import Message
from companion.words import N_

REFUSED = N_("The files left on the SD card were not taken in, so nothing has changed.")
NO_ROOM = N_("The pictures need {needed} MB, and the table has {free} MB to spare. Use fewer.")
FAILED = N_("The files left on the SD card could not be taken in: {cause}")

TAKEN, PROBLEMS, IGNORED, README = "taken", "PROBLEMS.txt", "IGNORED.txt", "README.txt"
INSTRUCTIONS = f"""\
Table Companion

Put settings files (such as table.yaml) and the pictures that they name in this folder.
Each replaces the table's file of the same name when it is next switched on.
Save settings as plain text, and give pictures names without accents.

Files that were taken in move to the folder "{TAKEN}".
If any has a mistake, none is taken, and {PROBLEMS} says why.
What a laptop or a phone adds by itself is left alone, and listed in {IGNORED}.
"""

_OURS = {name.casefold() for name in (TAKEN, PROBLEMS, IGNORED, README)}
_PIN_FILE = Path("kiosk.yaml")
_INCOMING = ".incoming"
_BYTES_FOR_GAMES = 50_000_000
# Just over what a settings file may hold, so that the check still refuses a longer one.
_MOST_TEXT_BYTES = 2**20


@dataclass(frozen=True)
class Drop:
    folder: Path
    config: Path
    scratch: Path
    """It is small, and in memory, so it gets only settings files and links."""
    problems_in: Callable[[Path], list[str]]
    """Checks a whole settings folder."""
    as_table_user: Callable[[], AbstractContextManager[object]]
    """Drops root's rights, since the table could have put links in its settings folder."""

    def take_in(self) -> list[Message]:
        """Takes in all of the files or none, and returns what staff should be told."""
        self._clear_incoming()  # The power may have gone halfway through a copy.
        ignored: list[Path] = []
        try:
            meant, ignored = self._dropped()
            problems = self._take_in(meant)
        except OSError as error:
            problems = [Message.of(FAILED, cause=error)]
        self._clear_incoming()
        self._report(PROBLEMS, problems)
        self._report(IGNORED, ignored)
        return problems

    def _dropped(self) -> tuple[list[Path], list[Path]]:
        """The files that staff meant, and those that only came along."""
        found = [path.relative_to(self.folder) for path in self.folder.rglob("*") if path.is_file()]
        pictures = [name for name in found if is_picture(name)]
        meant: list[Path] = []
        ignored: list[Path] = []
        for name in sorted(name for name in found if name.parts[0].casefold() not in _OURS):
            is_ignored = came_along(name, pictures) or name.name.casefold() in _OURS
            (ignored if is_ignored else meant).append(name)
        return meant, ignored

    def _take_in(self, names: list[Path]) -> list[Message]:
        if not names:
            return []
        problems = [fault for name in names for fault in faults_of(name, self.folder)]
        texts = {
            name: start_of(self.folder / name, _MOST_TEXT_BYTES)
            for name in names
            if is_settings(name) and len(name.parts) == 1
        }
        with self.as_table_user():
            pictures = self._places_for([name for name in names if is_picture(name)])
            problems += self._rehearse(texts, pictures)
        problems += self._lack_of_room(pictures)
        if problems:
            return [Message.of(REFUSED), *problems]
        try:
            # Files that could not be moved away afterwards would be taken in again at every boot.
            replace_file(self.folder / README, INSTRUCTIONS.encode())
            self._install(texts, pictures)
        except OSError:
            if _PIN_FILE in texts:  # The table looks here too, so a full card locks nobody out.
                with self.as_table_user():
                    replace_file(self.scratch / _PIN_FILE, texts[_PIN_FILE])
            raise
        self._put_away(names)
        return []

    def _places_for(self, pictures: list[Path]) -> dict[Path, Path]:
        """Maps each name in the settings folder to its new picture. LEO.JPG replaces leo.jpg."""
        places: dict[Path, Path] = {}
        for name in pictures:
            # No name on the partition can hold a backslash, so this stays inside the folder.
            place = as_spelt_in(self.config, str(name)).relative_to(self.config)
            places[name if place in pictures or place in places else place] = self.folder / name
        return places

    def _lack_of_room(self, pictures: Mapping[Path, Path]) -> Iterator[Message]:
        needed = sum(picture.stat().st_size for picture in pictures.values())
        free = max(0, shutil.disk_usage(self.config).free - _BYTES_FOR_GAMES)
        if needed > free:
            yield Message.of(NO_ROOM, needed=math.ceil(needed / 10**6), free=free // 10**6)

    def _rehearse(
        self, texts: Mapping[Path, bytes], pictures: Mapping[Path, Path]
    ) -> list[Message]:
        """Checks the settings as they would be, in a folder of links."""
        with tempfile.TemporaryDirectory(dir=self.scratch) as scratch:
            trial = Path(scratch) / "settings"
            shutil.copytree(
                self.config, trial, copy_function=os.symlink, ignore_dangling_symlinks=True
            )
            for name, picture in pictures.items():
                (trial / name).parent.mkdir(parents=True, exist_ok=True)
                (trial / name).unlink(missing_ok=True)
                (trial / name).symlink_to(picture)
            for name, text in texts.items():
                (trial / name).unlink(missing_ok=True)
                (trial / name).write_bytes(text)
            problems = self.problems_in(trial)
        if [*texts, *pictures] == [_PIN_FILE]:  # A PIN reset does not wait for other files.
            own = (f"{trial / _PIN_FILE}:", f"{trial / _PIN_FILE},")
            problems = [p for p in problems if p.startswith(own) or not p.startswith(f"{trial}/")]
        return [Message.of("{text}", text=text.replace(f"{trial}/", "")) for text in problems]

    def _install(self, texts: Mapping[Path, bytes], pictures: Mapping[Path, Path]) -> None:
        """Pictures go first, so that no settings file ever names one that is missing."""
        with self.as_table_user():
            copies = {
                name: _copied(picture, self.config / _INCOMING / str(number))
                for number, (name, picture) in enumerate(pictures.items())
            }
            for name, copy in copies.items():
                _move(copy, self.config / name)
            sync_folder(self.config)
            for name, text in texts.items():
                replace_file(self.config / name, text)

    def _put_away(self, names: list[Path]) -> None:
        for name in names:
            _move(self.folder / name, self.folder / TAKEN / name)
        sync_folder(self.folder)

    def _clear_incoming(self) -> None:
        with self.as_table_user():
            shutil.rmtree(self.config / _INCOMING, ignore_errors=True)

    def _report(self, name: str, lines: Sequence[object]) -> None:
        """Writes only on a change, and only if it can: the Health page has the problems too."""
        report = self.folder / name
        text = "".join(f"{line}\r\n" for line in lines).encode(errors="replace")
        with suppress(OSError):
            if not lines:
                report.unlink()
            elif not (report.exists() and report.read_bytes() == text):
                replace_file(report, text)


def _copied(source: Path, copy: Path) -> Path:
    copy.parent.mkdir(exist_ok=True)
    with source.open("rb") as original, copy.open("wb") as file:
        shutil.copyfileobj(original, file)
        file.flush()
        os.fsync(file.fileno())
    return copy


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)
    sync_folder(target.parent)
