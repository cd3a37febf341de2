"""A seat's page at the Dealer level."""

from companion.games.doodads.dealer.phone.acts import turn_sections
from companion.games.doodads.dealer.phone.reference import reference_tabs
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.dealer.screens.auction import AuctionResult, unseen_auction
from companion.games.doodads.dealer.screens.trade_page import DealerTrade
from companion.games.doodads.dealer.seats import state_of, states_of
from companion.games.doodads.dealer.view import view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import dollars
from companion.games.doodads.phone import tiles
from companion.games.doodads.phrases import Prompt, verdict
from companion.games.doodads.rules.state import Phase
from companion.table.phones import Countdown, PhonePage, Section, Tab
from companion.words import _


def dealer_page(play: DoodadsPlay, seat: str) -> PhonePage:
    state, screen = state_of(play), play.table.screen
    auction = None if play.is_over else unseen_auction(play)
    is_held_back = auction is not None and not isinstance(screen, AuctionResult)
    phone = PhoneSeat(play, view(_before_the_last_bid(play) if is_held_back else state, seat))
    public = phone.mine.table
    heading, picture = tiles.heading(public.turn, public.phase), f"doodads/phase-{public.phase}"
    sections: list[Section]
    if state.scores and public.winners:
        heading, picture = _("Game over"), "doodads/help-end"
        prompt = tiles.result_prompt(public.winners, seat)
        sections = [tiles.scores(state.scores, public.winners)]
    elif is_held_back:
        prompt, sections = Prompt.BIDS_ARE_IN.words, []
    elif auction:
        prompt = verdict(auction.winner, is_for_order=auction.lot is None)
        sections = [tiles.revealed_bids(auction.bids)]
    else:
        prompt, sections = turn_sections(phone)
        picture = "doodads/setup-peek" if public.is_opening else picture
    countdown = None
    if public.phase is Phase.TRADE and isinstance(screen, DealerTrade):
        countdown = Countdown.of(play.clock, _("Trading ends in {time}"))
    tabs = (Tab(_("Play"), "icons/play", tuple(sections)), *reference_tabs(phone))
    return PhonePage(heading, prompt, picture, tabs, dollars(phone.mine.me.money), countdown)


def _before_the_last_bid(play: DoodadsPlay) -> DealerState:
    """Returns the state before an auction was settled, so no phone reveals the winner early."""
    return next(state for state in reversed(states_of(play)) if state.sealed)
