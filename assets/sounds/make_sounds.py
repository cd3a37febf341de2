"""Synthesises assets/sounds/*.wav. Run it with `python -m assets.sounds.make_sounds`."""

import wave
from pathlib import Path

import numpy as np

from assets.sounds import characters
from assets.sounds.instruments import (
    RATE,
    Signal,
    bell,
    block,
    eased,
    hiss,
    horn,
    marimba,
    mix,
    reed,
    whistle,
)
from companion.bundled import bundled

G4, C5, E5, F5, G5, A5 = 392.0, 523.3, 659.3, 698.5, 784.0, 880.0
C6, E6, G6, C7, E7, G7 = 1046.5, 1318.5, 1568.0, 2093.0, 2637.0, 3136.0

# Dodo's calls must carry across a room, a click must not. In dBFS, over the loudest 200 ms.
CALL, REPLY, GENTLE, SOFT = -13.0, -18.0, -22.0, -32.0
CEILING = 10 ** (-2 / 20)


def score() -> dict[str, tuple[float, Signal]]:
    """Each sound's level and notes."""
    tumble = [(0, 1150), (0.06, 1500), (0.11, 980), (0.19, 1350), (0.29, 1100), (0.42, 1250)]
    fanfare = [(0, C5), (0.14, E5), (0.28, G5), (0.42, C6), (0.7, G5)]
    sparkle = [(0.95, C7), (1.07, E7), (1.19, G7), (1.31, E7), (1.43, G7)]
    lullaby = [(0, C6), (0.4, G5), (0.8, A5), (1.2, E5)]
    splinters = [(0, 2300), (0.2, 1900), (0.235, 2900), (0.42, 2100), (0.445, 3100), (0.48, 2500)]
    twinkle = [(0.3, G6), (0.38, C7), (0.46, E7), (0.54, G7)]
    return {
        **{name: (REPLY, call()) for name, call in characters.CALLS.items()},
        "yawn": (GENTLE, characters.yawn()),
        "crack": (
            GENTLE - 2,
            mix(
                *((at, block(hertz, 0.02)) for at, hertz in splinters),
                *((at, hiss(1200, 4800, 0.03)) for at, _ in splinters),
                (0.5, 0.35 * hiss(1500, 4800, 0.16)),
            ),
        ),
        # A sticker is peeled off, is patted down, and shines.
        "keepsake": (
            REPLY - 2,
            mix(
                (0, 0.4 * hiss(1500, 4500, 0.18)[::-1]),
                (0.2, marimba(C5, 0.2)),
                *((at, 0.5 * bell(hertz, 0.6)) for at, hertz in twinkle),
            ),
        ),
        # The rhythm and the note of `warning`, so that it means the same.
        "gentle-warning": (
            REPLY - 2,
            mix(*((beat * 0.3, eased(marimba(A5, 0.5), 0.03, 0.1)) for beat in range(3))),
        ),
        "click": (SOFT, marimba(C6, 0.05)),
        "oops": (GENTLE, mix((0, whistle([620, 560], 0.1)), (0.13, whistle([500, 400], 0.16)))),
        "yes": (REPLY, mix((0, marimba(G5)), (0.1, marimba(C6)), (0.2, marimba(E6, 0.55)))),
        "no": (GENTLE, mix((0, marimba(E5, 0.4)), (0.24, marimba(C5, 0.6)))),
        "tile": (GENTLE, mix((0, whistle([600, 1100], 0.06)), (0.06, 0.7 * marimba(E6, 0.2)))),
        "flip": (GENTLE - 4, mix((0, hiss(900, 3200, 0.1)), (0.07, block(F5)))),
        "dice": (GENTLE, mix(*((at, (1 - at) * block(hertz, 0.06)) for at, hertz in tumble))),
        "coin": (REPLY - 2, mix((0, bell(C7, 0.12)), (0.07, bell(E7, 0.45)))),
        "gavel": (REPLY, mix((0, block(G4 * 1.2, 0.16)), (0.22, block(G4 * 1.2, 0.22)))),
        "chime": (REPLY, mix((0, bell(C6, 1.1)), (0.01, 0.5 * bell(G6, 1.0)))),
        "goodnight": (
            GENTLE,
            mix(*((at, bell(hertz, 1.0)) for at, hertz in lullaby), (1.7, bell(C5, 1.5))),
        ),
        # Dodo's five differ in contour, in rhythm and in timbre, all at once.
        "release": (CALL, whistle([520, 640, 1000, 1750, 1900], 0.6)),
        "bridge": (
            CALL,
            mix((0, 0.7 * block(C6)), (0.11, 0.7 * block(C6)), (0.23, bell(C7, 0.65))),
        ),
        "warning": (CALL, mix(*((beat * 0.24, reed(A5, 0.14)) for beat in range(3)))),
        "fall": (
            CALL,
            mix(
                (0, whistle([2100, 1300, 750, 430], 1.0, wobble=0.035)),
                (1.05, 1.2 * marimba(G4)),
                (1.05, hiss(500, 3000, 0.5)),
            ),
        ),
        "party": (
            CALL,
            mix(
                *((at, horn(hertz, 0.13)) for at, hertz in fanfare),
                *((0.84, 0.55 * horn(hertz, 0.8)) for hertz in (E5, G5, C6)),
                *((at, 0.4 * bell(hertz, 0.5)) for at, hertz in sparkle),
            ),
        ),
    }


def _levelled(signal: Signal, decibels: float) -> Signal:
    window = round(0.2 * RATE)
    loudest = np.sqrt(np.convolve(signal**2, np.ones(window)).max() / window)
    return signal * float(min(10 ** (decibels / 20) / loudest, CEILING / np.abs(signal).max()))


def write_sounds(folder: Path) -> None:
    for name, (decibels, signal) in score().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(_levelled(signal, decibels) * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    write_sounds(bundled("assets") / "sounds")
