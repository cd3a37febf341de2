"""Staff tasks that outlast the menu's two minutes, or the ten for which the table waits."""

import pytest

from companion.kiosk.demo import PIN, knock
from companion.system.requests import SystemRefused
from hardware.keys import Key
from tests.support.dodo import release
from tests.support.kiosk import at, installed, let_in

MINUTE = 60


@pytest.fixture
def slow(switch_on, tmp_path):
    """An installed table whose background work waits for `finish()`."""
    waiting, install = [], installed(tmp_path / "stick")

    def adapt(parts):
        install(parts)
        parts.in_background = waiting.append

    def finish(after=0):
        table.wait(after)
        waiting.pop(0)()
        table.wait(0.5)

    table = switch_on(adapt=adapt)
    finish()  # It asks after its hotspot as it starts.
    table.finish, table.system = finish, install.system
    let_in(table, "Backup")
    return table


def come_back(table):
    table.table.home()
    knock(table)
    table.press(*PIN)


def pull_the_stick(table):
    def refuse():
        raise SystemRefused("The stick has gone.")

    table.system.usb_stick = refuse


def test_a_result_gets_its_full_time_on_the_screen(slow):
    slow.press("Back up")
    slow.finish(after=110)
    slow.wait(100)
    slow.press("Done")
    assert at(slow) == "usb-stick"


def test_after_two_minutes_the_result_shows_but_the_menu_has_locked(slow):
    slow.press("Back up")
    slow.finish(after=3 * MINUTE)
    assert slow.shows("backup number 1")
    slow.press("Done")
    assert at(slow) == "home" and not slow.shows("Tell the staff")


def test_a_late_result_that_nobody_read_waits_for_staff(slow):
    slow.press("Back up")
    slow.finish(after=3 * MINUTE)
    slow.wait(2.1 * MINUTE)
    assert slow.shows("Task ended")
    come_back(slow)
    assert slow.shows("backup number 1")


def test_a_result_never_opens_over_a_guests_game(slow):
    slow.press("Back up")
    slow.wait(15 * MINUTE)
    slow.table.home()
    release(slow)
    game = slow.screen
    slow.finish()
    assert slow.screen is game
    come_back(slow)
    assert slow.shows("backup number 1")
    slow.press("Done")
    assert at(slow) == "staff-menu"
    come_back(slow)
    assert at(slow) == "staff-menu"


def test_a_late_result_with_choices_needs_the_pin(slow):
    slow.press("Back up")
    slow.finish()
    slow.press("Done", "Restore")
    slow.finish(after=3 * MINUTE)
    assert at(slow) == "locked-menu"
    slow.press("Done")
    come_back(slow)
    assert at(slow) == "which-backup"


@pytest.mark.parametrize(("minutes", "is_closed"), [(1, False), (3, False), (3, True)])
def test_a_failure_is_kept_until_staff_have_seen_it(slow, minutes, is_closed):
    pull_the_stick(slow)
    slow.press("Back up")
    slow.finish(after=minutes * MINUTE)
    assert slow.shows("The stick has gone.")
    slow.press("Done") if is_closed else slow.wait(2.1 * MINUTE)
    come_back(slow)
    assert slow.shows("The stick has gone.")
    slow.press("Done")
    assert at(slow) == "staff-menu"


def begin_a_restore(table):
    table.press("Back up")
    table.finish()
    table.table.choose("table.volume", 10)
    table.press("Done", "Restore")
    table.finish()
    table.press(Key.STAR, "Restore")


def test_a_slow_restore_restarts_a_table_that_is_still_waiting(slow, switch_on):
    begin_a_restore(slow)
    slow.finish(after=5 * MINUTE)
    slow.wait(4)
    assert not slow.loop.is_running
    assert switch_on().table.own_settings.volume == 70


@pytest.mark.parametrize(("answer", "volume"), [(None, 10), ("Cancel", 10), ("Restore", 70)])
def test_a_later_restore_happens_only_if_staff_agree_again(
    slow, switch_on, tmp_path, answer, volume
):
    begin_a_restore(slow)
    slow.finish(after=11 * MINUTE)
    slow.wait(10)
    assert slow.loop.is_running
    if answer:
        come_back(slow)
        slow.press(answer)
        slow.wait(4)
    assert slow.loop.is_running == (answer != "Restore")
    assert switch_on().table.own_settings.volume == volume
    assert not list(tmp_path.glob("*/.restore*"))


def test_staff_who_come_back_early_see_the_work_and_can_leave_it(slow):
    slow.press("Back up")
    slow.wait(11 * MINUTE)
    come_back(slow)
    assert slow.shows("One moment")
    slow.press(Key.MENU)
    assert at(slow) == "staff-menu"
    come_back(slow)
    slow.finish()
    assert slow.shows("backup number 1")


def test_the_menu_still_locks_behind_work_that_staff_have_looked_in_on(slow):
    slow.press("Back up")
    slow.wait(11 * MINUTE)
    come_back(slow)
    slow.wait(2.1 * MINUTE)
    assert at(slow) == "home"
