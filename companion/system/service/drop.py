"""Settings and pictures that staff leave on the boot partition: checked, and taken in once."""

import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from companion.system.service.files import replace_file, sync_folder
from companion.system.service.messages import Message
from companion.words import N_

REFUSED = N_("The files left on the SD card were not taken in, so nothing has changed.")
NOT_FOR_US = N_("{name} is neither a .yaml file nor a PNG or JPEG picture. Rename or remove it.")
NOT_A_PICTURE = N_("{name} is not really a PNG or JPEG picture. Save it again as one.")
IN_A_FOLDER = N_("{name} is in a folder of its own, where it is not read. Move it out.")
TOO_BIG = N_("The files are over {megabytes} MB in all. Use smaller pictures.")
FAILED = N_("The files left on the SD card could not be taken in: {cause}")

TAKEN, PROBLEMS, README = "taken", "PROBLEMS.txt", "README.txt"
INSTRUCTIONS = f"""\
Table Companion

Put settings files (such as table.yaml) and the pictures that they name in this folder.
Each replaces the table's file of the same name when it is next switched on.

Files that were taken in move to the folder "{TAKEN}".
If any has a mistake, none is taken, and {PROBLEMS} says why.
"""

_MOST_MEGABYTES = 64
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg")
_PICTURE_STARTS = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")
_NOT_DROPPED = {name.casefold() for name in (TAKEN, PROBLEMS, README, "Thumbs.db", "desktop.ini")}


@dataclass(frozen=True)
class Drop:
    folder: Path
    config: Path
    scratch: Path
    problems_in: Callable[[Path], list[str]]
    """Checks a whole settings folder."""
    as_table_user: Callable[[], AbstractContextManager[object]]
    """Drops root's rights, since the table could have put links in its settings folder."""

    def take_in(self) -> list[Message]:
        """Takes in all of the files or none, and returns what staff should be told."""
        try:
            problems = self._take_in(self._dropped())
            self._report(problems)
        except OSError as error:
            return [Message.of(FAILED, cause=error)]
        return problems

    def _dropped(self) -> list[Path]:
        found = (path.relative_to(self.folder) for path in self.folder.rglob("*") if path.is_file())
        return sorted(
            name
            for name in found
            if name.parts[0].casefold() not in _NOT_DROPPED
            and name.name.casefold() not in _NOT_DROPPED
            and not any(part.startswith((".", "~")) for part in name.parts)
        )

    def _take_in(self, names: list[Path]) -> list[Message]:
        if not names:
            return []
        if sum((self.folder / name).stat().st_size for name in names) > _MOST_MEGABYTES * 2**20:
            return [Message.of(REFUSED), Message.of(TOO_BIG, megabytes=_MOST_MEGABYTES)]
        files = {name: (self.folder / name).read_bytes() for name in names}
        with self.as_table_user():
            problems = [*_unfit(files), *self._rehearse(files)]
        if problems:
            return [Message.of(REFUSED), *problems]
        # Files that could not be moved away afterwards would be taken in again at every boot.
        replace_file(self.folder / README, INSTRUCTIONS.encode())
        with self.as_table_user():
            _write(files, self.config)
        for name in names:
            kept = self.folder / TAKEN / name
            kept.parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).replace(kept)
            sync_folder(kept.parent)
        sync_folder(self.folder)
        return []

    def _rehearse(self, files: Mapping[Path, bytes]) -> list[Message]:
        with tempfile.TemporaryDirectory(dir=self.scratch) as scratch:
            trial = Path(scratch) / "settings"
            shutil.copytree(self.config, trial, ignore_dangling_symlinks=True)
            _write(files, trial)
            problems = self.problems_in(trial)
        return [Message.of("{text}", text=text.replace(f"{trial}/", "")) for text in problems]

    def _report(self, problems: list[Message]) -> None:
        report = self.folder / PROBLEMS
        text = "".join(f"{problem}\r\n" for problem in problems).encode(errors="replace")
        if problems and not (report.exists() and report.read_bytes() == text):
            replace_file(report, text)
        elif not problems and report.exists():
            report.unlink()


def _unfit(files: Mapping[Path, bytes]) -> Iterator[Message]:
    for name, content in files.items():
        if name.suffix.casefold() in _PICTURE_ENDINGS:
            if not content.startswith(_PICTURE_STARTS):
                yield Message.of(NOT_A_PICTURE, name=name)
        elif name.suffix != ".yaml":
            yield Message.of(NOT_FOR_US, name=name)
        elif len(name.parts) > 1:
            yield Message.of(IN_A_FOLDER, name=name)


def _write(files: Mapping[Path, bytes], folder: Path) -> None:
    """Pictures go first, so that no settings file ever names one that is missing."""
    for name in sorted(files, key=lambda name: name.suffix == ".yaml"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        replace_file(folder / name, files[name])
