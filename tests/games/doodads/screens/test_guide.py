import pytest

from companion.games.doodads.rules.state import Phase
from hardware.keys import Key
from tests.games.doodads.screens.party import Party


def test_a_turn_takes_six_presses_and_every_phase_is_spoken(sit_down):
    table = sit_down("Guide", 4)
    before, said = table.presses, set()
    for phase in Phase:
        assert table.shows(f"Turn 1: {phase.capitalize()}")
        assert table.shows(table.ear.phrases[-1])
        said.add(table.ear.phrases[-1])
        table.press("Next")
    assert table.shows("Turn 2: Income")
    assert table.presses - before == len(said) == 6


def test_the_harvest_shows_its_prices(sit_down):
    table = sit_down("Guide")
    table.press("Next")
    assert [text for text in table.scene.texts if "$" in text] == ["$1", "$3", "$6", "$10", "$15"]


def test_the_market_rolls_once_and_a_roll_is_never_undone(sit_down):
    table = sit_down("Guide")
    table.go_to("market")
    table.press("Roll")
    rolled = table.state.roll
    assert str(sum(rolled.dice)) in table.scene.texts
    assert "Roll" not in table.keys.values()
    assert not table.can_undo()
    table.restart()
    assert table.state.roll == rolled


def test_the_reveal_is_counted_down_aloud(sit_down):
    table = sit_down("Guide")
    table.go_to("market")
    table.press("Count down")
    table.wait(3)
    assert table.ear.phrases[-4:] == ["Three", "Two", "One", "Show your bids!"]
    table.wait(3)
    assert table.shows("Turn 1: Market")


def test_entered_cards_are_clustered_in_the_order_of_sale(sit_down):
    table = sit_down("Guide")
    table.go_to("market")
    table.press("Enter cards")
    table.enter(7)
    table.enter_cards("sock", "cabbage", "sock", "toddler")
    table.restart()
    table.undo()
    table.enter_cards("magnet", "sock", "cabbage", "candle")
    shown = [name.split("/")[-1] for name in table.scene.pictures if "ingredients/" in name]
    assert shown == ["cabbage", "cabbage", "magnet", "candle", "sock", "sock", "sock"]
    table.press("Settled", "Settled")
    assert table.state.current_lot.cards == ("sock",) * 3
    table.press("Settled", "Next")
    assert table.shows("Turn 1: Trade")


def test_a_short_deck_gives_fewer_cards_than_were_rolled(sit_down):
    table = sit_down("Guide")
    table.go_to("market")
    table.press("Roll", "Enter cards")
    table.undo()
    table.enter(1)
    table.enter_cards("balloon")
    assert [lot.cards for lot in table.state.lots] == [("balloon",)]
    table.undo()
    table.enter_cards("spring")
    assert [lot.cards for lot in table.state.lots] == [("spring",)]


def test_the_settings_name_the_cards_and_part_the_solitary_ones(sit_down):
    settings = "solitary_cards: apart\ningredients: {cabbage: {name: Leek}}"
    table = sit_down("Guide", settings={"doodads": settings})
    table.go_to("market")
    table.press("Enter cards", "2", "Leek", "Toddler")
    assert len(table.state.lots) == 2


def test_one_press_rolls_a_row_of_research_dice_for_every_seat(sit_down):
    table = sit_down("Guide")
    table.go_to("research")
    table.press("Roll")
    rows = table.screen.play.moves[-3:]
    assert [row.player for row in rows] == ["yellow", "red", "green"]
    shown = [int(name[-1]) for name in table.scene.pictures if "icons/die-" in name]
    assert shown == [face for row in rows for face in row.dice] and len(shown) == 36
    assert not table.can_undo()
    table.press("More dice")
    table.enter(14)
    dice = table.state.roll.dice
    assert len(dice) == sum("icons/die-" in name for name in table.scene.pictures) == 14
    assert table.shows(f"{sum(face >= 5 for face in dice)} look")


def test_the_turn_order_bid_is_offered_once_a_phase(sit_down):
    table = sit_down("Guide")
    table.press("More", "Turn order", "Count down")
    table.wait(6)
    table.press("More")
    assert "Turn order" not in table.keys.values()
    table.press(Key.MENU, "Next", "More")
    assert "Turn order" in table.keys.values()


def test_a_whole_game_to_the_final_score(sit_down):
    table = sit_down("Guide", 2)
    table.press(*["Next"] * 11, "Deck is empty")
    table.enter(53, 7, 2, 1, 104, 21)
    table.restart()
    table.enter(1, 0)
    assert table.shows("Yellow wins!")
    assert {"52", "46"} <= set(table.scene.texts)
    assert table.table.table.store.unfinished("doodads") is None


def test_a_game_is_put_aside_after_half_an_hour(sit_down):
    table = sit_down("Guide")
    table.wait(29 * 60)
    assert table.shows("Turn 1: Income")
    table.wait(61)
    assert table.screen.name == "home"


@pytest.mark.parametrize("level", ["Guide", "Banker"])
def test_a_game_opens_with_the_peek_even_after_a_restart(switch_on, level):
    table = Party(switch_on)
    table.press("Play", level, "The board", "2 players")
    table.restart()
    assert table.shows("secretly reads one recipe")
    table.press("Start")
    table.restart()
    assert table.shows("Turn 1: Income")
