import sys
from unittest.mock import Mock, call

import fake_rpi
import pytest

from companion.app.readers import reader_for
from companion.settings.table import ReaderSettings
from hardware.readers.reader import ReaderError
from hardware.sim.type_a import crc_a

FROG = "04A1B2C3D4E5F6"


@pytest.fixture
def chip(rc522):
    rc522[0].lay(FROG)
    return rc522[0]


@pytest.fixture
def reader(rc522):
    return rc522[1]


def test_the_emulators_crc_gives_the_standards_examples():
    assert [crc_a(bytes.fromhex(data)).hex() for data in ("0000", "1234", "5000")] == [
        "a01e",
        "26cf",
        "57cd",
    ]


def test_the_library_alone_misses_a_resting_tag_every_other_time_and_the_driver_never(chip, reader):
    from pirc522 import RFID

    library = RFID()
    chip.sleep(0.005)
    assert [library.read_id() for _ in range(4)] == [[*bytes.fromhex(FROG)], None] * 2
    reader.open()
    assert [reader.poll() for _ in range(4)] == [FROG] * 4


def test_an_empty_poll_takes_a_few_transfers_and_leaves_the_field_off(chip, reader):
    reader.open()
    chip.lift()
    before = chip.transfers
    assert reader.poll() is None
    assert chip.transfers - before < 20
    assert not chip.is_field_on


def test_a_dip_in_power_between_two_polls_loses_nothing(chip, reader):
    reader.open()
    chip.unplug()
    chip.plug_in()
    assert reader.poll() == FROG


def test_tags_that_collide_give_no_uid_and_no_log_line(chip, reader, caplog):
    reader.open()
    chip.collide()
    assert reader.poll() is None
    chip.collide(False)
    assert reader.poll() == FROG
    assert caplog.messages == []


@pytest.mark.parametrize("uid", ["04" + "5A" * 9, "00000000"])
def test_half_a_long_uid_and_a_row_of_zeros_are_not_tags(chip, reader, uid):
    reader.open()
    chip.lift()
    chip.lay(uid)
    assert reader.poll() is None


@pytest.mark.parametrize("fault", ["unplug", "silence"])
def test_a_bus_with_no_chip_suggests_what_to_check(chip, reader, fault):
    getattr(chip, fault)()
    with pytest.raises(ReaderError, match="No RC522 answers"):
        reader.open()
    with pytest.raises(ReaderError, match="not open"):
        reader.poll()


@pytest.mark.parametrize(
    ("error", "advice"), [(FileNotFoundError, "Switch SPI on"), (PermissionError, "spi and gpio")]
)
def test_a_bus_that_will_not_open_says_why(chip, reader, error, advice):
    chip.open = Mock(side_effect=error)
    with pytest.raises(ReaderError, match=advice):
        reader.open()


def test_a_gpio_library_that_cannot_drive_the_board_gives_the_cure(reader, monkeypatch):
    refuse = Mock(side_effect=RuntimeError("Failed to add edge detection"))
    monkeypatch.setattr(fake_rpi.RPi.GPIO, "add_event_detect", refuse)
    with pytest.raises(ReaderError, match=r"edge detection\. .* install --no-deps rpi-lgpio"):
        reader.open()


def test_a_missing_spidev_is_named(reader, monkeypatch):
    monkeypatch.setitem(sys.modules, "spidev", None)
    with pytest.raises(ReaderError, match="spidev"):
        reader.open()


@pytest.mark.parametrize(("irq", "pins"), [(24, [14, 24]), (None, [14])])
def test_it_takes_the_pins_in_the_settings_and_frees_only_those(chip, monkeypatch, irq, pins):
    gpio = fake_rpi.RPi.GPIO
    for name in ("setmode", "setup", "output", "cleanup"):
        monkeypatch.setattr(gpio, name, Mock(wraps=getattr(gpio, name)))
    reader = reader_for(ReaderSettings(kind="rc522", port=None, reset_pin=14, irq_pin=irq))
    reader.open()
    reader.close()
    assert gpio.setmode.call_args_list == [call(gpio.BCM)]
    assert [setup.args[0] for setup in gpio.setup.call_args_list] == pins
    assert gpio.output.call_args_list == [call(14, 1)]
    assert gpio.cleanup.call_args_list == [call(pins)]
