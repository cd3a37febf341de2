"""How five keys reach any number: each press narrows a span until one number is left."""

from dataclasses import dataclass

KEYS = 5

SMALL = (1, 1, 5, 25, 125)
"""For prices and dice, the first four numbers take one press and the next four take two."""
MIDDLING = (5, 5, 25, 125)
"""With these steps, any number under twenty takes two presses."""
LARGE = (25, 125)
"""With these steps, any number under a hundred takes three presses."""


@dataclass(frozen=True)
class Span:
    low: int
    high: int
    steps: tuple[int, ...] = SMALL
    """How many numbers a key covers at the next press, and after each press of the "+" key."""
    is_open: bool = False
    """Whether this span is the "+" key, which covers all the higher numbers."""

    @property
    def amount(self) -> int | None:
        """The number, once no press is left to make."""
        return None if self.steps else self.low

    def parts(self) -> list["Span"]:
        """Splits the span into smaller ones, one for each key."""
        step, *later = self.steps
        while step > 1 and len(self._cut(step // KEYS)) <= KEYS:
            step //= KEYS
        pieces = self._cut(step)
        parts = [Span(low, high, (step,) if low < high else ()) for low, high in pieces[:KEYS]]
        if len(pieces) > KEYS:
            parts[-1] = Span(parts[-1].low, self.high, (*later,) or (step * KEYS,), is_open=True)
        return parts

    def _cut(self, step: int) -> list[tuple[int, int]]:
        starts = range(self.low - self.low % step, self.high + 1, step)
        return [(max(start, self.low), min(start + step - 1, self.high)) for start in starts]


class SecretSpan(Span):
    """A span in which every number takes as many presses, so that onlookers learn nothing."""

    @classmethod
    def up_to(cls, most: int) -> "SecretSpan":
        steps = [1]
        while steps[0] * KEYS <= most:
            steps.insert(0, steps[0] * KEYS)
        return cls(0, most, tuple(steps))

    def parts(self) -> list[Span]:
        return [SecretSpan(low, high, self.steps[1:]) for low, high in self._cut(self.steps[0])]
