"""Formant synthesis: a buzz at a changing pitch, heard through a mouth of changing shape."""

from collections.abc import Sequence

import numpy as np

from assets.sounds.instruments import RATE, Signal, eased, noise, timeline

Mouth = tuple[float, float, float]
"""The three lowest resonances, in hertz. These are a child's, which suit a small toy."""

AH, EH, EE = (950, 1500, 3100), (720, 2050, 3000), (480, 2700, 3500)
OH, OO, MM = (620, 1050, 2900), (460, 850, 2700), (420, 1300, 2600)

_STRENGTHS, _WIDTHS = (1, 0.7, 0.3), (110, 150, 220)
# What a small speaker cannot play would only use up headroom.
_LOWEST, _HIGHEST = 420, 4600


def cry(
    seconds: float,
    pitches: Sequence[float],
    mouths: Sequence[Mouth],
    swell: Sequence[float] = (1, 1),
    *,
    quaver: tuple[float, float] = (0, 0),
    rasp: float = 0,
    breath: float = 0.02,
) -> Signal:
    """Pitch, mouth and loudness each glide through their values, evenly spaced in time.

    `quaver` is a bleat or a growl, as beats a second and depth. `rasp` roughens the pitch.
    """
    times = timeline(seconds)
    shake = quaver[1] * np.sin(2 * np.pi * quaver[0] * times)
    unsteadiness = 0.006 * noise(0, 30, seconds, seed=1) + rasp * noise(30, 400, seconds, seed=2)
    hertz = _glide(pitches, times) * (1 + 0.08 * shake + unsteadiness)
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    formants = [_glide(track, times) for track in zip(*mouths, strict=True)]
    buzz = np.zeros_like(times)
    power = np.zeros_like(times)
    for harmonic in range(1, int(_HIGHEST * 1.3 / min(pitches))):
        gain = _resonance(harmonic * hertz, formants)
        buzz += gain * np.sin(harmonic * phase + 0.3 * harmonic**2)
        power += gain**2
    air = sum(
        strength
        * noise(0, 2 * width, seconds, seed=width)
        * np.sin(2 * np.pi * np.cumsum(f) / RATE)
        for f, strength, width in zip(formants, _STRENGTHS, _WIDTHS, strict=True)
    )
    voice = buzz / np.sqrt(power) + breath * air
    return eased(voice * _glide(swell, times) * (1 + shake), 0.008, min(0.05, seconds / 4))


def _glide(values: Sequence[float], times: Signal) -> Signal:
    """Rounds the corners, as muscles do."""
    straight = np.interp(times, np.linspace(0, times[-1], len(values)), values)
    reach = len(times) // (3 * len(values))
    window = np.hanning(2 * reach + 1)
    return np.convolve(np.pad(straight, reach, "edge"), window / window.sum(), "valid")


def _resonance(hertz: Signal, formants: list[Signal]) -> Signal:
    peaks = sum(
        strength / np.hypot(1, (hertz - formant) / width)
        for formant, strength, width in zip(formants, _STRENGTHS, _WIDTHS, strict=True)
    )
    return np.asarray(peaks / (1 + (_LOWEST / hertz) ** 8) / (1 + (hertz / _HIGHEST) ** 12))
