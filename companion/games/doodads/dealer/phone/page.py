"""A seat's page at the Dealer level."""

from dataclasses import replace

from companion.games.doodads.dealer.phone import teaching
from companion.games.doodads.dealer.phone.acts import turn_sections
from companion.games.doodads.dealer.phone.receipts import receipts
from companion.games.doodads.dealer.phone.reference import (
    hand_tab,
    notebook_tab,
    table_tab,
    useful_tiles,
)
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.rules.state import Auction, DealerState
from companion.games.doodads.dealer.screens.auction import AuctionResult, unseen_auction
from companion.games.doodads.dealer.screens.trade_page import DealerTrade
from companion.games.doodads.dealer.seats import state_of, states_of
from companion.games.doodads.dealer.view import view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import dollars
from companion.games.doodads.phone import tiles
from companion.games.doodads.phone.scores import result_page
from companion.games.doodads.phrases import Prompt, verdict
from companion.games.doodads.rules.state import Phase
from companion.table.phones import Countdown, PhonePage, Section, Tab
from companion.words import _


def dealer_page(play: DoodadsPlay, seat: str) -> PhonePage:
    state, screen = state_of(play), play.table.screen
    auction = None if play.is_over else unseen_auction(play)
    is_held_back = auction is not None and not isinstance(screen, AuctionResult)
    shown = _before_the_last_bid(play) if is_held_back else state
    phone = PhoneSeat(play, view(shown, seat))
    public = phone.mine.table
    reference = (
        hand_tab(phone, receipts(phone)),
        notebook_tab(phone),
        table_tab(phone),
        teaching.help_tab(state.options),
    )
    if state.scores:
        return result_page(state.scores, state.options, seat, *reference)
    sections: list[Section]
    if is_held_back:
        prompt, hint, sections = Prompt.BIDS_ARE_IN.words, "", []
    elif auction:
        prompt = verdict(auction.winner, is_for_order=auction.lot is None)
        hint, sections = _("Press Go on at the table."), _auction_result(phone, auction)
    else:
        prompt, sections = turn_sections(phone)
        hint = teaching.hint(phone)
    page = PhonePage(
        tiles.heading(public.turn, public.phase),
        prompt,
        "doodads/help-goal" if public.is_opening else f"doodads/phase-{public.phase}",
        (Tab(_("Play"), "icons/play", tuple(sections)), *reference),
        dollars(phone.mine.me.money),
        hint=hint,
        warning=teaching.warning(public),
        score=str(phone.mine.me.so_far.total),
    )
    if public.phase is Phase.TRADE and isinstance(screen, DealerTrade):
        label = (
            _("Trading ends in {time}") if play.clock.is_running else _("The clock waits at {time}")
        )
        return replace(page, countdown=Countdown.of(play.clock, label))
    return page


def _auction_result(phone: PhoneSeat, auction: Auction) -> list[Section]:
    bids = tiles.revealed_bids(auction.bids)
    if auction.lot is None or auction.winner != phone.seat:
        return [bids]
    won = Section("won", _("Now in your hand"), tiles=useful_tiles(phone, auction.lot.cards))
    return [won, bids, *teaching.fx_of_the_phase(phone)]


def _before_the_last_bid(play: DoodadsPlay) -> DealerState:
    """Returns the state before an auction was settled, so no phone reveals the winner early."""
    return next(state for state in reversed(states_of(play)) if state.sealed)
