from functools import partial

import pytest

from companion.games.dodo.ladder import LADDER
from companion.games.dodo.pictures import ending
from companion.ui.display import Offscreen
from companion.ui.geometry import STAGE
from companion.ui.scene import Scene
from tests.support.flashes import most_flashes_a_second
from tests.support.proofreader import faults_in

FRAMES_A_SECOND = 30
SIZE = (200, 120)
ENDINGS = {
    level.id: (partial(ending.draw_hatching, level_id=level.id), ending.HATCHING_SECONDS)
    for level in LADDER
} | {"rescue": (ending.draw_rescue, ending.RESCUE_SECONDS)}

every_ending = pytest.mark.parametrize("name", ENDINGS)
calm_or_not = pytest.mark.parametrize("is_calm", [False, True], ids=["lively", "calm"])


def shapes_at(name, age, is_calm=False):
    scene = Scene()
    ENDINGS[name][0](scene, age, is_calm=is_calm)
    return scene.shapes


def film(name, is_calm, start=0, seconds=None):
    frames = round((seconds or ENDINGS[name][1] + 0.5) * FRAMES_A_SECOND)
    return [shapes_at(name, start + n / FRAMES_A_SECOND, is_calm) for n in range(frames)]


def shows(name, age, part):
    return any(part in shape.name for shape in shapes_at(name, age))


@every_ending
@calm_or_not
def test_nothing_flashes_and_the_picture_keeps_changing(name, is_calm):
    display, frames = Offscreen(SIZE), []
    for shapes in film(name, is_calm):
        display.show(shapes)
        frames.append((display.pixels(), SIZE))
    assert most_flashes_a_second(frames, FRAMES_A_SECOND) <= 3
    twice_a_second = frames[: int(ENDINGS[name][1] - 1) * FRAMES_A_SECOND + 1 : 15]
    assert len(set(twice_a_second)) >= len(twice_a_second) - is_calm


@every_ending
@calm_or_not
def test_every_picture_exists(name, is_calm):
    frames = film(name, is_calm, seconds=20)
    assert not list(faults_in({shape.name: shape for frame in frames for shape in frame}.values()))


@every_ending
@calm_or_not
def test_it_ends_on_a_still_in_which_only_eyes_move(name, is_calm):
    frames = film(name, is_calm, start=ENDINGS[name][1], seconds=12)
    assert len({tuple(frame) for frame in frames}) > 1
    with_open_eyes = {
        tuple((s.name.replace("-blink", "").replace("blinking/", ""), s.box) for s in frame)
        for frame in frames
    }
    assert len(with_open_eyes) == 1


@every_ending
def test_the_still_leaves_room_for_a_title_and_a_card(name):
    main = ("poses/", "chicks/", "ending/egg", "heart", "boy", "girl")
    figures = [shape.box for shape in shapes_at(name, 60) if any(p in shape.name for p in main)]
    assert len(figures) > 2
    assert all(box.y >= 76 and box.right <= STAGE.right - 200 for box in figures)


@every_ending
def test_calm_has_no_spinning_and_no_confetti(name):
    for is_calm in (False, True):
        shapes = [shape for frame in film(name, is_calm) for shape in frame]
        assert any(shape.angle or "confetti" in shape.name for shape in shapes) != is_calm


@every_ending
def test_a_calm_camera_stands_still_and_sees_the_egg_from_the_start(name):
    for is_calm in (False, True):
        frames = film(name, is_calm)
        bridges = {shape.box for frame in frames for shape in frame if "bridge" in shape.name}
        assert (len(bridges) == 1) == is_calm
        (egg,) = (shape for shape in frames[0] if "/egg" in shape.name)
        assert STAGE.contains(egg.box.centre)


@every_ending
def test_few_sprites_need_rasterising(name):
    shapes = [shape for frame in film(name, is_calm=False) for shape in frame]
    assert len({(round(shape.box.width), *shape[1:]) for shape in shapes}) < 90


@pytest.mark.parametrize(
    ("name", "moment", "part"),
    [
        ("stroll", ending.CRACKS_AT, "egg-cracked"),
        *((level.id, ending.HATCHES_AT, f"/{level.id}") for level in LADDER),
        ("rescue", ending.SPLASHES_AT, "splash"),
        ("rescue", ending.RESCUED_AT, "hugging"),
    ],
)
def test_the_picture_keeps_time_with_the_sounds(name, moment, part):
    assert not shows(name, moment - 0.01, part)
    assert shows(name, moment, part)
