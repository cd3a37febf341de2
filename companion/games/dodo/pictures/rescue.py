"""The kind loss: the egg tumbles into the sea, and the dodo fishes it out and hugs it."""

import math

from companion.games.dodo.pictures import shore
from companion.games.dodo.pictures.characters import pose
from companion.ui.blinking import is_blinking
from companion.ui.geometry import STAGE, Box, Point
from companion.ui.layout import inside
from companion.ui.motion import Motion, hop, progress, steady, wobble
from companion.ui.scene import Scene

SPLASHES_AT = 1.6
RESCUED_AT = 4.7
"""The hug begins."""
RESCUE_SECONDS = 6.2

_TEETERS_AT = 0.7
_FALLS_AT = 1.1
_BOBS_UP_AT = SPLASHES_AT + shore.SPLASH_SECONDS
_RINGED_AT = 3.2
_LIFTED_AT = 3.4
_SET_DOWN_AT = 4.3
_PAN = Motion(170).wait(_LIFTED_AT - 0.4).to(0, 1.5)

_EDGE = 80
_ROLLS_FROM, _CALMLY_FROM, _BRINK = -114, 20, 170
_ISLET = inside(STAGE, left=272, top=120, width=440, height=244)
_AFLOAT = (244, 300)
_ASHORE = (422, 272)
_DODO_FROM, _DODO_ASHORE = (-330, 100), (356, 226)
_BOY = (542, 256)
_GIRL = shore.on_path(46, _EDGE, 142)
_RING = (150, 144)
_RING_ABOVE_EGG = 14
_DODO_ABOVE_EGG = 158
_ROPE_HAULED_IN = 66
_ROPE_LENGTHS = 4
_WINGS = (240, 144)
_HEARTS = ((496, 140), (454, 108), (410, 100))


def draw_rescue(scene: Scene, age: float, is_calm: bool = False) -> None:
    """Fills the stage. From RESCUE_SECONDS on, only the dodo's and the egg's eyes move."""
    land = Scene()
    shore.draw_land(land, _EDGE, "dodo/ending/broken-bridge")
    land.picture("dodo/ending/islet", _ISLET)
    _draw_villagers(land, age, is_calm)
    if age < SPLASHES_AT:
        _draw_tumble(land, age, is_calm)
    shore.draw_splash(land, _AFLOAT[0], age - SPLASHES_AT, 190, is_calm)
    if age < RESCUED_AT:
        _draw_airlift(land, age, is_calm)
    else:
        _draw_hug(land, age, is_calm)
    pan = shore.pan_at(_PAN, age, is_calm)
    shore.draw_shot(scene, land, pan, shore.swell_at(age, RESCUE_SECONDS, is_calm))


def _draw_villagers(scene: Scene, age: float, is_calm: bool) -> None:
    if age >= _SET_DOWN_AT:
        doing = shore.cheering(age, not is_calm and age < RESCUE_SECONDS - 0.25)
    else:
        doing = "gasping" if _TEETERS_AT <= age < _BOBS_UP_AT + 0.5 else "watching"
    x, y = shore.leap(shore.on_path(-360, _EDGE, 142), _GIRL, progress(age, 2.7, 1.8))
    step = 0 if is_calm else 8 * hop(age, 2.7, 1.8, times=4)
    shore.draw_villager(scene, "girl", (x, y - step), doing)
    shore.draw_villager(scene, "boy", _BOY, doing)


def _draw_tumble(scene: Scene, age: float, is_calm: bool) -> None:
    roll = progress(age, 0, _TEETERS_AT, steady)
    fall = progress(age, _FALLS_AT, SPLASHES_AT - _FALLS_AT, steady)
    start = _CALMLY_FROM if is_calm else _ROLLS_FROM
    on_path = shore.on_path(start + (_BRINK - start) * roll, _EDGE, shore.EGG_SIZE)
    centre = shore.leap(on_path, (_AFLOAT[0], 326), fall, height=56)
    teeter = wobble(age, _TEETERS_AT, _FALLS_AT - _TEETERS_AT, times=1)
    angle = 0 if is_calm else shore.turned(360 * roll + 180 * fall) + 12 * round(teeter)
    look = "egg" if age < _TEETERS_AT else "egg-worried" if age < _FALLS_AT else "egg-surprised"
    shore.draw_egg(scene, centre, look, angle)


def _draw_airlift(scene: Scene, age: float, is_calm: bool) -> None:
    """The dodo flies in with a lifebuoy, lowers it over the egg, and carries the egg ashore."""
    carried = shore.leap(_AFLOAT, _ASHORE, progress(age, _LIFTED_AT, _SET_DOWN_AT - _LIFTED_AT), 32)
    overhead = (carried[0], carried[1] - _DODO_ABOVE_EGG)
    x, _ = shore.leap(_DODO_FROM, overhead, progress(age, SPLASHES_AT, 1.1))
    lowered = progress(age, _RINGED_AT - 0.5, 0.5)
    _, y = shore.leap(_DODO_FROM, overhead, lowered)
    hangs = _DODO_ABOVE_EGG - _RING_ABOVE_EGG - _ROPE_HAULED_IN * (1 - lowered)
    ring = Box.around((x, y + hangs), *_RING)
    scene.picture("dodo/ending/ring-back", ring)
    if age < _SET_DOWN_AT:
        # Rounded up, so that any slack is behind the dodo.
        length = 1 + math.ceil((_ROPE_LENGTHS - 1) * lowered)
        scene.picture(f"dodo/ending/ring-ropes-{length}", ring)
    landing = progress(age, _SET_DOWN_AT, RESCUED_AT - _SET_DOWN_AT)
    shore.draw_flying_dodo(scene, shore.leap((x + 4, y), _DODO_ASHORE, landing), age, is_calm)
    if age >= _BOBS_UP_AT:
        look = "egg-surprised" if age < _BOBS_UP_AT + 0.4 else "egg"
        centre = _bobbed(carried, age, is_calm)
        shore.draw_egg(scene, centre, "egg-laughing" if age >= _LIFTED_AT else look)
    scene.picture("dodo/ending/ring-front", ring)


def _bobbed(centre: Point, age: float, is_calm: bool) -> Point:
    depth = 24 * (1 - progress(age, _BOBS_UP_AT, 0.2))
    bounce = 0 if is_calm else 22 * hop(age, _BOBS_UP_AT + 0.1, 0.5)
    return (centre[0], centre[1] + depth - bounce)


def _draw_hug(scene: Scene, age: float, is_calm: bool) -> None:
    since = age - RESCUED_AT
    is_squeezing = age < RESCUE_SECONDS - 0.2
    sway = 0 if is_calm else 5 * wobble(since, 0, 1.3, times=2)
    dodo = Box.around(_DODO_ASHORE, shore.DODO_SIZE).moved(sway, 0)
    ring = Box.around((_ASHORE[0] + sway, _ASHORE[1] - _RING_ABOVE_EGG), *_RING)
    resting = "egg-blink" if is_blinking(age, 1) else "egg"
    scene.picture("dodo/ending/ring-back", ring)
    scene.picture(pose("hugging", age, is_stirring=is_squeezing), dodo)
    shore.draw_egg(
        scene, (_ASHORE[0] + sway, _ASHORE[1]), "egg-laughing" if is_squeezing else resting
    )
    scene.picture("dodo/ending/ring-front", ring)
    scene.picture("dodo/ending/hugging-wings", Box.around(ring.centre, *_WINGS))
    shore.draw_hearts(scene, _HEARTS, since)
