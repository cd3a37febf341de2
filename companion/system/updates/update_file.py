"""The update file: a ZIP that holds a release, which is itself a ZIP, and its signature.

Tables that are several releases old must be able to read it, so its layout never changes.
"""

import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_STORED, BadZipFile, ZipFile

from companion.system.releases import LABEL, Release
from companion.system.service.messages import Refusal
from companion.system.updates.signing import is_signed
from companion.words import N_

DAMAGED = N_("{name} is damaged, or was not copied to the end. Put it on the stick again.")
UNSIGNED = N_("{name} is not signed, so the table does not take it.")
NOT_THE_OWNERS = N_(
    "{name} was not signed with this table's key, or was changed afterwards. "
    "Make it again on the laptop that set the table up."
)

ENDING = ".update"
PAYLOAD = "release.zip"
SIGNATURE = f"{PAYLOAD}.sig"

_LONGEST_NOTE = 2**16
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


def pack(file: BinaryIO, release: Release, payload: Path, signature: bytes) -> None:
    with ZipFile(file, "w", strict_timestamps=False) as archive:
        archive.writestr(LABEL, release.label)
        archive.writestr(SIGNATURE, signature)
        archive.write(payload, PAYLOAD)


def claimed_release(path: Path) -> Release:
    """What the file says of itself. This is good only for choosing which file to check."""
    with _opened(path) as archive:
        return Release.from_label(_note(archive, LABEL))


def take_out(path: Path, payload: Path, public_key: bytes) -> Release:
    """Copies the release to `payload` and checks it there, where it can no longer be changed."""
    with _opened(path) as archive:
        member = archive.getinfo(PAYLOAD)
        if SIGNATURE not in archive.namelist():
            raise Refusal(UNSIGNED, name=path.name)
        if member.compress_type != ZIP_STORED:
            raise ValueError("It could unpack to any size.")
        signature = _note(archive, SIGNATURE)
        with archive.open(member) as source, payload.open("wb") as copy:
            shutil.copyfileobj(source, copy)
        if not is_signed(payload, signature, public_key):
            raise Refusal(NOT_THE_OWNERS, name=path.name)
        with ZipFile(payload) as signed:
            return Release.from_label(signed.read(LABEL))


def _note(archive: ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        return member.read(_LONGEST_NOTE)


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except _DAMAGE as error:
        raise Refusal(DAMAGED, name=path.name) from error
