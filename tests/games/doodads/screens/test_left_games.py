"""How a game counts when its players leave it."""

import pytest

from companion.cli.export import listing
from companion.store.archive import Archive
from hardware.keys import Key
from tests.games.doodads.screens.party import Party
from tests.support.kiosk import let_in


def at_the_score_sheet(switch_on, level="Guide"):
    party = Party(switch_on)
    party.begin(level, 2)
    party.press("More", "End game", "We agree")
    return party.table


def start_afresh(table):
    table.table.home()
    table.open("doodads")
    table.table.start_over(table.games["doodads"].new_game_screen())
    table.wait(1)
    table.press("Guide", "The board", "2 players")


def counted(table):
    [day] = table.table.store.statistics()
    tally = table.table.tally
    assert (day.unfinished, day.on_paper) == (tally.unfinished.total(), tally.on_paper.total())
    return day.plays, day.unfinished, day.on_paper, day.seconds


def charted(table):
    """The week's games of Doodads: finished, scored on paper, and left unfinished."""
    table.table.home()
    let_in(table, "Plays")
    texts = table.scene.texts
    return texts[texts.index("Doodads") + 1 :][:3]


@pytest.mark.parametrize("level", ["Guide", "Banker"])
def test_a_game_left_at_its_score_sheet_was_scored_on_paper(switch_on, tmp_path, level):
    at_the_score_sheet(switch_on, level).press(Key.STAR)
    table = switch_on()
    assert charted(table) == ["–", "1", "–"]
    start_afresh(table)
    assert counted(table) == (0, 1, 1, 0)
    assert charted(table) == ["–", "1", "1"]
    first, second = listing(Archive(tmp_path / "data")).splitlines()
    assert first.endswith("on paper") and second.endswith("playing")


def test_a_game_that_went_on_from_its_score_sheet_is_only_unfinished(switch_on):
    table = at_the_score_sheet(switch_on)
    table.press(Key.MENU, "Undo")
    start_afresh(table)
    assert counted(table) == (0, 1, 0, 0)


def test_players_who_come_back_to_the_sheet_still_finish(switch_on):
    table = at_the_score_sheet(switch_on)
    assert charted(table) == ["–", "1", "–"]
    table.table.home()
    table.open("doodads")
    table.press("Continue")
    while "Play again" not in table.keys.values():
        table.press(table.keys[Key.STAR])
    start_afresh(table)
    assert counted(table)[:3] == (1, 0, 0)
