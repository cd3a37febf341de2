"""Finds a recording of a phrase: a clip, or failing that, espeak-ng's reading."""

import logging
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from companion.ui.voice.clips import clip_path
from companion.ui.voice.respelling import respelt

log = logging.getLogger(__name__)

_ESPEAK_WORDS_A_MINUTE = "150"
_ESPEAK_PATIENCE_SECONDS = 3


def recordings(folders: Sequence[Path], language: str, phrase: str) -> Iterator[bytes]:
    """Yields recordings, best first. Each is fetched only if the one before would not play."""
    for folder in folders:
        try:
            yield clip_path(folder, language, phrase).read_bytes()
        except FileNotFoundError:
            pass
        except OSError as error:
            log.warning("Cannot read a voice clip: %s", error)
    try:
        yield _read_by_espeak(language, phrase)
    except FileNotFoundError:
        pass
    except (OSError, subprocess.SubprocessError) as error:
        log.warning("espeak-ng cannot speak: %s", error)


def _read_by_espeak(language: str, phrase: str) -> bytes:
    voice = language.lower().replace("_", "-")
    # On standard input, a name that starts with a dash cannot pass for an option.
    return subprocess.run(
        ["espeak-ng", "-v", voice, "-s", _ESPEAK_WORDS_A_MINUTE, "-b", "1", "--stdin", "--stdout"],
        input=respelt(language, phrase).encode(errors="replace"),
        capture_output=True,
        check=True,
        timeout=_ESPEAK_PATIENCE_SECONDS,
    ).stdout
