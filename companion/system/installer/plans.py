"""What installing and uninstalling consist of. Neither touches a settings file or the data."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from companion.system.installer.steps import Step, link, remove, run, write
from companion.system.service import drop, places
from companion.system.service.boot_options import set_boot_options

# Every reader's needs are installed, since staff can change the reader with no network.
SYSTEM_PACKAGES = (
    *("python3-venv", "espeak-ng", "libasound2-data"),
    *("libdrm2", "libegl1", "libgbm1", "libgl1", "libgl1-mesa-dri", "libgles2"),
    *("libccid", "pcscd", "polkitd", "python3-pyscard", "python3-spidev"),
    *("dnsmasq-base", "openssh-client"),  # For the hotspot, and to check an update's signature.
)
# Their declared dependencies need a compiler, and RPi.GPIO would replace rpi-lgpio's module.
RC522_PACKAGES = ("pi-rc522>=2.3", "rpi-lgpio>=0.6")

_SERVICE = "table-companion.service"
_HELPERS = ("table-companion-prepare.service", "table-companion-*.socket")
_LOGINS_ON_OUR_CONSOLE = ("getty@tty1.service", "autovt@tty1.service")
_UNITS = Path("/etc/systemd/system")
_OTHER_FILES = {
    "sysusers.conf": Path("/etc/sysusers.d/table-companion.conf"),
    "tmpfiles.conf": Path("/etc/tmpfiles.d/table-companion.conf"),
    "modprobe.conf": Path("/etc/modprobe.d/table-companion.conf"),
    "pcscd.rules": Path("/etc/polkit-1/rules.d/50-table-companion.rules"),
    "udev.rules": Path("/etc/udev/rules.d/90-table-companion.rules"),
    "login.issue": Path("/usr/local/share/table-companion.issue"),
    "companion.sh": Path("/usr/local/bin/companion"),
}


@dataclass(frozen=True)
class Plans:
    checkout: Path
    root: Path = Path("/")
    """Files are written under this folder, but commands always act on the running system."""

    def install(self, missing_packages: list[str]) -> Iterator[Step]:
        if missing_packages:
            apt = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-oDPkg::Lock::Timeout=300")
            yield run(*apt, "update")
            yield run(*apt, "install", "--yes", "--no-install-recommends", *missing_packages)
        # The new release is built beside the running one, which a failure leaves as it was.
        current = self._at(places.CURRENT)
        is_in_a = current.is_symlink() and current.readlink().name == "a"
        new, old = (current.with_name(name) for name in ("ba" if is_in_a else "ab"))
        yield from self._build(new)
        for source, target in self._files().items():
            yield write(target, source.read_bytes(), 0o755 if source.suffix == ".sh" else 0o644)
        yield run("systemd-sysusers", _OTHER_FILES["sysusers.conf"])
        yield run("systemd-tmpfiles", "--create", _OTHER_FILES["tmpfiles.conf"])
        yield run("udevadm", "control", "--reload", check=False)
        yield run("udevadm", "trigger", "--action=add", "--subsystem-match=backlight", check=False)
        if self._at(places.BOOT).is_dir():
            yield write(self._at(places.DROP / drop.README), drop.INSTRUCTIONS.encode(), None)
        yield run("sync")
        yield run("systemctl", "daemon-reload")
        yield run("systemctl", "stop", _SERVICE, *_HELPERS)
        yield link(current, new.name)
        prepare = run(current / "bin/python", "-I", "-m", "companion.system.service.prepare")
        yield Step(f"{prepare.words}  # the reader's options in {places.BOOT}", prepare.do)
        yield run("systemctl", "enable", _SERVICE)
        yield run("systemctl", "mask", *_LOGINS_ON_OUR_CONSOLE)
        yield remove(old)
        # This comes last, because the table takes over the console on which we may be running.
        yield run("systemctl", "start", _SERVICE)

    def uninstall(self) -> Iterator[Step]:
        yield run("systemctl", "disable", "--now", _SERVICE, check=False)
        yield run("systemctl", "stop", *_HELPERS, check=False)
        yield run("systemctl", "unmask", *_LOGINS_ON_OUR_CONSOLE)
        boot = self._at(places.BOOT)
        yield Step(f"undo    our options in {boot}", lambda: set_boot_options(boot, []))
        readme = self._at(places.DROP / drop.README)
        for path in (*self._files().values(), readme, self._at(places.PROGRAM)):
            yield remove(path)
        yield run("systemctl", "daemon-reload")

    def _build(self, venv: Path) -> Iterator[Step]:
        pip = (venv / "bin/pip", "install", "--quiet", "--disable-pip-version-check")
        yield remove(venv)
        # pyscard and spidev have no wheels for the Pi, so Debian's builds are used.
        yield run(sys.executable, "-m", "venv", "--system-site-packages", venv)
        yield run(*pip, "--prefer-binary", self.checkout)
        yield run(*pip, "--no-deps", "--ignore-installed", *RC522_PACKAGES)
        yield run(venv / "bin/python", "-I", "-c", "import companion.app.real_table")
        words = "from companion import words; words.compile_catalogues()"
        yield run(venv / "bin/python", "-I", "-c", words)

    def _files(self) -> dict[Path, Path]:
        folder = self.checkout / "systemd"
        units = {unit.name: _UNITS / unit.name for unit in sorted(folder.glob("table-companion*"))}
        return {folder / name: self._at(path) for name, path in (units | _OTHER_FILES).items()}

    def _at(self, path: Path) -> Path:
        return self.root / path.relative_to("/")
