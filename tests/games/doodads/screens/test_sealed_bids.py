import pytest

from companion.games.doodads.banker.sealed_bids import SealedBids
from companion.rules import IllegalMove
from hardware.keys import PANEL_KEYS, Key


def at_the_curtain(sit_down, **options):
    table = sit_down("Banker", **options)
    table.go_to("market")
    table.press("More", "Sealed bids")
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
        assert len(table.ear.phrases) == phrases
        assert all(lit == set(PANEL_KEYS) for lit, *_ in glimpses)
        table.press("Seal it")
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
    table.press("More", "Sealed bids", "Only me")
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
    table.press("Enter cards", "1", "Spring", "Sealed bids")
    table.seal(4, 4)
    table.press("Reveal")
    assert table.shows("back into the deck")
    table.press("Go on")
    assert (table.money, table.state.current_lot) == ([10, 10], None)


def test_the_winner_of_the_turn_order_bid_pays_and_picks(sit_down):
    table = sit_down("Banker")
    table.press("Next", "More", "Turn order", "Sealed bids")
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
