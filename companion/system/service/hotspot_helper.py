"""Runs as root, on a socket: switches the hotspot on and off through NetworkManager.

The table chooses only the network's name, and the port at which phones may reach it.
"""

import configparser
import fcntl
import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from companion.system.requests import Hotspot
from companion.system.service import places
from companion.system.service.files import replace_file, sync_folder
from companion.system.service.hotspot_profile import (
    DHCP_OPTIONS,
    UUID,
    Profile,
    network_name,
    new_password,
)
from companion.system.service.messages import Refusal
from companion.system.service.serving import serve
from companion.words import N_

NO_MANAGER = N_("The hotspot needs NetworkManager, which is not running on this Pi.")
NO_RADIO = N_("This Pi has no Wi-Fi that can make a hotspot.")
NO_COUNTRY = N_(
    "This Pi's Wi-Fi stays off until it knows its country. "
    "Ask whoever set the table up to choose one."
)
BLOCKED = N_("This Pi's Wi-Fi is switched off. Ask whoever set the table up to switch it on.")
FAILED = N_("The hotspot could not be switched: {cause}")

_REQUEST = re.compile(r"(?P<verb>look|on) (?P<port>[0-9]{1,5}) ?(?P<name>.*)|off")
_LAST_PORT = 65535
_NOT_RUNNING = 8  # This is nmcli's exit status.
_WAIT_SECONDS = 60


@dataclass(frozen=True)
class Switch:
    """The hotspot is on for as long as its profile exists, since NetworkManager then starts it."""

    profile_file: Path = places.HOTSPOT_PROFILE
    dhcp_file: Path = places.HOTSPOT_DHCP
    country_file: Path = Path("/sys/module/cfg80211/parameters/ieee80211_regdom")

    def answer(self, request: str) -> Hotspot | None:
        asked = _REQUEST.fullmatch(request)
        if not asked or int(asked["port"] or 0) > _LAST_PORT:
            raise Refusal(FAILED, cause=repr(request))
        try:
            with _alone():
                if request == "off":
                    self._switch_off()
                    return None
                act = self._switch_on if asked["verb"] == "on" else self._look
                profile = act(network_name(asked["name"]), int(asked["port"]))
        except OSError as error:
            raise Refusal(FAILED, cause=error.strerror) from error
        return Hotspot(profile.name, profile.password, _is_up()) if profile else None

    def _switch_on(self, name: str, port: int) -> Profile:
        kept = self._kept(name, port)
        profile = Profile(self._radio(), name, kept.password if kept else new_password(), port)
        try:
            self._start(profile)
        except (Refusal, OSError):
            if kept is None:
                self._switch_off()
            raise
        return profile

    def _look(self, name: str, port: int) -> Profile | None:
        """Starts it afresh if the table's settings, or its files, have changed."""
        profile = self._kept(name, port)
        if profile and any(_read(file) != text for file, text in self._files(profile)):
            with suppress(Refusal):  # The answer will say that it is not up.
                self._start(profile)
        return profile

    def _kept(self, name: str, port: int) -> Profile | None:
        """The profile as it should be, with the radio and the password that it has."""
        parsed = configparser.ConfigParser(interpolation=None)
        try:
            parsed.read_string(_read(self.profile_file))
            radio = parsed.get("connection", "interface-name")
            return Profile(radio, name, parsed.get("wifi-security", "psk"), port)
        except configparser.Error:
            return None

    def _files(self, profile: Profile) -> list[tuple[Path, str]]:
        """Written in this order, they leave no hotspot that offers DNS, if the power fails."""
        return [(self.dhcp_file, DHCP_OPTIONS), (self.profile_file, profile.keyfile())]

    def _start(self, profile: Profile) -> None:
        for file, text in self._files(profile):
            replace_file(file, text.encode(), 0o600)
        _nmcli("connection", "load", str(self.profile_file))
        _nmcli("connection", "up", UUID)

    def _switch_off(self) -> None:
        """NetworkManager then goes back to the Wi-Fi that it knew."""
        if UUID in _listed("UUID", "connection", "show"):
            _nmcli("connection", "delete", UUID)
        for file in (self.profile_file, self.dhcp_file):
            if file.parent.is_dir():
                file.unlink(missing_ok=True)
                sync_folder(file.parent)

    def _radio(self) -> str:
        devices = (line.split(":") for line in _nmcli("-g", "DEVICE,TYPE,STATE", "device"))
        radios = [name for name, *rest in devices if rest[0] == "wifi" and rest[1] != "unmanaged"]
        if radios and _nmcli("-g", "WIFI-HW,WIFI", "radio") != ["enabled:enabled"]:
            # Raspberry Pi OS keeps the radio blocked until a country is set in this way.
            has_country = _read(self.country_file).strip().isalpha()
            raise Refusal(BLOCKED if has_country else NO_COUNTRY)
        for radio in sorted(radios):
            if _nmcli("-g", "WIFI-PROPERTIES.AP", "device", "show", radio) == ["yes"]:
                return radio
        raise Refusal(NO_RADIO)


@contextmanager
def _alone() -> Iterator[None]:
    """Each request has a process of its own, and they take turns."""
    with Path(__file__).open() as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        yield


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace") if file.exists() else ""


def _is_up() -> bool:
    return f"{UUID}:activated" in _listed("UUID,STATE", "connection", "show", "--active")


def _listed(fields: str, *words: str) -> list[str]:
    """With no NetworkManager, there is nothing to list."""
    try:
        return _nmcli("-g", fields, *words)
    except Refusal as refusal:
        if refusal.message.template != NO_MANAGER:
            raise
        return []


def _nmcli(*words: str) -> list[str]:
    try:
        done = subprocess.run(
            ("nmcli", "--wait", str(_WAIT_SECONDS), *words),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "C"},
        )
    except FileNotFoundError:
        raise Refusal(NO_MANAGER) from None
    if done.returncode == _NOT_RUNNING:
        raise Refusal(NO_MANAGER)
    if done.returncode:
        raise Refusal(FAILED, cause=done.stderr.strip().partition("\n")[0].removeprefix("Error: "))
    return done.stdout.splitlines()


if __name__ == "__main__":
    serve(Switch().answer)
