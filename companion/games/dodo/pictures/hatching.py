"""The win: the egg rolls over the last bridge into the boat, and hatches."""

from companion.games.dodo.pictures import shore
from companion.games.dodo.pictures.characters import draw_chick, is_off_beat, pose
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import inside
from companion.ui.motion import Motion, hop, progress, steady, wobble
from companion.ui.scene import Scene

LANDS_AT = 2.2
CRACKS_AT = 3.3
HATCHES_AT = 4.4
HATCHING_SECONDS = 7.0

_LEAPS_AT = 1.6
_DODO_LANDS_AT = 2.9
_CRACKS = 3
_CRACK_SECONDS = (HATCHES_AT - CRACKS_AT) / _CRACKS
_PARTY_SECONDS = HATCHING_SECONDS - HATCHES_AT
_PAN = Motion(400).wait(0.2).to(0, LANDS_AT - 0.2)

_EDGE = -140
_ROLLS_FROM, _CALMLY_FROM, _ROLLS_TO = -340, 20, 130
_HULL = inside(STAGE, left=150, bottom=20, width=470, height=92)
_HULL_INSIDE = inside(_HULL, top=-20, height=64)
_SAIL = inside(STAGE, left=558, top=78, width=134, height=235)
_SEAT = (414, 254)
_DODO_FROM, _DODO_SEAT = (-560, 96), (246, 234)
_GIRL = shore.on_path(70, _EDGE, 142)
_BOY = (542, 252)
_CHICK_FOOT = 312
# The chick springs out through a few sizes, since each is rasterised anew.
_CHICK_SIZES = (140, 168, 204, 188)
_GROWTH_SECONDS = 0.09
_GLOW = Box.around((_SEAT[0], 214), 272)
_SHELL_SINKS_AT = (700, 328)
_HEARTS = ((318, 104), (196, 126))
_CHIP_SECONDS = 0.3
_CONFETTI = 22
_CONFETTI_KINDS = 4


def draw_hatching(scene: Scene, age: float, level_id: str, is_calm: bool = False) -> None:
    """Fills the stage. From HATCHING_SECONDS on, only the dodo's and the chick's eyes move."""
    land = Scene()
    if age >= HATCHES_AT:
        glow = shore.fading_in(progress(age, HATCHES_AT, 0.4, steady))
        land.picture("dodo/ending/glow", _GLOW, opacity=glow)
        if not is_calm:  # Behind the figures, where it hides no face.
            _draw_confetti(land, age - HATCHES_AT)
    shore.draw_land(land, _EDGE, "dodo/ending/bridge")
    _draw_boat(land, age, level_id, is_calm)
    if age >= HATCHES_AT:
        _draw_shell(land, age - HATCHES_AT, is_calm)
        shore.draw_hearts(land, _HEARTS, age - HATCHES_AT - 1)
    pan = shore.pan_at(_PAN, age, is_calm)
    shore.draw_shot(scene, land, pan, shore.swell_at(age, HATCHING_SECONDS, is_calm))


def _draw_boat(scene: Scene, age: float, level_id: str, is_calm: bool) -> None:
    dip = 0 if is_calm else 9 * hop(age, LANDS_AT, 0.4) + 7 * hop(age, _DODO_LANDS_AT, 0.4)
    jump = 0 if is_calm else 18 * hop(age, HATCHES_AT + 0.1, _PARTY_SECONDS - 0.5, times=4)
    is_lively = not is_calm and HATCHES_AT <= age < HATCHING_SECONDS - 0.25
    if age >= HATCHES_AT:
        doing = shore.cheering(age, is_lively)
    else:
        doing = "gasping" if age >= CRACKS_AT else "watching"
    scene.picture("dodo/ending/hull-inside", _HULL_INSIDE.moved(0, dip))
    scene.picture("dodo/ending/sail", _SAIL.moved(0, dip))
    shore.draw_villager(scene, "boy", (_BOY[0], _BOY[1] + dip - jump), doing)
    # The girl runs down behind the egg.
    run = progress(age, 0.7, 2.2)
    step = 0 if is_calm else 8 * hop(age, 0.7, 2.2, times=5)
    x, y = shore.leap(shore.on_path(-520, _EDGE, 142), _GIRL, run)
    shore.draw_villager(scene, "girl", (x, y - step - jump), doing)
    _draw_dodo(scene, age, dip - jump, is_lively, is_calm)
    if age < HATCHES_AT:
        _draw_egg(scene, age, dip, is_calm)
    else:
        _draw_chick(scene, age, level_id, is_calm)
    scene.picture("dodo/ending/hull", _HULL.moved(0, dip))


def _draw_dodo(scene: Scene, age: float, down: float, is_lively: bool, is_calm: bool) -> None:
    if age < _DODO_LANDS_AT:
        share = progress(age, 0.3, _DODO_LANDS_AT - 0.3)
        x, _ = shore.leap(_DODO_FROM, _DODO_SEAT, share)
        _, y = shore.leap(_DODO_FROM, _DODO_SEAT, share**8)  # It stays high until the last moment.
        shore.draw_flying_dodo(scene, (x, y), age, is_calm)
        return
    if age >= HATCHES_AT:
        picture = pose("cheering", age, is_stirring=is_lively and is_off_beat(age))
    else:  # It beams at the egg, until the first crack opens its eyes.
        picture = pose("content", age, is_stirring=age < CRACKS_AT)
    scene.picture(picture, Box.around(_DODO_SEAT, shore.DODO_SIZE).moved(0, down))


def _draw_egg(scene: Scene, age: float, dip: float, is_calm: bool) -> None:
    if age < LANDS_AT:
        start = _CALMLY_FROM if is_calm else _ROLLS_FROM
        x = start + (_ROLLS_TO - start) * progress(age, 0, _LEAPS_AT, steady)
        flight = progress(age, _LEAPS_AT, LANDS_AT - _LEAPS_AT, steady)
        centre = shore.leap(shore.on_path(x, _EDGE, shore.EGG_SIZE), _SEAT, flight, height=80)
        angle = 0 if is_calm else shore.turned(720 * age / LANDS_AT)
        shore.draw_egg(scene, centre, "egg-laughing", angle)
        return
    if age < CRACKS_AT:
        look = "egg" if age < _DODO_LANDS_AT else "egg-surprised"
    else:
        look = f"egg-cracked-{1 + int((age - CRACKS_AT) / _CRACK_SECONDS)}"
    rock = 0 if is_calm else wobble(age, _DODO_LANDS_AT, HATCHES_AT - _DODO_LANDS_AT, times=3)
    bounce = 0 if is_calm else 26 * hop(age, LANDS_AT, 0.4)
    centre = (_SEAT[0] + 7 * rock, _SEAT[1] + dip - bounce)
    shore.draw_egg(scene, centre, look, 6 * round(2 * rock))
    if not is_calm:
        _draw_chips(scene, age)


def _draw_chips(scene: Scene, age: float) -> None:
    """Each crack throws a chip of shell to either side."""
    for crack in range(_CRACKS):
        share = progress(age, CRACKS_AT + crack * _CRACK_SECONDS, _CHIP_SECONDS, steady)
        for side in (-1, 1) if 0 < share < 1 else ():
            start, end = (_SEAT[0] + 36 * side, _SEAT[1]), (_SEAT[0] + 84 * side, _SEAT[1] + 44)
            scene.picture("dodo/ending/chip", Box.around(shore.leap(start, end, share, 56), 18))


def _draw_chick(scene: Scene, age: float, level_id: str, is_calm: bool) -> None:
    since = age - HATCHES_AT
    sizes = _CHICK_SIZES[-1:] if is_calm else _CHICK_SIZES
    size = sizes[min(int(since / _GROWTH_SECONDS), len(sizes) - 1)]
    jump = 0 if is_calm else 46 * hop(since, 0, 0.6) + 16 * hop(since, 0.9, 1.2, times=2)
    box = Box.around((_SEAT[0], _CHICK_FOOT - size / 2 - jump), size)
    if since < 0.6 or 0.9 <= since < 2.1:
        scene.picture(f"dodo/chicks/cheering/{level_id}", box)
    else:
        draw_chick(scene, box, level_id, age)


def _draw_shell(scene: Scene, since: float, is_calm: bool) -> None:
    """The top of the shell flies off, over the boy's head and into the sea."""
    share = progress(since, 0, 1.0, steady)
    if share < 1:
        centre = shore.leap((_SEAT[0], _SEAT[1] - 90), _SHELL_SINKS_AT, share, height=170)
        shore.draw_egg(scene, centre, "shell-top", 0 if is_calm else shore.turned(180 * share))
    shore.draw_splash(scene, _SHELL_SINKS_AT[0], since - 1.0, 100, is_calm)


def _draw_confetti(scene: Scene, since: float) -> None:
    for number in range(_CONFETTI):
        share = progress(since, 0.03 * (number % 7), 1.5 + 0.2 * (number % 5), steady)
        if 0 < share < 1:
            sinks_at = (30 + 740 * number / (_CONFETTI - 1), 360)
            height = 170 + 23 * (number * 3 % 5)
            centre = shore.leap((_SEAT[0], 200), sinks_at, share, height)
            kind = number % _CONFETTI_KINDS
            scene.picture(f"dodo/ending/confetti-{kind}", Box.around(centre, 22))
