import random
import time

import pytest

from companion.cli.main import main
from companion.kiosk.demo import PIN, knock
from companion.kiosk.pin import PIN_NOTE
from hardware.keys import PANEL_KEYS, Key
from tests.support.kiosk import at, installed, let_in

WRONG = PIN[::-1]


@pytest.fixture
def locked(table):
    let_in(table)
    table.press("Leave")
    return table


def test_there_is_no_default_pin_and_a_new_one_is_entered_twice(table):
    knock(table)
    table.press(*[Key.STAR] * 5)
    assert table.shows("at least two different keys")
    table.press(*PIN, *WRONG)
    assert table.shows("did not match")
    assert table.table.store.recall(PIN_NOTE) is None
    table.press(*PIN, *PIN, then_wait=0.1)
    assert at(table) == "staff-menu"


def test_the_pin_is_stored_as_a_salted_hash(locked):
    first = locked.table.store.recall(PIN_NOTE)
    let_in(locked, "New PIN")
    locked.press(*PIN, *PIN)
    second = locked.table.store.recall(PIN_NOTE)
    assert "star" not in str(first) and first["hash"] != second["hash"]


def test_a_changed_pin_replaces_the_old_one(locked):
    let_in(locked, "New PIN")
    locked.press(*WRONG, *WRONG, "Leave")
    knock(locked)
    locked.press(*PIN)
    assert locked.shows("That was not the PIN")
    locked.press(*WRONG)
    assert at(locked) == "staff-menu"


def test_an_installed_table_asks_at_first_boot(switch_on, tmp_path):
    adapt = installed(tmp_path / "stick")
    table = switch_on(adapt=adapt)
    table.press(Key.STAR, Key.HEART)
    assert at(table) == "welcome"
    table.press("Later")
    assert at(table) == "home" and table.shows("Tell the staff")
    table = switch_on(adapt=adapt)
    assert at(table) == "welcome"
    let_in(table)
    table = switch_on(adapt=adapt)
    assert at(table) == "home" and not table.shows("Tell the staff")


def test_a_short_hold_or_one_begun_elsewhere_opens_nothing(locked):
    locked.hold(Key.MENU, 2.8)
    locked.wait(1)
    assert at(locked) == "home"
    locked.open("dodo")
    locked.hold(Key.MENU, 5)
    locked.wait(1)
    assert at(locked) == "home"


@pytest.mark.parametrize("when", [1, 4])
def test_the_hold_is_of_menu_alone(locked, when):
    locked.set_button(Key.MENU, down=True)
    locked.wait(when)
    locked.press(Key.CLOUD)
    locked.wait(5)
    locked.set_button(Key.MENU, down=False)
    locked.wait(1)
    assert at(locked) == "home"


def test_a_jammed_menu_key_opens_nothing_and_is_flagged(locked):
    locked.set_button(Key.MENU, down=True)
    for _ in range(8):
        locked.wait(5)
        assert at(locked) == "home"
    assert locked.shows("Tell the staff")
    locked.open("dodo")
    assert at(locked) == "lobby"


def test_a_jammed_key_does_not_keep_staff_out_or_the_table_awake(switch_on):
    table = switch_on({"kiosk": "attract_after: 40s"})
    table.set_button(Key.BIG, down=True)
    table.wait(45)
    assert at(table) == "attract"
    table.press(Key.STAR)
    let_in(table, "Health")
    assert table.shows("Stuck down: big button")


@pytest.mark.parametrize(("seed", "is_installed"), [(1, False), (2, True)])
def test_a_minute_of_mashing_finds_no_way_in(switch_on, tmp_path, seed, is_installed):
    table = switch_on(**({"adapt": installed(tmp_path / "stick")} if is_installed else {}))
    chance, met, end = random.Random(seed), set(), table.clock.now + 60
    table.on_step.append(lambda: met.add(type(table.table.screen).__module__))
    while table.clock.now < end:
        table.set_button(chance.choice(PANEL_KEYS), down=chance.random() < 0.6)
        table.wait(chance.uniform(0.02, 0.2))
    assert len(met) > 1
    assert not [module for module in met if ".staff." in module]


def test_wrong_tries_bring_a_delay_that_doubles(locked):
    knock(locked)
    locked.press(*WRONG * 3)
    assert locked.shows("0:30")
    locked.press(*PIN)
    assert at(locked) == "pin-delay"
    locked.wait(28)
    locked.press(*WRONG)
    assert locked.shows("1:00")
    locked.wait(61)
    assert at(locked) == "home"
    let_in(locked)
    locked.press("Leave")
    knock(locked)
    locked.press(*WRONG)
    assert at(locked) == "enter-pin"


@pytest.mark.parametrize("jump", [-86400, 86400])
def test_the_delay_survives_a_restart_and_a_jump_of_the_clock(locked, switch_on, monkeypatch, jump):
    knock(locked)
    locked.press(*WRONG * 3)
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + jump)
    table = switch_on()
    knock(table)
    assert at(table) == "pin-delay"
    table.wait(27)
    table.press(*PIN)
    assert at(table) == "staff-menu"


def test_a_menu_left_open_locks_itself(locked):
    let_in(locked, "Settings")
    locked.wait(121)
    assert at(locked) == "home"


def test_the_command_resets_the_pin_of_a_running_table(locked, tmp_path):
    knock(locked)
    locked.press(*WRONG * 3, Key.MENU)
    assert main(["pin", "reset", "--data", str(tmp_path / "data")]) == 0
    knock(locked)
    assert at(locked) == "choose-pin"
    locked.press(*PIN, *PIN, "Leave")
    knock(locked)
    assert at(locked) == "enter-pin"


def test_the_command_refuses_a_folder_with_no_table(tmp_path, capsys):
    assert main(["pin", "reset", "--data", str(tmp_path)]) == 1
    assert "No table has used" in capsys.readouterr().err


def test_each_new_value_in_the_settings_resets_the_pin_once(locked, switch_on):
    for value, screen in [
        ("2027-01-05", "choose-pin"),
        ("2027-01-05", "enter-pin"),
        ("null", "enter-pin"),
        ("yes", "choose-pin"),
    ]:
        table = switch_on({"kiosk": f"reset_pin: {value}"})
        knock(table)
        assert at(table) == screen
        table.press(Key.MENU)
        let_in(table)


def test_a_reset_pin_does_not_come_back_when_its_line_is_removed(locked, switch_on):
    assert switch_on({"kiosk": "reset_pin: 2027-01-05"}).table.store.recall(PIN_NOTE) is None
    table = switch_on({"kiosk": ""})
    knock(table)
    assert at(table) == "choose-pin"


def test_the_command_removes_the_pin_from_the_store(locked, tmp_path):
    main(["pin", "reset", "--data", str(tmp_path / "data")])
    knock(locked)
    assert locked.table.store.recall(PIN_NOTE) is None


def test_the_pin_is_reset_once_while_other_settings_are_broken(locked, switch_on):
    broken = "doudous: {lion: {photo: gone.jpg}}"
    for kiosk, doudou, screen in [
        ("reset_pin: 1", "", "choose-pin"),
        ("reset_pin: 2", broken, "choose-pin"),
        ("reset_pin: 2", broken, "enter-pin"),
        ("reset_pin: [", broken, "enter-pin"),
        ("reset_pin: 2", "", "enter-pin"),
    ]:
        table = switch_on({"kiosk": kiosk, "doudou": doudou})
        knock(table)
        assert at(table) == screen
        table.press(Key.MENU)
        let_in(table)
