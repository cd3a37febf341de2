"""Players come and go, undo says what it did, and the ledger and the house rules can be read."""

import random

import pytest

from companion.games.doodads.ledger import entries
from companion.games.doodads.phrases import Prompt
from hardware.keys import Key
from tests.games.doodads.screens.party import Party

LEVELS = ["Guide", "Banker", "Dealer"]


@pytest.mark.parametrize("level", ["Guide", "Banker"])
def test_a_player_joins_between_turns_and_another_leaves(sit_down, level):
    table = sit_down(level, 2)
    table.go_to("build")
    table.press("More")
    assert "Players" not in table.keys.values()
    table.press(Key.MENU, "Next", "More", "Players", "Blue")
    assert table.money == ([20, 20, 10] if level == "Banker" else [])
    table.go_to("trade")
    table.press("More", "Players", Key.HEART)
    assert table.shows("Leaves") and "Green" not in table.keys.values()
    table.press("Red")
    table.restart()
    table.press("More", "End game", "We agree")
    table.enter(*[0, 0, 0, 0, 0, 9, 0, 0] if level == "Guide" else [0, 0, 0, 9, 0, 0])
    assert list(table.state.scores) == ["yellow", "blue"] and table.shows("Blue wins!")


def test_undo_says_what_it_took_back_at_every_step(sit_down):
    table = sit_down("Banker", 2)
    table.press("More", "Players", "Green", "More", "Bank", "FX", "Red", "Income", "$1")
    table.press("Next", "1 card", "None", "None", "Auction", "Red", "$1", "Auction", "No sale")
    table.press("Next", "Pay", "Red", "Green", "$1", "Sell", "Green", "1")
    told = []
    while table.can_undo():
        table.undo()
        told.append(table.ear.phrases[-1])
        assert table.shows(told[-1])
    assert told == [
        "Green, your sale is taken back.",
        *(Prompt.UNDID_PAYMENT, Prompt.UNDID_PHASE, Prompt.UNDID_AUCTION, Prompt.UNDID_AUCTION),
        Prompt.UNDID_PHASE,
        *("Green, you have your go again.", "Red, you have your go again."),
        "Yellow, your purchase is taken back.",
        *(Prompt.UNDID_START, Prompt.UNDID_PHASE, Prompt.UNDID_FX, Prompt.UNDID_SEATS),
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_in_random_play_no_undo_is_silent_and_the_ledger_adds_up(sit_down, level):
    table, chance = sit_down(level, 3), random.Random(level)
    play, undone = table.screen.play, 0
    table.on_look.clear()
    for _ in range(150):
        labels = [label for key, label in table.keys.items() if label != "Menu"]
        labels = [label for label in labels if label not in ("End game", "Deck is empty", "–")]
        table.press(chance.choice(labels))
        if table.keys.get(Key.MENU) == "Menu" and chance.random() < 0.3 and table.can_undo():
            moves = len(play.moves)
            table.undo()
            undone += len(play.moves) < moves
            assert table.table.table.notice or len(play.moves) == moves
    assert undone > 1
    for seat, has in play.state.money.items():
        lines = entries(play.states, play.moves, seat)
        assert sum(line.change for line in lines) == lines[-1].balance == has


def test_the_ledger_names_each_change_and_turns_back_to_earlier_ones(sit_down):
    table = sit_down("Banker", 2)
    table.press("More", "Turn order", "Sealed bids")
    table.seal(0, 1)
    table.press("Reveal", "Go on", "Red", "Start", "2 cards", "None", "Auction", "Red", "$2")
    table.press("Next", "Pay", "Yellow", "$4", "Sell", "Red", "1")
    table.press("More", "Bank", "To bank", "Red", "$1", "More", "Bank", "Ledger", "Red")
    rows = [text for text in table.scene.texts if text != "Turn 1"][2:20]
    assert rows == [
        *("Turn order", "−$1", "$9", "Harvest", "−$3", "$6", "Market", "−$2", "$4"),
        *("Paid by Yellow", "+$4", "$8", "Trade", "+$1", "$9", "To bank", "−$1", "$8"),
    ]
    table.press("Earlier")
    assert table.shows("Income") and table.shows("+$10")


@pytest.mark.parametrize("level", LEVELS)
def test_players_choose_the_house_rules_and_the_help_explains_those_in_force(switch_on, level):
    table = Party(switch_on)
    table.press("Play", level, *["The board"] * (level != "Dealer"))
    assert table.ear.phrases[-1] == Prompt.TYPES_HELD_SCORE
    table.press("House rules", "Ever built", "One by one", "Done")
    assert table.ear.phrases[-1] == Prompt.TYPES_BUILT_SCORE and table.shows("all you build")
    table.press("2 players")
    table.restart()
    assert (table.state.options.score_types, table.state.options.solitary_cards) == (
        "built",
        "apart",
    )
    table.press(Key.MENU, "Help")
    while "Next" in table.keys.values():
        table.press("Next")
    helped = " ".join(table.ear.phrases)
    assert "ever built scores" in helped and "sold alone" in helped
    assert "hold at the end" not in helped


@pytest.mark.parametrize(("place", "rule"), [("home", "all you build"), ("cafe", "what you hold")])
def test_a_house_rule_is_kept_only_at_home(switch_on, place, rule):
    table = Party(switch_on, settings={"table": f"place: {place}"})
    table.press("Play", "Guide", "The board", "House rules", "Ever built")
    table = Party(switch_on)
    table.press("Play", "Guide", "The board")
    assert table.shows(rule)
