"""Turns the timestamped edges of bouncing contacts into presses and releases.

Decisions rest on when each edge happened, not on when it was fed.
"""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct

from hardware.keys import Key

STABLE_SECONDS = 0.002
REARM_SECONDS = 0.020
STUCK_SECONDS = 30.0
# An edge may arrive this late, so a pin counts as quiet only after this much longer.
LATE_SECONDS = 0.003
SETTLE_SECONDS = STABLE_SECONDS + LATE_SECONDS
# This much is enough if every pin then reads as its last edge left it.
CONFIRMED_LATE_SECONDS = 0.001
# A pin that never comes to rest holds back other keys and timers no longer than this.
CHATTER_SECONDS = 0.050


class Edge(Struct, frozen=True):
    key: Key
    down: bool
    at: float


class Pressed(Struct, frozen=True):
    key: Key
    at: float


class Released(Struct, frozen=True):
    key: Key
    at: float


class Stuck(Struct, frozen=True):
    key: Key
    at: float


KeyEvent = Pressed | Released | Stuck


class _Phase(Enum):
    IDLE = auto()
    UNDECIDED = auto()
    HELD = auto()
    STUCK = auto()


class _Contact(Struct):
    """The state of one key's contact: its level, when that changed, and whether it is a press."""

    key: Key
    phase: _Phase = _Phase.IDLE
    down: bool = False
    last_edge: float = 0.0
    first_edge: float = 0.0
    armed_at: float = float("-inf")
    release_owed: bool = False

    def due(self, allowance: float) -> float | None:
        """When the present level will have lasted long enough to mean something."""
        if self.phase is _Phase.UNDECIDED:
            return self.last_edge + (STABLE_SECONDS + allowance)
        if self.phase is not _Phase.IDLE and not self.down:
            return self.last_edge + (REARM_SECONDS + allowance)
        if self.phase is _Phase.HELD:
            return self.first_edge + STUCK_SECONDS
        return None

    def advance(self, now: float, allowance: float) -> list[KeyEvent]:
        events: list[KeyEvent] = []
        while (due := self.due(allowance)) is not None and due <= now:
            if self.phase is _Phase.UNDECIDED and self.down:
                self.phase, self.release_owed = _Phase.HELD, True
                events.append(Pressed(self.key, self.first_edge))
            elif self.phase is _Phase.UNDECIDED:
                self.phase = _Phase.IDLE
            elif self.down:
                self.phase, self.release_owed = _Phase.STUCK, True
                events.append(Stuck(self.key, due))
            else:
                if self.release_owed:
                    events.append(Released(self.key, self.last_edge))
                self.phase, self.release_owed = _Phase.IDLE, False
                self.armed_at = self.last_edge + REARM_SECONDS
        return events

    def change(self, down: bool, at: float) -> None:
        self.down, self.last_edge = down, at
        if self.phase is _Phase.IDLE and at < self.armed_at:
            self.phase = _Phase.HELD  # A bounce of the last press, heard after its release.
        elif self.phase is _Phase.IDLE:
            self.phase, self.first_edge = _Phase.UNDECIDED, at
        elif self.phase is _Phase.UNDECIDED and at - self.first_edge > CHATTER_SECONDS:
            self.first_edge = at


class Debouncer:
    """Takes edges through `feed`, and gives key events from `settle`. It is not thread-safe.

    `read_closed` gives the keys whose pins are closed at this instant. With it, a press need not
    wait long for edges that are on their way, since the pins show whether there are any.
    """

    def __init__(
        self,
        held_at_boot: frozenset[Key] = frozenset(),
        now: float = 0.0,
        read_closed: Callable[[], frozenset[Key]] | None = None,
    ) -> None:
        self._read_closed, self._settled_at = read_closed, now
        self._contacts = {key: _Contact(key) for key in Key}
        self._decided: list[KeyEvent] = []
        for key in sorted(held_at_boot, key=list(Key).index):
            self._contacts[key] = _Contact(key, _Phase.STUCK, True, now, now, release_owed=True)
            self._decided.append(Stuck(key, now))

    def feed(self, edge: Edge) -> None:
        contact = self._contacts[edge.key]
        if edge.down != contact.down:
            # A pin's edges come in order, so this one proves how long the last level lasted.
            self._decided += contact.advance(edge.at, allowance=0.0)
            contact.change(edge.down, edge.at)

    def settle(self, now: float) -> list[KeyEvent]:
        """Returns the events certain by `now`, oldest first. None overtakes an undecided press."""
        for contact in self._contacts.values():
            self._decided += contact.advance(now, LATE_SECONDS)
        self._accept_confirmed(now)
        self._settled_at = now
        ready = sorted(filter(self._is_ready, self._decided), key=lambda event: event.at)
        self._decided = [event for event in self._decided if not self._is_ready(event)]
        return ready

    @property
    def next_due(self) -> float | None:
        """When to call `settle` again if no edge comes first."""
        dues = [contact.due(LATE_SECONDS) for contact in self._contacts.values()]
        dues += [due for due, _contact in self._to_confirm() if due > self._settled_at]
        dues += [event.at for event in self._decided if self._is_ready(event)]
        return min((due for due in dues if due is not None), default=None)

    @property
    def undecided_since(self) -> float | None:
        """The first edge of the earliest press that is neither accepted nor rejected."""
        return min((contact.first_edge for contact in self._in(_Phase.UNDECIDED)), default=None)

    @property
    def stuck(self) -> frozenset[Key]:
        return frozenset(contact.key for contact in self._in(_Phase.STUCK))

    def _to_confirm(self) -> list[tuple[float, _Contact]]:
        """The undecided presses, each with the time from which the pins can confirm it."""
        return [
            (due, contact)
            for contact in self._in(_Phase.UNDECIDED)
            if self._read_closed and contact.down and (due := contact.due(CONFIRMED_LATE_SECONDS))
        ]

    def _accept_confirmed(self, now: float) -> None:
        ripe = [contact for due, contact in self._to_confirm() if due <= now]
        heard = {key for key, contact in self._contacts.items() if contact.down}
        if ripe and self._read_closed and self._read_closed() == heard:
            for contact in ripe:
                self._decided += contact.advance(now, CONFIRMED_LATE_SECONDS)

    def _in(self, phase: _Phase) -> list[_Contact]:
        return [contact for contact in self._contacts.values() if contact.phase is phase]

    def _is_ready(self, event: KeyEvent) -> bool:
        undecided = self.undecided_since
        return undecided is None or event.at <= undecided
