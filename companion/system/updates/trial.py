"""Whether a release that has just been started is healthy, as systemd sees it."""

import time
from collections.abc import Callable

from companion.system.service import places
from companion.system.service.supervisor import NO_SCREEN, RUNNING
from companion.system.updates.commands import systemctl
from companion.words import N_

# Longer than the watchdog's period, so that a loop which stops at once is found out.
STEADY_SECONDS = 30
LONGEST_SECONDS = 300
_GLANCE_SECONDS = 2


def _glance() -> dict[str, str]:
    shown = systemctl("show", "-pActiveState,StatusText,NRestarts", places.SERVICE)
    return dict(line.partition("=")[::2] for line in shown.splitlines())


def fault_on_trial(
    glance: Callable[[], dict[str, str]] = _glance,
    clock: Callable[[], float] = time.monotonic,
    sleep: Callable[[float], None] = time.sleep,
) -> str | None:
    """Watches until the table has run steadily, or else returns what is wrong with it."""
    began = unsteady_at = clock()
    restarts = 0
    while clock() - unsteady_at < STEADY_SECONDS:
        sleep(_GLANCE_SECONDS)
        unit = glance()
        status = unit["StatusText"] if unit["ActiveState"] == "active" else ""
        before, restarts = restarts, int(unit["NRestarts"])
        if restarts > 1:
            return N_("It kept stopping.")
        if status not in ("", RUNNING, NO_SCREEN):
            return status
        if status != RUNNING or restarts != before:
            unsteady_at = clock()
            if unsteady_at - began > LONGEST_SECONDS:
                return status or N_("It did not start.")
    return None
