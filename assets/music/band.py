"""Plays written parts into a loop, in which the last notes ring on over the first."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from assets.sounds.instruments import RATE, Signal, eased, hiss, noise, struck, timeline

# Speech is at -17 dBFS. The ceiling leaves room for the loudest effect, which peaks at -2 dBFS.
MUSIC_DBFS, CEILING = -30.5, 0.19

Instrument = Callable[[float, float], Signal]
"""Takes a note's hertz and its written seconds."""

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# The bass's root and fifth, then three close notes that lie under the tune.
_CHORDS = {
    "C": "C3 G3 E4 G4 C5",
    "Dm": "D3 A3 F4 A4 D5",
    "Em": "E3 B3 E4 G4 B4",
    "F": "F3 C4 F4 A4 C5",
    "Fm": "F3 C4 F4 Ab4 C5",
    "G7": "G3 D3 F4 G4 B4",
    "Am": "A3 E3 E4 A4 C5",
}
# The loop is cut this long before its first beat, where it is quietest.
_BREATH_SECONDS = 0.02


class Part(NamedTuple):
    instrument: Instrument
    strength: float
    bars: Sequence[str]
    """A word for each quaver: a note, notes joined by `+`, `-` to hold, or `.` to rest."""


class Piece(NamedTuple):
    beats_a_minute: float
    parts: Sequence[Part]
    echo: float = 0.2


def accompany(chords: str, pattern: str) -> list[str]:
    """A bar for each chord. In the pattern, 1 and 2 are its bass notes, and 3 to 5 the rest."""
    return [
        pattern.translate(dict(zip(b"12345", _CHORDS[chord].split(), strict=True)))
        for chord in chords.split()
    ]


def perform(piece: Piece) -> Signal:
    quaver = 30 / piece.beats_a_minute
    quavers = sum(len(bar.split()) for bar in piece.parts[0].bars)
    loop = np.zeros(round(quavers * quaver * RATE))
    for part in piece.parts:
        for start, length, name, stress in _notes(part.bars):
            note = part.instrument(_hertz(name), length * quaver)
            first = round((_BREATH_SECONDS + start * quaver) * RATE)
            loop[(first + np.arange(len(note))) % len(loop)] += part.strength * stress * note
    loop += piece.echo * _room(loop)
    loop *= 10 ** (MUSIC_DBFS / 20) / loop.std()
    return loop * min(1, CEILING / np.abs(loop).max())


def _notes(bars: Sequence[str]) -> Iterator[tuple[int, int, str, float]]:
    """Each note's start and length in quavers, its name, and how hard it is played."""
    words = [(place, word) for bar in bars for place, word in enumerate(bar.split())]
    for start, (place, word) in enumerate(words):
        if word not in ("-", "."):
            length = 1
            while words[(start + length) % len(words)][1] == "-":
                length += 1
            stress = 1 if place == 0 else 0.8 if place % 2 else 0.9
            yield from ((start, length, name, stress) for name in word.split("+"))


def _hertz(name: str) -> float:
    semitones = _SEMITONES[name[0]] - name.count("b") + 12 * (int(name[-1]) - 4)
    return 440 * 2 ** ((semitones - 9) / 12)


def _room(loop: Signal) -> Signal:
    """The reverberation, by a circular convolution, which has no seam."""
    seconds = 1.2
    response = noise(300, 3500, seconds) * np.exp(-6 * timeline(seconds) / seconds)
    response = eased(response, 0.03, 0.2)
    response /= np.linalg.norm(response)
    return np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(response, len(loop)), len(loop))


@cache
def marimba(hertz: float, seconds: float) -> Signal:
    return eased(struck(hertz, 0.5 + 0.8 * seconds, {1: 1, 2: 0.12, 4: 0.16}), 0.008, 0.05)


@cache
def kalimba(hertz: float, seconds: float) -> Signal:
    return eased(struck(hertz, 0.7 + seconds, {1: 1, 2: 0.22, 3: 0.08, 5.9: 0.04}), 0.008, 0.05)


@cache
def music_box(hertz: float, seconds: float) -> Signal:
    """Two teeth of the comb, slightly apart, shimmer."""
    partials = {1: 1, 1.003: 0.3, 2: 0.2, 3: 0.05, 6.27: 0.06}
    return eased(struck(hertz, 0.5 + 2.2 * seconds, partials), 0.008, 0.05)


@cache
def plucked(hertz: float, seconds: float) -> Signal:
    return eased(struck(hertz, 0.2 + 0.5 * seconds, {1: 1, 2: 0.5, 3: 0.25, 4: 0.1}), 0.008, 0.05)


@cache
def bass(hertz: float, seconds: float) -> Signal:
    """Rich in overtones, from which the ear infers a note that a small speaker cannot play."""
    partials = {1: 0.7, 2: 0.7, 3: 0.7, 4: 0.5, 5: 0.2, 6: 0.1}
    return eased(struck(hertz, 0.4 + 1.3 * seconds, partials), 0.012, 0.05)


@cache
def hummed(hertz: float, seconds: float) -> Signal:
    phase = 2 * np.pi * hertz * timeline(seconds + 0.4)
    return eased(np.sin(phase) + 0.25 * np.sin(2 * phase), 0.5, 0.7)


@cache
def shaker(hertz: float, seconds: float) -> Signal:
    return eased(hiss(3000, 6000, 0.09), 0.015, 0.02)
