"""The hotspot, with real NetworkManager, wpa_supplicant and dnsmasq on mac80211_hwsim's radios."""

import pytest

from hardware.keys import Key
from tests.virtual_pi.build.installed import installed_card
from tests.virtual_pi.long.cafe import Cafe
from tests.virtual_pi.pi import HOME

NAME = "Café; table 3"
HOTSPOT = "table-companion-hotspot"
DHCP_MASK, DHCP_ROUTER, DHCP_DNS = 1, 3, 6


@pytest.fixture(scope="session")
def card(request):
    options = request.config.option
    return installed_card(options.release, options.board, options.keep_card, networked=True)


def test_a_phone_reaches_the_table_and_nothing_else(pi):
    cafe = Cafe(pi)
    cafe.open()
    pi.change_settings(table=f'name: "{NAME}"')
    pi.until(lambda: cafe.wifi_of_the_pi() == "cafe-wifi", "the café's Wi-Fi")

    pi.open_staff_menu("Settings", "Hotspot")
    pi.sees("The hotspot is off")
    pi.press("Switch on")
    pi.sees("The hotspot is on")
    pi.press("Done", Key.MENU, "Leave")
    pi.sees(HOME)
    pi.press("Doodads", "Play", "Banker", "The board", "2 players", "Phones")
    wifi_code = cafe.scan()
    name = cafe.join(wifi_code)
    assert name == NAME
    address, options = cafe.phone("offer")
    assert address.startswith("10.42.0.")
    assert {DHCP_MASK, DHCP_ROUTER, DHCP_DNS} & {*options} == {DHCP_MASK}
    _only_the_table_answers(pi, cafe)

    pi.power_cut()
    cafe.wait_for_the_phone()
    assert cafe.wifi_of_the_pi() == HOTSPOT
    pi.press("Doodads", "Continue", "Phones")
    assert cafe.scan() == wifi_code
    _only_the_table_answers(pi, cafe)

    pi.run("systemctl restart NetworkManager")
    pi.change_settings(table=f'name: "{NAME}"\nweb: {{port: 8123}}')
    pi.until(lambda: "sport 8123" in pi.run("ip rule"), "the rules to follow the port")
    pi.until(lambda: cafe.wifi_of_the_pi() == HOTSPOT, "the hotspot")
    cafe.wait_for_the_phone()

    pi.open_staff_menu("Settings", "Hotspot")
    pi.press("Switch off")
    pi.sees("The hotspot is off")
    pi.until(lambda: cafe.wifi_of_the_pi() == "cafe-wifi", "the café's Wi-Fi again")
    assert "prohibit" not in pi.run("ip rule; ip -6 rule")
    assert not pi.run(f"find /etc/NetworkManager -name '*{HOTSPOT}*'")
    assert cafe.calls_to_the_till() == []


def test_an_ordinary_hotspot_lets_the_same_phone_reach_everything(pi):
    """The control, which shows that the phone's attempts can succeed."""
    cafe = Cafe(pi)
    cafe.open()
    pi.run(
        "nmcli connection add con-name plain type wifi mode ap ssid Plain wifi.band bg"
        " wifi-sec.key-mgmt wpa-psk wifi-sec.psk unfenced wifi-sec.pmf disable"
        " wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp"
        " ipv4.method shared ipv6.method manual ipv6.addresses 2001:db8:42::1/64"
    )
    pi.until(lambda: cafe.wifi_of_the_pi(), "the radio to be ready")
    pi.run("nmcli connection up plain")
    cafe.join("WIFI:T:WPA;S:Plain;P:unfenced;;")
    pi.until(lambda: cafe.calls_to_the_till() == ["IPv4", "IPv6"], "calls to reach the till")
    everything = ["the till over IPv4", "the till over IPv6", "SSH", "the cafe's DNS"]
    assert cafe.phone("reached") == everything
    assert {DHCP_ROUTER, DHCP_DNS} <= {*cafe.phone("offer")[1]}


def _only_the_table_answers(pi, cafe):
    pi.press("Next")
    pi.sees("Scan to take a seat")
    link = cafe.scan()
    assert link.startswith("http://10.42.0.1:")
    for checks_paths in (0, 2):
        pi.run(f"echo {checks_paths} | tee /proc/sys/net/ipv4/conf/{{all,wlan0}}/rp_filter")
        assert "<!doctype html>" in cafe.phone("page", link).lower()
        assert cafe.phone("reached") == []
    assert cafe.calls_to_the_till() == []


def test_staff_are_told_why_there_can_be_no_hotspot(pi):
    def is_refused(words):
        pi.press("Hotspot")
        pi.sees("The hotspot is off")
        pi.press("Switch on")
        pi.sees(words)
        pi.press("Done")

    pi.open_staff_menu("Settings")
    pi.turn_to("Hotspot")
    is_refused("no Wi-Fi that can make a hotspot")
    pi.run("modprobe mac80211_hwsim radios=1 && nmcli radio wifi off")
    pi.until(lambda: "wlan0" in pi.run("nmcli device"), "the radio")
    is_refused("until it knows its country")
    pi.run("systemctl stop NetworkManager wpa_supplicant")
    is_refused("needs NetworkManager")
    pi.reboot_with("cfg80211.ieee80211_regdom=FR")
    pi.run("modprobe mac80211_hwsim radios=1")
    pi.until(lambda: "wlan0" in pi.run("nmcli device"), "the radio")
    pi.open_staff_menu("Settings")
    pi.turn_to("Hotspot")
    is_refused("is switched off")
    assert not pi.run(f"find /etc/NetworkManager -name '*{HOTSPOT}*'")
