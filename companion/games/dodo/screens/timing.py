"""The "Time our egg" screens, which measure the real egg's pace on the finished mountain."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from companion.games.dodo import pace, phrases
from companion.games.dodo.best_times import forget_best_times, has_best_times
from companion.games.dodo.pictures import gauges
from companion.games.dodo.pictures.mountain import dodo_place, draw_egg, draw_mountain, egg_at
from companion.games.dodo.rules.game import PIECES, Egg
from companion.games.dodo.screens.count_in import CountIn
from companion.table.screen import Action, Screen
from companion.table.table import Table
from companion.ui import palette
from companion.ui.scene import Scene
from companion.ui.widgets import minutes_and_seconds, story
from companion.words import _, ngettext
from hardware.keys import Key

_PACE = "dodo.stage_seconds"
_RUNS_NOTE = "dodo/timed-runs"


class TimeOurEgg(Screen):
    def actions(self) -> Mapping[Key, Action]:
        release = Action(_("Release"), "dodo/release", self._count_in)
        actions, store = {Key.STAR: release, Key.BIG: release}, self.table.store
        if store.recall(_RUNS_NOTE):
            actions[Key.LEAF] = Action(
                _("Reset pace"), "icons/undo", self._reset_pace, needs_grown_up=True
            )
        if has_best_times(store):
            actions[Key.CLOUD] = Action(
                _("Reset bests"), "icons/trophy", self._reset_bests, needs_grown_up=True
            )
        return actions

    def draw(self, scene: Scene) -> None:
        story(scene, "dodo/cover", _("Time our egg"), phrases.Say.TIME_OUR_EGG.words)

    def speech(self) -> Sequence[str]:
        return [phrases.Say.TIME_OUR_EGG.words]

    def _reset_pace(self) -> None:
        self.table.choose(_PACE, self.table.settings.without_choice(_PACE))
        self.table.store.remember(_RUNS_NOTE, None)
        self.table.sound("yes")

    def _reset_bests(self) -> None:
        forget_best_times(self.table.store)
        self.table.sound("yes")

    def _count_in(self) -> None:
        table = self.table
        table.replace(CountIn(table, Egg.REAL, lambda: table.replace(TimedRun(table)), PIECES))


class TimedRun(Screen):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._gaps_at = [table.now]
        self.timers.set("stretch", pace.LONGEST_STRETCH + 0.001, self._note_gap)

    def actions(self) -> Mapping[Key, Action]:
        at_the_gap = Action(_("At the gap"), "icons/stopwatch", self._note_gap)
        return {Key.STAR: at_the_gap, Key.BIG: at_the_gap}

    def draw(self, scene: Scene) -> None:
        piece = len(self._gaps_at) - 1
        draw_mountain(scene, PIECES, marked=None)
        scene.picture("dodo/dodo", dodo_place())
        draw_egg(scene, egg_at(piece + 1), 0)
        seconds = int(self.table.now - self._gaps_at[-1])
        heading = phrases.piece_name(piece)
        gauges.draw_clock(scene, piece, heading, seconds, piece / PIECES, palette.BLUE)
        gauges.draw_hint(scene, "icons/press", _("Press when the egg gets here"))

    def redraw_in(self) -> float:
        return 1 - (self.table.now - self._gaps_at[-1]) % 1

    def _note_gap(self) -> None:
        self._gaps_at.append(self.table.now)
        self.timers.reset("stretch")
        stretches = [end - start for start, end in pairwise(self._gaps_at)]
        is_whole = len(stretches) == PIECES
        # Stretches are compared only once there are enough to tell which is the odd one.
        if reason := pace.objection(stretches, compare=is_whole):
            self.table.sound("oops")
            self.table.replace(RunRefused(self.table, reason))
        elif is_whole:
            self.table.sound("yes")
            self.table.replace(RunTimed(self.table, stretches))


class RunRefused(Screen):
    deaf_seconds = 0.4

    def __init__(self, table: Table, reason: str) -> None:
        super().__init__(table)
        self._reason = reason

    def actions(self) -> Mapping[Key, Action]:
        table = self.table
        again = Action(_("Try again"), "icons/again", lambda: table.replace(TimeOurEgg(table)))
        return {Key.STAR: again}

    def draw(self, scene: Scene) -> None:
        heading = _("That run does not count")
        story(scene, "table/oops", heading, self._reason)


class RunTimed(Screen):
    deaf_seconds = 0.4

    def __init__(self, table: Table, stretches: Sequence[float]) -> None:
        super().__init__(table)
        earlier = table.store.recall(_RUNS_NOTE)
        run = [round(seconds, 1) for seconds in stretches]
        self._runs = [*(earlier if isinstance(earlier, list) else []), run][-pace.RUNS_KEPT :]

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Action(_("Keep"), "icons/yes", self._keep, needs_grown_up=True),
            Key.HEART: Action(_("Forget it"), "icons/no", self.table.back),
        }

    def draw(self, scene: Scene) -> None:
        heading = _("Nest to boat: {time}").format(time=minutes_and_seconds(sum(self._runs[-1])))
        words = ngettext(
            "From {count} run, this table's pace becomes {time}.",
            "From the last {count} runs, this table's pace becomes {time}.",
            len(self._runs),
        )
        total = minutes_and_seconds(sum(pace.pace_of(self._runs)))
        words = words.format(count=len(self._runs), time=total)
        story(scene, "dodo/party", heading, words)

    def _keep(self) -> None:
        self.table.choose(_PACE, pace.pace_of(self._runs))
        self.table.store.remember(_RUNS_NOTE, self._runs)
        self.table.back()
