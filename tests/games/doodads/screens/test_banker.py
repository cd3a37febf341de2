import pytest

from hardware.keys import Key


@pytest.mark.parametrize("dice", ["Own dice", "Screen dice"])
def test_a_whole_turn_moves_everyones_money(sit_down, dice):
    table = sit_down("Banker", 4)
    table.press("Next", "2 cards", "1 card", "3 cards", "2 cards")
    for winner, price in (("Yellow", 2), ("Green", 3), ("Red", 6)):
        table.press("Auction", winner)
        table.enter(price)
    table.press("Next")
    for payer, payee, dollars in (("White", "Green", 5), ("Yellow", "Red", 2)):
        table.press("Pay", payer, payee)
        table.enter(dollars)
    table.press("Sell", "White", "2", "Next", dice)
    table.enter(2, 3, 6, 3)
    table.go_to("income")
    assert table.shows("Turn 2: Income")
    assert table.money == [11, 12, 10, 11]


def test_a_harvest_offers_what_a_seat_can_afford(sit_down):
    table = sit_down("Banker", 2)
    table.press("More", "Bank", "From bank", "Red")
    table.enter(5)
    table.press("Next")
    assert table.keys[Key.MOON] == "None"
    table.press("None", "5 or none", "5 cards")
    assert table.shows("Turn 1: Market")
    assert table.money == [10, 0]
    table.press("Auction")
    assert "Red" not in table.keys.values()


def test_undo_takes_back_purchases_and_passes_in_order(sit_down):
    table = sit_down("Banker")
    table.press("Next", "3 cards", "None")
    table.restart()
    assert table.shows("Green, how many cards")
    table.undo()
    assert table.shows("Red, how many cards")
    table.undo()
    assert table.shows("Yellow, how many cards")
    assert table.money == [10, 10, 10]
    table.undo(2)
    assert table.shows("Turn 1: Income")
    assert not table.can_undo()


def test_entered_clusters_must_each_be_settled_and_can_be_corrected(sit_down):
    table = sit_down("Banker")
    table.go_to("market")
    table.press("More", "Enter cards", "3", "Cabbage", "Toddler", "Cabbage", "Auction", "Red", "$4")
    assert "Next" not in table.keys.values()
    table.undo()
    table.press("Auction", "Green", "$3", "No sale")
    assert [(lot.winner, lot.price) for lot in table.state.lots] == [("green", 3), (None, None)]
    assert table.money == [10, 10, 7]
    assert table.keys[Key.MOON] == "Next"


def test_the_bank_pays_and_is_paid_on_every_phases_page(sit_down):
    table = sit_down("Banker", 2)
    for phase in ("income", "market", "trade", "research", "build"):
        table.go_to(phase)
        table.press(
            "More", "Bank", "From bank", "Yellow", "$2", "More", "Bank", "To bank", "Red", "$1"
        )
    assert table.money == [20, 5]


def test_screen_dice_match_the_purchase_and_are_never_rolled_again(sit_down):
    table = sit_down("Banker", 2)
    table.go_to("research")
    table.press("Screen dice", "3")
    assert (table.state.roll.player, len(table.state.roll.dice)) == ("yellow", 3)
    assert table.shows("Red, how many dice")
    assert not table.can_undo()
    table.press("2")
    assert table.shows("Turn 1: Research")
    assert table.money == [7, 8]


def test_a_whole_game_to_the_final_score(sit_down):
    table = sit_down("Banker")
    table.press("Next", "4 cards", "1 card", "None", "Auction", "Red", "$4")
    table.go_to("income")
    table.restart()
    assert table.money == [10, 15, 20]
    table.go_to("build")
    table.press("Deck is empty")
    table.enter(4, 1, 0, 3, 2, 1, 0, 0, 0)
    assert table.shows("Red wins!")
    assert [score.total for score in table.state.scores.values()] == [11, 41, 4]


def test_standing_fx_are_told_once_and_count_every_turn(sit_down):
    table = sit_down("Banker", 2)
    for effect, amount in (("Income", 2), ("Discount", 3), ("Money back", 2), ("Free dice", 3)):
        table.press("More", "Bank", "FX", "Yellow", effect)
        table.enter(amount)
    for turn_ends_with in ([16, 20], [22, 30]):
        table.press("Next")
        assert table.shows("$3 off a harvest")
        table.press("3 cards")
        table.go_to("market")
        table.press("Auction", "Yellow", "$4")
        table.go_to("research")
        table.press("Screen dice", "1")
        assert len(table.state.roll.dice) == 4
        table.go_to("income")
        table.restart()
        assert table.money == turn_ends_with and table.shows("$2 more income")
    table.press("More", "Bank", "FX", "Yellow", "Income", "$0")
    assert not table.shows("more income")


@pytest.mark.parametrize("players", [2, 5])
def test_an_unsold_cluster_is_shuffled_back_and_the_dice_are_not_asked_for_again(sit_down, players):
    table = sit_down("Banker", players)
    table.go_to("market")
    table.press("Auction")
    table.wait(3)
    assert not any(word in " ".join(table.ear.phrases[-5:]) for word in ("fist", "Show"))
    table.press("No sale" if players < 5 else "Nobody")
    assert table.shows("Shuffle the unsold cards back") and "Shuffle" in table.ear.phrases[-2]
    table.press("Auction", "Red", "$2")
    assert table.shows("next smallest cluster")
    assert not table.shows("Shuffle") and "Roll" not in table.keys.values()
    table.undo(2)
    assert table.shows("Roll two dice")
