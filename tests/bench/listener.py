"""Transcribes clips. Transcripts are kept, so a clip is heard only once."""

import hashlib
from functools import cached_property
from pathlib import Path

import numpy as np
import soundfile
from platformdirs import user_cache_path

from companion.bundled import APP
from companion.ui.voice.mastering import resampled

RATE, FRAMES_A_SECOND = 16000, 100
# Whisper was trained on 30 s at a time. On 10 s it is four times as quick, and errs more.
WINDOW_SECONDS = 10
MOST_TOKENS_A_SECOND = 10


class Listener:
    """A Whisper or wav2vec 2.0 model. It is never told what the clip should say."""

    def __init__(self, model, language, threads):
        self._model, self._language, self._threads = model, language, threads
        self._cache = user_cache_path(APP) / model
        (self._cache / language).mkdir(parents=True, exist_ok=True)

    def hear(self, clip):
        checksum = hashlib.sha256(clip.read_bytes()).hexdigest()
        kept = self._cache / self._language / f"{checksum}-{WINDOW_SECONDS}"
        if not kept.exists():
            samples = np.pad(resampled(*soundfile.read(clip), RATE), RATE // 4)
            transcribe = self._by_whisper if "whisper" in self._model else self._by_wav2vec
            kept.write_text(transcribe(samples), encoding="utf-8")
        return kept.read_text(encoding="utf-8")

    def _by_wav2vec(self, samples):
        return self._wav2vec(samples.astype(np.float32))["text"].lower()

    @cached_property
    def _wav2vec(self):
        import torch
        from transformers import pipeline

        torch.set_num_threads(self._threads or torch.get_num_threads())
        return pipeline("automatic-speech-recognition", self._model, device="cpu")

    def _by_whisper(self, samples):
        from ctranslate2 import StorageView

        processor, model = self._whisper
        clip_seconds = len(samples) // RATE + 3
        frames = max(WINDOW_SECONDS, clip_seconds) * FRAMES_A_SECOND
        features = processor(samples, sampling_rate=RATE, return_tensors="np").input_features
        window = StorageView.from_array(features[:, :, :frames].copy())
        steps = ("startoftranscript", self._language, "transcribe", "notimestamps")
        prompt = [f"<|{step}|>" for step in steps]
        most_tokens = 2 * MOST_TOKENS_A_SECOND * clip_seconds  # CTranslate2 halves its limit.
        [result] = model.generate(window, [prompt], beam_size=1, max_length=most_tokens)
        return processor.decode(result.sequences_ids[0], clean_up_tokenization_spaces=False).strip()

    @cached_property
    def _whisper(self):
        import ctranslate2
        from transformers import WhisperProcessor

        converted = self._cache / "int8"
        if not converted.exists():
            converter = ctranslate2.converters.TransformersConverter(self._model)
            unfinished = converter.convert(f"{converted}.part", quantization="int8", force=True)
            Path(unfinished).rename(converted)
        model = ctranslate2.models.Whisper(str(converted), intra_threads=self._threads)
        return WhisperProcessor.from_pretrained(self._model), model
