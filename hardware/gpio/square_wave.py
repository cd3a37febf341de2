"""A program that plays square waves on one GPIO line, and sleeps between them.

It is a process of its own, so that no drawing holds up an edge. Hardware PWM would not do: a Pi 3's
audio jack uses both of its channels, a Pi 4's shares its clock, and only four pins have it.
It is run as a file, and imports only the standard library, to start quickly and stay small.
"""

import contextlib
import fcntl
import os
import select
import struct
import sys
import time
from collections.abc import Callable

ORDER = struct.Struct("dd")
"""Hertz, and the share of each cycle that is high. At 0 Hz the line stays at that level."""

_GPIO_V2_LINE_SET_VALUES = 0xC010B40F
_LEVELS = (struct.pack("QQ", 0, 1), struct.pack("QQ", 1, 1))


def play(
    next_order: Callable[[float | None], bytes | None],
    write: Callable[[bool], object],
    clock: Callable[[], float],
) -> None:
    """Plays each order until the table has gone.

    `next_order` takes a timeout, and returns no bytes once the table has gone.
    """
    hertz = duty = 0.0
    is_high, due = False, None
    while (order := next_order(None if due is None else max(0.0, due - clock()))) != b"":
        if order:
            hertz, duty = ORDER.unpack(order)
            is_high = duty > 0
            due = clock() if hertz and 0 < duty < 1 else None
        else:
            is_high = not is_high
        write(is_high)
        if due is not None:
            # Count from when the edge was due, to hold the pitch, but never hurry to catch up.
            due = max(due + (duty if is_high else 1 - duty) / hertz, clock())
    write(False)


def set_level(line: int, is_high: bool) -> None:
    fcntl.ioctl(line, _GPIO_V2_LINE_SET_VALUES, _LEVELS[is_high])


def _next_order(seconds: float | None) -> bytes | None:
    if not select.select([0], [], [], seconds)[0]:
        return None
    return os.read(0, 64 * ORDER.size)[-ORDER.size :]


def _main(line: int) -> None:
    # Each sleep would otherwise run up to 50 µs over: a third of the top note's half cycle.
    with contextlib.suppress(OSError), open("/proc/self/timerslack_ns", "w") as slack:  # noqa: PTH123
        slack.write("1")
    play(_next_order, lambda is_high: set_level(line, is_high), time.monotonic)


if __name__ == "__main__":
    _main(int(sys.argv[1]))
