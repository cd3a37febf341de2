"""The set of both endings: the foot of the mountain, close up, and who moves about on it."""

from companion.games.dodo.pictures.characters import is_off_beat, pose
from companion.ui.geometry import BACKDROP, STAGE, Box, Point
from companion.ui.layout import inside, right_of
from companion.ui.motion import Motion, progress, wobble
from companion.ui.scene import Picture, Scene

DODO_SIZE = 186
EGG_SIZE = 112
SPLASH_SECONDS = 0.6

_SEA = inside(STAGE, bottom=0, width=960, height=52)
_WAVE_LENGTH = 80
_SWELL = 12
_VILLAGER = (116, 134)
_HEART_SIZES = (44, 32, 26)
_HEARTS_RISE = 30
_SPLASH_FOOT = 352
# These are shares of a splash's full size.
_SPLASH_SIZES = (0.6, 0.8, 1, 1, 1, 0.8, 0.6, 0.4)
_DROPS = ((-0.8, 0.6), (-0.5, 1.0), (0.55, 1.1), (0.9, 0.7))
# The slope of the path and the bridges, and its height at the cliff's edge, as in their pictures.
_SLOPE = 0.14
_EDGE_HEIGHT = 213
# A turning picture is rasterised anew at each angle, so it takes few.
_TURN_STEP = 30


def draw_land(scene: Scene, edge: float, bridge: str) -> None:
    """The mountain, whose cliff ends `edge` units across the stage, and the bridge from there."""
    cliff = inside(STAGE, left=edge - 390, width=400)
    scene.picture("dodo/ending/cliff", cliff)
    scene.picture(bridge, right_of(cliff, gap=-24, width=320, top=144, height=240))


def draw_shot(scene: Scene, land: Scene, pan: float, swell: float) -> None:
    """Puts the land between sky and sea, `pan` units to the right of where it comes to rest."""
    scene.backdrop("dodo/ending/sky")
    shapes = land.shapes
    if pan:  # Most frames come after the camera has stopped, and need no copies.
        shapes = [shape._replace(box=shape.box.moved(pan, 0)) for shape in shapes]
    for shape in shapes:
        box = shape.box
        if isinstance(shape, Picture) and box.right > BACKDROP.x and box.x < BACKDROP.right:
            scene.shapes.append(shape)
    drift = (pan + swell + _WAVE_LENGTH / 2) % _WAVE_LENGTH - _WAVE_LENGTH / 2
    scene.picture("dodo/ending/sea", _SEA.moved(drift, 0))


def pan_at(pan: Motion, age: float, is_calm: bool) -> float:
    """A calm camera stands still, so that the whole picture never slides."""
    return 0 if is_calm else pan.at(age)


def swell_at(age: float, seconds: float, is_calm: bool) -> float:
    """How far the waves have swayed. They are at rest again after `seconds`."""
    return 0 if is_calm else _SWELL * wobble(age, 0, seconds, times=2)


def on_path(x: float, edge: float, height: float) -> Point:
    """The centre of something so tall, standing on the path or the bridge."""
    return (x, _EDGE_HEIGHT + (x - edge) * _SLOPE - height * 0.45)


def leap(start: Point, end: Point, share: float, height: float = 0) -> Point:
    """A point on the way from start to end, on an arc that rises so far above the straight line."""
    x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return (x, y - 4 * height * share * (1 - share))


def turned(degrees: float) -> float:
    return round(degrees / _TURN_STEP) * _TURN_STEP


def draw_egg(scene: Scene, centre: Point, look: str, angle: float = 0) -> None:
    scene.picture(f"dodo/ending/{look}", Box.around(centre, EGG_SIZE), angle=angle)


def draw_flying_dodo(scene: Scene, centre: Point, age: float, is_calm: bool) -> None:
    is_down = is_off_beat(age / 2 if is_calm else age)
    scene.picture(pose("flying", 0, is_stirring=is_down), Box.around(centre, DODO_SIZE))


def draw_villager(scene: Scene, who: str, centre: Point, doing: str) -> None:
    scene.picture(f"dodo/ending/{who}-{doing}", Box.around(centre, *_VILLAGER))


def cheering(age: float, is_lively: bool) -> str:
    """What a glad villager does: pumps both arms, or just holds them up."""
    return "cheering-stir" if is_lively and is_off_beat(age) else "cheering"


def draw_hearts(scene: Scene, places: tuple[Point, ...], age: float) -> None:
    """From age 0, hearts float up one after another, each to its place, and stay."""
    for number, (place, size) in enumerate(zip(places, _HEART_SIZES, strict=False)):
        if share := progress(age, 0.25 * number, 0.7):
            box = Box.around(place, size).moved(0, _HEARTS_RISE * (1 - share))
            scene.picture("dodo/ending/heart", box, opacity=fading_in(2 * share))


def fading_in(share: float) -> float:
    """An opacity in three steps, since each is rasterised anew."""
    return min(1, (1 + int(2 * share)) / 3)


def draw_splash(scene: Scene, x: float, since: float, size: float, is_calm: bool) -> None:
    """From 0 to SPLASH_SECONDS, water shoots up out of the sea and falls back."""
    if not 0 <= since < SPLASH_SECONDS:
        return
    share = since / SPLASH_SECONDS
    side = size * (_SPLASH_SIZES[0] if is_calm else _SPLASH_SIZES[int(share * len(_SPLASH_SIZES))])
    scene.picture("dodo/ending/splash", Box.around((x, _SPLASH_FOOT - side / 2), side))
    for across, up in () if is_calm else _DROPS:
        drop = leap((x, _SPLASH_FOOT), (x + across * size, _SPLASH_FOOT), share, up * size)
        scene.picture("dodo/ending/drop", Box.around(drop, 20))
