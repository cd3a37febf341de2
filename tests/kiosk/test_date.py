import time
from datetime import datetime, timedelta

import pytest

from companion.kiosk.demo import PretendSystem, pick
from companion.system import dates
from companion.system.requests import SystemRefused
from hardware.keys import Key
from tests.support.kiosk import at, installed, let_in


class WallClock:
    def __init__(self):
        self.now = datetime(2027, 1, 31, 18, 45)
        self.is_from_the_network = False


@pytest.fixture
def wall(monkeypatch):
    """The wall clock of a table in Paris."""
    clock = WallClock()
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        patch.setattr(dates, "local_now", lambda: clock.now.astimezone())
        patch.setattr(dates, "is_from_the_network", lambda: clock.is_from_the_network)
        patch.setattr("companion.store.clock.Clock.now", lambda _self: clock.now.astimezone())
        yield clock
    time.tzset()


@pytest.fixture
def adapt(tmp_path):
    return installed(tmp_path / "stick")


@pytest.mark.parametrize(
    ("presses", "expected"),
    [
        ([], "2027-01-31T18:45:00+01:00"),
        (["Later"], "2027-01-01T18:45:00+01:00"),
        (["Next", "Later"], "2027-02-28T18:45:00+01:00"),
        (["Next", "Later", "Next", "Later"], "2028-02-29T18:45:00+01:00"),
        (["Next", "Later", "Previous", "Earlier"], "2027-02-27T18:45:00+01:00"),
        (["Next", "Later", "Later"], "2027-03-31T18:45:00+02:00"),
        (["Previous", "Earlier", "Previous", "Later"], "2027-01-31T19:44:00+01:00"),
    ],
)
def test_staff_set_the_date_in_the_tables_own_time_zone(switch_on, wall, adapt, presses, expected):
    table = switch_on(adapt=adapt)
    let_in(table, "Date")
    table.press(*presses, "Save")
    assert adapt.system.clock_set_to.isoformat() == expected
    assert table.shows(expected[11:16])
    table.press("Done")
    assert at(table).startswith("staff-menu")


def test_an_hour_that_summer_time_skips_is_confirmed_as_it_was_set(switch_on, wall, adapt):
    wall.now = datetime(2027, 3, 28, 1, 30)
    table = switch_on(adapt=adapt)
    let_in(table, "Date")
    table.touch("Hour")
    table.press("Later", "Save")
    assert table.shows(f"{adapt.system.clock_set_to:%H:%M}") and not table.shows("02:30")


def test_going_back_sets_nothing_and_a_refusal_is_shown(switch_on, wall, tmp_path):
    class Refusing(PretendSystem):
        def set_clock(self, when):
            raise SystemRefused("Not today.")

    table = switch_on(adapt=installed(tmp_path / "stick", Refusing))
    let_in(table, "Date")
    table.press("Later", Key.MENU)
    assert at(table).startswith("staff-menu")
    table.press("Date", "Save")
    assert table.shows("Not today.")


def test_a_clock_that_starts_in_1970_is_a_fault_that_staff_can_mend(switch_on, wall, adapt):
    wall.now = datetime(1970, 1, 2)
    table = switch_on(adapt=adapt)
    let_in(table, "Health")
    assert table.shows("1970-01-02 00:00, which looks wrong")
    table.press("Done")
    pick(table, "Date")
    table.press("Save")
    assert adapt.system.clock_set_to.year == dates.YEARS[0]


def test_a_clock_behind_the_last_game_is_doubted_until_someone_vouches(switch_on, wall, adapt):
    table = switch_on(adapt=adapt)
    table.table.store.begin("dodo", 1, {})
    let_in(table)
    table.press("Leave")

    def is_doubted():
        table.wait(2)
        return table.shows("Tell the staff")

    wall.now -= timedelta(hours=23)
    assert not is_doubted()
    wall.now -= timedelta(days=30)
    assert is_doubted()
    wall.is_from_the_network = True
    assert not is_doubted()
    wall.is_from_the_network = False
    let_in(table, "Date")
    table.press("Save", "Done", "Leave")
    assert not is_doubted()
