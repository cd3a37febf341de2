"""What the Banker adds to the More key: the bank, sealed bids and phones."""

from collections.abc import Mapping
from functools import partial

from companion.games.doodads.banker.notes import Prize
from companion.games.doodads.banker.screens.payments import (
    pay_the_bank,
    solvent,
    take_from_the_bank,
)
from companion.games.doodads.banker.screens.sealed_bids import start_sealed_bids
from companion.games.doodads.guide.screens.extras import Extras
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import SeatPrompt
from companion.games.doodads.rules.moves import First
from companion.games.doodads.rules.state import Phase
from companion.games.doodads.screens.base import phones_key
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.words import _
from hardware.keys import Key


class BankerExtras(Extras):
    def own_options(self) -> Mapping[Key, Option]:
        play = self.play
        take, pay = partial(take_from_the_bank, play), partial(pay_the_bank, play)
        options = {Key.HEART: Option(_("From bank"), "doodads/income", take)}
        if solvent(play):
            options[Key.LEAF] = Option(_("To bank"), "doodads/bank", pay)
        if can_auction(play):
            return options | {Key.CLOUD: sealed_bids_option(play)}
        return options | phones_key(play, Key.CLOUD)

    def order_bid_action(self) -> Action:
        start = partial(start_sealed_bids, self.play, Prize.ORDER)
        return Action(_("Sealed bids"), "doodads/sealed-bid", start)


def can_auction(play: DoodadsPlay) -> bool:
    """Whether there is a cluster to sell, even one whose cards were not entered."""
    state = play.state
    is_open = state.phase is Phase.MARKET and bool(state.current_lot or not state.lots)
    return is_open and bool(solvent(play))


def sealed_bids_option(play: DoodadsPlay) -> Option:
    start = partial(start_sealed_bids, play, Prize.CLUSTER)
    return Option(_("Sealed bids"), "doodads/sealed-bid", start)


class PickFirst(SeatChoice):
    is_aside = False

    def __init__(self, play: DoodadsPlay, chooser: str) -> None:
        prompt = partial(SeatPrompt.PICK_FIRST.to, chooser)
        super().__init__(play, prompt, play.state.money, lambda seat: play.make(First(seat)))
