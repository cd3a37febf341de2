"""A player's wander through every game, on a table's first run, meeting most screens afresh."""

import time
from statistics import median

from companion.cli.games import GAMES
from tests.bench.speed.beside_pibooth import pibooth_press
from tests.bench.speed.processes import PINS, companion, pause
from tests.bench.speed.report import Row, percentile
from tests.bench.speed.route import View, route

FIRST_PRESS_SECONDS = 3
MOST_MEGABYTES = 150
_GAP_SECONDS = 0.49
"""With the press itself and the pause's random part, presses come about 0.6 s apart."""


def wander(folder):
    theirs = pibooth_press(folder)
    for size, most in (("800x480", 0.8), ("1920x1080", 2)):
        seconds, peak = _wander(folder, size)
        measure = f"Wander at {size}: press to frame, 90th percentile"
        yield Row(measure, percentile(seconds, 90), "ms", theirs, most)
        yield from _details(seconds, peak)


def large_displays(folder):
    """Metrics load the web server from the start, so that its memory is in every peak."""
    for size in ("1920x1080", "2560x1440", "3840x2160"):
        seconds, peak = _wander(folder, size, metrics=True)
        yield Row(f"Wander at {size} with the server up: 90th percentile", percentile(seconds, 90))
        yield from _details(seconds, peak)


def _details(seconds, peak):
    yield Row("… median", median(seconds))
    yield Row("… worst", max(seconds))
    yield Row("… presses that changed the picture", len(seconds), "")
    yield Row("… peak memory", peak, "MB", most=MOST_MEGABYTES)


def _wander(folder, size, metrics=False):
    with companion(folder / size, size, phones=True, metrics=metrics) as table:
        time.sleep(FIRST_PRESS_SECONDS)
        table.ask("inside", "time_presses")
        for key in route(lambda: View(*table.ask("inside", "view")), len(GAMES)):
            if key:
                table.ask("press", PINS[key])
            pause(_GAP_SECONDS)
        return table.ask("inside", "press_seconds"), table.peak_bytes()
