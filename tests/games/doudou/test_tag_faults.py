"""What the players see when tags and the reader misbehave."""

import random

import pytest

from hardware.keys import PANEL_KEYS, Key

STRANGER = "04AABBCCDDEEFF"


@pytest.fixture
def showing(table, we):
    """A table that waits for the first clue."""
    we.hide(table)
    table.press("Show clues")
    table.ear.sounds.clear()
    return table


def test_a_tile_resting_for_ten_minutes_arrives_once(showing, we):
    showing.lay("teddy/bed")
    for _ in range(20):
        showing.wait(30)
        showing.poll_for(0.1)
    assert we.moves(showing)[1:] == [{"clue": "teddy/bed"}]
    assert showing.ear.sounds == ["doudou-teddy"]


def test_a_tile_that_misses_every_other_poll_arrives_once(showing):
    showing.reader.miss_polls(every=2)
    showing.lay("teddy/bed")
    showing.poll_for(3)
    assert showing.ear.sounds == ["doudou-teddy"]


def test_uids_that_start_alike_are_two_tiles(showing, we):
    assert showing.uids["teddy/bed"][:6] == showing.uids["frog/cubes"][:6]
    showing.scan("teddy/bed", "frog/cubes")
    assert we.moves(showing)[1:] == [{"clue": "teddy/bed"}, {"clue": "frog/cubes"}]


def test_piled_tiles_are_asked_for_one_at_a_time(showing, we):
    showing.reader.lay(showing.uids["frog/cubes"])
    showing.lay("teddy/bed")
    showing.poll_for(2)
    assert showing.shows("One tile at a time")
    assert len(we.moves(showing)) <= 2


@pytest.mark.parametrize("fault", ["send_bad_checksum", "send_half_frame"])
def test_the_next_good_tile_is_read_after_a_garbled_frame(showing, we, fault):
    getattr(showing.reader, fault)()
    showing.lay("teddy/bed")
    showing.poll_for(1.5)
    assert we.moves(showing)[1:] == [{"clue": "teddy/bed"}]


def test_a_phone_is_not_enrolled_and_the_screen_says_why(switch_on):
    table = switch_on(enrol=False)
    table.open("doudou")
    table.press("Enrol tiles", "They match", "They match")
    table.reader.lay_phone()
    table.poll_for(1)
    assert table.shows("That is a phone")
    assert not table.table.tags.tags()


def test_an_unknown_solution_offers_enrolment_and_a_deal(table):
    table.open("doudou")
    table.press("Play")
    table.scan(STRANGER)
    assert table.shows("I do not know that tile")
    assert {"Enrol tiles", "Deal for us"} <= set(table.keys.values())


def test_an_unknown_tag_or_another_box_spends_nothing(showing, we):
    showing.scan(STRANGER)
    assert showing.shows("I do not know that tile")
    showing.table.tags.enrol(STRANGER, "2", "teddy/bed")
    showing.scan(STRANGER)
    assert showing.shows("another box")
    assert len(we.moves(showing)) == 1


def test_without_the_reader_a_known_clue_is_picked_by_key_until_it_reconnects(table, we):
    we.hide(table, clues=we.clues)
    we.unplug(table)
    assert table.shows("Tile reader is off") and table.shows("Press the yellow star")
    table.press("Ask", "Next clue", "Cubes")
    we.hear_the_answer(table)
    assert we.moves(table)[-1] == {"ask": {"tile": "teddy/cubes", "about": "hideaway"}}
    we.plug_in(table)
    table.scan("lion/bed")
    assert table.shows("Is it the lion?")


def test_losing_the_reader_among_the_clues_leaves_questions_by_name(showing, we):
    showing.scan(*we.clues[:3])
    we.unplug(showing)
    showing.press("No clues", "Ask", "Doudou", "Lion")
    we.hear_the_answer(showing)
    assert we.moves(showing) == [{"hide": "lion/cubes"}, {"ask": {"doudou": "lion"}}]


@pytest.mark.parametrize("seed", range(2))
def test_stray_presses_and_tags_break_no_screen_and_no_box(table, seed):
    chance, before = random.Random(seed), dict(table.table.tags.tags())
    table.open("doudou")
    for _ in range(150):
        if chance.random() < 0.1:
            table.scan(chance.choice([STRANGER, *list(table.uids)[:9]]))
        if table.table.game is None or table.table.game.name != "doudou":
            table.table.home()
            table.press(Key.HEART, Key.MOON)
        table.press(chance.choice(PANEL_KEYS))
    assert table.table.tags.tags() == before
