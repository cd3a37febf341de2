"""The Banker: the Guide's game, with the money kept on the screen."""

from collections.abc import Callable, Mapping, Sequence

from companion.games.doodads.banker.phone import banker_page
from companion.games.doodads.banker.screens.buying import buyers, has_started
from companion.games.doodads.banker.screens.extras import PickFirst
from companion.games.doodads.banker.screens.harvest import SeatHarvest
from companion.games.doodads.banker.screens.phases import (
    BankerBuild,
    BankerHarvest,
    BankerIncome,
    BankerMarket,
    BankerResearch,
    BankerTrade,
)
from companion.games.doodads.banker.screens.research import SeatResearch
from companion.games.doodads.banker.screens.sealed_bids import sealed_bids_screen
from companion.games.doodads.banker.sealed_bids import SealedBids
from companion.games.doodads.guide.level import Guide
from companion.games.doodads.house_rules import HouseRules
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phone.tiles import seat_for_a_phone
from companion.games.doodads.rules.options import Level
from companion.games.doodads.rules.state import Phase
from companion.table.game import Page
from companion.table.phones import PhonePage, Seat
from companion.table.screen import Screen
from companion.words import _


class Banker(Guide):
    level = Level.BANKER
    pages: Mapping[Phase, Callable[[DoodadsPlay], Screen]] = {
        Phase.INCOME: BankerIncome,
        Phase.HARVEST: BankerHarvest,
        Phase.MARKET: BankerMarket,
        Phase.TRADE: BankerTrade,
        Phase.RESEARCH: BankerResearch,
        Phase.BUILD: BankerBuild,
    }

    def screen_in_a_phase(self, play: DoodadsPlay) -> Screen:
        state = play.state
        if bids := SealedBids.of(play):
            return sealed_bids_screen(play, bids)
        if state.chooser:
            return PickFirst(play, state.chooser)
        if has_started(play) and (waiting := buyers(play)):
            return (SeatHarvest if state.phase is Phase.HARVEST else SeatResearch)(play, waiting[0])
        return super().screen_in_a_phase(play)

    def help_pages(self, rules: HouseRules) -> Sequence[Page]:
        bids = _(
            "Call your bids out together, or seal them in turn on my screen or on phones. Only "
            "the top bidder pays, and takes the cluster. Zero is a pass."
        )
        sealed = Page("doodads/sealed-bid", _("Secret bids"), bids)
        pages = super().help_pages(rules)
        return [sealed if page.heading == sealed.heading else page for page in pages]

    def phone_seats(self, play: DoodadsPlay) -> Sequence[Seat]:
        is_bidding = SealedBids.of(play) is not None
        return [seat_for_a_phone(seat, has_secrets=is_bidding) for seat in play.state.money]

    def phone_page(self, play: DoodadsPlay, seat: str) -> PhonePage:
        return banker_page(play, seat)
