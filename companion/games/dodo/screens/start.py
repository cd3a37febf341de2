"""Before a game: which egg, and how hard."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from companion.games.dodo.best_times import admit_latest
from companion.games.dodo.family import usual_plan
from companion.games.dodo.ladder import LADDER, Level, neighbour
from companion.games.dodo.phrases import Say, jokers_call, level_call, pace_call
from companion.games.dodo.plan import Plan
from companion.games.dodo.rules import game as rules
from companion.games.dodo.rules.game import ALL_JOKERS, Egg, Move, State
from companion.games.dodo.screens.count_in import CountIn
from companion.games.dodo.screens.hammering import BIG_BUTTON_CALM, Hammered
from companion.games.dodo.settings import Settings
from companion.table.family import is_new_to
from companion.table.play import Play, Playable
from companion.table.screen import Action, Screen
from companion.table.screens.choice import Choice, Option
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import corner, inside, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card, minutes_and_seconds, title
from companion.words import _, ngettext
from hardware.keys import Key

_MATERIAL_TILES = 48


def count_in(game: Playable[State, Move], plan: Plan) -> Screen:
    def release() -> None:
        admit_latest(game.table.store)
        pace = game.table.settings.of("dodo", Settings).stage_seconds
        Play.begin(game, plan.options(pace)).make(Move(rules.Action.RELEASE, 0))

    return CountIn(game.table, plan.egg, release)


class WhichEgg(Choice):
    backdrop = "dodo/backdrop"

    def __init__(self, game: Playable[State, Move], is_guided: bool = False) -> None:
        super().__init__(game.table)
        self._game, self._is_guided = game, is_guided

    def question(self) -> str:
        return Say.WHICH_EGG.words

    def speech(self) -> Sequence[str]:
        return [self.question(), Say.EGG_KEYS.words]

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Option(_("Real egg"), "dodo/real-egg", lambda: self._choose(Egg.REAL)),
            Key.HEART: Option(_("Screen egg"), "dodo/screen-egg", lambda: self._choose(Egg.SCREEN)),
        }

    def draw_what_may_follow(self, scene: Scene) -> None:
        for egg in Egg:
            GetReady(self._game, usual_plan(self.table, egg, self._is_guided)).draw(scene)

    def _choose(self, egg: Egg) -> None:
        self.table.sound("dodo-hello")
        self.table.open(GetReady(self._game, usual_plan(self.table, egg, self._is_guided)))


class GetReady(Screen):
    def __init__(
        self, game: Playable[State, Move], plan: Plan, follows_a_game: bool = False
    ) -> None:
        super().__init__(game.table)
        self._game, self._plan, self._follows_a_game = game, plan, follows_a_game
        self._change: Sequence[str] = ()
        """What the last press changed, which is said in place of the whole list."""
        # Whoever hammered the big button in the last game may still be at it.
        self._big_button = Hammered(self.table, BIG_BUTTON_CALM) if follows_a_game else None

    def actions(self) -> Mapping[Key, Action]:
        plan = self._plan
        picture = "dodo/release" if plan.egg is Egg.REAL else "icons/play"
        release = Action(_("Release"), picture, self._count_in)
        actions = {
            Key.STAR: release,
            Key.BIG: self._big_button.meaning(release) if self._big_button else release,
            Key.HEART: Action(_("Jokers"), "dodo/joker", self._drop_a_joker, repeats=True),
            Key.LEAF: Action(_("Skulls"), "dodo/skull", self._toggle_skulls),
        }
        for key, label, step in ((Key.CLOUD, _("Easier"), -1), (Key.MOON, _("Harder"), 1)):
            if plan.egg is Egg.SCREEN and (level := neighbour(plan.level, step)):
                climb = partial(self._climb_to, level)
                actions[key] = Action(label, f"dodo/levels/{level.id}", climb, repeats=True)
        return actions

    def draw(self, scene: Scene) -> None:
        plan = self._plan
        scene.backdrop("dodo/backdrop")
        title(scene, Say.GET_READY.words)
        tiles, jokers, skulls, egg = under(TITLE, gap=18, width=760, height=264).columns(4, gap=12)
        count = _MATERIAL_TILES + plan.jokers
        _item(scene, tiles, "dodo/setup-tiles", _("{count} tiles, face down").format(count=count))

        with_jokers = ngettext("With {count} joker", "With {count} jokers", plan.jokers)
        words = with_jokers.format(count=plan.jokers) if plan.jokers else _("No jokers")
        cells = [
            cell for row in _item(scene, jokers, None, words).rows(3) for cell in row.columns(4)
        ]
        for number, cell in enumerate((*cells[:8], *cells[9:11])):
            scene.picture("dodo/joker", cell, opacity=1 if number < plan.jokers else 0.1)
        scene.touchable(jokers, Key.HEART)

        words = _("Fill the skull spaces") if plan.skulls else _("Skip the skull spaces")
        above = _item(scene, skulls, None, words)
        scene.picture("dodo/skull", above.inset(16), opacity=1 if plan.skulls else 0.3)
        mark = corner(above, 56, right=0, bottom=0)
        scene.picture("icons/yes" if plan.skulls else "icons/no", mark)
        scene.touchable(skulls, Key.LEAF)

        if plan.egg is Egg.REAL:
            _item(scene, egg, "dodo/setup-egg", _("The egg is in the nest"))
        else:
            self._draw_level(scene, egg)

    def draw_what_may_follow(self, scene: Scene) -> None:
        count_in(self._game, self._plan).draw(scene)

    def speech(self) -> Sequence[str]:
        plan = self._plan
        if self._change:
            return [*self._change, Say.PRESS_TO_START.words]
        rebuild = [Say.REBUILD.words] if self._follows_a_game else []
        if plan.egg is Egg.REAL:
            set_up = [*_rules_of(plan), Say.EGG_IN_NEST.words]
        else:
            pace = [pace_call(plan.level)] if is_new_to(self.table, self._game.name) else []
            set_up = [level_call(plan.level), *pace, *_rules_of(plan)]
        return [*rebuild, *set_up, Say.GET_READY.words, Say.PRESS_TO_START.words]

    def _draw_level(self, scene: Scene, box: Box) -> None:
        level = self._plan.level
        seconds = sum(self.table.settings.of("dodo", Settings).stage_seconds) * level.time_share
        above = _item(scene, box, None, f"{_(level.name)}\n{minutes_and_seconds(seconds)}")
        emblem, ladder = above.split_top(108)
        scene.picture(f"dodo/levels/{level.id}", emblem)
        for rung, column in zip(LADDER, ladder.columns(len(LADDER), gap=3), strict=True):
            height = column.height * (LADDER.index(rung) + 2) / (len(LADDER) + 1)
            step = inside(column, bottom=0, height=height)
            fill = palette.ORANGE if LADDER.index(rung) <= LADDER.index(level) else palette.MIST
            scene.plate(step, fill, radius=7, outline=palette.INK, thickness=2)

    def _count_in(self) -> None:
        self.table.open(count_in(self._game, self._plan))

    def _drop_a_joker(self) -> None:
        self._plan = replace(self._plan, jokers=(self._plan.jokers - 1) % (ALL_JOKERS + 1))
        self._change = [jokers_call(self._plan.jokers)]

    def _toggle_skulls(self) -> None:
        self._plan = replace(self._plan, skulls=not self._plan.skulls)
        self._change = [_skulls_call(self._plan)]

    def _climb_to(self, level: Level) -> None:
        self._plan = Plan.at_level(level)
        self._change = [level_call(level), pace_call(level), *_rules_of(self._plan)]


def _rules_of(plan: Plan) -> list[str]:
    return [jokers_call(plan.jokers), _skulls_call(plan)]


def _skulls_call(plan: Plan) -> str:
    return (Say.SKULLS if plan.skulls else Say.NO_SKULLS).words


def _item(scene: Scene, box: Box, picture: str | None, words: str) -> Box:
    """Draws one card of the set-up list, and returns the box for its picture."""
    card(scene, box)
    above, below = box.inset(10, 14).split_top(160)
    if picture:
        scene.picture(picture, above)
    scene.text(words, below.moved(0, 4), type_scale.PROSE)
    return above
