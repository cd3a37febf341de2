"""A seeded way through every game: its set-up and help pages, and then play, at random."""

import random
from typing import NamedTuple

from companion.table.screen import key_actions
from hardware.keys import FIVE_KEYS, Key

PRESSES_IN_PLAY = 40
_MOST_STEPS_HOME = 12
_NO_CHANGE = ("Say it again", "–")


class View(NamedTuple):
    """What a wanderer sees. It is plain enough to be sent as JSON."""

    game: str | None
    screen: str
    keys: dict[str, str]
    """The label of each key that a tap works, by the key's name."""

    @classmethod
    def of(cls, table):
        screen = table.screen
        actions = key_actions(screen) if screen.age >= screen.deaf_seconds else {}
        keys = {
            key.value: action.label
            for key, action in actions.items()
            if key is not Key.BIG and not (action.needs_grown_up or action.is_final)
        }
        return cls(table.game and table.game.name, screen.name, keys)

    def key(self, *labels):
        return next((Key(key) for key, label in self.keys.items() if label in labels), None)


def route(look, games, seed=0):
    """Yields each key to press, or None to wait. `look` gives the `View` at that moment."""
    chance = random.Random(seed)
    for door in FIVE_KEYS[:games]:
        yield door
        for topic in ("Set up", "How to play"):
            yield look().key(topic)
            while turn := look().key("Next"):
                yield turn
            yield look().key("Done")
        yield Key.STAR
        for _ in range(PRESSES_IN_PLAY):
            yield _in_play(look(), door, chance)
        yield from _home(look)


def _in_play(view, door, chance):
    if view.game is None:
        return door
    if view.screen == "lobby":
        return Key.STAR
    keys = [key for key in FIVE_KEYS if view.keys.get(key.value, "–") not in _NO_CHANGE]
    # With no tiles to lay, the only way into Doudou is to have them dealt on the screen.
    return view.key("Deal for us", "Start") or (chance.choice(keys) if keys else None)


def _home(look):
    for _ in range(_MOST_STEPS_HOME):
        if (view := look()).screen == "home":
            return
        yield view.key("Leave", "Home") or Key.MENU
    raise RuntimeError(f"the wander found no way home from {view.screen}")
