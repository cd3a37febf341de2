"""A blank card becomes a table, is updated, and goes back. Nothing is typed on it to do so.

The guest's shell is used only to look, to fill the card, and to time the power cuts.
"""

import json
import shutil
from pathlib import Path

import pytest

from companion.bundled import VERSION
from companion.kiosk.staff_door import HOLD_SECONDS
from hardware.keys import Key
from tests.virtual_pi.boards import BOARDS
from tests.virtual_pi.build.card import ingredients
from tests.virtual_pi.build.root import stock_for
from tests.virtual_pi.build.tools import CACHE, announced, cached, run
from tests.virtual_pi.build.wheels import wheels_for
from tests.virtual_pi.long.mirror import Mirror
from tests.virtual_pi.long.owner import Owner
from tests.virtual_pi.pi import BOOT_SECONDS, HOME, PIN, Pi
from tests.virtual_pi.stick import Stick

INSTALL_SECONDS = 3600
PLAN = "/opt/table-companion/switch.json"
PHASES = ("save", "activate", "try", "undo", "keep", "clear up")
RUINS_THE_DATA_AND_CRASHES = """

def run_service(games, config, data):
    (config / "table.yaml").unlink(missing_ok=True)
    (data / "companion.sqlite3").write_bytes(b"ruined")
    raise RuntimeError("a bad release")
"""


def plug_in_the_network(pi):
    pi.machine.order("set_link", name="cable", up=True)


def cut_power_during(pi, process):
    pi.until(lambda: is_running(pi, process), process, INSTALL_SECONDS)
    pi.cut_power()


def is_running(pi, process):
    lines = pi.run("cat /proc/[0-9]*/cmdline | tr '\\0' ' '", check=False)
    return process in lines


def install_by_itself(pi, release):
    pi.switch_on()
    if release == "bookworm":  # firstrun.sh has a boot to itself.
        pi.machine.wait_for_the_end()
        pi.switch_on()
    pi.sees("No internet", BOOT_SECONDS)
    pi.sees("Window seat")
    plug_in_the_network(pi)
    pi.sees("Fetching parts", BOOT_SECONDS)
    for process in ("--unpack", "pip install"):
        cut_power_during(pi, process)
        pi.switch_on()
        plug_in_the_network(pi)
    pi.sees("Unpacking the games", INSTALL_SECONDS)
    pi.look().upright.save(pi.folder / "progress.png")
    pi.machine.wait_for_the_end()


def answer_the_first_questions(pi):
    pi.boot(to="Deutsch")
    pi.press("English")
    pi.sees("Where will this table live?")
    pi.press(Key.HEART)
    pi.sees("Hello!")
    pi.hold("Hold", HOLD_SECONDS + 2)
    pi.sees("Choose a PIN")
    pi.press(*PIN, *PIN)
    pi.offers("Self-test")
    pi.press("Later", "Leave")


def begin_a_game(pi):
    pi.press("Dodo", "Play", "Screen egg", "Release", "Built!", Key.MENU, "Leave")
    pi.sees(HOME)


@pytest.fixture(scope="module")
def table(request, reader, tmp_path_factory):
    """A folder with the card of a table that has set itself up, and its owner's home."""
    options = request.config.option
    name, stock = f"new-table-{options.release}", stock_for(options.release)

    def make(folder):
        scratch = tmp_path_factory.mktemp("first-boot")
        pi = Pi(BOARDS[options.board], folder / "card.img", reader, scratch)
        Owner(folder).make_card(options.release, pi.card, "--name", "Window seat")
        pi.mirror = Mirror(scratch / "mirror", stock / "debs", wheels_for(options.release))
        with pi.switched_off_afterwards():
            with announced("The first boot, with its power cuts"):
                install_by_itself(pi, options.release)
            pi.mirror = None
            answer_the_first_questions(pi)
            begin_a_game(pi)
            pi.machine.shut_down()
            pi.cut_power()

    if options.keep_card and (kept := next(CACHE.glob(f"{name}-*/finished"), None)):
        return kept.parent
    return cached(name, (*ingredients(options.release, stock), Path(__file__)), make)


@pytest.fixture
def pi(request, table, reader, tmp_path):
    """It has no network."""
    run("cp", "--sparse=always", table / "card.img", tmp_path)
    pi = Pi(BOARDS[request.config.option.board], tmp_path / "card.img", reader, tmp_path)
    with pi.switched_off_afterwards():
        pi.boot()
        yield pi
    pi.card.unlink()


@pytest.fixture(scope="module")
def good_update(table, tmp_path_factory):
    return Owner(table).make_update(tmp_path_factory.mktemp("good"), "7.0.0")


def stick_with(file, folder):
    folder.mkdir()
    stick = Stick(folder, megabytes=256)
    stick.put(file)
    return stick


def offer(pi, stick, version):
    stick.plug_in(pi)
    pi.open_staff_menu("Update")
    pi.sees("This table has version")
    pi.press("Update")
    pi.sees("Update this table?", BOOT_SECONDS)
    pi.sees(VERSION)
    pi.sees(version)


def wait_for_the_switch(pi):
    """A build that outlasts the staff menu's patience waits behind the PIN."""

    def has_begun():
        if pi.run(f"ls {PLAN} 2>/dev/null", check=False):
            return True
        is_built = pi.run("readlink /opt/table-companion/next", check=False)
        if is_built and pi.look().find("Ready for staff"):
            pi.press("Done")
        if is_built and pi.look().find(HOME):
            pi.hold(Key.MENU, HOLD_SECONDS + 2)
            pi.sees("Staff only")
            pi.press(*PIN)
        return False

    pi.until(has_begun, "the switch", INSTALL_SECONDS)


def cut_power_at(pi, phase):
    """Or at a later one, if it has passed before the guest's shell has started."""
    wanted = "|".join(PHASES[PHASES.index(phase) :])
    plan = pi.run(
        f'while plan=$(<{PLAN}) && ! [[ $plan =~ \'"phase": "\'({wanted}) ]]; do sleep 0.02; done'
        " 2>/dev/null; echo $plan"
    )
    pi.cut_power()
    print(f"Aimed a power cut at {phase!r}, and the plan was {plan.strip() or 'gone'}.")
    pi.switch_on()


def wait_for_the_verdict(pi):
    pi.until(lambda: not pi.run(f"ls {PLAN} 2>/dev/null", check=False), "the trial", 900)
    pi.sees(HOME, BOOT_SECONDS)


def assert_is_whole(pi, version):
    assert pi.run("companion --version").split()[-1] == version
    assert json.loads(pi.run("companion config check --json"))["table"]["name"] == "Window seat"
    pi.sees("Continue")


def test_the_card_has_kept_what_imager_wrote_and_left_nothing_behind(pi):
    assert pi.run("cat /etc/hostname; id -un owner; ls /imager-ran").split() == [
        *("table-7", "owner", "/imager-ran")
    ]
    assert "systemd.run" not in pi.run("cat /boot/firmware/cmdline.txt")
    assert not {"table-setup", "firstrun.sh"} & set(pi.run("ls /boot/firmware").split())
    assert not pi.run("dpkg --audit")
    assert_is_whole(pi, VERSION)


def test_an_update_outlasts_a_power_cut_at_each_step_and_staff_can_go_back(
    pi, good_update, tmp_path
):
    stick = stick_with(good_update, tmp_path / "stick")
    offer(pi, stick, "7.0.0")
    pi.press("Update")
    cut_power_during(pi, "pip install")
    pi.boot()
    assert_is_whole(pi, VERSION)

    offer(pi, stick, "7.0.0")
    pi.press("Update")
    with announced("Building the update"):
        wait_for_the_switch(pi)
    for phase in ("save", "activate", "try", "keep"):
        cut_power_at(pi, phase)
    wait_for_the_verdict(pi)
    assert_is_whole(pi, "7.0.0")

    pi.open_staff_menu("Update")
    pi.sees("All is well")
    pi.press("Done", "Roll back")
    pi.sees("Go back to the version before?")
    pi.press("Roll back")
    wait_for_the_switch(pi)
    wait_for_the_verdict(pi)
    assert_is_whole(pi, VERSION)


def test_a_release_that_ruins_the_data_and_crashes_is_rolled_back(pi, table, tmp_path):
    bad = Owner(table).make_update(tmp_path, "8.0.0", RUINS_THE_DATA_AND_CRASHES)
    offer(pi, stick_with(bad, tmp_path / "stick"), "8.0.0")
    pi.press("Update")
    wait_for_the_switch(pi)
    cut_power_at(pi, "undo")
    wait_for_the_verdict(pi)
    assert_is_whole(pi, VERSION)
    pi.sees("Tell the staff")
    pi.open_staff_menu("Update")
    pi.sees("8.0.0 did not start")


def test_a_cut_file_and_a_full_card_change_nothing(pi, good_update, tmp_path):
    cut = Path(shutil.copy(good_update, tmp_path))
    with cut.open("r+b") as file:
        file.truncate(cut.stat().st_size // 2)
    (stick := stick_with(cut, tmp_path / "cut")).plug_in(pi)
    pi.open_staff_menu("Update")
    pi.press("Update")
    pi.sees("was not copied to the end")
    pi.press("Done")
    stick.pull_out(pi)

    def fill_the_card():
        pi.run("fallocate -l 9G /ballast; truncate -s -30M /ballast")

    stick_with(good_update, tmp_path / "whole").plug_in(pi)
    fill_the_card()
    pi.press("Update")
    pi.sees("MB on the SD card")
    pi.run("rm /ballast")
    pi.press("Done", "Update")
    pi.sees("Update this table?", BOOT_SECONDS)
    fill_the_card()
    pi.press("Update")
    pi.sees("No space left", BOOT_SECONDS)
    pi.press("Done", Key.MENU, "Leave")
    assert_is_whole(pi, VERSION)
    assert pi.run("ls /opt/table-companion").split() == ["a", "current", "owner.pub"]
