"""What children and worn buttons do to the panel, seen through the whole table."""

import random
from itertools import pairwise

import pytest

from hardware.keys import PANEL_KEYS, Key
from tests.support.dodo import build, release


def test_ten_bouncing_taps_are_ten_presses(table):
    table.open("dodo")
    table.press("Play", "Real egg")
    for _ in range(10):
        for down in (True, False):
            for level in (down, not down, down, not down, down):
                table.set_button(Key.HEART, level)
                table.wait(0.00075)
            table.wait(0.06)
    assert table.shows("No jokers")


def test_a_spike_is_no_press(table):
    table.set_button(Key.STAR, down=True)
    table.wait(0.001)
    table.set_button(Key.STAR, down=False)
    table.wait(1)
    assert table.shows("Which game")


def test_a_double_press_does_not_spill_into_the_next_screen(table):
    table.press(Key.STAR, Key.STAR, then_wait=0.1)
    assert table.table.screen.name == "lobby"


def test_nor_does_a_double_touch(table):
    table.open("dodo")
    table.press("Play")
    picture = next(s for s in table.scene.shapes if getattr(s, "name", "") == "dodo/real-egg")
    table.touch(picture.box.centre, then_wait=0.1)
    table.touch(picture.box.centre)
    assert table.shows("With 10 jokers")


def test_a_key_jammed_from_boot_is_flagged_and_the_others_work(switch_on):
    table = switch_on(adapt=lambda parts: parts.pins.set_button(6, down=True))
    assert table.shows("Which game") and table.shows("A key is stuck")
    release(table, "Real egg")
    assert table.shows("Bridge 1")
    table.set_button(Key.HEART, down=False)
    table.wait(1)
    assert not table.shows("A key is stuck")


def test_a_key_jammed_in_play_acts_once_and_erases_nothing(table):
    release(table)
    table.wait(5)
    table.set_button(Key.STAR, down=True)
    table.wait(31)
    assert table.shows("A key is stuck") and table.shows("Bridge 2")
    table.press("Pause")
    assert table.shows("The egg is waiting")


def test_a_minute_of_mashing_loses_no_game_and_flashes_no_light(table):
    release(table, "Real egg")
    build(table, 5)
    game = table.table.store.unfinished("dodo")
    changes = [(table.clock.now, table.lit)]

    def watch():
        if table.lit != changes[-1][1]:
            changes.append((table.clock.now, table.lit))

    table.on_step.append(watch)
    chance, end = random.Random(3), table.clock.now + 60
    while table.clock.now < end:
        for down in (True, False):
            for key in chance.sample(PANEL_KEYS, 6):
                table.set_button(key, down)
                table.wait(chance.uniform(0, 0.012))
            table.wait(chance.uniform(0.03, 0.2))
    still = table.table.store.unfinished("dodo")
    assert still.id == game.id and still.moves[: len(game.moves)] == game.moves
    assert all(later[0] - earlier[0] > 1 / 6 for earlier, later in pairwise(changes[1:]))


def test_quick_presses_never_flash_a_light_more_than_three_times_a_second(table):
    table.open("dodo")
    states = []
    table.on_step.append(lambda: states.append((table.clock.now, Key.MOON in table.lit)))
    table.press(*[Key.STAR, Key.MENU] * 20, then_wait=0.03)
    flashes = [now for (_, was), (now, lit) in pairwise(states) if lit and not was]
    assert len(flashes) > 3
    assert all(later - earlier > 1 / 3 for earlier, later in pairwise(flashes))


def test_a_key_is_lit_when_it_does_something(table):
    table.open("dodo")
    assert table.lit == set(PANEL_KEYS)
    table.press("Play")
    assert table.lit == {Key.STAR, Key.HEART, Key.MENU}


def test_the_strip_and_the_pictures_can_be_touched(table):
    table.touch("dodo/cover")
    table.touch("How to play")
    assert table.shows("Save the egg")


def test_touching_a_jammed_keys_place_on_the_strip_leaves_it_flagged(switch_on):
    table = switch_on(adapt=lambda parts: parts.pins.set_button(5, down=True))
    table.touch((70, 430))
    assert table.table.game.name == "dodo" and table.shows("A key is stuck")


def test_an_unlit_key_says_the_prompt_again(table):
    table.press(Key.CLOUD)
    assert table.ear.phrases == ["Which game shall we play?"] * 2


@pytest.mark.parametrize("level", ["Banker", "Dealer"])
@pytest.mark.parametrize("seed", range(3))
def test_drumming_on_one_key_after_another_ends_no_game(table, level, seed):
    table.open("doodads")
    table.press("Play", level, *["The screen"] * (level != "Dealer"), "2 players")
    game, chance = table.table.store.unfinished("doodads").id, random.Random(seed)
    table.on_look.clear()
    table.press(*chance.choices(PANEL_KEYS, k=200), then_wait=0.24)
    assert table.table.store.unfinished("doodads").id == game
