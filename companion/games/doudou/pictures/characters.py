"""The Doudous as characters: their poses, their hello, and their portrait in the album.

A Doudou or a hideaway is named as in `Look.art`. A photograph has no poses, and moves as a card.
"""

from enum import Enum

from companion.games.doudou import gallery
from companion.games.doudou.pictures.moves import move_of
from companion.games.doudou.pictures.peeping import hidden, peeping, size_for
from companion.games.doudou.pictures.staging import (
    ROOM,
    Spot,
    draw_at,
    draw_rustling,
    draw_shadow,
    on_floor,
)
from companion.ui.blinking import is_blinking
from companion.ui.geometry import STAGE, Box
from companion.ui.motion import progress, steady
from companion.ui.scene import Scene

POPS_OUT_AT = 0.9
HELLO_SECONDS = 3.6

_PEEPS_AT = 0.4
_LANDS_AT = POPS_OUT_AT + 0.5
_MOVE_SECONDS = 1.3
_WAVE_SECONDS = 0.22
_POSES = {f"doudou/doudous/{name}": f"doudou/poses/{name}" for name in gallery.DOUDOUS}


class Pose(Enum):
    AWAKE = "awake"
    BLINKING = "blinking"
    HAPPY = "happy"
    ASLEEP = "asleep"
    YAWNING = "yawning"
    WAVING = "waving"
    WAVING_LOW = "waving-low"


def posed(picture: str, pose: Pose) -> str:
    """A picture without poses comes back unchanged."""
    if pose is Pose.AWAKE or picture not in _POSES:
        return picture
    return f"{_POSES[picture]}-{pose.value}"


def alive(picture: str, age: float, character: int = 0) -> str:
    """Awake, with a blink now and then. Characters with different numbers blink apart."""
    return posed(picture, Pose.BLINKING if is_blinking(age, character) else Pose.AWAKE)


def draw_hello(
    scene: Scene, age: float, doudou: str | None, hideaway: str | None, is_calm: bool = False
) -> None:
    """Fills the stage. The Doudou pops out of the hideaway, or either one greets alone."""
    scene.backdrop(ROOM)
    if doudou and hideaway:
        _draw_popping_out(scene, age, doudou, hideaway, is_calm)
    elif doudou:
        spot = on_floor(STAGE.centre[0], size_for(doudou, 240))
        _draw_greeting(scene, age, doudou, spot, 0.3, is_calm)
    elif hideaway:
        spot = on_floor(STAGE.centre[0], 290)
        draw_shadow(scene, spot.x, 250)
        draw_rustling(scene, hideaway, spot, age, (0.2, 1.3, 2.4), is_calm)


def draw_in_hideaway(scene: Scene, box: Box, doudou: str, hideaway: str) -> None:
    """A still of the Doudou peeping happily from its hideaway, as large as fits in the box."""
    cover = Spot(0, 0, 1)
    toy = peeping(doudou, size_for(doudou, 0.92), hideaway, cover)
    reach = toy.box.inset(-0.05)  # It leans past its upright box.
    left, top = min(reach.x, cover.box.x), min(reach.y, cover.box.y)
    right, bottom = max(reach.right, cover.box.right), max(reach.bottom, cover.box.bottom)
    scale = min(box.width / (right - left), box.height / (bottom - top))
    x = box.centre[0] - scale * (left + right) / 2
    y = box.centre[1] - scale * (top + bottom) / 2
    for picture, spot in ((posed(doudou, Pose.WAVING), toy), (hideaway, cover)):
        fitted = Spot(x + spot.x * scale, y + spot.y * scale, spot.size * scale, spot.angle)
        draw_at(scene, picture, fitted)


def _draw_popping_out(scene: Scene, age: float, doudou: str, hideaway: str, is_calm: bool) -> None:
    cover, landing = on_floor(550, 280), on_floor(270, size_for(doudou, 210))
    peep = peeping(doudou, landing.size, hideaway, cover)
    draw_shadow(scene, cover.x, 240)
    if _PEEPS_AT < age < POPS_OUT_AT:
        draw_at(scene, doudou, hidden(cover).towards(peep, progress(age, _PEEPS_AT, 0.3)))
    elif POPS_OUT_AT <= age < _LANDS_AT:
        flown = progress(age, POPS_OUT_AT, _LANDS_AT - POPS_OUT_AT, steady)
        draw_at(
            scene, posed(doudou, Pose.HAPPY), peep.towards(landing, flown, 0 if is_calm else 70)
        )
    draw_rustling(scene, hideaway, cover, age, (0,), is_calm)
    if age >= _LANDS_AT:
        _draw_greeting(scene, age, doudou, landing, _LANDS_AT, is_calm)


def _draw_greeting(
    scene: Scene, age: float, doudou: str, spot: Spot, start: float, is_calm: bool
) -> None:
    """The Doudou does its own move, and then waves."""
    waves_at = start + _MOVE_SECONDS
    if age < start:
        pose = Pose.AWAKE
    elif age < waves_at:
        pose = Pose.HAPPY
        if not is_calm:
            spot = move_of(doudou)(spot, progress(age, start, _MOVE_SECONDS, steady))
    else:
        beat = int((age - waves_at) / (_WAVE_SECONDS * (2 if is_calm else 1)))
        is_low = beat % 2 == 1 and age < HELLO_SECONDS
        pose = Pose.WAVING_LOW if is_low else Pose.WAVING
        if is_low and doudou not in _POSES and not is_calm:
            spot = spot.moved(turn=-6)  # With no arm to wave, the whole card does.
    draw_shadow(scene, spot.x, 140)
    draw_at(scene, posed(doudou, pose), spot)
