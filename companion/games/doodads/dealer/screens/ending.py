"""The Dealer's extras, agreeing to end, and the recipes turned over."""

from collections.abc import Mapping

from companion.games.doodads.dealer.pictures.cards import notebook
from companion.games.doodads.dealer.rules.moves import CallOrderBid, End
from companion.games.doodads.dealer.screens.base import DealerScreen
from companion.games.doodads.dealer.seats import send, state_of
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.screens.base import phones_key
from companion.games.doodads.screens.extras import ExtrasPage
from companion.games.doodads.screens.result import Result
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.ui.scene import Scene
from companion.ui.widgets import BODY, title
from companion.words import _
from hardware.keys import Key


class DealerExtras(ExtrasPage):
    def actions(self) -> Mapping[Key, Action]:
        play = self.play
        actions = {}
        if state_of(play).can_bid_for_order:
            actions[Key.STAR] = Option(_("Turn order"), "doodads/turn-order", self._call_bid)
        actions[Key.LEAF] = _recipes_option(play)
        actions |= phones_key(play, Key.CLOUD)
        actions[Key.MOON] = self.end_option(self._end)
        return actions

    def _end(self) -> None:
        send(self.play, End())
        self.table.sound("party")
        self.play.show()

    def _call_bid(self) -> None:
        send(self.play, CallOrderBid(self.play.state.order[0]))
        self.play.show()


class Recipes(DealerScreen):
    """Shows the recipes as far as everyone has seen them, which at the end is in full."""

    is_aside = True

    def prompt(self) -> str:
        return Prompt.KNOWN_TO_ALL.words

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Done"), "icons/yes", self.play.show)}

    def draw(self, scene: Scene) -> None:
        scene.backdrop("doodads/workshop")
        title(scene, self.prompt())
        notebook(scene, BODY.inset(0, 14), self.public.board, self.settings)


class DealerResult(Result):
    def actions(self) -> Mapping[Key, Action]:
        return {**super().actions(), Key.LEAF: _recipes_option(self.play)}


def _recipes_option(play: DoodadsPlay) -> Option:
    return Option(_("Recipes"), "doodads/notebook", lambda: play.table.open(Recipes(play)))
