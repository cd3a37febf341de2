"""How the server's thread reaches the rest of the table."""

from collections.abc import Callable
from dataclasses import dataclass, field

from companion.phones.limits import Limits
from companion.phones.wire import Line, Message

Report = Callable[[str], tuple[int, str, bytes]]
"""Gives the status, type and body of `metrics` or `healthz`."""


@dataclass(frozen=True)
class Hooks:
    """The callbacks that the server calls, always on its own thread."""

    hear: Callable[[Line, Message], None]
    hang_up: Callable[[Line], None]
    report: Report | None = None
    limits: Limits = field(default_factory=Limits)
