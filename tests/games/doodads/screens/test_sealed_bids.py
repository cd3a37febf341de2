import pytest

from companion.games.doodads.banker.screens.sealed_bids import REVEAL_SECONDS
from companion.games.doodads.banker.sealed_bids import SealedBids
from companion.rules import IllegalMove
from hardware.keys import PANEL_KEYS, Key


def at_the_curtain(sit_down, **options):
    table = sit_down("Banker", **options)
    table.go_to("market")
    table.press("Sealed bids")
    return table


def test_nothing_heard_lit_or_shown_to_the_others_depends_on_a_bid(sit_down):
    def seen_by_the_others(bid):
        table = at_the_curtain(sit_down, data=f"bid-{bid}")
        assert table.shows("Only Yellow may look")
        table.press("Only me")
        assert table.screen.is_secret
        sounds, phrases, before = len(table.ear.sounds), len(table.ear.phrases), table.presses
        glimpses = []
        table.on_look.append(
            lambda _: glimpses.append((table.lit, set(table.keys), table.scene.pictures))
        )
        table.enter(bid)
        assert table.ear.phrases[phrases:] == ["Only Red may look. Everyone else, look away!"]
        assert all(lit == set(PANEL_KEYS) for lit, *_ in glimpses[:-1])
        assert set(table.ear.sounds[sounds:]) == {"click"}
        return table.presses - before, glimpses, table.ear.sounds[sounds:], table.scene.shapes

    assert seen_by_the_others(0) == seen_by_the_others(7) == seen_by_the_others(10)


def test_neither_back_nor_undo_leads_into_another_seats_bid(sit_down):
    table = at_the_curtain(sit_down)
    table.seal(7)
    table.press("Only me", Key.MENU)
    assert table.shows("Only Red may look")
    table.undo()
    assert table.shows("Turn 1: Market")
    assert not table.shows("7")
    table.press("Sealed bids", "Only me")
    assert not table.shows("7")


def test_bids_survive_a_restart_and_their_reveal_is_a_barrier(sit_down):
    table = at_the_curtain(sit_down)
    table.seal(3, 8)
    table.press("Only me", Key.HEART)
    table.restart()
    assert table.shows("Only Green may look")
    table.seal(0)
    assert table.money == [10, 10, 10]
    table.press("Reveal")
    table.restart()
    assert table.shows("Red wins the bid!")
    assert not table.can_undo()
    table.press("Go on")
    assert table.money == [10, 2, 10]
    assert not table.can_undo()
    table.press("Auction", "Green", "$1")
    table.undo()
    assert table.money == [10, 2, 10]
    assert not table.can_undo()


def test_a_tied_cluster_goes_back(sit_down):
    table = sit_down("Banker", 2)
    table.go_to("market")
    table.press("More", "Enter cards", "1", "Spring", "Sealed bids")
    table.seal(4, 4)
    table.press("Reveal")
    assert table.shows("Shuffle the unsold cards back")
    table.press("Go on")
    assert (table.money, table.state.current_lot) == ([10, 10], None)


def test_the_winner_of_the_turn_order_bid_pays_and_picks(sit_down):
    table = sit_down("Banker")
    table.press("More", "Turn order", "Sealed bids")
    table.seal(1, 2, 0)
    table.press("Reveal", "Go on", "Yellow")
    table.undo()
    assert table.shows("Red, who goes first?")
    assert not table.can_undo()
    table.press("Green", "More")
    assert "Turn order" not in table.keys.values()
    table.press(Key.MENU, "Start", "1 card")
    assert table.shows("Yellow, how many cards")
    assert table.money == [10, 8, 9]


def test_any_source_may_add_a_bid_once_and_only_if_it_is_covered(sit_down):
    table = at_the_curtain(sit_down)
    bids = SealedBids.of(table.screen.play)
    bids.add("red", 5)
    for seat, bid in (("red", 6), ("green", 11), ("green", -1), ("blue", 1)):
        with pytest.raises(IllegalMove):
            bids.add(seat, bid)
    with pytest.raises(IllegalMove):
        bids.reveal()
    table.seal(1)
    assert table.shows("Only Green may look")


def test_a_slip_is_mended_by_bidding_again_and_the_first_bid_is_never_shown(sit_down):
    table = at_the_curtain(sit_down)
    table.seal(9)
    assert table.keys[Key.STAR] == "Bid again"
    table.press(Key.STAR)
    assert table.shows("Only Yellow may look") and not table.shows("9")
    table.seal(1, 2, 8)
    table.press("Bid again")
    table.wait(60)
    table.seal(0)
    table.wait(REVEAL_SECONDS)
    assert table.shows("Red wins the bid!") and table.money == [10, 8, 10]


def test_one_auction_leads_straight_to_the_next_and_the_last_to_the_trade(sit_down):
    table = at_the_curtain(sit_down, players=2)
    for bids, then in (((3, 1), "Next cluster"), ((0, 2), "Trade")):
        table.seal(*bids)
        table.wait_for(then)
        table.press(then)
    assert table.shows("Turn 1: Trade") and table.money == [7, 8]
    assert table.screen.play.clock.left > 28
