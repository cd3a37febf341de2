"""Finds this machine's pins and its UART."""

import contextlib
import os
import tempfile
import time
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from gpiozero import Factory

from hardware.panel import PanelError
from hardware.sim.pins import SimulatedPins

MODEL_FILE = Path("/proc/device-tree/model")
_PI_5_FAMILY = ("Raspberry Pi 5", "Raspberry Pi Compute Module 5")


def find_pin_factory() -> Factory | None:
    """The pins named by GPIOZERO_PIN_FACTORY, else a Pi's own, else None.

    Call it before starting threads: it changes the working directory for a moment.
    """
    name = os.environ.get("GPIOZERO_PIN_FACTORY", "").strip().lower()
    if name == "mock":
        return SimulatedPins(time.monotonic)
    if name:
        return _open_factory(name)
    if not is_a_pi():
        return None
    # gpiod has no wheel for a 32-bit system, where Raspberry Pi OS has lgpio.
    return _open_header() if find_spec("gpiod") else _open_factory("lgpio")


def load_lgpio() -> None:
    """Imports lgpio safely, ahead of a library that needs it. Call it before starting threads."""
    with _in_scratch_folder(), contextlib.suppress(ImportError):
        import_module("lgpio")


def board_uart() -> str:
    """The serial port on header pins 8 and 10."""
    # On a Pi 5, serial0 is the debug connector; before it, ttyAMA0 is Bluetooth's.
    return "/dev/ttyAMA0" if _board_model().startswith(_PI_5_FAMILY) else "/dev/serial0"


def is_a_pi() -> bool:
    return _board_model().startswith("Raspberry Pi")


def _open_header() -> Factory:
    # Imported late, since only Linux has gpiod.
    from hardware.gpio.factory import KernelPins
    from hardware.gpio.header import NoHeader, find_header

    try:
        return KernelPins(find_header())
    except (NoHeader, OSError) as error:
        raise PanelError(f"The pins cannot be opened: {error}") from error


def _header_number() -> int | None:
    if not (is_a_pi() and find_spec("gpiod")):
        return None
    from hardware.gpio.header import NoHeader, chip_number, find_header

    with contextlib.suppress(NoHeader):
        return chip_number(find_header())
    return None


def _board_model() -> str:
    try:
        return MODEL_FILE.read_text(errors="replace")
    except OSError:
        return ""


@contextlib.contextmanager
def _in_scratch_folder() -> Iterator[None]:
    """Changes to a scratch folder, since importing lgpio makes a pipe in the working directory."""
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        yield


def _open_factory(name: str) -> Factory:
    from importlib.metadata import entry_points  # Imported late, since it is slow to load.

    known = entry_points(group="gpiozero_pin_factories")
    if name not in known.names:
        choices = ", ".join(sorted(known.names))
        raise PanelError(f"GPIOZERO_PIN_FACTORY is {name!r}, which is not one of: {choices}.")
    options = {"chip": _header_number()} if name == "lgpio" else {}
    try:
        with _in_scratch_folder():
            return known[name].load()(**options)
    except ImportError as error:
        raise PanelError(f"The {name} pin library is not installed: {error}.") from error
    except Exception as error:  # Each pin library has its own errors, with no common base.
        raise PanelError(
            f"The pins cannot be opened with {name}: {error}. Is this user in the gpio group?"
        ) from error
