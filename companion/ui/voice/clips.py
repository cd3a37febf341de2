"""Where a phrase's clip is kept: FOLDER/LANGUAGE/its-first-words.CHECKSUM.ogg."""

import re
import unicodedata
import zlib
from pathlib import Path

from companion.bundled import bundled

_CLIP_NAME = re.compile(r"[a-z0-9-]+\.[0-9a-f]{8}\.ogg")
_LETTERS_IN_A_NAME = 40


def clip_folders(data: Path) -> tuple[Path, Path]:
    """Returns the folder of the owner's clips, which take priority, and then the bundled one."""
    return data / "voice", bundled("assets") / "voice"


def clip_path(folder: Path, language: str, phrase: str) -> Path:
    """The checksum covers the whole text, so a reworded phrase never plays its old clip."""
    text = unicodedata.normalize("NFKD", phrase)
    words = re.findall(r"[a-z0-9]+", text.encode("ascii", "ignore").decode().lower())
    first_words = "-".join(words)[:_LETTERS_IN_A_NAME].rstrip("-") or "phrase"
    checksum = zlib.crc32(text.encode(errors="replace"))
    return folder / language / f"{first_words}.{checksum:08x}.ogg"


def clips_in(folder: Path, language: str) -> set[Path]:
    return {path for path in (folder / language).glob("*.ogg") if _CLIP_NAME.fullmatch(path.name)}
