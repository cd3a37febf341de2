"""Where the sound goes, as speakers come and go."""

import pytest

from companion.games.dodo.phrases import Say
from hardware.keys import Key
from tests.virtual_pi import ears
from tests.virtual_pi.pi import HOME

DODO = Say.INVITATION.words


def test_a_usb_speaker_is_missed_and_comes_back(pi):
    pi.forget_sounds()
    pi.press("Dodo")
    pi.hears(DODO)
    assert not pi.unheard("jack").any()

    pi.pull_out_speaker()
    if pi.board.has_jack:
        pi.hears(DODO, on="jack")
    pi.press(Key.MENU)
    pi.sees("Tell the staff")
    assert "Sound: Missing: USB speaker" in pi.run("companion doctor", check=False)
    pi.open_staff_menu("Health")
    pi.sees("Missing: USB speaker")
    pi.press("Done", "Leave")
    pi.sees(HOME)

    pi.plug_in_speaker()
    pi.hears(HOME)
    pi.until(lambda: not pi.look().find("Tell the staff"), "the warning to go")


def test_silence_lets_the_speaker_go_and_the_next_word_is_whole(pi):
    def is_whole_after_a_silence():
        assert pi.is_playing()
        pi.until(lambda: not pi.is_playing(), "the speaker to be let go")
        pi.forget_sounds()
        pi.press("Dodo")
        lead_in = pi.until(lambda: ears.seconds_before_sound(pi.unheard()), "a sound")
        first_syllable, *_ = pi.hears(DODO)
        pi.press(Key.MENU)
        pi.hears(HOME)
        return first_syllable and lead_in > 0.2

    # The emulator drops a moment of sound now and then. A clipped word would be so every time.
    assert any(is_whole_after_a_silence() for _try in range(4))


def test_staff_choose_the_jack_and_hear_it(pi):
    if not pi.board.has_jack:
        pytest.skip("This board has no jack.")
    pi.open_staff_menu("Settings")
    pi.press("Volume", "Speaker")
    pi.forget_sounds()
    pi.press("Jack")
    pi.hears(HOME, on="jack")
