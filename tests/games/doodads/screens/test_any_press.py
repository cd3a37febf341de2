import random

import pytest

from companion.games.doodads import demo
from companion.table.play import Play
from companion.table.screen import Screen


@pytest.mark.parametrize(
    ("level", "players", "recipes", "seed"),
    [("Guide", 2, "The screen", 1), ("Banker", 2, "The screen", 2), ("Banker", 5, "The board", 3)],
)
def test_random_presses_break_nothing_and_lose_nothing(sit_down, level, players, recipes, seed):
    table, chance = sit_down(level, players, recipes, seed=seed), random.Random(seed)
    play = table.screen.play
    for _ in range(240):
        keys = [key for key in table.keys if table.keys[key] != "Leave"]
        table.press(chance.choice(keys), then_wait=chance.choice([0.1, 0.5, 2]))
        if table.screen.name.startswith("sheet"):
            table.wait(0.5)
            table.undo()
    assert len(play.moves) > 5
    assert Play.resume(play.game).state == play.state


def test_the_demo_meets_every_screen(table):
    def kinds(base):
        return {kind for child in base.__subclasses__() for kind in {child, *kinds(child)}}

    met = set()
    table.on_look.append(lambda _: met.update(type(table.table.screen).__mro__))
    table.open("doodads")
    demo.play(table)
    assert {kind for kind in kinds(Screen) if ".doodads." in kind.__module__} <= met
