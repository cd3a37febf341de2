"""Parts a JPEG's or a PNG's pixels from its metadata.

Viewers skip metadata that they cannot read, but Pillow refuses the whole file for it.
"""

import io
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, BinaryIO

_METADATA_BYTES = 2**16
_MOST_PARTS = 10_000


_APP0, _APP1, _ADOBE, _SCAN = 0xE0, 0xE1, 0xEE, 0xDA
_MARKER = re.compile(rb"\xff([\xc0-\xcf\xda-\xfe])(..)", re.DOTALL)
# These two say how the colours are coded.
_COLOUR_NOTES = {
    _APP0: re.compile(rb"JFIF\0.{9}", re.DOTALL),
    _ADOBE: re.compile(rb"Adobe.{7}", re.DOTALL),
}
_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT")

_ORIENTATION = 0x0112
_XMP_ORIENTATION = re.compile(rb"""tiff:Orientation(?:=["']|>)([1-8])""")
# ImageMagick and GIMP write a PNG's EXIF as text.
_EXIF_AS_TEXT = b"Raw profile type exif\0"


@dataclass
class Parts:
    spans: list[range] = field(default_factory=list)
    """Where in the file the pixels are, with all that is needed to decode them."""
    orientations: list[int] = field(default_factory=list)
    """The first is the one that counts."""
    colours_in_first_scan: int = 0

    def keep(self, start: int, stop: int) -> None:
        if self.spans and self.spans[-1].stop == start:
            start = self.spans.pop().start
        if len(self.spans) > _MOST_PARTS:
            raise ValueError("too many parts")
        self.spans.append(range(start, stop))

    def note(self, metadata: bytes) -> None:
        if orientation := exif_orientation(metadata):
            self.orientations.insert(0, orientation)
        elif found := _XMP_ORIENTATION.search(metadata):
            self.orientations.append(int(found[1]))


def jpeg_parts(file: BinaryIO) -> Parts:
    parts = Parts([range(2)])
    for marker, start, content in _segments(file):
        colour_note = _COLOUR_NOTES.get(marker)
        if marker == _SCAN:
            parts.keep(start, file.seek(0, io.SEEK_END))
            parts.colours_in_first_scan = content[0]
            break
        if marker < _APP0 or (colour_note and colour_note.match(content)):
            parts.keep(start, start + 4 + len(content))
        elif marker == _APP1:
            parts.note(content)
    return parts


def _segments(file: BinaryIO) -> Iterator[tuple[int, int, bytes]]:
    """Yields each marker, where it is, and what it holds. Like libjpeg, it skips stray bytes."""
    at = file.seek(2)
    while found := _MARKER.search(file.read(_METADATA_BYTES)):
        file.seek(at + found.end())
        content = file.read(max(0, int.from_bytes(found[2]) - 2))
        yield found[1][0], at + found.start(), content
        at = file.tell()


def png_parts(file: BinaryIO) -> Parts:
    parts = Parts([range(8)])
    at = file.seek(8)
    while len(head := file.read(8)) == 8 and head[4:].isalpha() and head[4:] != b"IEND":
        length, name = struct.unpack(">I4s", head)
        if name in _PIXEL_CHUNKS:
            parts.keep(at, at + length + 12)
        elif name in (b"eXIf", b"iTXt", b"tEXt", b"zTXt"):
            parts.note(_from_text(name, file.read(min(length, _METADATA_BYTES))))
        at = file.seek(at + length + 12)
    return parts


def _from_text(name: bytes, content: bytes) -> bytes:
    if content.startswith(_EXIF_AS_TEXT):
        text = content.removeprefix(_EXIF_AS_TEXT)
        with suppress(ValueError, zlib.error):
            if name == b"zTXt":
                text = zlib.decompressobj().decompress(text[1:], _METADATA_BYTES)
            digits = b"".join(text.split()[2:])
            return bytes.fromhex(digits[: len(digits) // 2 * 2].decode())
    return content


def exif_orientation(exif: bytes) -> int | None:
    """Reads that one tag, whatever is wrong with the others."""
    tiff = exif.removeprefix(b"Exif\0\0")
    if not (order := {b"II": "<", b"MM": ">"}.get(tiff[:2])):
        return None
    with suppress(struct.error):
        (first,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, first)
        for entry in range(first + 2, first + 2 + 12 * count, 12):
            tag, kind = struct.unpack_from(f"{order}HH", tiff, entry)
            if tag == _ORIENTATION:
                width = {1: "B", 4: "I", 9: "I"}.get(kind, "H")
                return int(struct.unpack_from(order + width, tiff, entry + 8)[0])
    return None


class Spliced(io.RawIOBase):
    """Reads some spans of a file as if they were all of it."""

    def __init__(self, file: BinaryIO, spans: list[range]) -> None:
        self._file, self._spans, self._at = file, spans, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + {io.SEEK_SET: 0, io.SEEK_CUR: self._at}[whence]
        return self._at

    def readinto(self, buffer: Any) -> int:
        skipped = 0
        for span in self._spans:
            if rest := span[self._at - skipped :]:
                self._file.seek(rest.start)
                content = self._file.read(len(rest[: len(buffer)]))
                buffer[: len(content)] = content
                self._at += len(content)
                return len(content)
            skipped += len(span)
        return 0
