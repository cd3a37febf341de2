"""No seat's view changes when only what it may not know changes."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.doodads.dealer.rules.cards import (
    ITEMS,
    PART_SLOTS,
    Goods,
    Slot,
    Spot,
    Thing,
    pile,
    without,
)
from companion.games.doodads.dealer.rules.game import apply
from companion.games.doodads.dealer.rules.moves import (
    Accept,
    Bid,
    Build,
    Decline,
    Done,
    Look,
    Offer,
    SellCards,
)
from companion.games.doodads.dealer.view import table_view, view
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.moves import Harvest, Research
from companion.rules import IllegalMove
from tests.games.doodads.dealer.bots import play

INGREDIENTS = list(Ingredient)
SPOTS = [Spot(item, slot) for item in ITEMS for slot in Slot]


@cache
def states():
    steps = (step for players in (2, 3, 4, 5) for step in play(0, players))
    return [after for _, _, after in steps if after.scores is None]


def others(cards, random):
    return pile(random.choice(INGREDIENTS) if card in INGREDIENTS else card for card in cards)


def other_deck(state, seat, random):
    return replace(state, deck=others(state.deck, random), discards=others(state.discards, random))


def other_hands(state, seat, random):
    """But for the cards that the seat has been offered."""
    offered = {offer.maker: offer.gives.cards for offer in state.offers if offer.taker == seat}
    hands, drawn = dict(state.hands), dict(state.drawn)
    for player in (player for player in hands if player != seat):
        known = offered.get(player, ())
        hands[player] = pile(known + others(without(hands[player], known, player), random))
        drawn[player] = others(drawn.get(player, ()), random)
    return replace(state, hands=hands, drawn=drawn)


def other_recipes(state, seat, random):
    built = {attempt.item for attempt in state.attempts if attempt.worked}
    recipes = {}
    for item, parts in state.recipes.items():
        pool = INGREDIENTS if isinstance(item, Thing) else list(Thing)
        changed = (
            part if (item, slot) in state.seen.get(seat, ()) else random.choice(pool)
            for part, slot in zip(parts, PART_SLOTS, strict=True)
        )
        recipes[item] = tuple(random.sample(parts, 2) if item in built else changed)
    return replace(state, recipes=recipes)


def other_fx(state, seat, random):
    known = {item for item, slot in state.seen.get(seat, ()) if slot is Slot.FX} | state.face_up
    cards = state.box.thing_fx + state.box.doodad_fx
    fx = {item: fx if item in known else random.choice(cards) for item, fx in state.fx.items()}
    return replace(state, fx=fx)


def other_looks(state, seat, random):
    seen = {
        p: s if p == seat else frozenset(random.sample(SPOTS, 5)) for p, s in state.seen.items()
    }
    return replace(state, seen=seen)


def other_bids(state, seat, random):
    sealed = {
        p: n if p == seat else random.randint(0, state.money[p]) for p, n in state.sealed.items()
    }
    return replace(state, sealed=sealed)


def other_terms(state, seat, random):
    def changed(offer):
        if seat in (offer.maker, offer.taker):
            return offer
        return replace(offer, gives=Goods(), wants=Goods(random.randint(1, 9)))

    offers, trades = (tuple(map(changed, each)) for each in (state.offers, state.trades))
    return replace(state, offers=offers, trades=trades)


LEAKS = {
    other_deck: "deck",
    other_hands: "hands",
    other_recipes: "recipes",
    other_fx: "fx",
    other_looks: "seen",
    other_bids: "sealed",
    other_terms: "offers",
}


def refusals(state, seat):
    """What a seat can learn by trying moves that it has no reason to think legal."""
    taker = next(player for player in state.options.players if player != seat)
    tries = [Done(seat), Bid(seat, 3), Harvest(seat, 4), Research(seat, 2)]
    tries += [Look(seat, *spot) for spot in SPOTS[::5]]
    tries += [Offer(seat, taker, Goods(), Goods(9, (card,))) for card in (*INGREDIENTS, *Thing)]
    tries += [SellCards(seat, (card,)) for card in INGREDIENTS]
    tries += [Build(seat, thing, state.hands[seat][:2]) for thing in Thing]
    tries += [kind(o) for o in state.offers if o.taker == seat for kind in (Accept, Decline)]
    for move in tries:
        try:
            apply(state, move)
            yield None
        except IllegalMove as error:
            yield str(error)


def observed(state, seat):
    """The seat None is someone who only watches the table."""
    return (view(state, seat), list(refusals(state, seat))) if seat else table_view(state)


def check_secrecy(observe, state, changes, random):
    for seat in (None, *state.options.players):
        twin = state
        for change in changes:
            twin = change(twin, seat, random)
        assert observe(twin, seat) == observe(state, seat)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.integers(0, 2**32))
def test_no_view_or_refusal_depends_on_a_secret(seed):
    random = Random(seed)
    check_secrecy(observed, random.choice(states()), LEAKS, random)


@pytest.mark.parametrize("change", LEAKS)
def test_the_check_catches_a_view_that_leaks(change):
    def leaky(state, seat):
        return observed(state, seat), getattr(state, LEAKS[change])

    random = Random(0)
    with pytest.raises(AssertionError):
        for state in (state for state in states() if getattr(state, LEAKS[change])):
            check_secrecy(leaky, state, [change], random)
