"""Doodads: turns of six phases, in which money becomes ingredients, things and doodads."""

from collections.abc import Mapping
from dataclasses import replace

from companion.games.doodads.rules import market, scoring, seating
from companion.games.doodads.rules.bank import (
    auction,
    buy,
    require,
    require_money,
    require_phase,
    require_player,
    transfer,
)
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.moves import (
    Bids,
    Finish,
    First,
    Harvest,
    Join,
    Leave,
    Market,
    MoneyMove,
    Move,
    Next,
    NextCluster,
    OrderBids,
    Pay,
    Research,
    Roll,
    Sell,
    StandingFx,
    WinCluster,
)
from companion.games.doodads.rules.options import BANK, Options, ScoreTypes
from companion.games.doodads.rules.scoring import Holdings, Score
from companion.games.doodads.rules.state import AnyState, Phase, State
from companion.rules import IllegalMove, Outcome

INCOME = 10
HARVEST_PRICES = {1: 1, 2: 3, 3: 6, 4: 10, 5: 15}
"""What a harvest costs in all, by its number of cards."""
SALE_PRICE = 1
DIE_PRICE = 1
DIE_FACES = 6
MARKET_DICE = 2
MOST_MARKET_CARDS = MARKET_DICE * DIE_FACES
BANKERS_EFFECTS = (Effect.INCOME, Effect.DISCOUNT, Effect.REBATE, Effect.EXTRA_DICE)
"""The Banker sees no cards and no builds, so it can apply only these."""


def start(options: Options) -> State:
    return State(options, dict.fromkeys(options.players if options.keeps_money else (), INCOME))


def apply(state: AnyState, move: Move) -> AnyState:
    """Applies a move at the Guide or Banker level. The Dealer's rules build on these."""
    if state.outcome is not Outcome.PLAYING:
        raise IllegalMove("the game is over")
    if isinstance(move, MoneyMove) and not state.options.keeps_money:
        raise IllegalMove(f"the {state.options.level} level keeps no money")
    begun = replace(state, phase_begun=True, chooser=None)
    match move:
        case Next():
            return _next_phase(state)
        case OrderBids(bids):
            require(state.can_bid_for_order, "a turn-order bid must be a phase's first move")
            return _bid_for_order(begun, bids)
        case First(player):
            require(state.chooser is not None, "'first' must come right after a won turn-order bid")
            require_player(state, player)
            return replace(begun, first=player)
        case Harvest():
            return _harvest(begun, move)
        case Market():
            return _open_market(begun, move)
        case Bids(bids):
            return _sell_lot(begun, bids)
        case WinCluster():
            return _win_cluster(begun, move)
        case NextCluster():
            require(not state.options.keeps_money, "at this level a cluster is settled by bids")
            return _pass_lot(begun)
        case Sell():
            return _sell(begun, move)
        case Pay():
            return _pay(begun, move)
        case Research():
            return _research(begun, move)
        case Roll():
            return _roll(begun, move)
        case StandingFx():
            return _set_fx(state, move)
        case Join(player):
            return seating.join(state, player, INCOME)
        case Leave(player):
            return seating.leave(state, player)
        case Finish(holdings):
            return _finish(begun, holdings)
        case _:
            raise IllegalMove("that move belongs to the dealer level")


def _next_phase(state: AnyState) -> AnyState:
    require(not (state.options.keeps_money and state.current_lot), "a cluster is still unsold")
    state = replace(
        state,
        phase_begun=False,
        first=None,
        chooser=None,
        bought={},
        have_rolled=frozenset(),
        roll=None,
    )
    if state.phase is Phase.BUILD:
        money = {
            player: dollars + INCOME + state.fx_amount(player, Effect.INCOME)
            for player, dollars in state.money.items()
        }
        return replace(
            state, money=money, turn=state.turn + 1, phase=Phase.INCOME, lots=(), lots_settled=0
        )
    phases = list(Phase)
    return replace(state, phase=phases[phases.index(state.phase) + 1])


def _bid_for_order(state: AnyState, bids: Mapping[str, int]) -> AnyState:
    state, winner = auction(state, bids)
    return replace(state, first=winner, chooser=winner)


def require_harvest(state: State, move: Harvest) -> None:
    require_phase(state, Phase.HARVEST, "a harvest")
    require(
        move.cards in HARVEST_PRICES,
        f"a harvest is 1 to {max(HARVEST_PRICES)} cards, not {move.cards}",
    )


def _harvest(state: AnyState, move: Harvest) -> AnyState:
    require_harvest(state, move)
    return buy(state, move.player, move.cards, harvest_price(state, move.player, move.cards))


def harvest_price(state: State, player: str, cards: int) -> int:
    return max(0, HARVEST_PRICES[cards] - state.fx_amount(player, Effect.DISCOUNT))


def _open_market(state: AnyState, move: Market) -> AnyState:
    require_phase(state, Phase.MARKET, "drawing the market")
    require(not state.lots, "this turn's market has already been drawn")
    require(
        1 <= len(move.cards) <= MOST_MARKET_CARDS,
        f"a market is 1 to {MOST_MARKET_CARDS} cards, not {len(move.cards)}",
    )
    return replace(state, lots=market.cluster(move.cards, state.options.solitary_cards))


def _pass_lot(state: AnyState) -> AnyState:
    require_phase(state, Phase.MARKET, "settling a cluster")
    require(state.current_lot is not None, "no cluster is for sale")
    return replace(state, lots_settled=state.lots_settled + 1)


def _sell_lot(state: AnyState, bids: Mapping[str, int]) -> AnyState:
    lots, place = list(state.lots), state.lots_settled
    state, winner = auction(_pass_lot(state), bids)
    if winner is not None:
        lots[place] = replace(lots[place], winner=winner, price=bids[winner])
        state = _pay_rebate(state, winner, bids[winner])
    return replace(state, lots=tuple(lots))


def _win_cluster(state: AnyState, move: WinCluster) -> AnyState:
    require_phase(state, Phase.MARKET, "winning a cluster")
    require(not state.lots, "a cluster whose cards were entered is settled by bids")
    require_player(state, move.player)
    require(move.dollars >= 1, "a winning bid is 1 dollar or more")
    require_money(state, move.player, move.dollars, "bid")
    return _pay_rebate(transfer(state, move.player, BANK, move.dollars), move.player, move.dollars)


def _pay_rebate(state: AnyState, winner: str, price: int) -> AnyState:
    return transfer(state, BANK, winner, min(price, state.fx_amount(winner, Effect.REBATE)))


def _set_fx(state: AnyState, move: StandingFx) -> AnyState:
    require_player(state, move.player)
    require(move.effect in BANKERS_EFFECTS, f"the banker cannot apply '{move.effect}'")
    require(move.amount >= 0, "an FX's amount cannot be negative")
    theirs = {**state.standing_fx.get(move.player, {}), move.effect: move.amount}
    return replace(state, standing_fx={**state.standing_fx, move.player: theirs})


def _sell(state: AnyState, move: Sell) -> AnyState:
    require_phase(state, Phase.TRADE, "a sale to the bank")
    require_player(state, move.player)
    require(move.cards >= 1, "a sale is 1 card or more")
    return transfer(state, BANK, move.player, move.cards * SALE_PRICE)


def _pay(state: AnyState, move: Pay) -> AnyState:
    for side in (move.payer, move.payee):
        if side != BANK:
            require_player(state, side)
    require(move.payer != move.payee, "a payment needs two different sides")
    require(move.dollars >= 1, "a payment is 1 dollar or more")
    return transfer(state, move.payer, move.payee, move.dollars)


def _research(state: AnyState, move: Research) -> AnyState:
    require_phase(state, Phase.RESEARCH, "buying dice")
    require(move.dice >= 1, "research is 1 die or more")
    return buy(state, move.player, move.dice, move.dice * DIE_PRICE)


def dice_to_roll(state: State, player: str) -> int:
    """Free dice come only with a purchase."""
    bought = state.bought.get(player, 0)
    return bought and bought + state.fx_amount(player, Effect.EXTRA_DICE)


def _roll(state: AnyState, move: Roll) -> AnyState:
    require(bool(move.dice), "a roll is 1 die or more")
    require(all(1 <= face <= DIE_FACES for face in move.dice), f"a die shows 1 to {DIE_FACES}")
    if state.phase is Phase.MARKET:
        require(move.player is None, "the market's roll belongs to no player")
        require(len(move.dice) == MARKET_DICE, f"the market rolls {MARKET_DICE} dice")
        require(not (state.roll or state.lots), "the market is rolled once, before it is drawn")
        return replace(state, roll=move)
    require(state.phase is Phase.RESEARCH, f"no dice are rolled in the {state.phase} phase")
    if move.player is None:
        require(not state.options.keeps_money, "a research roll must name its player")
        return replace(state, roll=move)
    require_player(state, move.player)
    require(move.player not in state.have_rolled, f"{move.player:.40} has already rolled")
    if state.options.keeps_money:
        bought = dice_to_roll(state, move.player)
        require(
            len(move.dice) == bought,
            f"{move.player:.40} must roll the dice bought: {bought}, not {len(move.dice)}",
        )
    return replace(state, roll=move, have_rolled=state.have_rolled | {move.player})


def _finish(state: AnyState, holdings: Mapping[str, Holdings]) -> AnyState:
    for player in holdings:
        require_player(state, player)
    scores = {
        player: _score(state, player, holdings.get(player, Holdings()))
        for player in state.options.players
    }
    return replace(state, scores=scores)


def _score(state: State, player: str, held: Holdings) -> Score:
    require(min(held.ingredients, held.dollars or 0) >= 0, "a count cannot be negative")
    if held.built_things or held.built_doodads:
        require(
            state.options.score_types is ScoreTypes.BUILT,
            "types that are no longer held score only with 'score_types: built'",
        )
    if not state.options.keeps_money:
        return scoring.score(held, held.dollars or 0)
    require(held.dollars is None, "the bank already knows everyone's dollars")
    return scoring.score(held, state.money[player])
