"""The hotspot as a NetworkManager profile, which holds its fences too.

NetworkManager puts a profile's routing rules in place before the radio has an address, so there is
no moment, at boot or later, when phones are let in and the rules are still to come.
"""

import secrets
import zlib
from typing import NamedTuple

from companion.system.requests import HOTSPOT_ADDRESS

ID = "table-companion-hotspot"
UUID = "6f1d0c52-8b0e-4c7a-9a43-5d27c1e0b9f4"
DHCP_OPTIONS = """\
# Table Companion's hotspot is on. It offers no DNS, which would pass questions on to other
# networks, and no router, so that phones look for the internet elsewhere.
port=0
dhcp-option=option:router
"""

_PHONES = f"{HOTSPOT_ADDRESS.rpartition('.')[0]}.0/24"
_LONGEST_NAME_BYTES = 32
# Small letters that look like no other, so that a phone's keyboard needs no shifting.
_LETTERS, _PASSWORD_LENGTH = "abcdefghjkmnpqrstuvwxyz", 12
_CHANNELS = (1, 6, 11)  # These do not overlap, and every country allows them.
_FREE_PORTS = "32768-60999"
_TCP, _UDP, _DHCP_PORT, _MAIN_TABLE = 6, 17, 67, 254


class Profile(NamedTuple):
    radio: str
    name: str
    password: str
    port: int
    """The table's own, or 0 if the table takes any free one."""

    def keyfile(self) -> str:
        ssid = self.name.encode()
        rules = "\n".join(
            f"routing-rule{number}=priority {number} {rule}"
            for number, rule in enumerate(self._rules(), start=1)
        )
        # The name is written as numbers, so that nothing in it needs escaping.
        # Trixie's defaults for proto, the ciphers and pmf fail on the older Pis' radios.
        return f"""\
[connection]
id={ID}
uuid={UUID}
type=wifi
interface-name={self.radio}
autoconnect-priority=999

[wifi]
mode=ap
ssid={"".join(f"{byte};" for byte in ssid)}
band=bg
channel={_CHANNELS[zlib.crc32(ssid) % len(_CHANNELS)]}

[wifi-security]
key-mgmt=wpa-psk
proto=rsn;
pairwise=ccmp;
group=ccmp;
pmf=1
wps-method=1
psk={self.password}

[ipv4]
method=shared
address1={HOTSPOT_ADDRESS}/24
{rules}

[ipv6]
method=disabled
routing-rule1=priority 1 from ::/0 iif {self.radio} type prohibit
"""

    def _rules(self) -> list[str]:
        """Nothing from a phone is passed on, and only the table and DHCP can answer one."""
        answers = f"to {_PHONES} ipproto"
        return [
            f"from 0.0.0.0/0 iif {self.radio} type prohibit",
            f"{answers} {_TCP} sport {self.port or _FREE_PORTS} table {_MAIN_TABLE}",
            f"{answers} {_UDP} sport {_DHCP_PORT} table {_MAIN_TABLE}",
            # A rule for every protocol would stop ARP too, where reverse paths are checked.
            f"{answers} {_TCP} type prohibit",
            f"{answers} {_UDP} type prohibit",
        ]


def network_name(table_name: str) -> str:
    """As much of the table's name as Wi-Fi has room for."""
    printable = "".join(filter(str.isprintable, table_name)).strip()
    return printable.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip() or "Table"


def new_password() -> str:
    return "".join(secrets.choice(_LETTERS) for _letter in range(_PASSWORD_LENGTH))
