import pytest

from companion.table.play import SAVE_CLOCK_SECONDS
from hardware.keys import Key
from tests.support.counting import begin, resume


def about(seconds):
    return pytest.approx(seconds, abs=0.001)


@pytest.fixture
def play(table):
    return begin(table)


def test_a_game_that_never_starts_the_clock_writes_nothing_as_time_passes(table, play):
    writes = table.table.store.writes
    table.wait(60)
    assert (play.clock.seconds, table.table.store.writes) == (0, writes)


def test_time_is_up_once_and_on_the_dot_after_a_pause(table, play):
    began = table.clock.now
    play.clock.start(30)
    table.wait(10)
    play.clock.pause()
    table.wait(7)
    assert play.clock.left == about(20) and play.clock.is_paused
    play.clock.resume()
    table.wait(100)
    assert play.game.times_up == [about(began + 37)]
    assert play.clock.is_up and play.clock.left == 0
    play.clock.restart()
    table.wait(31)
    assert len(play.game.times_up) == 2


def test_it_runs_through_moves_and_undo_and_waits_under_the_menu(table, play):
    play.clock.start(30)
    table.wait(4)
    play.make(1)
    table.wait(4)
    table.press(Key.MENU)
    table.wait(100)
    table.press("Undo")
    assert play.clock.seconds == about(8.5) and not play.game.times_up


def test_a_penalty_can_run_the_clock_out(table, play):
    play.clock.start(30)
    play.clock.set(play.clock.seconds + 45)
    table.wait(0.1)
    assert len(play.game.times_up) == 1


def test_it_stops_when_the_game_is_over(table, play):
    play.clock.start(30)
    table.wait(3)
    play.make(100)
    table.wait(60)
    assert play.clock.left == about(27) and not play.game.times_up


def test_leaving_keeps_the_time_exactly(table, play):
    play.clock.start(30)
    table.wait(8)
    table.table.home()
    table.wait(100)
    assert resume(table).clock.left == about(22)


@pytest.mark.parametrize("played", [1, 4.9, 5.1, 17])
def test_a_power_cut_sets_it_back_only_a_little(switch_on, played):
    table = switch_on()
    begin(table).clock.start(30)
    table.wait(played)
    table = switch_on()
    play = resume(table)
    assert 30 - played <= play.clock.left < 30 - played + SAVE_CLOCK_SECONDS
    table.wait(31)
    assert len(play.game.times_up) == 1


@pytest.mark.parametrize("stop", ["pause", "run out"])
def test_a_stopped_clock_is_still_stopped_after_a_restart(switch_on, stop):
    table = switch_on()
    clock = begin(table).clock
    clock.start(30)
    clock.pause() if stop == "pause" else table.wait(31)
    table = switch_on()
    play = resume(table)
    table.wait(60)
    assert play.clock.left == clock.left and not play.game.times_up


@pytest.mark.parametrize(("length", "is_at_the_table"), [(None, False), (3600, True)])
def test_only_a_countdown_keeps_a_deserted_game_open(table, play, length, is_at_the_table):
    play.clock.start(length)
    table.wait(play.game.patience + 10)
    assert (table.table.play is play) == is_at_the_table


def test_the_digits_follow_a_countdown(switch_on):
    shown = []
    table = switch_on(adapt=lambda parts: setattr(parts, "show_seconds", shown.append))
    begin(table).clock.start(3)
    table.wait(5)
    assert shown == [3, 2, 1, 0]
