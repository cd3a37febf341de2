"""Finds a file however its name was spelt on the laptop where it was typed."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

_JPEG_ENDING = re.compile(r"(\.(jpe?g|jpe|jfif))+$")
# Windows hides a name's ending, so people type it a second time.
_DOUBLED_ENDING = re.compile(r"(\.\w+)\1$")


def as_spelt_in(folder: Path, name: str) -> Path:
    """The path of `name`, with each of its parts spelt as the folder has it.

    A part stays as it was typed if nothing matches it, or if several do.
    """
    if os.path.lexists(folder / name):
        return folder / name
    path = folder
    for part in Path(name.replace("\\", "/")).parts:
        alike = []
        with suppress(OSError):
            alike = [entry for entry in path.iterdir() if _folded(entry.name) == _folded(part)]
        path = alike[0] if len(alike) == 1 else path / part
    return path


def _folded(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold().replace("\u2019", "'")
    return _DOUBLED_ENDING.sub(r"\1", _JPEG_ENDING.sub(".jpg", plain))
