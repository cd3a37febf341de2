import pytest

from companion.games.dodo.best_times import best_times_ms
from hardware.keys import Key
from tests.support.dodo import build, count_in, release, wait_until


def time_a_run(table, stretches, key="At the gap"):
    table.press("Time our egg")
    moment = count_in(table, "Release")
    for seconds in stretches:
        moment += seconds
        wait_until(table, moment)
        table.press(key)


def pace(table):
    return table.table.settings.value("dodo.stage_seconds")


def test_the_median_of_the_runs_becomes_the_pace_and_outlasts_a_restart(table, switch_on):
    table.open("dodo")
    for first, rest in [(20, 40), (26, 70), (23, 38)]:
        time_a_run(table, [first, *[rest] * 6], Key.BIG)
        table.press("Keep")
    table = switch_on()
    assert pace(table) == [23, *[40] * 6]
    release(table, "Real egg")
    assert table.shows("0:23") and table.shows("4:23")


def test_only_the_last_five_runs_count(table):
    table.open("dodo")
    for seconds in (10, 10, 10, 10, 20, 20, 20):
        time_a_run(table, [seconds] * 7)
        table.press("Keep")
    assert pace(table) == [20] * 7


@pytest.mark.parametrize(
    ("stretches", "reason"),
    [
        ([30, 2], "Stretch 2 took only 2 s"),
        ([30, 30, 30, 100, 30, 30, 30], "Stretch 4 took 100 s, far from the others"),
        ([8, 40, 40, 40, 40, 40, 40], "Stretch 1 took 8 s, far from the others"),
    ],
)
def test_an_implausible_run_is_refused_with_its_reason(table, stretches, reason):
    table.open("dodo")
    time_a_run(table, stretches)
    assert table.shows(reason)
    assert pace(table) == [30, *[45] * 6]


def test_a_run_that_is_walked_away_from_is_refused(table):
    table.open("dodo")
    time_a_run(table, [30])
    table.wait(151)
    assert table.shows("Stretch 2 took 150 s. Did the egg stop")


def test_a_run_can_be_forgotten(table):
    table.open("dodo")
    time_a_run(table, [20] * 7)
    table.press("Forget it")
    assert pace(table) == [30, *[45] * 6]


def test_the_pace_goes_back_to_the_settings_and_the_old_runs_are_forgotten(switch_on):
    table = switch_on({"dodo": "stage_seconds: [9, 9, 9, 9, 9, 9, 9]"})
    table.open("dodo")
    for _ in range(2):
        time_a_run(table, [20] * 7)
        table.press("Keep")
    table.press("Time our egg", "Reset pace")
    assert "Reset pace" not in table.keys.values()
    table = switch_on()
    assert pace(table) == [9] * 7
    table.open("dodo")
    time_a_run(table, [30] * 7)
    table.press("Keep")
    assert pace(table) == [30] * 7


def test_the_best_times_can_be_reset(table):
    for _ in range(2):
        release(table)
        build(table, 10)
        table.press("It fell", "Yes")
        table.wait_for("Home")
        table.press("Home")
    assert best_times_ms(table.table.store, skulls=False)
    table.open("dodo")
    table.press("Time our egg", "Reset bests", "Back", "Back")
    release(table)
    assert not best_times_ms(table.table.store, skulls=False)
