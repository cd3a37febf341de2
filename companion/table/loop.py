"""The loop that owns the state: inputs and timers in order of time, then the outputs."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial

from companion.table.core import Core
from companion.table.dispatch import Dispatcher
from companion.table.drawing_ahead import DrawingAhead
from companion.table.frame import compose
from companion.table.inbox import Inbox, Input, Touched
from companion.table.outputs import Outputs
from companion.table.screen import FRAME_SECONDS, TileWatch
from companion.table.screens.oops import Oops
from companion.table.timers import Alarm, earliest
from companion.ui.display import Display
from companion.ui.scene import Scene
from hardware.debounce import SETTLE_SECONDS, Pressed
from hardware.readers.events import TagArrived
from hardware.readers.watcher import TagWatcher

log = logging.getLogger(__name__)

_ROUNDS_SECONDS = 1.0
_BUSY_PUMP_SECONDS = 0.008
_RESTING_PUMP_SECONDS = 0.1
"""Only a window on a desktop needs this: a Pi's own screen nudges the inbox."""
_BUSY_FOR_SECONDS = 10.0
_SECONDS_TO_DRAW_AHEAD = 0.015
"""Nothing is drawn ahead this close to a frame, or while a key is still bouncing."""
_MOST_ALARMS_AT_ONCE = 10_000
_MOST_SCREENS_AT_ONCE = 100


@dataclass
class Loop:
    core: Core
    inbox: Inbox
    outputs: Outputs
    display: Display
    watcher: TagWatcher | None
    clock: Callable[[], float]

    def __post_init__(self) -> None:
        self.table = self.core.table
        self.scene = Scene()
        self.is_running = True
        self.after_frame: list[Callable[[Sequence[Input]], None]] = []
        """Each is given the inputs that led to a frame, once that is saved and shown."""
        self._dispatcher = Dispatcher(self.core)
        self._has_tiles = cache(lambda game: game is not None and game.tiles() is not None)
        self._handled_until = self._input_at = self.table.now
        self.redraw_at: float | None = None
        self._alarm_at: float | None = None

    def run(
        self,
        pump: Callable[[], None],
        on_round: Callable[[], None],
        will_be_nudged: Callable[[], bool] = lambda: False,
    ) -> None:
        """`pump` moves the window's events to the inbox, and `on_round` follows each step.

        While the inbox `will_be_nudged` at each such event, a resting loop does not poll for them.
        """
        ahead = DrawingAhead(self.display)
        while self.is_running:
            self.step()
            on_round()
            wake_at = min(self.next_event(), self.redraw_at or float("inf"))
            while self.is_running:
                pump()
                now = self.clock()
                has_time = self.inbox.is_empty and wake_at - now > _SECONDS_TO_DRAW_AHEAD
                if has_time and ahead.step(self.core.screens.top):
                    continue
                if self.is_busy(now):
                    nap = _BUSY_PUMP_SECONDS
                else:
                    nap = _ROUNDS_SECONDS if will_be_nudged() else _RESTING_PUMP_SECONDS
                if self.inbox.wait(min(nap, wake_at - now)) or self.clock() >= wake_at:
                    break

    def is_busy(self, now: float) -> bool:
        """Whether a touch may come soon. Falling asleep is no sign of anyone."""
        stirred_at = self.table.active_at if self.table.game else self._input_at
        return now - stirred_at < _BUSY_FOR_SECONDS

    def stop(self) -> None:
        self.is_running = False
        self.inbox.nudge()

    def step(self) -> None:
        now = self.clock()
        inputs = self.inbox.take(now)
        self.core.panel.note_stuck(self.inbox.stuck)
        # Whatever a press stores reaches the disk whole, or not at all.
        with self.table.store.transaction():
            self._catch_up(inputs, now)
        self.core.time.now = max(now, self._handled_until)
        try:
            self._show()
        except Exception:
            self._apologise()
            self._show()
        for follow in self.after_frame:
            with self._guarded():
                follow(inputs)

    def next_event(self) -> float:
        """When to step again if no input comes, leaving animation aside."""
        times = (
            self.table.now + _ROUNDS_SECONDS,
            self.inbox.next_due,
            None if self._alarm_at is None else self._alarm_at + SETTLE_SECONDS * 1.01,
            self.core.announcements.notice_until,
        )
        return min(at for at in times if at is not None)

    def _catch_up(self, inputs: Sequence[Input], now: float) -> None:
        with self._guarded():
            self._let_screens_keep_up()
        for item in inputs:
            self._ring_alarms(until=item.at)
            self._do_at(item.at, partial(self._handle, item))
        self._ring_alarms(until=self.inbox.certain_until(now))

    def _handle(self, item: Input) -> None:
        if isinstance(item, Pressed | Touched | TagArrived):
            self.core.time.note_activity()
            self._input_at = self.table.now
        self._dispatcher.handle(item)

    def _ring_alarms(self, until: float) -> None:
        with self._guarded():
            for _ in range(_MOST_ALARMS_AT_ONCE):
                alarm = self._next_alarm()
                if alarm is None or alarm.at > until:
                    return
                self._do_at(*alarm)
            raise RuntimeError(f"{self.core.screens.top.name} has a timer that never moves on")

    def _next_alarm(self) -> Alarm | None:
        core, screen, play = self.core, self.core.screens.top, self.core.current.play
        alarm = earliest(core.next_alarm(), self._dispatcher.next_alarm())
        if alarm is None and (patience := screen.patience()) is not None:
            alarm = Alarm(core.time.active_at + patience, screen.on_idle)
        activity = alarm and Alarm(alarm.at, partial(self._ring_as_activity, alarm))
        return earliest(activity, play.next_chore() if play else None)

    def _ring_as_activity(self, alarm: Alarm) -> None:
        self.core.time.note_activity()
        alarm.ring()

    def _do_at(self, moment: float, work: Callable[[], None]) -> None:
        """Screens see each thing at the time when it happened, and that never goes back."""
        self.core.time.now = self._handled_until = max(moment, self._handled_until)
        with self._guarded():
            work()
            self._let_screens_keep_up()

    def _let_screens_keep_up(self) -> None:
        screens = self.core.screens
        for _ in range(_MOST_SCREENS_AT_ONCE):
            keepers = screens.timekeepers
            if play := self.core.current.play:
                play.clock.hold(play.is_over or not any(each.runs_clock() for each in keepers))
            for keeper in keepers:
                keeper.keep_up()
            if screens.timekeepers == keepers:
                return
        raise RuntimeError(f"{screens.top.name} is replaced again as soon as it is shown")

    def _show(self) -> None:
        core, now, screen = self.core, self.table.now, self.core.screens.top
        core.announcements.expire_notice(now)
        if self.watcher:
            unwatched = TileWatch.IDLE if self._has_tiles(core.current.game) else TileWatch.DOZING
            watch = screen.tile_watch if screen.takes_tiles else unwatched
            self.watcher.eager = watch is TileWatch.EAGER
            self.watcher.doze(watch is TileWatch.DOZING)
            self.watcher.check()
        self.outputs.before_frame(core)
        self.scene = self._scene_once_saved()
        self.display.show(self.scene.shapes)
        self.outputs.after_frame(core)
        redraw_in = FRAME_SECONDS if core.gesture.is_showing(now) else screen.redraw_in()
        alarm = self._next_alarm()
        self.redraw_at = None if redraw_in is None else now + redraw_in
        self._alarm_at = None if alarm is None else alarm.at

    def _scene_once_saved(self) -> Scene:
        """The pictures are drawn while the disk works."""
        core, was_saving = self.core, self.table.store.is_saving
        scene = compose(core)
        if core.memory.must_wait_for_disk:
            self.display.prepare(scene.shapes)
            core.memory.wait_for_disk()
        return scene if self.table.store.is_saving == was_saving else compose(core)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            self._apologise()

    def _apologise(self) -> None:
        log.exception("A screen failed. Its game is kept, and can be continued.")
        core, game = self.core, self.core.current.game
        self.table.tally.failures += 1
        core.announcements.dismiss_notice()
        core.current.change_to(game)
        core.screens.replace_all(Oops(self.table, game))
