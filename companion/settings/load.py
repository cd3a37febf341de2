"""The settings in force: the bundled defaults, then a folder's files, then staff's choices."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import msgspec
from msgspec import UNSET

from companion.bundled import bundled
from companion.settings.fields import Conflict, Group
from companion.settings.folder import find_files
from companion.settings.layer import Layer, Origin, as_typed
from companion.settings.scalars import suggestion
from companion.settings.yaml_file import YamlError, excerpt, read_yaml
from companion.words import _

CHOICES_NOTE = "settings/choices"
"""The note in the store that holds `LoadedSettings.choices`."""
LAST_GOOD_NOTE = "settings/last-good"

_Struct = TypeVar("_Struct")
_kind_of = cache(msgspec.inspect.type_info)


class SettingsError(ValueError):
    """Every problem found, each with its file, line, cause and likely fix."""

    def __init__(self, problems: list[str]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


@dataclass(frozen=True)
class LoadedSettings:
    """A checked set of settings. It never changes: `choose` gives a new one."""

    _schemas: Mapping[str, type]
    _values: dict[str, Any] = field(default_factory=dict)
    # The keys that were set over the defaults, in the order in which they were set.
    _origins: dict[str, Origin] = field(default_factory=dict)
    _choices: dict[str, dict[str, object]] = field(default_factory=dict)
    _default_keys: tuple[str, ...] = ()
    _structs: dict[object, object] = field(default_factory=dict, init=False, compare=False)

    def of(self, name: str, struct_type: type[_Struct]) -> _Struct:
        """One file's settings."""
        if (name, struct_type) not in self._structs:
            self._structs[name, struct_type] = msgspec.convert(self._values[name], struct_type)
        return cast(_Struct, self._structs[name, struct_type])

    def plain(self) -> dict[str, Any]:
        """Every value, ready for JSON, keyed by file."""
        return deepcopy(self._values)

    @property
    def sources(self) -> dict[str, str]:
        """Where each value came from, by dotted key."""
        keys = dict.fromkeys([*self._default_keys, *self._origins])
        return {key: str(self._origins.get(key, _("default"))) for key in keys}

    @property
    def choices(self) -> dict[str, object]:
        """Each menu choice with the YAML value that it overrides, to store for the next load."""
        return dict(deepcopy(self._choices))

    def value(self, key: str) -> object:
        """The plain value of one of the keys of `sources`."""
        return deepcopy(reduce(getitem, key.split("."), self._values))

    def choose(self, key: str, value: object) -> Self:
        """These settings with a choice made in a menu. Raises SettingsError if it is not valid."""
        if key not in self.sources:
            message = _("{name} is not a setting. {suggestion}")
            offer = suggestion(key, self.sources)
            raise SettingsError([message.format(name=excerpt(key), suggestion=offer)])
        return self._with_choice(key, value, self.without_choice(key))._checked()

    def is_default(self, key: str) -> bool:
        """Whether neither a file nor a menu has named the value."""
        return key not in self._origins

    def without_choice(self, key: str) -> object:
        """The value that the files give, whatever has been chosen in a menu."""
        return self._choices[key]["instead_of"] if key in self._choices else self.value(key)

    def _with_choice(self, key: str, value: object, hidden: object) -> Self:
        name, *path = key.split(".")
        for part in reversed(path):
            value = {part: value}
        layer = Layer(_("chosen in a menu"))
        chosen = self._with_layer(layer, name, as_typed(value))
        if layer.problems:
            raise SettingsError(layer.problems)
        choice = {"value": chosen.value(key), "instead_of": hidden}
        return replace(chosen, _choices=self._choices | {key: choice})

    def _with_stored_choices(self, choices: Mapping[str, object], yaml_is_known: bool) -> Self:
        """Applies stored choices, but drops outdated or invalid ones, which staff cannot mend."""
        together = one_by_one = self
        for key, choice in choices.items():
            match choice:
                case {"value": value, "instead_of": hidden} if key in self.sources:
                    if yaml_is_known and hidden != self.value(key):
                        continue
                    with suppress(SettingsError):
                        together = together._with_choice(key, value, hidden)
                        one_by_one = one_by_one._with_choice(key, value, hidden)._checked()
        # Some choices are valid only together, such as a pair of swapped pins.
        return one_by_one if any(together._conflicts(set())) else together

    def _with_layer(self, layer: Layer, name: str, given: object) -> Self:
        kind = _kind_of(self._schemas[name])
        values = layer.lay(kind, given, self._values.get(name, UNSET), name)
        older = {key: origin for key, origin in self._origins.items() if key not in layer.origins}
        newer = dict(sorted(layer.origins.items(), key=lambda item: item[1].line))
        return replace(self, _values=self._values | {name: values}, _origins=older | newer)

    def _with_files(self, files: Mapping[str, Path], problems: list[str]) -> Self:
        """Raises SettingsError with `problems` and all of the files' own, if there are any."""
        settings, refused = self, set()
        for name, path in files.items():
            layer = Layer(str(path), self._default_keys, path.parent)
            try:
                settings = settings._with_layer(layer, name, read_yaml(path))
            except YamlError as error:
                layer.problems.append(str(error))
            problems = problems + layer.problems
            refused |= layer.refused
        # Without whole defaults there are no structs to check across fields.
        if self._values or not problems:
            problems = problems + list(settings._conflicts(refused))
        if problems:
            raise SettingsError(problems)
        return settings

    def _checked(self) -> Self:
        if problems := list(self._conflicts(set())):
            raise SettingsError(problems)
        return self

    def _conflicts(self, refused: set[str]) -> Iterator[str]:
        """Yields conflicts, each blamed on the key set last. It skips any with a refused key."""
        for name, schema in self._schemas.items():
            for keys, message in _conflicts_in(self.of(name, schema), name):
                if refused.isdisjoint(keys):
                    key = next((key for key in reversed(self._origins) if key in keys), keys[-1])
                    yield self._origins.get(key, Origin(f"{name}.yaml")).problem(key, message)


def load_settings(
    schemas: Mapping[str, type], folder: Path | None, choices: Mapping[str, object] | None = None
) -> LoadedSettings:
    """`schemas` maps each file's stem to its struct; `choices` is an earlier load's `.choices`."""
    settings = _defaults(schemas)
    if folder is not None:
        settings = settings._with_files(*find_files(folder, schemas))
    return settings._with_stored_choices(choices or {}, yaml_is_known=True)


def load_file(schemas: Mapping[str, type], path: Path) -> LoadedSettings:
    """The defaults with one file over them, whatever is wrong with the others beside it."""
    return _defaults({path.stem: schemas[path.stem]})._with_files({path.stem: path}, [])


def settings_from_plain(
    schemas: Mapping[str, type],
    plain: Mapping[str, object],
    choices: Mapping[str, object] | None = None,
) -> LoadedSettings:
    """Rebuilds a stored `.plain()`, for when the files are broken.

    It may come from another release, so a missing or invalid value takes its default and an
    unknown key is dropped. `choices` are carried along, to be weighed once the files are mended.
    """
    settings = _defaults(schemas)
    for name in schemas:
        layer = Layer(_("last good settings"))
        settings = settings._with_layer(layer, name, as_typed(plain.get(name)))
    return settings._checked()._with_stored_choices(choices or {}, yaml_is_known=False)


def _defaults(schemas: Mapping[str, type]) -> LoadedSettings:
    files = {name: bundled("config") / f"{name}.yaml" for name in schemas}
    loaded = LoadedSettings(schemas)._with_files(files, [])
    return LoadedSettings(schemas, loaded._values, _default_keys=tuple(loaded._origins))


def _conflicts_in(value: object, key: str) -> Iterator[Conflict]:
    if isinstance(value, Group):
        for keys, message in value.conflicts():
            yield Conflict(tuple(f"{key}.{inner}" for inner in keys), message)
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        for name, member in value.items():
            yield from _conflicts_in(member, f"{key}.{name}")
    elif isinstance(value, tuple):
        for item in value:
            for conflict in _conflicts_in(item, key):
                yield Conflict((key,), conflict.message)
