"""The game clock as the time that the egg has rolled, from which each move takes its time."""

import math

from companion.games.dodo.rules.game import Action, Move, State
from companion.table.play import Play


def follow_the_rules(play: Play[State, Move]) -> None:
    """Sets the clock from the moves, as after a release, an undo or a restart."""
    play.clock.start()
    play.clock.set(play.state.rolled_at(_whole_ms(play.seconds)) / 1000)
    if play.state.paused:
        play.clock.pause()


def now_ms(play: Play[State, Move]) -> int:
    """The time for a move made now, at which the rules' egg is just where the clock's is."""
    last_ms = play.moves[-1].at_ms
    if play.state.paused:
        return max(last_ms, _whole_ms(play.seconds))
    return last_ms + max(0, _whole_ms(play.clock.seconds) - play.state.rolled_ms)


def record(play: Play[State, Move], action: Action) -> None:
    play.record(Move(action, now_ms(play)), unseen=action is Action.CLOCK)
    if play.state.paused:
        play.clock.pause()
    else:
        play.clock.resume()


def _whole_ms(seconds: float) -> int:
    # Rounded down, so that a press just in time is never late. The microsecond is for floats.
    return math.floor(seconds * 1000 + 0.001)
