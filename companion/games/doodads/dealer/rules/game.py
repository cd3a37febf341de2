"""The Dealer level: the Banker's rules, with every card kept as well as the money."""

from dataclasses import replace

from companion.games.doodads.dealer.rules import auctions, board, effects, hands, seating, trade
from companion.games.doodads.dealer.rules.card_set import CardSet
from companion.games.doodads.dealer.rules.cards import (
    Doodad,
    Thing,
    ingredients_among,
    pile,
    without,
)
from companion.games.doodads.dealer.rules.moves import (
    Bid,
    Build,
    CallOrderBid,
    ComeBack,
    Deal,
    Done,
    Draw,
    End,
    Look,
    Peek,
    TradeMove,
)
from companion.games.doodads.dealer.rules.state import Chance, DealerState, Due
from companion.games.doodads.rules import game as banker
from companion.games.doodads.rules.bank import buy, require, require_phase
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.moves import (
    Finish,
    First,
    Harvest,
    Join,
    Leave,
    Market,
    Move,
    Next,
    Research,
    Roll,
)
from companion.games.doodads.rules.options import Options, ScoreTypes
from companion.games.doodads.rules.scoring import Holdings
from companion.games.doodads.rules.state import Phase
from companion.rules import IllegalMove


def start(options: Options, box: CardSet) -> DealerState:
    return DealerState(
        options,
        banker.start(options).money,
        box=box,
        deck=pile(list(Ingredient) * (box.copies - 1)),
        hands=dict.fromkeys(options.players, ()),
        seen=dict.fromkeys(options.players, frozenset()),
    )


def apply(state: DealerState, move: Move) -> DealerState:
    require(state.scores is None, "the game is over")
    if state.due:
        return _chance(replace(state, due=None), state.due, move)
    match move:
        case Next():
            return _next_phase(state)
        case End():
            return _finish(state)
        case CallOrderBid(player):
            return auctions.call_order_bid(state, player)
        case Bid():
            return auctions.bid(state, move)
        case Join(player):
            return seating.join(state, player)
        case Leave(player):
            return seating.leave(state, player)
        case First():
            return banker.apply(state, move)
        case _:
            return _play(replace(state, phase_begun=True, chooser=None), move)


def harvest_terms(state: DealerState, player: str, cards: int) -> tuple[int, int]:
    """The price, and the number of cards drawn. A short deck charges only for what it has."""
    paid_for = min(cards, len(state.deck))
    price = banker.HARVEST_PRICES[paid_for] - effects.strength(state, player, Effect.DISCOUNT)
    drawn = paid_for + effects.strength(state, player, Effect.EXTRA_CARDS)
    return max(price, 0), min(drawn, len(state.deck))


def can_move_on(state: DealerState) -> bool:
    """Whether the phase may end. Trade may end on the clock, even if some players are not done."""
    if state.scores is not None or state.due or state.is_bidding:
        return False
    return state.phase is Phase.TRADE or not state.waiting_for


def _play(state: DealerState, move: Move) -> DealerState:
    match move:
        case Peek():
            return board.peek(state, move)
        case Harvest():
            return _harvest(state, move)
        case Research():
            return _research(state, move)
        case Look():
            return board.look(state, move)
        case Build():
            return board.build(state, move)
        case Done(player):
            hands.require_turn(state, player)
            return hands.end_turn(state, player)
        case ComeBack(player):
            require(player in state.may_come_back, f"{player:.40} has no pass to take back")
            return replace(state, done=state.done - {player})
        case _ if isinstance(move, TradeMove):
            return trade.apply(state, move)
        case Deal() | Draw() | Roll() | Market():
            raise IllegalMove("no cards or dice are due")
        case _:
            raise IllegalMove("the dealer level does not have that move")


def _chance(state: DealerState, due: Due, move: Move) -> DealerState:
    match due, move:
        case Due(Chance.DEAL), Deal() as deal:
            return board.deal(state, deal)
        case Due(Chance.DRAW, count, str(player)), Draw(cards):
            state = hands.give(_draw(state, cards, count), player, cards)
            return hands.end_turn(replace(state, drawn={**state.drawn, player: cards}), player)
        case Due(Chance.MARKET, count), Market(cards) as market:
            return banker.apply(_draw(state, cards, count), market)
        case Due(Chance.ROLL, _, None), Roll() as roll:
            to_draw = Due(Chance.MARKET, min(roll.total, len(state.deck)))
            return replace(banker.apply(state, roll), due=to_draw)
        case Due(Chance.ROLL, _, str(player)), Roll() as roll:
            require(roll.player == player, f"the roll of {player:.40} is due")
            return board.with_looks(banker.apply(state, roll), player, roll.looks)
    raise IllegalMove(f"'{due.kind}' must come next")


def _draw(state: DealerState, cards: tuple[Ingredient, ...], count: int) -> DealerState:
    require(len(cards) == count, f"the number of cards drawn must be {count}, not {len(cards)}")
    return replace(state, deck=without(state.deck, cards, "the deck"))


def _harvest(state: DealerState, move: Harvest) -> DealerState:
    banker.require_harvest(state, move)
    require(bool(state.deck), "the deck is empty")
    hands.require_turn(state, move.player)
    price, drawn = harvest_terms(state, move.player, move.cards)
    for effect in (Effect.DISCOUNT, Effect.EXTRA_CARDS):
        state = effects.use(state, move.player, effect)
    return replace(buy(state, move.player, drawn, price), due=Due(Chance.DRAW, drawn, move.player))


def _research(state: DealerState, move: Research) -> DealerState:
    require_phase(state, Phase.RESEARCH, "buying dice")
    hands.require_turn(state, move.player)
    state = effects.use(banker.apply(state, move), move.player, Effect.EXTRA_DICE)
    dice = move.dice + effects.strength(state, move.player, Effect.EXTRA_DICE)
    bought = {**state.bought, move.player: dice}
    return replace(state, bought=bought, due=Due(Chance.ROLL, dice, move.player))


def _next_phase(state: DealerState) -> DealerState:
    if not can_move_on(state):
        raise IllegalMove("still waiting for " + ", ".join(f"{p:.40}" for p in state.waiting_for))
    if state.is_last_phase:
        return _finish(state)
    state = replace(
        banker.apply(state, Next()),
        done=frozenset(),
        drawn={},
        auction=None,
        offers=(),
        trades=(),
        looks={},
    )
    if state.phase is Phase.INCOME:
        for player in state.options.players:
            state = effects.pay_out(state, player, Effect.INCOME)
    if state.phase is Phase.MARKET and state.deck:
        return replace(state, due=Due(Chance.ROLL, banker.MARKET_DICE))
    return state


def _finish(state: DealerState) -> DealerState:
    holdings = {player: holdings_of(state, player) for player in state.options.players}
    state = replace(state, offers=(), sealed={}, order_bid_open=False)
    return banker.apply(state, Finish(holdings))


def holdings_of(state: DealerState, player: str) -> Holdings:
    hand = state.hands[player]
    built = state.built_by(player) if state.options.score_types is ScoreTypes.BUILT else ()
    return Holdings(
        ingredients=len(ingredients_among(hand)),
        things=tuple(card for card in hand if isinstance(card, Thing)),
        doodads=tuple(card for card in hand if isinstance(card, Doodad)),
        built_things=tuple(item for item in built if isinstance(item, Thing)),
        built_doodads=tuple(item for item in built if isinstance(item, Doodad)),
    )
