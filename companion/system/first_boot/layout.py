"""What `companion card` leaves in the boot partition's setup folder, for the first boot."""

from enum import Enum

PROGRAM, KEY, HOOK, PICTURES = "program.zip", "owner.pub", "first-boot.sh", "pictures.zip"
PROBLEMS = "PROBLEMS.txt"

SIZES = ((1800, 1080), (1200, 720), (1000, 600), (800, 480), (480, 288))
BAR_COLOURS = range(226, 256)
"""Each cell of the progress bar has a colour of its own, so a change of palette fills the bar."""


class Page(Enum):
    NETWORK = "network"
    PACKAGES = "packages"
    PROGRAM = "program"
    FINISHING = "finishing"
    READY = "ready"
    NO_NETWORK = "no-network"
    FAILED = "failed"

    def picture(self, size: tuple[int, int]) -> str:
        """Names a member of `PICTURES`: 256 colours of three bytes, then a byte for each pixel."""
        return f"{self.value}-{size[0]}x{size[1]}"

    @property
    def words(self) -> str:
        """Names the member with the page's words, for a screen that can show only text."""
        return f"{self.value}.txt"
