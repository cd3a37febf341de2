"""Where an installed table keeps things. The files in systemd/ name the same places."""

from pathlib import Path

USER = "companion"
PROGRAM = Path("/opt/table-companion")
CURRENT = PROGRAM / "current"
CONFIG = Path("/etc/table-companion")
DATA = Path("/var/lib/table-companion")
BOOT = Path("/boot/firmware")
DROP = BOOT / "table-companion"
SCRATCH = Path("/run/table-companion-prepare")
NOTICES = SCRATCH / "notices.json"
USB_SOCKET = Path("/run/table-companion-usb.socket")
CLOCK_SOCKET = Path("/run/table-companion-clock.socket")
POWEROFF_SOCKET = Path("/run/table-companion-poweroff.socket")
LOGIN_SOCKET = Path("/run/table-companion-login.socket")
HOTSPOT_SOCKET = Path("/run/table-companion-hotspot.socket")
HOTSPOT_PROFILE = Path(
    "/etc/NetworkManager/system-connections/table-companion-hotspot.nmconnection"
)
HOTSPOT_DHCP = Path("/etc/NetworkManager/dnsmasq-shared.d/table-companion-hotspot.conf")
STICK = Path("/run/table-companion-stick")
UPDATE_SOCKET = Path("/run/table-companion-update.socket")
SETUP = BOOT / "table-setup"
UNITS = Path("/etc/systemd/system")
SERVICE = "table-companion.service"
SETUP_SERVICE = "table-companion-setup.service"
SWITCH_SERVICE = "table-companion-switch.service"
