"""Named pipes stand in for the kernel's input devices."""

import os
import queue
from contextlib import closing

import pytest

from companion.ui.input_bell import InputBell

EVENT = bytes(24)


@pytest.fixture
def rings():
    return queue.SimpleQueue()


@pytest.fixture
def bell(tmp_path, rings):
    with closing(InputBell(lambda: rings.put("ring"), tmp_path)) as listening:
        yield listening


def plugged_in(path):
    os.mkfifo(path)
    return os.fdopen(os.open(path, os.O_RDWR), "wb", buffering=0)


def test_it_rings_for_each_device_even_one_that_is_plugged_in_again(bell, rings, tmp_path):
    for name in ("event0", "event1", "event0"):
        with plugged_in(tmp_path / name) as device:
            assert bell.hears_all() and rings.empty()
            device.write(EVENT)
            assert rings.get(timeout=20)
            (tmp_path / name).unlink()
        assert rings.get(timeout=20)


def test_a_device_that_will_not_open_is_owned_up_to(bell, tmp_path):
    (tmp_path / "event3").symlink_to("nowhere")
    assert not bell.hears_all()
    (tmp_path / "event3").unlink()
    assert bell.hears_all()
