"""Putting an offer, a counter-offer or a sale together on a phone. The clock waits meanwhile."""

from collections.abc import Sequence
from dataclasses import replace

from companion.games.doodads.dealer.drafts import countered_terms, drafts, keep_draft
from companion.games.doodads.dealer.phone.cards import card_tile
from companion.games.doodads.dealer.phone.reference import use_of
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.rules.cards import Card, Goods, ingredients_among
from companion.games.doodads.dealer.rules.moves import Decline, Offer, SellCards
from companion.games.doodads.dealer.view import Act, Player
from companion.games.doodads.names import dollars, seat_name
from companion.games.doodads.rules.game import SALE_PRICE
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.options import BANK
from companion.table.phones import Answers, Counter, Counters, Form, Refusal, Section
from companion.words import _

_NOTHING = Goods()


def draft_section(phone: PhoneSeat) -> Section | None:
    name = drafts(phone.play).get(phone.seat)
    if name is None or Act.OFFER not in phone.mine.may:
        return None
    section = _sale(phone) if name == BANK else _offer(phone, phone.mine.table.player(name))
    cancel = Form("cancel", _("Cancel"), "icons/back", lambda given: put_away(phone), is_quiet=True)
    return replace(section, forms=(*section.forms, cancel))


def put_away(phone: PhoneSeat) -> None:
    keep_draft(phone.play, phone.seat, None)


def countered(phone: PhoneSeat) -> Offer | None:
    """The offer that the draft answers, if it is still open."""
    terms = countered_terms(phone.play, phone.seat)
    return next((offer for offer in phone.mine.offers_received if terms_id(offer) == terms), None)


def terms_id(offer: Offer) -> str:
    """Hashes the terms, so that nobody accepts an offer that changed just before their tap."""
    import hashlib  # Imported late, since it brings 3 MB of OpenSSL with it.

    return hashlib.sha256(repr(offer).encode()).hexdigest()[:16]


def _offer(phone: PhoneSeat, taker: Player) -> Section:
    """Its choices never depend on the other seat's hidden cards."""
    theirs: tuple[Card, ...] = (*list(Ingredient) * taker.ingredients, *taker.items)
    answered = countered(phone)
    give, get = (answered.wants, answered.gives) if answered else (_NOTHING, _NOTHING)

    def offer(given: Answers) -> None:
        gives, wants = _goods("give", given, phone.mine.cards), _goods("want", given, theirs)
        if gives == wants:
            raise Refusal(_("An offer must change something."))
        declined = [Decline(answered)] if answered else []
        phone.make(*declined, Offer(phone.seat, taker.name, gives, wants))
        put_away(phone)

    fields = (
        Counters(
            _("You give"), _counters(phone, "give", phone.mine.cards, phone.mine.me.money, give)
        ),
        Counters(_("You get"), _counters(phone, "want", theirs, taker.money, get)),
    )
    name = f"offer/{taker.name}/{terms_id(answered) if answered else ''}/{phone.moment}"
    form = Form(name, _("Offer it"), "icons/yes", offer, fields)
    heading = _("Your offer to {name}").format(name=seat_name(taker.name))
    words = _("Hands are secret, so they may not have what you ask for.")
    return Section("draft", heading, words, forms=(form,))


def _sale(phone: PhoneSeat) -> Section:
    hand = phone.mine.ingredients

    def sell(given: Answers) -> None:
        cards = ingredients_among(_goods("sell", given, hand).cards)
        if not cards:
            raise Refusal(_("Choose at least one card."))
        phone.make(SellCards(phone.seat, cards))
        put_away(phone)

    label = _("The bank pays {price} a card.").format(price=dollars(SALE_PRICE))
    fields = (Counters(label, _counters(phone, "sell", hand, 0, _NOTHING)),)
    form = Form(f"sell/{len(hand)}/{phone.moment}", _("Sell"), "doodads/sell", sell, fields)
    return Section("draft", _("Sell to the bank"), forms=(form,) if hand else ())


def _counters(
    phone: PhoneSeat, side: str, cards: Sequence[Card], money: int, start: Goods
) -> tuple[Counter, ...]:
    purse = Counter(
        f"{side}/dollars", _("Dollars"), "doodads/coins", money, start=min(start.dollars, money)
    )
    counters = [purse] if money else []
    for card in dict.fromkeys(cards):
        tile, most, held = (
            card_tile(phone.table, card),
            cards.count(card),
            phone.mine.cards.count(card),
        )
        facts = (_("You have {count}").format(count=held) if held else "", use_of(phone, card))
        counters.append(
            Counter(
                f"{side}/{card}",
                tile.words,
                tile.picture,
                most,
                start=min(start.cards.count(card), most),
                detail="\n".join(filter(None, facts)),
            )
        )
    return tuple(counters)


def _goods(side: str, given: Answers, cards: Sequence[Card]) -> Goods:
    chosen = (copy for card in set(cards) for copy in [card] * given[f"{side}/{card}"])
    return Goods(given.get(f"{side}/dollars", 0), tuple(chosen))
