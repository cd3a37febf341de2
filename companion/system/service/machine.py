"""The `System` of an installed table. Each privileged act goes through a socket to a root unit."""

import json
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, TextIO

from msgspec import Struct

from companion.system.releases import Release, Releases, Versions
from companion.system.requests import Hotspot, SystemRefused
from companion.system.service import places
from companion.system.service.messages import Message
from companion.words import _

_PATIENCE_SECONDS = 120
# Closing waits for all that was written to reach the stick, and a worn one can be very slow.
_CLOSING_SECONDS = 60 * 60
_UPDATE_SECONDS = 60 * 60


class Machine(Struct, frozen=True):
    usb_socket: Path = places.USB_SOCKET
    poweroff_socket: Path = places.POWEROFF_SOCKET
    notices_file: Path = places.NOTICES
    login_socket: Path = places.LOGIN_SOCKET
    clock_socket: Path = places.CLOCK_SOCKET
    update_socket: Path = places.UPDATE_SOCKET
    hotspot_socket: Path = places.HOTSPOT_SOCKET

    def shut_down(self) -> None:
        if complaint := _ring(self.poweroff_socket):
            raise SystemRefused(_("The table would not shut down: {cause}").format(cause=complaint))

    def set_clock(self, when: datetime) -> None:
        _ask(self.clock_socket, str(int(when.timestamp())))

    def open_login(self) -> None:
        if complaint := _ring(self.login_socket):
            raise SystemRefused(_("The login would not open: {cause}").format(cause=complaint))

    @contextmanager
    def usb_stick(self) -> Iterator[Path]:
        """The stick is mounted for as long as the connection lasts, so a crash frees it too."""
        with _connected(self.usb_socket) as (line, answers):
            folder = _answer(answers)["folder"]
            try:
                yield Path(folder)
            finally:
                with _explained():
                    line.settimeout(_CLOSING_SECONDS)
                    line.shutdown(socket.SHUT_WR)
                _answer(answers)

    def versions(self) -> Versions:
        return Releases().versions()

    def find_update(self) -> Release:
        with self.usb_stick():
            return Release(*_ask(self.update_socket, "find", _UPDATE_SECONDS))

    def build_update(self) -> None:
        _ask(self.update_socket, "build", _UPDATE_SECONDS)

    def switch_release(self, *, back: bool) -> None:
        _ask(self.update_socket, "go-back" if back else "switch", _UPDATE_SECONDS)

    def hotspot(self, name: str, port: int) -> Hotspot | None:
        found = _ask(self.hotspot_socket, f"look {port} {name}")
        return Hotspot(*found) if found else None

    def start_hotspot(self, name: str, port: int) -> Hotspot:
        return Hotspot(*_ask(self.hotspot_socket, f"on {port} {name}"))

    def stop_hotspot(self) -> None:
        _ask(self.hotspot_socket, "off")

    def notices(self) -> list[str]:
        try:
            written = json.loads(self.notices_file.read_bytes())
        except FileNotFoundError:
            return []
        return [str(Message(*notice)) for notice in written]


def _ring(path: Path) -> str:
    """Starts a root unit through its socket, and returns its error message, if any."""
    with _connected(path) as (_line, answers), _explained():
        return answers.read().strip()


def _ask(path: Path, request: str, seconds: float = _PATIENCE_SECONDS) -> Any:
    """Sends a request to a root unit that uses `serve`, and returns its answer."""
    with _connected(path, seconds) as (line, answers):
        with _explained():
            line.sendall(f"{request}\n".encode())
        return _answer(answers)["answer"]


@contextmanager
def _connected(
    path: Path, seconds: float = _PATIENCE_SECONDS
) -> Iterator[tuple[socket.socket, TextIO]]:
    with socket.socket(socket.AF_UNIX) as line:
        line.settimeout(seconds)
        with _explained():
            line.connect(str(path))
        with line.makefile(encoding="utf-8", errors="replace") as answers:
            yield line, answers


def _answer(answers: TextIO) -> dict[str, Any]:
    with _explained():
        answer: dict[str, Any] = json.loads(answers.readline())
    if answer["refusal"]:
        raise SystemRefused(str(Message(*answer["refusal"])))
    return answer


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        message = _("The system did not answer ({cause}). Switch the table off and on again.")
        raise SystemRefused(message.format(cause=error)) from error
