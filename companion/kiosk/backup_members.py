"""The files of a backup, however a laptop has unpacked them, renamed them or packed them again."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from io import FileIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZipFile

from companion.settings.litter import is_litter
from companion.words import _

MANIFEST = "manifest.json"
DATABASE = "companion.sqlite3"

_DEEPEST = 3
"""How many folders down a backup is looked for. A stick may hold a great many other files."""
_CODE_PAGES = ("cp437", "cp850", "cp1252", "mac_roman")


class Member(NamedTuple):
    size: int
    open: Callable[[], IO[bytes]]


def members_of(path: Path, cleanup: ExitStack) -> dict[str, Member]:
    """Lists the files of a ZIP file or a folder, by their names from the manifest's folder."""
    if not path.is_dir():
        return _zipped(cleanup.enter_context(ZipFile(path)), cleanup)
    root = path / _root(file.relative_to(path).as_posix() for file in files_near(path))
    return {
        file.relative_to(root).as_posix(): Member(file.stat().st_size, partial(FileIO, file))
        for file in root.rglob("*")
        if file.is_file()
    }


def files_near(folder: Path) -> Iterator[Path]:
    """Yields the files in and not far beneath a folder, but no litter, and none in a backup."""
    for root, folders, names in os.walk(folder):
        is_deep = len(Path(root).relative_to(folder).parts) == _DEEPEST
        folders[:] = [name for name in folders if not (is_deep or is_litter(name))]
        if MANIFEST in names and DATABASE in names:
            folders.clear()
        yield from (Path(root, name) for name in names if not is_litter(name))


def matched(wanted: Iterable[str], present: Iterable[str]) -> dict[str, str]:
    """Pairs each wanted name with its spelling among those present, if there is just one."""
    pairs: dict[str, str] = {}
    wanted, present = set(wanted), set(present)
    for spellings in (_exact, _composed, _misread, _outline):
        found, asked = _by_spelling(present, spellings), _by_spelling(wanted, spellings)
        for spelling in sorted(asked.keys() & found.keys()):
            (name, *rivals), (other, *others) = asked[spelling], found[spelling]
            if not (rivals or others) and name in wanted and other in present:
                pairs[name] = other
                wanted.remove(name)
                present.remove(other)
    return pairs


def _zipped(archive: ZipFile, cleanup: ExitStack, is_inner: bool = False) -> dict[str, Member]:
    # Some Windows tools separate folders with backslashes, and tar begins each name with "./".
    members = {
        str(PurePosixPath(entry.filename.replace("\\", "/").lstrip("/"))): Member(
            entry.file_size, partial(archive.open, entry)
        )
        for entry in archive.infolist()
        if not entry.filename.endswith(("/", "\\"))
    }
    meant = [name for name in members if not is_litter(name)]
    if len(meant) == 1 and meant[0].lower().endswith(".zip") and not is_inner:
        inner = ZipFile(cleanup.enter_context(members[meant[0]].open()))
        return _zipped(cleanup.enter_context(inner), cleanup, is_inner=True)
    root = _root(meant)
    return {
        name.removeprefix(root): each for name, each in members.items() if name.startswith(root)
    }


def _root(names: Iterable[str]) -> str:
    """Returns the outermost folder that has a manifest, with its closing slash."""
    roots = [name.removesuffix(MANIFEST) for name in names if PurePosixPath(name).name == MANIFEST]
    if not roots:
        raise ValueError(_("it has no manifest of ours"))
    outermost = min(roots, key=len)
    if not all(root.startswith(outermost) for root in roots):
        raise ValueError(_("it holds several backups; unpack it, and choose one"))
    return outermost


def _by_spelling(
    names: Iterable[str], spellings: Callable[[str], set[str]]
) -> Mapping[str, list[str]]:
    index = defaultdict(list)
    for name in names:
        for spelling in spellings(name):
            index[spelling].append(name)
    return index


def _exact(name: str) -> set[str]:
    return {name}


def _composed(name: str) -> set[str]:
    """A Mac writes an accent apart from its letter, and no laptop minds capitals."""
    return {unicodedata.normalize("NFC", name).casefold()}


def _misread(name: str) -> set[str]:
    """What the name may have been, before some tool read its bytes in the wrong code page."""
    spellings = _composed(name)
    for read_as in _CODE_PAGES:
        for written_as in ("utf-8", *_CODE_PAGES[1:]) if read_as == "cp437" else ("utf-8",):
            with suppress(UnicodeError):
                spellings |= _composed(name.encode(read_as).decode(written_as))
    return spellings


def _outline(name: str) -> set[str]:
    """What is left when a tool replaces the letters that it cannot write."""
    return {re.sub(r"[^a-z0-9./ -]+", "_", each) for each in _composed(name)}
