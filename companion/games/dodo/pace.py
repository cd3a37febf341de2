"""Turns timed runs of the real egg into the table's pace."""

from collections.abc import Sequence
from statistics import median

from companion.words import _

RUNS_KEPT = 5
SHORTEST_STRETCH = 5.0
LONGEST_STRETCH = 150.0
_ODD_FACTOR = 3.0


def objection(stretches: Sequence[float], compare: bool) -> str | None:
    """Returns why a run, finished or not, cannot be the egg's real pace, or None if it can."""
    for number, seconds in enumerate(stretches, start=1):
        if seconds < SHORTEST_STRETCH:
            reason = _("Stretch {number} took only {seconds} s. Was that a press too many?")
        elif seconds >= LONGEST_STRETCH:
            reason = _(
                "Stretch {number} took {seconds} s. Did the egg stop, or a gap go unpressed?"
            )
        elif compare and not 1 / _ODD_FACTOR <= seconds / median(stretches) <= _ODD_FACTOR:
            reason = _("Stretch {number} took {seconds} s, far from the others. Did the egg slip?")
        else:
            continue
        return reason.format(number=number, seconds=round(seconds))
    return None


def pace_of(runs: Sequence[Sequence[float]]) -> list[float]:
    """Takes the median of each stretch, so that one erratic run does not change the pace."""
    return [round(median(stretch), 1) for stretch in zip(*runs, strict=True)]
