"""Derives the lights, the buzzer, the sounds and the speech from the table's state."""

from collections.abc import Sequence
from typing import Protocol

from companion.table.core import Core
from companion.table.cue_player import CuePlayer
from companion.table.cues import Beep, Lights, Schedule
from companion.table.screen import key_actions
from companion.ui.speaker import Speaker
from hardware.keys import PANEL_KEYS

_ALWAYS = float("-inf")

# What the buzzer plays in place of a sound when there is no speaker: (hertz, seconds) notes.
_TUNES: dict[str, tuple[tuple[int, float], ...]] = {
    "click": ((1320, 0.02),),
    "oops": ((440, 0.1), (330, 0.16)),
    "no": ((440, 0.1), (330, 0.16)),
    "fall": ((880, 0.15), (660, 0.15), (440, 0.15), (220, 0.4)),
    "party": ((523, 0.12), (659, 0.12), (784, 0.12), (1047, 0.4)),
}
_USUAL_TUNE = ((784, 0.08), (1047, 0.14))


class Voice(Protocol):
    def say(self, phrases: Sequence[str], volume: float) -> None:
        """Cuts off what is being said, starts on these, and returns at once."""


class Outputs:
    def __init__(self, cues: CuePlayer, speaker: Speaker, voice: Voice | None) -> None:
        self._cues, self._speaker, self._voice = cues, speaker, voice
        self._tune: tuple[Beep, ...] = ()
        self._spoken: tuple[object, ...] = ()

    def follow(self, core: Core) -> None:
        self._play_sounds(core)
        self._cues.publish(self._schedule(core))
        self._speak(core)

    def _play_sounds(self, core: Core) -> None:
        table, sounds = core.table, core.announcements.take_sounds()
        for sound in () if table.is_silent else sounds:
            if self._speaker.works:
                self._speaker.play(sound, table.own_settings.volume / 100)
            else:
                self._tune = _tune(sound, table.now)

    def _schedule(self, core: Core) -> Schedule:
        table, screen = core.table, core.screens.top
        lights = [Lights(_ALWAYS, frozenset(PANEL_KEYS))] if screen.is_secret else screen.lights()
        if lights is None:
            lights = [Lights(_ALWAYS, frozenset(PANEL_KEYS).intersection(key_actions(screen)))]
        timekeepers = core.screens.timekeepers
        beeps = (*(beep for keeper in timekeepers for beep in keeper.beeps()), *self._tune)
        digits = timekeepers[0].digits()
        return Schedule(tuple(lights), () if table.is_silent else beeps, tuple(digits))

    def _speak(self, core: Core) -> None:
        table, screen = core.table, core.screens.top
        phrases = tuple(screen.speech())
        if table.notice:
            phrases = (table.notice.words,)
        if screen.is_secret or table.is_silent:
            phrases = ()
        spoken = (table.notice or screen, phrases)
        must_repeat = core.announcements.take_repeat()
        if self._voice and (spoken != self._spoken or must_repeat):
            self._voice.say(phrases, table.own_settings.volume / 100)
        self._spoken = spoken


def _tune(sound: str, start: float) -> tuple[Beep, ...]:
    beeps = []
    for hertz, seconds in _TUNES.get(sound, _USUAL_TUNE):
        beeps.append(Beep(start, seconds, hertz))
        start += seconds
    return tuple(beeps)
