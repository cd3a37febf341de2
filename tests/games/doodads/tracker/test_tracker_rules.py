from random import Random

import pytest

from companion.games.doodads.dealer.chance import deal
from companion.games.doodads.record import REFEREE
from companion.rules import IllegalMove

FX = {"income": 2, "discount": 2, "rebate": 3, "consolation": 4}
PILE = {effect: {"effect": effect, "amount": amount} for effect, amount in FX.items()}
RECIPES = {
    "whirligig": ["cabbage", "sock"],
    "honker": ["spring", "magnet"],
    "snoozer": ["candle", "balloon"],
    "zapper": ["toddler", "duct-tape"],
    "moon-hopper": ["whirligig", "honker"],
    "tea-robot": ["whirligig", "honker"],
    "cloud-catcher": ["snoozer", "zapper"],
    "giggle-engine": ["snoozer", "zapper"],
}
DEAL = {
    "deal": {
        item: {"parts": parts, "fx": fx}
        for (item, parts), fx in zip(RECIPES.items(), [*FX, *FX], strict=True)
    }
}
TO_RESEARCH, TO_BUILD = ["next"] * 4, ["next"] * 5


def options(level="banker", **more):
    piles = {"thing_fx": PILE, "doodad_fx": PILE}
    return {"level": level, "players": ["ada", "bo"], "recipes": "companion", **piles, **more}


def after(*moves, first=(DEAL,), **given):
    state = REFEREE.start(options(**given))
    for written in (*first, *moves):
        move = REFEREE.read_move(written)
        assert REFEREE.read_move(REFEREE.write_move(move)) == move
        before, state = state, REFEREE.apply(state, move)
        assert REFEREE.describe(before, move, state)
    return state


def build(item, player="ada", parts=None):
    return {"build": {"player": player, "item": item, "parts": parts or RECIPES[item]}}


def look(item, card="first"):
    return {"look": {"player": "ada", "item": item, "card": card}}


def hand_over(item, giver="ada", taker="bo"):
    return {"hand_over": {"from": giver, "to": taker, "item": item}}


def test_a_right_build_is_kept_a_wrong_one_is_not_and_a_doodad_uses_its_things():
    wrong = build("snoozer", parts=["sock", "candle"])
    state = after(*TO_BUILD, build("whirligig"), build("honker"), build("honker"), wrong)
    assert REFEREE.fields(state)["items"] == {"ada": ["honker", "honker", "whirligig"], "bo": []}
    state = REFEREE.apply(state, REFEREE.read_move(build("tea-robot")))
    assert REFEREE.fields(state)["items"]["ada"] == ["honker", "tea-robot"]


def test_the_banker_applies_the_fx_of_what_is_held_and_copies_add_nothing():
    everything = [build(item) for item in ("whirligig", "whirligig", "honker", "snoozer", "zapper")]
    failure = build("zapper", parts=["sock", "sock"])
    harvest, sale = {"harvest": {"player": "ada", "cards": 3}}, {"player": "ada", "dollars": 5}
    state = after(*TO_BUILD, *everything, failure, "next", "next", harvest, "next")
    assert state.money["ada"] == 10 + 4 + 12 - 4
    assert REFEREE.apply(state, REFEREE.read_move({"win_cluster": sale})).money["ada"] == 22 - 2


def test_an_fx_goes_with_its_item_and_a_leavers_items_go_with_them():
    state = after(*TO_BUILD, build("whirligig"), hand_over("whirligig"), "next")
    assert state.money == {"ada": 20, "bo": 22}
    seats = [{"join": "cy"}, {"leave": "bo"}, {"join": "bo"}]
    state = after(*TO_BUILD, build("whirligig", "bo"), "next", *seats, *TO_BUILD, "next")
    assert state.money["bo"] == 20 and state.built_by("bo") == ()


@pytest.mark.parametrize(("rule", "types"), [("held", 0), ("built", 1)])
def test_what_was_traded_away_scores_only_if_types_ever_built_do(rule, types):
    state = after(*TO_BUILD, build("honker"), hand_over("honker"), score_types=rule)
    assert len(state.holdings("ada").built_things) == types
    assert state.holdings("bo").things == ("honker",)


def test_the_guide_takes_looks_on_trust():
    looks = [look(item) for item in RECIPES]
    assert after(*TO_RESEARCH, *looks, level="guide").looks_taken == {"ada": 8}


BUYS_TWO = {"research": {"player": "ada", "dice": 2}}
PEEK = {"peek": {"player": "ada", "item": "honker"}}


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([DEAL], "dealt once"),
        ([PEEK, PEEK], "already peeked"),
        (["next", PEEK], "before the first harvest"),
        ([look("honker")], "belongs to the research"),
        ([*TO_RESEARCH, look("honker")], "no look left"),
        ([*TO_RESEARCH, BUYS_TWO, look("honker"), look("honker")], "already seen"),
        ([*TO_RESEARCH, BUYS_TWO, look("honker"), look("zapper"), look("snoozer")], "no look left"),
        (
            [*TO_RESEARCH, BUYS_TWO, {"roll": {"player": "ada", "dice": [1, 4]}}, look("honker")],
            "no look left",
        ),
        ([build("honker")], "belongs to the build"),
        ([*TO_BUILD, build("tea-robot")], "too few"),
        ([*TO_BUILD, build("honker", parts=["sock"])], "built from 2 ingredients"),
        ([*TO_BUILD, build("honker", "cy")], "no player"),
        ([hand_over("honker")], "too few"),
        ([*TO_BUILD, build("honker"), hand_over("honker", taker="ada")], "two different"),
        ([{"standing_fx": {"player": "ada", "effect": "income", "amount": 1}}], "what each player"),
        ([{"done": "ada"}], "dealer level"),
    ],
)
def test_an_illegal_move_names_its_cause(moves, cause):
    with pytest.raises(IllegalMove, match=cause):
        after(*moves)


def test_nothing_comes_before_the_deal():
    with pytest.raises(IllegalMove, match="dealt once, first"):
        after("next", first=())


def test_the_options_are_written_as_they_were_read_and_any_deal_is_legal():
    start = REFEREE.start(options())
    assert REFEREE.start(REFEREE.options(start)) == start
    for seed in range(20):
        assert len(REFEREE.apply(start, deal(start.box, Random(seed))).recipes) == 8


@pytest.mark.parametrize(
    ("given", "cause"),
    [({"level": "dealer"}, "guide and the banker"), ({"copies": 9}, "dealer level only")],
)
def test_options_that_do_not_go_together_are_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        REFEREE.start(options(**given))
