"""Keeps the game clock at the time that the egg has rolled, and times each move from it."""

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
    """Returns the time to put on a move made now, so that the rules agree with the game clock."""
    last_ms = play.moves[-1].at_ms
    if play.state.paused:
        return max(last_ms, _whole_ms(play.seconds))
    return last_ms + max(0, _whole_ms(play.clock.seconds) - play.state.rolled_ms)


def record(play: Play[State, Move], action: Action, times: int) -> None:
    play.record(*[Move(action, now_ms(play))] * times, unseen=action is Action.CLOCK)
    if play.state.paused:
        play.clock.pause()
    else:
        play.clock.resume()


def _whole_ms(seconds: float) -> int:
    # Rounds down, so that a press just in time is never late. The microsecond absorbs float error.
    return math.floor(seconds * 1000 + 0.001)
