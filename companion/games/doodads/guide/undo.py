"""What an undo takes back: anything typed in, as far as the last roll or revealed sealed bid."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.doodads.guide import side_steps
from companion.games.doodads.guide.card_draft import CardDraft
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.moves import Market, Move, Roll


def without_last_move(play: DoodadsPlay) -> Sequence[Move] | None:
    if not play.moves or side_steps.latest(play) or isinstance(play.moves[-1], Roll):
        return None
    return play.moves[:-1]


def last_step(play: DoodadsPlay) -> Callable[[], None] | None:
    """Returns a function that undoes the last move or side step, or None if it cannot be undone."""
    if side_steps.latest(play) not in (None, side_steps.REVEALED):
        return partial(_take_back_step, play)
    return partial(_take_back_move, play) if play.can_undo else None


def _take_back_step(play: DoodadsPlay) -> None:
    side_steps.remove_latest(play)
    play.show()


def _take_back_move(play: DoodadsPlay) -> None:
    if isinstance(move := play.moves[-1], Market):
        CardDraft(len(move.cards), move.cards[:-1]).keep(play)
    play.undo()
