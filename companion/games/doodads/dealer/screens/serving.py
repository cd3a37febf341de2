"""Takes the panel's seats through a phase, one after another, and on to the next phase."""

from functools import partial

from companion.games.doodads.dealer.rules.moves import Bid, Done, Look
from companion.games.doodads.dealer.screens.auction import (
    BidCurtain,
    DealerBid,
    LastBid,
    may_bid_openly,
    unseen_auction,
)
from companion.games.doodads.dealer.screens.buying import BuyDice, OpenHarvest
from companion.games.doodads.dealer.screens.open_build import OpenBuild
from companion.games.doodads.dealer.screens.secret import SecretCurtain, SecretScreen
from companion.games.doodads.dealer.screens.study import SecretLooks, SecretPeek
from companion.games.doodads.dealer.screens.trading import SecretAnswer
from companion.games.doodads.dealer.seats import panel_seats, send, state_of, states_of
from companion.games.doodads.dealer.view import Act, view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.game import DIE_PRICE
from companion.games.doodads.rules.moves import Next
from companion.games.doodads.rules.state import Phase
from companion.table.screen import Screen

_TAKEN_IN_THE_OPEN = (Phase.HARVEST, Phase.RESEARCH, Phase.BUILD)


def queue(play: DoodadsPlay) -> list[str]:
    """Returns the seats at the panel that must answer something. In Trade, that means an offer."""
    state = state_of(play)
    if state.chooser:
        return []
    seats = [seat for seat in state.waiting_for if seat in panel_seats(play)]
    if state.phase is Phase.TRADE and not state.is_bidding:
        return [seat for seat in seats if any(offer.taker == seat for offer in state.offers)]
    return seats


def serve(play: DoodadsPlay) -> None:
    """Opens the next seat's screen over the public one, passing for any that cannot act."""
    screen = None
    while not (screen or unseen_auction(play)) and (seats := queue(play)):
        screen = _screen_for(play, seats[0])
        if screen is None:
            send(play, Bid(seats[0], 0) if state_of(play).is_bidding else Done(seats[0]))
    if _runs_on(play):
        move_on(play)
        return
    play.show()
    if isinstance(screen, SecretScreen):
        screen = BidCurtain(screen) if isinstance(screen, DealerBid) else SecretCurtain(screen)
    if screen:
        play.table.open(screen)


def next_phase(play: DoodadsPlay) -> None:
    send(play, Next())
    if play.is_over:
        play.table.sound("party")
    elif play.state.phase in (Phase.INCOME, Phase.MARKET):
        play.table.sound("coin" if play.state.phase is Phase.INCOME else "dice")
    play.show()


def move_on(play: DoodadsPlay) -> None:
    """Starts the next phase. If every seat plays at the panel, it also calls the first."""
    next_phase(play)
    if play.state.phase in _TAKEN_IN_THE_OPEN and queue(play) and not play.table.phones.seated:
        serve(play)


def _runs_on(play: DoodadsPlay) -> bool:
    """Whether the phase is over, and leaves no pass to take back and nothing new to look at."""
    state = state_of(play)
    if state.waiting_for or unseen_auction(play) or play.table.phones.seated:
        return False
    if state.phase is Phase.HARVEST:
        turned_an_fx = (
            state.face_up != states_of(play)[-3].face_up
        )  # Before a harvest and its draw.
        return not (state.may_come_back or turned_an_fx)
    return state.phase is Phase.RESEARCH and isinstance(play.moves[-1], Look)


def _screen_for(play: DoodadsPlay, seat: str) -> Screen | None:
    """Returns None to skip the seat. Everyone sees a skip, so it depends only on public facts."""
    state, then = state_of(play), partial(serve, play)
    mine = view(state, seat)
    if state.is_bidding:
        bid = LastBid if may_bid_openly(play, seat) else DealerBid
        return bid(play, seat, then) if mine.me.money else None
    match state.phase:
        case Phase.INCOME:
            return SecretPeek(play, seat, then)
        case Phase.HARVEST:
            return OpenHarvest(play, seat, then)
        case Phase.TRADE:
            return SecretAnswer(play, mine.offers_received[0], then)
        case Phase.RESEARCH if mine.me.looks:
            return SecretLooks(play, seat, then)
        case Phase.RESEARCH if mine.me.money >= DIE_PRICE:
            return BuyDice(play, seat, then)
        case Phase.BUILD if Act.BUILD in mine.may:
            return OpenBuild(play, seat, then)
    return None
