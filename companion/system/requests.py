"""What the kiosk needs from the machine, beyond the rights of its own user."""

from contextlib import AbstractContextManager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from companion.system.releases import Release, Versions

HOTSPOT_ADDRESS = "10.42.0.1"


class SystemRefused(Exception):
    """Its message is plain and translated, and names the cause."""


class Hotspot(NamedTuple):
    """The table's own Wi-Fi network, while it is switched on."""

    name: str
    password: str
    is_up: bool = True


class System(Protocol):
    """Every method but `notices` may be slow or raise `SystemRefused`: call them off the loop."""

    def shut_down(self) -> None: ...

    def set_clock(self, when: datetime) -> None: ...

    def open_login(self) -> None:
        """Ends the table, and puts the system's login on its screen until that is left."""

    def usb_stick(self) -> AbstractContextManager[Path]:
        """Yields the stick's folder. Once the block has ended, the stick is safe to pull out."""

    def versions(self) -> Versions:
        """This one is quick, and never refuses."""

    def find_update(self) -> Release:
        """Checks the update on the stick, and keeps a copy for `build_update`."""

    def build_update(self) -> None:
        """Builds it beside the running release, which takes minutes."""

    def switch_release(self, *, back: bool) -> None:
        """Ends the table, and tries the release that was built, or else the previous one."""

    def hotspot(self, name: str, port: int) -> Hotspot | None:
        """The hotspot, if it is on. It first takes up any change in the table's name or port."""

    def start_hotspot(self, name: str, port: int) -> Hotspot:
        """It stays on, through restarts too, until it is stopped."""

    def stop_hotspot(self) -> None: ...

    def notices(self) -> list[str]:
        """Tells staff what was wrong with any settings files left on the boot partition."""
