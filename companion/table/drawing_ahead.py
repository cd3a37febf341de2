"""While the table waits, gets ready the pictures that a press may ask for next."""

import logging
from collections.abc import Iterator

from companion.table.screen import Screen
from companion.ui.display import Display
from companion.ui.scene import Scene, Shape

log = logging.getLogger(__name__)


class DrawingAhead:
    """It works a shape at a time, so that a press never waits behind more than one."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._after: tuple[Screen, str] | None = None
        self._shapes: Iterator[Shape] = iter(())

    def step(self, screen: Screen) -> bool:
        """Prepares one shape. Returns False if nothing is left to do for this screen."""
        if self._after != (screen, screen.name):
            self._after, self._shapes = (screen, screen.name), _shapes_after(screen)
        try:
            if shape := next(self._shapes, None):
                self._display.prepare([shape])
        except Exception:  # The screen that really shows it will fail, and be reported.
            log.debug("What follows %s cannot be drawn.", screen.name, exc_info=True)
            return True
        return shape is not None


def _shapes_after(screen: Screen) -> Iterator[Shape]:
    # Behind a curtain, the time that a frame takes must owe nothing to an earlier choice.
    if not screen.is_secret:
        scene = Scene()
        screen.draw_what_may_follow(scene)
        yield from scene.shapes
