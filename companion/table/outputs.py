"""Derives the lights, the buzzer, the sounds, the music and the speech from the table's state."""

from collections.abc import Sequence
from typing import Protocol

from companion.table.core import Core
from companion.table.cue_player import CuePlayer
from companion.table.cues import Beep, Lights, Schedule
from companion.table.screen import key_actions
from companion.table.table import Table
from companion.ui.speaker import Speaker
from companion.ui.voice.announcer import BREATH_SECONDS, LONGEST_WAIT_SECONDS
from companion.ui.voice.lengths import effect_seconds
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
        self._music: tuple[str, int] | None = None
        self._effects_end = _ALWAYS

    def before_frame(self, core: Core) -> None:
        """The click and the lights answer a press at once, however slow its picture is."""
        self._play_sounds(core)
        self._cues.publish(self._schedule(core))

    def after_frame(self, core: Core) -> None:
        """Speech and music read files, which the picture should not wait for."""
        self._speak(core)
        self._play_music(core)

    def _play_sounds(self, core: Core) -> None:
        table, sounds = core.table, core.announcements.take_sounds()
        for sound in () if table.is_silent else sounds:
            if self._speaker.works:
                self._speaker.play(sound, table.volume / 100)
                self._effects_end = max(self._effects_end, table.now + effect_seconds(sound))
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
        phrases = (table.notice.words,) if table.notice else tuple(screen.speech())
        asides = tuple(core.announcements.take_asides())
        if screen.is_secret or table.is_silent:
            phrases = asides = ()
        spoken = (table.notice or screen, phrases)
        is_due = core.announcements.take_repeat() or spoken != self._spoken
        self._spoken = spoken
        if self._voice and (is_due or asides):
            wordings = core.turns.word(asides + phrases if is_due else asides)
            self._voice.say(wordings, table.volume / 100)
            core.announcements.note_speech(self._end_of(wordings, table))

    def _end_of(self, wordings: Sequence[str], table: Table) -> float:
        if not (wordings and table.volume and self._speaker.works):
            return table.now
        start = min(max(table.now, self._effects_end), table.now + LONGEST_WAIT_SECONDS)
        return start + sum(table.seconds_to_say(each) + BREATH_SECONDS for each in wordings)

    def _play_music(self, core: Core) -> None:
        table, screen = core.table, core.screens.top
        is_wanted = table.own_settings.music and not (table.is_silent or screen.is_secret)
        track = screen.music_track() if is_wanted and table.volume else None
        music = (track, table.volume) if track else None
        if music != self._music:
            self._music = music
            self._speaker.play_music(track, table.volume / 100)


def _tune(sound: str, start: float) -> tuple[Beep, ...]:
    beeps = []
    for hertz, seconds in _TUNES.get(sound, _USUAL_TUNE):
        beeps.append(Beep(start, seconds, hertz))
        start += seconds
    return tuple(beeps)
