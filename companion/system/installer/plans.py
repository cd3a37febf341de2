"""What installing and uninstalling consist of. Neither touches a settings file or the data."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from companion.system.installer.steps import Step, link, remove, run, write
from companion.system.releases import LABEL, Release, Releases, release_in
from companion.system.service import drop, hotspot_profile, places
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
APT = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-oDPkg::Lock::Timeout=300")
WHEELS = "wheels"
"""If the source has a folder of this name, the build takes everything from it."""

_HELPERS = ("table-companion-prepare.service", "table-companion-*.socket")
_STARTED_AT_BOOT = (places.SERVICE, places.SETUP_SERVICE)
_HOTSPOT_FILES = (places.HOTSPOT_PROFILE, places.HOTSPOT_DHCP)
_LOGINS_ON_OUR_CONSOLE = ("getty@tty1.service", "autovt@tty1.service")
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

    @property
    def releases(self) -> Releases:
        return Releases(self._at(places.PROGRAM))

    def install(self, missing_packages: Sequence[str], key: bytes | None = None) -> Iterator[Step]:
        # The new release is built beside the running one, which a failure leaves as it was.
        slot = self.releases.spare_slot()
        yield from self.fetch(missing_packages)
        yield from self.build(slot)
        yield from self.replace_with(slot, key)
        # This comes last, because the table takes over the console on which we may be running.
        yield run("systemctl", "start", places.SERVICE)

    def fetch(self, packages: Sequence[str]) -> Iterator[Step]:
        if packages:
            yield run(*APT, "update")
            yield run(*APT, "install", "--yes", "--no-install-recommends", *packages)

    def build(self, slot: Path) -> Iterator[Step]:
        """Changes nothing outside the slot."""
        # /tmp may be in memory, of which a Zero 2 W has little.
        pip = ["env", "TMPDIR=/var/tmp", f"{slot}/bin/pip", "install", "--quiet"]
        pip += ["--disable-pip-version-check", "--no-cache-dir"]
        if (self.checkout / WHEELS).is_dir():
            pip += ["--no-index", f"--find-links={self.checkout / WHEELS}"]
        yield remove(slot)
        # pyscard and spidev have no wheels for the Pi, so Debian's builds are used.
        yield run(sys.executable, "-m", "venv", "--system-site-packages", slot)
        yield run(*pip, "--prefer-binary", self.checkout)
        yield run(*pip, "--no-deps", "--ignore-installed", *RC522_PACKAGES)
        yield run(slot / "bin/python", "-I", "-m", "companion.app.rehearsal")
        yield write(slot / LABEL, (release_in(self.checkout) or Release()).label, 0o644)
        yield run("sync")

    def activate(self, slot: Path) -> Iterator[Step]:
        """Makes the slot the release that starts next. `checkout` must be that release's own."""
        files = self._files()
        yield from map(remove, sorted(set(self._installed_units()) - set(files.values())))
        for source, target in files.items():
            yield write(target, source.read_bytes(), 0o755 if source.suffix == ".sh" else 0o644)
        yield run("systemd-sysusers", _OTHER_FILES["sysusers.conf"])
        yield run("systemd-tmpfiles", "--create", _OTHER_FILES["tmpfiles.conf"])
        yield run("udevadm", "control", "--reload", check=False)
        yield run("udevadm", "trigger", "--action=add", "--subsystem-match=backlight", check=False)
        yield run("systemctl", "daemon-reload")
        yield run("systemctl", "stop", places.SERVICE, *_HELPERS)
        yield link(self.releases.current, slot.name)
        yield run("systemctl", "enable", *_STARTED_AT_BOOT)
        yield run("systemctl", "mask", *_LOGINS_ON_OUR_CONSOLE)
        yield run("sync")

    def replace_with(self, slot: Path, key: bytes | None) -> Iterator[Step]:
        """Leaves the slot as the only release. With no key, the table keeps the one that it has."""
        releases = self.releases
        yield from self._call_off_any_switch()
        if key:
            yield write(releases.owners_key, key, 0o644)
        if self._at(places.BOOT).is_dir():
            yield write(self._at(places.DROP / drop.README), drop.INSTRUCTIONS.encode(), None)
        yield from self.activate(slot)
        prepare = run(slot / "bin/python", "-I", "-m", "companion.system.service.prepare")
        yield Step(f"{prepare.words}  # the reader's options in {places.BOOT}", prepare.do)
        spent = (releases.previous, releases.next, releases.incoming, releases.outcome)
        for path in (*spent, *releases.slots):
            if path != slot and (path.exists() or path.is_symlink()):
                yield remove(path)

    def uninstall(self) -> Iterator[Step]:
        yield from self._call_off_any_switch()
        yield run("systemctl", "disable", "--now", places.SERVICE, check=False)
        yield run("systemctl", "disable", "--now", places.SETUP_SERVICE, check=False)
        yield run("systemctl", "stop", *_HELPERS, check=False)
        if shutil.which("nmcli"):
            yield run("nmcli", "connection", "delete", hotspot_profile.ID, check=False)
        yield from (remove(self._at(path)) for path in _HOTSPOT_FILES)
        yield run("systemctl", "unmask", *_LOGINS_ON_OUR_CONSOLE)
        boot = self._at(places.BOOT)
        yield Step(f"undo    our options in {boot}", lambda: set_boot_options(boot, []))
        readme = self._at(places.DROP / drop.README)
        for path in (*self._files().values(), readme, self._at(places.PROGRAM)):
            yield remove(path)
        yield run("systemctl", "daemon-reload")

    def _call_off_any_switch(self) -> Iterator[Step]:
        if (unit := self._at(places.UNITS / places.SWITCH_SERVICE)).exists():
            yield run("systemctl", "disable", "--now", places.SWITCH_SERVICE)
            yield from map(remove, (self.releases.switch_plan, self.releases.switcher, unit))

    def _installed_units(self) -> Iterator[Path]:
        """Leaves out the switch, which belongs to the release that began it."""
        for kind in ("service", "socket"):
            units = self._at(places.UNITS).glob(f"table-companion*.{kind}")
            yield from (unit for unit in units if _is_ours(unit))

    def _files(self) -> dict[Path, Path]:
        folder = self.checkout / "systemd"
        units = {
            unit.name: places.UNITS / unit.name for unit in sorted(folder.glob("table-companion*"))
        }
        return {folder / name: self._at(path) for name, path in (units | _OTHER_FILES).items()}

    def _at(self, path: Path) -> Path:
        return self.root / path.relative_to("/")


def _is_ours(unit: Path) -> bool:
    """A maker may have a unit of their own with a name like ours."""
    text = unit.read_bytes() if unit.is_file() else b""
    return unit.name != places.SWITCH_SERVICE and b"\nDescription=Table Companion: " in text
