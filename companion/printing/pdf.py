"""Draws scenes as the pages of a PDF, in vectors. Only this module imports fpdf2."""

from collections.abc import Sequence
from typing import cast

import font_fredoka_one
from fpdf import FPDF, ViewerPreferences
from fpdf.enums import Duplex
from fpdf.fonts import TTFFont

from companion.bundled import bundled
from companion.printing.paper import PAGE, Size
from companion.printing.typesetting import LINE_HEIGHT, Font, typeset
from companion.ui.geometry import Box
from companion.ui.scene import Picture, Plate, Scene, Text

_POINTS_A_MILLIMETRE = 72 / 25.4
_CAPITAL_HEIGHT = 0.7
_SHARE_OF_SPARE_WIDTH = {"left": 0, "centre": 0.5, "right": 1}


def as_pdf(pages: Sequence[Scene], paper: Size, *, title: str, two_sided: bool) -> bytes:
    """Raises Unprintable. What a screen uses for motion (angle, squeeze, opacity) is ignored."""
    document = _Document(paper, title, two_sided)
    for page in pages:
        document.add(page)
    return bytes(document.pdf.output())


class _Document:
    def __init__(self, paper: Size, title: str, two_sided: bool) -> None:
        self.pdf = pdf = FPDF(unit="mm", format=paper)
        self._margins = (paper[0] - PAGE.width) / 2, (paper[1] - PAGE.height) / 2
        pdf.set_title(title)
        pdf.set_creator("Table Companion")
        pdf.viewer_preferences = ViewerPreferences(
            duplex=Duplex.DUPLEX_FLIP_LONG_EDGE if two_sided else Duplex.SIMPLEX,
            print_scaling="None",
        )
        pdf.add_font("fredoka", fname=font_fredoka_one.font_files["FredokaOne"])
        pdf.set_font("fredoka")
        letters = frozenset(map(chr, cast(TTFFont, pdf.current_font).cmap))
        self._font = Font(letters, self._width_of)

    def add(self, page: Scene) -> None:
        self.pdf.add_page()
        for shape in page.shapes:
            box = shape.box.moved(*self._margins)
            match shape:
                case Picture():
                    self._picture(shape, box)
                case Plate():
                    self._plate(shape, box)
                case Text():
                    self._text(shape, box)

    def _picture(self, picture: Picture, box: Box) -> None:
        file = bundled("assets") / "art" / f"{picture.name}.svg"
        self.pdf.image(file, *box, keep_aspect_ratio=True)

    def _plate(self, plate: Plate, box: Box) -> None:
        if plate.outline:
            box = box.inset(plate.thickness / 2)
        radius = min(plate.radius, box.width / 2, box.height / 2)
        with self.pdf.new_path() as path:
            path.style.fill_color = plate.fill
            path.style.stroke_color = plate.outline
            path.style.stroke_width = plate.thickness
            path.rectangle(*box, radius, radius)

    def _text(self, text: Text, box: Box) -> None:
        lines, size = typeset(text, self._font)
        self.pdf.set_font_size(size * _POINTS_A_MILLIMETRE)
        self.pdf.set_text_color(text.colour)
        step = size * LINE_HEIGHT
        baseline = box.centre[1] - step * (len(lines) - 1) / 2 + size * _CAPITAL_HEIGHT / 2
        for number, line in enumerate(lines):
            indent = (box.width - size * self._width_of(line)) * _SHARE_OF_SPARE_WIDTH[text.align]
            self.pdf.text(box.x + indent, baseline + number * step, line)

    def _width_of(self, line: str) -> float:
        return self.pdf.get_string_width(line) / self.pdf.font_size
