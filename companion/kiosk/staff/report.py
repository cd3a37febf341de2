"""Findings at a glance, with the words and the fix for one of them at a time."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial

from companion.kiosk.health import Finding, Verdict
from companion.kiosk.staff.base import StaffScreen, shortened
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.geometry import SIGNS, Box
from companion.ui.layout import corner, under
from companion.ui.scene import Scene
from companion.ui.widgets import card
from companion.words import _
from hardware.keys import Key

VERDICT_LOOKS = {
    Verdict.FAULT: (palette.PINK, "icons/warning"),
    Verdict.GOOD: (palette.MINT, "icons/yes"),
    Verdict.UNCHECKED: (palette.MIST, "icons/minus"),
}
"""A topic with several verdicts shows the one that comes first here."""
_TOPICS = under(SIGNS, gap=12, width=768, height=104)
_DETAIL = under(_TOPICS, gap=18, height=212)


class Report(StaffScreen):
    _chosen: int | None = None

    @abstractmethod
    def findings(self) -> Sequence[Finding]: ...

    def actions(self) -> Mapping[Key, Action]:
        number = self._number(self.findings())
        return {
            Key.STAR: Action(_("Previous"), "icons/back", partial(self._show, number - 1), True),
            Key.HEART: Action(_("Next"), "icons/next", partial(self._show, number + 1), True),
            Key.MOON: Action(_("Done"), "icons/yes", self.table.back),
        }

    def draw(self, scene: Scene) -> None:
        findings = self.findings()
        number = self._number(findings)
        shown = findings[number]
        scene.backdrop("table/backdrop")
        topics = [finding.topic for finding in findings]
        distinct = list(dict.fromkeys(topics))
        for box, topic in zip(_TOPICS.centred_row(len(distinct), 140, 5), distinct, strict=True):
            _draw_topic(scene, box, findings[topics.index(topic)], lit=topic == shown.topic)
            scene.touchable(box, partial(self._show, topics.index(topic)))
        heading = shown.topic
        if (count := topics.count(shown.topic)) > 1:
            heading = f"{heading} {number - topics.index(heading) + 1}/{count}"
        _draw_detail(scene, shown, heading)

    def _number(self, findings: Sequence[Finding]) -> int:
        """Returns the index of the finding that staff chose, or else of the first fault."""
        if self._chosen is None:
            return next((n for n, finding in enumerate(findings) if finding.is_fault), 0)
        return self._chosen % len(findings)

    def _show(self, number: int) -> None:
        self._chosen = number


class Health(Report):
    def findings(self) -> Sequence[Finding]:
        return self.kiosk.monitor.findings()


def _draw_topic(scene: Scene, box: Box, finding: Finding, lit: bool) -> None:
    fill, mark = VERDICT_LOOKS[finding.verdict]
    card(scene, box, fill, lit=lit)
    picture, words = box.inset(2, 7).split_top(54)
    scene.picture(finding.picture, picture)
    badge = corner(box, 32, right=-5, top=-7)
    scene.plate(badge, palette.WHITE, radius=badge.width, outline=palette.INK, thickness=2)
    scene.picture(mark, badge.inset(4))
    scene.text(finding.topic, words, type_scale.SMALL)


def _draw_detail(scene: Scene, finding: Finding, heading: str) -> None:
    card(scene, _DETAIL)
    left, right = _DETAIL.inset(16, 12).split_left(150)
    picture, name = left.split_top(136)
    scene.picture(finding.picture, picture.inset(8))
    scene.text(heading, name, type_scale.NOTE, palette.BERRY if finding.is_fault else palette.INK)
    words = right.moved(7, 0).inset(7, 0)
    if finding.fix:
        words, fix = words.split_top(116)
        scene.plate(fix, palette.PAPER, radius=14, outline=palette.GOLD, thickness=2)
        bulb, advice = fix.inset(8, 5).split_left(52)
        scene.picture("icons/hint", bulb.inset(4))
        scene.text(finding.fix, advice, type_scale.SMALL, align="left")
    scene.text(shortened(finding.words), words, type_scale.NOTE if finding.fix else type_scale.LEAD)
