"""A voice of the model Kokoro-82M. It reads phonemes, which Piper's copy of espeak-ng supplies."""

import json
import re
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from piper.phonemize_espeak import EspeakPhonemizer

from companion.ui.voice.kokoro_styles import styles_of
from companion.ui.voice.mastering import Samples, Take
from companion.ui.voice.models import from_the_hub, open_model
from companion.ui.voice.narrator import VoiceError
from companion.ui.voice.respelling import respelt
from companion.words import _

# A speaker's name starts with a letter for the accent.
_ESPEAK_VOICES = {"a": "en-us", "b": "en", "e": "es", "f": "fr", "i": "it", "p": "pt-br"}
KOKORO_NAME = re.compile(rf"kokoro-[{''.join(_ESPEAK_VOICES)}][fm]_[a-z]+")

_HUB_REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
_RATE = 24000
_EDGE = 0
# Kokoro learnt these pairs as single letters.
_JOINED = {"aɪ": "I", "aʊ": "W", "eɪ": "A", "oʊ": "O", "əʊ": "Q", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ"}  # noqa: RUF001


class _Model(NamedTuple):
    session: onnxruntime.InferenceSession
    vocabulary: dict[str, int]
    styles: NDArray[np.float32]
    phonemizer: EspeakPhonemizer


class KokoroNarrator:
    """`name` matches KOKORO_NAME. The model is loaded when first needed."""

    def __init__(self, name: str, threads: int | None = None) -> None:
        self.name, self._threads = name, threads
        self._speaker = name.removeprefix("kokoro-")
        self._model: _Model | None = None

    def read(self, language: str, phrase: str, pace: float = 1.0) -> Take:
        text = respelt(language, phrase) + ("." if phrase[-1:].isalnum() else "")
        sentences = self.load().phonemizer.phonemize(_ESPEAK_VOICES[self._speaker[0]], text)
        return Take([self._say("".join(each), pace) for each in sentences], _RATE)

    def load(self) -> _Model:
        if self._model:
            return self._model
        styles = styles_of(self._speaker)
        tokenizer = from_the_hub(_HUB_REPOSITORY, "tokenizer.json", self.name)
        model = from_the_hub(_HUB_REPOSITORY, "onnx/model.onnx", self.name)
        try:
            vocabulary = json.loads(tokenizer.read_bytes())["model"]["vocab"]
            session = open_model(model, self._threads)
        except Exception as error:  # ONNX Runtime's errors share no other base class.
            message = _("{voice} cannot be loaded as a Kokoro voice: {cause}")
            raise VoiceError(message.format(voice=model, cause=repr(error))) from error
        self._model = _Model(session, vocabulary, styles, EspeakPhonemizer())
        return self._model

    def _say(self, phonemes: str, pace: float) -> Samples:
        session, vocabulary, styles, _phonemizer = self.load()
        for pair, letter in _JOINED.items():
            phonemes = phonemes.replace(pair, letter)
        tokens = [vocabulary[each] for each in phonemes.strip() if each in vocabulary]
        tokens = tokens[: len(styles)]
        if not tokens:
            return np.zeros(0)
        inputs = {
            "input_ids": np.array([[_EDGE, *tokens, _EDGE]], dtype=np.int64),
            "style": styles[len(tokens) - 1],
            # Not slowed for children: a slowed Kokoro puts a stray vowel before a sentence.
            "speed": np.array([pace], dtype=np.float32),
        }
        return np.asarray(session.run(None, inputs)[0], dtype=np.float64).ravel()
