"""A table that a released commit installed is upgraded by `git pull && sudo make install`.

.ci/service runs this in its container, and does the pull between the two boots.
"""

import csv
import json
import os
import shutil
import sys
from pathlib import Path

from companion.bundled import VERSION
from tests.appliance.in_container import (
    BOOT,
    CMDLINE_TXT,
    CONFIG,
    CONFIG_TXT,
    SERVICE,
    UNITS,
    fingerprints,
    sh,
    shown,
    wait_for_the_end,
)

BACKUP = "/checkout/tests/promises/data/released/secret-answer/backup.zip"
STAND_INS = """[Service]
Environment=SDL_VIDEODRIVER=dummy GPIOZERO_PIN_FACTORY=mock GPIOZERO_MOCK_PIN_CLASS=mockpwmpin
TTYPath=
StandardInput=null
"""
BEFORE = Path("/before.json")


def what_it_holds():
    games = [line.split()[:3] for line in sh("companion export").splitlines()]
    numbers = [game[0] for game in games if game[0].isdigit()]
    replays = {}
    for number in numbers:
        sh(f"companion export {number} >/var/tmp/game.yaml")
        replays[number] = json.loads(sh("companion replay --json /var/tmp/game.yaml"))
    tiles = {row["uid"]: row for row in csv.DictReader(sh("companion tiles export").splitlines())}
    return {"games": games, "replays": replays, "tiles": tiles}


def holds_all_of(now, then):
    """A later release may say more."""
    if isinstance(then, dict):
        return all(holds_all_of(now[key], then[key]) for key in then)
    return now == then


def restart(result, verb):
    (UNITS / f"{verb}-now.service").write_text(f"[Service]\nExecStart=systemctl {verb}\n")
    wait_for_the_end(f"{verb}-now.service", result)


def the_released_table_is_installed_and_has_games():
    BOOT.mkdir(parents=True)
    (BOOT / "config.txt").write_text(CONFIG_TXT)
    (BOOT / "cmdline.txt").write_text(CMDLINE_TXT)
    (UNITS / f"{SERVICE}.d").mkdir()
    (UNITS / f"{SERVICE}.d/stand-ins.conf").write_text(STAND_INS)
    sh("make -C /clone install")
    sh(f"systemctl stop {SERVICE} && companion restore {BACKUP}")
    sh("/opt/table-companion/current/bin/python -I -m companion.kiosk.service.prepare")
    assert VERSION not in sh("companion --version", check=False)
    BEFORE.write_text(json.dumps(what_it_holds()))
    restart("rebooting", "reboot")


def it_upgrades_while_it_runs_and_keeps_them():
    sh(f"systemctl start {SERVICE}")
    before, settings = json.loads(BEFORE.read_text()), fingerprints(CONFIG)
    assert len(before["replays"]) >= 3 and len(before["tiles"]) >= 25
    sh("make -C /clone install")
    assert (shown("ActiveState"), shown("StatusText")) == ("active", "Running")
    assert sh("companion --version").endswith(VERSION)
    assert holds_all_of(now := what_it_holds(), before), (now, before)
    assert fingerprints(CONFIG) == settings
    assert not Path("/opt/table-companion/owner.pub").exists()


def it_can_be_given_a_key_and_keeps_its_boot_options():
    sh("ssh-keygen -q -t ed25519 -N '' -f /root/key")
    sh("make -C /clone install ARGS='--key /root/key.pub'")
    key = Path("/opt/table-companion/owner.pub").read_text()
    assert Path("/root/key.pub").read_text().startswith(key.strip())
    sh("make -C /clone uninstall")
    assert (BOOT / "config.txt").read_text() == CONFIG_TXT
    assert (BOOT / "cmdline.txt").read_text() == CMDLINE_TXT
    shutil.rmtree(UNITS / f"{SERVICE}.d")
    assert not list(UNITS.rglob("*table-companion*"))
    restart("shutting down", "poweroff")


if __name__ == "__main__":
    if os.environ.get("TABLE_COMPANION_CONTAINER") != "yes":
        sys.exit("These checks install, reboot and power off. Only .ci/service may run them.")
    second_boot = (
        it_upgrades_while_it_runs_and_keeps_them,
        it_can_be_given_a_key_and_keeps_its_boot_options,
    )
    is_first_boot = not Path("/results").exists()
    Path("/results").write_text("failed\n")
    for check in [the_released_table_is_installed_and_has_games] if is_first_boot else second_boot:
        print(check.__name__.replace("_", " "), flush=True)
        check()
