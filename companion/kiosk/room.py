"""Checks that a disk has room before a long copy begins."""

import os
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from math import ceil
from pathlib import Path

from companion.store.errors import StoreError
from companion.words import _

_SPARE_BYTES = 1_000_000


def check_room(*needs: tuple[Path, Iterable[int]]) -> None:
    """Each need is a folder and the sizes of files to write there. Folders may share a disk."""
    needed: Counter[int] = Counter()
    disks = {}
    for folder, sizes in needs:
        nearest = next(place for place in (folder, *folder.parents) if place.exists())
        device, disk = nearest.stat().st_dev, os.statvfs(nearest)
        needed[device] += sum(size + disk.f_frsize for size in sizes)
        disks[device] = folder, disk
    for device, (folder, disk) in disks.items():
        wanted, free = needed[device] + _SPARE_BYTES, disk.f_bavail * disk.f_frsize
        if disk.f_blocks and free < wanted:  # Some network folders report no size at all.
            message = _("{folder} has {free} MB free, and this needs {size} MB. Make room first.")
            raise StoreError(
                message.format(folder=folder, free=free // 10**6, size=megabytes(wanted))
            )


def size_of(path: Path) -> int:
    with suppress(FileNotFoundError, NotADirectoryError):
        return path.stat().st_size
    return 0


def megabytes(size: int) -> int:
    return ceil(size / 10**6)
