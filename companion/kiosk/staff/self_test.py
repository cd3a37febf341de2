"""The self-test: every key, every light, the buzzer, the speaker and the reader, in turn."""

from collections.abc import Mapping

from companion.kiosk.kiosk import Kiosk
from companion.kiosk.pictures import vignette
from companion.kiosk.staff.base import StaffScreen
from companion.kiosk.staff.checks.panel import TestKeys, TestLights
from companion.kiosk.staff.checks.reader import TestReader
from companion.kiosk.staff.checks.results import TestResults
from companion.kiosk.staff.checks.sounds import TestBuzzer, TestSpeaker
from companion.kiosk.staff.checks.step import Run
from companion.table.screen import Action
from companion.ui.scene import Scene
from companion.ui.widgets import story
from companion.words import _
from hardware.keys import Key


def start_self_test(kiosk: Kiosk) -> None:
    steps = (TestKeys, TestLights, TestBuzzer, TestSpeaker, TestReader)
    kiosk.table.open(Run(kiosk, steps, TestResults).next_screen())


class FirstSelfTest(StaffScreen):
    """Offers the self-test as the last step of setting up a new table."""

    deaf_seconds = 0.4

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Action(_("Self-test"), "icons/press", self._start),
            Key.MOON: Action(_("Later"), "icons/clock", self.table.back),
        }

    def draw(self, scene: Scene) -> None:
        words = _("Try every key and light, the sound and the reader. Have a sticker at hand.")
        picture = vignette("icons/press", "icons/reader", "kiosk/speaker")
        story(scene, picture, _("One last step"), words)

    def _start(self) -> None:
        self.table.back()
        start_self_test(self.kiosk)
