"""The programs that an update runs."""

import subprocess
import sys
from pathlib import Path


class CommandFailed(Exception):
    """Its message is the last line of the program's complaint."""


def run_installer(python: Path, folder: Path, action: str, slot: Path) -> None:
    """Each release is built and activated by its own installer, which knows what it needs."""
    run(python, "-B", "-E", "-m", "companion.system.installer", action, slot, folder=folder)


def systemctl(*arguments: str) -> str:
    return run("systemctl", *arguments)


def run(*command: str | Path, folder: Path | None = None) -> str:
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        print(done.stdout, done.stderr, file=sys.stderr)  # The journal gets all of it.
        complaint = done.stderr.strip() or done.stdout.strip()
        raise CommandFailed(complaint.rpartition("\n")[2] or f"{command[0]} failed")
    return done.stdout
