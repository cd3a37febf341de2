import pytest

from companion.app import sound
from hardware.sim.sound_cards import SimulatedSoundCards
from hardware.sound_cards import Kind

PI, LAPTOP = "Raspberry Pi 4 Model B Rev 1.5\0", "Some laptop\0"


@pytest.mark.parametrize(
    ("model", "environment", "kind"),
    [
        (LAPTOP, {"SDL_AUDIODRIVER": "alsa"}, Kind.USB),
        (PI, {}, Kind.USB),
        (PI, {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "mine"}, Kind.SYSTEM),
        (PI, {"SDL_AUDIODRIVER": "dummy"}, Kind.SYSTEM),
        (PI, {"XDG_RUNTIME_DIR": "desktop"}, Kind.SYSTEM),
        (LAPTOP, {}, Kind.SYSTEM),
    ],
)
def test_the_table_chooses_only_on_bare_alsa(tmp_path, monkeypatch, model, environment, kind):
    SimulatedSoundCards(tmp_path).plug_usb()
    for name, text in {"proc/device-tree/model": model, "desktop/pulse/native": ""}.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sound, "ROOT", tmp_path)
    monkeypatch.setattr("hardware.pins.MODEL_FILE", tmp_path / "proc/device-tree/model")
    for name in ("SDL_AUDIODRIVER", "AUDIODEV", "XDG_RUNTIME_DIR", "PULSE_SERVER"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert [card.kind for card in sound.card_finder()()] == [kind]
