"""What a game's rules must provide, so that it can be played, stored, resumed and replayed."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

State = TypeVar("State")
Move = TypeVar("Move")


class Referee(Protocol[State, Move]):
    """Joins pure rules to the record format. Every refusal is a `ValueError` naming its cause.

    The module `companion.games.NAME.record` holds one as `REFEREE`, and imports no pygame.
    """

    name: str
    version: int
    """Increase this whenever stored moves would come to mean something else."""

    def start(self, options: Mapping[str, object]) -> State:
        """The state before any move. Options left out take the record format's defaults."""

    def options(self, state: State) -> dict[str, object]:
        """Every value that the rules read, so that a stored game stands alone."""

    def read_move(self, written: object) -> Move: ...

    def write_move(self, move: Move) -> object: ...

    def apply(self, state: State, move: Move) -> State: ...

    def outcome(self, state: State) -> str:
        """Returns how the game ended, or `playing` until it is over."""

    def fields(self, state: State) -> dict[str, object]:
        """What `companion replay --json` prints."""

    def describe(self, before: State, move: Move, after: State) -> str:
        """One line of the readable account."""
