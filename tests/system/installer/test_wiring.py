import pytest

from companion.bundled import bundled
from companion.cli.main import main
from companion.settings.load import load_settings
from companion.settings.table import TableSettings
from companion.system.installer.wiring import branches, diagram


@pytest.fixture
def settings(tmp_path):
    def load(yaml):
        (tmp_path / "table.yaml").write_text(yaml)
        return load_settings({"table": TableSettings}, tmp_path).of("table", TableSettings)

    return load


@pytest.fixture
def wired(settings):
    def parts_by_position(yaml):
        return {position: way.parts[-1] for position, way in branches(settings(yaml)).items()}

    return parts_by_position


def test_the_diagram_in_the_manual_is_current(capsys):
    assert main(["wiring"]) == 0
    committed = (bundled("config").parent / "docs/wiring.svg").read_text(encoding="utf-8")
    assert capsys.readouterr().out == committed, "run: companion wiring > docs/wiring.svg"


def test_the_readers_lines_cross_over(wired):
    assert wired("").items() >= {8: "PN532 RX", 10: "PN532 TX", 1: "PN532 VCC"}.items()


def test_it_follows_the_pins(wired):
    assert wired("").items() >= {29: "star button", 32: "buzzer"}.items()
    moved = wired("pins: {buttons: {star: 24}, buzzer: null}")
    assert moved[18] == "star button"
    assert not {29, 32} & moved.keys()


def test_it_follows_the_reader_and_the_digits(wired):
    parts = wired("reader: {kind: rc522, irq_pin: null}\ndigits: {enabled: on}")
    assert parts.items() >= {24: "RC522 SDA", 22: "RC522 RST", 17: "RC522 3.3V"}.items()
    assert parts.items() >= {3: "digits SDA", 5: "digits SCL"}.items()
    assert not {7, 8, 10} & parts.keys()


def test_a_reader_on_usb_takes_no_pin(wired):
    assert not {1, 8, 10} & wired("reader: {port: /dev/ttyUSB0}").keys()


@pytest.mark.parametrize("kind", ["pn532", "rc522"])
def test_touch_display_2s_power_pins_stay_free(wired, kind):
    parts = wired(f"reader: {{kind: {kind}}}\ndigits: {{enabled: on}}")
    assert not {2, 4, 6} & parts.keys()
    assert (parts[20], parts[9]) == (f"{kind.upper()} GND", "digits GND")


def test_it_says_where_the_digits_take_their_power(settings):
    assert "digits' VCC" in diagram(settings("digits: {enabled: on}"))
    assert "digits" not in diagram(settings(""))


def test_every_input_has_its_resistor(settings):
    inputs = [
        way.parts for way in branches(settings("")).values() if way.parts[-1].endswith("button")
    ]
    assert [parts[0] for parts in inputs] == ["1 kΩ"] * 7


def test_no_big_button_takes_no_pin(wired):
    assert {14, 16} <= wired("").keys()
    assert not {14, 16} & wired("pins: {big_button: null}").keys()


def test_an_led_keeps_its_channel_when_another_is_left_out(settings):
    drawn = branches(settings("pins: {leds: {heart: none, leaf: none, cloud: none, moon: none}}"))
    assert drawn[37].parts == ("ULN2803 6B/6C", "menu LED")
    assert 12 not in drawn
