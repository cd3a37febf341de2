import pytest

from companion.table.screen import Action
from companion.table.state.gesture import ADVICE_SECONDS, HOLD_SECONDS
from companion.ui import palette
from companion.ui.scene import Plate
from companion.ui.strip import LOOKS
from companion.ui.widgets import BODY
from hardware.keys import FIVE_KEYS, Key
from tests.support.counting import Blank, begin
from tests.support.ways_in import TAP, WAYS_IN

ONE, TEN, FIFTY, BARE = BODY.columns(4)


class Keys(Blank):
    deaf_seconds = 0.4

    def actions(self):
        make = self.play.make
        return {
            Key.STAR: Action(str(self.state), "icons/plus", lambda: make(1), repeats=True),
            Key.HEART: Action("Ten", "icons/plus", lambda: make(10)),
            Key.LEAF: Action("Fifty", "icons/bin", self.add_fifty, needs_grown_up=True),
        }

    def add_fifty(self):
        self.play.make(50)

    def draw(self, scene):
        for box, target in {ONE: Key.STAR, TEN: Key.HEART, FIFTY: Key.LEAF}.items():
            scene.touchable(box, target)
        scene.touchable(BARE, self.add_fifty)


@pytest.fixture
def play(table):
    play = begin(table, Keys)
    table.wait(1)
    return play


def filled_dots(table):
    dots = (shape for shape in table.scene.shapes if isinstance(shape, Plate))
    return sum(
        dot.fill == palette.BERRY and LOOKS[Key.LEAF].box.contains(dot.box.centre) for dot in dots
    )


@pytest.mark.parametrize("press", WAYS_IN)
def test_a_repeating_action_loses_no_press_though_each_makes_a_move(table, play, press):
    for _ in range(9):
        press(table, Key.STAR)
        table.wait(0.15 - TAP)
    assert play.state == 9


@pytest.mark.parametrize("press", WAYS_IN)
def test_a_double_press_of_any_other_action_is_one(table, play, press):
    for _ in range(2):
        press(table, Key.HEART)
        table.wait(0.15 - TAP)
    assert play.state == 10


def test_a_run_of_presses_does_not_let_another_key_into_a_new_screen(table, play):
    table.press(Key.STAR, Key.HEART, then_wait=0.1)
    assert play.state == 1


@pytest.mark.parametrize("press", WAYS_IN)
def test_a_grown_ups_action_takes_one_unbroken_hold(table, play, press):
    for seconds in (TAP, TAP, HOLD_SECONDS - 0.1, HOLD_SECONDS - 0.1):
        press(table, Key.LEAF, seconds)
        table.wait(0.1)
    table.wait(HOLD_SECONDS)
    assert play.state == 0
    press(table, Key.LEAF, 3 * HOLD_SECONDS)
    assert play.state == 50


def test_touching_the_actions_own_function_is_no_way_round_the_hold(table, play):
    table.touch(BARE.centre, then_wait=3)
    assert play.state == 0
    table.touch(BARE.centre, seconds=HOLD_SECONDS + 0.1)
    assert play.state == 50


def test_the_ring_fills_and_a_tap_is_told_to_hold(table, play):
    assert filled_dots(table) == 0 and table.shows("Fifty")
    table.set_button(Key.LEAF, down=True)
    table.wait(HOLD_SECONDS / 2 - 0.01)
    assert filled_dots(table) == 6
    table.set_button(Key.LEAF, down=False)
    table.wait(0.1)
    assert filled_dots(table) == 0 and table.shows("Hold")
    table.wait(ADVICE_SECONDS)
    assert table.shows("Fifty")


@pytest.mark.parametrize("keys", [(Key.LEAF, Key.MOON), (Key.MOON, Key.LEAF)])
def test_an_arm_on_two_keys_is_no_gesture(table, play, keys):
    for key in keys:
        table.set_button(key, down=True)
        table.wait(0.1)
    table.wait(2 * HOLD_SECONDS)
    assert play.state == 0


def test_a_hold_does_not_carry_over_to_the_next_screen(table, play):
    table.set_button(Key.LEAF, down=True)
    table.wait(1)
    table.table.later(lambda: play.make(1))
    table.wait(2 * HOLD_SECONDS)
    assert play.state == 1


def test_a_player_who_reads_the_label_holds_the_key(table, play):
    table.press("Fifty")
    assert play.state == 50


@pytest.mark.parametrize("press", WAYS_IN)
def test_drumming_does_not_run_on_into_the_next_screen(table, play, press):
    class Result(Blank):
        def actions(self):
            return dict.fromkeys(FIVE_KEYS, Action("Home", "icons/home", self.table.home))

    press(table, Key.STAR)
    table.table.replace(Result(play))
    for key in FIVE_KEYS * 3:
        table.wait(0.25 - TAP)
        press(table, key)
    assert table.table.play is play
    table.wait(0.5)
    press(table, Key.STAR)
    assert table.table.play is None
