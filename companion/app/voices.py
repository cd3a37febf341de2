"""Picks the table's voice."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path

from companion.table.outputs import Voice
from companion.ui.voice.announcer import Announcer, Mouth
from companion.ui.voice.clips import clip_folders
from companion.ui.voice.recordings import recordings


def voice_through(mouth: Mouth, data: Path, cleanup: ExitStack) -> Voice:
    announcer = Announcer(mouth, partial(recordings, clip_folders(data)))
    cleanup.callback(announcer.close)
    return announcer
