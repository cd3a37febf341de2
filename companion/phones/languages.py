"""Which language a phone is spoken to in."""

from collections.abc import Iterable
from functools import cache

from companion.words import languages, own_name


def first_spoken(tags: Iterable[str]) -> str | None:
    """The first of a browser's tags, such as `fr-CA`, for which the table has a language."""
    codes = {_plain(code): code for code in choices()}
    wanted = (each for tag in map(_plain, tags) for each in (tag, tag.partition("-")[0]))
    return next((codes[each] for each in wanted if each in codes), None)


@cache
def choices() -> dict[str, str]:
    return {code: own_name(code) for code in languages()}


def _plain(tag: str) -> str:
    return tag.lower().replace("_", "-")
