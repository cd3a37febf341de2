"""The table's side of the root units, against stand-ins. .ci/service tries the real ones."""

import json
import socket
import tempfile
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import pytest

from companion.system.requests import SystemRefused
from companion.system.service.machine import Machine
from companion.system.service.messages import Message, reply
from companion.system.service.usb_helper import NO_STICK, WOULD_NOT_CLOSE


@pytest.fixture
def machine():
    with tempfile.TemporaryDirectory() as short_path:
        folder = Path(short_path)
        yield Machine(folder / "usb", folder / "poweroff", folder / "notices")


@contextmanager
def answering(path, first, after_hang_up=None):
    def answer():
        with door.accept()[0] as line:
            line.sendall(f"{first}\n".encode())
            if after_hang_up and not line.recv(1):
                line.sendall(f"{after_hang_up}\n".encode())

    with socket.socket(socket.AF_UNIX) as door:
        door.bind(str(path))
        door.listen()
        helper = Thread(target=answer, daemon=True)
        helper.start()
        yield
        helper.join()


def test_a_stick_is_lent_and_given_back(machine):
    with answering(machine.usb_socket, reply("/stick"), reply()), machine.usb_stick() as folder:
        assert folder == Path("/stick")


def test_a_stick_may_take_a_quarter_of_an_hour_to_close(machine, monkeypatch):
    waits = []
    monkeypatch.setattr(socket.socket, "settimeout", lambda _line, seconds: waits.append(seconds))
    with answering(machine.usb_socket, reply("/stick"), reply()), machine.usb_stick():
        pass
    assert waits[-1] > 15 * 60


def test_the_borrowers_own_error_is_not_disguised(machine):
    helper = answering(machine.usb_socket, reply("/stick"), reply())
    with helper, pytest.raises(FileNotFoundError), machine.usb_stick():
        raise FileNotFoundError


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ([reply(refusal=Message.of(NO_STICK))], "No USB stick was found"),
        ([reply("/stick"), reply(refusal=Message.of(WOULD_NOT_CLOSE, cause="{I/O}"))], ": {I/O}"),
        ([""], "did not answer"),
    ],
)
def test_a_refusal_names_its_cause(machine, answers, words):
    helper = answering(machine.usb_socket, *answers)
    with helper, pytest.raises(SystemRefused, match=words), machine.usb_stick():
        pass


def test_a_shutdown_that_fails_says_so(machine):
    with pytest.raises(SystemRefused, match="did not answer"):
        machine.shut_down()
    helper = answering(machine.poweroff_socket, "Unit is masked.")
    with helper, pytest.raises(SystemRefused, match="not shut down: Unit is masked"):
        machine.shut_down()


def test_notices_come_from_the_last_boot(machine):
    assert machine.notices() == []
    machine.notices_file.write_text(json.dumps([Message.of("{name} is odd.", name="{a}.png")]))
    assert machine.notices() == ["{a}.png is odd."]
