"""Switches the table to another release, tries it, and goes back if it is not healthy.

The plan on the card names the phase that is due. Every phase is safe to do twice, and its unit
runs before the table at each boot, so a power cut only delays the switch.
"""

import json
import os
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from companion.bundled import bundled
from companion.system.installer.steps import link, remove
from companion.system.releases import Outcome, Release, Releases, release_in
from companion.system.service import places
from companion.system.service.files import replace_file, sync_folder
from companion.system.service.supervisor import Supervisor
from companion.system.updates import commands
from companion.system.updates.commands import CommandFailed, run_installer
from companion.system.updates.snapshots import Snapshots
from companion.system.updates.trial import fault_on_trial
from companion.words import N_

# A release may restart the Pi once, and staff may switch it off, but not for ever.
_MOST_TRIALS = 3


class Plan(NamedTuple):
    id: str
    old: str
    new: str
    version: str
    phase: str = "save"
    trials: int = 0
    has_older_data: bool = False
    failure: str | None = None


@dataclass(frozen=True)
class Switch:
    releases: Releases = field(default_factory=Releases)
    snapshots: Snapshots = field(default_factory=Snapshots)
    units: Path = places.UNITS
    systemctl: Callable[..., object] = commands.systemctl
    installer: Callable[[Path, Path, str, Path], None] = run_installer
    watch: Callable[[], str | None] = fault_on_trial
    let_the_table_start: Callable[[], None] = lambda: Supervisor(time.monotonic).alive()

    def begin(self, slot: Path) -> None:
        """Hands the work to a unit that runs this release's code, whatever the new one does."""
        old = self.releases.slot_of(self.releases.current)
        assert old
        self.snapshots.discard(old)
        link(self.releases.switcher, old.name).do()
        unit = (bundled("systemd") / "switch.service").read_bytes()
        replace_file(self.units / places.SWITCH_SERVICE, unit, 0o644)
        self.systemctl("enable", places.SWITCH_SERVICE)
        commands.run("sync", "--file-system", self.units)
        version = (release_in(slot) or Release("?")).version
        self._note(Plan(uuid.uuid4().hex, old.name, slot.name, version))
        self.systemctl("start", "--no-block", places.SWITCH_SERVICE)

    def go_on(self) -> None:
        plan = Plan(**json.loads(self.releases.switch_plan.read_bytes()))
        while following := self._do_phase(plan):
            self._note(plan := following)

    def _do_phase(self, plan: Plan) -> Plan | None:
        phases: dict[str, Callable[[Plan], Plan | None]] = {
            "save": self._save,
            "activate": self._activate,
            "try": self._try,
            "take the data back": self._take_the_data_back,
            "keep": self._keep,
            "undo": self._undo,
            "clear up": self._clear_up,
        }
        print(f"From {plan.old} to {plan.new}: {plan.phase}. {plan.failure or ''}", flush=True)
        try:
            return phases[plan.phase](plan)
        except (OSError, CommandFailed) as error:
            if plan.phase in ("keep", "undo", "clear up"):
                raise  # There is no other way out, so systemd tries again.
            return plan._replace(phase="undo", failure=str(error))

    def _save(self, plan: Plan) -> Plan:
        self._stop_the_table()
        self.snapshots.take(self._slot(plan.old))
        return plan._replace(phase="activate")

    def _activate(self, plan: Plan) -> Plan:
        self._make_current(plan.new)
        return plan._replace(phase="try")

    def _try(self, plan: Plan) -> Plan:
        if plan.trials >= _MOST_TRIALS:
            return plan._replace(phase="undo", failure=N_("The Pi kept restarting."))
        self._note(plan._replace(trials=plan.trials + 1))
        self._start_the_table()
        failure = self.watch()
        if failure is None:
            return plan._replace(phase="keep")
        # An older release may be unable to open what a newer one has stored.
        if self.snapshots.exists_in(self._slot(plan.new)) and not plan.has_older_data:
            return plan._replace(phase="take the data back", has_older_data=True)
        return plan._replace(phase="undo", failure=failure)

    def _take_the_data_back(self, plan: Plan) -> Plan:
        self._stop_the_table()
        self.snapshots.put_back(self._slot(plan.new))
        return plan._replace(phase="try")

    def _keep(self, plan: Plan) -> Plan:
        link(self.releases.previous, plan.old).do()
        return self._report(plan)

    def _undo(self, plan: Plan) -> Plan:
        self._stop_the_table()
        # With no snapshot, the switch failed before it had changed anything.
        if self.snapshots.exists_in(self._slot(plan.old)):
            self.snapshots.put_back(self._slot(plan.old))
            self._make_current(plan.old)
        return self._report(plan._replace(has_older_data=False))

    def _clear_up(self, plan: Plan) -> None:
        releases = self.releases
        self._start_the_table()
        remove(releases.next).do()
        if plan.failure:
            self.snapshots.discard(self._slot(plan.old))
        remove(releases.spare_slot()).do()
        releases.switch_plan.unlink()
        sync_folder(releases.folder)

    def _report(self, plan: Plan) -> Plan:
        outcome = Outcome(plan.id, plan.version, plan.failure, plan.has_older_data)
        replace_file(self.releases.outcome, json.dumps(outcome).encode(), 0o644)
        return plan._replace(phase="clear up")

    def _make_current(self, name: str) -> None:
        slot = self._slot(name)
        self.installer(slot / "bin/python", slot, "activate", slot)

    def _stop_the_table(self) -> None:
        self.systemctl("stop", places.SERVICE)

    def _start_the_table(self) -> None:
        self.let_the_table_start()
        self.systemctl("start", "--no-block", places.SERVICE)

    def _note(self, plan: Plan) -> None:
        replace_file(self.releases.switch_plan, json.dumps(plan._asdict()).encode(), 0o644)

    def _slot(self, name: str) -> Path:
        return self.releases.folder / name


if __name__ == "__main__":
    os.umask(0o022)
    Switch().go_on()
