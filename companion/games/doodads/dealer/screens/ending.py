"""The Dealer's extras, agreeing to end, and the recipes turned over."""

from collections.abc import Mapping

from companion.games.doodads.dealer.rules.moves import CallOrderBid, End
from companion.games.doodads.dealer.screens.reading import Recipes
from companion.games.doodads.dealer.seats import send, state_of
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.screens.base import phones_key
from companion.games.doodads.screens.extras import ExtrasPage
from companion.games.doodads.screens.ledger import ledger_option
from companion.games.doodads.screens.players import players_key
from companion.games.doodads.screens.result import Result
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.words import _
from hardware.keys import Key


class DealerExtras(ExtrasPage):
    def actions(self) -> Mapping[Key, Action]:
        play = self.play
        actions = {}
        if state_of(play).can_bid_for_order:
            actions[Key.STAR] = Option(_("Turn order"), "doodads/turn-order", self._call_bid)
        else:
            actions |= players_key(play, Key.STAR)
        actions[Key.HEART] = ledger_option(play)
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


class DealerResult(Result):
    def actions(self) -> Mapping[Key, Action]:
        return {**super().actions(), Key.LEAF: _recipes_option(self.play)}


def _recipes_option(play: DoodadsPlay) -> Option:
    return Option(_("Recipes"), "doodads/notebook", lambda: play.table.open(Recipes(play)))
