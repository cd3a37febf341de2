"""Measures how well a seeded sample of clips is understood, by a recogniser that chose no take.

    python -m tests.bench.voice_sample [--language CODE] [--voice NAME]

Needs the `voice` and `listen` extras. With --voice, it judges first takes in that voice.
"""

import argparse
import hashlib
import re
from statistics import mean, median

import soundfile
from platformdirs import user_cache_path
from tqdm import tqdm

from companion.bundled import APP
from companion.ui.voice.clips import clip_path
from companion.ui.voice.mastering import save_clip
from companion.ui.voice.narrators import USUAL_VOICES, narrator_named
from tests.bench.listener import Listener
from tests.support.mishearings import likeness, mishearings
from tests.support.shipped_clips import SHIPPED, usual_phrases

WORST_SHOWN = 8


def sample(phrases, size, seed):
    """Draws by checksum, so that a new phrase displaces one other at most."""
    return sorted(phrases, key=lambda each: hashlib.sha256(f"{seed}{each}".encode()).digest())[
        :size
    ]


def first_takes(narrator, language, phrases):
    folder = user_cache_path(APP) / "first-takes" / narrator.name
    for phrase in tqdm(phrases, desc=narrator.name, unit="clip"):
        if not (clip := clip_path(folder, language, phrase)).exists():
            save_clip(clip, narrator.read(language, phrase), narrator.name)
    return folder


def report(clips, listener, language):
    heard = {phrase: listener.hear(clip) for phrase, clip in tqdm(clips.items(), unit="clip")}
    shares = {phrase: likeness(phrase, words, language) for phrase, words in heard.items()}
    for phrase in sorted(shares, key=shares.get)[:WORST_SHOWN]:
        print(f"{shares[phrase]:.0%} alike: {phrase}\n  heard: {heard[phrase]}")
    exact = sum(not mishearings(phrase, words, language) for phrase, words in heard.items())
    minutes = sum(soundfile.info(clip).duration for clip in clips.values()) / 60
    print(f"Word for word: {exact} of {len(clips)}")
    print(f"At least 90% alike: {sum(share >= 0.9 for share in shares.values())}")
    print(f"Likeness: median {median(shares.values()):.1%}, mean {mean(shares.values()):.1%}")
    word_count = len(re.findall(r"\w\S*", " ".join(clips)))
    print(f"Words a minute: {word_count / minutes:.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--language", choices=USUAL_VOICES, default="en")
    parser.add_argument("--voice", help="judge this voice, and not the shipped clips")
    parser.add_argument("--model", default="openai/whisper-small")
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=0)
    args = parser.parse_args()
    phrases = sample(usual_phrases(args.language), args.size, args.seed)
    folder = SHIPPED
    if args.voice:
        folder = first_takes(narrator_named(args.voice, args.threads), args.language, phrases)
    clips = {phrase: clip_path(folder, args.language, phrase) for phrase in phrases}
    report(clips, Listener(args.model, args.language, args.threads), args.language)


if __name__ == "__main__":
    main()
