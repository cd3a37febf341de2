"""Offers, answers and sales on a phone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.games.doodads.dealer.drafts import drafts, keep_draft
from companion.games.doodads.dealer.phone.cards import card_tile, goods_tiles
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.rules.cards import Card, Goods, ingredients_among
from companion.games.doodads.dealer.rules.moves import Accept, Decline, Offer, SellCards, Withdraw
from companion.games.doodads.dealer.view import Act
from companion.games.doodads.names import dollars, seat_name
from companion.games.doodads.phone import tiles
from companion.games.doodads.rules.game import SALE_PRICE
from companion.games.doodads.rules.market import Ingredient
from companion.table.phones import Answers, Counter, Counters, Form, Pick, Refusal, Section, Tile
from companion.words import _


def trade_sections(phone: PhoneSeat) -> Iterator[Section]:
    mine = phone.mine
    yield from (_received(phone, offer) for offer in mine.offers_received)
    yield from (_made(phone, offer) for offer in mine.offers_made)
    if Act.OFFER in mine.may:
        yield _choose_taker(phone)
    if Act.SELL in mine.may:
        yield _sale(phone)


def drafted_offer(phone: PhoneSeat) -> Section | None:
    """Builds the offer being drafted. Its choices never depend on the other seat's hidden cards."""
    mine, seat = phone.mine, phone.seat
    name = drafts(phone.play).get(seat)
    if name is None or Act.OFFER not in mine.may:
        return None
    taker = next(player for player in mine.table.players if player.name == name)
    mine_to_give: tuple[Card, ...] = (*mine.ingredients, *mine.me.items)
    theirs: tuple[Card, ...] = (*list(Ingredient) * taker.ingredients, *taker.items)

    def put_away(given: Answers) -> None:
        keep_draft(phone.play, seat, None)

    def offer(given: Answers) -> None:
        gives, wants = _goods("give", given, mine_to_give), _goods("want", given, theirs)
        if gives == wants:
            raise Refusal(_("An offer must change something."))
        phone.make(Offer(seat, taker.name, gives, wants))
        put_away(given)

    fields = (
        Counters(_("You give"), _counters(phone, "give", mine_to_give, mine.me.money)),
        Counters(_("You get"), _counters(phone, "want", theirs, taker.money)),
    )
    forms = (
        Form(f"offer/{name}/{phone.moment}", _("Offer it"), "icons/yes", offer, fields),
        Form("cancel", _("Cancel"), "icons/back", put_away, is_quiet=True),
    )
    return Section("draft", _("Your offer to {name}").format(name=seat_name(name)), forms=forms)


def _choose_taker(phone: PhoneSeat) -> Section:
    others = [seat for seat in phone.mine.table.order if seat != phone.seat]

    def begin(given: Answers) -> None:
        keep_draft(phone.play, phone.seat, others[given["seat"]])

    pick = Pick("seat", _("Who is the offer for?"), tuple(map(tiles.seat_tile, others)))
    form = Form(f"taker/{phone.moment}", _("Next"), "icons/next", begin, (pick,))
    return Section("taker", _("Make an offer"), forms=(form,), folded_under="doodads/trade")


def _received(phone: PhoneSeat, offer: Offer) -> Section:
    name, can_accept = _terms_id(offer), offer in phone.mine.can_accept
    accept = phone.form(f"accept/{name}", _("Accept"), "icons/yes", lambda given: Accept(offer))
    accept = replace(accept, is_final=True)
    decline = phone.form(
        f"decline/{name}", _("Decline"), "icons/no", lambda given: Decline(offer), is_quiet=True
    )
    return Section(
        f"from/{offer.maker}",
        _("{name} offers you a trade.").format(name=seat_name(offer.maker)),
        "" if can_accept else _("You have not got what it asks for."),
        rows=_terms(phone, offer.wants, offer.gives),
        forms=(accept, decline) if can_accept else (decline,),
    )


def _made(phone: PhoneSeat, offer: Offer) -> Section:
    name = f"withdraw/{_terms_id(offer)}"
    form = phone.form(
        name, _("Withdraw"), "icons/bin", lambda given: Withdraw(offer), is_quiet=True
    )
    heading = _("Your offer to {name}").format(name=seat_name(offer.taker))
    rows = _terms(phone, offer.gives, offer.wants)
    return Section(f"to/{offer.taker}", heading, rows=rows, forms=(form,))


def _sale(phone: PhoneSeat) -> Section:
    hand = phone.mine.ingredients

    def move(given: Answers) -> SellCards:
        cards = ingredients_among(_goods("sell", given, hand).cards)
        if not cards:
            raise Refusal(_("Choose at least one card."))
        return SellCards(phone.seat, cards)

    label = _("The bank pays {price} a card.").format(price=dollars(SALE_PRICE))
    fields = Counters(label, _counters(phone, "sell", hand, 0))
    form = phone.form(f"sell/{len(hand)}", _("Sell"), "doodads/sell", move, fields)
    return Section(form.id, _("Sell to the bank"), forms=(form,), folded_under="doodads/bank")


def _counters(
    phone: PhoneSeat, side: str, cards: Sequence[Card], money: int
) -> tuple[Counter, ...]:
    counters = [Counter(f"{side}/dollars", _("Dollars"), "doodads/coins", money)] if money else []
    for card in dict.fromkeys(cards):
        tile = card_tile(phone.table, card)
        counters.append(Counter(f"{side}/{card}", tile.words, tile.picture, cards.count(card)))
    return tuple(counters)


def _goods(side: str, given: Answers, cards: Sequence[Card]) -> Goods:
    chosen = (copy for card in set(cards) for copy in [card] * given[f"{side}/{card}"])
    return Goods(given.get(f"{side}/dollars", 0), tuple(chosen))


def _terms(phone: PhoneSeat, gives: Goods, gets: Goods) -> tuple[Tile, ...]:
    return (
        Tile("icons/minus", _("You give"), parts=goods_tiles(phone.table, gives)),
        Tile("icons/plus", _("You get"), parts=goods_tiles(phone.table, gets)),
    )


def _terms_id(offer: Offer) -> str:
    """Hashes the terms, so that nobody accepts an offer that changed just before their tap."""
    import hashlib  # Imported late, since it brings 3 MB of OpenSSL with it.

    return hashlib.sha256(repr(offer).encode()).hexdigest()[:16]
