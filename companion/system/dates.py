"""Which dates a table can believe."""

from datetime import datetime
from pathlib import Path

YEARS = range(2026, 2050)
"""No table was built before these, and a later date is far likelier to be a mistake."""

_SYNCHRONISED = Path("/run/systemd/timesync/synchronized")


def local_now() -> datetime:
    return datetime.now().astimezone()


def is_from_the_network() -> bool:
    """Whether systemd-timesyncd has set the clock since the machine started."""
    return _SYNCHRONISED.exists()
