"""The kind loss: night falls, and the Doudou comes out by itself and is put to bed."""

from companion.games.doudou.pictures.characters import Pose, alive, posed
from companion.games.doudou.pictures.detectives import Stance, back_to_front, draw_detective
from companion.games.doudou.pictures.peeping import hidden, is_photograph, peeping, size_for
from companion.games.doudou.pictures.staging import (
    FLOOR,
    ROOM,
    Spot,
    draw_at,
    draw_shadow,
    on_floor,
)
from companion.ui import palette
from companion.ui.geometry import BACKDROP, STAGE, Box
from companion.ui.layout import inside
from companion.ui.motion import hop, progress, steady
from companion.ui.scene import Scene

PEEKS_AT = 2.2
YAWNS_AT = 4.0
ASLEEP_AT = 6.8
TUCKED_IN_SECONDS = 8.0

_NIGHTFALL_SECONDS = 2.8
_COMES_OUT_AT = 3.3
_CLIMBS_IN_AT = 5.1
_IN_BED_AT = 5.8
_DUSK_STEPS = 12
_BLANKETS = 5
_SKIES = (palette.SAND, palette.ORANGE, palette.PURPLE, palette.NIGHT)

_CARERS_AT = (272.0, 198.0, 124.0, 56.0)
_HIDEAWAY = on_floor(690, 216)
_COT = inside(STAGE, left=318, bottom=8, width=220, height=190)
_FOOT = inside(_COT, bottom=-4, width=230, height=58)
_BLANKET = inside(_COT, bottom=26, width=200, height=92)
_BED = "doudou/hideaways/bed"
_BIG_BED = on_floor(472, 290, FLOOR + 14)
_ON_PILLOW, _CARD_ON_PILLOW = (433, 214), (436, 200)
_SNORE = (446, 141)
_WINDOW = inside(STAGE, left=484, top=78, width=200, height=162)
_PANE = inside(_WINDOW, top=10, width=160, height=140)


def draw_tucked_in(
    scene: Scene, age: float, doudou: str, hideaway: str, detectives: int, is_calm: bool = False
) -> None:
    """Fills the stage, and ends on the Doudou asleep, in or beside its hideaway."""
    _draw_nightfall(scene, age)
    for number in back_to_front(detectives):
        if number:
            _draw_carer(scene, age, number)
    if hideaway == _BED:
        _draw_going_to_bed(scene, age, doudou, is_calm)
    else:
        _draw_going_to_cot(scene, age, doudou, hideaway, is_calm)
    _draw_carer(scene, age, 0)
    if risen := progress(age, ASLEEP_AT + 0.2, 0.9):
        at = (_SNORE[0], _SNORE[1] - 34 * risen)
        scene.picture("doudou/sleep", Box.around(at, 60), opacity=min(1, 0.2 + 2 * risen))


def _draw_going_to_cot(scene: Scene, age: float, doudou: str, hideaway: str, is_calm: bool) -> None:
    size = size_for(doudou, 180)
    out = on_floor(560, size, FLOOR + 8)
    in_cot = Spot(_COT.centre[0], _COT.y + (40 if is_photograph(doudou) else 66), size)
    spot = _getting_up(age, doudou, hideaway, _HIDEAWAY, out)
    spot = spot.towards(in_cot, _climbed(age), 0 if is_calm else 50)
    picture = _sleepy(doudou, age)
    is_behind, is_in_cot = _come_out(age) < 0.6, _climbed(age) > 0.6

    draw_shadow(scene, _COT.centre[0], 240, _FOOT.bottom - 3)
    scene.picture("doudou/scenes/cot-back", _COT)
    draw_shadow(scene, _HIDEAWAY.x, 196)
    if age > PEEKS_AT and is_behind:
        draw_at(scene, picture, spot)
    draw_at(scene, hideaway, _HIDEAWAY)
    if is_in_cot:
        draw_at(scene, picture, spot)
    pulled = round((_BLANKETS - 1) * _tucked(age))
    scene.picture(f"doudou/scenes/blanket-{pulled + 1}", _BLANKET)
    scene.picture("doudou/scenes/cot-front", _FOOT)
    if not is_behind and not is_in_cot:
        draw_at(scene, picture, spot)


def _draw_going_to_bed(scene: Scene, age: float, doudou: str, is_calm: bool) -> None:
    """A Doudou that hid behind the bed sleeps in it, and the room needs no cot."""
    size = size_for(doudou, 160)
    lying = Spot(*(_CARD_ON_PILLOW if is_photograph(doudou) else _ON_PILLOW), size, -33)
    spot = _getting_up(age, doudou, _BED, _BIG_BED, on_floor(672, size, FLOOR + 8))
    awake = 1 - _tucked(age)
    spot = spot.towards(lying.moved(up=14 * awake), _climbed(age), 60 if is_calm else 100)
    picture = _sleepy(doudou, age)

    draw_shadow(scene, _BIG_BED.x, 260)
    if PEEKS_AT < age < YAWNS_AT:
        draw_at(scene, picture, spot)
    draw_at(scene, _BED, _BIG_BED)
    if age >= YAWNS_AT:
        draw_at(scene, picture, spot)
    draw_at(scene, "doudou/scenes/quilt", _BIG_BED)


def _getting_up(age: float, doudou: str, hideaway: str, cover: Spot, out: Spot) -> Spot:
    """The Doudou peeps from its cover, comes out, and stretches."""
    peep = peeping(doudou, out.size, hideaway, cover)
    if age < _COMES_OUT_AT:
        return hidden(cover).towards(peep, progress(age, PEEKS_AT, 0.5))
    stretch = hop(age, YAWNS_AT, _CLIMBS_IN_AT - YAWNS_AT)
    return peep.towards(out, _come_out(age)).moved(up=10 * stretch, turn=6 * stretch)


def _come_out(age: float) -> float:
    return progress(age, _COMES_OUT_AT, YAWNS_AT - _COMES_OUT_AT - 0.1)


def _climbed(age: float) -> float:
    return progress(age, _CLIMBS_IN_AT, _IN_BED_AT - _CLIMBS_IN_AT)


def _tucked(age: float) -> float:
    return progress(age, _IN_BED_AT + 0.2, 0.6, steady)


def _sleepy(doudou: str, age: float) -> str:
    if age >= ASLEEP_AT:
        return posed(doudou, Pose.ASLEEP)
    if YAWNS_AT <= age < _CLIMBS_IN_AT:
        return posed(doudou, Pose.YAWNING)
    return posed(doudou, Pose.BLINKING) if age > ASLEEP_AT - 0.4 else alive(doudou, age, 7)


def _draw_nightfall(scene: Scene, age: float) -> None:
    # Each step of the dusk repaints the whole stage, so there are few.
    dusk = round(_DUSK_STEPS * progress(age, 0, _NIGHTFALL_SECONDS, steady)) / _DUSK_STEPS
    scene.backdrop(ROOM)
    if dusk:
        scene.plate(BACKDROP, palette.NIGHT, radius=0, opacity=0.68 * dusk)
    sky, blend = divmod(dusk * (len(_SKIES) - 1), 1)
    scene.plate(_PANE, _SKIES[int(sky)], radius=0)
    if blend:
        scene.plate(_PANE, _SKIES[int(sky) + 1], radius=0, opacity=blend)
    if starlight := progress(age, 2.0, 1.0):
        scene.picture("doudou/scenes/stars", inside(_PANE, top=6, height=100), opacity=starlight)
    x, horizon = _PANE.centre[0], _PANE.bottom - 16
    if (sunk := progress(age, 0, 1.2, steady)) < 1:
        sun = Box.around((x, horizon - 62 + 56 * sunk), 56)
        scene.picture("doudou/sun", sun, opacity=min(1, 4 * (1 - sunk)))
    if risen := progress(age, 1.1, 2.0):
        moon = Box.around((x, horizon - 12 - 66 * risen), 68)
        scene.picture("doudou/moon", moon, opacity=min(1, 6 * risen))
    scene.picture("doudou/scenes/window", _WINDOW)


def _draw_carer(scene: Scene, age: float, number: int) -> None:
    x = _CARERS_AT[number]
    if age < PEEKS_AT + 0.4:
        stance = Stance.LOOKING
    elif age < YAWNS_AT:
        stance = Stance.SURPRISED
    elif age >= ASLEEP_AT + 0.12 * number:
        stance = Stance.HUSHING
    else:
        stance = Stance.TUCKING if number == 0 else Stance.LOOKING
    if number == 0:
        x += 14 * progress(age, _CLIMBS_IN_AT, 0.7)
    draw_detective(scene, number, stance, x)
