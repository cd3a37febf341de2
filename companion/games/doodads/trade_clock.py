"""The Trade phase's countdown, on the game clock. It is no part of the rules."""

import math

from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.rules.state import Phase
from companion.games.doodads.settings import Settings
from companion.table.notes import Note

_RELEASED_SECONDS_LEFT = Note[float | None]("trade_left", default=None)
"""Older versions stored the seconds left in this note, so their games may still have it."""


def wind_up(play: DoodadsPlay) -> None:
    play.clock.start(play.table.settings.of("doodads", Settings).trade_seconds)


def wind_up_if_unused(play: DoodadsPlay) -> None:
    if play.clock.length is None:
        wind_up(play)


def wait_for_the_players(play: DoodadsPlay) -> None:
    """Restores the clock of a continued game. In Trade it is paused, with no time lost."""
    clock, left = play.clock, play.notes[_RELEASED_SECONDS_LEFT]
    if left is not None:
        play.notes[_RELEASED_SECONDS_LEFT] = None
    elif clock.length is not None:
        left = clock.left
    wind_up(play)  # The settings may have changed the phase's length.
    if left == 0:
        clock.run_out()
    elif left is not None:
        clock.set(clock.left - left)
    if play.state.phase is Phase.TRADE:
        clock.pause()


def whole_seconds(play: DoodadsPlay) -> int:
    return math.ceil(round(play.clock.left, 3))


def prompt(play: DoodadsPlay) -> str:
    if play.clock.is_paused:
        return Prompt.TRADE_PAUSED.words
    return (Prompt.TRADE if whole_seconds(play) else Prompt.TRADE_OVER).words
