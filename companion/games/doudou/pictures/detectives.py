"""The detectives from hat to shoes, as the endings need them."""

from enum import Enum

from companion.games.doudou.pictures.staging import FLOOR, draw_shadow
from companion.ui.geometry import Box, Point
from companion.ui.scene import Scene

_SCALE = 1.4
_WIDTH, _HEIGHT = 136 * _SCALE, 170 * _SCALE
_BEHIND = 60


class Stance(Enum):
    LEFT_STEP = "tiptoe-1"
    RIGHT_STEP = "tiptoe-2"
    LOOKING = "looking"
    SURPRISED = "surprised"
    CHEERING = "cheering"
    HUSHING = "hushing"
    # Only the first detective is drawn in these two.
    HUGGING = "hugging"
    TUCKING = "tucking"


def back_to_front(detectives: int) -> list[int]:
    """Every second detective stands a little behind, so that four fit and each face shows."""
    return sorted(range(detectives), key=lambda number: (number % 2 == 0, -number))


def draw_detective(scene: Scene, number: int, stance: Stance, x: float, up: float = 0) -> None:
    floor = FLOOR + 8 - _BEHIND * (number % 2)
    draw_shadow(scene, x, 84, floor - 2)
    box = Box.around((x, floor - _HEIGHT / 2 - up), _WIDTH, _HEIGHT)
    scene.picture(f"doudou/detectives/{number + 1}-{stance.value}", box)


def embrace(x: float) -> Point:
    """Where the first detective, standing at `x`, holds a Doudou cheek to cheek."""
    return (x + 80, FLOOR - 84)


def draw_hugging_arms(scene: Scene, x: float) -> None:
    """The first detective's arms, which go in front of the Doudou."""
    box = Box.around((x + 27 * _SCALE, FLOOR + 8 - 53 * _SCALE), 120 * _SCALE, 52 * _SCALE)
    scene.picture("doudou/detectives/1-arms", box)
