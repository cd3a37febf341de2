"""Tunes Python's garbage collector, and the C library's heap, for a program that runs for weeks."""

import ctypes
import gc
import sys

_USUAL_THRESHOLDS = gc.get_threshold()
_OBJECTS_OF_A_START = 200_000
_M_ARENA_MAX = -8


def begin_loading() -> None:
    gc.set_threshold(_OBJECTS_OF_A_START)


def end_loading() -> None:
    """The objects made at start-up all stay, so the collector need never scan them."""
    gc.freeze()
    gc.set_threshold(*_USUAL_THRESHOLDS)


def share_one_heap() -> None:
    """glibc would give each thread a heap, whose free space no other thread could use."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
