"""The backup's container: a ZIP file. docs/commands.md describes it, and it is a promise."""

import json
import shutil
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import msgspec

from companion.store import database
from companion.store.errors import CannotRead, DamagedDatabase, NewerDatabase, StoreError
from companion.words import _

FORMAT = "table-companion-backup"
VERSION = 1
MOST_BYTES = 500_000_000

_MANIFEST = "manifest.json"
_DATABASE = "companion.sqlite3"
_SETTINGS = "settings/"
_DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    TypeError,
    ValueError,
    RuntimeError,
    msgspec.ValidationError,
)


class Contents(NamedTuple):
    database: Path
    settings: Mapping[PurePosixPath, Path]
    """Maps each path within the settings folder to the file that has its contents."""


class _Manifest(msgspec.Struct):
    made: datetime
    settings: list[str]


class BadBackup(StoreError):
    def __init__(self, path: Path, cause: object) -> None:
        message = _("{path} is damaged, or is not a Table Companion backup ({cause}).")
        super().__init__(message.format(path=path, cause=cause))


def pack(contents: Contents, file: BinaryIO) -> None:
    manifest = {
        "format": FORMAT,
        "version": VERSION,
        "made": datetime.now().astimezone().isoformat(timespec="seconds"),
        # ZIP has no checksum on its own list of members, so one could be lost without a word.
        "settings": [str(name) for name in contents.settings],
    }
    members = {f"{_SETTINGS}{name}": path for name, path in contents.settings.items()}
    with ZipFile(file, "w") as archive:
        # Members carry no date: a Pi may think that it is 1970, which ZIP cannot say.
        archive.writestr(ZipInfo(_MANIFEST), json.dumps(manifest, indent=2), ZIP_DEFLATED)
        for name, path in {_DATABASE: contents.database, **members}.items():
            archive.writestr(ZipInfo(name), _content_of(name, path), ZIP_DEFLATED)


def made_at(path: Path) -> datetime:
    """Returns when the backup was made, reading only its manifest."""
    with _opened(path) as (_archive, manifest):
        return manifest.made


@contextmanager
def unpacked(path: Path) -> Iterator[Contents]:
    """Unpacks the backup into a scratch folder, checks every byte, and yields its contents."""
    with tempfile.TemporaryDirectory() as scratch:
        with _opened(path) as (archive, manifest):
            contents = _extract(archive, manifest, Path(scratch))
        try:
            with database.reading(contents.database) as db:
                database.check_whole(db)
        except NewerDatabase:
            raise NewerDatabase(path) from None
        except DamagedDatabase as error:
            raise BadBackup(path, error.__cause__ or _DATABASE) from error
        yield contents


@contextmanager
def _opened(path: Path) -> Iterator[tuple[ZipFile, _Manifest]]:
    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise ValueError(_("it holds over 500 MB"))
            manifest = None
            with suppress(KeyError):
                manifest = json.loads(archive.read(_MANIFEST))
            if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
                raise ValueError(_("it has no manifest of ours"))
            if manifest["version"] > VERSION:
                raise NewerDatabase(path)
            yield archive, msgspec.convert(manifest, _Manifest)
    except _DAMAGE as error:
        raise BadBackup(path, error) from error
    except OSError as error:
        raise CannotRead(path, error.strerror or error) from error


def _content_of(name: str, path: Path) -> bytes:
    try:
        name.encode()
        return path.read_bytes()
    except UnicodeError:
        raise CannotRead(path, _("its name is not UTF-8")) from None
    except OSError as error:
        raise CannotRead(path, error.strerror) from error


def _extract(archive: ZipFile, manifest: _Manifest, scratch: Path) -> Contents:
    def extracted(name: str) -> Path:
        target = scratch / name
        target.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(name) as source, target.open("wb") as copy:
            shutil.copyfileobj(source, copy)
        return target

    settings = {}
    for name in manifest.settings:
        place = PurePosixPath(name)
        if place.is_absolute() or ".." in place.parts:
            raise ValueError(_("{name} is outside its folder").format(name=ascii(name)))
        settings[place] = extracted(_SETTINGS + name)
    return Contents(extracted(_DATABASE), settings)
