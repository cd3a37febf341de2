"""Takes the panel's seats through a phase, one after another."""

from functools import partial

from companion.games.doodads.dealer.rules.moves import Bid, Done
from companion.games.doodads.dealer.screens.auction import DealerBid, unseen_auction
from companion.games.doodads.dealer.screens.building import SecretBuild
from companion.games.doodads.dealer.screens.buying import (
    BuyDice,
    OpenHarvest,
    SecretHarvest,
    harvest_is_secret,
)
from companion.games.doodads.dealer.screens.secret import SecretCurtain, SecretScreen
from companion.games.doodads.dealer.screens.study import SecretLooks, SecretPeek
from companion.games.doodads.dealer.screens.trading import SecretAnswer
from companion.games.doodads.dealer.seats import panel_seats, send, state_of
from companion.games.doodads.dealer.view import Act, view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.game import DIE_PRICE
from companion.games.doodads.rules.state import Phase
from companion.table.screen import Screen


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
    play.show()
    if screen:
        play.table.open(SecretCurtain(screen) if isinstance(screen, SecretScreen) else screen)


def _screen_for(play: DoodadsPlay, seat: str) -> Screen | None:
    """Returns None to skip the seat. Everyone sees a skip, so it depends only on public facts."""
    state, then = state_of(play), partial(serve, play)
    mine = view(state, seat)
    if state.is_bidding:
        return DealerBid(play, seat, then) if mine.me.money else None
    match state.phase:
        case Phase.INCOME:
            return SecretPeek(play, seat, then)
        case Phase.HARVEST:
            return (SecretHarvest if harvest_is_secret(state, seat) else OpenHarvest)(
                play, seat, then
            )
        case Phase.TRADE:
            return SecretAnswer(play, mine.offers_received[0], then)
        case Phase.RESEARCH if mine.me.looks:
            return SecretLooks(play, seat, then)
        case Phase.RESEARCH if mine.me.money >= DIE_PRICE:
            return BuyDice(play, seat, then)
        case Phase.BUILD if Act.BUILD in mine.may:
            return SecretBuild(play, seat, then)
    return None
