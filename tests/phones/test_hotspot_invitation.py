from types import SimpleNamespace

import pytest
import segno

from companion.phones import addresses
from companion.system.requests import HOTSPOT_ADDRESS, Hotspot
from companion.ui.geometry import STAGE
from companion.ui.scene import Plate
from tests.support.kiosk import installed
from tests.support.phones import LOOPBACK
from tests.support.whispers import Whispers

CABLE = "192.0.2.7"


@pytest.fixture
def invite(switch_on, tmp_path, monkeypatch):
    def start(hotspot, *found):
        monkeypatch.setattr("companion.phones.listening.reachable", lambda host: [*found])
        adapt = installed(tmp_path / "stick")
        adapt.system.wifi = hotspot
        table = switch_on(LOOPBACK, adapt=adapt)
        Whispers(table.table).open()
        table.wait(0.5)
        table.press("Phones")
        return table

    return start


def shows_the_code(table, content):
    bars = [each.box for each in table.scene.shapes if isinstance(each, Plate) and not each.radius]
    bars = [bar for bar in bars if bar.bottom < STAGE.bottom]
    first, side = bars[0], bars[0].width / 7
    dark = {
        (round((bar.y - first.y) / side), round((bar.x - first.x) / side) + step)
        for bar in bars
        for step in range(round(bar.width / side))
    }
    rows = segno.make_qr(content, error="m").matrix
    return dark == {(y, x) for y, row in enumerate(rows) for x, bit in enumerate(row) if bit}


def test_the_wifis_code_comes_before_the_tables(invite):
    table = invite(Hotspot("Café; 3", "pretendwords"), HOTSPOT_ADDRESS, CABLE)
    assert shows_the_code(table, "WIFI:T:WPA;S:Café\\; 3;P:pretendwords;;".encode())
    assert table.shows("Café; 3") and table.shows("pretendwords") and table.shows("stay connected")
    table.press("Next")
    link = table.table.screen.link
    assert link.startswith(f"http://{HOTSPOT_ADDRESS}:") and shows_the_code(table, link)
    table.press("Wi-Fi")
    assert table.shows("pretendwords")
    table.press("Next", "Other address")
    assert table.shows(CABLE) and "Wi-Fi" not in table.keys.values()


def test_the_longest_name_and_the_widest_password_fit(invite):
    assert invite(Hotspot("W" * 32, "m" * 12), HOTSPOT_ADDRESS).shows("m" * 12)


@pytest.mark.parametrize(
    ("hotspot", "address"), [(Hotspot("Window", "pretendwords"), CABLE), (None, HOTSPOT_ADDRESS)]
)
def test_no_wifi_is_offered_unless_it_is_on_and_has_its_address(invite, hotspot, address):
    table = invite(hotspot, address)
    assert table.shows("Scan to take a seat") and "Wi-Fi" not in table.keys.values()


def test_the_hotspots_address_comes_before_another_radios(monkeypatch):
    ips = {"wlan0": HOTSPOT_ADDRESS, "wlan1": "10.0.0.9"}
    adapters = [SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ips[name])]) for name in ips]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses.reachable("0.0.0.0") == [HOTSPOT_ADDRESS, "10.0.0.9"]
