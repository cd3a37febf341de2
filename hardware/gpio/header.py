"""Finds the header's GPIO chip by its label, since its number changes with the kernel."""

from pathlib import Path

import gpiod

DEVICES = Path("/dev")
# These are the labels on a Pi 5, on a Pi 4, and on a Pi 3 or Zero 2 W.
_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


class NoHeader(Exception):
    pass


def find_header() -> Path:
    labels, refusal = [], None
    # Raspberry Pi OS links gpiochip4 to the header's chip, for old programs.
    for path in sorted({path.resolve() for path in DEVICES.glob("gpiochip*")}):
        try:
            with gpiod.Chip(str(path)) as chip:
                label = chip.get_info().label
        except OSError as error:
            refusal = f"{path} would not open ({error.strerror}). Is this user in the gpio group?"
            continue
        if label in _LABELS:
            return path
        labels.append(label)
    if refusal:
        raise NoHeader(refusal)
    raise NoHeader(f"no GPIO chip is a Pi's header (found: {', '.join(labels) or 'none'}).")


def chip_number(path: Path) -> int:
    return int(path.name.removeprefix("gpiochip"))
