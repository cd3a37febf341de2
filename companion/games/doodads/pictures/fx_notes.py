"""Reminders of the FX that count in this phase."""

from collections.abc import Iterable

from companion.games.doodads.names import PHASE_OF, effect_strength, portrait
from companion.games.doodads.rules.state import State
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.scene import Scene


def fx_notes(state: State, seats: Iterable[str]) -> dict[str, str]:
    notes = {
        seat: ", ".join(
            effect_strength(effect, amount)
            for effect, amount in state.standing_fx.get(seat, {}).items()
            if amount and PHASE_OF[effect] is state.phase
        )
        for seat in seats
    }
    return {seat: note for seat, note in notes.items() if note}


def draw_fx_notes(scene: Scene, box: Box, notes: dict[str, str]) -> None:
    """Stacks them on the foot of the box."""
    stack = box.split_top(box.height - 40 * len(notes))[1]
    for (seat, note), row in zip(notes.items(), stack.rows(len(notes) or 1, gap=4), strict=False):
        scene.plate(row, palette.WHITE, radius=row.height, outline=palette.BERRY)
        head, rest = row.inset(8, 2).split_left(36)
        sparkle, words = rest.split_left(30)
        scene.picture(portrait(seat), head)
        scene.picture("doodads/fx", sparkle)
        scene.text(note, words.inset(4, 0), type_scale.NOTE)
