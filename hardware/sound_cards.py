"""The sound cards that can play, as the kernel lists them. No device is opened."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

# ALSA's `default` plays on a card's device 0. A microphone has only pcmC*D0c.
_PLAYBACK_NODE = re.compile(r"pcmC(\d+)D0p")
_CARD_LINE = re.compile(r"^ ?(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)
_HDMI_PORTS = {"vc4hdmi": "HDMI-A-1", "vc4hdmi0": "HDMI-A-1", "vc4hdmi1": "HDMI-A-2"}
_JACK_ID = "Headphones"
_EDID_BLOCK, _CTA_TAG, _BASIC_AUDIO = 128, 0x02, 0x40

Plugging = tuple[int, ...]
"""This changes once a card has been replugged, or udev has changed who may use it."""


class Kind(StrEnum):
    """The kinds of sound card, from the most preferred to the least."""

    USB = "usb"
    HDMI = "hdmi"
    JACK = "jack"
    OTHER = "other"
    SYSTEM = "system"
    """This is not a card, but wherever the computer itself sends sound."""


class SoundCard(NamedTuple):
    id: str
    kind: Kind
    name: str
    plugging: Plugging = ()


class SoundCards:
    """Cheap enough to ask every second: cards are read afresh only when something has changed."""

    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root
        self._seen: object = None
        self._cards: tuple[SoundCard, ...] = ()

    def connected(self) -> tuple[SoundCard, ...]:
        """Lists the cards, best first. An HDMI card counts only with a screen that takes sound."""
        nodes, screens = self._nodes(), self._screens()
        if (nodes, screens) != self._seen:
            self._seen = nodes, screens
            cards = self._describe(nodes, screens)
            self._cards = tuple(sorted(cards, key=lambda card: list(Kind).index(card.kind)))
        return self._cards

    def systems_choice(self) -> tuple[SoundCard, ...]:
        """Returns the default output, which counts as replugged when any card comes or goes."""
        return (SoundCard("", Kind.SYSTEM, "", sum(sorted(self._nodes().values()), ())),)

    def _nodes(self) -> dict[int, Plugging]:
        nodes: dict[int, Plugging] = {}
        for entry in _entries(self._root / "dev/snd"):
            if found := _PLAYBACK_NODE.fullmatch(entry.name):
                with suppress(OSError):
                    status = entry.stat()
                    nodes[int(found[1])] = status.st_ino, status.st_ctime_ns
        return nodes

    def _screens(self) -> set[Path]:
        entries = _entries(self._root / "sys/class/drm")
        ports = (Path(entry.path) for entry in entries if "-HDMI-" in entry.name)
        return {port for port in ports if _read(port / "status").strip() == b"connected"}

    def _describe(self, nodes: dict[int, Plugging], screens: set[Path]) -> Iterator[SoundCard]:
        listing = _read(self._root / "proc/asound/cards").decode(errors="replace")
        ports = [port.name for port in screens if _takes_sound(_read(port / "edid"))]
        for number, card_id, driver, name in _CARD_LINE.findall(listing):
            kind = _kind(card_id, driver, name)
            has_screen = any(port.endswith(_HDMI_PORTS.get(card_id, "")) for port in ports)
            if int(number) in nodes and (has_screen or kind is not Kind.HDMI):
                # A USB device names itself, with any bytes it likes.
                legible = "".join(c for c in name if c.isascii() and c.isprintable()).strip()
                yield SoundCard(card_id, kind, legible or card_id, nodes[int(number)])


def _kind(card_id: str, driver: str, name: str) -> Kind:
    if driver == "USB-Audio":
        return Kind.USB
    if "hdmi" in name.lower():
        return Kind.HDMI
    return Kind.JACK if card_id == _JACK_ID else Kind.OTHER


def _takes_sound(edid: bytes) -> bool:
    """Whether a screen's EDID offers sound. A screen with no EDID is assumed to."""
    extensions = range(_EDID_BLOCK, len(edid) - 3, _EDID_BLOCK)
    return not edid or any(
        edid[at] == _CTA_TAG and edid[at + 3] & _BASIC_AUDIO for at in extensions
    )


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        return list(entries)
    return []


def _read(path: Path) -> bytes:
    with suppress(OSError):
        return path.read_bytes()
    return b""
