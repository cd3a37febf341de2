"""Offers that are being put together on phones. The Trade clock waits for them."""

from companion.games.doodads.dealer.notes import DRAFTS, OfferDrafts
from companion.games.doodads.dealer.seats import state_of
from companion.games.doodads.level import DoodadsPlay


def drafts(play: DoodadsPlay) -> dict[str, str]:
    """Maps each seat that is drafting an offer this turn to the seat that it is for."""
    kept = play.notes[DRAFTS]
    return kept.takers if kept and kept.turn == play.state.turn else {}


def keep_draft(play: DoodadsPlay, maker: str, taker: str | None) -> None:
    takers = {one: other for one, other in (drafts(play) | {maker: taker}).items() if other}
    play.notes[DRAFTS] = OfferDrafts(play.state.turn, takers)


def a_phone_is_trading(play: DoodadsPlay) -> bool:
    """Whether a connected phone is drafting an offer, or has one to answer."""
    busy = {*drafts(play), *(offer.taker for offer in state_of(play).offers)}
    return bool(busy) and not busy.isdisjoint(play.table.phones.connected)
