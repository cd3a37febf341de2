"""Keeps Python's garbage collector from going through what was loaded, none of which is garbage."""

import gc

_USUAL_THRESHOLDS = gc.get_threshold()
_OBJECTS_OF_A_START = 200_000


def begin_loading() -> None:
    gc.set_threshold(_OBJECTS_OF_A_START)


def end_loading() -> None:
    gc.freeze()
    gc.set_threshold(*_USUAL_THRESHOLDS)
