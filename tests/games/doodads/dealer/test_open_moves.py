"""A swap that was agreed aloud, and coming back after a pass."""

import pytest

from companion.games.doodads.dealer.rules.cards import Goods
from companion.games.doodads.dealer.rules.moves import (
    Accept,
    Bid,
    CallOrderBid,
    ComeBack,
    Done,
    Draw,
    Offer,
    Swap,
)
from companion.games.doodads.record import REFEREE
from companion.games.doodads.rules.moves import Harvest
from companion.rules import IllegalMove
from tests.games.doodads.dealer.examples import CANDLE, HONKER, SOCK, TAPE, after, game

TERMS = Offer("ada", "bo", Goods(3, (SOCK,)), Goods(0, (HONKER,)))


def first(player):
    return [CallOrderBid("ada"), *(Bid(each, int(each == player)) for each in ("ada", "bo", "cy"))]


def test_a_swap_is_an_offer_and_its_acceptance():
    state = game("trade", ada=[SOCK], bo=[HONKER])
    assert after(state, Swap(TERMS)) == after(state, TERMS, Accept(TERMS))


def test_when_players_take_turns_either_side_may_be_the_one_to_play():
    state = game("trade", ada=[SOCK], bo=[HONKER])
    assert after(state, *first("bo"), Swap(TERMS)).trades == (TERMS,)


@pytest.mark.parametrize(
    ("move", "phase", "told"),
    [
        (Swap(TERMS), "trade", "ada gives bo sock + $3 for honker."),
        (ComeBack("cy"), "build", "cy is not done after all."),
    ],
)
def test_the_move_is_recorded(move, phase, told):
    state = after(game(phase, ada=[SOCK], bo=[HONKER]), Done("cy"))
    assert REFEREE.read_move(REFEREE.write_move(move)) == move
    assert told in REFEREE.describe(state, move, after(state, move))


@pytest.mark.parametrize(
    ("phase", "moves", "cause"),
    [
        ("build", [Swap(TERMS)], "trade phase"),
        ("trade", [Swap(Offer("ada", "bo", Goods(0, (TAPE,)), Goods()))], "not all there"),
        ("trade", [Swap(Offer("ada", "bo", Goods(), Goods(0, (CANDLE,))))], "not all there"),
        ("trade", [Swap(Offer("ada", "bo", Goods(11), Goods()))], "cannot give"),
        ("trade", [Swap(Offer("di", "bo", Goods(1), Goods()))], "no player"),
        ("trade", [Swap(Offer("bo", "bo", Goods(1), Goods()))], "two different"),
        ("trade", [*first("cy"), Swap(TERMS)], "turn of neither"),
        ("trade", [CallOrderBid("ada"), Swap(TERMS)], "turn of neither"),
        ("harvest", [ComeBack("ada")], "no pass"),
        ("harvest", [Harvest("ada", 1), Draw((SOCK,)), ComeBack("ada")], "no pass"),
        ("income", [Done("ada"), ComeBack("ada")], "no pass"),
    ],
)
def test_refusals(phase, moves, cause):
    state = after(game(phase, ada=[SOCK], bo=[HONKER]), *moves[:-1])
    with pytest.raises(IllegalMove, match=cause):
        after(state, moves[-1])
