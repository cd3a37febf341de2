"""The shapes of values in a record, read alike from YAML text and from stored JSON.

The field decides what a value means: `007` is a name in one place and a count in another.
"""

import re
from collections.abc import Collection, Mapping
from decimal import ROUND_HALF_UP, Decimal
from difflib import get_close_matches
from enum import StrEnum
from typing import TypeVar

from companion.settings.yaml_file import Scalar

Member = TypeVar("Member", bound=StrEnum)

MOST_DIGITS = 100
MOST_SECONDS = 10**12  # Up to here a JSON number holds every millisecond exactly.
_LONGEST_SHOWN = 40
_WHOLE = re.compile(r"[+-]?[0-9]+")
_DECIMAL = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,6})?")
_MINUTES_AND_SECONDS = re.compile(r"([0-9]{1,9}):([0-5][0-9](?:\.[0-9]+)?)")

_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")


class WrongShape(ValueError):
    """A value is missing, or is not the kind of thing that its field holds."""


def shown(value: object) -> str:
    """Describes a value briefly enough for a message."""
    if value is None:
        return "nothing"
    if isinstance(value, Mapping):
        return "a mapping"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, int) and abs(value) >= 10**_LONGEST_SHOWN:
        return "a huge number"
    text = str(value)
    if len(text) > _LONGEST_SHOWN:
        text = text[:_LONGEST_SHOWN] + "..."
    if isinstance(value, Scalar) and value.quoted:
        return f'the quoted text "{text}"'
    return f"'{text}'" if isinstance(value, str) else text


def name(value: object, what: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise WrongShape(f"{what} must be a name, not {shown(value)}")
    return str.__str__(value)


def one_of(value: object, what: str, known: Collection[str]) -> str:
    if isinstance(value, str) and value in known:
        return name(value, what)
    close = (
        get_close_matches(value[:_LONGEST_SHOWN].lower(), known, 1)
        if isinstance(value, str)
        else []
    )
    advice = f"did you mean '{close[0]}'?" if close else "expected " + ", ".join(known)
    raise WrongShape(f"{what} cannot be {shown(value)}; {advice}")


def member(value: object, what: str, kind: type[Member]) -> Member:
    return kind(one_of(value, what, [each.value for each in kind]))


def flag(value: object, what: str) -> bool:
    if isinstance(value, bool):
        return value
    word = _unquoted(value).lower()
    if word not in (*_YES, *_NO):
        raise WrongShape(f"{what} must be true or false, not {shown(value)}")
    return word in _YES


def count(value: object, what: str) -> int:
    """A whole number that is not negative."""
    number = _number(value, _WHOLE) if not isinstance(value, float) else None
    if number is None:
        raise WrongShape(f"{what} must be a whole number, not {shown(value)}")
    if number < 0:
        raise WrongShape(f"{what} cannot be negative")
    if number >= 10**MOST_DIGITS:
        raise WrongShape(f"{what} is too large: it has over {MOST_DIGITS} digits")
    return int(number)


def milliseconds(value: object, what: str) -> int:
    """Reads seconds or `m:ss` as milliseconds. Half a millisecond is rounded up."""
    if clock := _MINUTES_AND_SECONDS.fullmatch(_unquoted(value)):
        return int(clock[1]) * 60_000 + _rounded(Decimal(clock[2]))
    number = _number(value, _DECIMAL)
    if number is None or not number.is_finite():
        raise WrongShape(f"{what} must be a finite number of seconds, not {shown(value)}")
    if number < 0:
        raise WrongShape(f"{what} cannot be negative")
    if number > MOST_SECONDS:
        raise WrongShape(f"{what} is too large: the most is {MOST_SECONDS:,} seconds")
    return _rounded(number)


def items(value: object, what: str) -> list[object]:
    if not isinstance(value, list | tuple):
        raise WrongShape(f"{what} must be a list, not {shown(value)}")
    return list(value)


def names(value: object, what: str) -> tuple[str, ...]:
    return tuple(name(each, f"each of {what}") for each in items(value, what))


def mapping(value: object, what: str) -> dict[str, object]:
    if not isinstance(value, Mapping):
        raise WrongShape(f"{what} must be a mapping, not {shown(value)}")
    return {name(key, f"a key of {what}"): each for key, each in value.items()}


def keyed(
    value: object, what: str, required: Collection[str] = (), optional: Collection[str] = ()
) -> dict[str, object]:
    """A mapping with all of the required keys, and no others but the optional ones."""
    found = mapping(value, what)
    known = [*required, *optional]
    for key in found:
        if not known:
            raise WrongShape(f"{what} must be empty, but has {shown(key)}")
        one_of(key, f"a key of {what}", known)
    for key in required:
        if key not in found:
            raise WrongShape(f"'{key}' is missing from {what}")
    return found


def move(written: object, known: Collection[str]) -> tuple[str, object]:
    """A move's name and its value, which is None for a bare word."""
    if isinstance(written, str):
        return one_of(written, "a move", known), None
    if not isinstance(written, Mapping):
        raise WrongShape(f"a move must be a word or 'name: value', not {shown(written)}")
    if len(written) != 1:
        raise WrongShape(f"a move has one name, not {len(written)}; start each with its own '-'")
    [(kind, value)] = written.items()
    return one_of(kind, "a move", known), value


def _unquoted(value: object) -> str:
    return value if isinstance(value, Scalar) and not value.quoted else ""


def _number(value: object, spelling: re.Pattern[str]) -> Decimal | None:
    if isinstance(value, int) and not isinstance(value, bool):
        return Decimal(value)
    if isinstance(value, float):
        return Decimal(repr(value))
    text = _unquoted(value)
    return Decimal(text) if spelling.fullmatch(text) else None


def _rounded(seconds: Decimal) -> int:
    return int(seconds.quantize(Decimal("0.001"), ROUND_HALF_UP) * 1000)
