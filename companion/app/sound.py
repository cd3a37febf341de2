"""Decides whether the table picks its sound card, or the computer does."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from hardware.pins import is_a_pi
from hardware.sound_cards import SoundCard, SoundCards

ROOT = Path("/")


def card_finder(is_installed: bool = False) -> Callable[[], Sequence[SoundCard]]:
    cards = SoundCards(ROOT)
    return cards.connected if _is_ours_to_choose(is_installed) else cards.systems_choice


def _is_ours_to_choose(is_installed: bool) -> bool:
    if "AUDIODEV" in os.environ:
        return False
    if driver := os.environ.get("SDL_AUDIODRIVER"):
        return driver.lower() == "alsa"
    return is_installed or (is_a_pi() and not _has_sound_server())


def _has_sound_server() -> bool:
    session = os.environ.get("XDG_RUNTIME_DIR")
    sockets = [Path(session, name) for name in ("pulse/native", "pipewire-0")] if session else []
    return "PULSE_SERVER" in os.environ or any(map(os.path.exists, sockets))
