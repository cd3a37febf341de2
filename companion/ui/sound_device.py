"""Opens pygame's mixer on one sound card, while other threads go on running."""

import ctypes
import os
from functools import cache

import pygame

from companion.ui.speaker import RATE, MixerSpeaker
from hardware.sound_cards import Kind, SoundCard

# This is 46 ms, which allows for a busy processor and is still quick enough for a click.
_BUFFER_SAMPLES = 1024
_CHANNELS = 8
_SDL_INIT_AUDIO = 0x10
_AUDIO_S16LSB = 0x8010


class Refused(Exception):
    """The sound card cannot be opened. The message says why."""


def open_mixer(card: SoundCard) -> MixerSpeaker:
    """Opens the mixer on a card, which is slow. Close any earlier mixer first."""
    is_ours_to_name = card.kind is not Kind.SYSTEM
    if is_ours_to_name:
        # Only `default` converts to the one format that a Pi's HDMI takes; `plughw` does not.
        os.environ["AUDIODEV"] = f"default:CARD={card.id}"
    try:
        _open_device()
    except (pygame.error, NotImplementedError) as error:
        raise Refused(error) from error
    finally:
        if is_ours_to_name:
            del os.environ["AUDIODEV"]
    return MixerSpeaker()


def _open_device() -> None:
    if (sdl := _sdl()) is not None:
        _open_without_the_gil(sdl)
    # If the device is open by now, this only finishes pygame's own setting up.
    pygame.mixer.init(RATE, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)


def _open_without_the_gil(sdl: ctypes.CDLL) -> None:
    """pygame's own `init` holds the GIL throughout, which would stop the keys and the buzzer."""
    if sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO):
        raise Refused(pygame.get_error())
    if sdl.Mix_OpenAudioDevice(RATE, _AUDIO_S16LSB, 1, _BUFFER_SAMPLES, None, 0):
        cause = pygame.get_error()
        sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)
        raise Refused(cause)
    # `init` makes no table of channels if the device is already open, so this call does.
    pygame.mixer.set_num_channels(_CHANNELS)


@cache
def _sdl() -> ctypes.CDLL | None:
    """The SDL 2 that pygame is linked to, on systems where its symbols can be reached that way."""
    try:
        library = ctypes.CDLL(pygame.mixer.__file__)
    except (OSError, AttributeError, NotImplementedError):
        return None
    needed = ("SDL_InitSubSystem", "SDL_QuitSubSystem", "Mix_OpenAudioDevice")
    return library if all(hasattr(library, name) for name in needed) else None
