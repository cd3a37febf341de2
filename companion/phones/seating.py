"""Who may play a seat from a phone: the code on the screen, and the tokens that it leads to."""

import hashlib
import secrets
from collections import Counter
from typing import Any

from companion.table.notes import Note
from companion.table.play import Play

CODE_DIGITS = 6
GUESSES_AN_ADDRESS = 5
GUESSES_IN_ALL = 50
_SEATED = Note[dict[str, str] | None]("phones", default=None)
"""The hash of each taken seat's token. It is None until the players ask for phones."""


class Code:
    """The digits that a phone must give to join, valid while their screen is showing."""

    def __init__(self) -> None:
        lowest = 10 ** (CODE_DIGITS - 1)
        self.digits = str(lowest + secrets.randbelow(9 * lowest))
        self._misses: Counter[str] = Counter()

    def is_spent(self, address: str) -> bool:
        misses = self._misses
        return misses[address] >= GUESSES_AN_ADDRESS or misses.total() >= GUESSES_IN_ALL

    def admits(self, guess: str, address: str) -> bool:
        if self.is_spent(address):
            return False
        if secrets.compare_digest(_digest(guess), _digest(self.digits)):
            return True
        self._misses[address] += 1
        return False


class Seating:
    """The seats that phones hold, kept in the play's notes. Only each token's hash is stored."""

    def __init__(self, play: Play[Any, Any]) -> None:
        self._play = play

    @property
    def is_open(self) -> bool:
        return self._play.notes[_SEATED] is not None

    @property
    def taken(self) -> dict[str, str]:
        return self._play.notes[_SEATED] or {}

    def open(self) -> None:
        self._keep(self.taken)

    def give(self, seat: str) -> str:
        """Returns a new token, which ends the seat's earlier one."""
        token = secrets.token_urlsafe(32)
        self._keep(self.taken | {seat: _digest(token)})
        return token

    def release(self, *seats: str) -> None:
        self._keep({seat: kept for seat, kept in self.taken.items() if seat not in seats})

    def seat_of(self, token: str) -> str | None:
        shown = _digest(token)
        seats = (seat for seat, kept in self.taken.items() if secrets.compare_digest(kept, shown))
        return next(seats, None)

    def _keep(self, taken: dict[str, str]) -> None:
        self._play.notes[_SEATED] = taken


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
