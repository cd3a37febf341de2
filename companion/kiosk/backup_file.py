"""The backup's container: a ZIP file. docs/commands.md describes it, and it is a promise."""

import json
import lzma
import zlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from companion.kiosk.backup_members import DATABASE, MANIFEST, Member, matched, members_of
from companion.settings.litter import is_litter
from companion.store.errors import CannotRead, NewerDatabase, StoreError
from companion.words import _

FORMAT = "table-companion-backup"
VERSION = 1
MOST_BYTES = 500_000_000
SETTINGS, VOICE = "settings/", "voice/"

_CHUNK_BYTES = 256 * 1024
_MOST_MANIFEST_BYTES = 5_000_000
_ALREADY_COMPRESSED = (".jpg", ".jpeg", ".png", ".ogg")
_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, KeyError, TypeError, ValueError)


class _Version(msgspec.Struct):
    version: int


class Manifest(msgspec.Struct):
    made: datetime
    # ZIP has no checksum on its own list of members, so one could be lost without a word.
    settings: list[str]
    voice: list[str] = []
    table: str | None = None


class BadBackup(StoreError):
    def __init__(self, path: Path, cause: object) -> None:
        message = _("{path} is damaged, or is not a Table Companion backup ({cause}).")
        super().__init__(message.format(path=path, cause=cause))


class Backup:
    """An open backup. Its files go by the names that they were packed under."""

    def __init__(self, path: Path, members: Mapping[str, Member]) -> None:
        self.path = path
        self.manifest = manifest = _manifest(path, members[MANIFEST])
        listed = [DATABASE, *_under(SETTINGS, manifest.settings), *_under(VOICE, manifest.voice)]
        spellings = matched(listed, members)
        # A laptop may well drop the litter that a backup took with it.
        if missing := [name for name in listed if name not in spellings and not is_litter(name)]:
            raise ValueError(_("{name} is missing").format(name=missing[0]))
        self.files = {name: members[spellings[name]] for name in listed if name in spellings}
        self.ignored = sorted(members.keys() - {MANIFEST, *spellings.values()})
        if sum(member.size for member in self.files.values()) > MOST_BYTES:
            raise ValueError(_("it holds over 500 MB"))

    def names_under(self, prefix: str) -> list[str]:
        return [name.removeprefix(prefix) for name in self.files if name.startswith(prefix)]

    def chunks(self, name: str) -> Iterator[bytes]:
        """Reads a file a piece at a time. Its checksum is tested at the end."""
        with _explained(self.path), self.files[name].open() as file:
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    with ExitStack() as cleanup:
        with _explained(path):
            backup = Backup(path, members_of(path, cleanup))
        yield backup


def manifest_of(path: Path) -> Manifest:
    with ExitStack() as cleanup, _explained(path):
        return _manifest(path, members_of(path, cleanup)[MANIFEST])


def pack(files: Mapping[str, Path], table: str, target: BinaryIO) -> None:
    """Writes a backup of `files`, which are keyed by their names in it."""
    manifest = {
        "format": FORMAT,
        "version": VERSION,
        "made": datetime.now().astimezone().isoformat(timespec="seconds"),
        "table": table,
        "settings": [name.removeprefix(SETTINGS) for name in files if name.startswith(SETTINGS)],
        "voice": [name.removeprefix(VOICE) for name in files if name.startswith(VOICE)],
    }
    with ZipFile(target, "w") as archive:
        archive.writestr(_entry(MANIFEST), json.dumps(manifest, indent=2))
        for name, path in files.items():
            with archive.open(_entry(name), "w") as member:
                member.writelines(chunks_of(path))


def chunks_of(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk
    except OSError as error:
        raise CannotRead(path, error.strerror) from error


def _entry(name: str) -> ZipInfo:
    # It carries no date: a Pi may think that it is 1970, which ZIP cannot say.
    entry = ZipInfo(name)
    entry.compress_type = ZIP_STORED if name.lower().endswith(_ALREADY_COMPRESSED) else ZIP_DEFLATED
    return entry


def _manifest(path: Path, member: Member) -> Manifest:
    with member.open() as file:
        content = file.read(_MOST_MANIFEST_BYTES)
    try:
        manifest = json.loads(content)
        if isinstance(manifest, dict) and manifest.get("format") == FORMAT:
            if msgspec.convert(manifest, _Version).version > VERSION:
                raise NewerDatabase(path)
            return msgspec.convert(manifest, Manifest)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise ValueError(f"{MANIFEST}: {error}") from error
    raise ValueError(_("it has no manifest of ours"))


def _under(prefix: str, names: list[str]) -> Iterator[str]:
    for name in names:
        place = PurePosixPath(name)
        if place.is_absolute() or ".." in place.parts or not place.parts or "\0" in name:
            raise ValueError(_("{name} is outside its folder").format(name=ascii(name)))
        yield f"{prefix}{place}"


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise BadBackup(path, error) from error
    except RuntimeError as error:  # zipfile raises it for a password, and for an unknown method.
        message = _(
            "{path} has a password, or is compressed in an unusual way. "
            "Unpack it on a laptop, and restore the folder."
        )
        raise StoreError(message.format(path=path)) from error
    except OSError as error:
        if error.errno is None:  # This is how bz2 reports damage.
            raise BadBackup(path, error) from error
        raise CannotRead(path, error.strerror) from error
