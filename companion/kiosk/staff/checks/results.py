"""What the self-test found, one thing at a time, with the pins to look at."""

from collections.abc import Mapping
from functools import partial

from companion.kiosk.health import Verdict
from companion.kiosk.staff.base import StaffScreen, shortened
from companion.kiosk.staff.checks.check_result import CheckResult
from companion.kiosk.staff.checks.pictures import draw_header
from companion.kiosk.staff.checks.step import Run, Step
from companion.kiosk.staff.report import VERDICT_LOOKS
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.geometry import SIGNS, Box
from companion.ui.layout import under
from companion.ui.scene import Scene
from companion.ui.widgets import card
from companion.words import _
from hardware.keys import Key

PAGE_SECONDS = 10.0
_TOPICS = under(SIGNS, gap=10, width=768, height=50)
_PAGE = under(_TOPICS, gap=14, height=278)


class TestResults(StaffScreen):
    deaf_seconds = 0.3

    def __init__(self, run: Run) -> None:
        super().__init__(run.kiosk)
        self._run = run
        self._pages = [(step, outcome) for step, found in run.found.items() for outcome in found]
        self._chosen: int | None = None

    @property
    def outcomes(self) -> list[CheckResult]:
        return [outcome for _step, outcome in self._pages]

    def actions(self) -> Mapping[Key, Action]:
        number = self._number
        wanted = {
            Key.HEART: Action(_("Next"), "icons/next", partial(self._show, number + 1), True),
            Key.MOON: Action(_("Done"), "icons/yes", self.table.back),
            Key.STAR: Action(_("Previous"), "icons/back", partial(self._show, number - 1), True),
        }
        return self._run.on_good_keys(wanted)

    def menu_action(self) -> Action | None:
        return super().menu_action() if self._run.trusts_menu else None

    def redraw_in(self) -> float | None:
        return PAGE_SECONDS - self.age % PAGE_SECONDS if self._turns_by_itself else None

    def draw(self, scene: Scene) -> None:
        shown, outcome = self._pages[self._number]
        steps = [step for step, _outcome in self._pages]
        scene.backdrop("table/backdrop")
        for box, step in zip(
            _TOPICS.columns(len(self._run.found), 12), self._run.found, strict=True
        ):
            words = _(step.topic)
            if step is shown and (count := steps.count(step)) > 1:
                words = f"{words} {self._number - steps.index(step) + 1}/{count}"
            self._draw_topic(scene, box, step, words, lit=step is shown)
            scene.touchable(box, partial(self._show, steps.index(step)))
        card(scene, _PAGE)
        if outcome.marks:
            _draw_with_pins(scene, outcome)
        else:
            _draw_plainly(scene, outcome, shown.picture)

    def _draw_topic(self, scene: Scene, box: Box, step: type[Step], words: str, lit: bool) -> None:
        verdicts = {outcome.verdict for outcome in self._run.found[step]}
        fill, mark = next(look for verdict, look in VERDICT_LOOKS.items() if verdict in verdicts)
        card(scene, box, fill, lit=lit)
        picture, name = box.inset(7, 4).split_left(28)
        scene.picture(mark, picture)
        scene.text(words, name, type_scale.SMALL)

    @property
    def _turns_by_itself(self) -> bool:
        return self._chosen is None and not self._run.good_keys

    @property
    def _number(self) -> int:
        """Returns the page that staff chose, or else a fault's.

        If no key can turn the page, the faults are shown in turn.
        """
        if self._chosen is not None:
            return self._chosen % len(self._pages)
        faults = [n for n, found in enumerate(self.outcomes) if found.verdict is Verdict.FAULT]
        turn = int(self.age / PAGE_SECONDS) if self._turns_by_itself else 0
        return faults[turn % len(faults)] if faults else 0

    def _show(self, number: int) -> None:
        self._chosen = number


def _draw_with_pins(scene: Scene, outcome: CheckResult) -> None:
    words, rest = _PAGE.inset(14, 8).split_top(52)
    fix, pins = rest.split_top(58)
    scene.text(shortened(outcome.words), words, type_scale.PROSE, _ink(outcome))
    _draw_fix(scene, fix, outcome.fix)
    draw_header(scene, pins.inset(0, 2), outcome.marks)


def _draw_plainly(scene: Scene, outcome: CheckResult, picture: str) -> None:
    left, words = _PAGE.inset(20, 16).split_left(200)
    scene.picture(picture, left.inset(16))
    if outcome.fix:
        words, fix = words.split_top(150)
        _draw_fix(scene, fix, outcome.fix)
    scene.text(shortened(outcome.words), words.inset(8, 0), type_scale.LEAD, _ink(outcome))


def _draw_fix(scene: Scene, box: Box, fix: str) -> None:
    scene.plate(box, palette.PAPER, radius=14, outline=palette.GOLD, thickness=2)
    bulb, advice = box.inset(8, 4).split_left(48)
    scene.picture("icons/hint", bulb.inset(4))
    scene.text(fix, advice, type_scale.SMALL, align="left")


def _ink(outcome: CheckResult) -> str:
    return palette.BERRY if outcome.verdict is Verdict.FAULT else palette.INK
