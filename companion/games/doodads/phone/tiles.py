"""Seats, cards and bids as a phone shows them."""

from collections.abc import Callable, Collection, Mapping

from companion.games.doodads.names import (
    SEAT_KEYS,
    dollars,
    ingredient_name,
    ingredient_picture,
    phase_name,
    portrait,
    seat_name,
)
from companion.games.doodads.rules.market import Ingredient, Lot, top_bidder
from companion.games.doodads.rules.state import Phase
from companion.table.phones import Counter, Counters, Form, Seat, Section, Tile
from companion.table.table import Table
from companion.ui.strip import LOOKS
from companion.words import _


def heading(turn: int, phase: Phase) -> str:
    return _("Turn {turn}: {phase}").format(turn=turn, phase=phase_name(phase))


def times(count: int) -> str:
    return f"×{count}" if count > 1 else ""


def ingredient_tile(table: Table, card: Ingredient, count: int) -> Tile:
    return Tile(ingredient_picture(card), ingredient_name(table, card), badge=times(count))


def seat_tile(seat: str) -> Tile:
    return Tile(portrait(seat), seat_name(seat))


def thinkers(seats: Collection[str]) -> tuple[Section, ...]:
    row = Tile("icons/clock", _("Still thinking"), parts=tuple(map(seat_tile, seats)))
    return (Section("thinkers", rows=(row,)),) if seats else ()


def prize(table: Table, lot: Lot | None, *, is_for_order: bool) -> Section:
    if is_for_order:
        return Section("prize", tiles=(Tile("doodads/turn-order", _("Turn order")),))
    if lot is None:
        return Section("prize", tiles=(Tile("doodads/cards", _("The cluster")),))
    kinds = dict.fromkeys(lot.cards)
    return Section(
        "prize", tiles=tuple(ingredient_tile(table, kind, lot.cards.count(kind)) for kind in kinds)
    )


def bid_section(
    auction: str, money: int, sealed: int | None, seal: Callable[[int], None]
) -> Section:
    counter = Counter(
        "dollars", _("Your bid, in dollars"), "doodads/coin", money, start=sealed or 0
    )
    label = _("Seal it") if sealed is None else _("Change my bid")
    fields = (Counters("", (counter,)),)
    form = Form(f"bid/{auction}", label, "icons/lock", lambda given: seal(given["dollars"]), fields)
    return Section("bid", forms=(form,))


def bid_prompt(sealed: int | None, *, is_for_order: bool = False) -> str:
    if sealed is None and is_for_order:
        return _("Bid for the right to pick who goes first. Zero is a pass.")
    if sealed is None:
        return _("Choose your secret bid. Zero is a pass.")
    return _("Your bid of {amount} is sealed.").format(amount=dollars(sealed))


def revealed_bids(bids: Mapping[str, int]) -> Section:
    rows = tuple(
        Tile(
            portrait(seat),
            seat_name(seat),
            badge=dollars(bid) if bid else _("Pass"),
            is_lit=seat == top_bidder(bids),
        )
        for seat, bid in bids.items()
    )
    return Section("bids", rows=rows)


def seat_for_a_phone(seat: str, *, has_secrets: bool) -> Seat:
    return Seat(seat, seat_name(seat), portrait(seat), LOOKS[SEAT_KEYS[seat]].colour, has_secrets)
