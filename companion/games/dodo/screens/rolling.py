"""The egg on its way down."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.dodo import calls, egg_clock, phrases
from companion.games.dodo.calls import CALL_SECONDS, Gap
from companion.games.dodo.pictures import gauges
from companion.games.dodo.pictures.mountain import draw_egg, draw_mountain, egg_at, progress_at
from companion.games.dodo.reports import unreported
from companion.games.dodo.rules import game as rules
from companion.games.dodo.rules.game import PIECES, Egg, Move, State
from companion.games.dodo.screens.hammering import BIG_BUTTON_CALM, PANEL_CALM, Hammered
from companion.games.dodo.settings import Settings
from companion.rules import Outcome
from companion.table.cues import Beep, Digits, Lights, digits_counting_down
from companion.table.play import Play
from companion.table.screen import FRAME_SECONDS, Action
from companion.table.screens.in_play import PlayScreen
from companion.ui import palette
from companion.ui.scene import Scene
from companion.words import _
from hardware.keys import Key

MATERIALS = ("bamboo", "leaf", "hammer", "plank", "nails", "rope")
CHECKPOINT_MS = 4000
"""A move stores the time this often, so a restart sets the egg back by no more than this."""
BUILD_GUARD_SECONDS = 2.0
"""A second report within this time is ignored, since two children may report one piece."""
VERDICT_SECONDS = 10.0
"""This is long enough to hear the question, and then to hold the key."""
OVERTIME_SECONDS = 120.0
_VERDICTS = {
    rules.Action.SAFE: ("dodo/party", phrases.IS_IT_SAFE),
    rules.Action.FELL: ("dodo/fell", phrases.DID_IT_FALL),
}


class Rolling(PlayScreen[State, Move]):
    def __init__(self, play: Play[State, Move]) -> None:
        super().__init__(play)
        self._big_button = Hammered(self.table, BIG_BUTTON_CALM)
        self._star = Hammered(self.table, PANEL_CALM)
        self.keeps_time_when_covered = self._is_real
        self._built_at = -math.inf
        self._die: tuple[str, float] | None = None
        self._verdict: rules.Action | None = None
        self._called: Gap | None = None
        egg_clock.follow_the_rules(play)

    @property
    def name(self) -> str:
        return "paused" if self.state.paused else "rolling"

    def actions(self) -> Mapping[Key, Action]:
        piece = "dodo/boat" if self.state.built == PIECES - 1 else "dodo/bridge-icon"
        built = Action(_("Built!"), piece, self._build)
        is_building = self.state.built < PIECES
        big_button = {Key.BIG: self._big_button.meaning(built)} if is_building else {}
        if self._verdict:
            return big_button | {
                Key.STAR: Action(_("Not yet"), "icons/back", self._withdraw_verdict),
                Key.CLOUD: Action(
                    _("Yes"), "icons/yes", partial(self._do, self._verdict), needs_grown_up=True
                ),
            }
        if self.state.paused:
            go_on = Action(_("Go on"), "icons/play", partial(self._do, rules.Action.RESUME))
            return {Key.MOON: go_on}
        fell = partial(self._offer_verdict, rules.Action.FELL)
        actions = big_button | {Key.HEART: Action(_("It fell"), "dodo/egg-splash", fell)}
        if is_building:
            actions[Key.STAR] = self._star.meaning(built)
            actions[Key.LEAF] = Action(_("Roll"), "icons/dice", self._roll_die)
        if self._is_real:
            safe = partial(self._offer_verdict, rules.Action.SAFE)
            actions[Key.MOON] = Action(_("Egg is safe"), "dodo/dodo-happy", safe)
        else:
            pause = partial(self._do, rules.Action.PAUSE)
            actions[Key.MOON] = Action(_("Pause"), "icons/pause", pause)
        return actions

    def draw(self, scene: Scene) -> None:
        options, rolled, gap = self.state.options, self._rolled_ms, self._gap
        progress = progress_at(options, rolled)
        presumed = int(progress) if self._is_real else 0
        draw_mountain(scene, self.state.built, gap.piece if gap else None, presumed=presumed)
        is_worried = gap is not None and gap.is_urgent and self._is_near(gap)
        picture = "dodo/egg-worried" if is_worried else "dodo/egg"
        draw_egg(scene, egg_at(progress), min(rolled, options.deadlines_ms[-1]) / 1000, picture)
        if self._verdict:
            picture, question = _VERDICTS[self._verdict]
            gauges.draw_question(scene, picture, _(question), Key.CLOUD)
        elif self.state.paused:
            gauges.draw_message(scene, "dodo/egg", _(phrases.PAUSED))
        elif gap is None:
            gauges.draw_message(scene, "dodo/boat", self._closing_words())
        else:
            self._draw_countdown(scene, gap, is_worried)
        gauges.draw_overall(scene, (options.deadlines_ms[-1] - rolled) / 1000)
        if self._die:
            gauges.draw_die(scene, self._die[0], self.table.now - self._die[1])

    def redraw_in(self) -> float | None:
        return FRAME_SECONDS if self.state.rolling else None

    def speech(self) -> Sequence[str]:
        gap = self._gap
        if self._verdict:
            return [_(_VERDICTS[self._verdict][1]), _(phrases.HOLD_FOR_YES)]
        if self.state.paused:
            return [_(phrases.PAUSED)]
        if gap is None:
            return [self._closing_words()]
        if gap.is_urgent:
            return [_(phrases.HURRY) if self._is_near(gap) else phrases.build_call(gap.piece)]
        return [phrases.nearing_call(gap.piece)] if self._is_near(gap) else []

    def lights(self) -> Sequence[Lights] | None:
        if (gap := self._gap) is None or self.state.paused:
            return None
        stretch = self.state.options.stage_ms[gap.piece] / 1000
        return calls.draining_lights(self._when_rolled(gap.due_ms), stretch)

    def beeps(self) -> Sequence[Beep]:
        if (gap := self._gap) is None or self.state.paused:
            return ()
        return (calls.alarm if gap.is_urgent else calls.chime)(self._when_rolled(gap.due_ms))

    def digits(self) -> Sequence[Digits]:
        if (gap := self._gap) is None:
            return ()
        if self.state.paused:
            return [Digits(-math.inf, math.ceil((gap.due_ms - self._rolled_ms) / 1000))]
        return digits_counting_down(self.table.now, self._when_rolled(gap.due_ms))

    def on_covered(self) -> None:
        self._verdict = None
        if self.state.rolling and not self._is_real:
            self._do(rules.Action.PAUSE)

    def keep_up(self) -> None:
        # Timers count from the last stored move, not from now, so that none can be skipped.
        stored_ms, estimate_ms = self.state.rolled_ms, self.state.options.deadlines_ms[-1]
        gap = calls.next_gap(self.state, stored_ms)
        for name in ("checkpoint", "overtime", "warning"):
            self.timers.cancel(name)
        if self.state.paused:
            return
        if stored_ms < estimate_ms:
            due_ms = min(stored_ms + CHECKPOINT_MS, gap.due_ms if gap else estimate_ms)
            store_clock = partial(self._do, rules.Action.CLOCK)
            self.timers.set_at("checkpoint", self._when_rolled(due_ms), store_clock)
        else:
            quiet_since = max(self._when_rolled(estimate_ms), self.opened_at)
            self.timers.set_at("overtime", quiet_since + OVERTIME_SECONDS, self.on_idle)
        if gap and gap.is_urgent and gap != self._called:
            call_at = self._when_rolled(gap.due_ms) - CALL_SECONDS
            self.timers.set_at("warning", call_at, partial(self._warn, gap))

    def _draw_countdown(self, scene: Scene, gap: Gap, is_worried: bool) -> None:
        left_ms = gap.due_ms - self._rolled_ms
        colour = palette.RED if is_worried else palette.GREEN if gap.is_urgent else palette.BLUE
        share = left_ms / self.state.options.stage_ms[gap.piece]
        heading = phrases.piece_name(gap.piece)
        gauges.draw_clock(scene, gap.piece, heading, left_ms / 1000, share, colour)
        box = self.table.settings.of("dodo", Settings)
        skulls = box.skull_spaces[gap.piece] if self.state.options.skulls else 0
        gauges.draw_spaces(scene, box.spaces[gap.piece], skulls)

    def _closing_words(self) -> str:
        is_due = self._rolled_ms >= self.state.options.deadlines_ms[-1]
        return _(phrases.DID_IT_ARRIVE if is_due else phrases.ALL_BUILT)

    def _build(self) -> None:
        if self.table.now - self._built_at >= BUILD_GUARD_SECONDS:
            self._built_at, self._verdict = self.table.now, None
            self.table.sound("bridge")
            self._do(rules.Action.BUILT, times=1 + unreported(self.state, self._rolled_ms))

    def _roll_die(self) -> None:
        self._die = (self.table.chance.choice(MATERIALS), self.table.now)
        self.table.sound("dice")

    def _offer_verdict(self, verdict: rules.Action) -> None:
        self._verdict = verdict
        self.timers.set("verdict", VERDICT_SECONDS, self._let_verdict_lapse)

    def _let_verdict_lapse(self) -> None:
        if Key.CLOUD in self.table.held:
            self.timers.reset("verdict")
        else:
            self._withdraw_verdict()

    def _withdraw_verdict(self) -> None:
        self._verdict = None

    def _warn(self, gap: Gap) -> None:
        self._called = gap
        self.table.sound("warning")

    def _do(self, action: rules.Action, times: int = 1) -> None:
        egg_clock.record(self.play, action, times)
        if self.play.is_over:
            if self.state.outcome is Outcome.LOST:
                self.table.sound("fall")
            self.play.show()

    @property
    def _is_real(self) -> bool:
        return self.state.options.egg is Egg.REAL

    @property
    def _rolled_ms(self) -> int:
        return self.state.rolled_at(egg_clock.now_ms(self.play))

    @property
    def _gap(self) -> Gap | None:
        return calls.next_gap(self.state, self._rolled_ms)

    def _is_near(self, gap: Gap) -> bool:
        return gap.due_ms - self._rolled_ms <= CALL_SECONDS * 1000

    def _when_rolled(self, rolled_ms: int) -> float:
        return self.play.clock.moment_of(rolled_ms / 1000)
