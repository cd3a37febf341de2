"""The exceptions and outcomes that every game's rules share."""

from enum import StrEnum


class IllegalMove(ValueError):
    """The rules refuse a move. The message names the cause."""


class InvalidOptions(ValueError):
    """No game can be played with these options."""


class Outcome(StrEnum):
    """Players who work together win or lose. A game between rivals is only finished."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    FINISHED = "finished"
