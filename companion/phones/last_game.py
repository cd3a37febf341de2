"""The game that has just ended, whose phones may still read the score and ask for their seats."""

from dataclasses import dataclass
from typing import Any

from companion.phones.seating import Seating
from companion.table.game import Game
from companion.table.phones import Seat
from companion.table.play import Play

LINGER_SECONDS = 10 * 60.0


@dataclass(eq=False)
class LastGame:
    game: Game[Any, Any]
    play: Play[Any, Any]
    left_at: float | None = None
    """When its result left the table's screen."""

    def has_lapsed(self, now: float) -> bool:
        return self.left_at is not None and now - self.left_at > LINGER_SECONDS

    def seat_of(self, token: str) -> Seat | None:
        held = Seating(self.play).seat_of(token)
        return next((seat for seat in self.game.phone_seats(self.play) if seat.id == held), None)
