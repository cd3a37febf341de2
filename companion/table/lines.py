"""Lines that can be said in several ways. The screen shows the first, and the voice takes turns."""

from collections.abc import Sequence
from enum import Enum

from companion.words import _


class Line(str):
    """Wherever a phrase is wanted, this reads as its first wording."""

    wordings: tuple[str, ...]
    key: str
    """Names the line in every language. Lines with one key take their turns together."""

    def __new__(cls, wordings: Sequence[str], key: str) -> "Line":
        line = super().__new__(cls, wordings[0])
        line.wordings, line.key = tuple(wordings), key
        return line

    def format(self, *args: object, **fields: object) -> "Line":
        return Line([wording.format(*args, **fields) for wording in self.wordings], self.key)


def one_of(*messages: str) -> Line:
    """Translates messages that were marked with `N_`, and that all mean the same."""
    return Line([_(message) for message in messages], key=messages[0])


def wordings_of(phrase: str) -> Sequence[str]:
    return phrase.wordings if isinstance(phrase, Line) else (phrase,)


class Script(Enum):
    """What a game says. Each member is one message, or a tuple of ways to say the same."""

    @property
    def words(self) -> str:
        return one_of(*self.value) if isinstance(self.value, tuple) else _(self.value)
