"""Lets a library load without the large modules that it imports but that the table never uses."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any


class _StandIn(ModuleType):
    """Imports the real module as soon as anything is wanted of it."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        _withdraw(self)
        return getattr(import_module(self.__name__), name)


@contextmanager
def deferring(*modules: str, functions: tuple[str, ...] = ()) -> Iterator[None]:
    """In this block, importing these modules, or those of their functions, loads nothing yet."""
    stand_ins = [_StandIn(name) for name in modules if name not in sys.modules]
    for stand_in in stand_ins:
        for function in functions:
            setattr(stand_in, function, partial(_call, stand_in, function))
        sys.modules[stand_in.__name__] = stand_in
    try:
        yield
    finally:
        for stand_in in stand_ins:
            _withdraw(stand_in)


def _call(stand_in: _StandIn, function: str, /, *arguments: object, **named: object) -> Any:
    return stand_in.__getattr__(function)(*arguments, **named)


def _withdraw(stand_in: _StandIn) -> None:
    if sys.modules.get(stand_in.__name__) is stand_in:
        del sys.modules[stand_in.__name__]
