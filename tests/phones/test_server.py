import socket
import struct
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import aiohttp
import pytest
import segno

from companion.phones import addresses, switchboard
from companion.phones.hooks import Hooks
from companion.phones.limits import Limits
from companion.phones.listening import RETRY_SECONDS
from companion.ui.geometry import Box
from companion.ui.viewport import Viewport
from hardware.keys import Key
from tests.support.phones import PATIENCE_SECONDS


@pytest.fixture
def limited(cafe, monkeypatch):
    def start(**limits):
        monkeypatch.setattr(switchboard, "Hooks", partial(Hooks, limits=Limits(**limits)))
        cafe.start().press("Phones")
        return cafe

    return start


def connect(port):
    return socket.create_connection(("127.0.0.1", port), timeout=PATIENCE_SECONDS)


def test_it_listens_only_while_the_players_want_phones(cafe):
    table = cafe.start()
    assert cafe.port is None
    table.press("Phones")
    phone = cafe.sit(0)
    table.press("Done", Key.MENU, "Leave")
    assert cafe.port is None
    assert phone.is_closed_with() == aiohttp.WSCloseCode.GOING_AWAY
    assert phone.page["heading"] == "Paused"


def test_staff_can_switch_it_off(invited):
    table, phone = invited.table, invited.sit(0)
    table.press("Done")
    table.table.choose("table.web.enabled", False)
    assert phone.is_closed_with()
    assert phone.sees("switched off")
    assert invited.port is None
    assert "Phones" not in table.keys.values()
    assert not table.table.phones.seated


def test_a_table_without_phones_loads_none_of_their_libraries(tmp_path):
    script = (
        "import sys, pathlib; from companion.cli.virtual_table import virtual_table\n"
        "with virtual_table(pathlib.Path(sys.argv[1])) as table: table.open('doodads')\n"
        "print({'aiohttp', 'segno', 'prometheus_client'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path]).strip() == b"set()"


def test_a_busy_port_is_explained_and_tried_again(cafe, caplog):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        table = cafe.start({"table": f"web: {{host: 127.0.0.1, port: {port}}}"})
        table.press("Phones")
        table.wait(60)
        assert table.shows(f"Another program is using port {port}. You can play on")
        assert "web_fault" in table.table.store.recall("kiosk/faults")
        table.press("Done", "Secret", "Done", "Phones")
    assert len(caplog.records) == 1
    table.wait(RETRY_SECONDS + 1)
    assert table.shows(f"http://127.0.0.1:{port}")


def test_the_screen_follows_the_network(cafe, monkeypatch):
    found = []
    monkeypatch.setattr("companion.phones.listening.reachable", lambda host: found)
    table = cafe.start()
    table.press("Phones")
    assert table.shows("This table is not on a network.")
    found += ["192.0.2.7", "198.51.100.9"]
    table.wait(3)
    assert table.table.screen.link == f"http://192.0.2.7:{cafe.port}/#{cafe.code}"
    table.press("Other address")
    assert table.shows("198.51.100.9")


def test_addresses_come_from_the_interfaces_with_wifi_first(monkeypatch):
    ips = {
        "lo": ["127.0.0.1"],
        "docker0": ["172.17.0.1"],
        "eth0": ["192.0.2.7", ("fe80::1", 0, 2)],
        "usb0": ["169.254.3.3"],
        "wlan0": ["198.51.100.9"],
    }
    adapters = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip) for ip in each])
        for name, each in ips.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses.reachable("0.0.0.0") == ["198.51.100.9", "192.0.2.7", "172.17.0.1"]
    assert addresses.reachable("192.0.2.7") == ["192.0.2.7"]


def test_the_pixels_on_the_screen_are_the_qr_code_of_the_link(invited, tmp_path):
    import pygame

    invited.table.display.save(tmp_path / "shot.png")
    shot, viewport = pygame.image.load(tmp_path / "shot.png"), Viewport((800, 480))
    bars = [s.box for s in invited.table.scene.shapes if getattr(s, "radius", 1) == 0]
    corner, side = bars[0], bars[0].width / 7
    rows = segno.make_qr(invited.table.table.screen.link, error="m").matrix
    for down, row in enumerate(rows):
        for across, is_dark in enumerate(row):
            module = Box(corner.x + across * side, corner.y + down * side, side, side)
            assert (shot.get_at(viewport.upright_rect(module).center).g < 128) == bool(is_dark)


def test_the_page_comes_with_a_policy_and_nothing_else_is_served(invited):
    status, headers, _body = invited.get("/")
    assert status == 200
    assert "default-src 'none'; script-src 'self';" in headers["Content-Security-Policy"]
    assert invited.get("/art/doodads/coin.svg")[1]["Content-Type"] == "image/svg+xml"
    for path in ("/metrics", "/healthz", "/staff", "/art/dodo/mountain.json", "/art/..%2fphone"):
        assert invited.get(path)[0] == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.test"},
        {"Origin": "null"},
        {"Origin": "http://elsewhere.test", "Host": "elsewhere.test"},
    ],
)
def test_another_sites_page_cannot_open_the_socket(invited, headers):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        invited.dial(**headers)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("x" * 3000, aiohttp.WSCloseCode.MESSAGE_TOO_BIG),
        ("[" * 2000, aiohttp.WSCloseCode.UNSUPPORTED_DATA),
        ('{"type": "shut_down"}', aiohttp.WSCloseCode.UNSUPPORTED_DATA),
        ('{"type": "reply", "form": "", "answers": {"a": 1.5}}', 1003),
    ],
    ids=["long", "deep", "unknown", "fraction"],
)
def test_a_bad_message_closes_only_its_own_socket(invited, text, code):
    player, other = invited.sit(0), invited.dial()
    invited.run(other.socket.send_str(text))
    assert other.is_closed_with() == code
    assert player.tap("Whisper", number=1).sees("You said 1")


def test_the_rate_of_messages_and_of_new_sockets_is_limited(limited):
    cafe = limited(burst=3, per_second=0)
    phone = cafe.dial()
    for _ in range(4):
        cafe.run(phone.socket.send_str("ping"))
    assert phone.is_closed_with() == aiohttp.WSCloseCode.POLICY_VIOLATION
    assert phone.traffic == ["pong"] * 3
    cafe.dial(), cafe.dial()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        cafe.dial()


def test_at_the_limit_of_sockets_an_onlooker_gives_way(limited):
    cafe = limited(sockets=2)
    player, onlooker, latecomer = cafe.sit(0), cafe.phone(), cafe.sit(1)
    assert onlooker.is_closed_with() == aiohttp.WSCloseCode.TRY_AGAIN_LATER
    assert player.tap("Whisper", number=1).sees("You said 1")
    assert latecomer.latest["token"]


@pytest.mark.parametrize("limit", ["connections", "connections_an_address"])
def test_connections_beyond_the_limit_are_closed(limited, limit):
    cafe = limited(**{limit: 2}, idle_seconds=3600)
    with connect(cafe.port) as first, connect(cafe.port), connect(cafe.port) as third:
        assert third.recv(1) == b""
        first.sendall(b"GET / HTTP/1.0\r\n\r\n")
        assert b"200 OK" in first.recv(100)


def test_a_silent_connection_is_closed_and_a_socket_is_not(limited):
    cafe = limited(idle_seconds=1.5)
    phone = cafe.sit(0)
    with connect(cafe.port) as silent:
        assert silent.recv(1) == b""
    assert phone.tap("Whisper", number=1).sees("You said 1")


def test_nonsense_is_not_logged(invited, caplog):
    with connect(invited.port) as stranger:
        stranger.sendall(b"GET / HTTP/1.1\r\nno colon\r\n\r\n")
        assert b"400" in stranger.recv(100)
    assert not caplog.records


def test_a_message_may_be_as_long_as_the_limit_and_no_longer(invited):
    phone, hello = invited.dial(), '{"type": "hello"}'
    invited.run(phone.socket.send_str(hello.ljust(Limits().message_bytes)))
    assert phone.sees("Welcome!")
    invited.run(phone.socket.send_str(hello.ljust(Limits().message_bytes + 1)))
    assert phone.is_closed_with() == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


@pytest.mark.parametrize("path", ["/socket", "/font.ttf"])
@pytest.mark.parametrize("is_abrupt", [False, True])
def test_a_hang_up_in_mid_request_is_not_logged(invited, caplog, path, is_abrupt):
    host = f"127.0.0.1:{invited.port}"
    request = (
        f"GET {path} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    for _ in range(10):
        with connect(invited.port) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", is_abrupt, 0))
            phone.sendall(request.encode())
    assert invited.sit(0).latest["token"]
    assert not caplog.records


@pytest.mark.parametrize("name", ["table.lan", "table", "table.fritz.box"])
def test_a_routers_name_for_the_table_leads_on_to_its_address(invited, name):
    with connect(invited.port) as phone:
        phone.sendall(f"GET / HTTP/1.1\r\nHost: {name}:{invited.port}\r\n\r\n".encode())
        assert f"Location: {invited.url}\r\n" in phone.recv(2000).decode()


def test_the_address_that_a_phone_is_led_to_is_one_that_a_browser_takes(monkeypatch):
    monkeypatch.setattr(addresses, "reachable", lambda host: ["192.0.2.7"])
    assert addresses.url_of_socket("::ffff:192.0.2.9", 80) == "http://192.0.2.9"
    assert addresses.url_of_socket("fe80::1%wlan0", 80) == "http://192.0.2.7"
    assert addresses.url_of_socket("2001:db8::1", 81) == "http://[2001:db8::1]:81"


def test_the_staff_menu_has_the_switch(table):
    from companion.kiosk.staff.options import SWITCHES

    next(each for each in SWITCHES if each.label == "Phones").option(table.table).do()
    table.open("doodads")
    table.press("Play", "Banker", "The board", "2 players", "Start")
    assert "Phones" not in table.keys.values()
