"""Finds the files that ship with the program."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent

APP = "table-companion"
"""The name of the installed package, and of the folders that it keeps."""
VERSION = "0.2.0"
"""Raise it for every release, since a table refuses an update that is older than itself."""


def bundled(folder: Literal["assets", "config", "systemd"]) -> Path:
    """The folder inside an installed wheel, or else the one at the checkout's root."""
    in_wheel = _PACKAGE / "_data" / folder
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / folder
