"""What the table costs in counts that carry over to a Pi: wake-ups, bytes written and memory."""

import re
import shlex

import zxingcpp

from hardware.readers.watcher import IDLE_POLL_SECONDS
from tests.virtual_pi.build.tools import GUEST
from tests.virtual_pi.check_games import build
from tests.virtual_pi.check_rest import MOST_WAKE_UPS, SERVICE, wake_ups

ZERO_2_W = "mem=448M"
"""Its firmware keeps 64 of its 512 MB."""
LEAST_FREE = 150e6
MOST_WRITTEN_IN_A_GAME = 3e6
MOST_WAKE_UPS_A_POLL = 60
PHONES = "/opt/table-companion/current/bin/python /five_phones.py"


def test_a_reader_at_rest_costs_only_its_polls(pi):
    at_home = wake_ups(pi)
    assert MOST_WAKE_UPS < at_home < MOST_WAKE_UPS + MOST_WAKE_UPS_A_POLL / IDLE_POLL_SECONDS
    pi.press("Dodo")
    pi.offers("Set up")
    assert wake_ups(pi) < at_home / 3


def test_a_game_writes_little_to_the_card(pi):
    def written():
        return int(pi.run("sync && cat /sys/block/vda/stat").split()[6]) * 512

    before = written()
    pi.press("Dodo", "Play", "Screen egg", "Release")
    build(pi, 7)
    pi.offers("Play again")
    in_the_game = written() - before
    print(f"A game of Dodo wrote {in_the_game / 1e6:.2f} MB.")
    assert 0 < in_the_game < MOST_WRITTEN_IN_A_GAME


def test_a_zero_2_w_has_room_for_five_phones(pi):
    def kilobytes(name, path):
        return 1024 * sum(
            map(int, re.findall(rf"^{name}:\s+(\d+) kB", pi.run(f"cat {path}"), re.M))
        )

    def phones_have(words, count):
        log = "journalctl --no-pager -o cat -u five-phones"
        pi.until(lambda: pi.run(log).count(words) >= count, f"{count} phones to log {words!r}")

    def of(unit, name):
        processes = f"/sys/fs/cgroup/system.slice/{unit}/cgroup.procs"
        return kilobytes(name, f"$(sed 's|.*|/proc/&/smaps_rollup|' {processes})")

    pi.run("echo 'web: {host: 127.0.0.1}' >/etc/table-companion/table.yaml")
    pi.run(f"printf %s {shlex.quote((GUEST / 'five_phones.py').read_text())} >/five_phones.py")
    pi.reboot_with(ZERO_2_W)
    total = kilobytes("MemTotal", "/proc/meminfo")
    assert total < 448 * 2**20
    print(f"Of {total / 1e6:.0f} MB, the home screen takes {of(SERVICE, 'Pss') / 1e6:.0f}.")

    pi.press("Doodads", "Play", "Dealer", "5 players", "Phones")
    (code,) = pi.until(lambda: zxingcpp.read_barcodes(pi.look().upright), "a QR code")
    pi.run(f"systemd-run --unit five-phones {PHONES} {shlex.quote(code.text)}")
    phones_have("seated", 5)
    phones_have("Peek", 5)
    pi.press("Done", "Next")
    phones_have("Buy", 5)
    pi.press("Next")
    phones_have("Seal it", 5)

    free = kilobytes("MemAvailable", "/proc/meminfo")
    phones = of("five-phones.service", "Pss_Anon")
    print(
        f"With five phones, the table takes {of(SERVICE, 'Pss') / 1e6:.0f} MB, of which "
        f"{of(SERVICE, 'Pss_Anon') / 1e6:.0f} are not files. {free / 1e6:.0f} MB are available, "
        f"besides {phones / 1e6:.0f} that play the phones."
    )
    assert free + phones > LEAST_FREE
