"""Counts flashes in painted frames, after WCAG's rule for people with photosensitive epilepsy.

A flash is a rise and a fall of a region's mean luminance, each by a tenth of white's or more.
"""

from collections.abc import Iterator, Sequence

from PIL import Image

Frame = tuple[bytes, tuple[int, int]]
"""RGB bytes, and their width and height."""

_REGIONS = (8, 5)
_LEAST_CHANGE = 0.1 * 255
_TO_LINEAR = [round(255 * (level / 255) ** 2.2) for level in range(256)] * 3
_TO_LUMINANCE = (0.2126, 0.7152, 0.0722, 0)


def most_flashes_a_second(frames: Sequence[Frame], frames_a_second: int) -> float:
    """The worst second of the worst region. A lone rise or fall counts as half a flash."""
    most = 0
    for region in zip(*map(_luminances, frames), strict=True):
        changes = list(_changes(region))
        for first in changes:
            most = max(most, sum(first <= at < first + frames_a_second for at in changes))
    return most / 2


def _luminances(frame: Frame) -> bytes:
    pixels, size = frame
    linear = Image.frombytes("RGB", size, pixels).point(_TO_LINEAR).convert("L", _TO_LUMINANCE)
    return linear.resize(_REGIONS, Image.Resampling.BOX).tobytes()


def _changes(levels: Sequence[int]) -> Iterator[int]:
    """The frames at which the light has turned round and gone far enough the other way."""
    darkest = brightest = levels[0]
    direction = 0
    for frame, level in enumerate(levels):
        darkest, brightest = min(darkest, level), max(brightest, level)
        if direction <= 0 and level - darkest >= _LEAST_CHANGE:
            direction, brightest = 1, level
            yield frame
        elif direction >= 0 and brightest - level >= _LEAST_CHANGE:
            direction, darkest = -1, level
            yield frame
