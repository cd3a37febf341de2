"""The plans under a scratch root, with their commands left out. .ci/service runs them whole."""

import subprocess
import sys

import pytest

from companion.bundled import bundled
from companion.system.installer.plans import Plans
from companion.system.installer.steps import carry_out, run, write
from companion.system.service import places

CHECKOUT = bundled("systemd").parent


@pytest.fixture
def plans(tmp_path):
    for folder in ("opt/table-companion", "etc/table-companion", "var/lib/table-companion"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "etc/table-companion/table.yaml").write_text("volume: 3")
    (tmp_path / "var/lib/table-companion/companion.sqlite3").write_text("games")
    return Plans(CHECKOUT, tmp_path)


def lay_files(steps):
    assert carry_out([step for step in steps if not step.words.startswith("run")]) is None


def files(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_the_plan_is_shown_by_a_python_with_no_packages():
    command = [sys.executable, "-S", "-m", "companion.system.installer", "install", "--dry-run"]
    plan = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=True).stdout
    assert "write   /etc/systemd/system/table-companion.service\n" in plan
    assert plan.endswith("nothing was done.\n")


def test_every_file_in_systemd_is_installed(plans):
    lay_files(plans.install([]))
    installed = files(plans.root).values()
    left_out = {
        path.name for path, text in files(CHECKOUT / "systemd").items() if text not in installed
    }
    assert left_out == {"first-boot.sh", "switch.service"}


def test_a_release_removes_the_units_of_another_but_not_a_makers_own(plans):
    units = plans.root / "etc/systemd/system"
    units.mkdir(parents=True)
    (units / "table-companion-later.socket").write_text("[Unit]\nDescription=Table Companion: x")
    (units / "table-companion-mine.service").write_text("[Unit]\nDescription=My fan")
    (units / places.SWITCH_SERVICE).write_bytes((CHECKOUT / "systemd/switch.service").read_bytes())
    lay_files(plans.activate(plans.releases.spare_slot()))
    assert not (units / "table-companion-later.socket").exists()
    assert (units / "table-companion-mine.service").exists()
    assert (units / places.SWITCH_SERVICE).exists()


def test_installing_again_keeps_the_owners_key_and_calls_off_a_switch(plans):
    releases = plans.releases
    lay_files(plans.install([], b"ssh-ed25519 AAAA\n"))
    (plans.root / "etc/systemd/system" / places.SWITCH_SERVICE).touch()
    releases.switch_plan.touch()
    releases.previous.symlink_to("b")
    lay_files(plans.install([]))
    assert sorted(path.name for path in releases.folder.iterdir()) == ["c", "current", "owner.pub"]
    assert releases.owners_key.read_bytes() == b"ssh-ed25519 AAAA\n"


def test_an_upgrade_is_built_beside_the_running_release(plans):
    current, releases = plans.root / "opt/table-companion/current", []
    for _install in range(3):
        lay_files(plans.install([]))
        releases.append(current.readlink().name)
    assert releases == ["a", "b", "a"]
    words = [step.words for step in plans.install([])]
    last_build = words.index(f"write   {current.parent}/b/release.json")
    assert not any("systemctl" in line or "companion/a" in line for line in words[:last_build])


def test_uninstalling_leaves_exactly_the_settings_and_data(plans):
    before = files(plans.root)
    lay_files(plans.install([]))
    assert files(plans.root).items() > before.items()
    for _uninstall in range(2):
        lay_files(plans.uninstall())
    assert files(plans.root) == before


def test_uninstalling_ends_the_hotspot_and_gives_other_hotspots_their_dns_back(plans):
    before = files(plans.root)
    for path in (places.HOTSPOT_PROFILE, places.HOTSPOT_DHCP):
        (left := plans.root / path.relative_to("/")).parent.mkdir(parents=True, exist_ok=True)
        left.write_text("on")
    lay_files(plans.uninstall())
    assert files(plans.root) == before


def test_apt_is_asked_only_for_what_is_missing(plans):
    assert not any("apt-get" in step.words for step in plans.install([]))
    assert any(step.words.endswith("recommends pcscd") for step in plans.install(["pcscd"]))


def test_a_failed_step_stops_the_rest_and_is_named(tmp_path):
    problem = carry_out([run("false"), write(tmp_path / "later", b"", None)])
    assert "false" in problem
    assert not (tmp_path / "later").exists()


def test_the_units_name_the_places_that_the_code_uses():
    def unit(name):
        return (CHECKOUT / "systemd" / f"table-companion{name}").read_text()

    start = f"{places.CURRENT}/bin/companion run --service"
    assert f"{start} --config {places.CONFIG} --data {places.DATA}\n" in unit(".service")
    assert f"ListenStream={places.USB_SOCKET}\n" in unit("-usb.socket")
    assert f"ListenStream={places.POWEROFF_SOCKET}\n" in unit("-poweroff.socket")
    assert f"ListenStream={places.HOTSPOT_SOCKET}\n" in unit("-hotspot.socket")
    folders = f"-{places.HOTSPOT_PROFILE.parent} -{places.HOTSPOT_DHCP.parent}"
    assert f"ReadWritePaths={folders}\n" in unit("-hotspot@.service")
    assert f"RuntimeDirectory={places.SCRATCH.name}\n" in unit("-prepare.service")
