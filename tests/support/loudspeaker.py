"""A sound device: SDL's disk driver writes to a pipe, and the test listens at the other end."""

import os
import select
from array import array
from contextlib import contextmanager

import pytest

from companion.ui.sound_device import open_mixer
from hardware.sound_cards import Kind, SoundCard

_BLOCK_BYTES = 1024
_GIVE_UP_BLOCKS = 3000


class Loudspeaker:
    def __init__(self, pipe):
        os.mkfifo(pipe)
        self._pipe = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
        self.speaker = open_mixer(SoundCard("", Kind.SYSTEM, ""))

    def blocks(self):
        """The samples as the mixer makes them, about 23 ms at a time."""
        for _ in range(_GIVE_UP_BLOCKS):
            assert select.select([self._pipe], [], [], 30)[0], "The mixer has stopped."
            yield array("h", os.read(self._pipe, _BLOCK_BYTES))
        pytest.fail("The awaited sound never came.")

    def next_sound(self):
        """From the next sound's first block to the silence after it."""
        heard = array("h")
        for block in self.blocks():
            if any(block):
                heard += block
            elif heard:
                break
        return heard

    def unplug(self):
        if self._pipe is not None:
            os.close(self._pipe)
            self._pipe = None


@contextmanager
def plugged_in(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "disk")
        patch.setenv("SDL_DISKAUDIOFILE", str(folder / "loudspeaker"))
        # The mixer's buffer lasts this many milliseconds, so sound comes at its real pace.
        patch.setenv("SDL_DISKAUDIODELAY", "46")
        device = Loudspeaker(folder / "loudspeaker")
    try:
        yield device
    finally:
        device.unplug()
        device.speaker.close()
