"""Each language's usual voice, and the synthesiser that a voice's name stands for."""

from companion.ui.voice.kokoro_voice import KOKORO_NAME, KokoroNarrator
from companion.ui.voice.narrator import Narrator
from companion.ui.voice.pico_voice import PICO_NAME, PicoNarrator
from companion.ui.voice.piper_voice import PiperNarrator

USUAL_VOICES = {"en": "en_GB-cori-high", "fr": "kokoro-ff_siwis", "de": "pico-de-DE"}


def narrator_named(voice: str, threads: int | None = None) -> Narrator:
    if KOKORO_NAME.fullmatch(voice):
        return KokoroNarrator(voice, threads)
    if PICO_NAME.fullmatch(voice):
        return PicoNarrator(voice)
    return PiperNarrator(voice, threads)
