"""The real dozing speaker on virtual time, with pretend mixers on a pretend kernel's cards."""

from companion.ui.dozing_speaker import DozingSpeaker
from companion.ui.sound_device import Refused
from hardware.sim.sound_cards import SimulatedSoundCards
from hardware.sound_cards import SoundCards

SPEECH_SECONDS = 9.0


class PretendMixer:
    def __init__(self, system, card):
        self._system, self.card = system, card
        self.music = None

    @property
    def has_music(self):
        return self.music is not None

    def play_music(self, track, volume):
        self.music = track

    def tend_music(self):
        return None

    def play(self, sound, volume):
        self._system.heard.append((self.card.id, sound))

    def hum(self, hertz):
        self.play(hertz, 1)

    def speak(self, recording, volume):
        self.play(recording, volume)
        return SPEECH_SECONDS

    def seconds_of_effects_left(self):
        return 0.0

    def hush(self):
        pass

    def close(self):
        self._system.mixer = None


class SoundSystem:
    def __init__(self, root):
        self.kernel = SimulatedSoundCards(root)
        self.heard, self.tried, self.busy = [], [], set()
        self.mixer = self.speaker = None
        self.cause = "Device or resource busy"

    def open_mixer(self, card):
        assert self.mixer is None
        self.tried.append(card.id)
        if card.id in self.busy:
            raise Refused(self.cause)
        self.mixer = PretendMixer(self, card)
        return self.mixer

    def fit(self, parts):
        self.mixer, self.speaker = None, DozingSpeaker(self.open_mixer, parts.clock)
        parts.speaker = parts.routed_speaker = self.speaker
        parts.voice, parts.find_sound_cards = self, SoundCards(self.kernel.root).connected

    def say(self, phrases, volume):
        """The real voice waits on a thread, so here phrases go the way of effects."""
        for phrase in phrases:
            self.speaker.play(phrase, volume)

    def switch_on(self, switch_on, settings=""):
        table = switch_on({"table": settings}, adapt=self.fit)
        table.on_step.append(self.speaker.step)
        table.wait(3)
        return table
