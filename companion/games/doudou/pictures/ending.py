"""The two animated endings, and the moments in them that sounds and speech are timed by."""

from companion.games.doudou.pictures.found import FOUND_SECONDS, JUMPS_OUT_AT, draw_found
from companion.games.doudou.pictures.tucked_in import (
    ASLEEP_AT,
    PEEKS_AT,
    TUCKED_IN_SECONDS,
    YAWNS_AT,
    draw_tucked_in,
)

__all__ = [
    "ASLEEP_AT",
    "FOUND_SECONDS",
    "JUMPS_OUT_AT",
    "PEEKS_AT",
    "TUCKED_IN_SECONDS",
    "YAWNS_AT",
    "draw_found",
    "draw_tucked_in",
]
