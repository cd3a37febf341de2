"""The Dealer's options and moves in the record format. A record holds every secret."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from companion.games.doodads.dealer.rules.card_set import CardSet, Fx
from companion.games.doodads.dealer.rules.cards import ITEMS, Card, Goods, Item, Slot
from companion.games.doodads.dealer.rules.moves import (
    Accept,
    Bid,
    Build,
    CallOrderBid,
    ComeBack,
    Deal,
    Decline,
    Done,
    Draw,
    End,
    Look,
    Offer,
    Peek,
    SellCards,
    Swap,
    Withdraw,
)
from companion.games.doodads.dealer.rules.state import BoardState, DealerState
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.moves import DealerMove
from companion.table import shapes

_Move = TypeVar("_Move")

FX_OPTIONS = ("thing_fx", "doodad_fx")
OPTIONS = ("copies", *FX_OPTIONS)
_USUAL_COPIES = 15
_ITEMS: dict[str, Item] = {item.value: item for item in ITEMS}
_CARDS: dict[str, Card] = {**{card.value: card for card in Ingredient}, **_ITEMS}


def read_box(options: Mapping[str, object]) -> CardSet:
    return CardSet(
        shapes.count(options.get("copies", _USUAL_COPIES), "copies"),
        _fx_pile(options.get("thing_fx"), "thing_fx"),
        _fx_pile(options.get("doodad_fx"), "doodad_fx"),
    )


def write_box(box: CardSet) -> dict[str, object]:
    return {"copies": box.copies, **write_fx(box)}


def write_fx(box: CardSet) -> dict[str, object]:
    def written(pile: Iterable[Fx]) -> object:
        return {fx.id: {"effect": fx.effect.value, "amount": fx.amount} for fx in pile}

    return {
        "thing_fx": written(box.thing_fx),
        "doodad_fx": written(box.doodad_fx),
    }


def write_move(move: DealerMove) -> object:
    match move:
        case Deal(recipes, fx):
            dealt = {i.value: {"parts": _ids(parts), "fx": fx[i]} for i, parts in recipes.items()}
            return {"deal": dealt}
        case Draw(cards):
            return {"draw": _ids(cards)}
        case Peek(player, item):
            return {"peek": {"player": player, "item": item.value}}
        case CallOrderBid(player):
            return {"call_order_bid": player}
        case Bid(player, dollars):
            return {"bid": {"player": player, "dollars": dollars}}
        case Offer():
            return {"offer": _terms(move)}
        case Accept(offer):
            return {"accept": _terms(offer)}
        case Decline(offer):
            return {"decline": _terms(offer)}
        case Withdraw(offer):
            return {"withdraw": _terms(offer)}
        case Swap(offer):
            return {"swap": _terms(offer)}
        case SellCards(player, cards):
            return {"sell_cards": {"player": player, "cards": _ids(cards)}}
        case Look(player, item, slot):
            return {"look": {"player": player, "item": item.value, "card": slot.value}}
        case Build(player, item, parts):
            return {"build": {"player": player, "item": item.value, "parts": _ids(parts)}}
        case Done(player):
            return {"done": player}
        case ComeBack(player):
            return {"come_back": player}
        case End():
            return "end"
    raise TypeError(f"{move} has no place in a record")


def fields(state: DealerState) -> dict[str, object]:
    hands = {player: _ids(hand) for player, hand in state.hands.items()}
    return {"deck": len(state.deck), "hands": hands}


def event(move: DealerMove, after: BoardState) -> str:
    match move:
        case Deal(recipes, fx):
            dealt = (f"{i} is {' + '.join(parts)} ({fx[i]:.40})" for i, parts in recipes.items())
            return f"The deal: {'; '.join(dealt)}."
        case Draw(cards):
            return f"Drawn: {' + '.join(cards)}."
        case Peek(player, item):
            return f"{player:.40} peeks at {item}."
        case CallOrderBid(player):
            return f"{player:.40} calls a turn-order bid."
        case Bid(player, dollars):
            return f"{player:.40} bids ${dollars}."
        case Offer(maker, taker, gives, wants):
            return f"{maker:.40} offers {taker:.40} {_told(gives)} for {_told(wants)}."
        case Accept(offer):
            return f"{offer.taker:.40} accepts the offer from {offer.maker:.40}."
        case Decline(offer):
            return f"{offer.taker:.40} declines the offer from {offer.maker:.40}."
        case Withdraw(offer):
            return f"{offer.maker:.40} withdraws the offer to {offer.taker:.40}."
        case Swap(Offer(maker, taker, gives, wants)):
            return f"{maker:.40} gives {taker:.40} {_told(gives)} for {_told(wants)}."
        case SellCards(player, cards):
            return f"{player:.40} sells {' + '.join(cards)} to the bank."
        case Look(player, item, slot):
            return f"{player:.40} looks at the {slot} card of {item}."
        case Build(player, item, parts):
            answer = "yes" if after.attempts[-1].worked else "no"
            return f"{player:.40} tries {' + '.join(parts)} for {item}: {answer}."
        case Done(player):
            return f"{player:.40} is done."
        case ComeBack(player):
            return f"{player:.40} is not done after all."
        case End():
            return "The players agree to stop."
    raise TypeError(f"{move} has no place in a record")


def bare(move: _Move, kind: str, value: object) -> _Move:
    if value is not None:
        raise shapes.WrongShape(f"'{kind}' takes no value, but has {shapes.shown(value)}")
    return move


def _ids(cards: Iterable[Card]) -> list[str]:
    return [card.value for card in cards]


def _terms(offer: Offer) -> object:
    def side(goods: Goods) -> object:
        return {"dollars": goods.dollars, "cards": _ids(goods.cards)}

    sides = {"gives": side(offer.gives), "wants": side(offer.wants)}
    return {"from": offer.maker, "to": offer.taker, **sides}


def _told(goods: Goods) -> str:
    return (
        " + ".join([*goods.cards, *([f"${goods.dollars}"] if goods.dollars else [])]) or "nothing"
    )


def _fx_pile(value: object, what: str) -> tuple[Fx, ...]:
    def card(name: str, written: object) -> Fx:
        given = shapes.keyed(written, f"the FX {name:.40}", required=("effect", "amount"))
        effect = shapes.member(given["effect"], "an effect", Effect)
        return Fx(name, effect, shapes.count(given["amount"], "amount"))

    return tuple(card(*each) for each in sorted(shapes.mapping(value, what).items()))


def read_item(value: object) -> Item:
    return _ITEMS[shapes.one_of(value, "an item", _ITEMS)]


def _cards(value: object, what: str) -> tuple[Card, ...]:
    return tuple(_CARDS[shapes.one_of(c, "a card", _CARDS)] for c in shapes.items(value, what))


def _ingredients(value: object, what: str) -> tuple[Ingredient, ...]:
    return tuple(shapes.member(c, "an ingredient", Ingredient) for c in shapes.items(value, what))


def _by_player(value: object, kind: str, *keys: str) -> tuple[str, list[object]]:
    given = shapes.keyed(value, kind, required=("player", *keys))
    return shapes.name(given["player"], "player"), [given[key] for key in keys]


def _deal(value: object) -> Deal:
    dealt = {
        read_item(item): shapes.keyed(cards, f"the deal of {item:.40}", required=("parts", "fx"))
        for item, cards in shapes.mapping(value, "deal").items()
    }
    return Deal(
        {item: _cards(cards["parts"], "parts") for item, cards in dealt.items()},
        {item: shapes.name(cards["fx"], "fx") for item, cards in dealt.items()},
    )


def _peek(value: object) -> Peek:
    player, [item] = _by_player(value, "peek", "item")
    return Peek(player, read_item(item))


def _bid(value: object) -> Bid:
    player, [dollars] = _by_player(value, "bid", "dollars")
    return Bid(player, shapes.count(dollars, "dollars"))


def _offer(value: object) -> Offer:
    given = shapes.keyed(value, "an offer", required=("from", "to"), optional=("gives", "wants"))

    def side(key: str) -> Goods:
        goods = shapes.keyed(given.get(key, {}), key, optional=("dollars", "cards"))
        dollars = shapes.count(goods.get("dollars", 0), "dollars")
        return Goods(dollars, _cards(goods.get("cards", ()), "cards"))

    maker, taker = shapes.name(given["from"], "'from'"), shapes.name(given["to"], "'to'")
    return Offer(maker, taker, side("gives"), side("wants"))


def _sell_cards(value: object) -> SellCards:
    player, [cards] = _by_player(value, "sell_cards", "cards")
    return SellCards(player, _ingredients(cards, "cards"))


def _look(value: object) -> Look:
    player, [item, slot] = _by_player(value, "look", "item", "card")
    return Look(player, read_item(item), shapes.member(slot, "card", Slot))


def _build(value: object) -> Build:
    player, [item, parts] = _by_player(value, "build", "item", "parts")
    return Build(player, read_item(item), _cards(parts, "parts"))


READERS: dict[str, Callable[[object], DealerMove]] = {
    "deal": _deal,
    "draw": lambda value: Draw(_ingredients(value, "draw")),
    "peek": _peek,
    "call_order_bid": lambda value: CallOrderBid(shapes.name(value, "'call_order_bid'")),
    "bid": _bid,
    "offer": _offer,
    "accept": lambda value: Accept(_offer(value)),
    "decline": lambda value: Decline(_offer(value)),
    "withdraw": lambda value: Withdraw(_offer(value)),
    "swap": lambda value: Swap(_offer(value)),
    "sell_cards": _sell_cards,
    "look": _look,
    "build": _build,
    "done": lambda value: Done(shapes.name(value, "'done'")),
    "come_back": lambda value: ComeBack(shapes.name(value, "'come_back'")),
    "end": lambda value: bare(End(), "end", value),
}
