"""Steps that the rules have no move for, kept in order among the moves so that undo finds them."""

from typing import TypeAlias

from companion.games.doodads.rules.moves import Move, Next
from companion.games.doodads.rules.state import State
from companion.table.play import Play

DoodadsPlay: TypeAlias = Play[State, Move]

BUYING = "buying"
BUYING_SCREEN_DICE = "buying-screen-dice"
ORDER_BID = "order-bid"
REVEALED = "revealed"


def passed(seat: str) -> str:
    return f"passed-{seat}"


def add(play: DoodadsPlay, mark: str) -> None:
    play.jot(marks=[*_marks(play), [len(play.moves), mark]])


def in_this_phase(play: DoodadsPlay) -> set[str]:
    nexts = (count for count, move in enumerate(play.moves, 1) if isinstance(move, Next))
    began = max(nexts, default=0)
    return {mark for count, mark in play.jottings.get("marks", ()) if count >= began}


def latest(play: DoodadsPlay) -> str | None:
    """The last mark, unless a move has been made since."""
    count, mark = (play.jottings.get("marks") or [(None, None)])[-1]
    return str(mark) if count == len(play.moves) else None


def remove_latest(play: DoodadsPlay) -> None:
    play.jot(marks=_marks(play)[:-1])


def _marks(play: DoodadsPlay) -> list[object]:
    return list(play.jottings.get("marks", ()))
