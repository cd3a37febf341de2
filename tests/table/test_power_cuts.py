"""Whatever moment the power fails at, a press is stored whole and an ending is not lost."""

import pytest

from companion.store.archive import Archive
from companion.table.notes import Note
from companion.table.screen import Action
from hardware.keys import Key
from tests.games.doodads.screens.party import Party
from tests.support.counting import Blank, begin
from tests.support.dodo import release

TURNS = Note[int]("turns", default=0)


def test_a_press_reaches_the_disk_in_one_commit_before_its_frame(table, tmp_path, monkeypatch):
    store, archive, seen = table.table.store, Archive(tmp_path / "data"), []

    def on_disk():
        notes = archive.recall("play/counting")["jottings"]
        return list(archive.game(1).moves), notes, archive.recall("other")

    class Busy(Blank):
        def actions(self):
            return {Key.STAR: Action("Go", "icons/play", self.go)}

        def go(self):
            for write in (
                lambda: self.play.record(1),
                lambda: self.play.notes.__setitem__(TURNS, 1),
                lambda: store.remember("other", True),
                lambda: self.play.make(2),
            ):
                write()
                store.flush(30)  # Even this must not let half a press through.
                seen.append(on_disk())

    begin(table, Busy)
    monkeypatch.setattr(table.loop.display, "show", lambda _: seen and seen.append(on_disk()))
    table.press("Go")
    assert seen[:5] == [([], {}, None)] * 4 + [([1, 2], {"turns": 1}, True)]


def doudou_revealing(switch_on):
    table = switch_on()
    table.open("doudou")
    table.press("Play")
    table.scan("lion/cubes")
    table.press("Guess", "Lion", "Cubes", "Reveal")
    return table, "doudou", "You found it!"


def dodo_falling(switch_on):
    table = switch_on()
    release(table)
    table.wait(30.5)
    return table, "dodo", "The egg fell"


def doodads_scored(switch_on):
    party = Party(switch_on)
    party.begin("Banker", 2)
    party.press("More", "End game", "We agree")
    party.enter(1, 0, 0, 0, 0, 0)
    return party.table, "doodads", "Yellow wins!"


ENDINGS = (doudou_revealing, dodo_falling, doodads_scored)


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_ending_that_was_cut_off_is_shown_again_and_counted_once(switch_on, ending):
    table, game, words = ending(switch_on)
    counted = table.table.store.statistics()
    assert counted[0].outcomes.keys() <= {"won", "lost", "finished"}
    for _cut in range(2):
        table = switch_on()
        assert table.shows("Continue")
        table.open(game)
        table.press("Continue")
        table.wait(7)
        assert table.shows(words)
    table.wait(10)
    assert table.table.store.statistics() == counted and not table.table.tally.finished
    assert not switch_on().shows("Continue")


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_ending_that_the_players_left_is_not_offered_again(switch_on, ending):
    table, _game, _words = ending(switch_on)
    table.table.home()
    assert not switch_on().shows("Continue")


def test_a_result_that_is_shown_again_can_still_be_undone(switch_on):
    doodads_scored(switch_on)
    table = switch_on()
    table.open("doodads")
    table.press("Continue", Key.MENU, "Undo")
    assert switch_on().table.store.has_unfinished("doodads")
