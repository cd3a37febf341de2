"""How each of a seat's offers and sales ended."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.games.doodads.dealer.phone.cards import goods_tiles
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.rules.cards import Goods
from companion.games.doodads.dealer.rules.moves import Decline, Offer, SellCards, Withdraw
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.dealer.seats import states_of
from companion.games.doodads.names import portrait, seat_name
from companion.games.doodads.rules.game import SALE_PRICE
from companion.games.doodads.rules.moves import Move
from companion.table.phones import Section, Tile
from companion.words import _


def receipts(phone: PhoneSeat) -> list[Section]:
    """This turn's, the latest first. Of the full states, only the seat's own offers are read."""
    moves, states = phone.play.moves, states_of(phone.play)
    told: list[Section] = []
    for step in reversed(range(len(moves))):
        if states[step].turn != phone.mine.table.turn:
            break
        if not _is_countered(moves[step : step + 2]):
            told += _of_a_move(phone, states[step], moves[step], states[step + 1])
    return [replace(each, id=f"receipt/{len(told) - place}") for place, each in enumerate(told)]


def _is_countered(moves: Sequence[Move]) -> bool:
    match moves:
        case [Decline(declined), Offer(maker, taker)]:
            return (maker, taker) == (declined.taker, declined.maker)
    return False


def _of_a_move(
    phone: PhoneSeat, before: DealerState, move: Move, after: DealerState
) -> Iterator[Section]:
    seat, traded = phone.seat, after.trades[len(before.trades) :]
    for offer in traded:
        if seat == offer.maker:
            yield _trade(phone, offer.taker, offer.gives, offer.wants)
        elif seat == offer.taker:
            yield _trade(phone, offer.maker, offer.wants, offer.gives)
    if isinstance(move, SellCards) and move.player == seat:
        paid = Goods(SALE_PRICE * len(move.cards))
        yield _receipt(phone, _("You sold to the bank."), Goods(cards=move.cards), paid)
    for offer in before.offers:
        is_closed = offer not in (*after.offers, *traded) and not isinstance(move, Offer)
        if is_closed and (words := _why_closed(offer, move, seat)):
            other = offer.taker if offer.maker == seat else offer.maker
            gives, wants = (goods_tiles(phone.table, side) for side in (offer.gives, offer.wants))
            terms = (*gives, Tile("doodads/trade", _("In return")), *wants)
            told = Tile(portrait(other), words.format(name=seat_name(other)), parts=terms)
            yield Section("", rows=(told,))


def _why_closed(offer: Offer, move: Move, seat: str) -> str:
    if seat == offer.maker and move == Decline(offer):
        return _("{name} declined your offer.")
    if seat == offer.maker and move != Withdraw(offer):
        return _("Your offer to {name} has lapsed.")
    if seat == offer.taker and move != Decline(offer):
        return _("The offer from {name} is no longer open.")
    return ""


def _trade(phone: PhoneSeat, other: str, gave: Goods, got: Goods) -> Section:
    return _receipt(phone, _("You traded with {name}.").format(name=seat_name(other)), gave, got)


def _receipt(phone: PhoneSeat, heading: str, gave: Goods, got: Goods) -> Section:
    rows = (
        Tile("icons/minus", _("You gave"), parts=goods_tiles(phone.table, gave)),
        Tile("icons/plus", _("You got"), parts=goods_tiles(phone.table, got), is_lit=True),
    )
    return Section("", heading, rows=rows)
