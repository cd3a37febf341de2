"""The Guide's pages, with the keys that move money."""

from collections.abc import Mapping
from functools import partial

from companion.games.doodads.banker.screens.buying import has_started, start_buying
from companion.games.doodads.banker.screens.extras import (
    BankerExtras,
    can_auction,
    sealed_bids_option,
)
from companion.games.doodads.banker.screens.open_auction import OpenAuction, no_sale
from companion.games.doodads.banker.screens.payments import pay_a_player, sell_cards, solvent
from companion.games.doodads.guide.screens.market import MarketPage
from companion.games.doodads.guide.screens.phase_page import PhasePage
from companion.games.doodads.guide.screens.plain_phases import BuildPage, HarvestPage, IncomePage
from companion.games.doodads.guide.screens.research import ResearchPage
from companion.games.doodads.guide.screens.trade import TradePage
from companion.games.doodads.guide.side_steps import BUYING_SCREEN_DICE
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.screens.base import phones_key
from companion.table.screen import Action
from companion.words import _
from hardware.keys import Key


class BankerPage(PhasePage):
    extras = BankerExtras


class BankerIncome(BankerPage, IncomePage):
    def prompt(self) -> str:
        return Prompt.INCOME_PAID.words

    def own_actions(self) -> Mapping[Key, Action]:
        return phones_key(self.play, Key.LEAF)


class BankerHarvest(BankerPage, HarvestPage):
    def prompt(self) -> str:
        return Prompt.ALL_BOUGHT.words if has_started(self.play) else super().prompt()

    def own_actions(self) -> Mapping[Key, Action]:
        if has_started(self.play):
            return {}
        return {Key.MOON: Action(_("Start"), "doodads/harvest", partial(start_buying, self.play))}


class BankerMarket(BankerPage, MarketPage):
    def selling_actions(self) -> Mapping[Key, Action]:
        play = self.play
        actions = {Key.MOON: no_sale(play)} if self.state.current_lot else {}
        if can_auction(play):
            actions[Key.STAR] = sealed_bids_option(play)
            actions[Key.LEAF] = Action(
                _("Auction"), "doodads/gavel", lambda: self.table.open(OpenAuction(play))
            )
        return actions


class BankerTrade(BankerPage, TradePage):
    def own_actions(self) -> Mapping[Key, Action]:
        play, actions = self.play, dict(super().own_actions())
        if solvent(play):
            actions[Key.STAR] = Action(_("Pay"), "doodads/pay", partial(pay_a_player, play))
        actions[Key.HEART] = Action(_("Sell"), "doodads/sell", partial(sell_cards, play))
        return actions


class BankerResearch(BankerPage, ResearchPage):
    def prompt(self) -> str:
        has_looks = self.state.roll and self.state.roll.looks
        is_done = has_started(self.play) and not has_looks
        return Prompt.ALL_BOUGHT.words if is_done else super().prompt()

    def own_actions(self) -> Mapping[Key, Action]:
        play = self.play
        if has_started(play):
            return {}
        on_screen = partial(start_buying, play, BUYING_SCREEN_DICE)
        return {
            Key.STAR: Action(_("Screen dice"), "icons/dice", on_screen),
            Key.MOON: Action(_("Own dice"), "doodads/research", partial(start_buying, play)),
        }


class BankerBuild(BankerPage, BuildPage):
    pass
