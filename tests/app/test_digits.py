from contextlib import ExitStack

import pytest

from companion.app.digits import digits_for
from companion.settings.load import load_settings
from companion.settings.table import TableSettings
from hardware.digits import DigitDisplay
from hardware.keys import Key
from tests.support.ht16k33 import Ht16k33


def settings(folder, text):
    (folder / "table.yaml").write_text(text)
    return load_settings({"table": TableSettings}, folder).of("table", TableSettings)


def test_there_are_no_digits_unless_they_are_switched_on(tmp_path):
    assert digits_for(settings(tmp_path, ""), ExitStack()) is None


def test_the_settings_reach_the_chip_and_it_goes_dark_with_the_table(tmp_path, monkeypatch):
    chip = Ht16k33(monkeypatch, bus=3, address=0x72)
    own = settings(tmp_path, "digits: {enabled: yes, bus: 3, address: 0x72, brightness: 5}")
    with ExitStack() as cleanup:
        digits_for(own, cleanup)(90)
        assert chip.comes_to(lambda: (chip.reads, chip.sixteenths) == ("1:30", 5))
    assert chip.comes_to(lambda: chip.reads == "")


@pytest.fixture
def chip(monkeypatch):
    return Ht16k33(monkeypatch)


@pytest.fixture
def rolling(switch_on, chip):
    """The real egg has just been let go, with 70 seconds to the first gap."""
    display = DigitDisplay(1, 0x70, 12)
    table = switch_on(
        {"dodo": "stage_seconds: [70, 45, 45, 45, 45, 45, 45]"},
        adapt=lambda parts: setattr(parts, "show_seconds", display.show_seconds),
    )
    table.on_step.append(display.step)
    table.open("dodo")
    table.press("Play", "Real egg")
    assert chip.reads == ""
    table.press("Release")
    assert chip.reads == "0:03"
    table.wait(3)
    return table


def test_dodos_countdown_shows_every_second_and_ends_with_the_game(rolling, chip):
    seen = []
    for _ in range(71):
        seen.append(chip.reads)
        rolling.wait(1)
    assert seen == [f"{left // 60}:{left % 60:02}" for left in range(70, 0, -1)] + ["0:45"]
    rolling.press(Key.MENU, "Leave")
    assert chip.reads == ""


def test_unplugging_in_mid_game_disturbs_nothing(rolling, chip, caplog):
    chip.unplug()
    tones = set()
    rolling.on_step.append(lambda: tones.add(rolling.tone))
    rolling.wait(80)
    assert tones - {None}
    assert rolling.shows("0:35")
    chip.plug_in()
    rolling.wait(1)
    assert chip.reads == "0:34"
    assert len(caplog.messages) == 1
