"""The bedroom, whose window darkens with every question."""

from companion.games.doudou.rules.evidence import CLUES
from companion.ui import palette
from companion.ui.geometry import BACKDROP, STAGE, Box
from companion.ui.layout import inside
from companion.ui.scene import Scene

_WINDOW = inside(STAGE, top=16, width=148, height=138)
_SKIES = (
    palette.SKY,
    palette.SKY,
    palette.SAND,
    palette.PINK,
    palette.ORANGE,
    palette.PURPLE,
    palette.DEEP_BLUE,
    palette.NIGHT,
)


def draw_room(scene: Scene, questions_asked: int = 0, is_window_clear: bool = False) -> None:
    """Draws the bedroom, with the sun or the moon only if nothing will cover the window."""
    scene.plate(_WINDOW, _SKIES[questions_asked], radius=0)
    if is_window_clear and questions_asked < CLUES:
        scene.picture("doudou/sun", Box.around((400, 66 + 13 * questions_asked), 76))
    elif is_window_clear:
        scene.picture("doudou/moon", inside(_WINDOW, top=26, width=92, height=92))
    scene.backdrop("doudou/bedroom")
    if questions_asked:
        scene.plate(BACKDROP, palette.DEEP_BLUE, radius=0, opacity=questions_asked * 0.065)


def music_for(questions_asked: int) -> str:
    """The tune slows to a lullaby as the window darkens."""
    if questions_asked >= CLUES - 1:
        return "doudou-night"
    return "doudou-dusk" if questions_asked >= CLUES // 2 else "doudou-day"


def draw_team(scene: Scene, box: Box, detectives: int, turn: int | None = None) -> None:
    """The detective whose turn it is stands out from the others."""
    weights = [2.2 if number == turn else 1.0 for number in range(detectives)]
    unit = min(box.width / sum(weights), box.height / max(weights))
    x, y = box.centre[0] - unit * sum(weights) / 2, box.centre[1]
    for number, weight in enumerate(weights):
        place = Box.around((x + unit * weight / 2, y), unit * weight)
        if number == turn:
            scene.plate(place, palette.YELLOW, radius=16, outline=palette.INK)
            place = place.inset(place.width * 0.1)
        scene.picture(f"doudou/detective-{number + 1}", place)
        x += unit * weight
