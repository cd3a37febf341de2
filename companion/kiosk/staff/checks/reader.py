"""The self-test's step for the tile reader."""

from collections.abc import Mapping

from companion.kiosk.health import Verdict
from companion.kiosk.pictures import vignette
from companion.kiosk.staff.checks.check_result import CheckResult
from companion.kiosk.staff.checks.step import Step
from companion.settings.table import ReaderSettings, TableSettings
from companion.system import header
from companion.table.screen import Action
from companion.ui.scene import Scene
from companion.ui.widgets import story
from companion.words import N_, _
from hardware.keys import Key


class TestReader(Step):
    topic, picture = N_("Reader"), "icons/reader"
    takes_tiles = True

    @staticmethod
    def absence(settings: TableSettings) -> str | None:
        return _("This table has no tile reader.") if settings.reader.kind == "none" else None

    def actions(self) -> Mapping[Key, Action]:
        nothing = Action(_("Not read"), "icons/no", self._fail)
        return self.run.on_good_keys({Key.MOON: nothing, Key.CLOUD: self.skip_action()})

    def draw(self, scene: Scene) -> None:
        words = _("Lay any tile on the reader.")
        if self.table.reader_fault:
            words = _("The reader does not answer. Check its cable.")
        story(scene, vignette(self.picture, "icons/sticker", "icons/help"), _(self.topic), words)

    def on_tag(self, uid: str) -> None:
        self.table.sound("tile")
        self.conclude(
            CheckResult(Verdict.GOOD, _("The reader read the tag {uid}.").format(uid=uid))
        )

    def skip(self) -> None:
        """A reader that does not answer fails the test even if staff skip it."""
        if self.table.reader_fault:
            self._fail()
        else:
            super().skip()

    def _fail(self) -> None:
        if cause := self.table.reader_fault:
            self.conclude(_unanswered(self.table.own_settings.reader, cause))
        else:
            fix = _(
                "The reader answers, so its wires are right. Try a new sticker, clear of metal."
            )
            self.conclude(CheckResult(Verdict.FAULT, _("The tile was not read."), fix))


def _unanswered(reader: ReaderSettings, cause: str) -> CheckResult:
    legs = header.reader_legs(reader)
    if not legs:
        fix = _("Check the reader's cable, and reader.port in table.yaml.")
    elif reader.kind == "pn532":
        pins = {leg.lower(): pin for pin, leg in legs.items()}
        fix = _("Are both its switches off? Its RX must go to pin {rx}, and its TX to pin {tx}.")
        fix = fix.format(**pins)
    else:
        fix = _("Check that each marked pin goes to the reader's leg of that name.")
    return CheckResult(Verdict.FAULT, cause, fix, legs)
