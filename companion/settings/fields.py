"""What a settings struct is declared with, beyond ordinary annotations and `msgspec.Meta`."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta, Struct

from companion.words import _

_Entry = TypeVar("_Entry")
_Value = TypeVar("_Value", bound=Hashable)

Duration = Annotated[float, Meta(gt=0, le=3600, extra={"duration": True})]
"""Seconds, typed as `45`, `45s`, `1:30` or `2m`."""

ById = Annotated[Mapping[str, _Entry], Meta(extra={"fixed_ids": True})]
"""A mapping that has exactly the ids of its defaults, in their order."""

PieceName = Annotated[str, Meta(max_length=40)]

Photo = Annotated[str, Meta(extra={"photo": True})]
"""A PNG or JPEG file, typed relative to the settings folder and kept as a whole path."""


def one_of(options: Callable[[], Sequence[str]], or_matching: str | None = None) -> Meta:
    """Like `Literal`, for options that are only known when the program runs.

    Any other text that fits the pattern `or_matching` is taken as it is.
    """
    return Meta(extra={"one_of": options, "or_matching": or_matching})


class Conflict(NamedTuple):
    """Values that cannot stand together, by their dotted keys within the group."""

    keys: tuple[str, ...]
    message: str


class Group(Struct, frozen=True):
    """A file of settings, or a part of one. Its defaults are in config/, never in code."""

    def conflicts(self) -> Iterator[Conflict]:
        """Checks across fields, once each is valid by itself."""
        return iter(())


def repeats(values: Mapping[str, _Value | None]) -> Iterator[tuple[str, str, _Value]]:
    """Yields the earlier key, the later key and the value, for each value that is repeated."""
    first_keys: dict[_Value, str] = {}
    for key, value in values.items():
        if value is not None and first_keys.setdefault(value, key) != key:
            yield first_keys[value], key, value


def shared_names(key: str, names: Mapping[str, str | None]) -> Iterator[Conflict]:
    """A conflict for each piece under `key` that has another's name; `names` is by id."""
    folded = {piece: name and name.casefold() for piece, name in names.items()}
    for first, second, _name in repeats(folded):
        message = _('"{first}" and "{second}" have the same name. Give each its own.')
        keys = (f"{key}.{first}.name", f"{key}.{second}.name")
        yield Conflict(keys, message.format(first=first, second=second))
