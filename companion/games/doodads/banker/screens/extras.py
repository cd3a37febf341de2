"""What the Banker adds to the More key: the bank, and sealed bids for the turn order."""

from collections.abc import Mapping
from functools import partial

from companion.games.doodads.banker.notes import Prize
from companion.games.doodads.banker.screens.payments import (
    pay_the_bank,
    solvent,
    take_from_the_bank,
)
from companion.games.doodads.banker.screens.sealed_bids import start_sealed_bids
from companion.games.doodads.banker.screens.standing_fx import standing_fx_option
from companion.games.doodads.guide.screens.extras import Extras
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import SeatPrompt
from companion.games.doodads.rules.moves import First, Next
from companion.games.doodads.rules.state import Phase
from companion.games.doodads.screens.extras import ExtrasPage
from companion.games.doodads.screens.ledger import ledger_option
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.words import _
from hardware.keys import Key


class BankerExtras(Extras):
    """Nobody goes first on pay day, so the turn-order bid there is for the Harvest that follows."""

    def can_bid_for_order(self) -> bool:
        return self.play.state.phase is Phase.INCOME or super().can_bid_for_order()

    def order_bid_action(self) -> Action:
        return Action(_("Sealed bids"), "doodads/sealed-bid", self._start_bidding)

    def _start_bidding(self) -> None:
        if self.play.state.phase is Phase.INCOME:
            self.play.record(Next())
        start_sealed_bids(self.play, Prize.ORDER)


class Bank(ExtrasPage):
    def actions(self) -> Mapping[Key, Action]:
        play = self.play
        take, pay = partial(take_from_the_bank, play), partial(pay_the_bank, play)
        options = {Key.STAR: ledger_option(play)}
        options[Key.HEART] = Option(_("From bank"), "doodads/income", take)
        if solvent(play):
            options[Key.LEAF] = Option(_("To bank"), "doodads/bank", pay)
        if not play.state.options.keeps_recipes:
            options[Key.CLOUD] = standing_fx_option(play)
        return options


def bank_option(play: DoodadsPlay) -> Option:
    return Option(_("Bank"), "doodads/bank", lambda: play.table.open(Bank(play)))


class PickFirst(SeatChoice):
    is_aside = False

    def __init__(self, play: DoodadsPlay, chooser: str) -> None:
        prompt = partial(SeatPrompt.PICK_FIRST.to, chooser)
        super().__init__(play, prompt, play.state.money, lambda seat: play.make(First(seat)))
