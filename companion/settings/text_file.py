"""Reads a small text file in whichever encoding an editor saved it."""

import codecs
import re
import stat
from pathlib import Path

from companion.words import _

MAX_BYTES = 1_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}

_DOCUMENT = re.compile(
    rb"""
    PK\x03\x04 | \xd0\xcf\x11\xe0       # Word, LibreOffice, Pages and their spreadsheets
    | %PDF- | bplist0
    | \s*(\{\\rtf | <!doctype\s | <html | <\?xml | <meta\s | MIME-Version:)
    """,
    re.VERBOSE | re.IGNORECASE,
)


class UnreadableFile(ValueError):
    """Its message says why, and what to do. The caller adds the file's name."""


class NotPlainText(UnreadableFile):
    def __init__(self) -> None:
        super().__init__(
            _(
                "This is a formatted document. Save it as plain text. "
                "In TextEdit, choose Format, then Make Plain Text."
            )
        )


def read_text(path: Path) -> str:
    """The file's text, with no byte order mark, and with every line ending in a plain newline."""
    try:
        text = _decode(_read_bytes(path))
    except UnicodeDecodeError:
        raise UnreadableFile(_("This is not a text file. Save it as plain UTF-8 text.")) from None
    except FileNotFoundError:
        raise UnreadableFile(_("There is no such file. Check its name and folder.")) from None
    except OSError as error:
        message = _("The file cannot be read ({reason}). Check its name and permissions.")
        raise UnreadableFile(message.format(reason=error.strerror)) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _read_bytes(path: Path) -> bytes:
    # Check before opening: opening a pipe blocks, and opening a serial port resets it.
    mode = path.stat().st_mode
    if stat.S_ISDIR(mode):
        raise UnreadableFile(_("This is a folder. Give a file instead."))
    if not stat.S_ISREG(mode):
        raise UnreadableFile(_("This is a pipe or a device. Give an ordinary file instead."))
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    # Without its zero bytes, UTF-16 starts as UTF-8 does.
    start = content[:200].lstrip(codecs.BOM_UTF8 + codecs.BOM_UTF16_LE).replace(b"\0", b"")
    if _DOCUMENT.match(start):
        raise NotPlainText
    if len(content) > MAX_BYTES:
        raise UnreadableFile(_("The file is over 1 MB. Check that it is the right one."))
    return content


def _decode(content: bytes) -> str:
    for mark, encoding in _WIDE_MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding)
    # Without a byte order mark, UTF-16 is recognised by the zero byte in each Latin letter.
    even_zeros, odd_zeros = content[::2].count(0), content[1::2].count(0)
    if abs(even_zeros - odd_zeros) > len(content) // 8:
        return content.decode("utf-16-be" if even_zeros > odd_zeros else "utf-16-le")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        # Decode line by line, since a file that two editors have touched may mix encodings.
        lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
        return "".join(map(_decode_line, lines))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("windows-1252")
