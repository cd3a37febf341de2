"""Lays one source of settings over those beneath it, checking each value against its field."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import UNSET, inspect

from companion.settings.photo_file import checked_photo
from companion.settings.scalars import BadValue, read_scalar, suggestion
from companion.settings.yaml_file import Scalar, excerpt, located
from companion.words import _

_MAX_UNKNOWN_KEYS = 50


class Origin(NamedTuple):
    """Where a value was set: a file and its line, or a place with no lines, such as the menu."""

    place: str
    line: int = 0

    def __str__(self) -> str:
        if not self.line:
            return self.place
        return _("{file}, line {line}").format(file=self.place, line=self.line)

    def problem(self, key: str, message: str) -> str:
        """Prefixes the message with this place and the setting's key, without the file's stem."""
        setting = key.partition(".")[2]
        return located(self.place, self.line, f"{setting}: {message}" if setting else message)


class Layer:
    """Merges groups key by key. Any other value is replaced whole, unless the new one is wrong."""

    def __init__(self, place: str, known_keys: Collection[str] = (), folder: Path = Path()) -> None:
        self.origins: dict[str, Origin] = {}
        self.problems: list[str] = []
        self.refused: set[str] = set()
        self._place = place
        self._known_keys = known_keys
        self._folder = folder

    def lay(self, kind: inspect.Type, given: object, beneath: Any, key: str, line: int = 0) -> Any:
        """Returns the plain value of `given` laid over `beneath`, which may be UNSET."""
        if isinstance(_bare(kind), inspect.StructType | inspect.DictType):
            return self._group(kind, given, beneath, key, line)
        problems, origins = len(self.problems), len(self.origins)
        value = self._whole(kind, given, key, line)
        while len(self.origins) > origins:  # Groups inside a list have no origins of their own.
            self.origins.popitem()
        if len(self.problems) > problems:
            return beneath
        self.origins[key] = Origin(self._place, line)
        return value

    def _group(self, kind: inspect.Type, given: object, beneath: Any, key: str, line: int) -> Any:
        given = {} if given is None else given
        values = {} if beneath is UNSET else dict(beneath)
        if not isinstance(given, dict):
            example = f"{next(iter(values), 'name')}: ..."
            message = _('Lines such as "{example}" belong here, with a space after each colon.')
            first = given[0] if isinstance(given, list) and given else given
            self._refuse(key, _line_of(first, line or 1), message.format(example=example))
            return beneath
        members = _members(kind, given, beneath)
        for name in [name for name in given if name not in members][:_MAX_UNKNOWN_KEYS]:
            self._refuse(key, name.line, self._unknown(name, members))
        lines = {name: name.line for name in given}
        for name, member in members.items():
            if name in given:
                below = values.get(name, UNSET)
                values[name] = self.lay(member, given[name], below, f"{key}.{name}", lines[name])
            elif name not in values:
                self._refuse(key, line, _('"{name}" is missing. Add it.').format(name=name))
        return values

    def _whole(self, kind: inspect.Type, given: object, key: str, line: int) -> object:
        line = _line_of(given, line)
        try:
            match _bare(kind):
                case inspect.UnionType(types=(only, inspect.NoneType())):
                    return None if _is_nothing(given) else self._whole(only, given, key, line)
                case inspect.StructType() | inspect.DictType():
                    return self._group(kind, given, UNSET, key, line)
                case inspect.VarTupleType() | inspect.TupleType() as sequence:
                    items = _items(sequence, given)
                    return [self._whole(member, item, key, line) for member, item in items]
            if given is None:
                raise BadValue(_("The value is missing. Give one, or remove the line."))
            if not isinstance(given, Scalar):
                raise BadValue(_("One value belongs here, not a list or a group."))
            value = read_scalar(kind, given)
            if isinstance(kind, inspect.Metadata) and "photo" in (kind.extra or {}):
                return checked_photo(str(value), self._folder)
            return value
        except BadValue as error:
            self._refuse(key, line, str(error))
            return None

    def _unknown(self, name: str, members: Collection[str]) -> str:
        homes = [key for key in self._known_keys if f".{name}." in f".{key}."]
        if homes and name.casefold() not in members:
            file, *path = homes[0].split(".")
            message = _("{name} is in the wrong place. In {file}.yaml, write it like {example}")
            example = ": {".join(path) + ": ..." + "}" * (len(path) - 1)
            return message.format(name=excerpt(name), file=file, example=example)
        message = _("{name} is not a setting. {suggestion}")
        return message.format(name=excerpt(name), suggestion=suggestion(name, members))

    def _refuse(self, key: str, line: int, message: str) -> None:
        self.refused.add(key)
        self.problems.append(Origin(self._place, line).problem(key, message))


def as_typed(value: object) -> object:
    """A plain value as `read_yaml` would give it, so that it meets the same checks."""
    if isinstance(value, Mapping):
        return {Scalar(str(name)): as_typed(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_typed(item) for item in value]
    return None if value is None else Scalar(str(value), quoted=isinstance(value, str))


def _bare(kind: inspect.Type) -> inspect.Type:
    return kind.type if isinstance(kind, inspect.Metadata) else kind


def _members(kind: inspect.Type, given: Collection[str], beneath: Any) -> dict[str, inspect.Type]:
    group = _bare(kind)
    if isinstance(group, inspect.StructType):
        return {field.encode_name: field.type for field in group.fields}
    assert isinstance(group, inspect.DictType)
    if isinstance(group.key_type, inspect.LiteralType):
        return dict.fromkeys(map(str, group.key_type.values), group.value_type)
    is_fixed = isinstance(kind, inspect.Metadata) and "fixed_ids" in (kind.extra or {})
    names = beneath if is_fixed and beneath is not UNSET else given
    return dict.fromkeys(map(str, names), group.value_type)


def _items(
    kind: inspect.VarTupleType | inspect.TupleType, given: object
) -> list[tuple[inspect.Type, object]]:
    if not isinstance(given, list):
        raise BadValue(_("A list belongs here. Write it in square brackets, like [1, 2, 3]."))
    least: int | None
    most: int | None
    if isinstance(kind, inspect.TupleType):
        least = most = len(kind.item_types)
        members = kind.item_types
    else:
        least, most = kind.min_length, kind.max_length
        members = (kind.item_type,) * len(given)
    if least is not None and len(given) < least:
        message = _("The list is too short: {count} of {limit}. Add values, with commas between.")
        raise BadValue(message.format(count=len(given), limit=least))
    if most is not None and len(given) > most:
        message = _("The list is too long: {count} for {limit} places. Remove the extra values.")
        raise BadValue(message.format(count=len(given), limit=most))
    return list(zip(members, given, strict=True))


def _is_nothing(given: object) -> bool:
    if isinstance(given, Scalar):
        return not given.strip() or (given.casefold() == "none" and not given.quoted)
    return given is None


def _line_of(given: object, otherwise: int) -> int:
    return given.line if isinstance(given, Scalar) else otherwise
