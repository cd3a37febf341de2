"""Two tables that differ only in their Solution must look and sound alike."""

import random
from itertools import count

import pytest

from companion.games.doudou.rules.game import Clue, Hide, State, apply
from companion.games.doudou.rules.tiles import TILES
from hardware.keys import PANEL_KEYS, Key
from hardware.readers.reader import ReaderError
from hardware.sim.field import TagField


class SteadyReader(TagField):
    """A serial line times out by the real clock, so on a busy machine no two runs are alike."""

    is_plugged_in = True

    def open(self):
        if not self.is_plugged_in:
            raise ReaderError("Unplugged.")

    def poll(self):
        self.open()
        uid = self.answer_poll()
        return uid and uid.hex().upper()

    def close(self):
        pass

    def unplug(self):
        self.is_plugged_in = False

    def plug_in(self):
        self.is_plugged_in = True


@pytest.fixture
def twin(switch_on):
    """Starts a fresh table, with the same luck as the last."""
    names = map(str, count())

    def start():
        reader = SteadyReader()
        table = switch_on(data=next(names), adapt=lambda parts: setattr(parts, "reader", reader))
        table.reader = reader
        return table

    return start


def watch(table):
    """Everything that can be seen or heard, at every step of the loop."""
    seen = []

    def note():
        ear = table.ear
        outputs = (table.lit, table.tone, list(ear.sounds), list(ear.phrases), ear.music)
        seen.append((table.clock.now, table.scene.shapes, *outputs))

    table.on_step.append(note)
    return seen


def wander(table, we, chance, solution, others, steps):
    """Does things at random, and stops at the press that asks or proposes."""
    for _ in range(steps):
        deed = chance.random()
        if deed < 0.1:
            table.scan(solution)
        elif deed < 0.25:
            table.scan(chance.choice(others))
        elif deed < 0.3:
            (we.plug_in if table.table.reader_fault else we.unplug)(table)
        else:
            key = chance.choice(PANEL_KEYS)
            if table.keys.get(key) not in ("Leave", "Wrong tile", "Help"):
                table.press(key)
        if table.table.screen.name in ("meeting", "suspense"):
            return


@pytest.mark.parametrize("seed", range(12))
def test_nothing_before_an_answer_depends_on_the_solution(twin, we, seed):
    first, second, *pile = random.Random(seed).sample(TILES, len(TILES))
    state = apply(State(), Hide(first))
    while seed % 3 and not state.evidence.dealt:
        state = apply(state, Clue(pile[len(state.evidence.shown)]))
    others = [str(tile) for tile in pile]

    runs = []
    for solution in (first, second):
        table = twin()
        table.ear.works = seed % 2 == 0  # Without a speaker, the buzzer plays the sounds.
        seen = watch(table)
        we.hide(table, str(solution), others[: len(state.evidence.shown)])
        wander(table, we, random.Random(seed), str(solution), others, steps=25)
        runs.append(seen)
    assert len(runs[0]) > 30 and table.ear.tracks
    assert runs[0] == runs[1]


def test_answers_alike_keep_two_solutions_alike_until_the_reveal(twin, we):
    runs = []
    for solution in ("lion/cubes", "lion/toy-box"):
        table = twin()
        runs.append(watch(table))
        we.hide(table, solution, we.clues)
        for tile, key in (("lion/bed", Key.STAR), ("frog/curtain", Key.MOON)):
            we.ask(table, tile, key)
            table.press("Hint", "Not yet")
        table.press("Guess", "Lion", "Cubes", "Reveal")
    assert runs[0] == runs[1]
    table.wait_for("Play again")
    assert "doudou/hideaways/toy-box" in table.scene.pictures


def test_the_solution_is_refused_like_any_other_stranger(twin, we):
    runs = []
    for stranger in ("lion/cubes", "rabbit/bed"):
        table = twin()
        runs.append(watch(table))
        we.hide(table, "lion/cubes", we.clues)
        table.scan(stranger)
        assert table.shows("not one of your seven clues")
    assert runs[0] == runs[1]
