from enum import StrEnum

import pytest
from msgspec import Struct

from companion.table.notes import Note
from tests.support.counting import begin, resume


class Suit(StrEnum):
    CUPS = "cups"


class Hand(Struct, frozen=True):
    cards: tuple[Suit, ...]


TURNS = Note[int]("turns", default=0)
HAND = Note[Hand | None]("hand", default=None)
NAMES = Note[list[str]]("names", default=[])


def test_notes_come_back_with_their_types_after_a_restart(switch_on):
    play = begin(switch_on())
    play.notes[TURNS] += 2
    play.notes[HAND] = Hand((Suit.CUPS,))
    notes = resume(switch_on()).notes
    assert (notes[TURNS], notes[HAND], notes[NAMES]) == (2, Hand((Suit.CUPS,)), [])
    assert notes[HAND].cards[0] is Suit.CUPS


def test_a_new_game_starts_from_the_defaults(table):
    play = begin(table)
    play.notes[NAMES].append("Bo")
    play.notes[TURNS] = 5
    notes = begin(table).notes
    assert (notes[TURNS], notes[NAMES]) == (0, [])


@pytest.mark.parametrize("wrong", ["two", 2.5, None, object()])
def test_a_value_of_the_wrong_type_is_refused_by_name_and_changes_nothing(table, wrong):
    notes = begin(table).notes
    notes[TURNS] = 1
    with pytest.raises(TypeError, match="the note 'turns' cannot hold"):
        notes[TURNS] = wrong
    assert notes[TURNS] == 1


def test_a_note_without_a_type_is_told_so(table):
    with pytest.raises(TypeError, match="'bare' needs a type"):
        begin(table).notes[Note("bare", 0)]


def test_a_stored_note_that_does_not_fit_costs_only_itself_and_is_kept(table, caplog):
    begin(table).jot(turns="many", names=["Bo"])
    play = resume(table)
    assert [play.notes[TURNS], play.notes[TURNS], play.notes[NAMES]] == [0, 0, ["Bo"]]
    assert caplog.text.count("'turns' cannot be read") == 1
    play.make(1)
    assert resume(table).jottings["turns"] == "many"


@pytest.mark.parametrize("garbled", [7, {"id": "x"}, {"id": 1, "seconds": 0, "jottings": []}])
def test_a_garbled_bookmark_costs_no_move(table, garbled):
    begin(table).make(3)
    table.table.store.remember("play/counting", garbled)
    assert resume(table).state == 3


def test_a_games_own_notes_outlast_its_plays_and_a_restart(switch_on):
    begin(switch_on()).game.notes[TURNS] = 7
    play = begin(switch_on())
    assert (play.game.notes[TURNS], play.notes[TURNS]) == (7, 0)
