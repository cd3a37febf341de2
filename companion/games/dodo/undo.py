"""What an undo takes back in Dodo: a report, and never the time that has passed."""

from collections.abc import Sequence
from functools import reduce

from companion.games.dodo.rules.game import Action, Egg, Move, State, apply
from companion.rules import IllegalMove, Outcome

_REPORTS = (Action.BUILT, Action.SAFE, Action.FELL)


def without_last_report(start: State, moves: Sequence[Move]) -> list[Move] | None:
    """Returns the moves without the last report, or None if there is none or the egg would fall."""
    last = max((n for n, move in enumerate(moves) if move.action in _REPORTS), default=None)
    if last is None:
        return None
    first = moves.index(moves[last])  # Unreported pieces were recorded with it, and go with it.
    kept = [*moves[:first], Move(Action.CLOCK, moves[last].at_ms), *moves[last + 1 :]]
    try:
        state = reduce(apply, kept, start)
    except IllegalMove:
        return None
    if state.outcome is not Outcome.PLAYING:
        return None
    if state.options.egg is Egg.SCREEN and state.rolling:
        kept.append(Move(Action.PAUSE, kept[-1].at_ms))
    return kept
