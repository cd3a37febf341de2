"""The files that keep the last faults through a power cut. Every method waits for the disk."""

import os
from contextlib import suppress
from pathlib import Path

from companion.system.service.files import sync_folder

NAME = "faults.log"
MOST_BYTES = 128 * 1024
_ENTRY_MARK = b"=== "
_DUMP_MARK = b"Fatal Python error: "
_DUMP_BYTES = 32 * 1024


class FaultFile:
    def __init__(self, data: Path) -> None:
        self._path, self._older = data / NAME, data / f"{NAME}.1"

    def append(self, entry: str) -> None:
        content = _ENTRY_MARK + entry.encode(errors="backslashreplace") + b"\n"
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            if self._path.stat().st_size + len(content) > MOST_BYTES:
                self._path.replace(self._older)
        with self._path.open("a+b") as file:
            size = file.tell()
            is_torn = size and os.pread(file.fileno(), 1, size - 1) != b"\n"
            file.write(b"\n" + content if is_torn else content)
            file.flush()
            os.fsync(file.fileno())
        if not size:
            sync_folder(self._path.parent)

    def final_dump(self) -> str:
        """What faulthandler wrote after the last entry, if anything."""
        try:
            after_last_entry = self._path.read_bytes().rpartition(b"\n" + _ENTRY_MARK)[2]
        except OSError:
            return ""
        _before, mark, dump = after_last_entry.partition(_DUMP_MARK)
        return (mark + dump).decode(errors="replace").strip()

    def receive_dumps_from(self, descriptor: int) -> bool:
        """Points the descriptor at the file, if the disk has room for a dump."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        disk = os.statvfs(self._path.parent)
        if disk.f_bavail * disk.f_frsize < _DUMP_BYTES:
            return False
        with self._path.open("ab") as file:
            os.dup2(file.fileno(), descriptor, inheritable=False)
        return True
