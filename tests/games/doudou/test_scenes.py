"""The poses, the hello, the album's portraits and the two endings."""

import re
from itertools import pairwise, product

import pygame
import pytest
from PIL import Image

from companion.bundled import bundled
from companion.games.doudou import gallery
from companion.games.doudou.pictures import ending
from companion.games.doudou.pictures.characters import (
    HELLO_SECONDS,
    POPS_OUT_AT,
    Pose,
    alive,
    draw_hello,
    draw_in_hideaway,
    posed,
)
from companion.ui import palette
from companion.ui.geometry import SCREEN, STAGE, Box
from companion.ui.painter import Painter
from companion.ui.scene import Picture, Scene
from companion.ui.viewport import Viewport
from tests.support.flashes import most_flashes_a_second

DOUDOUS = [f"doudou/doudous/{name}" for name in gallery.DOUDOUS]
HIDEAWAYS = [f"doudou/hideaways/{name}" for name in gallery.HIDEAWAYS]
FROG, TENT = "doudou/doudous/frog", "doudou/hideaways/tent"
BED = "doudou/hideaways/bed"
TITLE_HEIGHT = 76
SECONDS = {
    "hello": HELLO_SECONDS,
    "found": ending.FOUND_SECONDS,
    "tucked_in": ending.TUCKED_IN_SECONDS,
}
every_story = pytest.mark.parametrize("story", SECONDS)
both_endings = pytest.mark.parametrize("story", ["found", "tucked_in"])


def frame(story, age, doudou=FROG, hideaway=TENT, detectives=4, is_calm=False):
    scene = Scene()
    if story == "hello":
        draw_hello(scene, age, doudou, hideaway, is_calm)
    else:
        getattr(ending, f"draw_{story}")(scene, age, doudou, hideaway, detectives, is_calm)
    return scene


def film(story, rate=10, **cast):
    return [frame(story, n / rate, **cast) for n in range(int(SECONDS[story] * rate) + 2)]


def painted(scenes, size=(200, 120)):
    painter = Painter(pygame.Surface(size, depth=32), Viewport(size))
    for scene in scenes:
        painter.paint(scene.shapes)
        yield pygame.image.tobytes(painter.surface, "RGB"), size


def showing(scene, picture):
    names = {posed(picture, pose) for pose in Pose}
    return [shape for shape in scene.shapes if isinstance(shape, Picture) and shape.name in names]


def exists(picture):
    return (bundled("assets") / "art" / f"{picture}.svg").is_file()


@pytest.fixture
def photo(tmp_path):
    Image.new("RGB", (60, 40), (255, 0, 255)).save(tmp_path / "mine.png")
    return str(tmp_path / "mine.png")


def magenta_in(pixels):
    """The table keeps a photograph as a JPEG, which may move a colour by a step or two."""
    return len(re.findall(rb"[\xfc-\xff][\x00-\x03][\xfc-\xff]", pixels))


@pytest.mark.parametrize("doudou", DOUDOUS)
def test_every_doudou_looks_different_in_every_pose(doudou):
    scenes = [Scene() for _ in Pose]
    for scene, pose in zip(scenes, Pose, strict=True):
        scene.picture(posed(doudou, pose), SCREEN)
    assert len(set(painted(scenes))) == len(Pose)


def test_a_picture_without_poses_comes_back_unchanged(photo):
    for picture, pose in product((photo, TENT), Pose):
        assert posed(picture, pose) == picture


def test_a_doudou_blinks_now_and_then():
    seen = [alive(FROG, n / 20) for n in range(220)]
    assert set(seen) == {FROG, posed(FROG, Pose.BLINKING)}
    assert seen.count(FROG) > 200


@every_story
def test_every_picture_exists_and_there_are_no_words(story):
    for doudou, hideaway in zip(DOUDOUS, HIDEAWAYS, strict=True):
        scenes = film(story, doudou=doudou, hideaway=hideaway)
        assert all(map(exists, {name for scene in scenes for name in scene.pictures}))
        assert not any(scene.texts for scene in scenes)


@every_story
@pytest.mark.parametrize("is_calm", [False, True])
def test_it_keeps_changing_and_then_stands_still(story, is_calm):
    scenes = film(story, is_calm=is_calm)
    for second in range(int(SECONDS[story])):
        assert len(set(painted(scenes[10 * second : 10 * second + 11]))) > 1, second
    for later in (0.1, 1.7, 600):
        last = frame(story, SECONDS[story] + later, is_calm=is_calm)
        assert last.shapes == frame(story, SECONDS[story], is_calm=is_calm).shapes


@both_endings
def test_the_last_picture_shows_everyone_under_the_title(story):
    for doudou, hideaway, detectives in product(DOUDOUS, HIDEAWAYS, (1, 2, 3, 4)):
        scene = frame(story, 60, doudou, hideaway, detectives)
        (toy,), (cover,) = showing(scene, doudou), showing(scene, hideaway)
        assert STAGE.contains(toy.box.centre)
        is_in_its_hideaway = toy.box.centre[0] >= cover.box.x
        assert is_in_its_hideaway == (story == "tucked_in" and hideaway == BED)
        team = {name.split("/")[-1][0] for name in scene.pictures if "/detectives/" in name}
        assert len(team) == detectives
        tops = [shape.box.y for shape in scene.shapes if shape.box.width < STAGE.width]
        assert min(tops) >= TITLE_HEIGHT


@pytest.mark.parametrize("hideaway", HIDEAWAYS)
def test_the_room_has_one_bed(hideaway):
    for scene in film("tucked_in", hideaway=hideaway):
        assert (BED in scene.pictures) != ("doudou/scenes/cot-back" in scene.pictures)


@pytest.mark.parametrize("is_calm", [False, True])
def test_going_to_sleep_in_the_hideaway_does_not_flash(is_calm):
    scenes = film("tucked_in", 30, doudou="doudou/doudous/rabbit", hideaway=BED, is_calm=is_calm)
    assert most_flashes_a_second(list(painted(scenes)), 30) <= 3


@pytest.mark.parametrize(
    ("story", "moment", "pose"),
    [
        ("hello", POPS_OUT_AT, Pose.HAPPY),
        ("found", ending.JUMPS_OUT_AT, Pose.HAPPY),
        ("tucked_in", ending.PEEKS_AT, Pose.AWAKE),
        ("tucked_in", ending.YAWNS_AT, Pose.YAWNING),
        ("tucked_in", ending.ASLEEP_AT, Pose.ASLEEP),
    ],
)
def test_things_happen_when_their_sounds_are_due(story, moment, pose):
    assert posed(FROG, pose) not in frame(story, moment - 0.02).pictures
    assert posed(FROG, pose) in frame(story, moment + 0.02).pictures


@every_story
@pytest.mark.parametrize("is_calm", [False, True])
def test_nothing_flashes(story, is_calm):
    scenes = film(story, 30, doudou="doudou/doudous/penguin", is_calm=is_calm)
    assert most_flashes_a_second(list(painted(scenes)), 30) <= 3


@pytest.mark.parametrize(
    ("doudou", "hideaway"),
    [*((doudou, None) for doudou in DOUDOUS), *((None, hideaway) for hideaway in HIDEAWAYS)],
)
def test_a_piece_alone_says_hello_without_flashing(doudou, hideaway):
    frames = list(painted(film("hello", 30, doudou=doudou, hideaway=hideaway)))
    assert len(set(frames)) > 5
    assert most_flashes_a_second(frames, 30) <= 3


def test_each_doudou_has_a_move_of_its_own():
    def path(doudou):
        scenes = film("hello", doudou=doudou, hideaway=None)
        return tuple((toy.box, toy.angle) for scene in scenes for toy in showing(scene, doudou))

    assert len(set(map(path, DOUDOUS))) == len(DOUDOUS)


@every_story
def test_a_calm_story_has_no_shaking_or_confetti(story):
    scenes = film(story, is_calm=True)
    assert len({showing(scene, TENT)[0] for scene in scenes}) == 1
    assert not any("confetti" in name for scene in scenes for name in scene.pictures)


@every_story
def test_a_photograph_moves_as_a_card_and_is_seen_at_the_end(story, photo):
    scenes = film(story, doudou=photo)
    places = [toy.box for scene in scenes for toy in showing(scene, photo)]
    assert sum(before != after for before, after in pairwise(places)) > 8
    *_, (pixels, _size) = painted(scenes)
    assert magenta_in(pixels) > 200


@every_story
def test_a_photograph_can_be_the_hideaway(story, photo):
    *_, (pixels, _size) = painted(film(story, hideaway=photo))
    assert magenta_in(pixels) > 1500


def test_a_portrait_fills_its_box_and_stays_inside(photo):
    box, size = Box.around(SCREEN.centre, 440), (200, 120)
    for doudou, hideaway in product([*DOUDOUS, photo], [*HIDEAWAYS, photo]):
        scene = Scene()
        scene.plate(SCREEN, palette.WHITE, radius=0)
        draw_in_hideaway(scene, box, doudou, hideaway)
        ((pixels, _size),) = painted([scene])
        ink = Image.frombytes("RGB", size, pixels).convert("L").point(lambda grey: grey < 200)
        left, top, right, bottom = ink.getbbox()
        assert left >= 44 and top >= 4 and right <= 156 and bottom <= 116, (doudou, hideaway)
        assert max(right - left, bottom - top) > 80, (doudou, hideaway)


@pytest.mark.parametrize("name", ["put-away", "take-off", "turn-up", "hush", "sleep"])
def test_the_wordless_instructions_are_drawn(name):
    assert exists(f"doudou/{name}")
