"""The helper, with a stand-in for nmcli. The virtual Pi's check_hotspot.py has the real one."""

import configparser
import subprocess
from dataclasses import dataclass, field

import pytest

from companion.system.service import hotspot_helper
from companion.system.service.hotspot_helper import Switch
from companion.system.service.hotspot_profile import UUID, network_name
from companion.system.service.messages import Refusal


@dataclass
class Nmcli:
    devices: str = "eth0:ethernet:connected\nwlan0:wifi:connected\nlo:loopback:unmanaged"
    radio: str = "enabled:enabled"
    can_be_an_access_point: str = "yes"
    is_installed: bool = True
    is_running: bool = True
    complaint: str = ""
    is_loaded: bool = False
    is_up: bool = False
    changes: list = field(default_factory=list)

    def __call__(self, command, **_options):
        if not self.is_installed:
            raise FileNotFoundError
        if not self.is_running:
            return subprocess.CompletedProcess(command, 8, "", "Error: not running.")
        words = command[3:]
        if words[0] == "-g":
            return subprocess.CompletedProcess(command, 0, self._fields()[words[1]], "")
        verb = words[1]
        self.changes.append(verb)
        has_failed = verb == "up" and bool(self.complaint)
        self.is_loaded, self.is_up = verb != "delete", verb == "up" and not has_failed
        return subprocess.CompletedProcess(command, 4 * has_failed, "", self.complaint)

    def _fields(self):
        return {
            "DEVICE,TYPE,STATE": self.devices,
            "WIFI-HW,WIFI": self.radio,
            "WIFI-PROPERTIES.AP": self.can_be_an_access_point,
            "UUID": UUID * self.is_loaded,
            "UUID,STATE": f"{UUID}:activated" * self.is_up,
        }


@pytest.fixture
def nmcli(monkeypatch):
    monkeypatch.setattr(hotspot_helper.subprocess, "run", stand_in := Nmcli())
    return stand_in


@pytest.fixture
def switch(tmp_path, nmcli):
    return Switch(tmp_path / "profile", tmp_path / "dhcp", tmp_path / "country")


def profile_of(switch):
    parsed = configparser.ConfigParser(interpolation=None)
    parsed.read(switch.profile_file)
    return parsed


def has_left_nothing(switch):
    return not (switch.profile_file.exists() or switch.dhcp_file.exists())


def test_the_profile_suits_older_radios_and_only_root_can_read_it(switch):
    hotspot = switch.answer("on 8080 Window")
    security = profile_of(switch)["wifi-security"]
    assert hotspot == ("Window", security["psk"], True) and len(hotspot.password) == 12
    chosen = [security[key] for key in ("key-mgmt", "proto", "pairwise", "group", "pmf")]
    assert chosen == ["wpa-psk", "rsn;", "ccmp;", "ccmp;", "1"]
    assert switch.profile_file.stat().st_mode & 0o777 == 0o600


def test_the_password_lasts_until_the_hotspot_is_switched_off(switch, nmcli):
    first = switch.answer("on 8080 Window")
    assert switch.answer("on 8080 Window") == switch.answer("look 8080 Window") == first
    assert switch.answer("off") is switch.answer("off") is switch.answer("look 8080 Window") is None
    assert has_left_nothing(switch) and not nmcli.is_loaded
    assert switch.answer("on 8080 Window").password != first.password


def test_looking_disturbs_no_phone_unless_something_has_changed(switch, nmcli):
    password = switch.answer("on 8080 Window").password
    nmcli.changes.clear()
    switch.answer("look 8080 Window")
    assert nmcli.changes == []
    assert switch.answer("look 0 Corner") == ("Corner", password, True)
    assert nmcli.changes == ["load", "up"]
    assert "sport 32768-60999 " in switch.profile_file.read_text()


def test_fences_that_were_taken_down_are_put_back(switch):
    switch.answer("on 8080 Window")
    whole = switch.profile_file.read_text()
    switch.profile_file.write_text(whole.replace("type prohibit", "table 254"))
    switch.dhcp_file.unlink()
    switch.answer("look 8080 Window")
    assert switch.profile_file.read_text() == whole and "port=0" in switch.dhcp_file.read_text()


@pytest.mark.parametrize(
    ("fault", "country", "words"),
    [
        ({"is_installed": False}, "FR", "needs NetworkManager"),
        ({"is_running": False}, "FR", "needs NetworkManager"),
        ({"devices": "eth0:ethernet:connected", "radio": "missing:enabled"}, "", "has no Wi-Fi"),
        ({"devices": "wlan0:wifi:unmanaged"}, "FR", "has no Wi-Fi"),
        ({"can_be_an_access_point": "no"}, "FR", "has no Wi-Fi"),
        ({"radio": "enabled:disabled"}, "00", "knows its country"),
        ({"radio": "enabled:disabled"}, "FR", "is switched off"),
        ({"radio": "disabled:enabled"}, "FR", "is switched off"),
        ({"complaint": "Error: It timed out.\nHint: no"}, "FR", r"switched: It timed out\.$"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(switch, nmcli, fault, country, words):
    vars(nmcli).update(fault)
    switch.country_file.write_text(f"{country}\n")
    with pytest.raises(Refusal, match=words):
        switch.answer("on 8080 Window")
    assert has_left_nothing(switch) and not nmcli.is_loaded
    assert switch.answer("look 8080 Window") is None


def test_a_hotspot_that_has_stopped_says_so_and_can_be_switched_off(switch, nmcli):
    switch.answer("on 8080 Window")
    nmcli.is_running = False
    assert not switch.answer("look 8080 Corner").is_up
    switch.answer("off")
    assert has_left_nothing(switch)


@pytest.mark.parametrize("request_", ["", "on", "on x y", "on 65536 y", "on ٨٠ y", "off now", "up"])
def test_only_known_requests_are_taken(switch, nmcli, request_):
    with pytest.raises(Refusal):
        switch.answer(request_)
    assert has_left_nothing(switch) and nmcli.changes == []


@pytest.mark.parametrize(
    ("table", "network"),
    [
        ("Café; [3] #1 \\ %", "Café; [3] #1 \\ %"),
        ("7", "7"),
        ("a" + "é" * 20, "a" + "é" * 15),
        ("one\rpsk=two", "onepsk=two"),
        ("\u200b ", "Table"),
    ],
)
def test_any_name_of_a_table_gives_a_networks_name(switch, table, network):
    assert network_name(table) == switch.answer(f"on 8080 {table}").name == network
    numbers = profile_of(switch)["wifi"]["ssid"].split(";")[:-1]
    assert bytes(map(int, numbers)).decode() == network
