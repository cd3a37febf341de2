"""For sheets that must come out at true size: fine lines, and a ruler that proves the scale."""

from babel.numbers import format_decimal

from companion.printing import print_scale
from companion.printing.paper import BODY
from companion.printing.sheets import Sheet
from companion.ui import palette
from companion.ui.geometry import Box, Point
from companion.ui.layout import inside
from companion.ui.scene import Scene
from companion.words import SOURCE_LANGUAGE, _, known_locale, language

INCH = 25.4
HAIRLINE = 0.2

_RULER_ACROSS, _RULER_DOWN, _RULER_INCHES = 150, 40, 6
_TITLE, _REST = BODY.split_top(12)
_RULER, UNDER_RULER = _REST.split_top(56)


def millimetres(length: float) -> str:
    number = format_decimal(length, "0.##", known_locale(language()) or SOURCE_LANGUAGE)
    return f"{number}\N{NO-BREAK SPACE}mm"


def line_across(scene: Scene, start: Point, length: float, width: float = HAIRLINE) -> None:
    scene.plate(Box(start[0], start[1] - width / 2, length, width), palette.INK, radius=0)


def line_down(scene: Scene, start: Point, length: float, width: float = HAIRLINE) -> None:
    scene.plate(Box(start[0] - width / 2, start[1], width, length), palette.INK, radius=0)


def circle(scene: Scene, centre: Point, diameter: float) -> None:
    """The diameter is measured to the outside of the line."""
    box = Box.around(centre, diameter)
    scene.plate(box, None, radius=diameter, outline=palette.INK, thickness=HAIRLINE)


def measured_sheet(title: str, advice: str) -> Sheet:
    """A sheet with a ruler at its head, and the advice in the ruler's corner."""
    sheet = Sheet(title)
    scene = sheet.front
    scene.text(title, _TITLE, print_scale.AMOUNT, align="left")
    _ruler(scene, (_RULER.x + 1, _RULER.y + 8))
    check, rest = inside(_RULER, left=16, top=18, bottom=4).split_top(10)
    words = _(
        "First check the scale: hold a real ruler against this one, across and down. If the "
        "marks do not match, print again at actual size (100%)."
    )
    scene.text(words, check, print_scale.SMALL, palette.BERRY, "left")
    scene.text(advice, rest, print_scale.PROSE, align="left")
    return sheet


def _ruler(scene: Scene, zero: Point) -> None:
    """It runs both ways, since a printer can be true across the page and not along it."""
    x, y = zero
    line_across(scene, zero, _RULER_INCHES * INCH)
    line_down(scene, zero, _RULER_DOWN)
    for mark in range(1, _RULER_ACROSS + 1):
        line_down(scene, (x + mark, y), _tick(mark))
    for mark in range(1, _RULER_DOWN + 1):
        line_across(scene, (x, y + mark), _tick(mark))
    for eighth in range(_RULER_INCHES * 8 + 1):
        length = 1.5 if eighth % 8 else 3.5
        line_down(scene, (x + eighth * INCH / 8, y - length), length)
    for mark in range(10, _RULER_ACROSS + 1, 10):
        _label(scene, str(mark), (x + mark, y + 6))
    for mark in range(20, _RULER_DOWN + 1, 10):
        _label(scene, str(mark), (x + 7, y + mark))
    for inch in range(1, _RULER_INCHES + 1):
        _label(scene, str(inch), (x + inch * INCH, y - 5.5))
    _label(scene, "mm", (x + _RULER_ACROSS + 10, y + 6))
    _label(scene, _("inches"), (x + _RULER_ACROSS + 10, y - 5.5))


def _tick(mark: int) -> float:
    return 4 if mark % 10 == 0 else 2.8 if mark % 5 == 0 else 1.6


def _label(scene: Scene, words: str, centre: Point) -> None:
    scene.text(words, Box.around(centre, 12, 4), print_scale.FINE)
