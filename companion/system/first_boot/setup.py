"""Installs the table on a card that `companion card` has prepared, with nobody typing.

It runs from the boot partition on the system's bare Python, at every boot until it succeeds.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from companion.system.first_boot.display import Display
from companion.system.first_boot.layout import KEY, PROBLEMS, PROGRAM, Page
from companion.system.installer.host import missing_packages, obstacle
from companion.system.installer.plans import APT, Plans
from companion.system.installer.steps import Step, carry_out, remove, run
from companion.system.service import places
from companion.system.service.files import replace_file

_SOURCE = Path("/var/tmp/table-companion-setup")
_RETRY_SECONDS = {Page.NO_NETWORK: 10, Page.FAILED: 120}
_JOURNAL_LINES = 40


def main() -> None:
    os.umask(0o022)
    display = Display(places.SETUP)
    display.start(Page.NETWORK)
    while trouble := _attempt(display):
        display.show(trouble)
        time.sleep(_RETRY_SECONDS[trouble])
    display.show(Page.READY)
    # The program goes first: while it is there, the next boot starts again.
    (places.SETUP / PROGRAM).unlink()
    carry_out([run("sync"), remove(places.SETUP), remove(_SOURCE), run("sync")])
    subprocess.run(["systemctl", "reboot"], check=True)
    time.sleep(_RETRY_SECONDS[Page.FAILED])  # The picture stays until systemd stops us.


def _attempt(display: Display) -> Page | None:
    """Returns the page that says what went wrong, if anything did."""
    if problem := obstacle("install"):
        return _report(Page.FAILED, problem)
    if problem := _reach_the_packages():
        return _report(Page.NO_NETWORK, problem)
    for page, steps in _stages(Plans(_SOURCE)):
        display.show(page)
        if problem := carry_out(steps):
            return _report(Page.NO_NETWORK if _reach_the_packages() else Page.FAILED, problem)
    return None


def _reach_the_packages() -> str | None:
    return carry_out([run(*APT, "update", "--error-on=any")])


def _stages(plans: Plans) -> Iterator[tuple[Page, Iterator[Step]]]:
    slot = plans.releases.spare_slot()
    yield Page.PACKAGES, _packages()
    yield Page.PROGRAM, _program(plans, slot)
    yield Page.FINISHING, _finish(plans, slot)


def _packages() -> Iterator[Step]:
    # These two mend whatever a power cut left half installed.
    yield run("env", "DEBIAN_FRONTEND=noninteractive", "dpkg", "--configure", "-a", check=False)
    yield run(*APT, "install", "--yes", "--no-install-recommends", "--fix-broken")
    if missing := missing_packages():
        yield run(*APT, "install", "--yes", "--no-install-recommends", *missing)


def _program(plans: Plans, slot: Path) -> Iterator[Step]:
    yield remove(_SOURCE)
    yield Step(f"unpack  {PROGRAM}", _unpack)
    yield from plans.build(slot)


def _finish(plans: Plans, slot: Path) -> Iterator[Step]:
    yield from plans.replace_with(slot, (places.SETUP / KEY).read_bytes())
    if shutil.which("cloud-init"):  # It may still be doing what Imager asked of it.
        yield run("timeout", "600", "cloud-init", "status", "--wait", check=False)


def _unpack() -> None:
    _SOURCE.mkdir(mode=0o700)
    try:
        with ZipFile(places.SETUP / PROGRAM) as archive:
            archive.extractall(_SOURCE)
    except BadZipFile as error:
        raise OSError(f'{PROGRAM} is damaged. Run "companion card" again. {error}') from error


def _report(page: Page, problem: str) -> Page:
    """Leaves the cause where a laptop can read it. A long wait for a network writes it once."""
    print(problem, file=sys.stderr, flush=True)
    file, heading = places.SETUP / PROBLEMS, f"{problem}\n\n"
    with suppress(OSError):
        if not (file.exists() and file.read_text(errors="replace").startswith(heading)):
            replace_file(file, (heading.encode() + _journal()).replace(b"\n", b"\r\n"))
    return page


def _journal() -> bytes:
    command = ["journalctl", "-ocat", f"-n{_JOURNAL_LINES}", f"-u{places.SETUP_SERVICE}"]
    return subprocess.run(command, capture_output=True).stdout
