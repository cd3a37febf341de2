"""What Dodo's screens say aloud."""

from collections.abc import Iterator

from companion.games.dodo.rules.game import PIECES
from companion.words import N_, _

WHICH_EGG = N_("Which egg will roll?")
GET_READY = N_("The youngest player takes the die. Ready?")
COUNT = (N_("Three"), N_("Two"), N_("One"))
HURRY = N_("Hurry, the gap is close!")
PAUSED = N_("The egg is waiting.")
ALL_BUILT = N_("Everything is built. Watch the egg!")
DID_IT_ARRIVE = N_("Did the egg reach the boat?")
IS_IT_SAFE = N_("Is the egg in the boat?")
DID_IT_FALL = N_("Did it really fall?")
HOLD_FOR_YES = N_("For yes, hold the white cloud until its ring is full.")
SAFE = N_("The egg is safe!")
FELL = N_("The egg fell. Shall we try again?")
TIME_OUR_EGG = N_("Build the whole mountain first. Then press once as the egg reaches each gap.")


def piece_name(piece: int) -> str:
    return _("The boat") if _is_boat(piece) else _("Bridge {number}").format(number=piece + 1)


def build_call(piece: int) -> str:
    if _is_boat(piece):
        return _("Now the boat!")
    return _("Build bridge {number}!").format(number=piece + 1)


def nearing_call(piece: int) -> str:
    if _is_boat(piece):
        return _("Nearing the boat.")
    return _("Nearing bridge {number}.").format(number=piece + 1)


def every_phrase() -> Iterator[str]:
    fixed = (WHICH_EGG, GET_READY, HURRY, PAUSED, ALL_BUILT, DID_IT_ARRIVE, SAFE, FELL)
    yield from map(_, (*fixed, *COUNT, IS_IT_SAFE, DID_IT_FALL, HOLD_FOR_YES, TIME_OUR_EGG))
    for piece in range(PIECES):
        yield from (build_call(piece), nearing_call(piece))


def _is_boat(piece: int) -> bool:
    return piece == PIECES - 1
