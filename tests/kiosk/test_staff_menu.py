import threading
from contextlib import contextmanager
from datetime import date, timedelta

import pytest

from companion.app.assembly import on_a_thread
from companion.cli.games import GAMES
from companion.kiosk import demo, health
from companion.kiosk.demo import PretendSystem
from companion.kiosk.staff.chart import Chart
from companion.store.values import DayStatistics
from companion.system.requests import SystemRefused
from companion.words import _, languages
from hardware.keys import PANEL_KEYS, Key
from tests.support.kiosk import at, installed, let_in


class Refusing(PretendSystem):
    def shut_down(self):
        raise SystemRefused("Not allowed.")

    @contextmanager
    def usb_stick(self):
        raise SystemRefused("No stick is plugged in.")
        yield

    def notices(self):
        return ["dodo.yaml on the boot partition was not taken in."]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_tour_and_the_faults_of_the_demo_are_proofread(switch_on, tmp_path, request, language):
    if language not in languages():
        request.getfixturevalue("catalogues")(**{language: "À quoi joue-t-on ?"})
    adapt = installed(tmp_path / "stick")
    table = switch_on({"table": f"language: {language}\nplace: cafe"}, adapt=adapt)
    store = table.table.store
    store.finish(store.begin("dodo", 1, {}), "won", {}, 300)
    store.flush(5)
    demo.tour(table)
    assert adapt.system.is_shut_down and at(table) == "restarting"
    switch_on()
    table = switch_on({"table": "volum: 4"})
    assert table.shows(_("Tell the staff"))
    demo.meet_faults(table)
    assert at(table) == "home"


def test_volume_quiet_mode_and_games_outlast_a_restart(table, switch_on):
    let_in(table, "Settings", "Volume")
    table.press(*["Louder"] * 3, then_wait=0.1)
    assert "Louder" not in table.keys.values()
    table.press("Softer", "Done", "Quiet mode", "Games")
    *hidden, last = titles = [table.games[name].title for name in GAMES]
    for title in titles:
        demo.pick(table, title)
    table = switch_on()
    own = table.table.own_settings
    assert (own.volume, own.sound) == (90, False)
    assert table.keys[Key.STAR] == last and not any(map(table.shows, hidden))


def test_tiles_opens_the_games_own_enrolment_and_comes_back(table):
    let_in(table, "Tiles")
    assert type(table.table.screen) is type(table.games["doudou"].tiles().enrolment())
    table.press(Key.MENU)
    assert at(table) == "staff-menu-2"


def test_health_follows_the_reader(table):
    let_in(table, "Health")
    table.reader.unplug()
    table.poll_for(1)
    assert table.shows("Check the reader's cable")
    table.reader.plug_in()
    table.poll_for(2)
    table.touch("Reader")
    assert table.shows("The tile reader answers.")


def test_a_dip_in_the_voltage_is_remembered(table, tmp_path, monkeypatch):
    sensor = tmp_path / "hwmon" / "hwmon1"
    sensor.mkdir(parents=True)
    (sensor / "name").write_text("rpi_volt\n")
    monkeypatch.setattr(health, "SENSORS", sensor.parent)
    for alarm, is_told in [("0", False), ("1", True), ("0", True)]:
        (sensor / "in0_lcrit_alarm").write_text(f"{alarm}\n")
        table.wait(2)
        assert table.shows("Power") == is_told
    let_in(table, "Health")
    assert table.shows("official Raspberry Pi power supply")


def test_a_nearly_full_disk_is_a_fault(table, monkeypatch):
    monkeypatch.setattr(health, "free_bytes", lambda data: 7_000_000)
    let_in(table, "Health")
    assert table.shows("Only 7 MB are free.")


def test_staff_are_told_of_a_repaired_database(table, switch_on, tmp_path):
    let_in(table)
    switch_on(data="elsewhere")
    (tmp_path / "data" / "companion.sqlite3").write_bytes(b"garbled" * 999)
    table = switch_on()
    assert table.shows("Saved data")
    let_in(table, "Health")
    assert table.shows("automatic backup has been restored")


def test_what_the_system_says_and_refuses_is_shown(switch_on, tmp_path):
    table = switch_on(adapt=installed(tmp_path / "stick", Refusing))
    let_in(table, "Health")
    assert table.shows("on the boot partition")
    table.press("Done", "Shut down", "Shut down")
    assert table.shows("Not allowed.")
    table.press("Done", "Stay on", "More", "Backup", "Back up")
    assert table.shows("No stick is plugged in.")


def test_on_a_laptop_shutting_down_ends_the_program(table):
    let_in(table, "Shut down")
    assert table.loop.is_running
    table.press("Shut down")
    assert not table.loop.is_running


def test_slow_work_leaves_the_loop_free(switch_on, tmp_path):
    may_end = threading.Event()

    class Slow(PretendSystem):
        def shut_down(self):
            may_end.wait(30)

    def adapt(parts):
        parts.system, parts.in_background = Slow(tmp_path), on_a_thread

    table = switch_on(adapt=adapt)
    let_in(table, "Shut down", "Shut down")
    table.press(*PANEL_KEYS)
    assert at(table) == "working"
    (worker,) = (thread for thread in threading.enumerate() if thread.name == "background")
    may_end.set()
    worker.join()
    table.wait(0.1)
    assert at(table) == "goodnight"


def test_the_chart_counts_stored_games(table):
    let_in(table, "Plays")
    assert table.shows("No game has been played")
    store = table.table.store
    for outcome, seconds in [("won", 300), ("won", 500), ("lost", 460)]:
        store.finish(store.begin("dodo", 1, {}), outcome, {}, seconds)
    store.flush(5)
    table.press(Key.MENU, "Plays")
    for measure, value in [("Plays", "3"), ("Wins", "2"), ("Lengths", "7")]:
        table.press(measure)
        assert table.scene.texts.count(value) == 2


@pytest.mark.parametrize("count", [1, 99])
def test_the_chart_pages_through_weeks_that_have_games(table, count):
    let_in(table)
    days = [date(1970, 1, 1), *(date(2026, 9, 30) - timedelta(back) for back in range(7))]
    rows = [
        DayStatistics(game, day, {"won": count}, 7200.0 * count)
        for day in days
        for game in table.games
    ]
    table.table.open(Chart(table.table.screen.kiosk, rows))
    table.press("Plays")
    assert table.shows(str(7 * count)) and table.shows("2026")
    table.press("Lengths", "Older")
    assert table.shows("1970") and "Older" not in table.keys.values()


def test_the_menu_locks_itself_behind_a_games_enrolment_too(table):
    let_in(table, "Tiles")
    table.wait(121)
    assert table.shows("Which game")


def test_once_there_is_a_pin_guests_cannot_change_an_enrolled_box(table):
    table.open("doudou")
    assert "Enrol tiles" in table.keys.values()
    table.press("Back")
    let_in(table)
    table.press("Leave")
    table.open("doudou")
    assert "Enrol tiles" not in table.keys.values()
