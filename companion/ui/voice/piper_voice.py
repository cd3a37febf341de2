"""A Piper voice. Piper is under the GPL and optional, so only `voice build` imports this."""

import json
import re
from pathlib import Path

import numpy as np
from piper import PiperConfig, PiperVoice, SynthesisConfig

from companion.ui.voice.mastering import Samples, Take
from companion.ui.voice.models import from_the_hub, open_model
from companion.ui.voice.narrator import VoiceError
from companion.ui.voice.respelling import respelt
from companion.words import _

_HUB_REPOSITORY = "rhasspy/piper-voices"
_HUB_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")
# Slower and steadier than the voice's own habit, for small children.
_SLOWER, _WAVER = 1.15, 0.33


class PiperNarrator:
    """`voice` is a name from the hub or an .onnx file. The model is loaded when first needed."""

    def __init__(self, voice: str, threads: int | None = None) -> None:
        self._threads = threads
        self._piper: PiperVoice | None = None
        self._file = Path(voice).expanduser() if voice.endswith(".onnx") else None
        self.name = self._file.stem if self._file else voice
        if self._file:
            for needed in (self._file, Path(f"{self._file}.json")):
                if not needed.is_file():
                    message = _(
                        "{file} is missing. A voice is an .onnx file and its .onnx.json, "
                        "side by side."
                    )
                    raise VoiceError(message.format(file=needed))
        elif not _HUB_NAME.fullmatch(voice):
            message = _(
                "{voice} is not a Piper voice. Give a name such as fr_FR-siwis-medium, "
                "or an .onnx file."
            )
            raise VoiceError(message.format(voice=repr(voice)))

    def read(self, language: str, phrase: str, pace: float = 1.0) -> Take:
        """Synthesises the phrase. The result differs a little each time."""
        piper = self.load()
        manner = SynthesisConfig(
            length_scale=piper.config.length_scale * _SLOWER / pace,
            noise_scale=_WAVER,
            noise_w_scale=_WAVER,
        )
        # Piper may babble on after a lone word, even with a full stop. A comma ends it cleanly.
        text = respelt(language, phrase) + ("," if phrase[-1:].isalnum() else "")
        sentences: list[Samples] = [
            np.asarray(sentence.audio_float_array, dtype=np.float64)
            for sentence in piper.synthesize(text, manner)
        ]
        return Take(sentences, piper.config.sample_rate)

    def load(self) -> PiperVoice:
        if self._piper:
            return self._piper
        settings, model = self._find(".onnx.json"), self._find(".onnx")
        try:
            config = PiperConfig.from_dict(json.loads(settings.read_bytes()))
            session = open_model(model, self._threads)
        except Exception as error:  # ONNX Runtime's errors share no other base class.
            message = _("{voice} cannot be loaded as a Piper voice: {cause}")
            raise VoiceError(message.format(voice=model, cause=repr(error))) from error
        self._piper = PiperVoice(session=session, config=config)
        return self._piper

    def _find(self, ending: str) -> Path:
        if self._file:
            return self._file.with_name(self.name + ending)
        folder = _HUB_NAME.sub(r"\2/\1/\3/\4", self.name)
        return from_the_hub(_HUB_REPOSITORY, f"{folder}/{self.name}{ending}", self.name)
