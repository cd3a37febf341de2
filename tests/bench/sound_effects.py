"""Measures the effects' levels, and how well calls and characters are told apart in a café.

    python -m tests.bench.sound_effects

The listener is a model: it knows each call's spectrogram, and picks the best match.
"""

import wave

import numpy as np

from companion.bundled import bundled

RATE = 22050
CALLS = ("release", "bridge", "warning", "fall", "party")
DOUDOUS = tuple(sorted(path.stem for path in (bundled("assets") / "sounds").glob("doudou-*.wav")))
SMALL_SPEAKER = (400, 5000)
FRAME, HOP = 512, 256
BAND_EDGES = np.geomspace(*SMALL_SPEAKER, 19)
SCENE_SECONDS = 2.5


def load(name):
    with wave.open(str(bundled("assets") / "sounds" / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def peak(samples):
    return 20 * np.log10(np.abs(samples).max())


def loudness(samples):
    """dBFS over the loudest 200 ms, about the time over which the ear adds sound up."""
    window = RATE // 5
    energy = np.cumsum(np.pad(samples, window) ** 2)
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def _filtered(samples, gain):
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    return np.fft.irfft(np.fft.rfft(samples) * gain(hertz), len(samples))


def through_small_speaker(samples):
    return _filtered(samples, lambda hertz: (SMALL_SPEAKER[0] < hertz) & (hertz < SMALL_SPEAKER[1]))


def share_in_band(samples):
    return np.sum(through_small_speaker(samples) ** 2) / np.sum(samples**2)


def cafe(chance):
    """Six talkers, as buzzes that wander in pitch and come in syllables; hubbub; and cups."""
    times = np.arange(round(SCENE_SECONDS * RATE)) / RATE

    def wandering(per_second, low, high):
        knots = np.arange(0, SCENE_SECONDS + 1, 1 / per_second)
        return np.interp(times, knots, chance.uniform(low, high, len(knots)))

    noise = 0.4 * chance.standard_normal(len(times))
    for pitch in chance.uniform(100, 320, 6):
        pulses = np.diff(np.floor(np.cumsum(pitch * wandering(4, 0.8, 1.25)) / RATE), prepend=0)
        noise += 10 * pulses * wandering(8, -0.5, 1).clip(0)
    noise = _filtered(noise, lambda hertz: (hertz > 80) / np.hypot(1, hertz / 600))
    noise /= noise.std()
    for start in chance.uniform(0, SCENE_SECONDS, 3):
        since = (times - start).clip(0)
        noise += 3 * np.exp(-25 * since) * np.sin(2 * np.pi * chance.uniform(1800, 4500) * since)
    return noise / noise.std()


def spectrogram(samples):
    """Bands about as wide as the ear's, compressed as loudness is."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, FRAME)[::HOP] * np.hanning(FRAME)
    edges = np.round(BAND_EDGES * FRAME / RATE).astype(int)
    return np.add.reduceat(np.abs(np.fft.rfft(frames)) ** 2, edges, axis=1)[:, :-1] ** 0.3


def _match(heard, known):
    """The best correlation at any moment, once the room's steady hum is taken away."""
    known = known - known.mean()
    heard = heard - np.median(heard, axis=0)
    windows = np.lib.stride_tricks.sliding_window_view(heard, len(known), axis=0)
    scores = np.einsum("wbt,tb->w", windows, known) / windows.std(axis=(1, 2))
    return scores.max() / known.std() / known.size


def share_told_apart(sounds, decibels_over_noise, trials):
    """Each sound is played `trials` times, at a moment that the listener does not know."""
    chance = np.random.default_rng(0)
    sounds = [through_small_speaker(sound) for sound in sounds]
    longest = max(map(len, sounds))
    known = [spectrogram(np.pad(sound, (0, longest - len(sound)))) for sound in sounds]
    right = 0
    for _ in range(trials):
        for played, sound in enumerate(sounds):
            scene = cafe(chance) * 10 ** ((loudness(sound) - decibels_over_noise) / 20)
            start = chance.integers(len(scene) - longest)
            scene[start : start + len(sound)] += sound
            heard = spectrogram(scene)
            right += played == np.argmax([_match(heard, each) for each in known])
    return right / trials / len(sounds)


def main():
    print("| Sound | Seconds | Peak, dBFS | Loudness, dBFS | In 400–5,000 Hz |")
    print("|---|---|---|---|---|")
    for path in sorted((bundled("assets") / "sounds").glob("*.wav")):
        sound = load(path.stem)
        levels = f"{peak(sound):.1f} | {loudness(sound):.1f} | {share_in_band(sound):.0%}"
        print(f"| {path.stem} | {len(sound) / RATE:.2f} | {levels} |")
    for title, names, trials in (("Calls", CALLS, 40), ("Doudous", DOUDOUS, 15)):
        for decibels in (0, -5, -10, -15, -20, -30):
            share = share_told_apart([load(name) for name in names], decibels, trials)
            print(f"{title} {decibels} dB over the noise: {share:.1%} told apart")


if __name__ == "__main__":
    main()
