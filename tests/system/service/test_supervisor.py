import socket
import tempfile

import pytest

from companion.system.service.supervisor import Supervisor
from companion.table.simulated.player import VirtualClock


@pytest.fixture
def heard(monkeypatch):
    with (
        tempfile.TemporaryDirectory() as short_path,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{short_path}/notify")
        systemd.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", systemd.getsockname())
        monkeypatch.setenv("WATCHDOG_USEC", "20000000")

        def next_message():
            try:
                return systemd.recv(4096).decode()
            except BlockingIOError:
                return None

        yield next_message


def test_it_is_ready_on_the_first_round_and_then_feeds_sparingly(heard):
    clock = VirtualClock()
    supervisor = Supervisor(clock)
    assert heard() is None
    for _period in range(2):
        for _round in range(60):
            supervisor.alive()
        assert (heard(), heard()) == ("READY=1\nWATCHDOG=1\nSTATUS=Running", None)
        clock.now += 2


def test_a_new_status_is_sent_at_once_and_on_one_line(heard):
    supervisor = Supervisor(VirtualClock())
    supervisor.alive()
    supervisor.alive("No\nscreen")
    heard()
    assert heard().endswith("\nSTATUS=No screen")


def test_a_deaf_systemd_does_not_stop_the_table(monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "gone"))
    Supervisor(VirtualClock()).alive()
    assert "systemd cannot be told" in caplog.text
