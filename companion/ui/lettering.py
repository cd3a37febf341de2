"""Fits words into boxes, in the one font."""

import io
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import pygame

from companion.ui.art import Size
from companion.ui.scene import Text

SMALLEST_SIZE = 12
_SHRINK_LIMIT = 0.6
_LINE_HEIGHT = 1.16


class Layout(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    fits: bool


def render_text(text: Text, room: Size, scale: float) -> pygame.Surface:
    layout = lay_out(text.words, text.size, room, scale)
    font = _font(layout.pixels)
    lines = [font.render(line or " ", True, text.colour) for line in layout.lines]
    step = round(layout.pixels * _LINE_HEIGHT)
    width = max(line.get_width() for line in lines)
    sprite = pygame.Surface((width, step * (len(lines) - 1) + font.get_height()), pygame.SRCALPHA)
    share = {"left": 0, "centre": 0.5, "right": 1}[text.align]
    for number, line in enumerate(lines):
        sprite.blit(line, (round((width - line.get_width()) * share), number * step))
    return sprite


@lru_cache(maxsize=1024)
def lay_out(words: str, size: float, room: Size, scale: float) -> Layout:
    """Finds the largest lettering up to `size` that fits. If none does, the words are cut."""
    words = _printable(words)
    largest = max(1, round(size * scale))
    smallest = min(largest, max(1, round(max(size * _SHRINK_LIMIT, SMALLEST_SIZE) * scale)))
    for pixels in range(largest, smallest - 1, -1):
        font = _font(pixels)
        lines = _wrap(words, font, room[0])
        is_short_enough = len(lines) * pixels * _LINE_HEIGHT <= room[1] + 1
        if is_short_enough and all(font.size(line)[0] <= room[0] for line in lines):
            return Layout(tuple(lines), pixels, fits=True)
    kept = lines[: max(1, int(room[1] / (smallest * _LINE_HEIGHT)))]
    if kept != lines:
        kept[-1] += "…"
    return Layout(tuple(_cut(line, font, room[0]) for line in kept), smallest, fits=False)


def _wrap(words: str, font: pygame.font.Font, width: int) -> list[str]:
    lines = []
    for paragraph in words.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and font.size(longer)[0] > width:
                lines.append(line)
                line = word
            else:
                line = longer
        lines.append(line)
    return lines


def _cut(line: str, font: pygame.font.Font, width: int) -> str:
    line = line[:width]  # No letter is narrower than a pixel.
    while len(line) > 1 and font.size(line)[0] > width:
        line = line[:-2] + "…"
    return line


def _printable(words: str) -> str:
    """Drops what makes SDL raise: controls, lone surrogates, and letters with no width."""
    composed = unicodedata.normalize("NFC", words)
    return "".join(c for c in composed if c == "\n" or unicodedata.category(c)[0] not in "CM")


@lru_cache(maxsize=48)
def _font(pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(io.BytesIO(_font_file()), pixels)


@cache
def _font_file() -> bytes:
    """Returns the font's bytes, since with a path pygame would keep a file open for each size."""
    return Path(font_fredoka_one.font_files["FredokaOne"]).read_bytes()
