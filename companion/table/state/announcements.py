"""What screens have asked the table to play, say again, or show over themselves."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.ui.scene import Drawing

NOTICE_SECONDS = 5.0


class Notice(NamedTuple):
    words: str
    picture: Drawing
    until: float


class Announcements:
    def __init__(self) -> None:
        self.notice: Notice | None = None
        self.is_muted = False
        self.quiet_at = float("-inf")
        self._asides: list[str] = []
        self._sounds: list[str] = []
        self._must_repeat = False

    def mute(self, is_muted: bool) -> None:
        self.is_muted = is_muted

    def show_notice(self, words: str, picture: Drawing, now: float) -> None:
        self.notice = Notice(words, picture, now + NOTICE_SECONDS)

    def dismiss_notice(self) -> None:
        self.notice = None

    def expire_notice(self, now: float) -> None:
        if (until := self.notice_until) is not None and until <= now:
            self.notice = None

    @property
    def notice_until(self) -> float | None:
        """A notice stays at least until it has been said."""
        return max(self.notice.until, self.quiet_at) if self.notice else None

    def add_aside(self, phrases: Sequence[str]) -> None:
        self._asides += phrases

    def take_asides(self) -> list[str]:
        asides, self._asides = self._asides, []
        return asides

    def note_speech(self, ends_at: float) -> None:
        self.quiet_at = ends_at

    def add_sound(self, name: str) -> None:
        self._sounds.append(name)

    def click(self, *, in_place_of_sounds: bool) -> None:
        """A press clicks unless it has a sound of its own."""
        if in_place_of_sounds or not self._sounds:
            self._sounds = ["click"]

    def take_sounds(self) -> list[str]:
        sounds, self._sounds = self._sounds, []
        return sounds

    def ask_to_repeat(self) -> None:
        self._must_repeat = True

    def take_repeat(self) -> bool:
        must_repeat, self._must_repeat = self._must_repeat, False
        return must_repeat
