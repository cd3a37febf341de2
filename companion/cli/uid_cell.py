"""Reads and writes UIDs for spreadsheets, which convert anything that looks like a number."""

import re

from companion.settings.scalars import BadValue
from companion.settings.yaml_file import excerpt
from companion.words import _
from hardware.readers.presence import is_phone
from hardware.readers.reader import UID_SIZES

_SEPARATORS = re.compile(r"[\s:\-\u2010-\u2015]+")
_WHOLE_BYTES = re.compile(r"(?:[0-9A-F]{2})+")
_SCIENTIFIC = re.compile(r"\d+[.,]\d*E[+-]?\d+|\dE[+-]\d+")
_NUMBER = re.compile(r"\d[\d.,'’\s]*")
# Rounding leaves zeros at the end, and so does reading a UID such as 041234E2 as a power of ten.
_ROUNDED = re.compile(r"[1-9]\d*00")


def write_uid(uid: str) -> str:
    """Puts colons between the bytes, so that a spreadsheet cannot take the UID for a number."""
    return ":".join(uid[start : start + 2] for start in range(0, len(uid), 2))


def read_uid(cell: str) -> str:
    """Returns the UID in upper-case hex. Raises BadValue rather than guess at lost digits."""
    text = cell.upper()
    groups = [group.removeprefix("0X") for group in _SEPARATORS.split(text)]
    uid = "".join(groups)
    is_whole = all(map(_WHOLE_BYTES.fullmatch, groups)) and len(uid) // 2 in UID_SIZES
    if not text:
        message = _("The UID is missing. Fill it in, or delete the row.")
    elif _SCIENTIFIC.fullmatch(text):
        message = _("The UID {value} has been turned into scientific notation. {advice}")
    elif _ROUNDED.fullmatch(text):
        message = _("The UID {value} looks like a number that has been rounded. {advice}")
    elif not is_whole and _NUMBER.fullmatch(text):
        message = _("The UID {value} has become a number, and may have lost a leading 0. {advice}")
    elif not is_whole:
        message = _("{value} is not a UID. Write 4, 7 or 10 bytes, like 04:A1:B2:C3:D4:E5:F6.")
    elif is_phone(uid):
        message = _("{value} is a phone's UID, which changes every time. Use a sticker's.")
    else:
        return uid
    advice = _("Scan the tile again, and write its UID with colons, like 04:A1:B2:C3:D4:E5:F6.")
    raise BadValue(message.format(value=excerpt(cell), advice=advice))
