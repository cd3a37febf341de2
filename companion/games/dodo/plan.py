"""What the players choose before a game, and the options that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.games.dodo.ladder import BOX_LEVEL, Level, level_named, neighbour
from companion.games.dodo.rules.game import ALL_JOKERS, Egg, Options


@dataclass(frozen=True)
class Plan:
    egg: Egg
    level: Level = BOX_LEVEL
    """Sets the screen egg's pace. The real egg keeps its own."""
    jokers: int = ALL_JOKERS
    skulls: bool = False

    @classmethod
    def at_level(cls, level: Level) -> "Plan":
        return cls(Egg.SCREEN, level, level.jokers, level.skulls)

    @classmethod
    def behind(cls, options: Options) -> "Plan":
        level = level_named(options.level) or BOX_LEVEL
        return cls(options.egg, level, options.jokers, options.skulls)

    @property
    def hardness(self) -> tuple[bool, int]:
        """Orders plans by what is on the table, leaving the egg's pace aside."""
        return (self.skulls, -self.jokers)

    def options(self, pace: Sequence[float]) -> dict[str, object]:
        return {
            "egg": self.egg.value,
            "stage_seconds": [max(0.001, seconds * self.level.time_share) for seconds in pace],
            "jokers": self.jokers,
            "skulls": self.skulls,
            "level": self.level.id if self.egg is Egg.SCREEN else None,
        }

    def to_try_next(self, is_won: bool) -> "Plan | None":
        """One step harder after a win, and one step easier after a loss, if there is one."""
        if self.egg is Egg.SCREEN:
            level = neighbour(self.level, 1 if is_won else -1)
            return Plan.at_level(level) if level else None
        harder = [step for step in REAL_EGG_STEPS if step.hardness > self.hardness]
        easier = [step for step in reversed(REAL_EGG_STEPS) if step.hardness < self.hardness]
        return next(iter(harder if is_won else easier), None)


REAL_EGG_STEPS = (
    *(Plan(Egg.REAL, jokers=jokers) for jokers in (ALL_JOKERS, 5, 0)),
    Plan(Egg.REAL, jokers=0, skulls=True),
)
"""The real egg's pace is fixed, so only the box's own variants can make it harder."""
