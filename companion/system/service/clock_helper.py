"""Runs as root, to set the clock. The request is the time, in whole seconds since 1970.

`timedatectl set-time` will not do: it refuses while timesyncd is enabled, even with no network.
"""

import fcntl
import os
import re
import struct
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from companion.system.dates import YEARS
from companion.system.service.messages import Refusal
from companion.system.service.serving import serve
from companion.words import N_

IMPLAUSIBLE = N_("The date must be in the years {first} to {last}.")
NOT_SET = N_("The clock could not be set: {cause}")

FAKE_HWCLOCK = "etc/fake-hwclock.data"
TIMESYNCD_CLOCK = "var/lib/systemd/timesync/clock"
RTC = "dev/rtc0"
_RTC_SET_TIME = 0x4024700A


def set_clock(request: str, set_kernel_clock: Callable[[int], None], root: Path) -> None:
    seconds = int(request) if re.fullmatch("[0-9]{1,10}", request) else 0
    if datetime.fromtimestamp(seconds).year not in YEARS:
        raise Refusal(IMPLAUSIBLE, first=YEARS[0], last=YEARS[-1])
    try:
        set_kernel_clock(seconds)
    except OSError as error:
        raise Refusal(NOT_SET, cause=error.strerror) from error
    _keep(datetime.fromtimestamp(seconds, UTC), root)


def _keep(when: datetime, root: Path) -> None:
    """The next boot starts from the latest time that any of these holds, so each must follow."""
    keepers = {FAKE_HWCLOCK: _write_date, TIMESYNCD_CLOCK: _touch, RTC: _set_rtc}
    for name, keep in keepers.items():
        try:
            keep(root / name, when)
        except FileNotFoundError:
            continue
        except OSError as error:
            print(f"The date is set, but {root / name} does not keep it: {error}", file=sys.stderr)


def _write_date(path: Path, when: datetime) -> None:
    # Overwritten in place, so that a power cut cannot leave it empty.
    with path.open("r+b", buffering=0) as file:
        file.write(f"{when:%Y-%m-%d %H:%M:%S}\n".encode())
        file.truncate()
        os.fsync(file)


def _touch(path: Path, when: datetime) -> None:
    with path.open("rb") as file:
        os.utime(file.fileno(), (when.timestamp(), when.timestamp()))
        os.fsync(file)


def _set_rtc(path: Path, when: datetime) -> None:
    fields = (when.second, when.minute, when.hour, when.day, when.month - 1, when.year - 1900)
    with path.open("rb", buffering=0) as device:
        fcntl.ioctl(device, _RTC_SET_TIME, struct.pack("9i", *fields, 0, 0, 0))


def _set_kernel_clock(seconds: int) -> None:
    time.clock_settime(time.CLOCK_REALTIME, seconds)


if __name__ == "__main__":
    serve(lambda request: set_clock(request, _set_kernel_clock, Path("/")))
