import pytest

from hardware.keys import Key
from tests.support.dodo import count_in, release


def test_it_means_release_built_and_again(table):
    table.open("dodo")
    table.press("Play", "Screen egg")
    count_in(table, Key.BIG)
    for _ in range(7):
        table.wait(10)
        table.press(Key.BIG)
    table.wait(7)
    assert table.shows("The egg is safe!")
    table.wait_for("Play again")
    table.wait(3)
    table.press(Key.BIG, Key.BIG, Key.BIG)
    table.wait(60)
    assert table.keys[Key.BIG] == "Release"
    count_in(table, Key.BIG)
    assert table.shows("Bridge 1")


@pytest.mark.parametrize("rest", [0.1, 0.5, 1.2, 2.5])
def test_hammering_wins_nothing_and_skips_no_result(table, rest):
    released_at = release(table)
    while table.clock.now < released_at + 45:
        table.press(Key.BIG, then_wait=rest)
    assert table.shows("The egg fell")
    assert "bridge" not in table.ear.sounds


def test_a_table_may_have_none(switch_on):
    table = switch_on({"table": "pins: {big_button: null}"})
    release(table)
    table.pins.set_button(23, down=True)
    table.wait(5)
    assert table.shows("Bridge 1")


def test_it_still_builds_after_a_stray_press_of_it_fell(table):
    release(table)
    table.wait(26)
    table.press("It fell", Key.BIG)
    assert table.shows("Bridge 2")


def test_two_children_reporting_one_bridge_build_one(table):
    release(table)
    table.wait(10)
    table.press(Key.BIG, Key.STAR)
    assert table.shows("Bridge 2")


def test_hammering_the_star_builds_one_bridge(table):
    release(table)
    table.wait(5)
    table.press(*["Built!"] * 30)
    assert table.shows("Bridge 2")


@pytest.mark.parametrize("keys", [(Key.STAR, Key.STAR), (Key.BIG, Key.STAR), (Key.STAR, Key.BIG)])
@pytest.mark.parametrize("apart", [0.2, 1.2, 1.9])
def test_two_children_who_report_one_bridge_a_moment_apart_build_one(table, keys, apart):
    release(table)
    table.wait(10)
    table.press(*keys, then_wait=apart - 0.06)
    assert table.shows("Bridge 2")
