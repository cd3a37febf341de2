"""Packs this program's own source, whether it runs from a checkout or from an installed wheel."""

import os
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import companion
import hardware
from companion.bundled import bundled
from companion.system.installer.plans import WHEELS
from companion.system.releases import LABEL, Release

# With this, Python runs the ZIP as it is.
_MAIN = "from companion.system.first_boot.setup import main\n\nmain()\n"
_NOT_SOURCE = (".", "__pycache__", "_data")


def this_release() -> Release:
    return Release(made=datetime.now(UTC).isoformat(timespec="seconds"))


def project_file(name: str) -> Path:
    return bundled("config").parent / name


def pack_program(path: Path, release: Release, wheels: Path | None = None) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(LABEL, release.label)
        archive.writestr("__main__.py", _MAIN)
        for name, file in _source():
            if name.startswith("systemd/"):
                archive.writestr(name, for_linux(file))
            else:
                archive.write(file, name)
        for wheel in sorted(wheels.iterdir()) if wheels else ():
            archive.write(wheel, f"{WHEELS}/{wheel.name}")


def for_linux(text_file: Path) -> bytes:
    """Git on Windows may have given the file line ends that a shell cannot read."""
    return text_file.read_bytes().replace(b"\r\n", b"\n")


def _source() -> Iterator[tuple[str, Path]]:
    packages = (Path(package.__path__[0]) for package in (companion, hardware))
    for top in (*packages, bundled("assets"), bundled("config"), bundled("systemd")):
        for folder, folders, names in os.walk(top):
            folders[:] = sorted(name for name in folders if not name.startswith(_NOT_SOURCE))
            for file in (Path(folder, name) for name in sorted(names) if name[0] != "."):
                yield file.relative_to(top.parent).as_posix(), file
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        yield name, project_file(name)
