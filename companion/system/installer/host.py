"""What the installer asks about the machine that it is on."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from companion.system.installer.plans import SYSTEM_PACKAGES


def obstacle(action: str) -> str | None:
    if os.geteuid() != 0:
        return f"This needs root: sudo make {action}. To see the plan: make {action} ARGS=--dry-run"
    if not (Path("/run/systemd/system").is_dir() and shutil.which("apt-get")):
        return "This needs Raspberry Pi OS, or another Debian that was booted with systemd."
    if action == "install" and sys.maxsize < 2**32:
        return "This needs the 64-bit edition of Raspberry Pi OS."
    return None


def missing_packages() -> list[str]:
    if not shutil.which("dpkg-query"):
        return list(SYSTEM_PACKAGES)
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n"]
    known = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    return [name for name in SYSTEM_PACKAGES if f"{name} installed" not in known]
