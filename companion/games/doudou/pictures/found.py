"""The win: the detectives tiptoe up, and the Doudou jumps out into their arms."""

import math

from companion.games.doudou.pictures.characters import Pose, posed
from companion.games.doudou.pictures.detectives import (
    Stance,
    back_to_front,
    draw_detective,
    draw_hugging_arms,
    embrace,
)
from companion.games.doudou.pictures.peeping import hidden, peeping, size_for
from companion.games.doudou.pictures.staging import (
    FLOOR,
    ROOM,
    Spot,
    draw_at,
    draw_rustling,
    draw_shadow,
    on_floor,
)
from companion.ui.geometry import STAGE, Box
from companion.ui.motion import hop, progress, steady
from companion.ui.scene import Scene

JUMPS_OUT_AT = 3.2
FOUND_SECONDS = 7.0

_ARRIVE_AT = 1.9
_RUSTLES_AT = (0.6, 1.6)
_PEEPS_AT = 2.3
_HUGGED_AT = JUMPS_OUT_AT + 0.6
_TOSSED_AT = 4.9
_CAUGHT_AT = 5.8
_STEP_SECONDS = _ARRIVE_AT / 5
_WALK = 290
_APART = 94
_CONFETTI = 24


def draw_found(
    scene: Scene, age: float, doudou: str, hideaway: str, detectives: int, is_calm: bool = False
) -> None:
    """Fills the stage, and ends on the hug, beside the hideaway."""
    first = 264 + 28 * detectives
    cover = on_floor(first + 312 - 8 * detectives, 260)
    held = Spot(*embrace(first), size_for(doudou, 164))
    peep = peeping(doudou, held.size, hideaway, cover)
    is_tossed = _TOSSED_AT <= age < _CAUGHT_AT and not is_calm
    flown = progress(age, JUMPS_OUT_AT, _HUGGED_AT - JUMPS_OUT_AT, steady)
    flying = peep.towards(held, flown, 0 if is_calm else 75)
    happy = posed(doudou, Pose.HAPPY)

    scene.backdrop(ROOM)
    draw_shadow(scene, cover.x, 220)
    if _PEEPS_AT < age < JUMPS_OUT_AT:
        draw_at(scene, doudou, hidden(cover).towards(peep, progress(age, _PEEPS_AT, 0.35)))
    elif age >= JUMPS_OUT_AT and flown < 0.5:
        draw_at(scene, happy, flying)
    draw_rustling(scene, hideaway, cover, age, _RUSTLES_AT, is_calm)
    if not is_calm:
        _draw_confetti(scene, age)
    for number in back_to_front(detectives):
        _draw_seeker(scene, age, number, first - number * _APART, is_tossed, is_calm)
    if is_tossed:
        up = hop(age, _TOSSED_AT, _CAUGHT_AT - _TOSSED_AT)
        draw_at(scene, happy, held.moved(across=36 * up, up=116 * up))
    elif age >= _HUGGED_AT:
        draw_at(scene, happy, held)
        draw_hugging_arms(scene, first)
        hugged_for = age - (_HUGGED_AT if is_calm or age < _CAUGHT_AT else _CAUGHT_AT)
        _draw_hearts(scene, hugged_for / 3 if is_calm else hugged_for, held)
    elif flown >= 0.5:
        draw_at(scene, happy, flying)


def _draw_seeker(
    scene: Scene, age: float, number: int, x: float, is_tossed: bool, is_calm: bool
) -> None:
    up = 0.0
    if age < _ARRIVE_AT:
        x -= (_WALK + 40 * number) * (1 - age / _ARRIVE_AT)
        is_left = (int(age / _STEP_SECONDS) + number) % 2 == 0
        stance = Stance.LEFT_STEP if is_left else Stance.RIGHT_STEP
        up = 9 * hop(age, 0, _ARRIVE_AT, times=5)
    elif age < _PEEPS_AT + 0.3:
        stance = Stance.LOOKING
    elif age < _HUGGED_AT:
        stance, up = Stance.SURPRISED, 16 * hop(age, _PEEPS_AT + 0.3, 0.3)
    elif number == 0:
        stance = Stance.CHEERING if is_tossed else Stance.HUGGING
    else:
        stance, up = Stance.CHEERING, 24 * hop(age, _HUGGED_AT + 0.15 * number, 2.6, times=5)
    x -= 36 * (1 - progress(age, JUMPS_OUT_AT, 0.5))  # They stop short, and then run to catch.
    draw_detective(scene, number, stance, x, 0 if is_calm else up)


def _draw_hearts(scene: Scene, age: float, held: Spot) -> None:
    for number, (across, up, size) in enumerate(((8, 124, 48), (54, 152, 36), (-30, 166, 28))):
        if risen := progress(age, 0.15 * number, 0.6):
            at = (held.x + across, held.y - up + 36 * (1 - risen))
            scene.picture("icons/heart", Box.around(at, size))


def _draw_confetti(scene: Scene, age: float) -> None:
    """It flutters down, and stays on the floor."""
    for number in range(_CONFETTI):
        start = _HUGGED_AT + (number * 7 % 12) * 0.1
        if fallen := progress(age, start, 2.0, steady):
            x = STAGE.width * (number + 0.5) / _CONFETTI + 14 * math.sin(fallen * 8 + number)
            y = -12 + (FLOOR + 20 - number * 23 % 30) * fallen
            scene.picture(f"doudou/scenes/confetti-{number % 5 + 1}", Box.around((x, y), 22))
