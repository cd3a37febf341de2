"""Checks a game's cards and money against books that are kept apart from the rules."""

from collections import Counter
from itertools import chain

from companion.games.doodads.dealer.rules.cards import ITEMS
from companion.games.doodads.dealer.rules.moves import Accept, Bid, Build, SellCards
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.moves import Harvest, Next, Research


def audited(steps):
    """The last state, once every move has been checked."""
    for before, move, after in steps:
        change = {p: has - before.money[p] for p, has in after.money.items()}
        assert change == dict.fromkeys(change, 0) | owed(before, move, after), move
        assert min(after.money.values()) >= 0
        assert cards_in(after) == cards_made(after), move
    return after


def cards_in(state):
    for_sale = (lot.cards for lot in state.lots[state.lots_settled :])
    return Counter(chain(state.deck, state.discards, *state.hands.values(), *for_sale))


def cards_made(state):
    built = Counter(attempt.item for attempt in state.attempts if attempt.worked)
    return {**dict.fromkeys(Ingredient, state.box.copies - 1), **built}


def owed(before, move, after):
    match move:
        case Next() if after.turn > before.turn:
            return {player: 10 + bonus(before, player, "income") for player in before.money}
        case Harvest(player, cards):
            price = sum(range(min(cards, len(before.deck)) + 1))
            return {player: -max(price - bonus(before, player, "discount"), 0)}
        case Bid(player, dollars) if set(before.waiting_for) == {player}:
            bids = Counter({**before.sealed, player: dollars})
            (winner, top), (_, second) = bids.most_common(2)
            rebate = bonus(before, winner, "rebate") if before.current_lot else 0
            return {winner: -max(top - rebate, 0)} if top > second else {}
        case Accept(offer):
            paid = offer.gives.dollars - offer.wants.dollars
            return {offer.maker: -paid, offer.taker: paid}
        case SellCards(player, cards):
            return {player: len(cards)}
        case Research(player, dice):
            return {player: -dice}
        case Build(player, item, parts) if sorted(parts) != sorted(before.recipes[item]):
            return {player: bonus(after, player, "consolation")}
    return {}


def bonus(state, player, effect):
    held = [state.fx[item] for item in ITEMS if item in state.hands[player]]
    return sum(fx.amount for fx in held if fx.effect == effect)
