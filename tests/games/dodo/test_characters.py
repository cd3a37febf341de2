import pytest

from companion.bundled import bundled
from companion.games.dodo.ladder import LADDER
from companion.games.dodo.pictures.characters import (
    CHARACTERS,
    REACTION_SECONDS,
    Mood,
    draw_chick,
    draw_dodo,
)
from companion.ui.blinking import is_blinking, seconds_to_next_blink
from companion.ui.geometry import STAGE, Box
from companion.ui.scene import Scene
from tests.support.proofreader import faults_in

BOX = Box.around(STAGE.centre, 200)
AGES = [frame / 30 for frame in range(12 * 30)]


def dodo(mood, age, is_calm=False):
    scene = Scene()
    draw_dodo(scene, BOX, mood, age, is_calm)
    return tuple(scene.shapes)


def chick(level, age):
    scene = Scene()
    draw_chick(scene, BOX, level.id, age)
    return tuple(scene.shapes)


@pytest.mark.parametrize("is_calm", [False, True])
@pytest.mark.parametrize("mood", Mood)
def test_the_dodo_reacts_and_then_only_blinks(mood, is_calm):
    assert len({dodo(mood, age, is_calm) for age in AGES if age < REACTION_SECONDS}) > 1
    later = {
        (is_blinking(age), dodo(mood, age, is_calm)) for age in AGES if age >= REACTION_SECONDS
    }
    assert len(later) == len({shapes for _, shapes in later}) == 2
    assert not [fault for age in AGES for fault in faults_in(dodo(mood, age, is_calm))]


@pytest.mark.parametrize("mood", Mood)
def test_a_calm_dodo_keeps_its_seat(mood):
    assert {shape.box for age in AGES for shape in dodo(mood, age, is_calm=True)} == {BOX}


@pytest.mark.parametrize("level", LADDER, ids=lambda level: level.id)
def test_a_chick_blinks_when_a_waiting_screen_expects_it(level):
    looks = {chick(level, age) for age in AGES}
    assert len(looks) == 2
    assert not [fault for look in looks for fault in faults_in(look)]
    for age in AGES:
        halfway = age + seconds_to_next_blink(age + 0.001, CHARACTERS) / 2
        assert chick(level, age + 0.001) == chick(level, halfway + 0.001)


@pytest.mark.parametrize("folder", ["chicks", "levels"])
def test_each_level_has_a_picture_of_its_own(folder):
    art = bundled("assets") / "art" / "dodo" / folder
    assert len({(art / f"{level.id}.svg").read_text() for level in LADDER}) == len(LADDER)
