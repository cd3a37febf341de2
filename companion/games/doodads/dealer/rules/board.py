"""The face-down cards: dealing them, looking at them, and checking a build against them."""

from dataclasses import replace

from companion.games.doodads.dealer.rules import effects, hands
from companion.games.doodads.dealer.rules.card_set import Fx
from companion.games.doodads.dealer.rules.cards import (
    ITEMS,
    PART_SLOTS,
    PARTS_A_RECIPE,
    Card,
    Doodad,
    Item,
    Spot,
    Thing,
    pile,
)
from companion.games.doodads.dealer.rules.moves import Build, Deal, Look, Peek
from companion.games.doodads.dealer.rules.state import (
    AnyBoardState,
    Attempt,
    BoardState,
    DealerState,
)
from companion.games.doodads.rules.bank import require, require_phase
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.state import Phase

THING_PARTS: tuple[Card, ...] = tuple(Ingredient)
DOODAD_PARTS: tuple[Card, ...] = (*Thing, *Thing)


def deal(state: AnyBoardState, move: Deal) -> AnyBoardState:
    for item in ITEMS:
        dealt = len(move.recipes.get(item, ())) == PARTS_A_RECIPE and item in move.fx
        require(dealt, f"{item} must be dealt {PARTS_A_RECIPE} parts and an FX")
    fx: dict[Item, Fx] = {}
    for kind, parts, fx_cards, rule in (
        (Thing, THING_PARTS, state.box.thing_fx, "things must use each ingredient once"),
        (Doodad, DOODAD_PARTS, state.box.doodad_fx, "doodads must use each thing twice"),
    ):
        items = [item for item in ITEMS if isinstance(item, kind)]
        require(pile(part for item in items for part in move.recipes[item]) == pile(parts), rule)
        left = {card.id: card for card in fx_cards}
        for item in items:
            require(move.fx[item] in left, f"'{move.fx[item]:.40}' is not in the pile for {item}")
            fx[item] = left.pop(move.fx[item])
    return replace(state, recipes=dict(move.recipes), fx=fx)


def peek(state: DealerState, move: Peek) -> DealerState:
    require(state.is_opening, "the opening peek comes before the first harvest")
    hands.require_turn(state, move.player)
    state = hands.show(state, move.player, (Spot(move.item, slot) for slot in PART_SLOTS))
    return hands.end_turn(state, move.player)


def look(state: DealerState, move: Look) -> DealerState:
    require_phase(state, Phase.RESEARCH, "a look")
    hands.require_turn(state, move.player)
    left = state.looks.get(move.player, 0)
    require(left > 0, f"{move.player:.40} has rolled no look")
    spot = Spot(move.item, move.slot)
    require(spot not in state.seen[move.player], f"{move.player:.40} has already seen that card")
    return with_looks(hands.show(state, move.player, [spot]), move.player, left - 1)


def with_looks(state: DealerState, player: str, looks: int) -> DealerState:
    state = replace(state, looks={**state.looks, player: looks})
    return state if looks else hands.end_turn(state, player)


def build(state: DealerState, move: Build) -> DealerState:
    require_phase(state, Phase.BUILD, "building")
    hands.require_turn(state, move.player)
    tried = attempt(state, move)
    state = hands.discard(state, move.player, tried.parts)
    state = replace(state, attempts=(*state.attempts, tried))
    if tried.worked:
        return hands.give(state, move.player, (move.item,))
    return effects.pay_out(state, move.player, Effect.CONSOLATION)


def attempt(state: BoardState, move: Build) -> Attempt:
    kind, called = (
        (Ingredient, "ingredients") if isinstance(move.item, Thing) else (Thing, "things")
    )
    require(
        len(move.parts) == PARTS_A_RECIPE and all(isinstance(part, kind) for part in move.parts),
        f"{move.item} is built from {PARTS_A_RECIPE} {called}",
    )
    parts = pile(move.parts)
    worked = parts == pile(state.recipes[move.item])
    return Attempt(state.turn, move.player, move.item, parts, worked)
