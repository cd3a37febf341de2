"""The countdown for players who are not watching the screen: lights, beeps and music."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from companion.games.dodo.rules.game import PIECES, Egg, State
from companion.table.cues import Beep, Lights
from hardware.keys import FIVE_KEYS, Key

CALL_SECONDS = 10.0

# Each row has the seconds left before a gap, the time between beeps, and their pitch.
_ALARM = ((16, 2.0, 660), (8, 1.0, 880), (4, 0.5, 1100), (2, 0.25, 1320), (0, 0.0, 0))
_BEEP_SECONDS = 0.07
_CHIME_HERTZ = 523


class Gap(NamedTuple):
    piece: int
    """Pieces are numbered from 0, and the last one is the boat."""
    due_ms: int
    is_urgent: bool
    """Whether the piece is known to be missing. With the real egg, reports are optional."""


def next_gap(state: State, rolled_ms: int) -> Gap | None:
    """The first gap ahead of the egg that has no reported piece."""
    deadlines = state.options.deadlines_ms
    if state.options.egg is Egg.SCREEN and state.built < PIECES:
        return Gap(state.built, deadlines[state.built], is_urgent=True)
    for piece in range(state.built, PIECES):
        if deadlines[piece] > rolled_ms:
            return Gap(piece, deadlines[piece], is_urgent=0 < state.built == piece)
    return None


def music_for(gap: Gap | None, rolled_ms: int, stretch_ms: int, is_calm: bool) -> str:
    """The tune quickens as the egg nears a gap that is known to be open."""
    if gap is None or not gap.is_urgent or gap.due_ms - rolled_ms > stretch_ms / 2:
        return "dodo-easy"
    is_close = gap.due_ms - rolled_ms <= CALL_SECONDS * 1000
    return "dodo-close" if is_close and not is_calm else "dodo-busy"


@lru_cache(maxsize=1)
def draining_lights(due_at: float, stretch_seconds: float) -> Sequence[Lights]:
    """One LED goes out with each fifth of the stretch."""
    fifth = stretch_seconds / len(FIVE_KEYS)
    return [
        Lights(
            due_at - left * fifth if left < len(FIVE_KEYS) else float("-inf"),
            frozenset((*FIVE_KEYS[:left], Key.MENU)),
        )
        for left in range(len(FIVE_KEYS), -1, -1)
    ]


@lru_cache(maxsize=1)
def alarm(due_at: float) -> Sequence[Beep]:
    beeps = []
    for (start, interval, hertz), (end, _, _) in pairwise(_ALARM):
        count = round((start - end) / interval)
        beeps += [Beep(due_at - start + n * interval, _BEEP_SECONDS, hertz) for n in range(count)]
    return beeps


@lru_cache(maxsize=1)
def gentle_alarm(due_at: float) -> Sequence[Beep]:
    """For the calm setting: three low notes, which neither rise nor quicken."""
    return [Beep(due_at - left, _BEEP_SECONDS, _CHIME_HERTZ) for left in (9, 6, 3)]


def chime(due_at: float) -> Sequence[Beep]:
    """Gives one soft note as the egg nears a gap whose piece may already be built."""
    return [Beep(due_at - CALL_SECONDS, 0.15, _CHIME_HERTZ)]
