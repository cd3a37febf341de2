"""When a character blinks. Like all motion, it depends only on a screen's age."""

BLINK_SECONDS = 0.16
_ROUND_SECONDS = 11.0
# Uneven gaps look alive, where even ones look like a machine.
_BLINKS_AT = (1.7, 4.9, 7.3)
_STAGGER_SECONDS = 1.3


def is_blinking(age: float, character: int = 0) -> bool:
    """Characters with different numbers blink at different moments."""
    return any(0 <= _in_round(age, character) - at < BLINK_SECONDS for at in _BLINKS_AT)


def seconds_to_next_blink(age: float, characters: int = 1) -> float:
    """The time until any of so many characters shuts or opens its eyes, for `redraw_in`."""
    edges = [at + shut for at in _BLINKS_AT for shut in (0, BLINK_SECONDS)]
    return min(
        (edge - _in_round(age, character)) % _ROUND_SECONDS or _ROUND_SECONDS
        for character in range(characters)
        for edge in edges
    )


def _in_round(age: float, character: int) -> float:
    return (age + character * _STAGGER_SECONDS) % _ROUND_SECONDS
