"""Offers and sales that are being put together on phones. The Trade clock waits for them."""

from companion.games.doodads.dealer.notes import DRAFTS, OfferDrafts
from companion.games.doodads.dealer.seats import state_of
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.options import BANK


def drafts(play: DoodadsPlay) -> dict[str, str]:
    """Maps each seat that is drafting an offer or a sale this turn to the side that it is for."""
    sides = (BANK, *play.state.options.players)
    return {maker: taker for maker, taker in _kept(play).takers.items() if taker in sides}


def countered_terms(play: DoodadsPlay, maker: str) -> str | None:
    return _kept(play).countered.get(maker)


def keep_draft(play: DoodadsPlay, maker: str, taker: str | None, counters: str = "") -> None:
    def with_this(kept: dict[str, str], value: str | None) -> dict[str, str]:
        return {seat: each for seat, each in (kept | {maker: value}).items() if each}

    kept = _kept(play)
    takers, countered = with_this(kept.takers, taker), with_this(kept.countered, counters)
    play.notes[DRAFTS] = OfferDrafts(kept.turn, takers, countered)


def a_phone_is_trading(play: DoodadsPlay) -> bool:
    """Whether a connected phone has a draft, or an offer to answer."""
    busy = {*drafts(play), *(offer.taker for offer in state_of(play).offers)}
    return bool(busy) and not busy.isdisjoint(play.table.phones.connected)


def _kept(play: DoodadsPlay) -> OfferDrafts:
    kept, turn = play.notes[DRAFTS], play.state.turn
    return kept if kept and kept.turn == turn else OfferDrafts(turn, {})
