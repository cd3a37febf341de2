"""The final score and its tie-break."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from companion.rules import IllegalMove

DOLLARS_A_POINT = 5
POINTS_A_THING_TYPE = 5
POINTS_A_DOODAD_TYPE = 25


@dataclass(frozen=True)
class Holdings:
    """What a player has at the end. Things and doodads are labels, one for each copy."""

    ingredients: int = 0
    things: tuple[str, ...] = ()
    doodads: tuple[str, ...] = ()
    dollars: int | None = None
    """This is given only at the level where the table does not track the money."""
    built_things: tuple[str, ...] = ()
    """The types that were built but are no longer held, if the options score those."""
    built_doodads: tuple[str, ...] = ()

    @classmethod
    def from_counts(
        cls,
        *,
        ingredients: int = 0,
        things: int = 0,
        thing_types: int = 0,
        doodads: int = 0,
        doodad_types: int = 0,
        dollars: int | None = None,
    ) -> Self:
        """Reads a score sheet. Types beyond the copies held count as built but no longer held."""
        held_things, built_things = _labels("thing", things, thing_types)
        held_doodads, built_doodads = _labels("doodad", doodads, doodad_types)
        return cls(ingredients, held_things, held_doodads, dollars, built_things, built_doodads)


@dataclass(frozen=True)
class Score:
    dollars: int
    ingredients: int
    things: int
    thing_types: int
    doodads: int
    doodad_types: int

    @property
    def dollar_points(self) -> int:
        return self.dollars // DOLLARS_A_POINT

    @property
    def thing_points(self) -> int:
        return self.thing_types * POINTS_A_THING_TYPE

    @property
    def doodad_points(self) -> int:
        return self.doodad_types * POINTS_A_DOODAD_TYPE

    @property
    def total(self) -> int:
        return self.dollar_points + self.ingredients + self.thing_points + self.doodad_points

    @property
    def standing(self) -> tuple[int, ...]:
        """The total and then each tie-break, so that the greater tuple is ahead."""
        return (self.total, self.doodads, self.things, self.ingredients, self.dollars)


def score(holdings: Holdings, dollars: int) -> Score:
    return Score(
        dollars=dollars,
        ingredients=holdings.ingredients,
        things=len(holdings.things),
        thing_types=len({*holdings.things, *holdings.built_things}),
        doodads=len(holdings.doodads),
        doodad_types=len({*holdings.doodads, *holdings.built_doodads}),
    )


def winners(scores: Mapping[str, Score]) -> tuple[str, ...]:
    best = max(each.standing for each in scores.values())
    return tuple(player for player, each in scores.items() if each.standing == best)


def _labels(kind: str, copies: int, types: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if min(copies, types) < 0:
        raise IllegalMove(f"a count of {kind}s cannot be negative")
    if copies and not types:
        raise IllegalMove(f"{kind}s that are held must be of at least one type")
    labels = tuple(f"{kind}-{number + 1}" for number in range(types))
    return labels[:copies] + labels[:1] * (copies - types), labels[copies:]
