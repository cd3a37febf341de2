"""A build with real cards: its parts are shown to everyone, and the table answers yes or no."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.doodads.dealer.names import fx_description, item_art, item_name
from companion.games.doodads.dealer.notebook import notebook
from companion.games.doodads.dealer.pictures.cards import card_art, shelf_picture
from companion.games.doodads.dealer.rules.cards import (
    ITEMS,
    PARTS_A_RECIPE,
    Card,
    Doodad,
    Item,
    Thing,
    holds,
    items_among,
)
from companion.games.doodads.dealer.rules.moves import Build
from companion.games.doodads.dealer.screens.building import parts_sum
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import effect_strength, ingredient_name, portrait
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.screens.base import DoodadsScreen
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.games.doodads.settings import Settings
from companion.games.doodads.tracker.seats import state_of
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.layout import corner, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card, title
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

_SUM = under(TITLE, gap=22, width=700, height=150)
_FX = under(_SUM, gap=14, width=700, height=56)
_ITEM_SHELVES: tuple[Sequence[Card], ...] = ((*Thing,), (*Doodad,))
_INGREDIENT_SHELVES: tuple[Sequence[Card], ...] = ((*Ingredient,)[:4], (*Ingredient,)[4:])


def ask_who_builds(play: DoodadsPlay) -> None:
    def ask_what(seat: str) -> None:
        play.table.open(OpenBuild(play, seat))

    seats = play.state.order
    play.table.open(SeatChoice(play, lambda: Prompt.WHO_BUILDS.words, seats, ask_what))


class OpenBuild(DoodadsScreen):
    """Asks for an item and its two parts. A recipe that everyone knows is filled in."""

    def __init__(self, play: DoodadsPlay, seat: str) -> None:
        super().__init__(play)
        self._seat = seat
        self._start_again()

    def prompt(self) -> str:
        if self._item is None:
            return Prompt.WHAT_TO_BUILD.words
        is_ready = len(self._parts) == PARTS_A_RECIPE
        return (Prompt.PARTS_ARE_USED_UP if is_ready else Prompt.WHICH_PARTS).words

    def actions(self) -> Mapping[Key, Action]:
        if self._item and len(self._parts) == PARTS_A_RECIPE:
            build = partial(self._build, Build(self._seat, self._item, self._parts))
            return {
                Key.STAR: Action(_("Change"), "icons/undo", self._start_again),
                Key.MOON: Action(_("Build it"), "doodads/build", build),
            }
        shelf, *others = self._shelves
        actions = {
            key: Action(self._name(each), card_art(each), partial(self._choose, each))
            for key, each in zip(FIVE_KEYS, shelf, strict=False)
        }
        for other in others:
            actions[Key.MOON] = Action(_("Other four"), shelf_picture(other), self._change_shelf)
        return actions

    def menu_action(self) -> Action:
        return Action(_("Back"), "icons/back", self._start_again if self._item else self.table.back)

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene, self._seat)
        title(scene, self.prompt())
        card(scene, _SUM)
        head, rest = _SUM.inset(14, 18).split_left(110)
        scene.picture(portrait(self._seat), head)
        if self._item:
            parts_sum(self._item, self._parts)(scene, rest)
            return
        for item, place in zip(ITEMS, rest.columns(len(ITEMS)), strict=True):
            scene.picture(item_art(item), place, opacity=1 if item in self._shelves[0] else 0.35)
            scene.touchable(place, partial(self._choose, item))

    def _name(self, each: Card) -> str:
        if isinstance(each, Ingredient):
            return ingredient_name(self.table, each)
        return item_name(each, self.table.settings.of("doodads", Settings))

    def _start_again(self) -> None:
        self._item: Item | None = None
        self._parts: tuple[Card, ...] = ()
        self._shelves = _ITEM_SHELVES

    def _change_shelf(self) -> None:
        self._shelves = self._shelves[::-1]

    def _choose(self, chosen: Card) -> None:
        if self._item or isinstance(chosen, Ingredient):
            self._parts += (chosen,)
            return
        self._item = chosen
        self._parts = notebook(state_of(self.play))[ITEMS.index(chosen)].recipe or ()
        self._shelves = _INGREDIENT_SHELVES if isinstance(chosen, Thing) else ((*Thing,),)

    def _build(self, move: Build) -> None:
        if not holds(state_of(self.play).items[self._seat], items_among(move.parts)):
            self.table.tell(Prompt.THINGS_NOT_HELD.words, "doodads/trade")
            return
        self.play.make(move)
        self.table.sound("yes" if state_of(self.play).attempts[-1].worked else "no")
        self.table.open(BuildAnswer(self.play))


class BuildAnswer(DoodadsScreen):
    is_aside = True
    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay) -> None:
        super().__init__(play)
        self._attempt = state_of(play).attempts[-1]

    def prompt(self) -> str:
        return (Prompt.TAKE_ITS_CARD if self._attempt.worked else Prompt.PARTS_ARE_LOST).words

    def actions(self) -> Mapping[Key, Action]:
        def again() -> None:
            self.table.replace(OpenBuild(self.play, self._attempt.player))

        return {
            Key.STAR: Action(_("Build more"), portrait(self._attempt.player), again),
            Key.MOON: Action(_("Go on"), "icons/next", self.play.show),
        }

    def draw(self, scene: Scene) -> None:
        attempt = self._attempt
        self.draw_room(scene, attempt.player)
        title(scene, self.prompt())
        card(scene, _SUM, palette.MINT if attempt.worked else palette.PINK)
        parts_sum(attempt.item, attempt.parts)(scene, _SUM.inset(16))
        mark = corner(_SUM, 84, right=-24, top=-14)
        scene.picture("icons/yes" if attempt.worked else "icons/no", mark)
        if words := self._fx_words():
            card(scene, _FX, palette.PAPER)
            sparkle, rest = _FX.inset(12, 4).split_left(48)
            scene.picture("doodads/fx", sparkle)
            scene.text(words, rest, type_scale.LEAD)

    def _fx_words(self) -> str:
        state, attempt = state_of(self.play), self._attempt
        if attempt.worked:
            return fx_description(state.fx[attempt.item])
        amount = state.fx_amount(attempt.player, Effect.CONSOLATION)
        return effect_strength(Effect.CONSOLATION, amount) if amount else ""
