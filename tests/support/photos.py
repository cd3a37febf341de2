"""Photographs as cameras, phones and editors write them."""

import io
import struct
import zlib

from PIL import Image

QUARTERS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]
"""The colours of an upright photograph, in reading order."""


def upright(size=(96, 64)):
    corners = Image.new("RGB", (2, 2))
    corners.putdata(QUARTERS)
    return corners.resize(size, Image.Resampling.NEAREST)


def quarters(square):
    near, far = square.width // 4, square.width * 3 // 4
    return [square.getpixel((x, y))[:3] for y in (near, far) for x in (near, far)]


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def exif(*entries, order=">"):
    """Each entry is a tag, its type, a count and four bytes."""
    head = (b"MM" if order == ">" else b"II") + struct.pack(f"{order}HIH", 42, 8, len(entries))
    body = b"".join(struct.pack(f"{order}HHI4s", *entry) for entry in entries)
    return b"Exif\0\0" + head + body + bytes(4)


def orientation(value, order=">"):
    return 0x0112, 3, 1, struct.pack(f"{order}H", value)


def segment(marker, content):
    return struct.pack(">BBH", 0xFF, marker, len(content) + 2) + content


def chunk(name, content):
    checksum = struct.pack(">I", zlib.crc32(name + content))
    return struct.pack(">I", len(content)) + name + content + checksum
