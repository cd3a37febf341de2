"""The sizes that a maker gives `companion print panel`. All lengths are in millimetres."""

import argparse
import re
from fractions import Fraction
from typing import NamedTuple

from companion.cli.errors import CommandError
from companion.printing.measuring import INCH, millimetres
from companion.words import N_, _


class Size(NamedTuple):
    usual: float
    least: float
    most: float
    meaning: str


# The largest of each is what a sheet holds under its ruler.
SIZES = {
    "hole": Size(28, 6, 100, N_("the diameter of a button's hole")),
    "face": Size(20, 8, 100, N_("the diameter of the picture on a button")),
    "spacing": Size(45, 18, 160, N_("from one button's centre to the next")),
    "sticker": Size(25, 10, 38, N_("the diameter of a tile's sticker")),
}
LEAST_GAP = 5

_UNITS = {"": 1, "mm": 1, "cm": 10, "in": INCH, '"': INCH}
_LENGTH = re.compile(
    r"(?:(?P<decimal>\d{0,4}[.,]?\d{1,4})|(?:(?P<whole>\d)[ -])?(?P<part>\d\d?/[1-9]\d?))"
    r' ?(?P<unit>mm|cm|in|"|)',
    re.ASCII,
)


def length(size: Size, text: str) -> float:
    given = _LENGTH.fullmatch(" ".join(text.lower().split()))
    if not given:
        message = _("{text} is not a length. Write it as 28, 28.5mm or 1-1/8in.")
        raise argparse.ArgumentTypeError(message.format(text=repr(text)))
    number = Fraction(given["part"] or given["decimal"].replace(",", "."))
    number += int(given["whole"] or 0)
    value = float(number * _UNITS[given["unit"]])
    if not size.least <= value <= size.most:
        message = _("{length} is out of range. Give from {least} to {most}.")
        lengths = {"length": value, "least": size.least, "most": size.most}
        raise argparse.ArgumentTypeError(
            message.format_map({name: millimetres(each) for name, each in lengths.items()})
        )
    return value


def check_spacing(*, hole: float, face: float, spacing: float) -> None:
    """A face may be wider than its hole, as on a domed button."""
    flag, widest = ("--hole", hole) if hole >= face else ("--face", face)
    needed = round(widest + LEAST_GAP, 2)
    if round(spacing, 2) < needed:
        message = _(
            "The buttons do not fit: {flag} is {size}, and their centres are {spacing} apart. "
            "Give a --spacing of at least {needed}, and more if their rims or nuts are wider."
        )
        lengths = {"size": widest, "spacing": spacing, "needed": needed}
        named = {name: millimetres(each) for name, each in lengths.items()}
        raise CommandError(message.format(flag=flag, **named))
