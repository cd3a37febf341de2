"""Runs as root, on a socket: mounts the one USB stick until the table hangs up.

It reads nothing that the table sends, so the table cannot choose what is mounted, or where.
"""

import fcntl
import json
import os
import pwd
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from companion.system.service import places
from companion.system.service.messages import Message, Refusal, reply
from companion.words import N_

NO_STICK = N_("No USB stick was found. Plug one in, wait a moment and try again.")
SEVERAL_STICKS = N_("More than one USB stick is plugged in. Leave just one.")
WRONG_FORMAT = N_("The USB stick cannot be read. Format it as FAT32 or exFAT on a laptop.")
WOULD_NOT_OPEN = N_("The USB stick would not open: {cause}")
WOULD_NOT_CLOSE = N_("The USB stick was not closed properly, so its files may be damaged: {cause}")

_DRIVERS = {"vfat": "vfat", "exfat": "exfat", "ntfs": "ntfs3", "ext4": "ext4"}
_COLUMNS = "PATH,TRAN,FSTYPE,SIZE,MOUNTPOINT,TYPE,RO,HCTL,PARTTYPE"
_LIST_DISKS = ("lsblk", "--json", "--tree", "--bytes", "-o", _COLUMNS)
_EFI_TYPES = ("0xef", "c12a7328-f81f-11d2-ba4b-00a0c93ec93b")
_MAC_FORMATS = ("apfs", "hfsplus")
_FLOPPY_BYTES = 2880 * 1024

Device = Mapping[str, Any]
"""A disk or a partition, as lsblk lists it."""


class Volume(NamedTuple):
    device: str
    driver: str

    @property
    def has_owners(self) -> bool:
        return self.driver == "ext4"

    def options(self, uid: int, gid: int) -> str:
        owner = "" if self.has_owners else f",uid={uid},gid={gid}"
        return f"nosuid,nodev,noexec{owner}"


class ReadOnlyVolume(Volume):
    """A volume that is mounted read-only, which is enough for a restore."""

    def options(self, uid: int, gid: int) -> str:
        # `noload` stops ext4 from replaying its journal, which would be a write.
        return f"{super().options(uid, gid)},ro{',noload' if self.driver == 'ext4' else ''}"


def choose_volume(devices: Sequence[Device]) -> Volume:
    """Picks the volume to mount. One stick may show as several disks, such as a CD-ROM or slots."""
    disks = list(filter(_may_be_a_stick, devices))
    if not disks:
        raise Refusal(NO_STICK)
    if len(set(map(_scsi_host, disks))) > 1:
        raise Refusal(SEVERAL_STICKS)
    disks = [disk for disk in disks if disk["size"] > _FLOPPY_BYTES] or disks
    writable = [disk for disk in disks if not disk.get("ro")]
    found = list(filter(None, map(_main_part, writable or disks)))
    if not found:
        raise Refusal(WRONG_FORMAT)
    if writable and len(found) > 1:
        raise Refusal(SEVERAL_STICKS)
    part = max(found, key=lambda part: part["size"])
    kind = Volume if writable and not part.get("ro") else ReadOnlyVolume
    return kind(part["path"], _DRIVERS[part["fstype"]])


def _may_be_a_stick(disk: Device) -> bool:
    """A disk with anything mounted is not a stick: the Pi may have booted from it."""
    is_in_use = any(part["mountpoint"] for part in _parts(disk))
    has_medium = bool(disk["size"]) and disk.get("type") != "rom"
    return disk["tran"] == "usb" and has_medium and not is_in_use


def _scsi_host(disk: Device) -> str:
    """Returns the disk's SCSI host, which all the disks of one USB device share."""
    return str(disk.get("hctl")).partition(":")[0]


def _main_part(disk: Device) -> Device | None:
    """Picks the largest readable partition, ignoring small ones that a laptop would hide."""
    parts = disk.get("children") or [disk]
    largest = max(parts, key=lambda part: part["size"])
    if largest["fstype"] in _MAC_FORMATS:
        parts = parts[1:]  # A Mac puts a small FAT partition of its own first.
    shown = (part for part in parts if part is largest or part.get("parttype") not in _EFI_TYPES)
    readable = (part for part in shown if part["fstype"] in _DRIVERS)
    return max(readable, key=lambda part: (not part.get("ro"), part["size"]), default=None)


def _parts(disk: Device) -> Iterator[Device]:
    yield disk
    for child in disk.get("children", ()):
        yield from _parts(child)


@contextmanager
def _mounted(place: Path) -> Iterator[Path]:
    user = pwd.getpwnam(places.USER)
    place.mkdir(exist_ok=True)
    if place.is_mount():
        _run(WOULD_NOT_OPEN, "umount", "--lazy", place)
    volume = choose_volume(json.loads(_run(WOULD_NOT_OPEN, *_LIST_DISKS))["blockdevices"])
    options = volume.options(user.pw_uid, user.pw_gid)
    _run(WOULD_NOT_OPEN, "mount", "-t", volume.driver, "-o", options, volume.device, place)
    try:
        folder = place / "table-companion" if volume.has_owners else place
        if isinstance(volume, ReadOnlyVolume):
            folder = folder if folder.is_dir() else place
        elif volume.has_owners:
            folder.mkdir(exist_ok=True)
            os.chown(folder, user.pw_uid, user.pw_gid, follow_symlinks=False)
        yield folder
    finally:
        try:
            # Unlike umount, this reports a write that failed.
            _run(WOULD_NOT_CLOSE, "sync", "--file-system", place)
        finally:
            _run(WOULD_NOT_CLOSE, "umount", place)


def _run(complaint: str, *command: str | Path) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise Refusal(complaint, cause=done.stderr.strip().partition("\n")[0])
    return done.stdout


def main() -> None:
    refusal = None
    try:
        with places.STICK.with_suffix(".lock").open("w") as turn:
            fcntl.flock(turn, fcntl.LOCK_EX)
            with _mounted(places.STICK) as folder:
                print(reply(folder), flush=True)
                sys.stdin.buffer.read(1)
    except Refusal as error:
        refusal = error.message
    except OSError as error:
        refusal = Message.of(WOULD_NOT_OPEN, cause=error.strerror)
    with suppress(BrokenPipeError):
        os.write(sys.stdout.fileno(), f"{reply(refusal=refusal)}\n".encode())


if __name__ == "__main__":
    main()
