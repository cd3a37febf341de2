"""Measures the music as it leaves the real mixer, through SDL's disk driver.

    python -m tests.bench.music [--save scene.wav]

It takes about three minutes, since the scenes are played at their real pace. It needs Linux.
"""

import argparse
import os
import resource
import tempfile
import time
import wave
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

import numpy as np
import pygame

from companion.bundled import bundled
from companion.ui.dozing_speaker import IDLE_SECONDS, DozingSpeaker
from companion.ui.sound_device import open_mixer
from companion.ui.voice.announcer import Announcer
from hardware.sound_cards import Kind, SoundCard
from tests.bench.sound_effects import DOUDOUS, RATE, loudness, peak, share_in_band

ASSETS = bundled("assets")
TRACKS = sorted(path.stem for path in (ASSETS / "music").glob("*.ogg"))
CARD = SoundCard("", Kind.SYSTEM, "")
BUFFER = 1024


def decibels(ratio):
    return 20 * np.log10(ratio)


def decoded(path):
    """Needs an open mixer."""
    return np.frombuffer(pygame.mixer.Sound(str(path)).get_raw(), "<i2") / 32768


def track_file(track):
    return ASSETS / "music" / f"{track}.ogg"


def click_at(samples, index):
    """The peak, in dBFS, of what lies above 7 kHz within 5 ms. No instrument reaches there."""
    around = samples[index - 512 : index + 512] * np.hanning(1024)
    high = np.fft.irfft(np.fft.rfft(around) * (np.fft.rfftfreq(1024, 1 / RATE) > 7000))
    return peak(high[512 - 110 : 512 + 110])


def start_of(part, whole):
    size = len(whole) + len(part)
    match = np.fft.irfft(np.fft.rfft(whole, size) * np.fft.rfft(part, size).conj(), size)
    return int(match[: len(whole)].argmax())


@contextmanager
def recording(milliseconds_a_buffer):
    """Gives a function that returns all that the mixer has played."""
    with tempfile.TemporaryDirectory() as folder:
        tape = Path(folder) / "tape"
        with mock.patch.dict(
            os.environ,
            SDL_AUDIODRIVER="disk",
            SDL_DISKAUDIOFILE=str(tape),
            SDL_DISKAUDIODELAY=str(milliseconds_a_buffer),
        ):
            yield lambda: np.fromfile(tape, "<i2") / 32768


def measure_track(track):
    with recording(1) as played, closing(open_mixer(CARD)) as mixer:
        loop = decoded(track_file(track))
        mixer.play_music(track, 1)
        while seconds := mixer.tend_music():
            time.sleep(seconds)
        enough = len(played()) + 2 * len(loop) + RATE
        while len(played()) < enough:
            time.sleep(0.2)
        heard = played()[-2 * len(loop) :]
    seam = start_of(loop, heard[: 3 * len(loop) // 2]) % len(loop)
    # A gap or a lost sample at the seam would put the rest out of step with the file.
    error = np.abs(heard - np.roll(np.tile(loop, 2), seam)).max()
    click = click_at(heard, seam if seam > 512 else seam + len(loop))
    return (
        f"| {track} | {len(loop) / RATE:.1f} | {track_file(track).stat().st_size / 1000:.0f} "
        f"| {peak(heard):.1f} | {decibels(heard.std()):.1f} | {loudness(heard):.1f} "
        f"| {share_in_band(heard):.0%} | {click:.0f} | {error * 32768:.0f} |"
    )


@contextmanager
def table_sound():
    """The table's own speaker and voice, at their real pace. A phrase is a clip's path."""
    with recording(46) as played, closing(DozingSpeaker(open_mixer, time.monotonic)) as speaker:
        speaker.use([CARD])
        speaker.start()
        with closing(Announcer(speaker, lambda language, clip: [Path(clip).read_bytes()])) as voice:
            yield speaker, voice, played


def play_scene(track, effect, clips):
    """Music, then an effect and a prompt of two sentences."""
    with table_sound() as (speaker, voice, played):
        speaker.play_music(track, 1)
        time.sleep(3)
        sources = [decoded(track_file(track)), decoded(ASSETS / "sounds" / f"{effect}.wav")]
        sources += map(decoded, clips)
        speaker.play(effect, 1)
        voice.say(clips, 1)
        time.sleep(sum(map(len, sources[1:])) / RATE + 5)
        return played(), sources


def report_steps(clip):
    """The music's volume moves once a buffer. The speech is mute, so that it hides no step."""
    with table_sound() as (speaker, _, played):
        worst = {"fading in and changing track": -np.inf, "ducking and coming back": -np.inf}

        def listen(moment, seconds):
            start = len(played()) // BUFFER * BUFFER
            time.sleep(seconds)
            heard = np.pad(played(), BUFFER)
            edges = range(start + BUFFER, len(heard) - 2 * BUFFER, BUFFER)
            with np.errstate(divide="ignore"):
                worst[moment] = max(worst[moment], *(click_at(heard, edge) for edge in edges))

        speaker.seconds_of_effects_left()
        for track in TRACKS:
            speaker.play_music(track, 1)
            listen("fading in and changing track", 2)
            speaker.speak(Path(clip).read_bytes(), 0)
            speaker.hush()
            listen("ducking and coming back", 3)
    return {f"Worst click in {moment}": f"{click:.0f} dBFS" for moment, click in worst.items()}


def report_patting(clips, volume):
    """A child pats the Doudous six times a second, over the music and a prompt."""
    with table_sound() as (speaker, voice, played):
        speaker.play_music("doudou-day", volume)
        voice.say(clips * 2, volume)
        time.sleep(0.5)
        for call in DOUDOUS * 4:
            speaker.play(call, volume)
            time.sleep(1 / 6)
        heard = played()
    clipped = np.sum(np.abs(heard) >= 32767 / 32768)
    return {
        f"Patting at volume {volume * 100:.0f}": f"RMS {decibels(heard.std()):.1f} dBFS, "
        f"peak {peak(heard):.1f} dBFS, {clipped} of {len(heard):,} samples clipped"
    }


def _status(field):
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{field}:"))


def _cost(seconds=10):
    before = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw, time.process_time()
    time.sleep(seconds)
    # One switch is this thread's own sleep.
    wakes = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw - before[0] - 1
    share = (time.process_time() - before[1]) / seconds
    return f"| {share:.2%} | {wakes / seconds:.1f} | {_status('VmRSS') / 1000:.1f} |"


def report_cost():
    """Must come first, since freed memory would hide what the music takes."""
    print("| Speaker | CPU | Wake-ups a second | Process, MB |\n|---|---|---|---|")
    with table_sound() as (speaker, _, _):
        speaker.seconds_of_effects_left()
        print("| Open and silent", _cost())
        for track in TRACKS:
            speaker.play_music(track, 1)
            time.sleep(1.6)
        print("| Playing music, after all six tracks", _cost())
        speaker.play_music(None, 1)
        time.sleep(IDLE_SECONDS + 1)
        print("| Dozing, after the music", _cost())


def unmix(heard, sources):
    """Each source's span, and the music's gain in each buffer once the others are taken away."""
    rest, spans = heard.copy(), []
    for source in sources[1:]:
        start = start_of(source, rest)
        spans.append(slice(start, start + len(source)))
        rest[spans[-1]] -= source
    music = np.pad(sources[0], (start_of(sources[0], rest), 0))
    count = len(heard) // BUFFER
    mixed, alone = (each[: count * BUFFER].reshape(count, BUFFER) for each in (rest, music))
    gains = (mixed * alone).sum(axis=1) / (alone**2).sum(axis=1).clip(1e-12)
    return spans, rest, decibels(gains.clip(1e-3))


def report_scene(heard, sources):
    (effect, first, second), music, gains = unmix(heard, sources)
    begins, ends = first.start // BUFFER, second.stop // BUFFER
    ducked = begins + np.argmax(gains[begins:] < -10)
    back = ends + np.argmax(gains[ends:] > -0.5)
    prompt, steady = slice(first.start, second.stop), gains[ducked + 1 : ends]
    return {
        "Music alone, RMS": f"{decibels(music[RATE : effect.start].std()):.1f} dBFS",
        "The effect, loudest 200 ms": f"{loudness((heard - music)[effect]):.1f} dBFS",
        "Speech, RMS": f"{decibels((heard - music)[prompt].std()):.1f} dBFS",
        "Music under the speech, RMS": f"{decibels(music[prompt].std()):.1f} dBFS",
        "Depth of ducking": f"{-np.median(steady):.1f} dB",
        "Its change between sentences": f"{np.ptp(steady):.1f} dB",
        "From the first word to 10 dB down": f"{(ducked - begins) * BUFFER / RATE:.2f} s",
        "From the last word to full level": f"{(back - ends) * BUFFER / RATE:.1f} s",
        "Peak of everything together": f"{peak(heard):.1f} dBFS",
    }


def save(path, samples):
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples * 32768).astype("<i2").tobytes())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--save", metavar="FILE.wav", help="keep the scene, to listen to")
    arguments = parser.parse_args()
    report_cost()
    print("\n| Track | Seconds | kB | Peak | RMS | Loudness | In 400–5,000 Hz | Seam | Error |")
    print("|---|---|---|---|---|---|---|---|---|")
    for track in TRACKS:
        print(measure_track(track))
    clips = sorted((ASSETS / "voice" / "en").glob("*.ogg"), key=lambda clip: clip.stat().st_size)
    clips = [str(clip) for clip in clips[len(clips) * 3 // 4 :][:2]]
    # `party` has the highest peak, and lasts so long that the speech starts over it.
    heard, sources = play_scene("dodo-close", "party", clips)
    results = report_scene(heard, sources) | report_steps(clips[0])
    results |= report_patting(clips, 0.7) | report_patting(clips, 1)
    print("\n| Measure | Result |\n|---|---|")
    for measure, result in results.items():
        print(f"| {measure} | {result} |")
    if arguments.save:
        save(arguments.save, heard)


if __name__ == "__main__":
    main()
