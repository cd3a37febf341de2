"""What the store hands out."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum


class Status(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"
    SET_ASIDE = "set aside"


ON_PAPER = "on paper"
"""The outcome of a game that was abandoned with only its scores left to add up."""


@dataclass(frozen=True)
class Tag:
    box: str
    tile: str


@dataclass(frozen=True)
class GameSummary:
    id: int
    game: str
    begun_at: datetime
    status: Status
    outcome: str | None
    seconds: float | None


@dataclass(frozen=True)
class StoredGame(GameSummary):
    rules_version: int
    options: dict[str, object]
    moves: tuple[object, ...]
    result: dict[str, object] | None
    reason: str | None
    """The reason why the game was set aside, if it was."""


@dataclass(frozen=True)
class DayStatistics:
    game: str
    day: date
    outcomes: Mapping[str, int]
    """Games by outcome; those with no result are `abandoned`, `set aside` or `on paper`."""
    seconds: float
    """The total length of the `plays`."""

    @property
    def plays(self) -> int:
        """The number of games that were played to the end."""
        return sum(self.outcomes.values()) - self.unfinished

    @property
    def unfinished(self) -> int:
        """The number of games with no result, including those `on_paper`."""
        cut_short = (Status.ABANDONED, Status.SET_ASIDE, ON_PAPER)
        return sum(self.outcomes.get(outcome, 0) for outcome in cut_short)

    @property
    def on_paper(self) -> int:
        return self.outcomes.get(ON_PAPER, 0)

    @property
    def wins(self) -> int:
        return self.outcomes.get("won", 0)
