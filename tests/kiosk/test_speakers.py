import pytest

from companion.app import sound as sound_choice
from companion.cli.main import main
from companion.table.phrases import KioskSays
from companion.ui import sound_device
from companion.ui.dozing_speaker import IDLE_SECONDS
from hardware.keys import Key
from tests.support.kiosk import let_in
from tests.support.sound_system import SoundSystem

USB = "USB speaker (USB Audio Device)"

WELCOME = KioskSays.WELCOME.value


@pytest.fixture
def pi5(tmp_path):
    """With a screen that is not on HDMI, it has nowhere to play."""
    pi = SoundSystem(tmp_path / "root")
    pi.kernel.plug_hdmi(0)
    pi.kernel.plug_hdmi(1)
    return pi


@pytest.fixture
def pi4(pi5):
    pi5.kernel.plug_jack()
    return pi5


@pytest.fixture
def doctor(pi5, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sound_choice, "ROOT", pi5.kernel.root)
    monkeypatch.setattr(sound_device, "open_mixer", pi5.open_mixer)
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")

    def line_on_sound(table=None):
        if table:
            table.table.store.flush(30)
        main(["doctor", "--data", str(tmp_path / "data"), "--config", str(tmp_path / "config")])
        (line,) = (line for line in capsys.readouterr().out.splitlines() if " Sound: " in line)
        return " ".join(line.split())

    return line_on_sound


def open_speakers(table):
    let_in(table)
    table.press("Settings", "Volume", "Speaker")


def test_a_pi_4_speaks_through_its_usb_speaker_once(pi4, switch_on):
    pi4.kernel.set_screen(0)
    pi4.kernel.plug_usb()
    pi4.switch_on(switch_on)
    assert pi4.heard == [("Device", WELCOME)]


def test_a_pi_4_with_only_hdmi_sound_speaks_through_that(pi4, switch_on):
    pi4.kernel.set_screen(1)
    pi4.switch_on(switch_on)
    assert pi4.heard == [("vc4hdmi1", WELCOME)]


def test_a_late_speaker_is_named_and_speaks_within_five_seconds(pi5, switch_on, doctor):
    table = pi5.switch_on(switch_on)
    assert table.shows("Tell the staff")
    assert doctor(table) == "FAULT Sound: No speaker was found. Only the buzzer sounds."
    pi5.kernel.plug_usb()
    table.wait(4)
    assert pi5.heard == [("Device", WELCOME)] and not table.shows("Tell the staff")
    assert doctor(table) == f"ok Sound: Sound goes to: {USB}."


def test_the_buzzer_stands_in_for_a_pulled_speaker_until_it_is_back(pi5, switch_on):
    pi5.kernel.plug_usb()
    table = pi5.switch_on(switch_on)
    pi5.kernel.pull("Device")
    table.wait(2)
    tones = set()
    table.on_step.append(lambda: tones.add(table.tone))
    let_in(table)
    table.press("Health")
    assert table.shows(f"Missing: {USB}. Only the buzzer sounds.") and any(tones)
    pi5.kernel.plug_usb()
    table.wait(4)
    tones.clear()
    table.press("Done")
    assert pi5.heard[-1] == ("Device", "click") and not any(tones)


def test_a_speaker_pulled_and_put_back_at_once_is_reopened(pi5, switch_on):
    pi5.kernel.plug_usb()
    table = pi5.switch_on(switch_on)
    pi5.kernel.pull("Device")
    pi5.kernel.plug_usb()
    table.wait(4)
    assert pi5.tried == ["Device"] * 2 and pi5.heard == [("Device", WELCOME)] * 2


def test_a_pulled_usb_speaker_is_missed_until_staff_settle_for_the_jack(pi4, switch_on, doctor):
    missing = f"FAULT Sound: Missing: {USB}. Sound goes to: Headphone jack."
    pi4.kernel.plug_usb()
    table = pi4.switch_on(switch_on)
    pi4.kernel.pull("Device")
    table.wait(4)
    assert pi4.heard[-1] == ("Headphones", WELCOME) and doctor(table) == missing
    switch_on(data="another table")
    pi4.mixer = None
    assert doctor() == missing
    table = pi4.switch_on(switch_on)
    assert doctor(table) == missing
    open_speakers(table)
    table.press("Automatic")
    assert doctor(table) == "ok Sound: Sound goes to: Headphone jack."


def test_doctor_tries_the_speakers_of_a_stopped_table(pi5, doctor):
    assert doctor() == "FAULT Sound: No speaker was found. Only the buzzer sounds."
    pi5.kernel.plug_usb()
    assert doctor() == f"ok Sound: Sound goes to: {USB}." and pi5.mixer is None
    pi5.busy = {"Device"}
    assert doctor().startswith(f"FAULT Sound: Does not answer: {USB} (Device or resource busy).")


@pytest.mark.parametrize("settings", ["sound: off", "speaker: none"])
def test_no_speaker_is_no_fault_where_none_is_wanted(pi5, switch_on, doctor, settings):
    table = pi5.switch_on(switch_on, settings)
    assert not table.shows("Tell the staff") and doctor(table).startswith("-- Sound:")
    pi5.kernel.plug_usb()
    table.wait(5)
    assert pi5.heard == []


def test_a_choice_is_heard_and_kept_and_gives_way_while_absent(pi4, switch_on, doctor):
    pi4.kernel.plug_usb()
    pi4.kernel.set_screen(0)
    table = pi4.switch_on(switch_on)
    open_speakers(table)
    table.press("HDMI", then_wait=2)
    assert pi4.heard[-2:] == [("vc4hdmi0", "chime"), ("vc4hdmi0", WELCOME)]
    pi4.kernel.set_screen(0, is_connected=False)
    table = pi4.switch_on(switch_on)
    assert pi4.heard[-1] == ("Device", WELCOME)
    assert doctor(table) == f"FAULT Sound: Missing: HDMI screen. Sound goes to: {USB}."
    pi4.kernel.set_screen(0)
    table.wait(4)
    assert pi4.heard[-1] == ("vc4hdmi0", WELCOME)


def test_the_settings_may_name_a_kind_or_a_card_that_is_not_there(pi4, switch_on, doctor):
    pi4.kernel.plug_usb()
    pi4.switch_on(switch_on, "speaker: jack")
    assert pi4.heard == [("Headphones", WELCOME)]
    assert "Missing: Boombox." in doctor(pi4.switch_on(switch_on, "speaker: Boombox"))


def test_many_speakers_each_have_a_key(pi4, switch_on):
    for number in (0, 1):
        pi4.kernel.plug_usb(f"Device_{number}")
        pi4.kernel.set_screen(number)
        pi4.kernel.plug(f"hat{number}", "simple", "A HAT")
    table = pi4.switch_on(switch_on)
    open_speakers(table)
    table.press("USB 2", "More", "Sound card 2", "More", "Buzzer")
    assert [card for card, sound in pi4.heard if sound == "chime"] == ["Device_1", "hat1"]
    assert not pi4.speaker.works


def test_an_idle_hour_holds_no_device_and_writes_and_logs_nothing(pi4, switch_on, caplog, tmp_path):
    def files():
        table.table.store.flush(30)
        return [(tmp_path / f"data/companion.sqlite3{end}").read_bytes() for end in ("", "-wal")]

    table = pi4.switch_on(switch_on)
    table.wait(IDLE_SECONDS)
    assert pi4.mixer is None
    before = files()
    table.wait(3600)
    assert files() == before and pi4.tried == ["Headphones"] and not caplog.records
    pi4.kernel.plug_usb()
    table.wait(5)
    assert pi4.heard == [("Headphones", WELCOME)], "A resting table does not greet a speaker."


def test_a_busy_card_is_left_alone_at_rest_and_tried_when_someone_comes(pi4, switch_on):
    pi4.busy = {"Headphones"}
    table = pi4.switch_on(switch_on)
    let_in(table)
    table.press("Health")
    assert table.shows("Does not answer: Headphone jack")
    table.wait(300)
    pi4.tried.clear()
    pi4.busy.clear()
    table.wait(30)
    assert pi4.tried == []
    table.press(Key.STAR, then_wait=4)
    assert pi4.heard[-1] == ("Headphones", WELCOME)


def test_the_longest_names_and_cause_fit_on_the_health_page(pi4, switch_on):
    for card in ("First", "Second"):
        pi4.kernel.plug_usb(card, "Wireless Conference Speaker MK2")
    pi4.busy, pi4.cause = {"First"}, "ALSA: Couldn't open audio device: Device or resource busy"
    table = pi4.switch_on(switch_on)
    let_in(table, "Health")
    assert table.shows(pi4.cause)


def test_a_countdown_keeps_the_device_ready(pi4, switch_on):
    table = pi4.switch_on(switch_on)
    table.open("dodo")
    table.press("Play", "Screen egg", "Release")
    table.wait(34)
    assert ("Headphones", "fall") in pi4.heard and pi4.tried == ["Headphones"]
