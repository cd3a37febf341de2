"""A first game is led up to a step at a time, and the guide can be skipped."""

import pytest

from hardware.keys import Key
from tests.support.dodo import count_in

HOME = {"table": "place: home"}


@pytest.mark.parametrize(("game", "then"), [("dodo", "which-egg"), ("doudou", "lay-solution")])
def test_the_star_alone_leads_a_new_family_through_every_step_aloud(switch_on, game, then):
    table = switch_on(HOME)
    table.open(game)
    table.press(Key.STAR)
    for page in table.games[game].guide_pages():
        assert table.shows(page.words) and page.words in table.ear.phrases[-3:]
        table.press(Key.STAR)
    assert table.screen.name == then


def test_a_step_waits_for_the_players_and_can_be_gone_back_to(table):
    table.open("dodo")
    table.press("Show me", "Next", "Next", "Previous")
    table.wait(4 * 60)
    assert table.screen.name == "guide-2"


def test_once_a_family_has_played_the_guide_waits_to_be_asked_for(switch_on):
    table = switch_on(HOME)
    table.open("dodo")
    table.press("Play", "Skip", "Screen egg")
    count_in(table, "Release")
    table.wait(90)
    table = switch_on()
    table.open("dodo")
    assert table.keys[Key.HEART] == "Show me"
    table.press("Play")
    assert table.screen.name == "which-egg"


def test_a_cafe_offers_the_guide_aloud_and_a_guided_game_starts_on_stroll(table):
    table.open("dodo")
    assert "Is this your first game?" in table.ear.phrases[-2]
    table.press(Key.HEART, *["Next"] * len(table.games["dodo"].guide_pages()), "Screen egg")
    assert table.shows("Stroll")


def test_a_guided_doudou_goes_on_from_the_solution_to_the_clues_by_itself(table):
    table.open("doudou")
    table.press("Show me", *["Next"] * len(table.games["doudou"].guide_pages()))
    table.scan("lion/cubes")
    table.wait(10)
    assert table.screen.name == "clues"
    assert "Turn seven other tiles face up. They are your clues." in table.ear.phrases
