import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.table.simulated.player import PRETEND_CARDS, VirtualClock
from companion.ui.dozing_speaker import IDLE_SECONDS, DozingSpeaker
from tests.support.sound_system import SPEECH_SECONDS, SoundSystem

USB, HDMI, JACK = PRETEND_CARDS


@pytest.fixture
def system(tmp_path):
    system = SoundSystem(tmp_path)
    system.clock = VirtualClock()
    system.speaker = DozingSpeaker(system.open_mixer, system.clock)
    system.speaker.use([USB])
    settle(system)
    return system


def settle(system):
    """Lets time pass until the speaker's thread would sleep for good."""
    while (due := system.speaker.step()) is not None:
        system.clock.now = due


def ask(system, question):
    with ThreadPoolExecutor() as voice:
        answer = voice.submit(question)
        while not answer.done():
            system.speaker.step()
    return answer.result()


@pytest.mark.parametrize(("card", "lead_in"), [(USB, 0.3), (HDMI, 1.0)])
def test_the_next_sound_follows_a_lead_in_of_silence(system, card, lead_in):
    system.speaker.use([card])
    settle(system)
    assert system.mixer is None
    system.speaker.play("chime", 1)
    system.clock.now += lead_in / 2
    assert system.speaker.step() == pytest.approx(system.clock.now + lead_in)
    assert system.mixer and not system.heard
    settle(system)
    assert system.heard == [(card.id, "chime")]


def test_silence_is_counted_from_the_end_of_the_last_word(system):
    system.speaker.stay_awake()
    system.clock.now = start = system.speaker.step()
    assert ask(system, lambda: system.speaker.speak(b"words", 1)) == SPEECH_SECONDS
    settle(system)
    assert system.clock.now == start + SPEECH_SECONDS + IDLE_SECONDS


def test_a_tone_keeps_the_device_and_stopping_things_does_not_open_it(system):
    system.speaker.hum(440)
    settle(system)
    assert system.mixer
    system.speaker.hum(None)
    settle(system)
    system.speaker.hush()
    system.speaker.hum(None)
    system.speaker.step()
    assert system.mixer is None


def test_a_worse_card_that_comes_cuts_nothing_off(system):
    system.speaker.use([USB, JACK])
    settle(system)
    assert system.tried == [USB.id]


def test_a_card_that_refused_is_tried_after_each_doze_and_logged_once(system, caplog):
    system.busy = {HDMI.id}
    system.speaker.use([HDMI, JACK])
    for busy in ({HDMI.id}, {HDMI.id}, set()):
        system.busy = busy
        system.speaker.play("click", 1)
        settle(system)
    assert [card for card, _ in system.heard] == [JACK.id, JACK.id, HDMI.id]
    assert len(caplog.records) == 1


def test_with_no_device_the_voice_is_not_kept_waiting(system):
    system.speaker.use([])
    assert ask(system, lambda: system.speaker.speak(b"words", 1)) == 0
    assert not system.speaker.works and not system.heard


def test_nothing_waits_for_a_device_that_is_slow_to_open(system):
    is_opening, may_open, has_moved = threading.Event(), threading.Event(), threading.Event()

    def open_slowly(card):
        is_opening.set()
        assert may_open.wait(30)
        if card == JACK:
            has_moved.set()
        return system.open_mixer(card)

    speaker = DozingSpeaker(open_slowly, system.clock)
    speaker.start()
    speaker.use([USB])
    assert is_opening.wait(30)
    speaker.play("click", 1)
    speaker.use([JACK])
    may_open.set()
    assert has_moved.wait(30)
    speaker.close()
    assert speaker.route.card == JACK and system.mixer is None


def test_music_keeps_the_device_until_it_stops(system):
    system.speaker.play_music("dodo-easy", 1)
    settle(system)
    system.clock.now += 10 * IDLE_SECONDS
    assert system.speaker.step() is None
    assert system.mixer.music == "dodo-easy"
    system.speaker.play_music(None, 1)
    assert system.speaker.step() == system.clock.now + IDLE_SECONDS
    settle(system)
    assert system.mixer is None


@pytest.mark.parametrize("between", [[USB], []])
def test_music_moves_to_the_next_card(system, between):
    system.speaker.play_music("dodo-easy", 1)
    for cards in (between, [JACK]):
        system.speaker.use(cards)
        settle(system)
    assert (system.mixer.card, system.mixer.music) == (JACK, "dodo-easy")


@pytest.mark.parametrize(("track", "volume"), [(None, 1), ("dodo-easy", 0)])
def test_silent_music_does_not_open_the_device(system, track, volume):
    system.speaker.play_music(track, volume)
    assert system.speaker.step() is None
    assert system.mixer is None


def test_the_same_music_is_not_passed_on_twice(system):
    system.speaker.play_music("dodo-easy", 1)
    settle(system)
    system.mixer.play_music = lambda track, volume: system.heard.append(volume)
    for volume in (1, 0.5, 0.5):
        system.speaker.play_music("dodo-easy", volume)
        settle(system)
    assert system.heard == [0.5]


def test_the_thread_wakes_when_the_music_asks(system):
    system.speaker.play_music("dodo-easy", 1)
    settle(system)
    system.mixer.tend_music = lambda: 0.04
    assert system.speaker.step() == system.clock.now + 0.04
