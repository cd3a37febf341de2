"""A café's network and a guest's phone around the virtual Pi, on simulated radios."""

import json
import re
import shlex

import zxingcpp

from tests.virtual_pi.build.tools import GUEST

_UNIT = """\
[Unit]
Before=NetworkManager.service
[Service]
Type=oneshot
RemainAfterExit=yes
ExecStart=sh -e /cafe.sh
[Install]
RequiredBy=NetworkManager.service
"""
_PROFILES = (
    "con-name cafe-wifi type wifi ssid Cafe ipv6.method disabled",
    "con-name cable type ethernet ifname eth0 ipv4.method manual ipv6.method manual"
    " ipv4.addresses 192.0.2.2/24 ipv4.gateway 192.0.2.1 ipv4.dns 192.0.2.1"
    " ipv6.addresses 2001:db8:cafe::2/64",
)


class Cafe:
    """It comes back by itself when the Pi restarts, with the phone on the Wi-Fi that it knew."""

    def __init__(self, pi):
        self._pi = pi

    def open(self):
        for name in ("cafe.sh", "cafe_visitor.py"):
            self._write(f"/{name}", (GUEST / name).read_text())
        self._write("/etc/systemd/system/cafe.service", _UNIT)
        for profile in _PROFILES:
            self._pi.run(f"nmcli connection add {profile}")
        self._pi.run("systemctl stop NetworkManager && systemctl enable cafe")
        self._pi.run("systemctl start NetworkManager && sync")

    def wifi_of_the_pi(self):
        """The name of the profile that its radio is connected by."""
        shown = self._pi.run("nmcli -g GENERAL.STATE,GENERAL.CONNECTION device show wlan0")
        state, profile = shown.splitlines()
        return profile if "(connected)" in state else None

    def calls_to_the_till(self):
        """The kinds of datagram that have ever come through from the phone."""
        return self._pi.run("systemctl is-active --quiet till caller && ls /calls").split()

    def scan(self):
        """The bytes of the QR code on the display, as text."""
        pi = self._pi
        (code,) = pi.until(lambda: zxingcpp.read_barcodes(pi.look().upright), "a QR code")
        return code.bytes.decode()

    def join(self, wifi_code):
        """As a phone with only WPA2 and CCMP. Returns the network's name."""
        fields = {
            letter: re.sub(r"\\(.)", r"\1", value)
            for letter, value in re.findall(r"(\w):((?:\\.|[^;])*);", wifi_code[len("WIFI:") :])
        }
        assert wifi_code.startswith("WIFI:") and fields["T"] == "WPA"
        network = f'ssid={fields["S"].encode().hex()}\npsk="{fields["P"]}"'
        ciphers = "proto=RSN\npairwise=CCMP\ngroup=CCMP\nieee80211w=0"
        settings = f"ctrl_interface=/run/phone\nnetwork={{\n{network}\n{ciphers}\n}}\n"
        self._write("/phone-wifi.conf", settings)
        self._pi.run("sync && systemctl restart phone-wifi")
        self.wait_for_the_phone()
        return fields["S"]

    def wait_for_the_phone(self):
        status = "ip netns exec phone wpa_cli -p /run/phone status"
        self._pi.until(lambda: "=COMPLETED" in self._pi.run(status, False), "the phone to join")

    def phone(self, *words):
        """Calls a function of guest/cafe_visitor.py on the phone."""
        command = f"ip netns exec phone python3 /cafe_visitor.py {shlex.join(words)}"
        return json.loads(self._pi.run(command))

    def _write(self, path, text):
        self._pi.run(f"printf %s {shlex.quote(text)} >{path}")
