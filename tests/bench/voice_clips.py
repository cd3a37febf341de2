"""Has Whisper listen to each clip, and lists those that may not say their phrase.

    python -m tests.bench.voice_clips [FOLDER] [--language CODE] [--retakes N]

Needs the `voice` and `listen` extras. This chooses takes, so `voice_sample` gives the figures.
"""

import argparse
import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from companion.ui.voice.clips import clip_path
from companion.ui.voice.mastering import save_clip
from companion.ui.voice.narrators import USUAL_VOICES, narrator_named
from tests.bench.listener import Listener
from tests.support.mishearings import likeness
from tests.support.shipped_clips import SHIPPED, usual_phrases

MODEL = "openai/whisper-base"
# Kokoro and Pico say a phrase the same way each time, unless the pace changes.
PACES = (0.92, 1.08, 0.85, 1.15, 1.25, 0.96)


def retake(score, narrator, language, clip, phrase, takes, enough):
    """Keeps whichever take scores best, the old one included."""
    with TemporaryDirectory(dir=clip.parents[1]) as scratch:
        take = Path(scratch) / clip.name
        for pace in islice(cycle(PACES), takes):
            if score(clip, phrase) >= enough:
                return
            save_clip(take, narrator.read(language, phrase, pace), narrator.name)
            if score(take, phrase) > score(clip, phrase):
                take.replace(clip)


def arguments():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=SHIPPED)
    parser.add_argument("--language", choices=USUAL_VOICES, default="en")
    parser.add_argument("--retakes", type=int, default=0, help="tries for each doubtful clip")
    parser.add_argument("--enough", type=float, default=0.9, help="the likeness that ends doubt")
    parser.add_argument("--only", default="", help="only the phrases that hold this text")
    parser.add_argument("--longest", type=int, help="only phrases of at most this many characters")
    parser.add_argument("--threads", type=int, default=0)
    return parser.parse_args()


def main():
    args = arguments()
    language = args.language
    listener = Listener(MODEL, language, args.threads)
    narrator = narrator_named(USUAL_VOICES[language], args.threads)

    def score(clip, phrase):
        return likeness(phrase, listener.hear(clip), language)

    phrases = [phrase for phrase in usual_phrases(language) if args.only in phrase]
    phrases = [phrase for phrase in phrases if len(phrase) <= (args.longest or len(phrase))]
    doubtful = []
    for phrase in tqdm(phrases, unit="clip"):
        clip = clip_path(args.folder, language, phrase)
        if not clip.exists():
            doubtful.append((0.0, clip.name, phrase, "(the clip is missing)"))
            continue
        retake(score, narrator, language, clip, phrase, args.retakes, args.enough)
        if (share := score(clip, phrase)) < args.enough:
            doubtful.append((share, clip.name, phrase, listener.hear(clip)))
    for share, name, phrase, heard in sorted(doubtful):
        print(f"{share:.0%} alike: {name}\n  phrase: {phrase}\n  heard:  {heard}")
    print(f"{len(doubtful)} of {len(phrases)} clips are less than {args.enough:.0%} alike.")
    return 1 if doubtful or not phrases else 0


if __name__ == "__main__":
    sys.exit(main())
