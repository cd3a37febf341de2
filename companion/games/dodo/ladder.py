"""Named levels for the screen egg, from a first game to one that experts lose."""

from dataclasses import dataclass

from companion.words import N_


@dataclass(frozen=True)
class Level:
    id: str
    name: str
    time_share: float
    """The time for each stretch, as a share of what the table's real egg takes."""
    jokers: int
    skulls: bool


LADDER = (
    Level("stroll", N_("Stroll"), 1.5, 10, skulls=False),
    Level("ramble", N_("Ramble"), 1.0, 10, skulls=False),
    Level("scramble", N_("Scramble"), 0.8, 5, skulls=False),
    Level("tumble", N_("Tumble"), 0.8, 3, skulls=True),
    Level("avalanche", N_("Avalanche"), 0.5, 0, skulls=True),
)
BOX_LEVEL = LADDER[1]
"""This level matches the game as it comes in the box."""


def level_named(level_id: str | None) -> Level | None:
    return next((level for level in LADDER if level.id == level_id), None)


def neighbour(level: Level, step: int) -> Level | None:
    rung = LADDER.index(level) + step
    return LADDER[rung] if 0 <= rung < len(LADDER) else None
