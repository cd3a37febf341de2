import pytest

from companion.games.doudou.demo import pass_the_gate
from companion.store.values import Tag
from hardware.keys import Key

NEW = "04AABBCCDDEEFF"


def open_the_boxes(table):
    table.open("doudou")
    table.press("Enrol tiles")
    pass_the_gate(table)


@pytest.fixture
def fresh(switch_on):
    table = switch_on(enrol=False)
    table.open("doudou")
    table.press("Enrol tiles")
    return table


def test_a_box_is_enrolled_with_no_press_between_its_tiles(fresh):
    fresh.press("They match", "They match")
    for tile in fresh.uids:
        doudou, hideaway = tile.replace("-", " ").replace("bed", "little bed").split("/")
        assert fresh.ear.phrases[-2:] == [f"The {doudou}.", f"The {hideaway}."]
        fresh.scan(tile)
    assert fresh.table.tags.tags() == {uid: Tag("1", tile) for tile, uid in fresh.uids.items()}
    assert fresh.shows("Every tile is enrolled!")
    fresh.scan("frog/curtain")
    assert fresh.ear.phrases[-2:] == ["The frog.", "The curtain."]
    fresh.scan(NEW)
    assert fresh.shows("not enrolled")


def test_enrolment_is_stopped_and_continued_after_a_restart(fresh, switch_on):
    fresh.press("They match", "They match")
    fresh.scan("teddy/bed", "teddy/toy-box")
    fresh.press("Stop")
    table = switch_on(enrol=False)
    open_the_boxes(table)
    assert table.shows("2 of 25")
    table.press("Continue")
    table.scan(NEW)
    assert table.table.tags.tags()[NEW] == Tag("1", "teddy/cubes")


def test_a_tag_that_is_another_tile_is_refused_and_a_slip_can_be_undone(fresh):
    fresh.press("They match", "They match")
    fresh.scan(NEW, NEW)
    assert fresh.shows("already this other tile")
    assert fresh.table.tags.tags() == {NEW: Tag("1", "teddy/bed")}
    fresh.press("Undo", "Skip")
    fresh.scan(NEW)
    assert fresh.table.tags.tags() == {NEW: Tag("1", "teddy/toy-box")}


def test_one_lost_sticker_is_replaced(table):
    expected = dict(table.table.tags.tags())
    expected[NEW] = expected.pop(table.uids["frog/curtain"])
    open_the_boxes(table)
    table.press("Lost sticker", "Frog", "Curtain")
    table.scan("lion/bed", NEW)
    assert table.table.tags.tags() == expected


def test_the_check_frees_a_sticker_that_shows_the_wrong_picture(table):
    open_the_boxes(table)
    table.press("Check")
    table.scan("frog/bed")
    table.press("Not this one", "Done")
    assert table.shows("24 of 25")


def test_a_second_box_has_its_own_pieces(table, we):
    open_the_boxes(table)
    table.press("Other boxes", "New box", "Swap", "They match", "Swap", "Swap", "They match")
    table.scan("teddy/bed")
    assert table.shows("in another box")
    table.scan(NEW)
    assert table.table.tags.tags()[NEW] == Tag("2", "teddy/bed")
    table.table.home()
    we.hide(table, NEW)
    table.press("Guess", "Cat", "Basket", "Reveal")
    table.wait_for("Play again")
    assert table.ear.phrases[-5:-3] == ["It is the cat!", "In the basket!"]
    table.press("Play again")
    table.scan("lion/bed")
    table.press("Guess")
    assert table.keys[Key.STAR] == "Teddy"


def test_forgetting_a_box_leaves_the_others(table):
    table.table.tags.enrol(NEW, "2", "frog/bed")
    open_the_boxes(table)
    assert table.shows("Box 2")
    table.press("This box", "Forget box", "Forget")
    assert {tag.box for tag in table.table.tags.tags().values()} == {"1"}
    assert table.shows("25 of 25")


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ("", ("Cat", "Lion")),
        ("doudous: {teddy: {picture: pig}}", ("Pig", "Lion")),
        ("doudous: {lion: {picture: cat}}", ("Teddy", "Cat")),
    ],
)
def test_a_match_holds_until_the_settings_overrule_it(switch_on, we, settings, names):
    table = switch_on()
    open_the_boxes(table)
    table.press("This box", "Pictures", "Swap", "They match", "They match")
    table = switch_on({"doudou": settings})
    we.hide(table)
    table.press("Guess")
    assert (table.keys[Key.STAR], table.keys[Key.HEART]) == names


def test_a_wrong_key_closes_the_gate_and_staff_need_none(table):
    table.open("doudou")
    table.press("Enrol tiles")
    first = next(text for text in table.scene.texts if text.count(", ") == 4).split(", ")[0]
    table.press(first, first)
    assert table.table.screen.name == "lobby"
    assert table.games["doudou"].tiles().enrolment().name == "box-page"
