"""The dodo and its chicks as living characters, who blink and react."""

from enum import Enum

from companion.games.dodo.ladder import LADDER
from companion.ui.blinking import is_blinking
from companion.ui.geometry import Box
from companion.ui.motion import hop, wobble
from companion.ui.scene import Scene

REACTION_SECONDS = 1.5
"""After this the dodo only blinks, so a waiting screen need not animate."""
CHARACTERS = 1 + len(LADDER)
"""The dodo is character 0 for `ui.blinking`, and the chicks follow in the ladder's order."""

_BEAT_SECONDS = 0.25
_CHICK_NUMBERS = {level.id: number for number, level in enumerate(LADDER, start=1)}


class Mood(Enum):
    CONTENT = "content"
    CHEERING = "cheering"
    WORRIED = "worried"
    SAD = "sad"
    WAVING = "waving"


def draw_dodo(scene: Scene, box: Box, mood: Mood, age: float, is_calm: bool = False) -> None:
    """The dodo in its nest. A hop takes it up to an eighth of its size above the box."""
    size = min(box.width, box.height)
    across, down = (0.0, 0.0) if is_calm else _shift(mood, age)
    picture = pose(mood.value, age, is_stirring=_is_stirring(mood, age, is_calm))
    scene.picture(picture, box.moved(across * size, down * size))
    scene.picture("dodo/poses/nest", box)


def draw_chick(scene: Scene, box: Box, level_id: str, age: float) -> None:
    folder = "dodo/chicks/blinking" if is_blinking(age, _CHICK_NUMBERS[level_id]) else "dodo/chicks"
    scene.picture(f"{folder}/{level_id}", box)


def pose(name: str, age: float, *, is_stirring: bool = False) -> str:
    """The picture of the dodo without its nest: at rest, blinking, or in mid-movement."""
    if is_stirring:
        return f"dodo/poses/{name}-stir"
    return f"dodo/poses/{name}-blink" if is_blinking(age) else f"dodo/poses/{name}"


def is_off_beat(age: float) -> bool:
    """Alternates twice a second, for wings and arms: well short of a flicker."""
    return int(age / _BEAT_SECONDS) % 2 == 1


def _is_stirring(mood: Mood, age: float, is_calm: bool) -> bool:
    if is_calm or mood in (Mood.CONTENT, Mood.SAD):  # One slow gesture.
        return _BEAT_SECONDS <= age < REACTION_SECONDS - _BEAT_SECONDS
    return 0 <= age < REACTION_SECONDS and is_off_beat(age)


def _shift(mood: Mood, age: float) -> tuple[float, float]:
    """How far the dodo is from its seat, in shares of its size."""
    match mood:
        case Mood.CHEERING:
            return (0, -0.125 * hop(age, 0, REACTION_SECONDS, times=3))
        case Mood.WORRIED:
            return (0.03 * wobble(age, 0, REACTION_SECONDS), 0)
        case Mood.SAD:
            return (0, 0.02 * hop(age, 0, REACTION_SECONDS))
        case _:
            return (0, -0.04 * hop(age, 0, REACTION_SECONDS))
