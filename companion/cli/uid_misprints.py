"""Knows a sticker's UID as other readers and tools print it."""

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import xor

_CASCADE_TAG = b"\x88"
_NXP = "04"
"""The maker's code, with which the UID of every NTAG and MIFARE Ultralight begins."""


def misprints(stickers: Iterable[str]) -> dict[str, str]:
    """Maps each way to print these stickers' UIDs, less its leading zeros, to the sticker."""
    return {printed.lstrip("0"): sticker for sticker in stickers for printed in _printings(sticker)}


def looks_reversed(uid: str) -> bool:
    return len(uid) == 14 and uid.endswith(_NXP) and not uid.startswith(_NXP)


def _printings(sticker: str) -> Iterator[str]:
    if not re.fullmatch("(?:[0-9A-F]{2})+", sticker):  # The store takes any text for a UID.
        return
    for form in _forms(bytes.fromhex(sticker)):
        for ordered in (form, form[::-1]):
            digits, decimal = ordered.hex().upper(), str(int.from_bytes(ordered))
            yield from (digits, digits[::-1], decimal)
            # Door readers print three bytes as a site's code and a card's number.
            yield f"{int.from_bytes(ordered[-3:-2])}{int.from_bytes(ordered[-2:]):05}"


def _forms(uid: bytes) -> Iterator[bytes]:
    """The UID whole, shortened, padded, and as it goes over the air or lies in memory."""
    yield uid
    levels = _checked(uid) if len(uid) == 4 else _checked(_CASCADE_TAG + uid[:3])
    levels += _checked(uid[3:7]) if len(uid) > 4 else b""
    for whole in (uid, _CASCADE_TAG + uid, levels, levels.removeprefix(_CASCADE_TAG)):
        for length in (3, 4, 7, 10):
            yield whole[:length].ljust(length, b"\0")
    yield from (uid[-3:], uid[-4:], levels[1:] + b"\x48")  # An NTAG's memory goes on with 48.


def _checked(level: bytes) -> bytes:
    return level + bytes([reduce(xor, level)])
