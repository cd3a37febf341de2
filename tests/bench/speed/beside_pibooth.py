"""The rows that compare Table Companion with pibooth. Only one of them runs at a time."""

import time
from collections import defaultdict
from functools import partial
from statistics import median

from tests.bench.speed.processes import companion, pause, pibooth
from tests.bench.speed.report import Row

STARTS = 12
PRESSES = 21
CLEAN_PRESSES = 101
"""Three targets rest on pibooth's median, and a press may fall anywhere in its 25 ms frame."""
SETTLING_SECONDS = 11
"""Table Companion looks for touches more often for ten seconds after an input."""
REST_SECONDS = 15

_pibooth_session = {}


def starts(folder):
    programs = _programs(folder)
    for program in programs:
        with program():
            pause()  # The first start makes files, and fills the disk's cache.
    ours, theirs = figures = defaultdict(list), defaultdict(list)
    for _ in range(STARTS):
        for program, found in zip(programs, figures, strict=True):
            with program() as process:
                pause(0.6)
                assert process.first_picture == process.ask("picture"), "that was a splash screen"
                found["start"].append(process.start_seconds)
                found["visit"].append(process.seconds_to_new_screen(*process.by_key()))
    start, visit = ((median(ours[name]), median(theirs[name])) for name in ("start", "visit"))
    yield Row("Process start to the home screen", start[0], "ms", start[1], most=1)
    yield Row("Press to new screen, on the first visit", visit[0], "ms", visit[1])


def sessions(folder):
    ours, theirs = (_session(program) for program in _programs(folder))
    _pibooth_session.update(theirs)
    for name, measure, unit, most in (
        ("clean", "Press to new screen", "ms", 0.5),
        ("bouncing", "Press to new screen, bouncing for 3 ms", "ms", None),
        ("touch", "Touch to new screen", "ms", None),
        ("rest", "CPU at rest on the home screen, of one core", "%", 0.5),
        ("memory", "Peak memory, phones off", "MB", 1.15),
    ):
        yield Row(measure, ours[name], unit, theirs[name], most)


def pibooth_press(folder):
    """Its median press in this run."""
    if not _pibooth_session:
        _pibooth_session.update(_session(_programs(folder)[1]))
    return _pibooth_session["clean"]


def _programs(folder):
    return partial(companion, folder / "companion"), partial(pibooth, folder / "pibooth")


def _session(program):
    with program() as process:
        time.sleep(SETTLING_SECONDS)
        began, spent = time.monotonic(), process.ask("cpu_seconds")
        time.sleep(REST_SECONDS)
        figures = {"rest": (process.ask("cpu_seconds") - spent) / (time.monotonic() - began)}
        for _ in range(3):
            _visit(process, process.by_key)
        for name, visit in (
            ("clean", partial(_visit, process, process.by_key)),
            # With so short a debounce, pibooth may take a bounce for a second press.
            ("bouncing", partial(_visit, process, partial(process.by_key, True), True)),
            ("touch", partial(_visit, process, process.by_touch)),
        ):
            presses = CLEAN_PRESSES if name == "clean" else PRESSES
            figures[name] = median(visit() for _ in range(presses))
        return figures | {"memory": process.peak_bytes()}


def _visit(process, way, may_count_twice=False):
    home = process.ask("colours")
    pause(0.05)  # So the press does not find the processor awake.
    seconds = process.seconds_to_new_screen(*way())
    assert process.was_finished or may_count_twice, "the first frame was not the whole screen"
    process.seconds_to_new_screen(*process.way_home())
    assert process.ask("colours") == home, "it did not go home"
    return seconds
