import random
import struct
import zlib

import pytest
from PIL import Image

from companion.photos.square import BadPhoto, TooLarge, WrongKind, square_of
from tests.support.photos import (
    QUARTERS,
    chunk,
    exif,
    orientation,
    quarters,
    saved,
    segment,
    upright,
)

SIDEWAYS = upright().transpose(Image.Transpose.ROTATE_90)
JPEG, PNG = saved(SIDEWAYS, "JPEG"), saved(SIDEWAYS, "PNG")
TURN = exif(orientation(6))
AFTER_PNG_HEADER = 33
FAR_AWAY = b"\x7f\xff\xff\xf0"
XMP = b'<rdf:Description tiff:Orientation="6"/>'
EXIF_AS_TEXT = f"\nexif\n{len(TURN):8}\n{TURN.hex()}\n".encode()


@pytest.fixture
def square(tmp_path):
    def square(content):
        path = tmp_path / f"{zlib.crc32(content)}.jpg"
        path.write_bytes(content)
        return square_of(path)

    return square


def assert_upright(square):
    assert quarters(square) == [pytest.approx(colour, abs=12) for colour in QUARTERS]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize(
    ("value", "as_stored"),
    [
        (2, "FLIP_LEFT_RIGHT"),
        (3, "ROTATE_180"),
        (4, "FLIP_TOP_BOTTOM"),
        (5, "TRANSPOSE"),
        (6, "ROTATE_90"),
        (7, "TRANSVERSE"),
        (8, "ROTATE_270"),
    ],
)
def test_every_orientation_stands_upright(square, kind, order, value, as_stored):
    stored = upright().transpose(Image.Transpose[as_stored])
    assert_upright(square(saved(stored, kind, exif=exif(orientation(value, order), order=order))))


@pytest.mark.parametrize("value", [0, 1, 9, 65535])
def test_an_orientation_that_means_nothing_turns_nothing(square, value):
    assert_upright(square(saved(upright(), "JPEG", exif=exif(orientation(value)))))


JPEG_METADATA = {
    "text for a GPS position": segment(0xE1, exif(orientation(6), (0x8825, 2, 4, b"N/A"))),
    "a maker beyond the end": segment(0xE1, exif((0x010F, 2, 99, FAR_AWAY), orientation(6))),
    "text for a resolution": segment(0xE1, exif(orientation(6), (0x011A, 2, 1, b""))),
    "a long orientation": segment(0xE1, exif((0x0112, 4, 1, struct.pack(">I", 6)))),
    "EXIF cut short": segment(0xE1, exif(orientation(6), (0x8825, 4, 1, b""))[:-12]),
    "an empty colour profile": segment(0xE1, TURN) + segment(0xE2, b"ICC_PROFILE\0"),
    "a short JFIF": segment(0xE0, b"JFIF\0") + segment(0xE1, TURN),
    "a short Adobe note": segment(0xEE, b"Adobe") + segment(0xE1, TURN),
    "a broken Photoshop note": segment(0xED, b"Photoshop 3.0\08BIM\4\4") + segment(0xE1, TURN),
    "a broken second picture": segment(0xE2, b"MPF\0MM\0*" + FAR_AWAY) + segment(0xE1, TURN),
    "a thumbnail": segment(0xE1, TURN + saved(upright((8, 8)), "JPEG")),
    "stray bytes": segment(0xFE, b"") + b"\0\0\xff\0\xff\xff" + segment(0xE1, TURN),
    "XMP alone": segment(0xE1, XMP),
    "XMP that is out of date": segment(0xE1, XMP.replace(b"6", b"3")) + segment(0xE1, TURN),
}
PNG_METADATA = {
    "a wrong checksum": chunk(b"tEXt", b"a\0b")[:-1] + b"?" + chunk(b"eXIf", TURN[6:]),
    "a broken colour profile": chunk(b"iCCP", b"a\0\7?") + chunk(b"eXIf", TURN[6:]),
    "a short resolution": chunk(b"pHYs", b"?") + chunk(b"eXIf", TURN[6:]),
    "a long history of edits": chunk(b"zTXt", b"a\0\0" + zlib.compress(bytes(3_000_000)))
    + chunk(b"eXIf", TURN),
    "EXIF as text": chunk(b"tEXt", b"Raw profile type exif\0" + EXIF_AS_TEXT),
    "EXIF as packed text": chunk(
        b"zTXt", b"Raw profile type exif\0\0" + zlib.compress(EXIF_AS_TEXT)
    ),
    "XMP alone": chunk(b"iTXt", b"XML:com.adobe.xmp\0\0\0\0\0" + XMP),
}


@pytest.mark.parametrize("oddity", JPEG_METADATA)
def test_a_jpeg_stands_upright_whatever_its_metadata(square, oddity):
    assert_upright(square(JPEG[:2] + JPEG_METADATA[oddity] + JPEG[2:]))


@pytest.mark.parametrize("at", [AFTER_PNG_HEADER, -12], ids=["first", "last"])
@pytest.mark.parametrize("oddity", PNG_METADATA)
def test_a_png_stands_upright_whatever_its_metadata(square, oddity, at):
    assert_upright(square(PNG[:at] + PNG_METADATA[oddity] + PNG[at:]))


BLACK = Image.new("RGB", (96, 64))
CODINGS = {
    "progressive": saved(upright(), "JPEG", progressive=True),
    "CMYK": saved(upright().convert("CMYK"), "JPEG"),
    "two pictures": saved(upright(), "MPO", save_all=True, append_images=[BLACK]),
    "a film after the picture": saved(upright(), "JPEG") + b"\0\0\0\x18ftypmp42" * 99,
    "a palette": saved(upright().quantize(4), "PNG"),
    "an animation": saved(upright(), "PNG", save_all=True, append_images=[BLACK]),
    "no closing chunk": saved(upright(), "PNG")[:-12],
    "many bands": saved(upright((1601, 1103)), "PNG"),
    "a panorama": saved(upright((4000, 40)), "PNG"),
    "GIF": saved(upright(), "GIF"),
    "BMP": saved(upright(), "BMP"),
}


@pytest.mark.parametrize("coding", CODINGS)
def test_every_coding_is_drawn_whatever_the_file_is_called(square, coding):
    assert_upright(square(CODINGS[coding]))


@pytest.mark.parametrize(
    ("mode", "colour", "options", "grey"),
    [
        ("1", 0, {}, 0),
        ("LA", (0, 128), {}, 127),
        ("P", 0, {"transparency": 0}, 255),
        ("RGB", (1, 2, 3), {"transparency": (1, 2, 3)}, 255),
        ("I;16", 16384, {}, 64),
    ],
)
def test_what_is_clear_is_shown_on_white(square, mode, colour, options, grey):
    drawn = square(saved(Image.new(mode, (1, 1), colour), "PNG", **options))
    assert drawn.getpixel((9, 9)) == pytest.approx((grey,) * 3, abs=2)


@pytest.mark.parametrize(
    ("start", "kind"),
    [
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"\0\0\0\x1cftypavif", "AVIF"),
        (b"II*\0", "TIFF/RAW"),
        (b"<html>", None),
        (b"", None),
    ],
)
def test_another_kind_of_file_is_named(square, start, kind):
    with pytest.raises(WrongKind) as caught:
        square(start)
    assert caught.value.kind == kind


def claiming(size, kind, **options):
    """A small file whose header claims the size."""
    content = saved(upright(), kind, **options)
    if kind == "PNG":
        header = chunk(b"IHDR", struct.pack(">II", *size) + content[24:29])
        return content[:8] + header + content[AFTER_PNG_HEADER:]
    return content.replace(struct.pack(">HH", 64, 96), struct.pack(">HH", *size[::-1]), 1)


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (claiming((8000, 6000), "PNG"), 25),
        (claiming((1, 24_000_000), "PNG"), 25),
        (claiming((8000, 6000), "JPEG", progressive=True), 32),
        (claiming((6000, 4000), "JPEG", progressive=True, subsampling=0), 16),
    ],
    ids=["PNG", "sliver", "progressive", "progressive in full colour"],
)
def test_what_would_not_fit_in_memory_is_refused_before_it_is_decoded(square, content, limit):
    with pytest.raises(TooLarge) as caught:
        square(content)
    assert caught.value.most_megapixels == limit


@pytest.mark.parametrize("coding", ["progressive", "two pictures", "a palette", "GIF", "BMP"])
def test_a_damaged_file_is_drawn_or_refused_and_nothing_else(square, coding):
    chance, refusals = random.Random(1), 0
    for _ in range(20):
        content = bytearray(CODINGS[coding])
        content[chance.randrange(min(400, len(content)))] = chance.randrange(256)
        try:
            square(bytes(content[: chance.choice([None, chance.randrange(len(content))])]))
        except BadPhoto:
            refusals += 1
    assert refusals
