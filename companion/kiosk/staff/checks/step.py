"""One run of the self-test, and what its steps have in common."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from companion.kiosk.health import Verdict
from companion.kiosk.kiosk import Kiosk
from companion.kiosk.staff.base import StaffScreen
from companion.kiosk.staff.checks.check_result import CheckResult
from companion.settings.table import TableSettings
from companion.table.screen import Action, Screen
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

ANSWER_SECONDS = 30.0


@dataclass
class Run:
    kiosk: Kiosk
    steps: Sequence[type[Step]]
    results: Callable[[Run], Screen]
    found: dict[type[Step], Sequence[CheckResult]] = field(default_factory=dict)
    heard: dict[Key, frozenset[Key]] = field(default_factory=dict)
    """The inputs that each real button closed."""

    def next_screen(self) -> Screen:
        for step in self.steps:
            if step in self.found:
                continue
            absence = step.absence(self.kiosk.table.own_settings)
            if absence is None:
                return step(self)
            self.found[step] = [CheckResult(Verdict.UNCHECKED, absence)]
        return self.results(self)

    @property
    def good_keys(self) -> list[Key]:
        """The keys among the five that proved to be wired correctly."""
        return [key for key in FIVE_KEYS if self._is_good(key)]

    @property
    def trusts_menu(self) -> bool:
        """Whether Menu is wired correctly. If not, another key could end the test by mistake."""
        return self._is_good(Key.MENU)

    def on_good_keys(self, wanted: Mapping[Key, Action]) -> dict[Key, Action]:
        """Moves actions off the faulty keys. If too few keys are good, earlier actions get them."""
        good = self.good_keys
        served = list(wanted)[: len(good)]
        placed = {key: wanted[key] for key in served if key in good}
        for key in (key for key in wanted if key not in good or key not in served):
            # An action with no good key stays on the strip, where it can be touched.
            free = (other for other in (*good, key, *FIVE_KEYS) if other not in placed)
            placed[next(free)] = wanted[key]
        return placed

    def _is_good(self, key: Key) -> bool:
        return self.heard.get(key) == frozenset({key})


class Step(StaffScreen):
    """A step of the self-test. It moves on by itself, since any key may be broken."""

    topic: str
    picture: str
    deaf_seconds = 0.3

    def __init__(self, run: Run) -> None:
        super().__init__(run.kiosk)
        self.run = run

    @staticmethod
    def absence(settings: TableSettings) -> str | None:
        """Returns why this table has no such part to test, or None if it has one."""
        return None

    def menu_action(self) -> Action | None:
        return super().menu_action() if self.run.trusts_menu else None

    def keep_up(self) -> None:
        quiet_since = max(self.opened_at, self.table.active_at)
        self.timers.set_at("answer", quiet_since + ANSWER_SECONDS, self.skip)

    def conclude(self, *outcomes: CheckResult) -> None:
        self.run.found[type(self)] = outcomes
        self.table.replace(self.run.next_screen())

    def skip(self) -> None:
        self.conclude(CheckResult(Verdict.UNCHECKED, _("This was not tested.")))

    def skip_action(self) -> Action:
        return Action(_("Skip"), "icons/next", self.skip)
