"""How long things take to hear, from their files' headers, so that screens can wait for them."""

import struct
import wave
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from companion.bundled import bundled
from companion.ui.voice.clips import clip_path

# A phrase with no clip is read by espeak-ng, which is no slower than this.
_LETTERS_A_SECOND = 11
_VORBIS_HEADER = b"\x01vorbis"
_LAST_PAGE = b"OggS\x00\x04"
_LAST_PAGE_CONTINUED = b"OggS\x00\x05"


@lru_cache(maxsize=256)
def phrase_seconds(folders: Sequence[Path], language: str, phrase: str) -> float:
    for folder in folders:
        try:
            return _vorbis_seconds(clip_path(folder, language, phrase).read_bytes())
        except (OSError, ValueError, ZeroDivisionError, struct.error):
            continue
    return len(phrase) / _LETTERS_A_SECOND


@lru_cache(maxsize=64)
def effect_seconds(name: str) -> float:
    try:
        with wave.open(str(bundled("assets") / "sounds" / f"{name}.wav")) as sound:
            return float(sound.getnframes() / sound.getframerate())
    except (OSError, EOFError, wave.Error):
        return 0.0


def _vorbis_seconds(clip: bytes) -> float:
    """The first packet has the sample rate, and the last page has the number of samples."""
    (rate,) = struct.unpack_from("<I", clip, clip.index(_VORBIS_HEADER) + 12)
    last_page = max(clip.rfind(_LAST_PAGE), clip.rfind(_LAST_PAGE_CONTINUED))
    if last_page < 0:
        raise ValueError("the clip is cut short")
    (samples,) = struct.unpack_from("<q", clip, last_page + 6)
    return float(samples / rate)
