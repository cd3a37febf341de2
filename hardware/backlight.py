"""The screen's backlight, where the kernel has one: a DSI panel does, an HDMI screen does not."""

import logging
from contextlib import suppress
from pathlib import Path

BACKLIGHTS = Path("/sys/class/backlight")
_DIM_SHARE = 0.2

log = logging.getLogger(__name__)


class Backlight:
    def __init__(self) -> None:
        self._is_dim = False
        self._awake_levels: dict[Path, int] = {}
        for light in BACKLIGHTS.glob("*"):
            # A table that was killed while it rested has left it dim.
            with suppress(OSError):
                if _read(light, "brightness") == _dim_level(light):
                    _write(light, _read(light, "max_brightness"))

    def dim(self, is_dim: bool) -> None:
        """Dims the screen, or restores the brightness that the owner had set. It never raises."""
        if is_dim == self._is_dim:
            return
        self._is_dim = is_dim
        for light in BACKLIGHTS.glob("*"):
            try:
                if is_dim:
                    self._awake_levels[light] = level = _read(light, "brightness")
                    _write(light, min(level, _dim_level(light)))
                elif light in self._awake_levels:
                    _write(light, self._awake_levels.pop(light))
            except OSError as error:
                log.warning("The backlight cannot be set: %s", error)

    def close(self) -> None:
        self.dim(False)


def _dim_level(light: Path) -> int:
    """Returns the dim brightness. It is never 0, at which the screen would look switched off."""
    return max(1, round(_read(light, "max_brightness") * _DIM_SHARE))


def _read(light: Path, name: str) -> int:
    return int((light / name).read_text())


def _write(light: Path, level: int) -> None:
    (light / "brightness").write_text(str(level))
