"""Offers and their answers on a phone."""

from collections.abc import Iterator
from dataclasses import replace

from companion.games.doodads.dealer.drafts import keep_draft
from companion.games.doodads.dealer.phone.cards import goods_tiles
from companion.games.doodads.dealer.phone.drafting import countered, put_away, terms_id
from companion.games.doodads.dealer.phone.receipts import receipts
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.rules.cards import Goods
from companion.games.doodads.dealer.rules.moves import Accept, Decline, Offer, Withdraw
from companion.games.doodads.dealer.view import Act
from companion.games.doodads.names import portrait, seat_name
from companion.games.doodads.rules.options import BANK
from companion.table.phones import Answers, Form, Section, Tile
from companion.words import _


def offers_received(phone: PhoneSeat) -> list[Section]:
    return [_received(phone, offer) for offer in phone.mine.offers_received]


def trade_sections(phone: PhoneSeat) -> Iterator[Section]:
    mine = phone.mine
    yield from offers_received(phone)
    yield from (_made(phone, offer) for offer in mine.offers_made)
    yield from receipts(phone)
    if Act.OFFER in mine.may:
        takers = [seat for seat in mine.table.order if seat != phone.seat]
        takers += [BANK] if Act.SELL in mine.may else []
        yield Section("takers", forms=tuple(_begin(phone, taker) for taker in takers))


def _begin(phone: PhoneSeat, taker: str) -> Form:
    def begin(given: Answers) -> None:
        keep_draft(phone.play, phone.seat, taker)

    if taker == BANK:
        label = _("Sell to the bank")
    else:
        label = _("Make {name} an offer").format(name=seat_name(taker))
    return Form(f"begin/{taker}/{phone.moment}", label, portrait(taker), begin, is_quiet=True)


def _received(phone: PhoneSeat, offer: Offer) -> Section:
    name, can_accept = f"{terms_id(offer)}/{phone.moment}", offer in phone.mine.can_accept
    is_countered = offer == countered(phone)

    def answer(move: Accept | Decline) -> None:
        phone.make(move)
        if is_countered:
            put_away(phone)

    def counter(given: Answers) -> None:
        keep_draft(phone.play, phone.seat, offer.maker, terms_id(offer))

    yes, no = Accept(offer), Decline(offer)
    accept = Form(f"accept/{name}", _("Accept"), "icons/yes", lambda given: answer(yes))
    decline = Form(f"decline/{name}", _("Decline"), "icons/no", lambda given: answer(no))
    forms = [replace(accept, is_final=True)] if can_accept else []
    if Act.OFFER in phone.mine.may and not is_countered:
        label = _("Change the terms")
        forms.append(Form(f"counter/{name}", label, "doodads/trade", counter, is_quiet=True))
    return Section(
        f"from/{offer.maker}",
        _("{name} offers you a trade.").format(name=seat_name(offer.maker)),
        "" if can_accept else _("You have not got what it asks for."),
        rows=_terms(phone, offer.wants, offer.gives),
        forms=(*forms, replace(decline, is_quiet=True)),
    )


def _made(phone: PhoneSeat, offer: Offer) -> Section:
    name = f"withdraw/{terms_id(offer)}"
    form = phone.form(
        name, _("Withdraw"), "icons/bin", lambda given: Withdraw(offer), is_quiet=True
    )
    heading = _("Your offer to {name}").format(name=seat_name(offer.taker))
    rows = _terms(phone, offer.gives, offer.wants)
    return Section(f"to/{offer.taker}", heading, rows=rows, forms=(form,))


def _terms(phone: PhoneSeat, gives: Goods, gets: Goods) -> tuple[Tile, ...]:
    return (
        Tile("icons/minus", _("You give"), parts=goods_tiles(phone.table, gives)),
        Tile("icons/plus", _("You get"), parts=goods_tiles(phone.table, gets)),
    )
