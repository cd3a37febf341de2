"""The Guide's or the Banker's game, with the table in place of the tracker board."""

from collections import Counter
from dataclasses import replace

from companion.games.doodads.dealer.rules import board, hands
from companion.games.doodads.dealer.rules.card_set import CardSet
from companion.games.doodads.dealer.rules.cards import (
    PART_SLOTS,
    Item,
    Spot,
    items_among,
    pile,
    without,
)
from companion.games.doodads.dealer.rules.moves import Build, Deal, Look, Peek
from companion.games.doodads.rules import game as printed
from companion.games.doodads.rules.bank import require, require_phase, require_player, transfer
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.moves import Join, Leave, Move, Next, Roll, StandingFx
from companion.games.doodads.rules.options import BANK, Options
from companion.games.doodads.rules.seating import without_player
from companion.games.doodads.rules.state import Phase
from companion.games.doodads.tracker.rules.moves import HandOver
from companion.games.doodads.tracker.rules.state import TrackerState
from companion.rules import Outcome


def start(options: Options, box: CardSet) -> TrackerState:
    return TrackerState(
        options,
        printed.start(options).money,
        box=box,
        seen=dict.fromkeys(options.players, frozenset()),
        items=dict.fromkeys(options.players, ()),
    )


def apply(state: TrackerState, move: Move) -> TrackerState:
    require(state.outcome is Outcome.PLAYING, "the game is over")
    require(isinstance(move, Deal) != bool(state.recipes), "the recipes are dealt once, first")
    require(not isinstance(move, StandingFx), "FX follow from what each player holds")
    match move:
        case Deal():
            return board.deal(state, move)
        case Peek():
            return _peek(state, move)
        case Look():
            return _look(state, move)
        case Build():
            return _build(state, move)
        case HandOver():
            return _hand_over(state, move)
        case _:
            return _follow(printed.apply(state, move), move)


def _follow(state: TrackerState, move: Move) -> TrackerState:
    """Keeps up with a move that the Guide's or the Banker's rules have made."""
    match move:
        case Next():
            return replace(state, looks_taken={}, looks_rolled={})
        case Roll(player=str(player)):
            return replace(state, looks_rolled={**state.looks_rolled, player: move.looks})
        case Join(player):
            return replace(
                _with_items(state, player, ()),
                seen={**state.seen, player: frozenset()},
                joined={**state.joined, player: state.turn},
            )
        case Leave(player):
            seen, items = without_player(state.seen, player), without_player(state.items, player)
            return replace(state, seen=seen, items=items)
        case _:
            return state


def _peek(state: TrackerState, move: Peek) -> TrackerState:
    require_player(state, move.player)
    require(state.is_opening, "the opening peek comes before the first harvest")
    require(state.may_peek(move.player), f"{move.player:.40} has already peeked")
    state = hands.show(state, move.player, (Spot(move.item, slot) for slot in PART_SLOTS))
    return replace(state, have_peeked=state.have_peeked | {move.player})


def _look(state: TrackerState, move: Look) -> TrackerState:
    player, spot = move.player, Spot(move.item, move.slot)
    require_phase(state, Phase.RESEARCH, "a look")
    require_player(state, player)
    require(state.may_look(player), f"{player:.40} has no look left")
    require(spot not in state.seen[player], f"{player:.40} has already seen that card")
    taken = {**state.looks_taken, player: state.looks_taken.get(player, 0) + 1}
    return replace(hands.show(state, player, [spot]), looks_taken=taken, phase_begun=True)


def _build(state: TrackerState, move: Build) -> TrackerState:
    require_phase(state, Phase.BUILD, "building")
    require_player(state, move.player)
    attempt, player = board.attempt(state, move), move.player
    left = without(state.items[player], items_among(move.parts), player)
    state = replace(state, attempts=(*state.attempts, attempt), phase_begun=True)
    if attempt.worked:
        state = replace(state, face_up=state.face_up | {move.item})
        return _with_items(state, player, (*left, move.item))
    state = _with_items(state, player, left)
    if not state.options.keeps_money:
        return state
    return transfer(state, BANK, player, state.fx_amount(player, Effect.CONSOLATION))


def _hand_over(state: TrackerState, move: HandOver) -> TrackerState:
    giver, taker = move.giver, move.taker
    require_player(state, giver)
    require_player(state, taker)
    require(giver != taker, "an item is handed over between two different players")
    state = _with_items(state, giver, without(state.items[giver], [move.item], giver))
    return _with_items(state, taker, (*state.items[taker], move.item))


def _with_items(state: TrackerState, player: str, items: tuple[Item, ...]) -> TrackerState:
    """A second copy of an item adds nothing to its FX, but different items add up."""
    amounts = Counter[Effect]()
    for item in dict.fromkeys(items):
        amounts[state.fx[item].effect] += state.fx[item].amount
    return replace(
        state,
        items={**state.items, player: pile(items)},
        standing_fx={**state.standing_fx, player: dict(amounts)},
    )
