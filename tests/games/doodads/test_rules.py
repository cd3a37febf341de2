import json
import random

import pytest

from companion.games.doodads.record import REFEREE
from companion.games.doodads.rules.game import apply
from companion.games.doodads.rules.market import Ingredient, Lot, cluster
from companion.games.doodads.rules.moves import (
    Bids,
    Finish,
    First,
    Harvest,
    Market,
    Next,
    NextCluster,
    OrderBids,
    Pay,
    Research,
    Roll,
    Sell,
)
from companion.games.doodads.rules.options import SolitaryCards
from companion.games.doodads.rules.scoring import Holdings
from companion.games.doodads.rules.state import Phase
from companion.rules import IllegalMove

PLAYERS = ["ada", "bo", "cy"]
HARVEST, MARKET, TRADE, RESEARCH, BUILD, TURN_TWO = ([Next()] * n for n in range(1, 7))
SOCK, CANDLE = Ingredient.SOCK, Ingredient.CANDLE
DRAW = Market((SOCK, CANDLE, SOCK))
FOR_SALE = [*MARKET, DRAW]
GIFT = Pay("bank", "ada", 1)


def play(moves, **options):
    state = REFEREE.start({"players": PLAYERS, **options})
    for move in moves:
        state = apply(state, move)
    return state


@pytest.mark.parametrize(("cards", "price"), [(1, 1), (2, 3), (3, 6), (4, 10), (5, 15)])
def test_harvest_prices_are_totals(cards, price):
    assert play([*TURN_TWO, *HARVEST, Harvest("bo", cards)]).money["bo"] == 20 - price


def test_everyone_may_buy_once_a_turn_in_each_phase():
    moves = [*HARVEST, OrderBids({"bo": 1}), Harvest("cy", 1)]
    assert play(moves).yet_to_buy == ("bo", "ada")
    assert play([*moves, *TRADE]).yet_to_buy == ("ada", "bo", "cy")
    assert play([*moves, *TURN_TWO, Harvest("cy", 1)]).yet_to_buy == ("ada", "bo")
    assert play(TRADE).yet_to_buy == ()


def test_only_the_winner_of_the_order_pays_and_may_choose():
    won = [OrderBids({"ada": 2, "bo": 3})]
    assert play(won).money == {"ada": 10, "bo": 7, "cy": 10}
    assert play(won).order == ("bo", "cy", "ada")
    assert play([*won, First("cy")]).order == ("cy", "ada", "bo")
    assert play([*won, Next()]).order == ("ada", "bo", "cy")
    assert play([*won, Next()]).can_bid_for_order


@pytest.mark.parametrize("bids", [{}, {"bo": 0}, {"ada": 1, "bo": 4, "cy": 4}])
def test_a_tie_or_no_bid_costs_nothing(bids):
    state = play([*MARKET, OrderBids(bids), DRAW, Bids(bids)])
    assert (state.order, set(state.money.values())) == (tuple(PLAYERS), {10})
    assert (state.lots[0], state.current_lot) == (Lot((CANDLE,)), Lot((SOCK, SOCK)))


def test_lots_are_kept_until_income():
    sold = [*FOR_SALE, Bids({}), Bids({"cy": 10})]
    assert play([*sold, *TRADE]).lots[1] == Lot((SOCK, SOCK), "cy", 10)
    assert play([*sold, *RESEARCH]).lots == ()


@pytest.mark.parametrize(
    ("drawn", "solitary", "sold"),
    [
        ("sock candle candle magnet", "together", ["sock magnet", "candle candle"]),
        ("candle sock magnet candle", "together", ["candle candle", "sock magnet"]),
        ("sock spring magnet candle candle", "together", ["candle candle", "sock spring magnet"]),
        ("candle sock magnet candle", "apart", ["sock", "magnet", "candle candle"]),
    ],
)
def test_the_order_of_sale(drawn, solitary, sold):
    lots = cluster([Ingredient(card) for card in drawn.split()], SolitaryCards(solitary))
    assert [" ".join(lot.cards) for lot in lots] == sold


def test_the_guide_may_leave_clusters_behind():
    assert play([*FOR_SALE, NextCluster()], level="guide").current_lot == Lot((SOCK, SOCK))
    state = play([*FOR_SALE, Next()], level="guide")
    assert (state.phase, state.current_lot, state.can_bid_for_order) == (Phase.TRADE, None, False)


@pytest.mark.parametrize(
    ("level", "earlier", "roll"),
    [
        ("banker", MARKET, Roll((6, 1))),
        ("banker", [*RESEARCH, Research("bo", 3)], Roll((4, 5, 6), "bo")),
        ("guide", MARKET, Roll((6, 1))),
        ("guide", [*RESEARCH, Roll((1,))], Roll((5,))),
        ("guide", RESEARCH, Roll((5, 2), "cy")),
    ],
)
def test_a_roll_is_remembered_and_changes_no_field(level, earlier, roll):
    before = play(earlier, level=level)
    after = apply(before, roll)
    assert (after.roll, REFEREE.fields(after)) == (roll, REFEREE.fields(before))
    assert apply(after, Next()).roll is None


def test_fives_and_sixes_earn_looks():
    assert Roll((1, 2, 3, 4, 5, 6, 6)).looks == 3


def test_the_score_breakdown():
    held = Holdings.from_counts(ingredients=3, things=5, thing_types=3, doodads=2, doodad_types=1)
    score = play([Pay("bank", "bo", 14), Finish({"bo": held})]).scores["bo"]
    assert (score.dollar_points, score.thing_points, score.doodad_points) == (4, 15, 25)
    assert (score.things, score.doodads, score.total) == (5, 2, 47)


def test_types_beyond_the_copies_held_were_built_and_spent():
    finish = Finish({"bo": Holdings.from_counts(things=1, thing_types=3, doodad_types=1)})
    score = play([finish], score_types="built").scores["bo"]
    assert (score.things, score.doodads, score.total) == (1, 0, 42)


@pytest.mark.parametrize("counts", [{"things": 2}, {"doodads": -1}, {"thing_types": -1}])
def test_impossible_counts(counts):
    with pytest.raises(IllegalMove):
        Holdings.from_counts(**counts)


@pytest.mark.parametrize(
    ("ada", "bo", "winners"),
    [
        (Holdings(26), Holdings(doodads=("x", "x")), ("ada",)),
        (Holdings(5, doodads=("x", "x")), Holdings(0, ("a", "a", "a"), ("x",)), ("ada",)),
        (Holdings(5, ("a",)), Holdings(0, ("a", "b")), ("bo",)),
        (Holdings(1, dollars=0), Holdings(dollars=9), ("ada",)),
        (Holdings(dollars=5), Holdings(dollars=6), ("bo",)),
        (Holdings(1), Holdings(1), ("ada", "bo")),
    ],
)
def test_tie_breaks(ada, bo, winners):
    assert play([Finish({"bo": bo, "ada": ada})], level="guide").winners == winners


ILLEGAL_FOR_THE_BANKER = [
    ([Finish({})], Next(), "over"),
    (FOR_SALE, Next(), "still unsold"),
    ([*FOR_SALE, Bids({})], Next(), "still unsold"),
    ([GIFT], OrderBids({}), "first move"),
    ([OrderBids({})], OrderBids({}), "first move"),
    ([], OrderBids({"ada": 11}), r"ada cannot bid \$11 with only \$10"),
    ([], OrderBids({"bank": 1}), "no player is called 'bank'"),
    ([], First("ada"), "right after"),
    ([OrderBids({"ada": 1, "bo": 1})], First("ada"), "right after"),
    ([OrderBids({"ada": 1}), GIFT], First("ada"), "right after"),
    ([OrderBids({"ada": 1}), First("bo")], First("cy"), "right after"),
    ([OrderBids({"ada": 1})], First("di"), "no player"),
    ([], Harvest("ada", 1), "harvest phase, not to income"),
    (HARVEST, Harvest("ada", 0), "1 to 5"),
    (HARVEST, Harvest("ada", 6), "1 to 5"),
    (HARVEST, Harvest("ada", 5), "cannot pay"),
    (HARVEST, Harvest("bank", 1), "no player"),
    ([*HARVEST, Harvest("ada", 1)], Harvest("ada", 1), "this turn's harvest"),
    (TRADE, DRAW, "market phase"),
    (MARKET, Market(()), "1 to 12"),
    (MARKET, Market((SOCK,) * 13), "1 to 12"),
    ([*FOR_SALE, Bids({}), Bids({})], DRAW, "already been drawn"),
    (MARKET, Bids({}), "no cluster"),
    ([*FOR_SALE, Bids({}), Bids({})], Bids({}), "no cluster"),
    (TRADE, Bids({}), "market phase"),
    (FOR_SALE, Bids({"ada": -1}), "negative"),
    (FOR_SALE, Bids({"ada": 11, "bo": 11}), "cannot bid"),
    (FOR_SALE, Bids({"di": 0}), "no player"),
    (FOR_SALE, NextCluster(), "settled by bids"),
    (BUILD, Sell("ada", 1), "trade phase"),
    (TRADE, Sell("ada", 0), "1 card or more"),
    (TRADE, Sell("bank", 1), "no player"),
    ([], Pay("ada", "ada", 1), "two different"),
    ([], Pay("bank", "bank", 1), "two different"),
    ([], Pay("ada", "bo", 0), "1 dollar or more"),
    ([], Pay("ada", "bank", 11), "cannot pay"),
    ([], Pay("ada", "di", 1), "no player"),
    (TRADE, Research("ada", 1), "research phase"),
    (RESEARCH, Research("ada", 0), "1 die or more"),
    (RESEARCH, Research("ada", 10**6), "cannot pay"),
    ([*RESEARCH, Research("ada", 1)], Research("ada", 1), "this turn's research"),
    (TRADE, Roll((1, 1)), "no dice"),
    (MARKET, Roll((1, 7)), "1 to 6"),
    (MARKET, Roll((1,)), "2 dice"),
    (MARKET, Roll((1, 1), "ada"), "no player"),
    (FOR_SALE, Roll((1, 1)), "before it is drawn"),
    ([*MARKET, Roll((1, 1))], Roll((6, 6)), "rolled once"),
    (RESEARCH, Roll((1,)), "must name"),
    (RESEARCH, Roll((), "ada"), "1 die or more"),
    (RESEARCH, Roll((1,), "ada"), "bought: 0, not 1"),
    ([*RESEARCH, Research("ada", 1), Roll((1,), "ada")], Roll((6,), "ada"), "already rolled"),
    ([], Finish({"di": Holdings()}), "no player"),
    ([], Finish({"ada": Holdings(-1)}), "negative"),
    ([], Finish({"ada": Holdings(dollars=0)}), "already knows"),
    ([], Finish({"ada": Holdings(built_things=("a",))}), "score_types: built"),
]
ILLEGAL_FOR_THE_GUIDE = [
    ([], GIFT, "keeps no money"),
    ([], OrderBids({}), "keeps no money"),
    (FOR_SALE, Bids({}), "keeps no money"),
    (MARKET, NextCluster(), "no cluster"),
    ([*FOR_SALE, Next()], NextCluster(), "market phase"),
]


@pytest.mark.parametrize(
    ("level", "earlier", "move", "cause"),
    [("banker", *case) for case in ILLEGAL_FOR_THE_BANKER]
    + [("guide", *case) for case in ILLEGAL_FOR_THE_GUIDE],
)
def test_illegal_moves(level, earlier, move, cause):
    state = play(earlier, level=level)
    with pytest.raises(IllegalMove, match=cause):
        apply(state, move)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"next": 2}, "takes no value"),
        ("bids", "must be a mapping, not nothing"),
        ({"bids": {"ada": 1.5}}, "the bid of ada must be a whole number"),
        ({"harvest": {"player": "ada"}}, "'cards' is missing"),
        ({"research": {"player": "ada", "dice": 1, "die": 1}}, "did you mean 'dice'"),
        ({"market": "sock"}, "must be a list"),
        ({"market": ["socks"]}, "did you mean 'sock'"),
        ({"finish": {"ada": 7}}, "what ada holds must be a mapping"),
        ({"finish": {"ada": {"things": 2}}}, "things must be a list"),
        ({"finish": {"ada": {"things": [["a"]]}}}, "must be a name"),
    ],
)
def test_wrongly_shaped_moves(written, cause):
    with pytest.raises(ValueError, match=cause):
        REFEREE.read_move(written)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "'players' is missing"),
        ({"players": "ab"}, "must be a list"),
        ({"players": ["a"]}, "2 to 5 players, not 1"),
        ({"players": list("abcdef")}, "2 to 5 players, not 6"),
        ({"players": ["a", "b", "a"]}, "two players are called 'a'"),
        ({"players": ["a", "bank"]}, "no player may be called"),
        ({"players": PLAYERS, "level": "wizard"}, "expected guide, banker"),
    ],
)
def test_invalid_options(options, cause):
    with pytest.raises(ValueError, match=cause):
        REFEREE.start(options)


def any_move(chance):
    player, amount = chance.choice(PLAYERS), chance.randint(0, 12)
    bids = {each: chance.randint(0, 8) for each in chance.sample(PLAYERS, chance.randint(0, 3))}
    cards = tuple(chance.choices(list(Ingredient), k=amount))
    dice = tuple(chance.choices(range(1, 7), k=2))
    return chance.choice(
        [
            *(Next(), NextCluster(), OrderBids(bids), First(player), Market(cards), Bids(bids)),
            *(Harvest(player, amount // 2), Sell(player, amount), Research(player, amount)),
            *(Roll(dice), Roll(dice, player), Pay(*chance.sample([*PLAYERS, "bank"], 2), amount)),
        ]
    )


def paid_out_by_the_bank(move, after):
    match move:
        case Next() if after.phase is Phase.INCOME:
            return 10 * len(after.money)
        case OrderBids(bids) | Bids(bids):
            top, second, *_ = sorted([*bids.values(), 0, 0], reverse=True)
            return -top if top > second else 0
        case Harvest(_, cards):
            return -sum(range(cards + 1))
        case Sell(_, dollars) | Pay("bank", _, dollars):
            return dollars
        case Research(_, dollars) | Pay(_, "bank", dollars):
            return -dollars
    return 0


def stored(value):
    return json.loads(json.dumps(value))


@pytest.mark.parametrize("level", ["guide", "banker"])
@pytest.mark.parametrize("seed", range(5))
def test_money_and_cards_are_conserved_and_a_stored_game_replays(level, seed):
    chance = random.Random(seed)
    options = {"level": level, "solitary_cards": chance.choice(list(SolitaryCards))}
    state, moves = play([], score_types="built", **options), []
    while state.turn < 8:
        move = any_move(chance)
        try:
            after = apply(state, move)
        except IllegalMove:
            continue
        gained = sum(after.money.values()) - sum(state.money.values())
        assert gained == paid_out_by_the_bank(move, after)
        assert all(dollars >= 0 for dollars in after.money.values())
        if isinstance(move, Market):
            assert sorted(card for lot in after.lots for card in lot.cards) == sorted(move.cards)
            sizes = [len(lot.cards) for lot in after.lots]
            assert sizes == sorted(sizes)
        assert REFEREE.describe(state, move, after).endswith(".")
        state = after
        moves.append(move)
    moves.append(Finish({"bo": Holdings(1, ("a",), (), 0 if level == "guide" else None, ("b",))}))

    replayed = REFEREE.start(stored(REFEREE.options(state)))
    for move in moves:
        assert REFEREE.read_move(stored(REFEREE.write_move(move))) == move
        replayed = apply(replayed, move)
    assert replayed == apply(state, moves[-1])
