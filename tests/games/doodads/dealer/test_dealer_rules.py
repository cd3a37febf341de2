from dataclasses import replace

import pytest

from companion.games.doodads.dealer.rules.cards import Goods, Slot
from companion.games.doodads.dealer.rules.moves import (
    Accept,
    Bid,
    Build,
    CallOrderBid,
    Decline,
    Done,
    Draw,
    End,
    Look,
    Offer,
    Peek,
    SellCards,
    Withdraw,
)
from companion.games.doodads.dealer.undo import undone
from companion.games.doodads.dealer.view import Act, HarvestChoice, table_view, view
from companion.games.doodads.rules.moves import (
    Finish,
    First,
    Harvest,
    Market,
    Next,
    Pay,
    Research,
    Roll,
)
from companion.games.doodads.rules.state import Phase
from companion.rules import IllegalMove
from tests.games.doodads.dealer.examples import (
    CABBAGE,
    CANDLE,
    CATCHER,
    ENGINE,
    HONKER,
    HOPPER,
    ROBOT,
    SNOOZER,
    SOCK,
    SPRING,
    TAPE,
    TODDLER,
    WHIRLIGIG,
    ZAPPER,
    after,
    game,
)

ALL_DONE = [Done("cy"), Done("ada"), Done("bo")]
TO_MARKET = [*ALL_DONE, Next(), Roll((1, 2)), Market((SOCK, CANDLE, SOCK))]
SWAP = Offer("ada", "bo", Goods(3, (SOCK,)), Goods(cards=(CANDLE,)))
ONE_LOOK = [Research("ada", 1), Roll((6,), "ada")]


def bids(ada, bo, cy):
    return [Bid("bo", bo), Bid("cy", cy), Bid("ada", ada)]


def note(state, seat, item):
    [found] = [each for each in view(state, seat).notebook if each.item is item]
    return found


def test_the_opening_peek_shows_one_recipe_to_one_seat():
    state = after(game(), Peek("bo", HONKER))
    assert (note(state, "bo", HONKER).parts, note(state, "bo", HONKER).fx) == (
        (TODDLER, SPRING),
        None,
    )
    assert note(state, "ada", HONKER).parts == (None, None)
    assert state.waiting_for == ("ada", "cy")


def test_a_short_deck_charges_for_what_is_left():
    state = after(game("harvest", [SOCK, SOCK]), Harvest("bo", 5), Draw((SOCK, SOCK)))
    assert (state.money["bo"], view(state, "bo").drawn, state.waiting_for) == (7, (SOCK, SOCK), ())
    assert after(state, Next(), Next()).phase is Phase.TRADE


def test_a_short_market_draws_what_is_left_and_a_tie_puts_it_back():
    state = after(game("harvest", [SOCK]), *ALL_DONE, Next(), Roll((6, 6)), Market((SOCK,)))
    assert state.deck == ()
    state = after(state, *bids(4, 4, 1))
    assert (state.deck, set(state.money.values())) == ((SOCK,), {10})


def test_bids_can_change_until_the_last_reveals_them():
    state = after(game("harvest"), *TO_MARKET, Bid("bo", 9), Bid("bo", 2), Bid("cy", 0))
    assert (state.waiting_for, state.auction, view(state, "bo").bid) == (("ada",), None, 2)
    state = after(state, Bid("ada", 3))
    assert table_view(state).auction.bids == {"ada": 3, "bo": 2, "cy": 0}
    assert (state.hands["ada"], state.money["ada"], state.lots[0].price) == ((CANDLE,), 7, 3)


def test_a_won_order_bid_makes_one_phase_go_in_turns():
    state = after(game("build"), CallOrderBid("ada"), *bids(1, 2, 0))
    assert (state.waiting_for, state.money["bo"]) == (("bo",), 8)
    assert Act.FIRST in view(state, "bo").may
    state = after(state, First("cy"), Done("cy"))
    assert (state.waiting_for, view(state, "bo").may) == (("ada",), ())
    assert after(state, *ALL_DONE[1:], Next(), Next()).waiting_for == ("ada", "bo", "cy")


def test_a_tied_order_bid_leaves_play_simultaneous():
    state = after(game("build"), CallOrderBid("ada"), *bids(2, 2, 0))
    assert (state.waiting_for, state.can_bid_for_order) == (("ada", "bo", "cy"), False)


def test_a_trade_moves_any_mix_and_shows_the_new_holder_an_fx():
    offer = Offer("ada", "bo", Goods(4, (SOCK, HONKER)), Goods(1, (ROBOT, CANDLE)))
    state = after(game("trade", ada=[SOCK, SOCK, HONKER], bo=[CANDLE, ROBOT]), offer, Accept(offer))
    assert state.hands == {"ada": (CANDLE, SOCK, ROBOT), "bo": (HONKER, SOCK), "cy": ()}
    assert state.money == {"ada": 7, "bo": 13, "cy": 10}
    assert note(state, "bo", HONKER).fx.id == "honker-fx"
    assert note(state, "cy", HONKER).fx is None


def test_an_offer_looks_the_same_to_its_maker_whether_or_not_it_can_be_met():
    met, unmet = (after(game("trade", ada=[SOCK], bo=[card]), SWAP) for card in (CANDLE, TAPE))
    assert view(met, "ada") == view(unmet, "ada")
    assert (view(met, "bo").can_accept, view(unmet, "bo").can_accept) == ((SWAP,), ())


def test_offers_lapse_when_their_maker_parts_with_anything():
    state = after(game("trade", ada=[SOCK, TAPE]), SWAP, SellCards("ada", (TAPE,)))
    assert (state.offers, state.hands["ada"], state.money["ada"]) == ((), (SOCK,), 11)


def test_a_seat_that_is_done_still_answers_and_may_counter():
    state = after(game("trade", ada=[SOCK]), SWAP, *ALL_DONE)
    assert state.waiting_for == ("bo",)
    assert view(state, "bo").may == (Act.ANSWER, Act.OFFER)
    state = after(state, Decline(SWAP), Offer("bo", "ada", Goods(1), Goods(cards=(SOCK,))))
    assert state.waiting_for == ("ada", "bo")
    assert after(state, Next()).offers == ()


def test_each_five_or_six_is_one_look_that_cannot_be_saved():
    state = after(game("research"), Research("ada", 3), Roll((5, 4, 6), "ada"))
    state = after(state, Look("ada", HOPPER, Slot.SECOND))
    assert (note(state, "ada", HOPPER).parts, view(state, "ada").me.looks) == ((None, HONKER), 1)
    assert after(state, *ALL_DONE, Next()).looks == {}


def test_a_new_thing_goes_into_a_doodad_at_once():
    state = after(
        game("build", ada=[CABBAGE, TAPE, HONKER]),
        Build("ada", WHIRLIGIG, (CABBAGE, TAPE)),
        Build("ada", HOPPER, (HONKER, WHIRLIGIG)),
    )
    assert state.hands["ada"] == (HOPPER,)
    assert note(state, "ada", HOPPER).fx.amount == 5
    assert (note(state, "bo", HOPPER).recipe, note(state, "bo", HOPPER).fx) == (
        (HONKER, WHIRLIGIG),
        None,
    )


def test_a_failed_build_costs_its_parts_and_says_only_no():
    state = after(game("build", ada=[CABBAGE, SOCK]), Build("ada", WHIRLIGIG, (SOCK, CABBAGE)))
    learnt = note(state, "ada", WHIRLIGIG)
    assert (state.hands["ada"], learnt.parts, learnt.failed) == (
        (),
        (None, None),
        ((CABBAGE, SOCK),),
    )


def test_copies_do_not_stack_but_different_items_do():
    state = game("build", ada=[WHIRLIGIG, WHIRLIGIG], bo=[WHIRLIGIG, HOPPER], cy=[HONKER])
    state = after(state, *ALL_DONE, Next())
    assert state.money == {"ada": 22, "bo": 27, "cy": 20}
    assert [each.item for each in table_view(state).board if each.fx] == [WHIRLIGIG, HOPPER]


def test_harvest_fx():
    state = game("harvest", ada=[HONKER, SNOOZER], bo=[HONKER, ENGINE])
    assert view(state, "ada").harvests[-1] == HarvestChoice(cards=4, price=8, drawn=5)
    assert [each.price for each in view(state, "bo").harvests] == [0, 0, 0, 3, 8]
    state = after(state, Harvest("ada", 3), Draw((SOCK,) * 4))
    assert (state.money["ada"], state.face_up) == (6, {HONKER, SNOOZER})


@pytest.mark.parametrize(("bid", "left"), [(5, 7), (1, 10)])
def test_a_rebate_never_exceeds_the_price(bid, left):
    assert after(game("harvest", ada=[ZAPPER]), *TO_MARKET, *bids(bid, 0, 0)).money["ada"] == left


def test_free_dice_and_consolation():
    state = after(game("research", ada=[ROBOT]), Research("ada", 1), Roll((5, 5, 5), "ada"))
    assert (state.money["ada"], state.looks["ada"]) == (9, 3)
    state = after(game("build", ada=[CATCHER, SOCK, SOCK]), Build("ada", HONKER, (SOCK, SOCK)))
    assert (state.money["ada"], state.face_up) == (18, {CATCHER})


def test_the_game_ends_after_a_build_phase_with_an_empty_deck():
    state = game("build", [], ada=[*[SOCK] * 7, HONKER, HONKER, ZAPPER, ZAPPER, ROBOT])
    state = after(replace(state, money={**state.money, "ada": 53}), *ALL_DONE, Next())
    assert (state.scores["ada"].total, state.winners, state.turn) == (52, ("ada",), 1)
    assert all(each.recipe and each.fx for each in table_view(state).board)


@pytest.mark.parametrize(("types", "total"), [("held", 27), ("built", 32)])
def test_players_may_agree_to_end(types, total):
    state = game("build", options={"score_types": types}, ada=[CABBAGE, TAPE, HONKER])
    builds = Build("ada", WHIRLIGIG, (TAPE, CABBAGE)), Build("ada", HOPPER, (WHIRLIGIG, HONKER))
    assert after(state, *builds, End()).scores["ada"].total == total


@pytest.mark.parametrize(
    ("phase", "moves", "cause"),
    [
        ("income", [Peek("ada", HONKER), Peek("ada", ZAPPER)], "ada is done"),
        ("income", [Peek("ada", HONKER), Next()], "still waiting for bo, cy"),
        ("income", [Peek("di", HONKER)], "no player is called 'di'"),
        ("income", [CallOrderBid("ada")], "players take turns"),
        ("income", [Pay("bank", "ada", 5)], "does not have that move"),
        ("income", [Finish({})], "does not have that move"),
        ("income", [End(), Next()], "game is over"),
        ("harvest", [Peek("ada", HONKER)], "before the first harvest"),
        ("harvest", [Harvest("bo", 5)], r"cannot pay \$15"),
        ("harvest", [Harvest("ada", 6)], "1 to 5 cards"),
        ("harvest", [Harvest("ada", 1), Done("bo")], "'draw' must come next"),
        ("harvest", [Harvest("ada", 1), Draw((SOCK, SOCK))], "must be 1, not 2"),
        ("harvest", [Draw((SOCK,))], "no cards or dice are due"),
        ("harvest", [Done("ada"), CallOrderBid("bo")], "first move"),
        ("harvest", [CallOrderBid("ada"), Harvest("bo", 1)], "not the turn of bo"),
        ("harvest", [CallOrderBid("ada"), *bids(1, 0, 0), Done("bo")], "not the turn of bo"),
        ("harvest", [Bid("ada", 1)], "nothing to bid for"),
        ("harvest", [*TO_MARKET, Bid("ada", 11)], r"cannot bid \$11"),
        ("harvest", [*TO_MARKET, Bid("ada", -1)], "negative"),
        ("harvest", [*TO_MARKET, Bid("ada", 1), Next()], "still waiting for bo, cy"),
        ("trade", [replace(SWAP, taker="ada")], "two different players"),
        ("trade", [replace(SWAP, gives=Goods(cards=(SOCK, SOCK)))], "ada has too few of 'sock'"),
        ("trade", [replace(SWAP, gives=Goods(11))], r"cannot give \$11"),
        ("trade", [replace(SWAP, wants=Goods(-1))], "negative"),
        ("trade", [Offer("ada", "bo", Goods(), Goods())], "must change something"),
        ("trade", [SWAP, Accept(SWAP)], "bo has too few of 'candle'"),
        ("trade", [SWAP, replace(SWAP, gives=Goods()), Accept(SWAP)], "not open"),
        ("trade", [SWAP, Withdraw(SWAP), Decline(SWAP)], "not open"),
        ("trade", [CallOrderBid("ada"), *bids(0, 1, 0), SWAP], "not the turn of ada"),
        ("trade", [SellCards("bo", (SOCK,))], "bo has too few of 'sock'"),
        ("trade", [SellCards("ada", ())], "1 card or more"),
        ("research", [SWAP], "belongs to the trade phase"),
        ("research", [Look("ada", HONKER, Slot.FIRST)], "rolled no look"),
        ("research", [Research("ada", 1), Roll((6,), "bo")], "roll of ada is due"),
        ("research", [Research("ada", 1), Roll((6, 6), "ada")], "the dice bought"),
        ("research", [*ONE_LOOK, Research("ada", 1)], "has had this turn's research"),
        ("research", [*ONE_LOOK, Look("ada", HONKER, Slot.FX)], "already seen"),
        ("build", [Build("ada", ZAPPER, (SOCK, HONKER))], "from 2 ingredients"),
        ("build", [Build("ada", ROBOT, (HONKER,))], "from 2 things"),
        ("build", [Build("bo", WHIRLIGIG, (CABBAGE, TAPE))], "bo has too few"),
    ],
)
def test_refusals(phase, moves, cause):
    state = after(game(phase, ada=[SOCK, HONKER]), *moves[:-1])
    with pytest.raises(IllegalMove, match=cause):
        after(state, moves[-1])


@pytest.mark.parametrize(
    ("phase", "moves", "can_undo"),
    [
        ("income", [Peek("ada", HONKER)], False),
        ("income", [*ALL_DONE, Next()], True),
        ("harvest", [Harvest("ada", 1), Draw((SOCK,))], False),
        ("harvest", [Done("ada")], True),
        ("harvest", TO_MARKET, False),
        ("harvest", [*TO_MARKET, Bid("ada", 1)], True),
        ("harvest", [*TO_MARKET, *bids(1, 2, 3)], False),
        ("trade", [SWAP], False),
        ("trade", [SWAP, Accept(SWAP)], True),
        ("trade", [gift := Offer("ada", "bo", Goods(0, (HONKER,)), Goods()), Accept(gift)], False),
        ("trade", [SellCards("ada", (SOCK,))], True),
        ("research", ONE_LOOK, False),
        ("research", [*ONE_LOOK, Look("ada", ZAPPER, Slot.FX)], False),
        ("build", [Build("ada", ZAPPER, (SOCK, TAPE))], False),
        ("build", [*ALL_DONE, Next()], False),
        ("build", [End()], False),
    ],
)
def test_undo(phase, moves, can_undo):
    state = after(game(phase, ada=[SOCK, TAPE, HONKER], bo=[CANDLE]), *moves)
    assert undone(state, moves) == (moves[:-1] if can_undo else None)
