"""The instruments that the effects and the music are played on."""

import random

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 22050


def timeline(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def eased(signal: Signal, attack: float, release: float) -> Signal:
    """Starts and ends at zero, so that the speaker does not pop."""
    times = timeline(len(signal) / RATE)
    return signal * np.minimum(times / attack, 1) * np.minimum(times[::-1] / release, 1)


def struck(hertz: float, seconds: float, partials: dict[float, float]) -> Signal:
    """Partials, as pitch ratio to strength. The high ones die first, as in wood and metal."""
    times = timeline(seconds)
    signal = np.zeros_like(times)
    for ratio, strength in partials.items():
        if hertz * ratio < RATE * 0.4:
            decay = np.exp(-4.5 * ratio**0.6 * times / seconds)
            signal += strength * decay * np.sin(2 * np.pi * hertz * ratio * times)
    return eased(signal, 0.002, seconds / 5)


def blown(pitches: list[float], seconds: float, harmonics: list[float], wobble: float) -> Signal:
    """Slides through the pitches."""
    times = timeline(seconds)
    hertz = np.exp(np.interp(times, np.linspace(0, seconds, len(pitches)), np.log(pitches)))
    phase = 2 * np.pi * np.cumsum(hertz * (1 + wobble * np.sin(2 * np.pi * 7 * times))) / RATE
    overtones = [strength * np.sin(n * phase) for n, strength in enumerate(harmonics, 1)]
    return eased(np.sum(overtones, axis=0), 0.012, min(0.08, seconds / 3))


def marimba(hertz: float, seconds: float = 0.35) -> Signal:
    return struck(hertz, seconds, {1: 1, 2: 0.25, 3.9: 0.2})


def bell(hertz: float, seconds: float = 0.8) -> Signal:
    return struck(hertz, seconds, {1: 1, 2: 0.3, 2.76: 0.15})


def block(hertz: float, seconds: float = 0.09) -> Signal:
    return struck(hertz, seconds, {1: 1, 1.58: 0.5, 2.57: 0.3})


def whistle(pitches: list[float], seconds: float, wobble: float = 0) -> Signal:
    return blown(pitches, seconds, [1, 0.25, 0.08], wobble)


def reed(hertz: float, seconds: float) -> Signal:
    return blown([hertz], seconds, [1, 0.1, 0.6, 0.05, 0.25], 0)


def horn(hertz: float, seconds: float) -> Signal:
    return blown([hertz], seconds, [0.8, 0.7, 0.45, 0.25, 0.1], 0.004)


def noise(low: float, high: float, seconds: float, seed: int = 0) -> Signal:
    """Steady noise between two pitches, with an RMS of one."""
    chance = random.Random(seed)  # Unlike NumPy's, its sequence is the same in every version.
    white = [chance.random() - 0.5 for _ in timeline(seconds)]
    hertz = np.fft.rfftfreq(len(white), 1 / RATE)
    band = np.fft.irfft(np.fft.rfft(white) * ((low < hertz) & (hertz < high)), len(white))
    return np.asarray(band / band.std())


def hiss(low: float, high: float, seconds: float) -> Signal:
    """A dying burst of noise between two pitches."""
    times = timeline(seconds)
    return eased(0.5 * noise(low, high, seconds) * np.exp(-4 * times / seconds), 0.006, seconds / 4)


def mix(*notes: tuple[float, Signal]) -> Signal:
    """Notes, each with the second at which it starts."""
    placed = [np.concatenate([np.zeros(round(start * RATE)), note]) for start, note in notes]
    length = max(len(note) for note in placed)
    return np.asarray(np.sum([np.pad(note, (0, length - len(note))) for note in placed], axis=0))
