"""Runs as root before the table: takes in dropped settings, then sets the boot options.

Only the table's own user ever parses a settings file.
"""

import argparse
import json
import os
import pwd
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.store.restore_names import has_unfinished_restore
from companion.system.service import places
from companion.system.service.boot_options import options_for, set_boot_options
from companion.system.service.drop import Drop
from companion.system.service.files import replace_file
from companion.system.service.messages import Message
from companion.words import N_

NO_BOOT_OPTIONS = N_("The SD card could not be set up for the tile reader: {cause}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reboot", action="store_true", help="if the boot options change")
    may_reboot = parser.parse_args().reboot
    os.umask(0o022)
    _finish_any_restore()
    # This is a tmpfs, so it works on a full card. It is sticky, so the notices stay root's.
    places.SCRATCH.mkdir(exist_ok=True)
    places.SCRATCH.chmod(0o1777)
    notices = Drop(places.DROP, places.CONFIG, places.SCRATCH, _problems_in, _as_user).take_in()
    places.SCRATCH.chmod(0o755)
    has_changed = False
    try:
        has_changed = _follow_settings()
    except OSError as error:
        notices.append(Message.of(NO_BOOT_OPTIONS, cause=error))
    replace_file(places.NOTICES, json.dumps(notices).encode())
    for notice in notices:
        print(notice)
    if has_changed:
        print("The boot options have changed. They take effect when the Pi restarts.", flush=True)
        if may_reboot:
            subprocess.run(["systemctl", "start", "--no-block", "reboot.target"], check=True)


def _finish_any_restore() -> None:
    """Any command does that. It comes first, so that dropped files meet a whole table."""
    with _as_user():
        if has_unfinished_restore(places.DATA):
            _check(places.CONFIG)


def _follow_settings() -> bool:
    """Sets the boot options from the settings, or leaves them if the settings are broken."""
    with _as_user():
        checked = _check(places.CONFIG)
    if checked.returncode:
        return False
    return set_boot_options(places.BOOT, options_for(json.loads(checked.stdout)["table"]))


def _problems_in(folder: Path) -> list[str]:
    checked = _check(folder)
    if checked.returncode == 0:
        return []
    return checked.stderr.splitlines() or [f"config check ended with {checked.returncode}"]


def _check(folder: Path) -> subprocess.CompletedProcess[str]:
    """Runs `companion config check` on the folder. Call it as the table's user."""
    command = [str(places.CURRENT / "bin/companion"), "config", "check", "--json"]
    return subprocess.run(
        [*command, "--config", str(folder), "--data", str(places.DATA)],
        user=os.geteuid(),
        group=os.getegid(),
        cwd="/",
        capture_output=True,
        text=True,
    )


@contextmanager
def _as_user() -> Iterator[None]:
    user = pwd.getpwnam(places.USER)
    os.setgroups([])
    os.setegid(user.pw_gid)
    os.seteuid(user.pw_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(0)


if __name__ == "__main__":
    main()
