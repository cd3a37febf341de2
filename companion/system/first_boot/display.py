"""Shows the first boot's pages before there is any pygame. The laptop has drawn them already."""

import fcntl
import io
import os
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from companion.system.first_boot.layout import BAR_COLOURS, PICTURES, SIZES, Page

_FRAMEBUFFER, _CONSOLE = Path("/dev/fb0"), Path("/dev/tty1")
_FACTS = Path("/sys/class/graphics/fb0")
_KDSETMODE, _KD_GRAPHICS = 0x4B3A, 1
_REDRAW_SECONDS = 5
_FULL_CELL = (0x56, 0xB8, 0x70)  # palette.GREEN
_PALETTE_BYTES = 768
# The share of the bar at which each page begins and ends.
_SPANS = {
    Page.NETWORK: (0.03, 0.1),
    Page.PACKAGES: (0.1, 0.5),
    Page.PROGRAM: (0.5, 0.9),
    Page.FINISHING: (0.9, 0.99),
    Page.READY: (1, 1),
}
_HALF_WAY_SECONDS = 90


class Screen(NamedTuple):
    width: int
    height: int
    bits: int
    stride: int

    @property
    def is_portrait(self) -> bool:
        return self.height > self.width

    @property
    def picture_size(self) -> tuple[int, int] | None:
        long, short = max(self.width, self.height), min(self.width, self.height)
        fitting = (size for size in SIZES if size[0] <= long and size[1] <= short)
        return next(fitting, None) if self.bits in (16, 32) else None


class Display:
    """Draws again every few seconds, since a screen may come late or the console may scribble."""

    def __init__(self, folder: Path) -> None:
        self._pictures = ZipFile(io.BytesIO((folder / PICTURES).read_bytes()))
        self._page, self._since = Page.NETWORK, time.monotonic()
        self._turn = threading.Lock()

    def start(self, page: Page) -> None:
        self.show(page)
        threading.Thread(target=self._keep_drawing, daemon=True).start()

    def show(self, page: Page) -> None:
        if page is not self._page:
            self._page, self._since = page, time.monotonic()
        self._draw()

    def _keep_drawing(self) -> None:
        while True:
            time.sleep(_REDRAW_SECONDS)
            self._draw()

    def _draw(self) -> None:
        with self._turn, suppress(OSError):
            console = os.open(_CONSOLE, os.O_WRONLY | os.O_NOCTTY)
            try:
                self._draw_on(console, self._page)
            finally:
                os.close(console)

    def _draw_on(self, console: int, page: Page) -> None:
        screen = _screen()
        if screen and (size := screen.picture_size):
            share = progress(page, time.monotonic() - self._since)
            pixels = frame(self._pictures.read(page.picture(size)), size, share, screen)
            fcntl.ioctl(console, _KDSETMODE, _KD_GRAPHICS)
            with _FRAMEBUFFER.open("r+b") as framebuffer:
                framebuffer.write(pixels)
        else:
            os.write(console, b"\x1b[2J\x1b[4;1H" + self._pictures.read(page.words))


def progress(page: Page, seconds: float) -> float:
    """A stage may take any time, so the bar slows down as it nears the stage's end."""
    begin, end = _SPANS.get(page, (0, 0))
    return begin + (end - begin) * seconds / (seconds + _HALF_WAY_SECONDS)


def frame(picture: bytes, size: tuple[int, int], share: float, screen: Screen) -> bytes:
    """The framebuffer's bytes. The picture is centred, and its edges are drawn out to the sides."""
    colours: list[Sequence[int]] = [picture[at : at + 3] for at in range(0, _PALETTE_BYTES, 3)]
    for cell in BAR_COLOURS[: int(len(BAR_COLOURS) * share)]:
        colours[cell] = _FULL_CELL
    pixels, width = picture[_PALETTE_BYTES:], size[0]
    if screen.is_portrait:  # Turned clockwise, as the table will turn it.
        rows = [pixels[x::width][::-1] for x in range(width)]
    else:
        rows = [pixels[at : at + width] for at in range(0, len(pixels), width)]
    depth = screen.bits // 8
    left, top = (screen.width - len(rows[0])) // 2, (screen.height - len(rows)) // 2
    rows = [(row[:1] * left + row).ljust(screen.stride // depth, row[-1:]) for row in rows]
    indexes = b"".join(rows[:1] * top + rows + rows[-1:] * (screen.height - top - len(rows)))
    encoded = [_encoded(colour, depth) for colour in colours]
    whole = bytearray(len(indexes) * depth)
    for place in range(depth):
        whole[place::depth] = indexes.translate(bytes(each[place] for each in encoded))
    return bytes(whole)


def _encoded(colour: Sequence[int], depth: int) -> bytes:
    """RGB565 or XRGB8888, which are what the kernel's DRM drivers offer as a framebuffer."""
    red, green, blue = colour
    if depth == 2:
        return (red >> 3 << 11 | green >> 2 << 5 | blue >> 3).to_bytes(2, "little")
    return bytes((blue, green, red, 255))


def _screen() -> Screen | None:
    try:
        facts = [
            (_FACTS / name).read_text() for name in ("virtual_size", "bits_per_pixel", "stride")
        ]
    except OSError:
        return None
    return Screen(*map(int, ",".join(facts).split(",")))
