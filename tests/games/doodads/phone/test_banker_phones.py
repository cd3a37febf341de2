import pytest

from companion.games.doodads.rules.state import Phase
from hardware.keys import Key
from tests.games.doodads.screens.party import Party


def open_auction(table):
    table.go_to("market")
    table.press("Roll", "Sealed bids")


def test_phones_and_the_panel_bid_at_once_and_are_revealed_together(gather):
    table, yellow, green = gather("Banker", 0, 2)
    open_auction(table)
    table.press("Only me")
    yellow.tap("Seal it", dollars=7)
    assert table.screen.is_secret
    table.enter(4)
    assert table.shows("still thinking")
    assert table.scene.pictures.count("doodads/sealed-bid") == 2
    green.tap("Seal it", dollars=2)
    assert "$7" not in "".join(green.traffic)
    table.wait(0.5)
    table.press("Reveal")
    assert green.sees("$7")
    assert green.sees("Yellow wins the bid!")
    assert table.money == [3, 10, 10]


def test_a_late_copy_of_a_bid_misses_the_next_auction(gather):
    table, *phones = gather("Banker", 0, 1, 2)
    open_auction(table)
    phones[0].sees("Seal it")
    form = phones[0].form("Seal it")
    for phone in phones:
        phone.tap("Seal it", dollars=5)
    table.wait(0.5)
    table.press("Reveal", "Go on", "Sealed bids")
    phones[0].say(type="reply", form=form, answers={"dollars": 5})
    assert phones[0].labels == ["Seal it"]


def test_a_dead_phones_seat_bids_on_the_panel(gather):
    table, yellow = gather("Banker", 0)
    open_auction(table)
    table.seal(1, 2)
    yellow.hang_up()
    yellow.cafe.until(lambda: "icons/warning" in table.scene.pictures)
    table.press("Phones", "Use keys", "Yellow", "Done")
    table.seal(3)
    table.press("Reveal")
    assert table.money == [7, 10, 10]


def test_the_guide_has_no_phones(switch_on):
    table = Party(switch_on)
    table.press("Play", "Guide", "The board", "2 players")
    assert Key.LEAF not in table.keys


@pytest.mark.parametrize("phase", list(Phase))
def test_every_phase_has_a_phones_key(gather, phase):
    (table,) = gather("Banker")
    table.go_to(phase)
    if "More" not in table.keys.values():  # The buying begins by itself.
        table.press(Key.MENU, "Undo")
    table.press("More", "Phones")
    assert table.shows("Scan to take a seat")


@pytest.mark.parametrize("way", [["Banker", "The board"], ["Guide", "The screen"], ["Dealer"]])
def test_the_first_page_of_a_game_has_a_phones_key(switch_on, way):
    table = Party(switch_on)
    table.press("Play", *way, "2 players")
    assert "Phones" in table.keys.values()


def test_a_bid_is_explained_and_the_help_has_the_rules_of_this_game(gather):
    table, yellow = gather("Banker", 0)
    open_auction(table)
    assert yellow.sees("Only the top bidder pays")
    assert "Only what you hold at the end counts" in yellow.words("Help")
    assert "2. Harvest" in yellow.words("Help")
