"""A voice of SVOX Pico, through its program pico2wave."""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile

from companion.ui.voice.mastering import Samples, Take, resampled
from companion.ui.voice.narrator import VoiceError, need_program
from companion.ui.voice.respelling import respelt
from companion.words import _

PICO_NAME = re.compile(r"pico-(de-DE|en-GB|en-US|es-ES|fr-FR|it-IT)")

# At Pico's own 16 kHz, Vorbis would spend too few bits on the consonants.
_RATE = 22050
_PERCENT_SPEED_FOR_SMALL_CHILDREN = 80
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


class PicoNarrator:
    """`name` matches PICO_NAME."""

    def __init__(self, name: str) -> None:
        self.name = name

    def read(self, language: str, phrase: str, pace: float = 1.0) -> Take:
        sentences = _SENTENCE_END.split(re.sub(r"[<>]", " ", phrase))
        return Take([self._say(respelt(language, each), pace) for each in sentences], _RATE)

    def load(self) -> str:
        return need_program("pico2wave", package="libttspico-utils", voice=self.name)

    def _say(self, sentence: str, pace: float) -> Samples:
        speed = round(_PERCENT_SPEED_FOR_SMALL_CHILDREN * pace)
        # Pico would read the "2." that ends a German sentence as "second".
        sentence = re.sub(r"(?<=\d)\.$", " .", sentence)
        markup = f'<speed level="{speed}">{sentence}'
        with TemporaryDirectory() as scratch:
            wave = Path(scratch) / "take.wav"
            command = [self.load(), "-l", self.name.removeprefix("pico-"), "-w", str(wave), markup]
            spoken = subprocess.run(command, capture_output=True, text=True, check=False)
            if spoken.returncode:
                message = _("{voice} cannot speak: {cause}")
                raise VoiceError(message.format(voice=self.name, cause=spoken.stderr.strip()))
            samples, rate = soundfile.read(wave)
        return resampled(samples, rate, _RATE)
