"""Stops Python's garbage collector from scanning the objects made at start-up, which all stay."""

import gc

_USUAL_THRESHOLDS = gc.get_threshold()
_OBJECTS_OF_A_START = 200_000


def begin_loading() -> None:
    gc.set_threshold(_OBJECTS_OF_A_START)


def end_loading() -> None:
    gc.freeze()
    gc.set_threshold(*_USUAL_THRESHOLDS)
