"""The self-test's steps for the buzzer and the speaker, which only a listener can judge."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from companion.kiosk.health import Verdict
from companion.kiosk.pictures import vignette
from companion.kiosk.staff.checks.check_result import CheckResult
from companion.kiosk.staff.checks.step import Run, Step
from companion.kiosk.staff.options import QUIET_MODE
from companion.settings.table import TableSettings
from companion.system import header
from companion.table.cues import Beep
from companion.table.screen import Action
from companion.ui import palette
from companion.ui.scene import Scene
from companion.ui.widgets import story
from companion.words import N_, _
from hardware.keys import Key


class _Listening(Step):
    question: str
    good: str

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        if not self.obstacle():
            self.play()

    @abstractmethod
    def play(self) -> None: ...

    @abstractmethod
    def unheard(self) -> CheckResult: ...

    def obstacle(self) -> str | None:
        """Returns why nothing can be heard at the moment, or None."""
        return None

    def actions(self) -> Mapping[Key, Action]:
        wanted = {Key.CLOUD: self.skip_action()}
        if self.obstacle():
            return self.run.on_good_keys(wanted)
        if self.table.is_silent:
            return self.run.on_good_keys({Key.LEAF: QUIET_MODE.option(self.table), **wanted})
        heard = CheckResult(Verdict.GOOD, _(self.good))
        answers = {
            Key.MOON: Action(_("No"), "icons/no", lambda: self.conclude(self.unheard())),
            Key.STAR: Action(_("Yes"), "icons/yes", lambda: self.conclude(heard)),
            Key.LEAF: Action(_("Again"), "icons/again", self.play),
        }
        return self.run.on_good_keys(answers | wanted)

    def draw(self, scene: Scene) -> None:
        quiet = _("Quiet mode is on. Switch it off to test this.") if self.table.is_silent else None
        picture = vignette(self.picture, "icons/help", "icons/speak", palette.LILAC)
        story(scene, picture, _(self.topic), self.obstacle() or quiet or _(self.question))


class TestBuzzer(_Listening):
    topic, picture = N_("Buzzer"), "kiosk/buzzer"
    question, good = N_("Did you hear three rising beeps?"), N_("The buzzer works.")
    _beeps: Sequence[Beep] = ()

    @staticmethod
    def absence(settings: TableSettings) -> str | None:
        return _("This table has no buzzer.") if settings.pins.buzzer is None else None

    def play(self) -> None:
        notes = enumerate((523, 659, 784), 1)
        self._beeps = [Beep(self.table.now + 0.4 * n, 0.25, hertz) for n, hertz in notes]

    def beeps(self) -> Sequence[Beep]:
        return self._beeps

    def unheard(self) -> CheckResult:
        gpio = self.table.own_settings.pins.buzzer
        assert gpio is not None
        pin = header.position_of(gpio)
        fix = _("Follow the wire from pin {pin}, through its resistor and the buzzer, to ground.")
        return CheckResult(
            Verdict.FAULT, _("The buzzer was not heard."), fix.format(pin=pin), {pin: "+"}
        )


class TestSpeaker(_Listening):
    topic, picture = N_("Speaker"), "icons/sound-on"
    question, good = N_("Did you hear a tune from the speaker?"), N_("The speaker works.")

    def obstacle(self) -> str | None:
        return None if self.kiosk.speaker.works else _("No speaker was found. Plug one in.")

    def play(self) -> None:
        self.table.sound("party")

    def unheard(self) -> CheckResult:
        fix = _("Turn the volume up in Settings, and check the speaker's cable and power.")
        return CheckResult(Verdict.FAULT, _("The speaker was not heard."), fix)
