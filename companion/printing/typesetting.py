"""Fits words into boxes. A screen cuts what does not fit, but paper refuses it, to spare ink."""

from collections.abc import Callable, Container
from typing import NamedTuple

from companion.ui.scene import Text
from companion.words import _

LINE_HEIGHT = 1.2
SMALLEST_SIZE = 2.0
"""In millimetres, which is nearly 6 points."""
_SHRINK_STEP = 0.1
_NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"


class Unprintable(Exception):
    """Its message is plain and translated, and quotes the words."""


class Font(NamedTuple):
    letters: Container[str]
    width_of: Callable[[str], float]
    """The width of a line, as a multiple of the lettering's size."""


class Setting(NamedTuple):
    lines: list[str]
    size: float


def typeset(text: Text, font: Font) -> Setting:
    """Finds the largest lettering, up to the text's own size, that fits its box."""
    # The font has no glyph for a no-break space, so it becomes a plain one inside its word.
    words = [word.replace(_NO_BREAK_SPACE, " ") for word in text.words.split(" ")]
    for letter in "".join(words):
        if letter not in font.letters:
            message = _('"{words}" cannot be printed, because the font has no {letter}.')
            named = f"{letter} (U+{ord(letter):04X})"
            raise Unprintable(message.format(words=text.words, letter=named))
    size = text.size
    while size >= SMALLEST_SIZE:
        room = text.box.width / size
        lines = _wrap(words, font, room)
        is_short_enough = len(lines) * size * LINE_HEIGHT <= text.box.height
        if is_short_enough and max(map(font.width_of, lines)) <= room:
            return Setting(lines, size)
        size = round(size - _SHRINK_STEP, 2)
    raise Unprintable(_('"{words}" is too long to be printed.').format(words=text.words))


def _wrap(words: list[str], font: Font, room: float) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if font.width_of(longer := f"{lines[-1]} {word}") <= room:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines
