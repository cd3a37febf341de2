"""Dodo's two endings, and the moments in them to which a screen sets its sounds.

Each ends on a still picture that leaves the top 76 units free for a title, and whose figures keep
out of the right-hand 200.
"""

from companion.games.dodo.pictures.hatching import (
    CRACKS_AT,
    HATCHES_AT,
    HATCHING_SECONDS,
    LANDS_AT,
    draw_hatching,
)
from companion.games.dodo.pictures.rescue import (
    RESCUE_SECONDS,
    RESCUED_AT,
    SPLASHES_AT,
    draw_rescue,
)

__all__ = [
    "CRACKS_AT",
    "HATCHES_AT",
    "HATCHING_SECONDS",
    "LANDS_AT",
    "RESCUED_AT",
    "RESCUE_SECONDS",
    "SPLASHES_AT",
    "draw_hatching",
    "draw_rescue",
]
