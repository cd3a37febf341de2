"""Grades Dodo's ladder with simulated players: `python -m tests.bench.dodo_ladder`."""

import random
from collections import deque
from typing import NamedTuple

from companion.cli.settings import schemas
from companion.games.dodo.ladder import LADDER
from companion.games.dodo.plan import Plan
from companion.games.dodo.record import REFEREE
from companion.games.dodo.rules.game import Action, Move, apply
from companion.games.dodo.settings import Settings
from companion.rules import Outcome
from companion.settings.load import load_settings

MATERIALS, COPIES, JOKER = 6, 8, "joker"
RECALL = 0.85
"""How often a remembered tile is really where the team thinks it is."""


class Team(NamedTuple):
    name: str
    memory: int
    turn_seconds: float
    build_seconds: float


TEAMS = (
    Team("First game", 2, 6.0, 10.0),
    Team("Family", 5, 4.5, 8.0),
    Team("Practised", 9, 3.5, 6.0),
    Team("Experts", 16, 2.5, 4.0),
)


def wins(team, level, box, chance):
    state = apply(
        REFEREE.start(Plan.at_level(level).options(box.stage_seconds)), Move(Action.RELEASE, 0)
    )
    tiles = dict(enumerate([*range(MATERIALS)] * COPIES + [JOKER] * level.jokers))
    remembered = deque(maxlen=team.memory)
    seconds = 0.0
    for spaces, skulls in zip(box.spaces, box.skull_spaces, strict=True):
        empty = spaces + skulls * level.skulls
        while empty:
            seconds += team.turn_seconds * chance.uniform(0.7, 1.3)
            empty -= _finds_a_tile(tiles, remembered, chance)
        seconds += team.build_seconds * chance.uniform(0.7, 1.3)
        state = apply(state, Move(Action.BUILT, round(seconds * 1000)))
        if state.outcome is not Outcome.PLAYING:
            break
    return state.outcome is Outcome.WON


def _finds_a_tile(tiles, remembered, chance):
    wanted = chance.randrange(MATERIALS)
    place = next((place for place in remembered if tiles[place] == wanted), None)
    if place is None or chance.random() > RECALL:
        place = chance.choice([place for place in tiles if place not in remembered])
    if place in remembered:
        remembered.remove(place)
    if tiles[place] in (wanted, JOKER):
        del tiles[place]
        return True
    remembered.append(place)
    return False


def win_rates(games):
    """By level, then by team, at the default settings."""
    box = load_settings(schemas(), None).of("dodo", Settings)
    chance = random.Random(58)
    return [
        [sum(wins(team, level, box, chance) for _ in range(games)) / games for team in TEAMS]
        for level in LADDER
    ]


if __name__ == "__main__":
    print("| Level | Time | Jokers | Skulls |", " | ".join(team.name for team in TEAMS), "|")
    print("|---" * (4 + len(TEAMS)) + "|")
    for level, rates in zip(LADDER, win_rates(5000), strict=True):
        skulls = "yes" if level.skulls else "no"
        cells = [level.name, f"×{level.time_share:g}", level.jokers, skulls]
        print("|", " | ".join(map(str, [*cells, *(f"{rate:.0%}" for rate in rates)])), "|")
