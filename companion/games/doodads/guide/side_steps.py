"""Side steps are things that players do, such as passing, for which the rules have no move.

They are kept in order among the moves, so that undo finds them.
"""

from companion.games.doodads.guide.notes import SIDE_STEPS
from companion.games.doodads.level import DoodadsPlay, moves_of_this_phase

BUYING = "buying"
BUYING_SCREEN_DICE = "buying-screen-dice"
ORDER_BID = "order-bid"
REVEALED = "revealed"
UNSOLD = "unsold"
_PASSED = "passed-"


def passed(seat: str) -> str:
    return _PASSED + seat


def who_passed(step: str) -> str | None:
    return step.removeprefix(_PASSED) if step.startswith(_PASSED) else None


def add(play: DoodadsPlay, step: str) -> None:
    play.notes[SIDE_STEPS] += ((len(play.moves), step),)


def in_this_phase(play: DoodadsPlay) -> set[str]:
    began = len(play.moves) - len(moves_of_this_phase(play))
    return {step for count, step in play.notes[SIDE_STEPS] if count >= began}


def latest(play: DoodadsPlay) -> str | None:
    """Returns the last side step, or None if a move has been made since."""
    steps = play.notes[SIDE_STEPS]
    return steps[-1][1] if steps and steps[-1][0] == len(play.moves) else None


def remove_latest(play: DoodadsPlay) -> None:
    play.notes[SIDE_STEPS] = play.notes[SIDE_STEPS][:-1]
