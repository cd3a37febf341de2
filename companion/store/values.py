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
    """Games by outcome; those that never reached one count as `abandoned` or `set aside`."""
    seconds: float

    @property
    def plays(self) -> int:
        """The number of games that were played to the end."""
        cut_short = (Status.ABANDONED, Status.SET_ASIDE)
        return sum(count for outcome, count in self.outcomes.items() if outcome not in cut_short)

    @property
    def wins(self) -> int:
        return self.outcomes.get("won", 0)
