"""The heading of a phase, and the track that shows how far along the turn is."""

from companion.games.doodads.names import phase_name
from companion.games.doodads.rules.state import Phase
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.layout import inside, right_of
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE_ROW, title
from companion.words import _

_HEADING = inside(TITLE_ROW, left=20, bottom=2, width=400)
_TRACK = right_of(_HEADING, gap=20, width=340)


def heading(scene: Scene, turn: int, phase: Phase) -> None:
    title(scene, _("Turn {turn}: {phase}").format(turn=turn, phase=phase_name(phase)), _HEADING)
    scene.plate(_TRACK.inset(24, 20), palette.TAN, radius=4)
    for each, cell in zip(Phase, _TRACK.columns(len(Phase)), strict=True):
        if each is phase:
            stop = Box.around(cell.centre, 56)
            scene.plate(stop, palette.YELLOW, radius=56, outline=palette.INK)
        else:
            stop = Box.around(cell.centre, 42)
            scene.plate(stop, palette.PAPER, radius=42, outline=palette.TAN, thickness=2)
        scene.picture(f"doodads/{each}", stop.inset(7), opacity=1 if each is phase else 0.6)
