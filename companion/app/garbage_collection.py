"""Tunes Python's garbage collector, and the C library's heap, for a program that runs for weeks."""

import ctypes
import gc
import sys

_USUAL_THRESHOLDS = gc.get_threshold()
_OBJECTS_OF_A_START = 200_000
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BLOCK_BYTES = 1_000_000


def begin_loading() -> None:
    gc.set_threshold(_OBJECTS_OF_A_START)


def end_loading() -> None:
    """The objects made at start-up all stay, so the collector need never scan them."""
    gc.freeze()
    gc.set_threshold(*_USUAL_THRESHOLDS)


def share_one_heap() -> None:
    """glibc would give each thread a heap, whose free space no other thread could use."""
    _tell_the_heap(_M_ARENA_MAX, 1)


def give_back_large_blocks() -> None:
    """glibc would keep a forgotten backdrop's memory. Asking afresh for each is a little slower."""
    _tell_the_heap(_M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)


def _tell_the_heap(option: int, value: int) -> None:
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(option, value)
