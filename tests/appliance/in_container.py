"""The checks that .ci/service runs as root inside its container, on the system's bare Python.

The display is SDL's dummy, the pins are mocks, and there is no reader. The USB stick is a loop
device, which a wrapper around lsblk reports as USB.
"""

import hashlib
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

from tests.appliance.guest import QUIET_TABLE, SLOW_EGG, Guest, eventually, lay_out_plug_in

IS_BOOKWORM = sys.version_info < (3, 13)
SERVICE = "table-companion.service"
UNITS = Path("/etc/systemd/system")
CONFIG, DATA = Path("/etc/table-companion"), Path("/var/lib/table-companion")
BOOT = Path("/boot/firmware")
DROP = BOOT / "table-companion"
PYTHON = "/opt/table-companion/current/bin/python"
CONFIG_TXT = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n[cm4]\notg_mode=1\n"
CMDLINE_TXT = "console=serial0,115200 console=tty1 root=PARTUUID=1234-02 rootwait\n"
STAND_INS = """[Service]
Environment=SDL_VIDEODRIVER=dummy GPIOZERO_PIN_FACTORY=wired PYTHONPATH=/opt/plug-in
Environment=GUEST_SOCKET=/run/table-companion/guest
TTYPath=
StandardInput=null
"""
guest = Guest("/run/table-companion/guest")


def sh(command, check=True):
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert not (check and done.returncode), f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout.strip()


def shown(name):
    return sh(f"systemctl show --value -p {name} {SERVICE}")


def write_errand(code):
    """A copy of the real unit, with the same user and hardening, that runs this Python."""
    Path("/opt/errand.py").write_text(code)
    unit = (UNITS / SERVICE).read_text().replace("/run/table-companion", "/run/errand")
    unit += STAND_INS + (
        f"Type=oneshot\nRestart=no\nWatchdogSec=0\nExecStart=\nExecStart={PYTHON} /opt/errand.py\n"
        "RuntimeDirectory=\nRuntimeDirectory=errand\nStandardOutput=truncate:/run/errand.out\n"
    )
    (UNITS / "errand.service").write_text(unit)
    sh("systemctl daemon-reload")


def as_the_service(code):
    write_errand(code)
    sh("systemctl start errand.service")
    return Path("/run/errand.out").read_text().strip()


def wait_for_the_end(unit, result):
    """.ci/service looks for the result, which is written only if systemd stops these checks."""
    Path("/results").write_text("cut short")

    def stopped(*_signal):
        Path("/results").write_text(result)
        os._exit(0)

    signal.signal(signal.SIGTERM, stopped)
    sh(f"systemctl restart --no-block {unit}")
    eventually(lambda: False, result)


def fingerprints(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path: hashlib.sha256(path.read_bytes()).digest() for path in files}


def comes_back_with_its_game(old_pid, before=None):
    before = before or guest.frames[-1]
    guest.until(lambda frame: frame["pid"] != old_pid)
    after = guest.reach_the_egg()
    assert (after["screen"], after["game"]) == ("paused", before["game"])
    assert after["built"] == before["built"] > 0
    assert after["rolled_ms"] >= before["rolled_ms"] - 5000
    assert shown("ActiveState") == "active"


def a_dry_run_changes_nothing():
    DROP.mkdir(parents=True)
    (BOOT / "config.txt").write_text(CONFIG_TXT)
    (BOOT / "cmdline.txt").write_text(CMDLINE_TXT)
    (DROP / "dodo.yaml").write_text(SLOW_EGG)
    lay_out_plug_in(Path("/opt/plug-in"))
    (UNITS / f"{SERVICE}.d").mkdir()
    (UNITS / f"{SERVICE}.d/stand-ins.conf").write_text(STAND_INS)
    before = fingerprints(Path("/etc"))
    assert "apt-get" in sh("make install ARGS=--dry-run")
    assert fingerprints(Path("/etc")) == before
    assert not Path("/opt/table-companion").exists()


def it_installs_and_becomes_ready():
    sh("make install")
    assert (shown("ActiveState"), shown("StatusText")) == ("active", "Running")
    assert shown("UnitFileState") == "enabled"
    assert sh(f"stat -c %U /proc/{shown('MainPID')}") == "companion"
    assert {"gpio", "video", "input", "dialout", "spi"} < set(sh("id -Gn companion").split())
    assert "uart0-pi5" in (BOOT / "config.txt").read_text()
    assert "serial0" not in (BOOT / "cmdline.txt").read_text()
    assert (CONFIG / "dodo.yaml").read_text() == SLOW_EGG
    assert not sh("systemd-analyze verify /etc/systemd/system/table-companion*.s[eo]*[et] 2>&1")


def it_is_hardened():
    verdict = sh(f"systemd-analyze security {SERVICE}")
    exposure = float(re.search(r"Overall exposure level.*: (\d+\.\d)", verdict)[1])
    print(f"  exposure {exposure}")
    assert exposure <= 4.0, verdict
    places = [CONFIG, DATA, "/opt/table-companion", "/etc", BOOT]
    writable = as_the_service(
        f"import os; print([os.access(p, 2) for p in {list(map(str, places))}])"
    )
    assert writable == str([True, True, False, False, False])


def it_survives_a_kill():
    guest.reach_the_egg()
    guest.build(2)
    frame = guest.until_saved()
    assert frame["is_full_screen"] and not frame["has_cursor"]
    os.kill(frame["pid"], signal.SIGKILL)
    comes_back_with_its_game(frame["pid"])


def the_watchdog_ends_a_frozen_process():
    guest.build(3)
    pid = guest.until_saved()["pid"]
    os.kill(pid, signal.SIGSTOP)
    comes_back_with_its_game(pid)
    assert "Watchdog timeout" in sh(f"journalctl -u {SERVICE}")
    assert "Fatal Python error: Aborted" in (DATA / "faults.log").read_text()


def restarts_never_give_up():
    """systemd's own limit is five starts in ten seconds."""
    pid, hurry = guest.frames[-1]["pid"], UNITS / f"{SERVICE}.d/hurry.conf"
    hurry.write_text("[Service]\nExecStartPre=/usr/bin/test -e /run/mended\nRestartSec=0.1\n")
    sh("systemctl daemon-reload")
    os.kill(pid, signal.SIGKILL)
    eventually(lambda: int(shown("NRestarts")) > 15, "many failed starts")
    Path("/run/mended").touch()
    comes_back_with_its_game(pid)
    hurry.unlink()


def the_shell_command_acts_as_the_table():
    assert json.loads(sh("companion config check --json"))["dodo"]["stage_seconds"][0] == 600
    sh("cd /root && companion backup table.zip")
    assert Path("/root/table.zip").owner() == "companion"
    assert "The table is running" in sh("cd /root && companion doctor 2>&1", check=False)
    assert "Another copy" in sh("cd /root && companion run 2>&1", check=False)
    assert not sh(f"find {CONFIG} {DATA} ! -user companion")


def lgpio_loads_under_the_hardening():
    """There is no board, so the factory fails, but only after lgpio has opened its pipe."""
    sh(f"{PYTHON} -m pip install lgpio")
    code = """
import os, sys
from hardware.pins import PanelError, find_pin_factory
os.environ["GPIOZERO_PIN_FACTORY"] = "lgpio"
try:
    find_pin_factory()
except PanelError:
    print(sys.modules["lgpio"]._notify_thread.is_alive(), os.listdir())
"""
    assert as_the_service(code) == "True []"


def pcscd_admits_the_service():
    code = "from smartcard import scard; print(scard.SCardEstablishContext(0)[0])"
    sh("systemctl start pcscd.socket")
    assert as_the_service(code) == "0"
    stranger = sh(f"setpriv --reuid nobody --regid nogroup --clear-groups {PYTHON} -c '{code}'")
    assert stranger != "0" or IS_BOOKWORM, "after Bookworm, pcscd asks polkit"


def with_the_stick(statement, is_plugged_in=True):
    """Returns the refusal, if there is one."""
    lsblk, stick = Path("/usr/local/bin/lsblk"), os.environ["STICK"]
    disk = {"path": stick, "tran": "usb", "fstype": "ext4", "size": 1, "mountpoint": None}
    listing = json.dumps({"blockdevices": [disk] if is_plugged_in else []})
    lsblk.write_text(f"#!/bin/sh\necho '{listing}'\n")
    lsblk.chmod(0o755)
    refusal = as_the_service(f"""
from companion.kiosk.backup import make_backup
from companion.kiosk.restore import Wish, stage_restore
from companion.kiosk.staged_restore import confirm_restore
from companion.system.service.machine import Machine
from companion.system.service.places import CONFIG, DATA
from companion.system.requests import SystemRefused
try:
    with Machine().usb_stick() as stick:
        {statement}
except SystemRefused as refusal:
    print(refusal)
""")
    lsblk.unlink()
    assert "table-companion-stick" not in Path("/proc/mounts").read_text()
    return refusal


def the_service_backs_up_to_a_stick_and_restores_from_it():
    assert "No USB stick was found" in with_the_stick("pass", is_plugged_in=False)
    assert not with_the_stick("make_backup(stick / 'table.zip', DATA, CONFIG)")
    backed_up = guest.until_saved()
    guest.build(backed_up["built"] + 1)
    (CONFIG / "dodo.yaml").unlink()
    staging = "stage_restore(Wish(stick / 'table.zip'), DATA, CONFIG)"
    assert not with_the_stick(f"confirm_restore({staging}, DATA)")
    # The staff menu ends the process as this does: with status 0.
    os.kill(backed_up["pid"], signal.SIGTERM)
    comes_back_with_its_game(backed_up["pid"], backed_up)
    assert (CONFIG / "dodo.yaml").read_text() == SLOW_EGG


def a_bad_drop_is_refused_and_staff_are_told():
    (DROP / "table.yaml").write_text("volum: 3\n")
    sh("systemctl restart table-companion-prepare.service")
    code = "from companion.system.service.machine import Machine; print(Machine().notices())"
    assert 'table.yaml, line 1: "volum"' in as_the_service(code)
    assert "volum" in (DROP / "PROBLEMS.txt").read_text()
    assert not (CONFIG / "table.yaml").exists()


def an_upgrade_keeps_settings_and_data():
    (DROP / "table.yaml").unlink()
    settings, pid = fingerprints(CONFIG), guest.frames[-1]["pid"]
    assert "apt-get" not in sh("make install")
    assert sorted(os.listdir("/opt/table-companion")) == ["b", "current"]  # noqa: PTH208
    assert fingerprints(CONFIG) == settings
    comes_back_with_its_game(pid)


def a_new_reader_reboots_the_pi():
    (DROP / "table.yaml").write_text(QUIET_TABLE.replace("none", "rc522"))
    Path("/game.json").write_text(json.dumps(guest.frames[-1]))
    wait_for_the_end("table-companion-prepare.service", "rebooting")


def it_boots_into_the_table_with_the_new_reader():
    guest.frames.append(json.loads(Path("/game.json").read_text()))
    comes_back_with_its_game(old_pid=None)
    options = (BOOT / "config.txt").read_text()
    assert "dtparam=spi=on" in options and "uart" not in options
    assert (BOOT / "cmdline.txt").read_text() == CMDLINE_TXT
    assert sorted(path.name for path in DROP.iterdir()) == ["README.txt", "taken"]
    assert not sh(f"find {CONFIG} {DATA} ! -user companion")


def it_plays_on_a_card_that_is_full_at_boot():
    """A real tmpfs, filled to the last byte."""
    pid = guest.frames[-1]["pid"]
    sh(f"systemctl stop {SERVICE} && cp -a {DATA} /run/data")
    sh(f"mount -t tmpfs -o size=2m card {DATA} && cp -a /run/data/. {DATA}")
    sh(f"cat /dev/zero > {DATA}/ballast", check=False)
    sh(f"systemctl start {SERVICE}")
    comes_back_with_its_game(pid)
    guest.build(4)
    guest.until(lambda frame: "Not saving" in frame["texts"])
    (DATA / "ballast").unlink()
    pid = guest.until_saved()["pid"]
    os.kill(pid, signal.SIGKILL)
    comes_back_with_its_game(pid)


def photos_far_bigger_than_run_are_taken_in():
    size = sh("findmnt -nbo SIZE /run")
    sh("mount -o remount,size=$(( $(findmnt -nbo USED /run) + 16000000 )) /run")
    draw = "import sys; from PIL import Image; Image.new('RGB', (9, 9)).save(sys.argv[1])"
    sh(f'{PYTHON} -c "{draw}" {DROP}/LEO.PNG && truncate -s 200M {DROP}/LEO.PNG')
    (DROP / "doudou.yaml").write_text("doudous: {lion: {photo: leo.png}}")
    sh("systemctl restart table-companion-prepare.service")
    assert (CONFIG / "LEO.PNG").stat().st_size == 200 * 2**20
    (DROP / "kiosk.yaml").write_text("reset_pin: 1")
    sh("systemctl restart table-companion-prepare.service")
    assert (CONFIG / "kiosk.yaml").exists()
    sh(f"mount -o remount,size={size} /run")
    sh(f"rm {DROP}/taken/LEO.PNG && cd {CONFIG} && rm LEO.PNG doudou.yaml kiosk.yaml")


def a_pin_reset_reaches_the_table_on_a_full_card():
    sh(f"cp -a {CONFIG} /run/config")
    sh(f"mount -t tmpfs -o size=64k card {CONFIG} && cp -a /run/config/. {CONFIG}")
    sh(f"cat /dev/zero > {CONFIG}/.ballast", check=False)
    (DROP / "kiosk.yaml").write_text("reset_pin: today")
    sh("systemctl restart table-companion-prepare.service")
    assert "No space left" in (DROP / "PROBLEMS.txt").read_text()
    assert (
        as_the_service("""
from companion.app.settings import load_settings, schemas_of, with_waiting_reset
from companion.cli.games import catalogue
from companion.system.service.places import CONFIG, SCRATCH
settings = load_settings(schemas_of(catalogue()), CONFIG)
print(with_waiting_reset(catalogue(), settings, SCRATCH).value("kiosk.reset_pin"))
""")
        == "today"
    )
    sh(f"umount {CONFIG} && systemctl restart table-companion-prepare.service")
    assert (CONFIG / "kiosk.yaml").read_text() == "reset_pin: today"


def uninstalling_leaves_only_settings_and_data():
    sh(f"systemctl stop {SERVICE}")
    kept = fingerprints(CONFIG) | fingerprints(DATA)
    sh("make uninstall && make uninstall")
    assert fingerprints(CONFIG) | fingerprints(DATA) == kept
    assert (BOOT / "config.txt").read_text() == CONFIG_TXT
    left = sh("find /etc /usr/local /opt -maxdepth 4 -name '*companion*'")
    assert sorted(left.split()) == [f"{UNITS / SERVICE}.d", str(CONFIG)]


def the_service_shuts_the_machine_down():
    sh("make install")
    write_errand("from companion.system.service.machine import Machine; Machine().shut_down()")
    wait_for_the_end("errand.service", "shutting down")


FIRST_BOOT = (
    a_dry_run_changes_nothing,
    it_installs_and_becomes_ready,
    it_is_hardened,
    it_survives_a_kill,
    the_watchdog_ends_a_frozen_process,
    restarts_never_give_up,
    the_shell_command_acts_as_the_table,
    *([lgpio_loads_under_the_hardening] if IS_BOOKWORM else []),
    pcscd_admits_the_service,
    the_service_backs_up_to_a_stick_and_restores_from_it,
    a_bad_drop_is_refused_and_staff_are_told,
    an_upgrade_keeps_settings_and_data,
    a_new_reader_reboots_the_pi,
)
SECOND_BOOT = (
    it_boots_into_the_table_with_the_new_reader,
    it_plays_on_a_card_that_is_full_at_boot,
    photos_far_bigger_than_run_are_taken_in,
    a_pin_reset_reaches_the_table_on_a_full_card,
    uninstalling_leaves_only_settings_and_data,
    the_service_shuts_the_machine_down,
)

if __name__ == "__main__":
    if os.environ.get("TABLE_COMPANION_CONTAINER") != "yes":
        sys.exit("These checks install, reboot and power off. Only .ci/service may run them.")
    try:
        for check in SECOND_BOOT if Path("/results").exists() else FIRST_BOOT:
            print(check.__name__.replace("_", " "), flush=True)
            check()
    except Exception:
        Path("/results").write_text("failed\n")
        print(sh("journalctl --no-pager | grep -v -e modprobe@ -e ALSA | tail -40"))
        raise
