"""What Dodo remembers of a family: their level, and the chicks that they have hatched."""

from functools import partial

from companion.games.dodo.ladder import BOX_LEVEL, LADDER, Level, level_named
from companion.games.dodo.lid import LID
from companion.games.dodo.notes import CHICK, IS_CHICK_NEW, PLANS, KeptPlan
from companion.games.dodo.phrases import chick_call
from companion.games.dodo.plan import REAL_EGG_STEPS, Plan
from companion.games.dodo.rules.game import Egg, Move, State
from companion.rules import Outcome
from companion.table.family import Keepsake, earn_keepsake, keepsakes_earned
from companion.table.play import Play
from companion.table.table import Table
from companion.ui.geometry import Box
from companion.ui.layout import corner
from companion.ui.scene import Scene

_PIECES_OF_A_REAL_TRY = 3
"""A game that is lost sooner may have been a child's idle presses, or far too hard."""


def usual_plan(table: Table, egg: Egg, is_guided: bool) -> Plan:
    if kept := table.family[PLANS].get(egg):
        return Plan(egg, level_named(kept.level) or BOX_LEVEL, kept.jokers, kept.skulls)
    is_gentle = egg is Egg.SCREEN and (is_guided or table.is_at_home)
    return Plan.at_level(LADDER[0]) if is_gentle else Plan(egg)


def remember(play: Play[State, Move]) -> None:
    table, plan = play.table, Plan.behind(play.state.options)
    is_won = play.state.outcome is Outcome.WON
    if is_won or play.state.built >= _PIECES_OF_A_REAL_TRY:
        table.family[PLANS] |= {plan.egg: KeptPlan(plan.level.id, plan.jokers, plan.skulls)}
    if is_won and play.notes[CHICK] is None:  # Undoing a win and winning again earns no second.
        play.notes[CHICK] = chick = _chick_for(table, plan).id
        play.notes[IS_CHICK_NEW] = earn_keepsake(table, LID.name, chick)


def chicks() -> list[Keepsake]:
    return [
        Keepsake(
            level.id,
            partial(_draw_with_emblem, f"dodo/chicks/{level.id}", level),
            partial(_draw_with_emblem, "dodo/egg-empty", level),
            [chick_call(level)],
            "chick",
        )
        for level in LADDER
    ]


def _chick_for(table: Table, plan: Plan) -> Level:
    """The real egg has no levels, so it earns the first missing chick that is no harder."""
    if plan.egg is Egg.SCREEN:
        return plan.level
    steps_climbed = sum(step.hardness <= plan.hardness for step in REAL_EGG_STEPS)
    within_reach = LADDER[: LADDER.index(BOX_LEVEL) + steps_climbed]
    earned = keepsakes_earned(table, LID.name)
    return next((level for level in within_reach if level.id not in earned), within_reach[-1])


def _draw_with_emblem(picture: str, level: Level, scene: Scene, box: Box) -> None:
    scene.picture(picture, box.inset(box.width * 0.06))
    side = min(box.width, box.height) * 0.36
    scene.picture(f"dodo/levels/{level.id}", corner(box, side, right=2, bottom=2))
