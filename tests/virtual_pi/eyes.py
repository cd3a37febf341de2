"""Reads the display's pixels as a player would, with Tesseract."""

import csv
import io
import os
import re
import subprocess
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

import numpy
from PIL import Image, ImageColor
from scipy import ndimage

from companion.ui import palette
from companion.ui.geometry import SCREEN, STAGE, Box
from companion.ui.strip import LOOKS

_ZOOM = 2
_ROW = 40
_LARGEST_LETTER = 70 * _ZOOM
_ALIKE = 0.85
_INKS = (palette.INK, palette.BERRY)


class Word(NamedTuple):
    text: str
    centre: tuple[float, float]


class Sight:
    """One frame. A portrait panel lies on its side, with its own top at the player's left."""

    def __init__(self, scanned):
        self._is_portrait = scanned.height > scanned.width
        self.upright = scanned.rotate(90, expand=True) if self._is_portrait else scanned
        self._read_in = {}
        width, height = self.upright.size
        self._scale = min(width / SCREEN.width, height / SCREEN.height)
        self._margin = (
            (width - SCREEN.width * self._scale) / 2,
            (height - SCREEN.height * self._scale) / 2,
        )

    def __eq__(self, other):
        return self.upright == other.upright

    def __str__(self):
        words = " ".join(word.text for ink in _INKS for word in self._words(ink))
        return f"the screen reads {words!r}, and the keys {[*self.labels.values()]}"

    @cached_property
    def labels(self):
        """The words on each lit key of the strip."""
        sheet = Image.new("L", (160 * _ZOOM, _ROW * len(LOOKS) * _ZOOM), 255)
        for row, look in enumerate(LOOKS.values()):
            caption = self._crop(Box(look.box.x + 8, look.box.y + 57, look.box.width - 16, 20))
            if numpy.asarray(caption).mean() > 128:
                sheet.paste(_only(caption, palette.INK), (10 * _ZOOM, (row * _ROW + 10) * _ZOOM))
        found = {}
        for word in _read(sheet, "6"):
            key = [*LOOKS][int(word.centre[1] // _ROW)]
            found[key] = f"{found.get(key, '')} {word.text}".strip()
        return found

    def key_for(self, label):
        best = max(self.labels, key=lambda key: _likeness(self.labels[key], label), default=None)
        return best if best and _likeness(self.labels[best], label) >= _ALIKE else None

    def find(self, phrase):
        """Where these words are on the stage, in the layout's units."""
        return next(filter(None, (_place(phrase, self._words(ink)) for ink in _INKS)), None)

    def on_the_panel(self, point):
        """A point of the layout, in fractions of the panel as it is scanned."""
        x, y = self._pixel(*point)
        across, down = x / self.upright.width, y / self.upright.height
        return (1 - down, across) if self._is_portrait else (across, down)

    @property
    def is_a_console(self):
        """A little grey lettering on black."""
        return 0 < (numpy.asarray(self.upright.convert("L")) > 0).mean() < 0.1

    def _words(self, ink):
        """One ink at a time, since lines of different sizes side by side are misread."""
        if ink not in self._read_in:
            self._read_in[ink] = _read(_only(self._crop(STAGE), ink), "11")
        return self._read_in[ink]

    def _pixel(self, x, y):
        return self._margin[0] + x * self._scale, self._margin[1] + y * self._scale

    def _crop(self, box):
        area = (*self._pixel(box.x, box.y), *self._pixel(box.right, box.bottom))
        size = (round(box.width * _ZOOM), round(box.height * _ZOOM))
        return self.upright.resize(size, Image.BICUBIC, area)


def _place(phrase, words):
    count = len(phrase.split())
    for start in range(len(words)):
        for length in (count, count - 1, count + 1):
            run = words[start : start + length]
            if _likeness(" ".join(word.text for word in run), phrase) >= _ALIKE:
                return run[len(run) // 2].centre
    return None


def _only(picture, ink):
    """Black letters on white, without the art around them."""
    pixels = numpy.asarray(picture).astype(int)
    apart = abs(pixels - ImageColor.getrgb(ink)).max(axis=2)
    blots, _count = ndimage.label(apart < 60)
    # Tesseract skips what is inside a frame.
    is_letter = [False] + [
        rows.stop - rows.start < _LARGEST_LETTER and columns.stop - columns.start < _LARGEST_LETTER
        for rows, columns in ndimage.find_objects(blots)
    ]
    return Image.fromarray(numpy.where(numpy.array(is_letter)[blots], 0, 255).astype(numpy.uint8))


def _read(picture, layout):
    png = io.BytesIO()
    picture.save(png, "png", compress_level=1)
    table = subprocess.run(
        ["tesseract", "-", "-", "--psm", layout, "-c", "tessedit_do_invert=0", "tsv"],
        input=png.getvalue(),
        capture_output=True,
        check=True,
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
    ).stdout.decode()
    return [
        Word(row["text"], (_middle(row, "left", "width"), _middle(row, "top", "height")))
        for row in csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
        if re.search(r"\w", row["text"] or "")
    ]


def _middle(row, start, extent):
    return (int(row[start]) + int(row[extent]) / 2) / _ZOOM


def _likeness(read, meant):
    """A letter may be misread, but "Bridge 2" is not "Bridge 3"."""
    if re.search(r"\d", meant) and re.findall(r"\d", read) != re.findall(r"\d", meant):
        return 0
    return SequenceMatcher(None, _letters(read), _letters(meant)).ratio()


def _letters(text):
    """On the small screen, Tesseract takes this font's o for an e."""
    return re.sub(r"\W", "", text.lower()).replace("e", "o")
