"""Tells what kind of picture a file holds by how it starts, since its name may say otherwise."""

import re

ENDINGS = (".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".gif", ".bmp")
DRAWN = ("JPEG", "PNG", "WebP", "GIF", "BMP")
START_BYTES = 16

_STARTS = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(he[iv][cxms]|m[is]f1)",
    "JPEG XL": rb"\xff\x0a|....JXL ",
    "TIFF/RAW": rb"II\*\0|MM\0\*",
}


def kind_of(start: bytes) -> str | None:
    return next((kind for kind, mark in _STARTS.items() if re.match(mark, start, re.DOTALL)), None)
