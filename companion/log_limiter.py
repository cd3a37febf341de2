"""Keeps a fault that repeats for days from filling a log."""

import logging
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field

HOUR = 3600


@dataclass
class _Spell:
    """The lines of one kind that have been let through, and when they will be forgotten."""

    ends: float
    wordings: list[str] = field(default_factory=list)


class LogLimiter(logging.Filter):
    """Lets so many lines of each kind through, and as many again after so many seconds.

    With `only_news`, no line is let through twice, and the seconds count from when its kind was
    last seen. A fault that lasts then falls silent for good, so an idle table writes nothing.
    """

    def __init__(
        self,
        clock: Callable[[], float],
        lines: int,
        seconds: float = HOUR,
        *,
        only_news: bool = False,
    ) -> None:
        super().__init__()
        self._clock, self._lines, self._seconds = clock, lines, seconds
        self._only_news = only_news
        self._spells: dict[object, _Spell] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        """Lines of one kind share the logging call, the exception's type and its origin."""
        error = record.exc_info[1] if record.exc_info else None
        frames = traceback.walk_tb(error.__traceback__ if error else None)
        raised_at = [(frame.f_code.co_filename, line) for frame, line in frames][-1:]
        kind = (record.pathname, record.lineno, type(error), *raised_at)
        wording = f"{record.msg} {record.args} {error!r}" if self._only_news else ""
        return self._admits(kind, wording)

    def warn(self, message: str, *details: object) -> None:
        """Logs a limited warning where there may be no filter. Each `message` is one kind."""
        if self._admits(message, str(details)):
            # The record names our caller, so that a handler's limiter can tell the kinds apart.
            logging.getLogger("companion").warning(message, *details, stacklevel=2)

    def _admits(self, kind: object, wording: str) -> bool:
        now, spell = self._clock(), self._spells.get(kind)
        if spell is None or now >= spell.ends:
            spell = self._spells[kind] = _Spell(now + self._seconds)
        if self._only_news:
            spell.ends = now + self._seconds
            if wording in spell.wordings:
                return False
        if len(spell.wordings) >= self._lines:
            return False
        spell.wordings.append(wording)
        return True
