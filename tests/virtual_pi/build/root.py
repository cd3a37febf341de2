"""The root file system: Debian for arm64, with what Raspberry Pi OS Lite adds that we rely on."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from companion.system.installer.plans import SYSTEM_PACKAGES
from tests.virtual_pi.build.tools import Debian, cached, run

_LITE = ("systemd", "systemd-sysv", "dbus", "udev", "kmod", "login", "python3", "make")
_NETWORK = ("network-manager", "wpasupplicant", "wireless-regdb", "iw", "iproute2", "nftables")
_FIRST_BOOT = {"bookworm": (), "trixie": ("cloud-init",)}
# How the kernel recognises an arm64 program.
_ARM64 = (
    r"\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\xb7\x00:"
    r"\xff\xff\xff\xff\xff\xff\xff\x00\xff\xff\xff\xff\xff\xff\xff\xff\xfe\xff\xff\xff"
)
_ENTER = """
mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
printf %s "$REGISTRATION" >/proc/sys/fs/binfmt_misc/register
mount --rbind /dev "$ROOT/dev"
mount -t proc none "$ROOT/proc"
exec chroot "$ROOT" sh -ec "$0"
"""
# The installer's packages go in here, since apt is several times slower in the whole machine.
# .ci/service has the installer fetch them itself.
_INSTALL = """
printf '#!/bin/sh\\nexit 101\\n' >/usr/sbin/policy-rc.d && chmod +x /usr/sbin/policy-rc.d
apt-get update
apt-get install --yes --no-install-recommends -oDpkg::Options::=--force-unsafe-io {packages}
apt-get clean
rm /usr/sbin/policy-rc.d
"""
_ON_EVERY_PI = ("polkitd", "openssh-client")
_TAKE_OUT = """
apt-get purge --yes --autoremove -oAPT::AutoRemove::SuggestsImportant=false {packages}
apt-get update
apt-get install --yes --no-install-recommends --download-only {packages}
"""
_ACCOUNTS = """
groupadd --system gpio
useradd --create-home --shell /bin/bash maker && echo maker:maker | chpasswd
"""


def root_for(release):
    packages = (*_LITE, *SYSTEM_PACKAGES)

    def make(folder):
        kernel = tuple(map(int, re.findall(r"\d+", os.uname().release)[:2]))
        if os.geteuid() or kernel < (6, 7):
            raise RuntimeError("This needs root, and Linux 6.7 for a binfmt_misc of its own.")
        root = folder / "root"
        run("debootstrap", "--arch=arm64", "--foreign", "--variant=minbase", release, root)
        _set_up(root, "/debootstrap/debootstrap --second-stage", _installing(packages), _ACCOUNTS)

    return cached(f"root-{release}", (packages, _INSTALL, _ACCOUNTS), make) / "root"


def networked_root_for(release):
    """The same, with what gives Raspberry Pi OS its network and sets up a new card."""
    base, packages = root_for(release), (*_NETWORK, *_FIRST_BOOT[release])

    def make(folder):
        run("cp", "--archive", base, folder / "root")
        _set_up(folder / "root", _installing(packages))

    return cached(f"networked-{release}", (str(base), packages), make) / "root"


def stock_for(release):
    """A folder with `root`, which lacks the installer's packages, and `debs`, which has them."""
    base = networked_root_for(release)
    packages = " ".join(name for name in SYSTEM_PACKAGES if name not in _ON_EVERY_PI)

    def make(folder):
        run("cp", "--archive", base, folder / "root")
        _set_up(folder / "root", _TAKE_OUT.format(packages=packages))
        (folder / "debs").mkdir()
        for package in (folder / "root/var/cache/apt/archives").glob("*.deb"):
            package.rename(folder / "debs" / package.name.replace("%3a", "."))

    return cached(f"stock-{release}", (str(base), packages, _TAKE_OUT), make)


def _installing(packages):
    return _INSTALL.format(packages=" ".join(packages))


def _set_up(root, *scripts):
    with tempfile.TemporaryDirectory(dir=root.parent) as scratch:
        Debian(Path(scratch)).unpack(scratch, "qemu-user-static")
        for script in scripts:
            _run_inside(root, Path(scratch) / "usr/bin/qemu-aarch64-static", script)
    for unread in ("usr/share/doc", "usr/share/man", "var/lib/apt/lists"):
        shutil.rmtree(root / unread, ignore_errors=True)


def _run_inside(root, emulator, script):
    """In a user namespace of its own, so that the host's binfmt_misc is left alone."""
    hold = ("unshare", "--user", "sh", "-c", "echo; read line")
    with subprocess.Popen(hold, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        for ids in ("uid_map", "gid_map"):
            Path(f"/proc/{holder.pid}/{ids}").write_text("0 0 65536")
        run(
            *("nsenter", "--user", f"--target={holder.pid}"),
            *("unshare", "--mount", "--pid", "--fork", "sh", "-ec", _ENTER, script),
            env={
                "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
                "DEBIAN_FRONTEND": "noninteractive",
                "container": "lxc",  # So that debootstrap makes no device nodes.
                "ROOT": str(root),
                "REGISTRATION": f":arm64:M::{_ARM64}:{emulator}:F",
            },
        )
