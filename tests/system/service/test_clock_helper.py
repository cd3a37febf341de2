"""The root unit that sets the date. A list stands in for the kernel's clock."""

import errno
import struct
from datetime import UTC, datetime

import pytest

from companion.bundled import bundled
from companion.system.service import clock_helper, machine, places
from companion.system.service.clock_helper import FAKE_HWCLOCK, RTC, TIMESYNCD_CLOCK, set_clock
from companion.system.service.messages import Refusal

WHEN = int(datetime(2027, 1, 31, 18, 45, tzinfo=UTC).timestamp())


def make(root, name, text=""):
    path = root / name
    path.parent.mkdir(parents=True)
    path.write_text(text)
    return path


def test_whatever_the_next_boot_reads_follows_even_backwards(tmp_path, monkeypatch):
    saved = make(tmp_path, FAKE_HWCLOCK, "2040-01-01 00:00:00\n")
    stamp = make(tmp_path, TIMESYNCD_CLOCK)
    make(tmp_path, RTC)
    kernel, rtc = [], []
    monkeypatch.setattr(clock_helper.fcntl, "ioctl", lambda _device, _call, time: rtc.append(time))
    set_clock(str(WHEN), kernel.append, tmp_path)
    assert kernel == [WHEN]
    assert saved.read_text() == "2027-01-31 18:45:00\n"
    assert stamp.stat().st_mtime == WHEN
    assert struct.unpack("9i", *rtc)[:6] == (0, 45, 18, 31, 0, 127)


def test_a_keeper_that_is_missing_or_broken_stops_nothing(tmp_path, capsys):
    (tmp_path / FAKE_HWCLOCK).mkdir(parents=True)
    stamp = make(tmp_path, TIMESYNCD_CLOCK)
    set_clock(str(WHEN), [].append, tmp_path)
    assert stamp.stat().st_mtime == WHEN and not (tmp_path / RTC).exists()
    [complaint] = capsys.readouterr().err.splitlines()
    assert "fake-hwclock.data does not keep it" in complaint


@pytest.mark.parametrize(
    "asked",
    ["", "0", "1700000000", "9999999999", "9" * 200, "now", f"-{WHEN}", f"{WHEN}.5", f"{WHEN} 1"],
)
def test_only_a_plausible_date_is_taken(tmp_path, asked):
    kernel = []
    with pytest.raises(Refusal, match="years 2026 to 2049"):
        set_clock(asked, kernel.append, tmp_path)
    assert kernel == []


def test_a_date_that_the_kernel_refuses_is_not_kept(tmp_path):
    def refuse(_seconds):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    saved = make(tmp_path, FAKE_HWCLOCK, "as it was")
    with pytest.raises(Refusal, match="not be set: Operation not permitted"):
        set_clock(str(WHEN), refuse, tmp_path)
    assert saved.read_text() == "as it was"


def test_the_table_asks_in_the_form_that_the_helper_takes(tmp_path, monkeypatch):
    kernel = []
    monkeypatch.setattr(machine, "_ask", lambda _path, ask: set_clock(ask, kernel.append, tmp_path))
    machine.Machine().set_clock(datetime.fromisoformat("2027-01-31T19:45:00.5+01:00"))
    assert kernel == [WHEN]


def test_the_units_name_the_places_that_the_code_uses():
    units = bundled("systemd")
    assert f"={places.CLOCK_SOCKET}\n" in (units / "table-companion-clock.socket").read_text()
    service = (units / "table-companion-clock@.service").read_text()
    assert f"ReadWritePaths=-/{FAKE_HWCLOCK} -/{TIMESYNCD_CLOCK}\n" in service
