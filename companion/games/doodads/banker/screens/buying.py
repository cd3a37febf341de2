"""Stepping through the seats, in the two phases where each may buy once."""

from companion.games.doodads.guide import side_steps
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.moves import Move, Next


def start_buying(play: DoodadsPlay, step: str = side_steps.BUYING) -> None:
    side_steps.add(play, step)
    play.show()


def has_started(play: DoodadsPlay) -> bool:
    return bool(side_steps.in_this_phase(play) & {side_steps.BUYING, side_steps.BUYING_SCREEN_DICE})


def buyers(play: DoodadsPlay) -> list[str]:
    """Returns the seats that are still to be asked, leaving out those with no money."""
    state, steps = play.state, side_steps.in_this_phase(play)
    return [s for s in state.yet_to_buy if state.money[s] and side_steps.passed(s) not in steps]


def buy(play: DoodadsPlay, seat: str, *purchase: Move) -> None:
    """Records a purchase or a pass. The last seat ends the phase, unless dice are showing."""
    if purchase:
        play.record(*purchase)
    else:
        side_steps.add(play, side_steps.passed(seat))
    if not buyers(play) and play.state.roll is None:
        play.record(Next())
    play.show()
