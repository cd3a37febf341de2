"""The SD card: a boot partition and a root, first as imaged and then with the table installed."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.virtual_pi.build.kernel import kernel
from tests.virtual_pi.build.tools import CHECKOUT, GUEST, run
from tests.virtual_pi.build.wheels import wheels_for

MEGABYTE = 2**20
_BOOT_AT, _ROOT_AT, _END = 1, 65, 3072
_PRODUCT = (
    *("companion", "hardware", "assets", "config", "systemd"),
    *("Makefile", "pyproject.toml", "README.md", "LICENSE"),
)
_LIVE = "console=serial0,115200 console=tty1 root=PARTUUID=11111111-02 rootfstype=ext4 rootwait"
# An owner has kept an old line below the live one.
BOOT_FILES = {
    "cmdline.txt": f"{_LIVE}\n#{_LIVE.replace('11111111', '99999999')}\n",
    "config.txt": "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[all]\n",
}
_ROOT_FILES = {
    "etc/hostname": "raspberrypi\n",
    "etc/fstab": "/dev/vda2 / ext4 noatime 0 0\n/dev/vda1 /boot/firmware vfat defaults 0 0\n",
    "etc/modules-load.d/board.conf": "gpio-sim\npanel_light\nuinput\n",
    "etc/modprobe.d/jack.conf": "options snd_hda_intel id=Headphones power_save=0\n",
    "etc/systemd/journald.conf.d/volatile.conf": "[Journal]\nStorage=volatile\n",
    # On a busy host, udev can take longer than systemd usually waits for the boot partition.
    "etc/systemd/system.conf.d/slow.conf": (
        "[Manager]\nDefaultDeviceTimeoutSec=600\nDefaultTimeoutStartSec=600\n"
    ),
    "etc/udev/rules.d/99-com.rules": (
        'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"\n'
        'KERNEL=="ttyAMA0", PROGRAM="/bin/grep -q Pi.4 /proc/device-tree/model", '
        'SYMLINK+="serial0"\n'
    ),
    "etc/systemd/system/agent.service": (
        "[Unit]\nAfter=systemd-modules-load.service\nStartLimitIntervalSec=0\n"
        "[Service]\nExecStart=/usr/bin/python3 -I /agent.py\nRestart=on-failure\n"
        "[Install]\nWantedBy=multi-user.target\n"
    ),
}
# Each would wake up and take the processors at a moment of its own choosing.
_CHORES = ("apt-daily", "apt-daily-upgrade", "dpkg-db-backup", "e2scrub_all", "fstrim")


def ingredients(release, root):
    """All that a card is made from."""
    folders = (kernel(), root, wheels_for(release))
    files = (Path(__file__), GUEST / "agent.py", *(CHECKOUT / name for name in _product()))
    return (*map(str, folders), *files)


def write_card(release, card, root, root_files=None):
    """As a maker has it just before `make install`, with the checkout in /home/maker.

    With `root_files`, it has those, and nothing of the project's.
    """
    with card.open("wb") as file:
        file.truncate(_END * MEGABYTE)
    table = f"label-id: 0x11111111\n{_BOOT_AT}M,{_ROOT_AT - _BOOT_AT}M,c\n{_ROOT_AT}M,,L\n"
    run("sfdisk", card, input=table)
    format_as_fat32(card, _BOOT_AT, _ROOT_AT - _BOOT_AT)
    for name, text in BOOT_FILES.items():
        write_boot_file(card, name, text)
    with tempfile.TemporaryDirectory(dir=card.parent) as scratch:
        copy = Path(scratch) / "root"
        run("cp", "--archive", "--link", root, copy)
        _furnish(copy, _ROOT_FILES | (root_files or {}))
        if root_files is None:
            _add_the_project(copy, release)
        options = f"offset={_ROOT_AT * MEGABYTE},lazy_itable_init=0"
        run("mkfs.ext4", "-F", "-d", copy, "-E", options, card, f"{_END - _ROOT_AT}M")


def format_as_fat32(image, megabytes_in, megabytes):
    run("mkfs.vfat", "-F32", "-s1", f"--offset={megabytes_in * 2048}", image, megabytes * 1024)


def read_boot_file(card, name):
    return run("mtype", "-i", f"{card}@@{_BOOT_AT}M", f"::{name}")


def write_boot_file(card, name, text):
    """As a laptop would, with the card out of the Pi."""
    run("mcopy", "-o", "-i", f"{card}@@{_BOOT_AT}M", "-", f"::{name}", input=text)


@contextmanager
def boot_partition(card):
    """Yields its files in a folder, as a laptop shows them, and writes that folder back."""
    with tempfile.TemporaryDirectory(dir=card.parent) as folder:
        run("mcopy", "-s", "-i", f"{card}@@{_BOOT_AT}M", "::*", folder)
        yield Path(folder)
        run("mcopy", "-s", "-o", "-i", f"{card}@@{_BOOT_AT}M", *Path(folder).iterdir(), "::")


def _product():
    listed = ("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *_PRODUCT)
    names = run(*listed, cwd=CHECKOUT).split("\0")
    return sorted(name for name in names if (CHECKOUT / name).is_file())


def _furnish(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).unlink(missing_ok=True)  # It is a hard link into the cache.
        (root / name).write_text(text)
    (root / "boot/firmware").mkdir(parents=True)
    shutil.copy(GUEST / "agent.py", root)
    shutil.copytree(kernel() / "lib/modules", root / "usr/lib/modules", dirs_exist_ok=True)
    run("systemctl", "--root", root, "enable", "agent.service")
    run("systemctl", "--root", root, "mask", *(f"{chore}.timer" for chore in _CHORES))


def _add_the_project(root, release):
    shutil.copytree(wheels_for(release), root / "wheels", copy_function=os.link)
    copy_checkout(root / "home/maker/table-companion")


def copy_checkout(folder):
    for name in _product():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, folder / name)
