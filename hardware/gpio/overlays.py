"""Which of the header's pins the device tree gives to other devices, such as a sound HAT.

The kernel does not name such a holder, and on some boards it lets us take the pin from under it.
"""

import os
import re
import struct
from collections.abc import Iterator
from pathlib import Path

DEVICE_TREE = Path("/sys/firmware/devicetree/base")
# A Pi 5's other controllers number their own pins from 0 too.
_HEADER_CONTROLLER = re.compile(rb"(rp1|bcm2711|bcm2835)-gpio")
_ENABLED = (b"", b"okay\0", b"ok\0")


def pins_of_devices() -> dict[int, str]:
    """The name of the device that has each pin."""
    groups: dict[int, Path] = {}
    devices = []
    for folder, _children, properties in os.walk(DEVICE_TREE):
        if "phandle" in properties:
            groups |= dict.fromkeys(_cells(Path(folder), "phandle"), Path(folder))
        if "pinctrl-0" in properties and _read(Path(folder), "status") in _ENABLED:
            devices.append(Path(folder))
    return {
        pin: device.name
        for device in devices
        for handle in _cells(device, "pinctrl-0")
        if handle in groups and _is_the_headers(groups[handle], device)
        for pin in _pins_in(groups[handle])
    }


def _is_the_headers(group: Path, device: Path) -> bool:
    # The controller's own pin groups only set how pins start, and do not reserve them.
    return group.parent != device and bool(
        _HEADER_CONTROLLER.search(_read(group.parent, "compatible"))
    )


def _pins_in(group: Path) -> Iterator[int]:
    for node in (group, *filter(Path.is_dir, group.iterdir())):
        yield from _cells(node, "brcm,pins")
        yield from map(int, re.findall(rb"gpio(\d+)", _read(node, "pins")))


def _cells(node: Path, name: str) -> tuple[int, ...]:
    """Reads only whole cells, as the kernel does: a Pi 4 has "-" for Bluetooth's pins."""
    data = _read(node, name)
    return struct.unpack_from(f">{len(data) // 4}I", data)


def _read(node: Path, name: str) -> bytes:
    try:
        return (node / name).read_bytes()
    except OSError:
        return b""
