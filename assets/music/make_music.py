"""Synthesises assets/music/*.ogg. Run it with `python -m assets.music.make_music`."""

from pathlib import Path

import soundfile

from assets.music.band import perform
from assets.music.tunes import PIECES
from assets.sounds.instruments import RATE
from companion.bundled import bundled

_COMPRESSION = 0.7


def write_music(folder: Path) -> None:
    for name, piece in PIECES.items():
        with soundfile.SoundFile(
            folder / f"{name}.ogg", "w", RATE, 1, "VORBIS", compression_level=_COMPRESSION
        ) as file:
            file.write(perform(piece))


if __name__ == "__main__":
    write_music(bundled("assets") / "music")
