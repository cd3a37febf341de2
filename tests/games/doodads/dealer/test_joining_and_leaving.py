from dataclasses import replace

import pytest

from companion.games.doodads.dealer.rules.cards import Goods
from companion.games.doodads.dealer.rules.moves import (
    Bid,
    Build,
    CallOrderBid,
    Done,
    End,
    Offer,
    Peek,
)
from companion.games.doodads.dealer.undo import undone
from companion.games.doodads.dealer.view import Act, table_view, view
from companion.games.doodads.record import REFEREE
from companion.games.doodads.rules.moves import Join, Leave, Next
from companion.rules import IllegalMove
from tests.games.doodads.dealer.examples import (
    CABBAGE,
    HONKER,
    SOCK,
    TAPE,
    WHIRLIGIG,
    ZAPPER,
    after,
    game,
)

NEXT_TURN = [Done("ada"), Done("bo"), Done("cy"), Next()]


def test_a_newcomer_has_this_turns_income_and_only_what_everyone_knows():
    state = game("build", ada=[CABBAGE, TAPE])
    state = after(state, Build("ada", WHIRLIGIG, (CABBAGE, TAPE)), *NEXT_TURN, Join("di"))
    di = view(state, "di")
    assert (di.me.money, di.ingredients, di.me.items, di.may) == (10, (), (), ())
    assert di.notebook == table_view(state).board
    assert Act.HARVEST in view(after(state, Next()), "di").may


def test_a_newcomer_to_the_first_turn_gets_the_opening_peek():
    assert view(after(game(), Join("di")), "di").may == (Act.PEEK, Act.DONE)


def test_a_leavers_cards_and_offers_go_and_the_rest_are_scored():
    offers = [Offer(one, other, Goods(1), Goods()) for one, other in (("ada", "bo"), ("bo", "cy"))]
    kept = Offer("cy", "ada", Goods(2), Goods())
    before = game("trade", bo=[SOCK, HONKER])
    state = after(before, *offers, kept, Leave("bo"))
    assert (state.offers, state.discards, state.deck) == ((kept,), (HONKER, SOCK), before.deck)
    assert [player.name for player in table_view(state).players] == ["ada", "cy"]
    assert [*after(state, End()).scores] == ["ada", "cy"]


def test_whoever_takes_a_leavers_seat_inherits_no_peek_and_no_score():
    state = after(game(options={"score_types": "built"}, ada=[CABBAGE, TAPE]), Peek("ada", ZAPPER))
    state = replace(game("build"), options=state.options, hands=state.hands, seen=state.seen)
    state = after(state, Build("ada", WHIRLIGIG, (CABBAGE, TAPE)), *NEXT_TURN)
    assert after(state, End()).scores["ada"].thing_types == 1
    state = after(state, Leave("ada"), Join("ada"))
    assert view(state, "ada").notebook == table_view(state).board
    assert after(state, End()).scores["ada"].thing_types == 0


def test_bids_are_made_afresh_when_a_player_leaves():
    state = after(game("harvest"), CallOrderBid("ada"), Bid("ada", 1), Bid("bo", 5), Leave("bo"))
    assert state.waiting_for == ("ada", "cy")
    assert after(state, Bid("ada", 1), Bid("cy", 2)).money == {"ada": 10, "cy": 8}


def test_play_passes_left_from_a_leaver_who_was_to_go_first():
    bids = Bid("ada", 0), Bid("bo", 1), Bid("cy", 0)
    state = after(game("harvest"), CallOrderBid("ada"), *bids, Leave("bo"))
    assert (state.order, state.to_play, state.chooser) == (("cy", "ada"), ("cy",), None)


@pytest.mark.parametrize("move", [Join("di"), Leave("bo")])
def test_the_move_is_recorded_and_can_be_undone(move):
    before, state = game(), after(game(), move)
    assert REFEREE.read_move(REFEREE.write_move(move)) == move
    assert move.player in REFEREE.describe(before, move, state)
    assert undone(state, [move]) == []


@pytest.mark.parametrize(
    ("phase", "moves", "cause"),
    [
        ("harvest", [Join("di")], "income"),
        ("income", [Join("bo")], "bo"),
        ("income", [Join("bank")], "bank"),
        ("income", [Join("di"), Join("ed"), Join("flo")], "5 players"),
        ("trade", [Leave("di")], "no player is called"),
        ("trade", [Leave("ada"), Leave("bo")], "2 players"),
    ],
)
def test_refusals(phase, moves, cause):
    state = after(game(phase), *moves[:-1])
    with pytest.raises(IllegalMove, match=cause):
        after(state, moves[-1])
