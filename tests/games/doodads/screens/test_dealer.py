import random

import pytest

from companion.games.doodads.dealer import demo
from companion.games.doodads.dealer.rules.cards import Goods, Thing
from companion.games.doodads.dealer.rules.moves import Accept, Bid, Done, Offer, SellCards, Withdraw
from companion.games.doodads.dealer.seats import send
from companion.games.doodads.rules.moves import Next
from companion.table.play import Play
from hardware.keys import Key


def at(sit_down, screen, players=2, **options):
    table = sit_down("Dealer", players, **options)
    demo.play_until(table.table, screen)
    return table


def from_elsewhere(table, *moves):
    play = table.screen.play
    table.table.table.later(lambda: send(play, *moves))
    table.wait(0.5)


def test_a_whole_game_ends_in_a_score(sit_down):
    table = sit_down("Dealer", 2, settings={"doodads": "dealer: {copies: [6, 6, 6, 6]}"})
    demo.play_until(table.table, "dealer-result")
    state = table.state
    assert not state.deck
    assert any(attempt.worked for attempt in state.attempts)
    assert all(str(score.total) in table.scene.texts for score in state.scores.values())
    table.press("Recipes")
    assert not table.shows("?")


def test_a_restart_in_mid_auction_keeps_the_sealed_bid_and_the_reveal(sit_down):
    table = at(sit_down, "dealer-market")
    cards = len(table.state.hands["yellow"]) + len(table.state.current_lot.cards)
    table.press("Sealed bids", "Only me", "$3")
    table.restart()
    table.press("Sealed bids")
    assert table.shows("Only Red may look")
    table.press("Only me", "$2", "Seal it")
    table.restart()
    assert table.shows("Yellow wins the bid!")
    table.press("Go on")
    assert (table.money, len(table.state.hands["yellow"])) == ([1, 4], cards)
    assert not table.can_undo()


def test_undo_takes_back_a_pass_or_a_sealed_bid_but_no_draw(sit_down):
    table = at(sit_down, "open-harvest")
    table.press("None", "None", Key.MENU)
    table.undo()
    assert table.state.waiting_for == ("yellow", "red")
    table.press("Start", "1 card", Key.MENU)
    assert not table.can_undo()
    table.press("Start", "1 card", "Sealed bids", "Only me", "$5–9", "$7")
    table.press(Key.MENU)
    table.undo()
    table.press("Sealed bids", "Only me")
    assert (table.screen.seat, table.state.sealed) == ("yellow", {})
    assert table.shows("Choose your secret bid")


def test_a_mixed_offer_is_accepted_and_restarts_a_clock_that_stood_still(sit_down):
    table = at(sit_down, "dealer-trade")
    ours, theirs = table.state.hands["yellow"][0], table.state.hands["red"][-1]
    money = table.money
    table.wait(20)
    table.press("Look or sell", "Yellow", "Offer", "Red", *demo.keys_for(ours), "1")
    table.wait(60)
    table.press(*demo.keys_for(theirs), "1", "Add more")
    table.press("Money or none", "$0–4", "$2", "Money or none", "$0–4", "$0", "Offer it")
    table.press("Only me", "Accept")
    assert table.state.trades == (Offer("yellow", "red", Goods(2, (ours,)), Goods(0, (theirs,))),)
    assert table.money == [money[0] - 2, money[1] + 2]
    table.wait(28)
    assert table.state.phase == "trade"
    table.wait(3)
    assert table.shows("Turn 1: Research")


def test_a_sale_does_not_restart_the_clock(sit_down):
    table = at(sit_down, "dealer-trade")
    before = table.money[0]
    table.wait(20)
    table.press(
        "Look or sell", "Yellow", "Sell", *demo.keys_for(table.state.hands["yellow"][0]), "Sell"
    )
    assert table.money[0] == before + 1
    table.wait(10)
    assert table.state.phase == "research"


def test_a_secret_screen_survives_moves_from_elsewhere(sit_down):
    table = at(sit_down, "dealer-trade")
    offer = Offer("red", "yellow", Goods(1), Goods())
    from_elsewhere(table, offer)
    table.press("Answer", "Only me")
    from_elsewhere(table, Withdraw(offer))
    assert table.shows("That offer is no longer open.")
    table.press("Done")
    assert table.screen.name == "dealer-trade"

    hand = table.state.hands["yellow"]
    table.press("Look or sell", "Yellow", "Sell", *demo.keys_for(hand[0]))
    from_elsewhere(table, SellCards("yellow", hand))
    table.press("Sell")
    assert table.shows("no longer be done")
    from_elsewhere(table, Next())
    assert table.screen.name == "dealer-research"


def test_the_public_screens_follow_a_game_that_the_panel_has_no_part_in(sit_down, monkeypatch):
    table = at(sit_down, "dealer-market")
    monkeypatch.setattr(type(table.table.table.phones), "seated", {"yellow", "red"})
    table.wait(0.5)
    assert Key.MOON not in table.keys
    while table.state.current_lot:
        from_elsewhere(table, Bid("red", 0), Bid("yellow", 0))
        assert table.shows("back into the deck")
        table.press("Go on")
    table.press("Next")
    table.wait(20)
    offer = Offer("red", "yellow", Goods(1), Goods())
    from_elsewhere(table, offer, Accept(offer), Done("red"))
    table.wait(20)
    assert table.scene.texts.count("Thinking") == 1
    from_elsewhere(table, Done("yellow"))
    table.press("Next")
    assert table.shows("Turn 1: Research")


def test_an_fx_is_shown_as_it_acts(sit_down):
    cards = ["pocket-money", "coupon", "green-fingers", "haggler", "spyglass", "scrap-heap"]
    fx = ", ".join(f"{card}: {{effect: income, amount: 3}}" for card in cards)
    table = sit_down("Dealer", 2, settings={"doodads": f"dealer: {{thing_fx: {{{fx}}}}}"})
    while not any(isinstance(card, Thing) for hand in table.state.hands.values() for card in hand):
        demo.step(table.table)
    assert not table.shows("Your income is $3 higher")
    demo.play_until(table.table, "dealer-income")
    assert table.shows("Your income is $3 higher")


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (5, 2)])
def test_random_presses_break_nothing_and_lose_nothing(sit_down, players, seed):
    table, chance = at(sit_down, "dealer-trade", players, seed=seed), random.Random(seed)
    play = table.screen.play
    made = len(play.moves)
    for _ in range(250):
        keys = [key for key, label in table.keys.items() if label not in ("Leave", "We agree", "–")]
        table.press(chance.choice(keys), then_wait=chance.choice([0.1, 0.5, 2]))
    assert len(play.moves) > made + 3
    assert Play.resume(play.game).state == play.state


def test_a_game_goes_on_to_its_score_after_one_player_joins_and_another_leaves(sit_down):
    table = at(sit_down, "dealer-income", settings={"doodads": "dealer: {copies: [7, 7, 7, 7]}"})
    table.press("More", "Players", "Blue")
    demo.play_until(table.table, "dealer-market")
    table.press("Sealed bids", "Only me", Key.STAR)
    demo.play_until(table.table, "bid-curtain")
    assert [*table.state.sealed] == ["yellow"]
    table.press(Key.MENU, "More", "Players", "Yellow")
    table.restart()
    assert table.state.waiting_for == ("red", "blue")
    demo.play_until(table.table, "dealer-result")
    assert [*table.state.scores] == ["red", "blue"]
