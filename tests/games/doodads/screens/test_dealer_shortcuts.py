"""What the Dealer does in the open, and how many presses a game takes."""

from statistics import median

import pytest

from companion.games.doodads.dealer import demo
from companion.games.doodads.dealer.rules.cards import ITEMS, Goods, Thing
from companion.games.doodads.dealer.rules.moves import Offer
from hardware.keys import FIVE_KEYS, Key
from tests.games.doodads.dealer.examples import (
    BALLOON,
    CABBAGE,
    CANDLE,
    HONKER,
    HOPPER,
    SOCK,
    SPRING,
    TAPE,
    TODDLER,
    WHIRLIGIG,
    ZAPPER,
)
from tests.games.doodads.dealer.people import Hands, People
from tests.games.doodads.screens.dealer_positions import build_phase, position, trade_phase

STAR, HEART, LEAF, CLOUD, MOON = FIVE_KEYS


def test_a_usual_game_of_four_takes_at_most_600_presses_and_120_curtains(switch_on):
    tables = (switch_on(data=str(seed), seed=seed) for seed in range(7))
    games = [People(Hands(table), seed).play_to_the_end() for seed, table in enumerate(tables)]
    assert median(game.presses.total() for game in games) <= 600
    assert max(game.curtains.total() for game in games) <= 120


def test_each_recipe_that_everyone_knows_is_built_in_one_press(sit_down):
    hand = CABBAGE, TAPE, TODDLER, SPRING
    table = build_phase(sit_down, known=[WHIRLIGIG, HONKER, HOPPER], yellow=hand, red=hand)
    table.press("Whirligig", "Honker", "Moon hopper")
    assert table.state.hands["yellow"] == (HOPPER,)
    assert table.shows("Red, what will you build?")


def test_a_fourth_recipe_is_behind_more_or_under_a_finger(sit_down):
    table = build_phase(sit_down, known=Thing, yellow=(CANDLE, BALLOON) * 2 + (SOCK,) * 2)
    table.press("More", "Zapper")
    table.touch("doodads/things/zapper")
    assert table.state.hands["yellow"] == (SOCK, SOCK, ZAPPER, ZAPPER)


def test_an_open_build_can_be_undone_once_it_shows_no_new_fx(sit_down):
    table = build_phase(sit_down, known=[WHIRLIGIG], yellow=(CABBAGE, TAPE) * 3)
    table.press("Whirligig", Key.MENU)
    assert not table.can_undo()
    table.press("Start", "Whirligig", Key.MENU)
    table.undo()
    assert table.state.hands["yellow"].count(WHIRLIGIG) == 1
    assert table.shows("The last build is taken back.")


def test_any_two_parts_can_still_be_tried(sit_down):
    table = build_phase(sit_down, known=[WHIRLIGIG], yellow=(SOCK, SOCK))
    table.press("In secret", "Only me", "Whirligig", "Other", *demo.keys_for(SOCK) * 2, "Build it")
    assert table.shows("No, it falls apart!")
    assert table.state.hands["yellow"] == ()


def test_a_swap_takes_six_presses_restarts_the_clock_and_can_be_undone(sit_down):
    table = trade_phase(sit_down, yellow=[SOCK], green=[TAPE])
    table.wait(20)
    table.press(LEAF, "Sock", "Yellow", STAR, "Duct tape", "Green")
    assert (table.state.hands["yellow"], table.state.hands["green"]) == ((TAPE,), (SOCK,))
    table.wait(25)
    assert table.screen.name == "dealer-trade"
    table.undo()
    assert (table.state.hands["yellow"], table.state.offers) == ((SOCK,), ())


def test_any_mix_can_be_traded_in_the_open(sit_down):
    table = trade_phase(sit_down, yellow=[SOCK, TAPE], red=[HONKER])
    table.press(HEART, "Other", "Things")
    assert [*table.keys.values()] == ["Honker", "Back"]
    table.press("Honker", "Red", "Money or none", "$4–10", "$5", "Add more", "In return")
    table.press(*demo.keys_for(SOCK), "Add more", "Red gives", "Money or none", "$1")
    assert "Green" not in table.keys.values()
    table.press("Yellow")
    assert table.state.trades == (Offer("red", "yellow", Goods(1, (HONKER,)), Goods(5, (SOCK,))),)


def test_a_seat_on_a_phone_cannot_be_traded_with_from_the_panel(sit_down, monkeypatch):
    table = trade_phase(sit_down, yellow=[SOCK], red=[TAPE], green=[TAPE])
    monkeypatch.setattr(type(table.table.table.phones), "seated", {"red"})
    table.press(LEAF, "Sock", "Yellow", STAR, "Duct tape")
    assert [*table.keys.values()] == ["Add more", "Green", "Back"]


def test_a_bid_can_be_changed_from_the_next_curtain_and_the_last_is_made_openly(sit_down):
    table = position(sit_down, "harvest")
    table.press("More", "Turn order", "Sealed bids", "Only me", "$0–4", "$1")
    table.press("Change", "Only me", "$0–4", "$3", "Only me", "$0–4", "$0")
    assert table.shows("Green, you are last")
    table.press("$2")
    assert table.state.auction.bids == {"yellow": 3, "red": 0, "green": 2}


def test_the_last_bid_stays_secret_while_a_phone_could_change_its_own(sit_down, monkeypatch):
    bidding = {"order_bid_open": True, "sealed": {"yellow": 1, "red": 2}}
    table = position(sit_down, "harvest", changes=bidding)
    monkeypatch.setattr(type(table.table.table.phones), "seated", {"red"})
    table.press("Sealed bids")
    assert table.shows("Only Green may look")


@pytest.mark.parametrize("dollars", [4, 8, 10, 15])
@pytest.mark.parametrize("phase", ["harvest", "research"])
def test_the_moon_alone_neither_buys_nor_passes(sit_down, phase, dollars):
    money = dict.fromkeys(("yellow", "red", "green"), dollars)
    table = position(sit_down, phase, changes={"money": money})
    before = table.state
    table.press(*[MOON] * 5)
    assert table.state == before


def test_the_moon_gives_up_no_look_and_answers_no_offer(sit_down):
    looking = {"looks": {"yellow": 2}, "bought": {"yellow": 2}}
    offered = {"offers": (Offer("red", "yellow", Goods(1), Goods(2)),)}
    for phase, changes in (("research", looking), ("trade", offered)):
        table = position(sit_down, phase, data=phase, changes=changes)
        before = table.state
        table.press(MOON, "Only me", MOON, MOON)
        assert table.screen.is_secret
        assert table.state == before


def test_the_moon_does_not_end_the_game_and_a_last_build_can_still_be_made(sit_down):
    table = position(sit_down, "build", known=ITEMS, changes={"deck": ()}, red=[WHIRLIGIG, HONKER])
    table.press(*[MOON] * 5)
    assert table.shows("That was the last turn.")
    table.press("Not done", "Red", "Moon hopper", "Add it up")
    assert table.shows("Red wins!")


def test_a_harvest_that_was_passed_can_be_had_after_the_others_have_drawn(sit_down):
    table = position(sit_down, "harvest", changes={"money": {"yellow": 20, "red": 20, "green": 3}})
    table.press("Start", "5 or none", "None", "5 or none", "5 cards", "2 cards")
    table.press("Not done", "Yellow", "3 cards")
    assert [len(hand) for hand in table.state.hands.values()] == [3, 5, 2]
    assert table.screen.name == "dealer-market"


def test_the_market_waits_while_the_last_harvest_shows_a_new_fx(sit_down):
    table = position(sit_down, "harvest", green=[HONKER])
    table.press("Start", "1 card", "1 card", "2 cards")
    assert table.shows("Your harvest costs $2 less.")
    table.press("Next")
    assert table.screen.name == "dealer-market"
