"""The close-up room of the animated scenes, and where a character is in it."""

from typing import NamedTuple

from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.motion import hop, wobble
from companion.ui.scene import Scene

ROOM = "doudou/scenes/room"
FLOOR = 368


class Spot(NamedTuple):
    """A character's centre, its size and its lean."""

    x: float
    y: float
    size: float
    angle: float = 0

    @property
    def box(self) -> Box:
        return Box.around((self.x, self.y), self.size)

    def moved(self, across: float = 0, up: float = 0, turn: float = 0) -> "Spot":
        return Spot(self.x + across, self.y - up, self.size, self.angle + turn)

    def towards(self, goal: "Spot", share: float, arc: float = 0) -> "Spot":
        """Part of the way to the goal, `arc` higher at the middle.

        The size changes in three steps and the lean in few, since each is drawn anew.
        """
        return Spot(
            self.x + (goal.x - self.x) * share,
            self.y + (goal.y - self.y) * share - arc * 4 * share * (1 - share),
            self.size + (goal.size - self.size) * round(share * 3) / 3,
            self.angle + (goal.angle - self.angle) * round(share * 4) / 4,
        )


def on_floor(x: float, size: float, floor: float = FLOOR) -> Spot:
    return Spot(x, floor - size * 0.47, size)


def draw_at(scene: Scene, picture: str, spot: Spot) -> None:
    scene.picture(picture, spot.box, angle=spot.angle)


def draw_shadow(scene: Scene, x: float, width: float, floor: float = FLOOR) -> None:
    scene.plate(Box.around((x, floor - 2), width, 14), palette.INK, radius=7, opacity=0.12)


def draw_rustling(
    scene: Scene, hideaway: str, spot: Spot, age: float, starts: tuple[float, ...], is_calm: bool
) -> None:
    """The hideaway shakes at each start. A calm one only shows the marks of a noise."""
    seconds = 0.7
    shake = 0 if is_calm else sum(wobble(age, start, seconds, times=2) for start in starts)
    draw_at(scene, hideaway, spot.moved(across=5 * shake, turn=3 * shake))
    if any(hop(age, start, seconds) for start in starts):
        for side, across in (("left", -0.48), ("right", 0.48)):
            marks = spot.moved(spot.size * across, up=spot.size * 0.24)._replace(size=84)
            draw_at(scene, f"doudou/scenes/rustle-{side}", marks)
