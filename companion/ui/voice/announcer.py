"""Speaks prompts on a thread of its own, which starts with the first one and sleeps between."""

import threading
from collections.abc import Callable, Iterable, Sequence
from queue import SimpleQueue
from typing import NamedTuple, Protocol

from companion.words import language

BREATH_SECONDS = 0.25
LONGEST_WAIT_SECONDS = 1.6
"""Speech waits for a sound effect to end, but no longer than this."""


class Mouth(Protocol):
    def seconds_of_effects_left(self) -> float: ...

    def speak(self, recording: bytes, volume: float) -> float | None: ...

    def hush(self) -> None: ...


class _Prompt(NamedTuple):
    language: str
    phrases: tuple[str, ...]
    volume: float
    cut_off: threading.Event


class Announcer:
    """Call it from one thread. `recordings` takes a language and a phrase."""

    def __init__(self, mouth: Mouth, recordings: Callable[[str, str], Iterable[bytes]]) -> None:
        self._mouth, self._recordings = mouth, recordings
        self._prompts: SimpleQueue[_Prompt | None] = SimpleQueue()
        self._cut_off = threading.Event()
        self._thread: threading.Thread | None = None

    def say(self, phrases: Sequence[str], volume: float) -> None:
        """Cuts off what is being said, starts on these, and returns at once."""
        self._cut_off.set()
        if not phrases or not volume:
            return
        self._cut_off = threading.Event()
        self._prompts.put(_Prompt(language(), tuple(phrases), volume, self._cut_off))
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._cut_off.set()
        if self._thread:
            self._prompts.put(None)
            self._thread.join()

    def _run(self) -> None:
        while prompt := self._prompts.get():
            pause = min(self._mouth.seconds_of_effects_left(), LONGEST_WAIT_SECONDS)
            prompt.cut_off.wait(pause)
            for phrase in prompt.phrases:
                if prompt.cut_off.is_set():
                    break
                self._speak(phrase, prompt)

    def _speak(self, phrase: str, prompt: _Prompt) -> None:
        for recording in self._recordings(prompt.language, phrase):
            if prompt.cut_off.is_set():
                return
            seconds = self._mouth.speak(recording, prompt.volume)
            if seconds is not None:
                if prompt.cut_off.wait(seconds + BREATH_SECONDS):
                    self._mouth.hush()
                return
