"""The Guide's pages, with the keys that move money."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.doodads.banker.notes import Prize
from companion.games.doodads.banker.screens.buying import has_started, start_buying
from companion.games.doodads.banker.screens.extras import BankerExtras, bank_option
from companion.games.doodads.banker.screens.open_auction import OpenAuction, no_sale
from companion.games.doodads.banker.screens.payments import pay_a_player, sell_cards, solvent
from companion.games.doodads.banker.screens.sealed_bids import can_auction, start_sealed_bids
from companion.games.doodads.guide import side_steps
from companion.games.doodads.guide.screens.market import MarketPage
from companion.games.doodads.guide.screens.phase_page import PhasePage
from companion.games.doodads.guide.screens.plain_phases import BuildPage, HarvestPage, IncomePage
from companion.games.doodads.guide.screens.research import ResearchPage
from companion.games.doodads.guide.screens.trade import TradePage
from companion.games.doodads.guide.side_steps import BUYING_SCREEN_DICE
from companion.games.doodads.level import moves_of_this_phase
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.rules.moves import Bids, Next, WinCluster
from companion.games.doodads.screens.base import phones_key
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.words import _
from hardware.keys import Key


class BankerPage(PhasePage):
    extras = BankerExtras

    def extra_options(self) -> Mapping[Key, Option]:
        return {**super().extra_options(), Key.HEART: bank_option(self.play)}


class BankerIncome(BankerPage, IncomePage):
    def prompt(self) -> str:
        return Prompt.INCOME_PAID.words

    def own_actions(self) -> Mapping[Key, Action]:
        return phones_key(self.play, Key.LEAF)

    def go_on(self) -> None:
        self.play.record(Next())
        start_buying(self.play)


class BankerHarvest(BankerPage, HarvestPage):
    def prompt(self) -> str:
        return Prompt.ALL_BOUGHT.words if has_started(self.play) else super().prompt()

    def own_actions(self) -> Mapping[Key, Action]:
        if has_started(self.play):
            return {}
        return {Key.MOON: Action(_("Start"), "doodads/harvest", partial(start_buying, self.play))}


class BankerMarket(BankerPage, MarketPage):
    def prompt(self) -> str:
        return self.speech()[0]

    def speech(self) -> Sequence[str]:
        if self.state.current_lot:
            step = Prompt.AUCTION_LIT_CLUSTER.words
        else:
            step = Prompt.AUCTION_SMALLEST.words if self._has_sold_unseen else super().prompt()
        return [Prompt.SHUFFLE_BACK.words, step] if self._has_just_not_sold else [step]

    def own_actions(self) -> Mapping[Key, Action]:
        state, actions = self.state, self._selling_actions()
        if not (state.lots or self._has_sold_unseen):
            actions[Key.STAR] = self.enter_cards_option() if state.roll else self.roll_action()
        return actions

    def extra_options(self) -> Mapping[Key, Option]:
        can_enter = not (self.state.lots or self.state.roll or self._has_sold_unseen)
        enter = {Key.LEAF: self.enter_cards_option()} if can_enter else {}
        return {**super().extra_options(), **enter}

    @property
    def _has_sold_unseen(self) -> bool:
        """Whether a cluster has been auctioned, of cards that were not entered."""
        moves, steps = (
            moves_of_this_phase(self.play),
            side_steps.in_this_phase(self.play),
        )
        has_sold = side_steps.UNSOLD in steps or any(isinstance(m, WinCluster) for m in moves)
        return has_sold and not self.state.lots

    @property
    def _has_just_not_sold(self) -> bool:
        step = side_steps.latest(self.play)
        return step == side_steps.UNSOLD or (step is None and self.play.moves[-1] == Bids({}))

    def _selling_actions(self) -> dict[Key, Action]:
        play = self.play
        actions = {Key.MOON: no_sale(play)} if self.state.current_lot else {}
        if can_auction(play):
            start = partial(start_sealed_bids, play, Prize.CLUSTER)
            actions[Key.HEART] = Action(_("Sealed bids"), "doodads/sealed-bid", start)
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
