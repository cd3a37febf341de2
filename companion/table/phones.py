"""What a game and the phones know of each other.

A game describes a seat's page in translated words and the names of pictures. The phone only draws
it, and can only answer a form that is on it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field
from typing import Protocol

from companion.table.game_clock import GameClock
from companion.ui.palette import Colour

Answers = Mapping[str, int]
"""Maps each field's name to a counter's number, or to the index of the picked option."""


class Refusal(Exception):
    """Why a form was turned down, in words for that seat alone."""


@dataclass(frozen=True)
class Seat:
    id: str
    name: str
    picture: str
    colour: Colour
    has_secrets: bool
    """Whether the seat has secrets, so that a phone needs consent at the table to take it."""


@dataclass(frozen=True)
class Tile:
    picture: str
    words: str
    detail: str = ""
    badge: str = ""
    parts: tuple[Tile, ...] = ()
    """Smaller tiles that are shown with this one, such as the parts of a recipe."""
    is_lit: bool = False
    is_dim: bool = False


@dataclass(frozen=True)
class Pick:
    name: str
    label: str
    options: tuple[Tile, ...]


@dataclass(frozen=True)
class Counter:
    name: str
    label: str
    picture: str
    most: int
    least: int = 0
    start: int = 0
    detail: str = ""


@dataclass(frozen=True)
class Counters:
    label: str
    counters: tuple[Counter, ...]


@dataclass(frozen=True)
class Digits:
    """A whole number to type."""

    name: str
    label: str
    length: int


@dataclass(frozen=True)
class Form:
    id: str
    """This must change once the form is used or changes meaning, so that late answers fail."""
    label: str
    picture: str
    do: Callable[[Answers], None] = field(compare=False)
    """Gets answers that fit the fields, in the table's language. It may raise a `Refusal`."""
    fields: tuple[Pick | Counters | Digits, ...] = ()
    is_quiet: bool = False
    is_final: bool = False
    """If set, it counts only after a second on the page in which that phone has sent nothing."""

    def was_filled_in(self, answers: Answers) -> bool:
        """Whether the player entered anything, in which case this was no accidental double tap."""
        return any(
            any(answers[counter.name] != counter.start for counter in each.counters)
            if isinstance(each, Counters)
            else True
            for each in self.fields
        )


@dataclass(frozen=True)
class Section:
    id: str
    heading: str = ""
    words: str = ""
    tiles: tuple[Tile, ...] = ()
    rows: tuple[Tile, ...] = ()
    forms: tuple[Form, ...] = ()
    folded_under: str = ""
    """If this names a picture, only that and the heading show until they are tapped."""


@dataclass(frozen=True)
class Tab:
    label: str
    picture: str
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class Countdown:
    label: str
    seconds: float
    since: float | None
    """The table's time at which `seconds` were left, or None while the countdown is paused."""

    @classmethod
    def of(cls, clock: GameClock, label: str) -> Countdown:
        """Shows the game clock. The label holds `{time}`."""
        if clock.ends_at is None or clock.length is None:
            return cls(label, clock.left, None)
        return cls(label, clock.length, clock.ends_at - clock.length)


@dataclass(frozen=True)
class PhonePage:
    heading: str
    prompt: str
    picture: str
    tabs: tuple[Tab, ...]
    purse: str = ""
    countdown: Countdown | None = None
    hint: str = ""
    """The rule that a newcomer needs just now. It is shown under the prompt."""
    warning: str = ""
    score: str = ""
    """The seat's points so far, which are shown beside its purse."""


class Phones(Protocol):
    """The phones, as screens see them through `table.phones`."""

    @property
    def is_offered(self) -> bool:
        """Whether the game in play has seats for phones, and staff allow them."""

    @property
    def is_invited(self) -> bool:
        """Whether the players of this game have asked for phones."""

    @property
    def seated(self) -> Set[str]:
        """The seats that are played on a phone."""

    @property
    def connected(self) -> Set[str]:
        """Those of `seated` whose phone can be reached now."""

    def invite(self) -> None:
        """Opens the screen on which phones join and leave."""
