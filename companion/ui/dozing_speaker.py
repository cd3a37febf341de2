"""A speaker that holds its device only while it has something to play, on a thread of its own."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from typing import NamedTuple, Protocol

from companion.ui.sound_device import Refused
from companion.ui.voice.announcer import Mouth
from hardware.sound_cards import Kind, SoundCard

log = logging.getLogger(__name__)

IDLE_SECONDS = 15.0
# An amplifier, and still more a television, is deaf for the first moments of a new stream.
LEAD_IN_SECONDS = {Kind.HDMI: 1.0, Kind.SYSTEM: 0.15}
USUAL_LEAD_IN_SECONDS = 0.3
_STUCK_SECONDS = 15.0
_NO_MUSIC = (None, 0.0)


class Mixer(Mouth, Protocol):
    @property
    def has_music(self) -> bool: ...

    def play(self, sound: str, volume: float) -> None: ...

    def play_music(self, track: str | None, volume: float) -> None: ...

    def tend_music(self) -> float | None: ...

    def hum(self, hertz: float | None) -> None: ...

    def close(self) -> None: ...


class Route(NamedTuple):
    card: SoundCard | None
    """The card to which sound goes, if any."""
    refusals: Mapping[SoundCard, str] = {}
    """The better cards that would not open, and why."""


def open_first(
    cards: Sequence[SoundCard], open_mixer: Callable[[SoundCard], Mixer]
) -> tuple[Mixer | None, Route]:
    refusals: dict[SoundCard, str] = {}
    for card in cards:
        try:
            return open_mixer(card), Route(card, refusals)
        except Refused as refusal:
            refusals[card] = str(refusal)
    return None, Route(None, refusals)


class _Job(NamedTuple):
    do: Callable[[Mixer], float | None]
    needs_device: bool
    result: Future[float | None]


class DozingSpeaker:
    """Only `speak` and `seconds_of_effects_left` wait for the device. The rest return at once."""

    def __init__(
        self, open_mixer: Callable[[SoundCard], Mixer], clock: Callable[[], float]
    ) -> None:
        self.route = Route(None)
        self._open_mixer, self._clock = open_mixer, clock
        self._cards: Sequence[SoundCard] = ()
        self._must_reopen = False
        self._routing = threading.Lock()
        self._jobs: deque[_Job] = deque()
        self._mixer: Mixer | None = None
        self._music: tuple[str | None, float] = _NO_MUSIC
        self._ready_at = self._quiet_from = 0.0
        self._is_humming = self._is_stopping = False
        self._logged: Mapping[SoundCard, str] = {}
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)

    @property
    def works(self) -> bool:
        return self.route.card is not None

    def use(self, cards: Sequence[SoundCard]) -> None:
        """Plays on the first card that opens. A change later in the list interrupts nothing."""
        with self._routing:
            self._cards = cards
            tried = [*self.route.refusals, self.route.card]
            if list(cards[: len(tried)]) != tried:
                self.route, self._must_reopen = Route(cards[0] if cards else None), True
        self._wake.set()

    def retry(self) -> None:
        """Tries cards that refused again. Until one opens, `works` stays false."""
        with self._routing:
            self._must_reopen = True
        self._wake.set()

    def stay_awake(self) -> None:
        self._post(lambda mixer: None)

    def play(self, sound: str, volume: float) -> None:
        self._post(lambda mixer: mixer.play(sound, volume))

    def play_music(self, track: str | None, volume: float) -> None:
        """Asking again for what already plays costs nothing, and wakes no thread."""
        music = (track, volume) if track and volume else _NO_MUSIC
        if music != self._music:
            self._music = music
            self._post(self._pass_music_on, needs_device=music != _NO_MUSIC)

    def hum(self, hertz: float | None) -> None:
        def set_tone(mixer: Mixer) -> None:
            self._is_humming = bool(hertz)
            mixer.hum(hertz)

        self._post(set_tone, needs_device=bool(hertz))

    def hush(self) -> None:
        self._post(lambda mixer: mixer.hush(), needs_device=False)

    def seconds_of_effects_left(self) -> float:
        """Answers once the device is ready, so that a prompt cut off meanwhile never starts."""
        return self._ask(lambda mixer: mixer.seconds_of_effects_left()) or 0.0

    def speak(self, recording: bytes, volume: float) -> float | None:
        """Starts a recording and returns its seconds: 0 with no device, so no other is tried."""
        return self._ask(lambda mixer: mixer.speak(recording, volume))

    def step(self) -> float | None:
        """Does the work that is due, and returns when to call it again."""
        while self._must_reopen or self._jobs:
            if self._must_reopen or (self._jobs[0].needs_device and self.works and not self._mixer):
                self._reopen()
            elif self._mixer and self._clock() < self._ready_at:
                return self._ready_at
            else:
                self._do(self._jobs.popleft())
        # A failure clears `works`, so that it is not repeated without end.
        if self._mixer and self.works:
            if (seconds := self._mixer.tend_music()) is not None:
                return self._clock() + seconds
            if self._mixer.has_music:
                return None
        if self._mixer is None or self._is_humming:
            return None
        if self._clock() < self._quiet_from + IDLE_SECONDS:
            return self._quiet_from + IDLE_SECONDS
        self._let_go()
        return None

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._is_stopping = True
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(_STUCK_SECONDS)
        else:
            self._let_go()

    def _post(
        self, do: Callable[[Mixer], float | None], needs_device: bool = True
    ) -> Future[float | None]:
        job = _Job(do, needs_device, Future())
        self._jobs.append(job)
        self._wake.set()
        return job.result

    def _ask(self, do: Callable[[Mixer], float | None]) -> float | None:
        result = self._post(do)
        try:
            return result.result(_STUCK_SECONDS)
        except TimeoutError:
            result.cancel()
            return 0.0

    def _do(self, job: _Job) -> None:
        if not job.result.set_running_or_notify_cancel():
            return
        seconds: float | None = 0.0
        try:
            if self._mixer:
                seconds = job.do(self._mixer)
                self._quiet_from = max(self._quiet_from, self._clock() + (seconds or 0))
        finally:
            job.result.set_result(seconds)

    def _pass_music_on(self, mixer: Mixer) -> None:
        mixer.play_music(*self._music)

    def _reopen(self) -> None:
        with self._routing:
            cards, self._must_reopen = self._cards, False
        self._let_go()
        self._mixer, route = open_first(cards, self._open_mixer)
        with self._routing:
            if self._cards == cards:
                self.route = route
            else:
                self._must_reopen = True
        if route.card:
            lead_in = LEAD_IN_SECONDS.get(route.card.kind, USUAL_LEAD_IN_SECONDS)
            self._ready_at = self._quiet_from = self._clock() + lead_in
            if self._music != _NO_MUSIC:
                self._post(self._pass_music_on)
        for card, cause in route.refusals.items():
            if self._logged.get(card) != cause:
                log.warning("Cannot open %s: %s", card.name or "a sound device", cause)
        self._logged = route.refusals

    def _let_go(self) -> None:
        mixer, self._mixer, self._is_humming = self._mixer, None, False
        if mixer:
            mixer.close()

    def _run(self) -> None:
        while not self._is_stopping:
            self._wake.clear()
            try:
                due = self.step()
            except Exception:  # One surprise must not silence the table for the day.
                log.exception("The speaker failed.")
                self.route = Route(None)
                continue
            if not self._is_stopping:
                self._wake.wait(None if due is None else max(0, due - self._clock()))
        self._let_go()
