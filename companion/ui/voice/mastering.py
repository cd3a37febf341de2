"""Turns a narrator's take into a small Ogg clip, trimmed and as loud as every other."""

import io
import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from numpy.typing import NDArray

Samples = NDArray[np.float64]

SPEECH_DBFS = -17.0
# Vorbis overshoots the peaks that it is given.
_CEILING, _KNEE = 0.75, 0.5
_QUIET_BELOW_LOUDEST = 10 ** (-40 / 20)
_WINDOW_SECONDS, _MARGIN_SECONDS, _FULL_STOP_SECONDS = 0.02, 0.03, 0.25
_COMPRESSION = 1.0
_UNFINISHED = "unfinished.part"


class Take(NamedTuple):
    sentences: list[Samples]
    rate: int


def master(take: Take) -> Samples:
    """Trims, levels and joins a take's sentences. An empty take becomes a moment of silence."""
    pause = np.zeros(round(_FULL_STOP_SECONDS * take.rate))
    sentences = [_trimmed_and_level(each, take.rate) for each in take.sentences if each.any()]
    joined = [part for sentence in sentences for part in (pause, sentence)][1:]
    return np.concatenate(joined or [pause])


def save_clip(path: Path, take: Take, voice: str) -> None:
    """Writes the clip atomically, with the voice's name in its artist tag."""
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", take.rate, 1, "VORBIS", format="OGG", compression_level=_COMPRESSION
    ) as clip:
        clip.artist = voice
        clip.write(master(take))
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(_UNFINISHED)
    try:
        with unfinished.open("wb") as file:
            file.write(encoded.getvalue())
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def voice_of(path: Path) -> str | None:
    """Returns the name of the clip's voice, or None if the clip is missing or damaged."""
    try:
        with soundfile.SoundFile(path) as clip:
            return str(clip.artist)
    except soundfile.SoundFileError:
        return None


def resampled(samples: Samples, rate: int, new_rate: int) -> Samples:
    count = round(len(samples) * new_rate / rate)
    if not count:
        return np.zeros(0)
    return np.fft.irfft(np.fft.rfft(samples), count) * count / len(samples)


def _trimmed_and_level(samples: Samples, rate: int) -> Samples:
    window, margin = round(_WINDOW_SECONDS * rate), round(_MARGIN_SECONDS * rate)
    samples = np.pad(samples, window + margin)
    loudness = np.sqrt(np.convolve(samples**2, np.ones(window) / window, "same"))
    spoken = np.flatnonzero(loudness > loudness.max() * _QUIET_BELOW_LOUDEST)
    gain = 10 ** (SPEECH_DBFS / 20) / np.sqrt(np.mean(samples[spoken] ** 2))
    kept = gain * samples[spoken[0] - margin : spoken[-1] + margin]
    fade = np.linspace(0, 1, margin)
    kept[:margin] *= fade
    kept[-margin:] *= fade[::-1]
    return _with_rounded_peaks(kept)


def _with_rounded_peaks(samples: Samples) -> Samples:
    room = _CEILING - _KNEE
    within = np.clip(samples, -_KNEE, _KNEE)
    return np.asarray(within + room * np.tanh((samples - within) / room))
