"""A folder laid out as the kernel shows sound cards and HDMI screens."""

from itertools import count
from pathlib import Path


class SimulatedSoundCards:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._cards: dict[str, tuple[int, str, str]] = {}
        self._pulled = count()
        for folder in ("dev/snd", "proc/asound"):
            (root / folder).mkdir(parents=True, exist_ok=True)

    def plug(self, card_id: str, driver: str, name: str, plays: bool = True) -> None:
        taken = {number for number, _driver, _name in self._cards.values()}
        number = next(number for number in count() if number not in taken)
        self._cards[card_id] = number, driver, name
        self._write_listing()
        (self.root / f"dev/snd/pcmC{number}D0{'p' if plays else 'c'}").touch()

    def plug_usb(self, card_id: str = "Device", name: str = "USB Audio Device") -> None:
        self.plug(card_id, "USB-Audio", name)

    def plug_jack(self) -> None:
        self.plug("Headphones", "bcm2835_headpho", "bcm2835 Headphones")

    def plug_hdmi(self, port: int = 0) -> None:
        """Add an HDMI port's card, which exists whether or not a screen is connected."""
        self.plug(f"vc4hdmi{port}", "vc4-hdmi", f"vc4-hdmi-{port}")
        self.set_screen(port, is_connected=False)

    def set_screen(self, port: int, is_connected: bool = True, has_speakers: bool = True) -> None:
        folder = self.root / f"sys/class/drm/card1-HDMI-A-{port + 1}"
        folder.mkdir(parents=True, exist_ok=True)
        edid = bytes(128) + bytes([2, 3, 4, 0x70 if has_speakers else 0x30]).ljust(128, b"\0")
        (folder / "edid").write_bytes(edid if is_connected else b"")
        (folder / "status").write_text("connected\n" if is_connected else "disconnected\n")

    def pull(self, card_id: str) -> None:
        number, _driver, _name = self._cards.pop(card_id)
        for node in self.root.glob(f"dev/snd/pcmC{number}D*"):
            # The old node is kept, so that the next one gets a new inode, as it does in /dev.
            node.rename(self.root / f"pulled-{next(self._pulled)}")
        self._write_listing()

    def _write_listing(self) -> None:
        lines = sorted(
            f"{number:2} [{card_id:<15}]: {driver} - {name}\n{'':22}{name}\n"
            for card_id, (number, driver, name) in self._cards.items()
        )
        (self.root / "proc/asound/cards").write_text("".join(lines), encoding="utf-8")
