"""After a game: the egg hatches or is fished out, and then the players choose what comes next."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.dodo.notes import CHICK, IS_CHICK_NEW
from companion.games.dodo.phrases import Say
from companion.games.dodo.pictures import ending
from companion.games.dodo.plan import Plan
from companion.games.dodo.rules.game import Egg, Move, State
from companion.games.dodo.screens.hammering import BIG_BUTTON_CALM, Hammered
from companion.games.dodo.screens.start import GetReady
from companion.games.dodo.screens.times import Times
from companion.rules import Outcome
from companion.table.play import Play
from companion.table.screen import Action
from companion.table.screens.album import AlbumSays, album_key
from companion.table.screens.ending import Beat, Ending
from companion.ui.scene import Scene
from companion.words import _
from hardware.keys import Key


class Result(Ending[State, Move]):
    def __init__(self, play: Play[State, Move]) -> None:
        super().__init__(play)
        self._big_button = Hammered(self.table, BIG_BUTTON_CALM)
        self._plan = Plan.behind(self.state.options)
        self._is_won = self.state.outcome is Outcome.WON
        self._next = self._plan.to_try_next(self._is_won)

    @property
    def name(self) -> str:
        scene = "hatching" if self._is_won else "rescue"
        return "result" if self.is_settled else scene

    def scene_seconds(self) -> float:
        return ending.HATCHING_SECONDS if self._is_won else ending.RESCUE_SECONDS

    def beats(self) -> Sequence[Beat]:
        if not self._is_won:
            return [
                Beat(ending.SPLASHES_AT, "dodo-oh"),
                Beat(ending.RESCUED_AT, "dodo-hello", [Say.FELL.words]),
            ]
        album = [AlbumSays.NEW_PICTURE.words] if self.play.notes[IS_CHICK_NEW] else []
        return [
            Beat(0, None, [Say.SAFE.words]),
            Beat(ending.LANDS_AT, "party"),
            Beat(ending.CRACKS_AT, "crack"),
            Beat(ending.HATCHES_AT, "chick", [Say.HATCHED.words, *album]),
        ]

    def heading(self) -> str:
        return (Say.SAFE if self._is_won else Say.FELL).words

    def draw_scene(self, scene: Scene, age: float) -> None:
        if self._is_won:
            chick = self.play.notes[CHICK] or self._plan.level.id
            ending.draw_hatching(scene, age, chick, self.table.is_calm)
        else:
            ending.draw_rescue(scene, age, self.table.is_calm)

    def choices(self) -> Mapping[Key, Action]:
        table = self.table
        again = Action(_("Play again"), "icons/again", partial(self._get_ready, self._plan))
        actions = {
            **album_key([self.play.game], Key.STAR),
            Key.LEAF: Action(_("Times"), "icons/chart", lambda: table.open(Times(self.play))),
            Key.CLOUD: Action(_("Home"), "icons/home", table.home),
            Key.MOON: again,
            Key.BIG: self._big_button.meaning(again),
        }
        if plan := self._next:
            label = _("Harder") if self._is_won else _("Easier")
            actions[Key.HEART] = Action(label, _emblem(plan), partial(self._get_ready, plan))
        return actions

    def offers(self) -> Mapping[Key, str]:
        change = Say.TRY_HARDER if self._is_won else Say.TRY_EASIER
        return ({Key.HEART: change.words} if self._next else {}) | {Key.MOON: Say.PLAY_AGAIN.words}

    def settle(self) -> None:
        super().settle()
        # The big button did nothing during the scene, so any hammering went uncounted.
        self._big_button = Hammered(self.table, BIG_BUTTON_CALM)

    def _get_ready(self, plan: Plan) -> None:
        self.table.open(GetReady(self.play.game, plan, follows_a_game=True))


def _emblem(plan: Plan) -> str:
    if plan.egg is Egg.SCREEN:
        return f"dodo/levels/{plan.level.id}"
    return "dodo/skull" if plan.skulls else "dodo/joker"
