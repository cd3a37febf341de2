"""The egg on its way down."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.dodo import calls, egg_clock, phrases
from companion.games.dodo.calls import CALL_SECONDS, Gap
from companion.games.dodo.phrases import DIE_FACES, Say
from companion.games.dodo.pictures import gauges, mountain
from companion.games.dodo.pictures.characters import Mood, draw_dodo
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

CHECKPOINT_MS = 4000
"""A move stores the time this often, so a restart sets the egg back by no more than this."""
BUILD_GUARD_SECONDS = 2.0
"""A second report within this time is ignored, since two children may report one piece."""
VERDICT_SECONDS = 10.0
_SECONDS_TO_ANSWER = 4.0
"""A verdict stays on offer at least this long after its question has been said."""
OVERTIME_SECONDS = 120.0
_MOOD_SECONDS = 2.5
_VERDICTS = {
    rules.Action.SAFE: ("dodo/party", Say.IS_IT_SAFE),
    rules.Action.FELL: ("dodo/fell", Say.DID_IT_FALL),
}


class Rolling(PlayScreen[State, Move]):
    def __init__(self, play: Play[State, Move]) -> None:
        super().__init__(play)
        self._big_button = Hammered(self.table, BIG_BUTTON_CALM)
        self._star = Hammered(self.table, PANEL_CALM)
        self.keeps_time_when_covered = self._is_real
        self._built_at = -math.inf
        self._warned_at = self.opened_at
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
            actions[Key.LEAF] = Action(_("Roll"), "dodo/die", self._roll_die)
        if self._is_real:
            safe = partial(self._offer_verdict, rules.Action.SAFE)
            actions[Key.MOON] = Action(_("Egg is safe"), "dodo/party", safe)
        else:
            pause = partial(self._do, rules.Action.PAUSE)
            actions[Key.MOON] = Action(_("Pause"), "icons/pause", pause)
        return actions

    def draw(self, scene: Scene) -> None:
        options, rolled, gap = self.state.options, self._rolled_ms, self._gap
        progress = mountain.progress_at(options, rolled)
        presumed = int(progress) if self._is_real else 0
        mountain.draw_mountain(scene, self.state.built, gap.piece if gap else None, presumed)
        is_worried = gap is not None and gap.is_urgent and self._is_near(gap)
        self._draw_characters(scene, progress, is_worried)
        if self._verdict:
            picture, question = _VERDICTS[self._verdict]
            gauges.draw_question(scene, picture, question.words, Key.CLOUD)
        elif self.state.paused:
            gauges.draw_message(scene, "dodo/egg", Say.PAUSED.words)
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
            return [_VERDICTS[self._verdict][1].words, Say.HOLD_FOR_YES.words, Say.IF_NOT.words]
        if self.state.paused:
            return [Say.PAUSED.words, Say.PRESS_TO_GO_ON.words]
        if gap is None:
            return [self._closing_words(), Say.VERDICT_KEYS.words]
        if self._is_near(gap):
            hurry = Say.GENTLE_HURRY if self.table.is_calm else Say.HURRY
            return [hurry.words if gap.is_urgent else phrases.nearing_call(gap.piece)]
        if gap.piece == 0:
            ending = [Say.VERDICT_KEYS.words] if self._is_real else []
            return [phrases.build_call(0), Say.PRESS_WHEN_BUILT.words, *ending]
        return [phrases.build_call(gap.piece)] if gap.is_urgent else []

    def music_track(self) -> str | None:
        if self.state.paused or self._is_overdue:
            return None
        gap = self._gap
        stretch_ms = self.state.options.stage_ms[gap.piece] if gap else 0
        return calls.music_for(gap, self._rolled_ms, stretch_ms, self.table.is_calm)

    def lights(self) -> Sequence[Lights] | None:
        if (gap := self._gap) is None or self.state.paused:
            return None
        stretch = self.state.options.stage_ms[gap.piece] / 1000
        return calls.draining_lights(self._when_rolled(gap.due_ms), stretch)

    def beeps(self) -> Sequence[Beep]:
        if (gap := self._gap) is None or self.state.paused:
            return ()
        alarm = calls.gentle_alarm if self.table.is_calm else calls.alarm
        return (alarm if gap.is_urgent else calls.chime)(self._when_rolled(gap.due_ms))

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

    def _draw_characters(self, scene: Scene, progress: float, is_worried: bool) -> None:
        now, is_calm = self.table.now, self.table.is_calm
        if is_worried:
            mood, since = Mood.WORRIED, self._warned_at
        elif now - self._built_at < _MOOD_SECONDS:
            mood, since = Mood.CHEERING, self._built_at
        else:
            mood, since = Mood.CONTENT, self.opened_at
        draw_dodo(scene, mountain.dodo_place(), mood, now - since, is_calm)
        rolled_ms = min(self._rolled_ms, self.state.options.deadlines_ms[-1])
        picture = "dodo/egg-worried" if is_worried else "dodo/egg"
        seconds = 0 if is_calm else rolled_ms / 1000
        mountain.draw_egg(scene, mountain.egg_at(progress), seconds, picture)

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
        return (Say.DID_IT_ARRIVE if self._is_overdue else Say.ALL_BUILT).words

    def _build(self) -> None:
        if self.table.now - self._built_at >= BUILD_GUARD_SECONDS:
            self._built_at, self._verdict = self.table.now, None
            self.table.sound("bridge")
            self.table.say(Say.WELL_BUILT.words)
            self._do(rules.Action.BUILT, times=1 + unreported(self.state, self._rolled_ms))

    def _roll_die(self) -> None:
        face = self.table.chance.choice(list(DIE_FACES))
        self._die = (face, self.table.now)
        self.table.sound("dice")
        self.table.say(_(DIE_FACES[face]))

    def _offer_verdict(self, verdict: rules.Action) -> None:
        self._verdict = verdict
        self.timers.set("verdict", VERDICT_SECONDS, self._let_verdict_lapse)

    def _let_verdict_lapse(self) -> None:
        seconds_left = self.table.quiet_at + _SECONDS_TO_ANSWER - self.table.now
        if Key.CLOUD in self.table.held or seconds_left > 0.001:
            self.timers.set("verdict", max(1, seconds_left), self._let_verdict_lapse)
        else:
            self._withdraw_verdict()

    def _withdraw_verdict(self) -> None:
        self._verdict = None

    def _warn(self, gap: Gap) -> None:
        self._called, self._warned_at = gap, self.table.now
        self.table.sound("gentle-warning" if self.table.is_calm else "warning")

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
    def _is_overdue(self) -> bool:
        return self._rolled_ms >= self.state.options.deadlines_ms[-1]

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
