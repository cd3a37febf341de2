"""Draws the mountain, its bridges and the egg on its way down."""

import json
import math
from functools import cache
from itertools import pairwise
from typing import Any

from companion.bundled import bundled
from companion.games.dodo.rules.game import PIECES, Options
from companion.ui import palette
from companion.ui.geometry import STAGE, Box, Point
from companion.ui.layout import inside
from companion.ui.scene import Scene, remembered

_MOUNTAIN = inside(STAGE, left=0, width=520)
_EGG_SIZE = 40
_WOBBLES_A_SECOND = 0.8


def progress_at(options: Options, rolled_ms: int) -> float:
    """How many stretches the egg has behind it: 2.5 is half way from gap 2 to gap 3."""
    done = 0.0
    for stage in options.stage_ms:
        done += min(1, max(0, rolled_ms) / stage)
        rolled_ms -= stage
    return done


@remembered
def draw_mountain(scene: Scene, built: int, marked: int | None, presumed: int = 0) -> None:
    """Pieces up to `presumed` are drawn pale: the real egg must have crossed them by now."""
    scene.backdrop("dodo/backdrop")
    scene.picture("dodo/mountain", _MOUNTAIN)
    for piece in range(PIECES):
        x, y, angle = (*_map()["boat"], 0) if piece == PIECES - 1 else _map()["bridges"][piece]
        picture, size = ("dodo/boat", 90) if piece == PIECES - 1 else ("dodo/bridge", 60)
        if piece < max(built, presumed):
            opacity = 1 if piece < built else 0.7
            scene.picture(picture, Box.around((x, y), size), angle=angle, opacity=opacity)
            continue
        if piece == PIECES - 1:
            scene.picture(picture, Box.around((x, y), size), opacity=0.4)
            continue
        marker = Box.around((x, y + 4), 38 if piece == marked else 28)
        fill = palette.YELLOW if piece == marked else palette.PAPER
        scene.plate(marker, fill, radius=marker.width, outline=palette.INK, thickness=2.5)
        scene.text(str(piece + 1), marker.inset(2), marker.width * 0.66)


def dodo_place() -> Box:
    return Box.around(_map()["nest"], 76)


def draw_egg(scene: Scene, centre: Point, seconds: float, picture: str = "dodo/egg") -> None:
    tilt = 21 * math.sin(2 * math.pi * _WOBBLES_A_SECOND * seconds)
    scene.picture(picture, Box.around(centre, _EGG_SIZE), angle=tilt)


def egg_at(progress: float) -> Point:
    stretch = min(int(progress), PIECES - 1)
    legs = list(pairwise(_map()["stretches"][stretch]))
    to_go = (progress - stretch) * sum(math.dist(*leg) for leg in legs)
    for start, end in legs:
        length = math.dist(start, end)
        if to_go <= length:
            break
        to_go -= length
    x, y = _between(start, end, min(1, to_go / length))
    return (x, y - _EGG_SIZE * 0.45)


def _between(start: Point, end: Point, share: float) -> Point:
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


@cache
def _map() -> Any:
    return json.loads((bundled("assets") / "art" / "dodo" / "mountain.json").read_bytes())
