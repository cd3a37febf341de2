"""Stepping through the seats, in the two phases where each may buy once."""

from companion.games.doodads.guide import side_steps
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.game import harvest_price
from companion.games.doodads.rules.moves import Move, Next
from companion.games.doodads.rules.state import Phase, State


def start_buying(play: DoodadsPlay, step: str = side_steps.BUYING) -> None:
    side_steps.add(play, step)
    play.show()


def has_started(play: DoodadsPlay) -> bool:
    return bool(side_steps.in_this_phase(play) & {side_steps.BUYING, side_steps.BUYING_SCREEN_DICE})


def buyers(play: DoodadsPlay) -> list[str]:
    """Returns the seats that are still to be asked, leaving out those who can afford nothing."""
    state, steps = play.state, side_steps.in_this_phase(play)
    asked = (seat for seat in state.yet_to_buy if side_steps.passed(seat) not in steps)
    return [seat for seat in asked if state.money[seat] or _harvests_for_free(state, seat)]


def _harvests_for_free(state: State, seat: str) -> bool:
    return state.phase is Phase.HARVEST and harvest_price(state, seat, cards=1) == 0


def buy(play: DoodadsPlay, seat: str, *purchase: Move) -> None:
    """Records a purchase or a pass. The last seat ends the phase, unless dice or looks follow."""
    if purchase:
        play.record(*purchase)
    else:
        side_steps.add(play, side_steps.passed(seat))
    state = play.state
    has_more_to_do = state.roll or (state.options.keeps_recipes and state.phase is Phase.RESEARCH)
    if not (buyers(play) or has_more_to_do):
        play.record(Next())
    play.show()
