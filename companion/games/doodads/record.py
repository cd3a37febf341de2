"""Doodads in the record format."""

from collections.abc import Callable, Mapping
from dataclasses import asdict

from companion.games.doodads.dealer import record as dealer_record
from companion.games.doodads.dealer.rules import game as dealer
from companion.games.doodads.dealer.rules.moves import Bid
from companion.games.doodads.dealer.rules.state import BoardState, DealerState
from companion.games.doodads.rules import game
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.market import Ingredient, top_bidder
from companion.games.doodads.rules.moves import (
    Bids,
    DealerMove,
    Finish,
    First,
    Harvest,
    Join,
    Leave,
    Market,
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
from companion.games.doodads.rules.options import Level, Options, ScoreTypes, SolitaryCards
from companion.games.doodads.rules.scoring import Holdings
from companion.games.doodads.rules.state import Phase, State
from companion.games.doodads.tracker import record as tracker_record
from companion.games.doodads.tracker.rules import game as tracker
from companion.games.doodads.tracker.rules.moves import HandOver
from companion.games.doodads.tracker.rules.state import TrackerState
from companion.table import shapes
from companion.table.referee import Referee

_CHOICES = ("level", "solitary_cards", "score_types")
_KEEPERS = ("board", "companion")
_LABEL_LISTS = ("things", "doodads", "built_things", "built_doodads")


class DoodadsReferee:
    name = "doodads"
    version = 1

    def start(self, options: Mapping[str, object]) -> State:
        deals = options.get("level") == Level.DEALER
        known = (*_CHOICES, "recipes", *dealer_record.OPTIONS)
        given = shapes.keyed(options, "options", required=("players",), optional=known)

        def choice(key: str, default: shapes.Member) -> shapes.Member:
            return shapes.member(given.get(key, default), key, type(default))

        chosen = Options(
            players=shapes.names(given["players"], "players"),
            level=choice("level", Level.BANKER),
            solitary_cards=choice("solitary_cards", SolitaryCards.TOGETHER),
            score_types=choice("score_types", ScoreTypes.HELD),
            keeps_recipes=shapes.one_of(given.get("recipes", "board"), "recipes", _KEEPERS)
            == "companion",
        )
        if deals and "recipes" in given:
            raise shapes.WrongShape("'recipes' is an option of the guide and the banker only")
        if deals:
            return dealer.start(chosen, dealer_record.read_box(given))
        shared = dealer_record.FX_OPTIONS if chosen.keeps_recipes else ()
        if misplaced := [
            key for key in dealer_record.OPTIONS if key in given and key not in shared
        ]:
            raise shapes.WrongShape(f"'{misplaced[0]}' is an option of the dealer level only")
        if chosen.keeps_recipes:
            return tracker.start(chosen, dealer_record.read_box(given))
        return game.start(chosen)

    def options(self, state: State) -> dict[str, object]:
        return {
            "level": state.options.level.value,
            "players": list(state.options.players),
            "solitary_cards": state.options.solitary_cards.value,
            "score_types": state.options.score_types.value,
            **(dealer_record.write_box(state.box) if isinstance(state, DealerState) else {}),
            **(tracker_record.options(state) if isinstance(state, TrackerState) else {}),
        }

    def read_move(self, written: object) -> Move:
        kind, value = shapes.move(written, _READERS)
        return _READERS[kind](value)

    def write_move(self, move: Move) -> object:
        match move:
            case Next():
                return "next"
            case OrderBids(bids):
                return {"order_bids": dict(bids)}
            case First(player):
                return {"first": player}
            case Harvest():
                return {"harvest": asdict(move)}
            case Market(cards):
                return {"market": [card.value for card in cards]}
            case Bids(bids):
                return {"bids": dict(bids)}
            case WinCluster():
                return {"win_cluster": asdict(move)}
            case StandingFx(player, effect, amount):
                return {"standing_fx": {"player": player, "effect": effect.value, "amount": amount}}
            case NextCluster():
                return "next_cluster"
            case Sell():
                return {"sell": asdict(move)}
            case Pay(payer, payee, dollars):
                return {"pay": {"from": payer, "to": payee, "dollars": dollars}}
            case Research():
                return {"research": asdict(move)}
            case Roll(dice, player):
                return {"roll": ({"player": player} if player else {}) | {"dice": list(dice)}}
            case Finish(holdings):
                return {"finish": {player: _written(held) for player, held in holdings.items()}}
            case Join(player):
                return {"join": player}
            case Leave(player):
                return {"leave": player}
            case HandOver():
                return tracker_record.write_hand_over(move)
            case _:
                return dealer_record.write_move(move)

    def apply(self, state: State, move: Move) -> State:
        if isinstance(state, DealerState):
            return dealer.apply(state, move)
        if isinstance(state, TrackerState):
            return tracker.apply(state, move)
        return game.apply(state, move)

    def outcome(self, state: State) -> str:
        return state.outcome.value

    def fields(self, state: State) -> dict[str, object]:
        scores, winners = state.scores, state.winners
        return {
            "outcome": state.outcome.value,
            "turn": state.turn,
            "phase": state.phase.value,
            "money": dict(state.money) if state.options.keeps_money else None,
            "lots": [
                {"cards": [c.value for c in lot.cards], "winner": lot.winner, "price": lot.price}
                for lot in state.lots
            ],
            "scores": scores and {player: score.total for player, score in scores.items()},
            "winners": winners and list(winners),
            **(dealer_record.fields(state) if isinstance(state, DealerState) else {}),
            **(tracker_record.fields(state) if isinstance(state, TrackerState) else {}),
        }

    def describe(self, before: State, move: Move, after: State) -> str:
        changed = {p: has for p, has in after.money.items() if has != before.money.get(p)}
        balances = ", ".join(f"{player:.40} has ${has}" for player, has in changed.items())
        return _event(before, move, after) + (f" Now {balances}." if changed else "")


def _bids(value: object, kind: str) -> dict[str, int]:
    bids = shapes.mapping(value, kind)
    return {player: shapes.count(bid, f"the bid of {player:.40}") for player, bid in bids.items()}


def _player_and(amount: str, value: object, kind: str) -> tuple[str, int]:
    given = shapes.keyed(value, kind, required=("player", amount))
    return shapes.name(given["player"], "player"), shapes.count(given[amount], amount)


def _market(value: object) -> Market:
    cards = shapes.items(value, "market")
    return Market(tuple(shapes.member(card, "an ingredient", Ingredient) for card in cards))


def _pay(value: object) -> Pay:
    given = shapes.keyed(value, "pay", required=("from", "to", "dollars"))
    payer, payee = shapes.name(given["from"], "'from'"), shapes.name(given["to"], "'to'")
    return Pay(payer, payee, shapes.count(given["dollars"], "dollars"))


def _standing_fx(value: object) -> StandingFx:
    given = shapes.keyed(value, "standing_fx", required=("player", "effect", "amount"))
    effect = shapes.member(given["effect"], "an effect", Effect)
    return StandingFx(
        shapes.name(given["player"], "player"), effect, shapes.count(given["amount"], "amount")
    )


def _roll(value: object) -> Roll:
    given = shapes.keyed(value, "roll", required=("dice",), optional=("player",))
    dice = tuple(shapes.count(face, "a die") for face in shapes.items(given["dice"], "dice"))
    return Roll(dice, shapes.name(given["player"], "player") if "player" in given else None)


def _finish(value: object) -> Finish:
    players = shapes.mapping(value, "finish")
    return Finish({player: _holdings(held, player) for player, held in players.items()})


def _holdings(value: object, player: str) -> Holdings:
    known = ("ingredients", "dollars", *_LABEL_LISTS)
    given = shapes.keyed(value, f"what {player:.40} holds", optional=known)
    return Holdings(
        ingredients=shapes.count(given.get("ingredients", 0), "ingredients"),
        dollars=shapes.count(given["dollars"], "dollars") if "dollars" in given else None,
        **{key: shapes.names(given.get(key, ()), key) for key in _LABEL_LISTS},
    )


def _written(held: Holdings) -> dict[str, object]:
    written: dict[str, object] = {"ingredients": held.ingredients}
    if held.dollars is not None:
        written["dollars"] = held.dollars
    return written | {key: list(labels) for key in _LABEL_LISTS if (labels := getattr(held, key))}


_READERS: dict[str, Callable[[object], Move]] = {
    "next": lambda value: dealer_record.bare(Next(), "next", value),
    "order_bids": lambda value: OrderBids(_bids(value, "order_bids")),
    "first": lambda value: First(shapes.name(value, "'first'")),
    "harvest": lambda value: Harvest(*_player_and("cards", value, "harvest")),
    "market": _market,
    "bids": lambda value: Bids(_bids(value, "bids")),
    "win_cluster": lambda value: WinCluster(*_player_and("dollars", value, "win_cluster")),
    "standing_fx": _standing_fx,
    "next_cluster": lambda value: dealer_record.bare(NextCluster(), "next_cluster", value),
    "sell": lambda value: Sell(*_player_and("cards", value, "sell")),
    "pay": _pay,
    "research": lambda value: Research(*_player_and("dice", value, "research")),
    "roll": _roll,
    "finish": _finish,
    "join": lambda value: Join(shapes.name(value, "'join'")),
    "leave": lambda value: Leave(shapes.name(value, "'leave'")),
    "hand_over": tracker_record.read_hand_over,
    **dealer_record.READERS,
}


def _event(before: State, move: Move, after: State) -> str:
    if after.scores is not None:
        scores = ", ".join(f"{p:.40} {s.total}" for p, s in after.scores.items())
        winners = " and ".join(f"{player:.40}" for player in after.winners or ())
        return f"Scores: {scores}. Won by {winners}."
    if isinstance(move, HandOver):
        return f"{move.giver:.40} hands {move.item} over to {move.taker:.40}."
    if isinstance(move, DealerMove) and isinstance(after, BoardState):
        told = dealer_record.event(move, after)
        if (
            isinstance(move, Bid)
            and isinstance(after, DealerState)
            and after.auction
            and not after.sealed
        ):
            settled = OrderBids if after.auction.lot is None else Bids
            told += " " + _event(before, settled(after.auction.bids), after)
        return told
    match move:
        case OrderBids(bids):
            return _auction(bids, "the choice of who goes first", "The order stays")
        case First(player):
            return f"{player:.40} goes first."
        case Harvest(player):
            return f"{player:.40} harvests {_some(after.bought[player], 'card', 'cards')}."
        case Market():
            return "For sale: " + "; ".join(" + ".join(lot.cards) for lot in after.lots) + "."
        case Bids(bids):
            lot = " + ".join(before.lots[before.lots_settled].cards)
            return _auction(bids, lot, f"Back into the deck goes {lot}")
        case WinCluster(player, dollars):
            return f"{player:.40} wins a cluster for ${dollars}."
        case StandingFx(player, effect, amount):
            return f"From now on, the {effect} of {player:.40} is {amount}."
        case NextCluster():
            return f"The table settles {' + '.join(before.lots[before.lots_settled].cards)}."
        case Sell(player, cards):
            return f"{player:.40} sells {_some(cards, 'card', 'cards')} to the bank."
        case Pay(payer, payee, dollars):
            return f"{payer:.40} pays {payee:.40} ${dollars}."
        case Research(player, dice):
            return f"{player:.40} buys {_some(dice, 'die', 'dice')}."
        case Roll(dice, player):
            market = after.phase is Phase.MARKET
            gain = f"draw {move.total}" if market else _some(move.looks, "look", "looks")
            return f"{player or 'The table':.40} rolls {' '.join(map(str, dice))}: {gain}."
        case Join(player):
            return f"{player:.40} joins the game."
        case Leave(player):
            return f"{player:.40} leaves the game."
        case _:
            return f"Turn {after.turn}, {after.phase}."


def _auction(bids: Mapping[str, int], prize: str, otherwise: str) -> str:
    if (winner := top_bidder(bids)) is not None:
        return f"{winner:.40} wins {prize} for ${bids[winner]}."
    return f"{'The top bids tie' if any(bids.values()) else 'Nobody bids'}. {otherwise}."


def _some(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


REFEREE: Referee[State, Move] = DoodadsReferee()
