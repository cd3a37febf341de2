"""Dodo: six bridges and a boat, each due before the egg gets there. Times are milliseconds."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from companion.rules import IllegalMove, InvalidOptions, Outcome

PIECES = 7
"""Six bridges, then the boat."""
ALL_JOKERS = 10


class Egg(StrEnum):
    SCREEN = "screen"
    REAL = "real"


class Action(StrEnum):
    RELEASE = "release"
    BUILT = "built"
    PAUSE = "pause"
    RESUME = "resume"
    CLOCK = "clock"
    SAFE = "safe"
    FELL = "fell"


@dataclass(frozen=True)
class Move:
    action: Action
    at_ms: int


@dataclass(frozen=True)
class Options:
    egg: Egg = Egg.SCREEN
    stage_ms: tuple[int, ...] = (30_000, 45_000, 45_000, 45_000, 45_000, 45_000, 45_000)
    jokers: int = ALL_JOKERS
    skulls: bool = False
    level: str | None = None
    """The name of the difficulty level that these options came from, if any."""

    def __post_init__(self) -> None:
        if len(self.stage_ms) != PIECES:
            raise InvalidOptions(f"the egg rolls {PIECES} stages, not {len(self.stage_ms)}")
        if min(self.stage_ms) <= 0:
            raise InvalidOptions("every stage must last at least a millisecond")
        if not 0 <= self.jokers <= ALL_JOKERS:
            raise InvalidOptions(f"there are 0 to {ALL_JOKERS} jokers, not {self.jokers}")

    @cached_property
    def deadlines_ms(self) -> tuple[int, ...]:
        """How long the egg has rolled when it reaches each piece."""
        return tuple(sum(self.stage_ms[: piece + 1]) for piece in range(PIECES))


@dataclass(frozen=True)
class State:
    options: Options
    clock_ms: int | None = None
    """The time of the last move; None until the release."""
    rolled_ms: int = 0
    """How long the egg had rolled at the last move, or at the deadline that was missed."""
    paused: bool = False
    spare_ms: tuple[int, ...] = ()
    """For each piece built, the time that was left before the egg would have reached it."""
    outcome: Outcome = Outcome.PLAYING

    @property
    def released(self) -> bool:
        return self.clock_ms is not None

    @property
    def rolling(self) -> bool:
        return self.released and not self.paused and self.outcome is Outcome.PLAYING

    @property
    def built(self) -> int:
        return len(self.spare_ms)

    @property
    def next_deadline_ms(self) -> int | None:
        """The rolled time at which the egg reaches the next gap, or None if all is built."""
        return self.options.deadlines_ms[self.built] if self.built < PIECES else None

    @property
    def ran_out_of_time(self) -> bool:
        """Whether the screen egg has reached a gap."""
        return self.options.egg is Egg.SCREEN and self.rolled_ms == self.next_deadline_ms

    def rolled_at(self, now_ms: int) -> int:
        """How long the egg will have rolled by then. The screen egg stops at the next gap."""
        if self.clock_ms is None or not self.rolling:
            return self.rolled_ms
        rolled = self.rolled_ms + max(0, now_ms - self.clock_ms)
        gap = self.next_deadline_ms
        return min(rolled, gap) if self.options.egg is Egg.SCREEN and gap is not None else rolled


def apply(state: State, move: Move) -> State:
    if state.outcome is not Outcome.PLAYING:
        raise IllegalMove("the game is over")
    if state.clock_ms is None:
        if move.action is not Action.RELEASE:
            raise IllegalMove("the egg must be released first")
        return replace(state, clock_ms=move.at_ms)
    if move.at_ms < state.clock_ms:
        raise IllegalMove(
            f"time cannot go back, from {state.clock_ms / 1000} to {move.at_ms / 1000} seconds"
        )
    state = replace(state, clock_ms=move.at_ms, rolled_ms=state.rolled_at(move.at_ms))
    if state.ran_out_of_time:
        return replace(state, outcome=Outcome.LOST)
    return _act(state, move.action)


def _act(state: State, action: Action) -> State:
    match action:
        case Action.RELEASE:
            raise IllegalMove("the egg has already been released")
        case Action.BUILT:
            return _build(state)
        case Action.PAUSE:
            if state.paused:
                raise IllegalMove("the game is already paused")
            return replace(state, paused=True)
        case Action.RESUME:
            if not state.paused:
                raise IllegalMove("the game is not paused")
            return replace(state, paused=False)
        case Action.CLOCK:
            return state
        case Action.SAFE:
            if state.options.egg is Egg.SCREEN:
                raise IllegalMove("only the real egg can be called safe")
            return replace(state, outcome=Outcome.WON)
        case Action.FELL:
            return replace(state, outcome=Outcome.LOST)


def _build(state: State) -> State:
    deadline = state.next_deadline_ms
    if deadline is None:
        raise IllegalMove("all six bridges and the boat are already built")
    state = replace(state, spare_ms=(*state.spare_ms, deadline - state.rolled_ms))
    if state.built == PIECES and state.options.egg is Egg.SCREEN:
        return replace(state, outcome=Outcome.WON)
    return state
