"""Which piece a press of "Built!" is about, since reports are optional with the real egg.

The rules take pieces strictly in order. So pieces that nobody reported are recorded at the same
instant as the report that follows them, which is also how they are recognised afterwards.
"""

from itertools import pairwise

from companion.games.dodo.rules.game import PIECES, Egg, State

LATE_MS = 10_000
"""The pace is only an estimate, so a report may come this long after its gap was due."""


def unreported(state: State, rolled_ms: int) -> int:
    """How many pieces the real egg must have crossed without a report."""
    if state.options.egg is Egg.SCREEN:
        return 0
    crossed = sum(due + LATE_MS < rolled_ms for due in state.options.deadlines_ms[: PIECES - 1])
    behind = max(0, crossed - state.built)
    # A team that reports, and is one piece behind, more likely has a slow egg.
    return 0 if state.built and behind == 1 else behind


def reported_at_ms(state: State) -> list[int | None]:
    """How long the egg had rolled when each piece was reported, or None if it never was."""
    pieces = zip(state.options.deadlines_ms, state.spare_ms, strict=False)
    moments = [due - spare for due, spare in pieces]
    return [None if this == after else this for this, after in pairwise([*moments, None])]
