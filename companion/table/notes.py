"""What a game keeps outside its rules, such as a half-filled score sheet."""

import logging
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, Generic, TypeVar, get_args

import msgspec

log = logging.getLogger(__name__)

Value = TypeVar("Value")


class Note(Generic[Value]):
    """Declares a note with its type: `TURNS = Note[int]("turns", default=0)`.

    The type is any that msgspec can keep as JSON. The name is stored, so it must never change.
    """

    def __init__(self, name: str, default: Value) -> None:
        self.name, self.default = name, default

    @cached_property
    def kind(self) -> Any:
        declared_as = getattr(self, "__orig_class__", None)
        if declared_as is None:
            raise TypeError(f"the note {self.name!r} needs a type, as in Note[int](...)")
        return get_args(declared_as)[0]


class Notes:
    """The notes of a play or a game. Each is stored as it is assigned: `notes[TURNS] += 1`."""

    def __init__(self, stored: Mapping[str, object], on_change: Callable[[], None]) -> None:
        self.stored = dict(stored)
        """As JSON, by name. It is replaced by each change, and never altered."""
        self._on_change = on_change
        self._unreadable: set[str] = set()

    def __getitem__(self, note: Note[Value]) -> Value:
        """A copy of the value. It is the default if none is stored, or none that can be read."""
        value: Value
        try:
            value = msgspec.convert(self.stored[note.name], note.kind)
        except (KeyError, msgspec.ValidationError) as error:
            if note.name in self.stored and note.name not in self._unreadable:
                self._unreadable.add(note.name)
                log.warning("The game's note %r cannot be read: %s", note.name, error)
            value = msgspec.convert(msgspec.to_builtins(note.default), note.kind)
        return value

    def __setitem__(self, note: Note[Value], value: Value) -> None:
        try:
            plain = msgspec.json.decode(msgspec.json.encode(value))
            msgspec.convert(plain, note.kind)
        except (TypeError, msgspec.ValidationError) as error:
            raise TypeError(f"the note {note.name!r} cannot hold {value!r}: {error}") from error
        self.update({note.name: None if value == note.default else plain})

    def update(self, plain: Mapping[str, object]) -> None:
        """Stores JSON values by name, unchecked. None removes one."""
        merged = self.stored | dict(plain)
        self.stored = {name: value for name, value in merged.items() if value is not None}
        self._on_change()
