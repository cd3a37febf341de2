"""What may be shown: to the whole table, and to one seat. Both are frozen, plain data."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from companion.games.doodads.dealer.notebook import NotebookEntry, notebook
from companion.games.doodads.dealer.rules import effects
from companion.games.doodads.dealer.rules.cards import (
    PARTS_A_RECIPE,
    Card,
    Goods,
    Item,
    Thing,
    holds,
    ingredients_among,
    items_among,
)
from companion.games.doodads.dealer.rules.game import can_move_on, harvest_terms, holdings_of
from companion.games.doodads.dealer.rules.moves import (
    Accept,
    Bid,
    Build,
    CallOrderBid,
    ComeBack,
    Decline,
    Done,
    Look,
    Offer,
    Peek,
    SellCards,
    Withdraw,
)
from companion.games.doodads.dealer.rules.state import Attempt, Auction, DealerState
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.game import DIE_PRICE, HARVEST_PRICES
from companion.games.doodads.rules.market import Ingredient, Lot
from companion.games.doodads.rules.moves import First, Harvest, Move, Research, Roll
from companion.games.doodads.rules.scoring import Score, score
from companion.games.doodads.rules.state import Phase


class Act(StrEnum):
    PEEK = "peek"
    CALL_ORDER_BID = "call_order_bid"
    BID = "bid"
    FIRST = "first"
    HARVEST = "harvest"
    OFFER = "offer"
    ANSWER = "answer"
    WITHDRAW = "withdraw"
    SELL = "sell"
    RESEARCH = "research"
    LOOK = "look"
    BUILD = "build"
    DONE = "done"


@dataclass(frozen=True)
class Player:
    """What anyone can see of a seat."""

    name: str
    money: int
    ingredients: int
    items: tuple[Item, ...]
    is_done: bool
    looks: int
    score: Score | None
    so_far: Score
    """What the seat would score if the game ended now. All that goes into it is public."""

    def might_have(self, goods: Goods) -> bool:
        """Whether the seat could hand these over, for all that anyone else knows."""
        return (
            goods.dollars <= self.money
            and len(ingredients_among(goods.cards)) <= self.ingredients
            and holds(self.items, items_among(goods.cards))
        )


@dataclass(frozen=True)
class TableView:
    turn: int
    phase: Phase
    is_opening: bool
    players: tuple[Player, ...]
    order: tuple[str, ...]
    first: str | None
    """The seat that goes first, if a turn-order bid was won. The players then take turns."""
    waiting_for: tuple[str, ...]
    can_move_on: bool
    deck: int
    roll: Roll | None
    lots: tuple[Lot, ...]
    lots_settled: int
    current_lot: Lot | None
    order_bid_open: bool
    auction: Auction | None
    offers: tuple[tuple[str, str], ...]
    """The maker and taker of each open offer. Only they know its terms."""
    trades: tuple[tuple[str, str], ...]
    attempts: tuple[Attempt, ...]
    board: tuple[NotebookEntry, ...]
    winners: tuple[str, ...] | None

    def player(self, seat: str) -> Player:
        return next(each for each in self.players if each.name == seat)

    def open_builds(self, seat: str) -> list[Build]:
        """Returns a build for each recipe that everyone knows, unless it is plainly impossible.

        Those that score most come first: types that the seat lacks, and doodads before things.
        """
        player = self.player(seat)
        builds = [
            Build(seat, note.item, note.recipe)
            for note in self.board
            if note.recipe and player.might_have(Goods(0, note.recipe))
        ]
        return sorted(builds, key=lambda b: (b.item in player.items, isinstance(b.item, Thing)))


@dataclass(frozen=True)
class HarvestChoice:
    cards: int
    """The size of harvest to ask for in the move."""
    price: int
    drawn: int


@dataclass(frozen=True)
class SeatView:
    table: TableView
    me: Player
    may: tuple[Act, ...]
    ingredients: tuple[Ingredient, ...]
    drawn: tuple[Ingredient, ...]
    """The cards that this seat harvested in this phase."""
    notebook: tuple[NotebookEntry, ...]
    bid: int | None
    offers_made: tuple[Offer, ...]
    offers_received: tuple[Offer, ...]
    can_accept: tuple[Offer, ...]
    harvests: tuple[HarvestChoice, ...]
    """The harvests that this seat can buy now."""
    free_dice: int

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.ingredients, *self.me.items)


def table_view(state: DealerState) -> TableView:
    return TableView(
        turn=state.turn,
        phase=state.phase,
        is_opening=state.is_opening,
        players=tuple(_player(state, name) for name in state.options.players),
        order=state.order,
        first=state.first,
        waiting_for=state.waiting_for,
        can_move_on=can_move_on(state),
        deck=len(state.deck),
        roll=state.roll,
        lots=state.lots,
        lots_settled=state.lots_settled,
        current_lot=state.current_lot,
        order_bid_open=state.order_bid_open,
        auction=state.auction,
        offers=tuple((offer.maker, offer.taker) for offer in state.offers),
        trades=tuple((offer.maker, offer.taker) for offer in state.trades),
        attempts=state.attempts,
        board=notebook(state),
        winners=state.winners,
    )


def view(state: DealerState, seat: str) -> SeatView:
    hand, money = state.hands[seat], state.money[seat]
    received = tuple(offer for offer in state.offers if offer.taker == seat)
    notes = notebook(state, state.seen[seat])
    return SeatView(
        table=table_view(state),
        me=_player(state, seat),
        may=tuple(_acts(state, seat, notes)),
        ingredients=ingredients_among(hand),
        drawn=state.drawn.get(seat, ()),
        notebook=notes,
        bid=state.sealed.get(seat),
        offers_made=tuple(offer for offer in state.offers if offer.maker == seat),
        offers_received=received,
        can_accept=tuple(
            each
            for each in received
            if each.wants.dollars <= money and holds(hand, each.wants.cards)
        ),
        harvests=_harvests(state, seat),
        free_dice=effects.strength(state, seat, Effect.EXTRA_DICE),
    )


def seat_of(state: DealerState, move: Move) -> str | None:
    """Returns the one seat that may send a move or see its refusal, or None if it is no seat's."""
    match move:
        case Peek() | CallOrderBid() | Bid() | Harvest() | SellCards():
            return move.player
        case Research() | Look() | Build() | Done() | ComeBack():
            return move.player
        case Offer() as offer:
            return offer.maker
        case Withdraw(offer):
            return offer.maker
        case Accept(offer) | Decline(offer):
            return offer.taker
        case First():
            return state.chooser
        case _:
            return None


def _player(state: DealerState, name: str) -> Player:
    items = items_among(state.hands[name])
    is_done = name in state.done
    return Player(
        name=name,
        money=state.money[name],
        ingredients=len(state.hands[name]) - len(items),
        items=items,
        is_done=is_done,
        looks=0 if is_done else state.looks.get(name, 0),
        score=state.scores[name] if state.scores else None,
        so_far=score(holdings_of(state, name), state.money[name]),
    )


def _harvests(state: DealerState, seat: str) -> tuple[HarvestChoice, ...]:
    if state.phase is not Phase.HARVEST or seat not in state.to_play:
        return ()
    sizes = [cards for cards in HARVEST_PRICES if cards <= len(state.deck)]
    choices = (HarvestChoice(cards, *harvest_terms(state, seat, cards)) for cards in sizes)
    return tuple(choice for choice in choices if choice.price <= state.money[seat])


def _acts(state: DealerState, seat: str, notes: tuple[NotebookEntry, ...]) -> Iterator[Act]:
    if state.scores is not None or state.due:
        return
    if state.is_bidding:
        yield Act.BID
    if state.chooser == seat:
        yield Act.FIRST
    if any(offer.taker == seat for offer in state.offers):
        yield Act.ANSWER
    if any(offer.maker == seat for offer in state.offers):
        yield Act.WITHDRAW
    if seat in state.to_play or state.trade_is_open:
        yield from _acts_of_turn(state, seat, notes)
    if seat in state.to_play:
        yield Act.DONE
    if state.can_bid_for_order:
        yield Act.CALL_ORDER_BID


def _acts_of_turn(state: DealerState, seat: str, notes: tuple[NotebookEntry, ...]) -> Iterator[Act]:
    ingredients = len(ingredients_among(state.hands[seat]))
    things = sum(isinstance(card, Thing) for card in state.hands[seat])
    match state.phase:
        case Phase.INCOME:
            yield Act.PEEK
        case Phase.HARVEST if _harvests(state, seat):
            yield Act.HARVEST
        case Phase.TRADE:
            yield Act.OFFER
            if ingredients:
                yield Act.SELL
        case Phase.RESEARCH if any(note.unknown for note in notes):
            if seat in state.bought:
                yield Act.LOOK
            elif state.money[seat] >= DIE_PRICE:
                yield Act.RESEARCH
        case Phase.BUILD if max(ingredients, things) >= PARTS_A_RECIPE:
            yield Act.BUILD
