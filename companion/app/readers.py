"""Picks the reader's driver."""

import json
import shlex
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote, urlsplit

from companion.bundled import APP
from companion.settings.table import ReaderSettings
from companion.words import _
from hardware.pins import board_uart, load_lgpio
from hardware.readers.pcsc import PcscReader
from hardware.readers.pn532 import Pn532Reader
from hardware.readers.rc522 import Rc522Reader
from hardware.readers.reader import Reader, ReaderError

_LIBRARIES_BY_EXTRA = {"pcsc": "smartcard", "rc522": "pirc522"}
_ROOT = Path(__file__).resolve().parents[2]


class _Uninstalled:
    """Fails as an unplugged reader does, so that the table runs without it and says why."""

    def __init__(self, advice: str) -> None:
        self._advice = advice

    def open(self) -> None:
        raise ReaderError(self._advice)

    def poll(self) -> str | None:
        raise ReaderError(self._advice)

    def close(self) -> None:
        pass


def reader_for(settings: ReaderSettings) -> Reader | None:
    if advice := missing_extra(settings):
        return _Uninstalled(advice)
    match settings.kind:
        case "pn532":
            return Pn532Reader(settings.port or board_uart())
        case "pcsc":
            return PcscReader(settings.port or "")
        case "rc522":
            load_lgpio()
            return Rc522Reader(settings.reset_pin, settings.irq_pin)
        case "none":
            return None


def needs_the_board(settings: ReaderSettings) -> bool:
    """Whether the reader is wired to a Pi's header, and so must be emulated on a laptop."""
    return settings.kind == "rc522" or (settings.kind == "pn532" and settings.port is None)


def missing_extra(settings: ReaderSettings) -> str | None:
    """How to install this reader's library, if it is not installed."""
    extra = settings.kind
    if extra not in _LIBRARIES_BY_EXTRA or find_spec(_LIBRARIES_BY_EXTRA[extra]):
        return None
    pip = [sys.executable, "-m", "pip", "install"]
    message = _("The {kind} reader's library is missing. Run this, then start again: {command}")
    if (_ROOT / "pyproject.toml").is_file():
        target = ["--editable", f"{_ROOT}[{extra}]"]
    elif source := _installed_from():
        target = [f"{source}[{extra}]"]
    else:
        target = [f".[{extra}]"]
        message = _(
            "The {kind} reader's library is missing. Run this in Table Companion's checkout, "
            "then start again: {command}"
        )
    return message.format(kind=extra, command=shlex.join(pip + target))


def _installed_from() -> Path | None:
    """The checkout or wheel that pip was given, if it is still there."""
    from importlib import metadata  # Imported late, since it is slow to load.

    with suppress(metadata.PackageNotFoundError, ValueError, KeyError, OSError):
        origin = json.loads(metadata.distribution(APP).read_text("direct_url.json") or "")
        address = urlsplit(origin["url"])
        source = Path(unquote(address.path))
        if address.scheme == "file" and source.exists():
            return source
    return None
