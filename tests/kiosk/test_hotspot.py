import pytest

from companion.kiosk.demo import PretendSystem, pick
from companion.system.requests import Hotspot, SystemRefused
from companion.system.service import hotspot_helper
from tests.support.kiosk import at, installed, let_in

NAMED = {"table": "name: Window table"}


def test_staff_switch_it_on_and_find_it_so_after_a_restart(switch_on, tmp_path):
    adapt = installed(tmp_path / "stick")
    table = switch_on(NAMED, adapt=adapt)
    let_in(table, "Settings", "Hotspot")
    assert table.shows("leaves the café's Wi-Fi") and adapt.system.wifi is None
    table.press("Switch on")
    assert table.shows("Window table") and table.shows(adapt.system.wifi.password)
    table = switch_on(adapt=adapt)
    let_in(table, "Settings", "Hotspot")
    table.press("Switch off")
    assert table.shows("The hotspot is off") and adapt.system.wifi is None
    table.press("Done")
    assert at(table).startswith("staff-settings")


def test_pressing_twice_does_not_switch_it_back(switch_on, tmp_path):
    table = switch_on(adapt=installed(tmp_path / "stick"))
    let_in(table, "Settings", "Hotspot")
    for label in ("Switch on", "Switch off"):
        key = next(key for key, shown in table.keys.items() if shown == label)
        table.press(label)
        assert key not in table.keys


@pytest.mark.parametrize("letters", [12, 16, 18, 32])
def test_the_widest_names_fit(switch_on, tmp_path, letters):
    table = switch_on({"table": f"name: {'W' * letters}"}, adapt=installed(tmp_path / "stick"))
    let_in(table, "Settings", "Hotspot", "Switch on")
    assert table.shows("W" * 12)


def test_each_refusal_is_shown_and_leaves_it_off(switch_on, tmp_path):
    class Refusing(PretendSystem):
        def start_hotspot(self, name, port):
            raise SystemRefused(cause)

    table = switch_on(adapt=installed(tmp_path / "stick", Refusing))
    let_in(table, "Settings")
    for cause in (hotspot_helper.NO_RADIO, hotspot_helper.NO_COUNTRY):
        pick(table, "Hotspot")
        table.press("Switch on")
        assert table.shows(cause)
        table.press("Done")


def test_one_that_has_stopped_can_be_tried_again(switch_on, tmp_path):
    adapt = installed(tmp_path / "stick")
    table = switch_on(adapt=adapt)
    adapt.system.wifi = Hotspot("Window table", "pretendwords", is_up=False)
    let_in(table, "Settings", "Hotspot")
    assert table.shows("The hotspot has stopped")
    table.press("Try again")
    assert table.shows("The hotspot is on")


def test_it_stays_off_if_the_table_listens_elsewhere(switch_on, tmp_path):
    adapt = installed(tmp_path / "stick")
    table = switch_on({"table": "web: {host: 127.0.0.1}"}, adapt=adapt)
    let_in(table, "Settings", "Hotspot", "Switch on")
    assert table.shows("web.host is 127.0.0.1") and adapt.system.wifi is None


def test_the_table_starts_though_the_system_does_not_answer(switch_on, tmp_path, caplog):
    class Silent(PretendSystem):
        def hotspot(self, name, port):
            raise SystemRefused("No answer.")

    table = switch_on(adapt=installed(tmp_path / "stick", Silent))
    assert "No answer." in caplog.text
    let_in(table, "Settings", "Hotspot")
    assert table.shows("No answer.")
