"""What any phase may need now and then: a turn-order bid, a new player, or an early end."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.games.doodads.guide import side_steps
from companion.games.doodads.guide.score_sheet import ScoreSheet
from companion.games.doodads.guide.screens.countdown import ShowBids
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.screens.base import DoodadsScreen, phones_key
from companion.games.doodads.screens.extras import ExtrasPage
from companion.games.doodads.screens.players import players_key
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.ui.scene import Scene
from companion.ui.widgets import story
from companion.words import _
from hardware.keys import FIVE_KEYS, Key


class Extras(ExtrasPage):
    def __init__(self, play: DoodadsPlay, own_options: Mapping[Key, Option]) -> None:
        super().__init__(play)
        self._own_options = dict(own_options)

    def actions(self) -> Mapping[Key, Action]:
        play, actions = self.play, {}
        if self.can_bid_for_order():
            actions[Key.STAR] = Option(
                _("Turn order"), "doodads/turn-order", self._explain_order_bid
            )
        end = self.end_option(partial(ScoreSheet.begin, play))
        actions |= players_key(play, Key.LEAF) | phones_key(play, Key.CLOUD) | self._own_options
        return {key: actions[key] for key in FIVE_KEYS if key in actions} | {Key.MOON: end}

    def can_bid_for_order(self) -> bool:
        return not (self.play.state.phase_begun or side_steps.in_this_phase(self.play))

    def order_bid_action(self) -> Action:
        return Action(_("Count down"), "icons/stopwatch", self._count_down)

    def _explain_order_bid(self) -> None:
        self.table.open(OrderBid(self.play, self.order_bid_action))

    def _count_down(self) -> None:
        side_steps.add(self.play, side_steps.ORDER_BID)
        self.table.open(ShowBids(self.play))


class OrderBid(DoodadsScreen):
    is_aside = True

    def __init__(self, play: DoodadsPlay, start: Callable[[], Action]) -> None:
        super().__init__(play)
        self._start = start

    def prompt(self) -> str:
        return Prompt.ORDER_BID.words

    def actions(self) -> Mapping[Key, Action]:
        return {Key.LEAF: self._start()}

    def draw(self, scene: Scene) -> None:
        story(scene, "doodads/help-order", _("Who goes first?"), self.prompt(), "doodads/workshop")
