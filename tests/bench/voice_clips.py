"""Has Whisper listen to each English clip, and lists those that may not say their phrase.

    python -m tests.bench.voice_clips [FOLDER] [--retakes N]

Needs the `voice` and `listen` extras. Transcripts are kept, so a clip is heard only once.
"""

import argparse
import hashlib
import sys
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
from platformdirs import user_cache_path
from tqdm import tqdm

from companion.app.phrase_book import phrase_book
from companion.bundled import bundled
from companion.cli.arguments import APP
from companion.cli.games import catalogue
from companion.cli.settings import schemas
from companion.cli.voice_build import ENGLISH_VOICE
from companion.settings.load import load_settings
from companion.ui.voice.clips import clip_path
from companion.ui.voice.mastering import save_clip
from companion.ui.voice.piper_voice import Narrator
from tests.support.mishearings import likeness, mishearings

MODEL = "openai/whisper-small"
RATE, FRAMES_A_SECOND = 16000, 100
PROMPT = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
# Whisper was trained on 30 s at a time. On 10 s it is four times as quick, and errs more.
QUICK_SECONDS, FULL_SECONDS = 10, 30


class Listener:
    """It is never told what the clip should say."""

    def __init__(self, threads):
        self._threads = threads
        self._cache = user_cache_path(APP) / MODEL
        (self._cache / "heard").mkdir(parents=True, exist_ok=True)

    def hear(self, clip, seconds):
        kept = self._cache / "heard" / f"{hashlib.sha256(clip.read_bytes()).hexdigest()}-{seconds}"
        if not kept.exists():
            kept.write_text(self._transcribe(clip, seconds), encoding="utf-8")
        return kept.read_text(encoding="utf-8")

    def _transcribe(self, clip, seconds):
        from ctranslate2 import StorageView

        processor, model = self._whisper
        samples, rate = soundfile.read(clip)
        count = round(len(samples) * RATE / rate)
        samples = np.fft.irfft(np.fft.rfft(samples), count) * count / len(samples)
        samples = np.pad(samples, RATE // 4)
        frames = max(seconds, len(samples) // RATE + 3) * FRAMES_A_SECOND
        features = processor(samples, sampling_rate=RATE, return_tensors="np").input_features
        window = StorageView.from_array(features[:, :, :frames].copy())
        [result] = model.generate(window, [PROMPT], beam_size=1, max_length=200)
        return processor.decode(result.sequences_ids[0], clean_up_tokenization_spaces=False).strip()

    @cached_property
    def _whisper(self):
        import ctranslate2
        from transformers import WhisperProcessor

        converted = self._cache / "int8"
        if not converted.exists():
            converter = ctranslate2.converters.TransformersConverter(MODEL)
            unfinished = converter.convert(f"{converted}.part", quantization="int8", force=True)
            Path(unfinished).rename(converted)
        model = ctranslate2.models.Whisper(str(converted), intra_threads=self._threads)
        return WhisperProcessor.from_pretrained(MODEL), model


def doubt(listener, clip, phrase):
    """What was heard instead of the phrase, or None if the clip says it."""
    if not clip.exists():
        return ""
    for seconds in (QUICK_SECONDS, FULL_SECONDS):
        heard = listener.hear(clip, seconds)
        if not mishearings(phrase, heard):
            return None
    return heard


def retake(listener, narrator, clip, phrase, takes):
    """Keeps whichever take is heard best, the old one included."""

    def score(path):
        heard = listener.hear(path, QUICK_SECONDS)
        return not mishearings(phrase, heard), likeness(phrase, heard)

    with TemporaryDirectory(dir=clip.parents[1]) as scratch:
        take = Path(scratch) / clip.name
        for _ in range(takes):
            if score(clip)[0]:
                return
            save_clip(take, narrator.read("en", phrase), narrator.name)
            if score(take) > score(clip):
                take.replace(clip)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=bundled("assets") / "voice")
    parser.add_argument("--retakes", type=int, default=0, help="tries for each doubtful clip")
    parser.add_argument("--only", default="", help="only the phrases that hold this text")
    parser.add_argument("--threads", type=int, default=0)
    args = parser.parse_args()
    listener, narrator = Listener(args.threads), Narrator(ENGLISH_VOICE, args.threads)
    book = phrase_book(catalogue(), load_settings(schemas(), None), "en")
    phrases = [phrase for phrase in book if args.only in phrase]
    doubtful = []
    for phrase in tqdm(phrases, unit="clip"):
        clip = clip_path(args.folder, "en", phrase)
        if clip.exists() and doubt(listener, clip, phrase) is not None:
            retake(listener, narrator, clip, phrase, args.retakes)
        if (heard := doubt(listener, clip, phrase)) is not None:
            doubtful.append((likeness(phrase, heard), clip, phrase, heard))
    for share, clip, phrase, heard in sorted(doubtful):
        print(f"{share:.0%} alike: {clip.name}" if clip.exists() else f"Missing: {clip.name}")
        print(f"  phrase: {phrase}\n  heard:  {heard}")
    print(f"{len(phrases) - len(doubtful)} of {len(phrases)} clips were heard word for word.")
    return 1 if doubtful or not phrases else 0


if __name__ == "__main__":
    sys.exit(main())
