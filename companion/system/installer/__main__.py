"""Installs the table as a service. It needs only the standard library, and runs from a checkout."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from companion.system.installer.plans import SYSTEM_PACKAGES, Plans
from companion.system.installer.steps import Step
from companion.system.service import places

_CHECKOUT = Path(__file__).resolve().parents[3]


def main() -> int:
    parser = argparse.ArgumentParser(prog="make install", description=__doc__)
    parser.add_argument("action", choices=("install", "uninstall"))
    parser.add_argument("--dry-run", action="store_true", help="show the plan, and do nothing")
    args = parser.parse_args()
    plans, is_installing = Plans(_CHECKOUT), args.action == "install"
    steps = list(plans.install(_missing_packages()) if is_installing else plans.uninstall())
    if args.dry_run:
        print(*(step.words for step in steps), "This was a dry run: nothing was done.", sep="\n")
        return 0
    os.umask(0o022)
    if problem := _obstacle(args.action) or carry_out(steps):
        print(problem, file=sys.stderr)
        return 1
    if is_installing:
        print("The table is installed. Restart the Pi if the boot options changed.")
    else:
        print(f"The table is removed. {places.CONFIG}, {places.DATA} and their user are kept.")
    return 0


def carry_out(steps: Iterable[Step]) -> str | None:
    """Stops at the first failure, and returns it."""
    for step in steps:
        print(step.words, flush=True)
        try:
            step.do()
        except (OSError, subprocess.CalledProcessError) as error:
            return f"That step failed: {error}\nSettings and data are safe. Mend it and try again."
    return None


def _obstacle(action: str) -> str | None:
    if os.geteuid() != 0:
        return f"This needs root: sudo make {action}. To see the plan: make {action} ARGS=--dry-run"
    if not (Path("/run/systemd/system").is_dir() and shutil.which("apt-get")):
        return "This needs Raspberry Pi OS, or another Debian that was booted with systemd."
    if action == "install" and sys.maxsize < 2**32:
        return "This needs the 64-bit edition of Raspberry Pi OS."
    return None


def _missing_packages() -> list[str]:
    if not shutil.which("dpkg-query"):
        return list(SYSTEM_PACKAGES)
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n"]
    known = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    return [name for name in SYSTEM_PACKAGES if f"{name} installed" not in known]


if __name__ == "__main__":
    sys.exit(main())
