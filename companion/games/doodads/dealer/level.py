"""The Dealer: the table holds every card, so no cardboard is needed."""

from collections.abc import Sequence

from companion.games.doodads.dealer.options import new_game_options
from companion.games.doodads.dealer.pages import dealer_pages
from companion.games.doodads.dealer.phone.page import dealer_page
from companion.games.doodads.dealer.screens.auction import (
    AuctionResult,
    WhoGoesFirst,
    unseen_auction,
)
from companion.games.doodads.dealer.screens.ending import DealerResult
from companion.games.doodads.dealer.screens.phase_pages import DealerPage, onward_key
from companion.games.doodads.dealer.screens.serving import next_phase
from companion.games.doodads.dealer.screens.trade_page import DealerTrade
from companion.games.doodads.dealer.seats import panel_seats, send, state_of
from companion.games.doodads.dealer.undo import taken_back, undone
from companion.games.doodads.house_rules import HouseRules
from companion.games.doodads.level import DoodadsPlay, LevelAtTable
from companion.games.doodads.phone.tiles import seat_for_a_phone
from companion.games.doodads.rules.moves import Move
from companion.games.doodads.rules.options import Level
from companion.games.doodads.rules.state import Phase, State
from companion.games.doodads.settings import Settings
from companion.table.game import Page
from companion.table.phones import PhonePage, Seat
from companion.table.play import Play, Playable
from companion.table.screen import Screen


class Dealer(LevelAtTable):
    level = Level.DEALER
    help_topic = "dealer-help"

    def begin(
        self, game: Playable[State, Move], settings: Settings, seats: Sequence[str]
    ) -> DoodadsPlay:
        play = Play.begin(game, new_game_options(settings, seats))
        send(play)
        return play

    def screen(self, play: DoodadsPlay) -> Screen:
        state = state_of(play)
        if state.scores:
            return DealerResult(play, state.scores)
        if auction := unseen_auction(play):
            return AuctionResult(play, auction, onward_key(play) if auction.lot else None)
        if state.chooser and state.chooser in panel_seats(play):
            return WhoGoesFirst(play, state.chooser)
        if state.phase is Phase.TRADE and not (state.order_bid_open or state.chooser):
            return DealerTrade(play)
        return DealerPage(play)

    def undone(self, play: DoodadsPlay) -> Sequence[Move] | None:
        return undone(state_of(play), play.moves)

    def taken_back(self, move: Move) -> str:
        return taken_back(move) or super().taken_back(move)

    def help_pages(self, rules: HouseRules) -> Sequence[Page]:
        return dealer_pages(rules)

    def on_resumed(self, play: DoodadsPlay) -> None:
        if state_of(play).due:
            send(play)

    def on_trade_over(self, play: DoodadsPlay) -> None:
        next_phase(play)

    def phone_seats(self, play: DoodadsPlay) -> Sequence[Seat]:
        state = state_of(play)
        return [
            seat_for_a_phone(seat, has_secrets=not state.is_opening or seat in state.done)
            for seat in state.money
        ]

    def phone_page(self, play: DoodadsPlay, seat: str) -> PhonePage:
        return dealer_page(play, seat)
