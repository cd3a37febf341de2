"""What an undo takes back: anything typed in, as far as the last roll or revealed sealed bid."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.doodads.guide import side_steps
from companion.games.doodads.guide.card_draft import CardDraft
from companion.games.doodads.level import DoodadsPlay, level_of
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.rules.moves import Market, Move, Roll
from companion.games.doodads.taking_back import announced

_STEPS_TAKEN_BACK = {
    side_steps.BUYING: Prompt.UNDID_START,
    side_steps.BUYING_SCREEN_DICE: Prompt.UNDID_START,
    side_steps.ORDER_BID: Prompt.UNDID_BIDDING,
    side_steps.UNSOLD: Prompt.UNDID_AUCTION,
}


def without_last_move(play: DoodadsPlay) -> Sequence[Move] | None:
    if not play.moves or side_steps.latest(play) or isinstance(play.moves[-1], Roll):
        return None
    return play.moves[:-1]


def last_step(play: DoodadsPlay) -> Callable[[], None] | None:
    """Returns a function that undoes the last move or side step, or None if it cannot be undone."""
    if (step := side_steps.latest(play)) and step != side_steps.REVEALED:
        seat = side_steps.who_passed(step)
        words = SeatPrompt.UNDID_PASS.to(seat) if seat else _STEPS_TAKEN_BACK[step].words
        return announced(play.table, words, partial(_take_back_step, play))
    if not play.can_undo:
        return None
    words = level_of(play).taken_back(play.moves[-1])
    return announced(play.table, words, partial(_take_back_move, play))


def _take_back_step(play: DoodadsPlay) -> None:
    side_steps.remove_latest(play)
    play.show()


def _take_back_move(play: DoodadsPlay) -> None:
    if isinstance(move := play.moves[-1], Market):
        CardDraft(len(move.cards), move.cards[:-1]).keep(play)
    play.undo()
