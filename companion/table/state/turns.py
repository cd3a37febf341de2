"""Which wording of each line comes next."""

import zlib

from companion.table.lines import Line
from companion.table.state.memory import Memory

_NOTE = "speech/turns"


class Turns:
    """Wordings go round in order, so nothing secret can steer them.

    The turns are stored, or a family that plays once an evening would only hear the first.
    """

    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    def word(self, phrases: tuple[str, ...]) -> list[str]:
        """Returns the wordings to say now, and moves each line on to its next."""
        if not any(isinstance(phrase, Line) for phrase in phrases):
            return list(phrases)
        stored = self._memory.store.recall(_NOTE)
        turns = dict(stored) if isinstance(stored, dict) else {}
        worded = [_take_turn(phrase, turns) for phrase in phrases]
        with self._memory.unseen_writes():
            self._memory.store.remember(_NOTE, turns)
        return worded


def _take_turn(phrase: str, turns: dict[str, object]) -> str:
    if not isinstance(phrase, Line):
        return phrase
    name = f"{zlib.crc32(phrase.key.encode()):08x}"
    turn = turns.get(name)
    turn = turn % len(phrase.wordings) if isinstance(turn, int) else 0
    turns[name] = turn + 1
    return phrase.wordings[turn]
