"""Hands each input to the top screen. Every press, however it was made, goes the same way."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from companion.table.core import Core
from companion.table.frame import compose
from companion.table.guard import Guard, Press
from companion.table.inbox import Errand, Input, Lifted, Touched
from companion.table.screen import Action, Screen, TileWatch, key_actions
from companion.table.state.gesture import HOLD_SECONDS, Hold
from companion.table.timers import Alarm
from companion.ui.geometry import Point
from companion.words import N_, _
from hardware.debounce import Pressed, Released, Stuck
from hardware.keys import FIVE_KEYS, Key
from hardware.readers.events import PhoneSeen, TagArrived, TagLeft, TagsPiled

ONE_AT_A_TIME = N_("One tile at a time, please.")
NOT_A_TILE = N_("That is a phone, not a tile. Its number changes every time.")

# All pictures are one control, since a double tap lands on whatever the next screen puts there.
_FINGER = "finger"


class _Done(NamedTuple):
    control: Hashable
    action: Action
    screen: Screen


class Dispatcher:
    def __init__(self, core: Core) -> None:
        self._core, self._table = core, core.table
        self._guard = Guard()
        self._last: _Done | None = None

    def handle(self, item: Input) -> None:
        core, table, screen = self._core, self._table, self._core.screens.top
        core.panel.follow(item, table.now)
        awaits_a_tile = screen.takes_tiles and screen.tile_watch is TileWatch.EAGER
        match item:
            case Pressed(key):
                self._press(key, key, key_actions(screen).get(key))
            case Touched(point):
                self._press(_FINGER, *self._touched(point))
            case Released(key) | Stuck(key):
                self._let_go(key)
            case Lifted():
                self._let_go(_FINGER)
            case TagArrived(uid):
                core.announcements.dismiss_notice()
                if screen.takes_tiles:
                    screen.on_tag(uid)
            case TagLeft(uid) if screen.takes_tiles:
                screen.on_tag_left(uid)
            case TagsPiled() if awaits_a_tile:
                table.tell(_(ONE_AT_A_TIME), "table/one-at-a-time")
            case PhoneSeen() if awaits_a_tile:
                table.tell(_(NOT_A_TILE), "table/no-phone")
            case Errand(run):
                run()

    def next_alarm(self) -> Alarm | None:
        """When the ring of a grown-up's gesture will be full."""
        hold = self._core.gesture.hold
        return hold and Alarm(hold.since + HOLD_SECONDS, partial(self._finish_gesture, hold))

    def _touched(self, point: Point) -> tuple[Key | None, Action | None]:
        target = compose(self._core).target_at(point)
        actions = key_actions(self._core.screens.top)
        if target is None or isinstance(target, Key):
            return target, actions.get(target) if target else None
        if key := next((key for key, action in actions.items() if action.do == target), None):
            return key, actions[key]
        # A bare function may do anything that a key does, so it is guarded as the gravest is.
        is_final = any(action.is_final or action.needs_grown_up for action in actions.values())
        return None, Action("", "", target, is_final=is_final)

    def _press(self, control: Hashable, key: Key | None, action: Action | None) -> None:
        core, table, screen = self._core, self._table, self._core.screens.top
        core.gesture.end()
        press = Press(
            control,
            table.now,
            does_something=action is not None and not action.needs_grown_up,
            is_final=action is not None and action.is_final and not action.needs_grown_up,
            is_meant=action is not None and self._continues_a_run(_Done(control, action, screen)),
            is_too_early=screen.age < screen.deaf_seconds,
            follows_a_run=action is not None and self._follows_a_run(action, screen),
            keys_down=len(table.held),
        )
        if not self._guard.admits(press):
            return
        core.announcements.dismiss_notice()
        if action is None:
            if control in FIVE_KEYS:
                table.repeat()
        elif key and action.needs_grown_up:
            if table.held.keys() <= {control}:  # An arm that leans on the panel holds several.
                core.gesture.begin(Hold(key, action.label, screen, control, table.now))
        else:
            self._last = _Done(control, action, screen)
            action.do()
        if action is not None or screen.is_secret:
            core.announcements.click(in_place_of_sounds=screen.is_secret)

    def _continues_a_run(self, this: _Done) -> bool:
        last = self._last
        if not (last and last.control == this.control):
            return False
        if not (last.action.repeats and this.action.repeats):
            return False
        # Each move builds a new screen, which to the players is still the same one.
        is_alike = type(last.screen) is type(this.screen) or last.action.label == this.action.label
        return last.screen is this.screen or (is_alike and self._table.play is not None)

    def _follows_a_run(self, action: Action, screen: Screen) -> bool:
        last = self._last
        if not (last and last.action.repeats) or action.repeats:
            return False
        return type(last.screen) is not type(screen)

    def _let_go(self, control: Hashable) -> None:
        if self._core.gesture.let_go(control, self._table.now):
            self._table.repeat()  # The screen's speech tells a child who cannot read to hold on.

    def _finish_gesture(self, hold: Hold) -> None:
        core, screen = self._core, self._core.screens.top
        core.gesture.end()
        action = key_actions(screen).get(hold.key)
        if screen is hold.screen and action and action.label == hold.label:
            action.do()
            core.announcements.click(in_place_of_sounds=screen.is_secret)
