"""Converts one word or number from a settings file to its field's type."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import inspect

from companion.settings.yaml_file import excerpt
from companion.words import _

_TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
# A comma before three digits may mark thousands, so it is not taken for a decimal comma.
_AMOUNT = r"(?:\d{1,15}(?:\.\d*|,\d\d?)?|\.\d+)(?:e[+-]?\d\d?)?"
_NUMBER = re.compile(rf"[+-]?{_AMOUNT}")
_CLOCK = re.compile(r"(?:(\d{1,6}):(?=[0-5]\d:))?(\d{1,6}):([0-5]\d(?:[.,]\d+)?)")
_UNITS = re.compile(
    rf"(?:({_AMOUNT}) ?(?:h|hrs?|hours?) ?(?![\d.,]+$))?"
    rf"(?:({_AMOUNT}) ?(?:m|mins?|minutes?) ?)?"
    rf"(?:({_AMOUNT}) ?(?:s|secs?|seconds?)?)?"
)
_CURLY_QUOTES = re.compile("[\u201c\u201e\u2018]([^\u201c\u201d]*)[\u201d\u201c\u2019]")
_FROM_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


class BadValue(ValueError):
    """Its message gives the cause and the likely fix. The caller adds the file, line and key."""


def read_scalar(kind: inspect.Type, text: str) -> object:
    extra: dict[str, Any] = {}
    if isinstance(kind, inspect.Metadata):
        extra = kind.extra or {}
        kind = kind.type
    as_typed = _tidy(text)
    text = as_typed.translate(_FROM_FULL_WIDTH)
    match kind:
        case inspect.BoolType():
            return _truth(text)
        case inspect.FloatType() if "duration" in extra:
            return _within(kind, _seconds(text), text, _("{amount} seconds"))
        case inspect.FloatType():
            return _within(kind, _number(text), text)
        case inspect.IntType():
            return int(_within(kind, _whole_number(text), text))
        case inspect.LiteralType():
            return _option(kind.values, text)
        case inspect.StrType() if "one_of" in extra:
            return _option(extra["one_of"](), text, extra["or_matching"])
        case inspect.StrType():
            return _text(kind, as_typed)
    raise TypeError(f"A setting cannot be of the type {kind}")


def suggestion(typed: str, options: Iterable[str]) -> str:
    """A sentence that offers the nearest of `options`, or else all of them."""
    from difflib import get_close_matches  # Imported late, since only a mistake needs it.

    by_folded = {option.casefold(): option for option in options}
    if nearest := get_close_matches(typed.casefold(), by_folded, n=1):
        return _('Did you mean "{option}"?').format(option=by_folded[nearest[0]])
    return _("Use one of: {options}.").format(options=", ".join(by_folded.values()))


def _tidy(text: str) -> str:
    """Strips what a word processor adds: curly quotes, and spaces at either end."""
    text = unicodedata.normalize("NFC", text).strip()
    quoted = _CURLY_QUOTES.fullmatch(text)
    return quoted[1] if quoted else text


def _truth(text: str) -> bool:
    if text.casefold() not in _TRUTHS:
        message = _("{value} is neither on nor off. Write on or off.")
        raise BadValue(message.format(value=excerpt(text)))
    return _TRUTHS[text.casefold()]


def _number(text: str) -> float:
    if not _NUMBER.fullmatch(text.casefold()):
        message = _("{value} is not a number. Write digits only, with no unit.")
        raise BadValue(message.format(value=excerpt(text)))
    return float(text.replace(",", "."))


def _whole_number(text: str) -> float:
    number = _number(text)
    if not number.is_integer():
        message = _("{value} is not a whole number. Round it up or down.")
        raise BadValue(message.format(value=excerpt(text)))
    return number


def _seconds(text: str) -> float:
    words = " ".join(text.casefold().split())
    parts = _CLOCK.fullmatch(words) or _UNITS.fullmatch(words)
    if not words or not parts:
        message = _("{value} is not a length of time. Write it like 45, 45s, 1:30 or 2m.")
        raise BadValue(message.format(value=excerpt(text)))
    hours, minutes, seconds = (float(part.replace(",", ".")) for part in parts.groups("0"))
    return round(hours * 3600 + minutes * 60 + seconds, 6)


def _within(
    kind: inspect.IntType | inspect.FloatType, number: float, text: str, unit: str = "{amount}"
) -> float:
    limit: float
    if kind.ge is not None and number < kind.ge:
        message, limit = _("{value} is too small. Use {limit} or more."), kind.ge
    elif kind.gt is not None and number <= kind.gt:
        message, limit = _("{value} is too small. Use more than {limit}."), kind.gt
    elif kind.le is not None and number > kind.le:
        message, limit = _("{value} is too large. Use {limit} or less."), kind.le
    elif kind.lt is not None and number >= kind.lt:
        message, limit = _("{value} is too large. Use less than {limit}."), kind.lt
    else:
        return number
    raise BadValue(message.format(value=excerpt(text), limit=unit.format(amount=f"{limit:g}")))


def _option(options: Sequence[object], text: str, or_matching: str | None = None) -> object:
    for option in options:
        if str(option).casefold() == text.casefold():
            return option
    if or_matching and re.fullmatch(or_matching, text):
        return text
    message = _("{value} is not one of the choices. {suggestion}")
    offer = suggestion(text, map(str, options))
    raise BadValue(message.format(value=excerpt(text), suggestion=offer))


def _text(kind: inspect.StrType, text: str) -> str:
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        message = _("{value} holds a control character. Type it again, on one line.")
        raise BadValue(message.format(value=excerpt(text)))
    if kind.max_length is not None and len(text) > kind.max_length:
        message = _("{value} is too long. Use at most {limit} characters.")
        raise BadValue(message.format(value=excerpt(text), limit=kind.max_length))
    return text
