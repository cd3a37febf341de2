import pytest

from companion.table.play import Play
from companion.table.table import Table
from hardware.keys import Key
from tests.support.counting import Blank, Counting, begin, resume


def test_a_screen_can_assign_nothing_on_the_table(table):
    readable = [name for name, member in vars(Table).items() if isinstance(member, property)]
    assert {"now", "play", "settings"} <= set(readable)
    for name in (*readable, "something_new"):
        with pytest.raises(AttributeError):
            setattr(table.table, name, None)


def test_a_play_is_at_the_table_before_anything_of_it_is_called(table, monkeypatch):
    seen = []

    def screen(play):
        seen.append(table.table.play is play)
        return Blank(play)

    monkeypatch.setattr(Counting, "on_resumed", lambda _game, play: screen(play))
    screen(Play.begin(Counting(table.table, screen), {}))
    table.table.home()
    resume(table, screen)
    assert seen == [True] * 3


def test_it_stays_there_through_every_change_of_screen_until_the_players_leave(table):
    play = begin(table)
    for change in (table.table.open, table.table.replace, table.table.start_over):
        change(Blank(play))
        assert table.table.play is play
    table.press(Key.MENU, "Leave")
    assert table.table.play is None and table.table.game is None
